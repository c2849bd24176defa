requirement-too-many-declarations = Можно ли выполнить больше требований: вариантов объявления слишком много для перебора.

requirement-goaded = { NOM($card, as: "creature") } разъярено { INS($player) }: оно атакует, если может, и по возможности другого игрока.
requirement-is-goaded = оно разъярено { INS($player) }.
requirement-most-by-attack = Никакая другая атака не выполнит больше требований, не нарушая ограничений и не требуя доплаты.
requirement-most-by-block = Никакой другой блок не выполнит больше требований, не нарушая ограничений и не требуя доплаты.
requirement-missed = Можно выполнить больше требований, например для { GEN($card, as: "creature") }: { $demand }
