opening-not-in-hand = { NOM($card) } не в { OWN($player, "руке", "вашей") }.
opening-not-allowed = Текст { GEN($card, as: "card") } этого не разрешает.
opening-not-for-starting-player = { NOM($card) } не даёт этого начинающему игроку.
opening-only-once = Карту можно использовать так лишь раз.
opening-allowed = Текст { GEN($card, as: "card") } это разрешает.
opening-at-mulligan = Это делается тогда, когда игрок объявляет, берёт ли он пересдачу.
opening-after-mulligans = Это делается после всех пересдач и до первого хода.
opening-assumed-moment = Сейчас именно этот момент.
