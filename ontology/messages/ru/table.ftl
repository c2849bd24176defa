table-to-the-left = слева
table-to-the-right = справа

table-planechase = «Погоня по мирам»
table-vanguard = «Авангард»
table-commander = «Командир»

table-option-deploy = «передача существ»
table-option-shared-turns = «общие ходы команды»
table-option-range = «ограниченный радиус влияния»

table-variant-two_player = «Партия двух игроков»
table-variant-free_for_all = «Каждый сам за себя»
table-variant-grand_melee = «Большая схватка»
table-variant-team_vs_team = «Команда против команды»
table-variant-emperor = «Император»
table-variant-two_headed_giant = «Двухголовый гигант»
table-variant-alternating_teams = «Чередующиеся команды»
table-attack-multiple = «атака нескольких игроков»
table-attack-left = «атака налево»
table-attack-right = «атака направо»
table-seats = { $count } { $count ->
        [one] место
        [few] места
       *[other] мест
    }
table-players = { $count } { $count ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }
