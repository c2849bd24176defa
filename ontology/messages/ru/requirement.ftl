requirement-too-many-declarations = Можно ли выполнить больше требований: вариантов объявления слишком много для перебора.

requirement-goaded = { NOM($card, as: "creature") } разъярено { INS($player) }: оно атакует, если может, и по возможности другого игрока.
requirement-is-goaded = оно разъярено { INS($player) }.
requirement-most-by-attack = Никакая другая атака не выполнит больше требований, не нарушая ограничений и не требуя доплаты.
requirement-most-by-block = Никакой другой блок не выполнит больше требований, не нарушая ограничений и не требуя доплаты.
requirement-must-attack = { NOM($card, as: "creature") } может атаковать, а значит, должно: { $demand }
requirement-must-attack-whom = { NOM($card, as: "creature") } может атаковать { ACC($whom) }, а значит, должно: { $demand }
requirement-must-block = { NOM($card, as: "creature") } может блокировать, а значит, должно: { $demand }
requirement-must-block-whom = { NOM($card, as: "creature") } может блокировать { ACC($whom) }, а значит, должно: { $demand }
requirement-must-be-blocked = { NOM($card, as: "creature") } можно заблокировать так, как требуется, а значит, нужно: { $demand }
requirement-obeyed = Требование к { DAT($card, as: "creature") } выполнено: { $demand }
requirement-excused-tapped = { NOM($card, as: "creature") } повёрнуто и потому не может выполнить требование.
requirement-excused-by-a-cost = Требование к { DAT($card, as: "creature") } можно не выполнять, так как платить ради этого никто не обязан: { $says }
requirement-excused = Требование к { DAT($card, as: "creature") } не выполнено, но никакое допустимое объявление не выполнит больше требований: { $demand }
requirement-missed-by-attack = Такая атака недопустима. { $duty }
requirement-missed-by-block = Такой блок недопустим. { $duty }
