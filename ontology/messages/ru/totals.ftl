totals-assumed-starting-life = У { GEN($player) } начальное количество жизней: { $life }.
totals-no-starting-life = { OWN($player, "количество жизней", "ваше") }: при этом сочетании вариантов правила не задают начального.
totals-team-starts = Начальное количество жизней команды { $team } — { $life } на всех.
totals-each-starts = { OWN($names, "начальное количество жизней", "ваше") } — по { $life }.
totals-starts = { OWN($player, "начальное количество жизней", "ваше") } — { $life }.
totals-vanguard-hand = С авангардом { $vanguard } { OWN($player, "начальная рука", "ваша") } — { $size } { $size ->
        [one] карта
        [few] карты
       *[other] карт
    }.
totals-archenemy-opponents-share = У оппонентов заклятого врага общее количество жизней.
totals-life-is-the-teams = { OWN($player, "количеством жизней", "вашим") } считается количество жизней команды.
totals-which-modifiers = Модификаторы { GEN($card) }, { OWN($player, "авангарда", "вашего") }: в данных о картах их нет.
totals-which-vanguard = { OWN($player, "карта авангарда", "ваша") }.
