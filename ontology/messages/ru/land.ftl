land-back-face = Карта разыгрывается стороной { $back }.
land-no-land = { NOM($card) } — не земля, и разыграть её как землю нельзя.
land-in-hand = { NOM($card, as: "card") } — земля в { OWN($player, "руке", "вашей") }.
land-allowed-from-there = { ACC($card, as: "card") } можно разыграть оттуда
land-how-it-got-there = Как { NOM($card, as: "card") } оказалась { $where }.
land-in-anothers-hand = в руке другого игрока
land-wrong-zone = { NOM($card, as: "card") } находится { $where }, и ничто не позволяет { DAT($player) } разыграть её оттуда.
land-anothers-turn = Сейчас не { OWN($player, "ход", "ваш") }, а в чужой ход землю разыграть нельзя.
land-each-teammate = В ход команды каждый её игрок может разыграть землю.
land-with-flash = Землю с «Мигом» можно разыграть в любой момент своего хода.
land-wrong-moment = Землю разыграть нельзя: { $obstacle }.
land-plays-left = В этом ходу { NOM($player) } { VERB($player, "разыграл", "разыграли") } { $played } { $played ->
        [one] землю
        [few] земли
       *[other] земель
    }, а разрешено { $limit }.
land-assumed-none-played = В этом ходу { NOM($player) } ещё не { VERB($player, "разыгрывал", "разыгрывали") } земель.
land-forbidden = { ACC($card, as: "card") } разыграть нельзя
land-play-taken-away = Это отменяет обычное право разыграть землю.
land-play-is-left = право разыграть землю не исчерпано, идёт главная фаза и стек пуст
land-more-allowed-by = При этом учтены дополнительные земли от { GEN($cards) }.
