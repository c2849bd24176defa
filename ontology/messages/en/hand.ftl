hand-own = A player may always look at their own hand.
hand-anothers = { $player } can't look at { GEN($of) } hand: hands are private.
hand-teammates = { $other } and { $player } are teammates.
hand-teammates-side-by-side = { $other } and { $player } are teammates who sit side by side.
hand-teammates-apart = { $other } and { $player } are teammates, but don't sit side by side.
hand-revealed = { $card } keeps { GEN($of) } hand revealed.
