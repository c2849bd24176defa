mulligan-how-many-cards = How many cards { $player } { VERB($player, "holds", "hold") }.
mulligan-already-kept = { $player } { VERB($player, "has", "have") } already kept an opening hand.
mulligan-first-is-free = The first mulligan doesn't count.
mulligan-cards-left = The hand that { $player } would keep still has { $cards } { $cards ->
        [one] card
       *[other] cards
    }.
mulligan-no-cards-left = { $player } { VERB($player, "is", "are") } down to no cards and must keep that hand.
