table-to-the-left = left
table-to-the-right = right

table-planechase = Planechase
table-vanguard = Vanguard
table-commander = Commander

table-option-deploy = deploy creatures
table-option-shared-turns = shared team turns
table-option-range = limited range of influence

table-variant-two_player = a two-player game
table-variant-free_for_all = Free-for-All
table-variant-grand_melee = Grand Melee
table-variant-team_vs_team = Team vs. Team
table-variant-emperor = Emperor
table-variant-two_headed_giant = Two-Headed Giant
table-variant-alternating_teams = Alternating Teams
table-attack-multiple = attack multiple players
table-attack-left = attack left
table-attack-right = attack right
table-seats = { $count } { $count ->
        [one] seat
       *[other] seats
    }
table-players = { $count } { $count ->
        [one] player
       *[other] players
    }
