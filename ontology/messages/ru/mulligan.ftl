mulligan-how-many-cards = Сколько карт в { OWN($player, "руке", "вашей") }.
mulligan-already-kept = { NOM($player) } уже { VERB($player, "оставил", "оставили") } начальную руку.
mulligan-first-is-free = Первая пересдача не считается.
mulligan-cards-left = В { OWN($player, "руке", "вашей") } пока { $cards } { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }.
mulligan-no-cards-left = В { OWN($player, "руке", "вашей") } не остаётся карт, поэтому пересдавать больше нельзя.
