totals-assumed-starting-life = У { GEN($player) } начальное количество жизней: { $life }.
totals-no-starting-life = Количество жизней { GEN($player) }: при этом сочетании вариантов правила не задают начального.
totals-team-starts = Начальное количество жизней команды { $team } — { $life } на всех.
totals-each-starts = Начальное количество жизней { GEN($names) } — по { $life }.
totals-starts = Начальное количество жизней { GEN($player) } — { $life }.
totals-vanguard-hand = С авангардом { $vanguard } начальная рука { GEN($player) } — { $size } { $size ->
        [one] карта
        [few] карты
       *[other] карт
    }.
totals-archenemy-opponents-share = У оппонентов заклятого врага общее количество жизней.
totals-life-is-the-teams = Количеством жизней { GEN($player) } считается количество жизней команды.
totals-which-modifiers = Модификаторы { GEN($card) }, авангарда { GEN($player) }: в данных о картах их нет.
totals-which-vanguard = Карта авангарда { GEN($player) }.
