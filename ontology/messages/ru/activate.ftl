activate-mana-ability-lost = Есть ли у { GEN($card) } мана-способность.

activate-not-stopped = Это не мешает активировать способность
activate-no-tap-symbol = В стоимости нет { "{" }T{ "}" } или { "{" }Q{ "}" }, поэтому «болезнь вызова» не мешает.
activate-assumed-not-sick = У { GEN($card) } нет «болезни вызова».
activate-summoning-sick = У { GEN($card, as: "creature") } «болезнь вызова»: игрок не контролирует его непрерывно с начала своего хода.
activate-sick-cant-tap = Способности такого существа с { "{" }T{ "}" } или { "{" }Q{ "}" } активировать нельзя.
activate-as-though-haste = Способности { GEN($card) } активируются, как если бы у { AGREE($card, "него", "неё", "него", "них") } было «Ускорение»
activate-forbidden = Эту способность { GEN($card) } активировать нельзя

activate-assumed-not-used-up = Способность ещё не активирована столько раз, сколько допускает её текст.
activate-mana-ability = Это мана-способность.
activate-only-as-a-sorcery = Эту способность { GEN($card) } можно активировать только как волшебство, а { $obstacle }.
activate-keyword-as-a-sorcery = Способность «{ KEYWORD($sentence) }» активируется только как волшебство.
activate-as-an-instant = Сейчас её активировать можно
activate-restriction-met = Ограничение самой способности соблюдено.
activate-restriction-unmet = Не соблюдено ограничение способности { GEN($card) }: { QUOTE($sentence) }
activate-how-many-loyalty-abilities = Одна или две способности верности { GEN($card) } уже активированы в этом ходу.
activate-loyalty-used = В этом ходу способность верности { GEN($card) } уже активирована.
activate-assumed-loyalty-unused = В этом ходу способности верности { GEN($card) } ещё не активировались.
activate-which-loyalty = Верность { GEN($card) }.
activate-assumed-printed-loyalty = У { GEN($card) } напечатанное значение верности.
activate-loyalty-cost = Способность требует снять { $cost } { $cost ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    } верности, а у { GEN($card) } их { $loyalty }.

activate-ability-absent = Сейчас у { GEN($card) } нет способности { QUOTE($sentence) }
activate-ability-removed = Эту способность отнял эффект.
activate-whether-deploying = Не имеется ли в виду передача существа: для неё есть действие `deploy`.
activate-no-such-ability = У { GEN($card) } нет активируемой способности № { $place }.
activate-only-activated = Активировать можно лишь активируемые способности.
activate-unread = Способность { GEN($card) }, стоимость или условия которой не удалось разобрать: «{ $sentence }»
activate-not-theirs = { $player } не вправе активировать эту способность { GEN($card) }.
activate-keyword-is-activated = «{ KEYWORD($sentence) }» — активируемая способность.
activate-theirs = { $player } вправе активировать у { GEN($card) } способность { QUOTE($sentence) }
activate-wrong-zone = Эта способность действует только { $home }, а { NOM($card) } находится { $where }.
activate-keyword-zone = Она действует { $home }.
activate-works-from-there = Эта способность действует { $where }.
activate-nothing-in-the-way = её стоимость можно оплатить и сейчас ничто этого не запрещает
activate-which-targets = Цели способности.
activate-assumed-ability = Такая способность есть, её стоимость можно оплатить, и ограничений у неё нет.
activate-used-up = Эта способность { GEN($card) } уже активирована столько раз, сколько разрешено.
