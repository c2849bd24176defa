unfit-to-attack = attack
unfit-to-block = block
unfit-off-the-battlefield = { $card } isn't on the battlefield, so it can't { $deed }.
unfit-no-creature = { $card } isn't a creature, so it can't { $deed }.
unfit-battle = { $card } is a battle, so it can't { $deed }.
unfit-tapped = { $card } is tapped, so it can't { $deed }.
unfit-not-theirs = { $card } isn't controlled by { $player }, so it can't { $deed }.
unfit-creature-for-now = { $card } is a creature, as this doesn't apply now: “{ $sentence }”
