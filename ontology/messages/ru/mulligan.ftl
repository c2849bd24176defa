mulligan-how-many-cards = Сколько карт в руке у { GEN($player) }.
mulligan-already-kept = { NOM($player) } уже { VERB($player, "оставил", "оставили") } начальную руку.
mulligan-first-is-free = Первая пересдача не считается.
mulligan-cards-left = В руке у { GEN($player) } пока { $cards } { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }.
mulligan-no-cards-left = В руке у { GEN($player) } не остаётся карт, поэтому пересдавать больше нельзя.
