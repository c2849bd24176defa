# Seats, teams and options of each variant.
seatings:
  duel: &duel [Ann, Bo]
  four: &four [Ann, Bo, Cy, Di]
  six: &six [Ann, Bo, Cy, Di, Ed, Flo]
  pairs: &pairs [{name: N1, team: N}, {name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}]
  trios: &trios [{name: N1, team: N}, {name: N2, team: N}, {name: N3, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: S3, team: S}]
  quads: &quads [{name: N1, team: N}, {name: N2, team: N, role: emperor}, {name: N3, team: N}, {name: N4, team: N}, {name: S1, team: S}, {name: S2, team: S, role: emperor}, {name: S3, team: S}, {name: S4, team: S}]
  woven: &woven [{name: N1, team: N}, {name: S1, team: S}, {name: W1, team: W}, {name: N2, team: N}, {name: S2, team: S}, {name: W2, team: W}]
  melee: &melee [{name: M1, turn_marker: 1}, M2, M3, M4, {name: M5, turn_marker: 2}, M6, M7, M8, M9, M10, M11]
scenarios:
  - name: two players need no variant
    game: {players: *duel}
    action: {type: setup}
    verdict: legal
    cites: ["100.1a"]
  - name: three can't play a two-player game
    game: {variant: two_player, players: [Ann, Bo, Cy]}
    action: {type: setup}
    verdict: illegal
    cites: ["800.1"]
  - name: two can't play Free-for-All
    game: {variant: free_for_all, players: *duel}
    action: {type: setup}
    verdict: illegal
    cites: ["800.1"]
  - name: a duel takes no multiplayer option
    game: {options: {attack: left}, players: *duel}
    action: {type: setup}
    verdict: illegal
    cites: ["800.2"]
  - name: Free-for-All with an attack option and one range
    game: {options: {range: 2, attack: right}, players: *six}
    action: {type: setup}
    verdict: legal
    cites: ["806.1", "806.2a", "806.2b"]
  - name: Free-for-All where only one player's range is limited
    game: {players: [Ann, Bo, {name: Cy, range: 1}, Di]}
    action: {type: setup}
    verdict: illegal
    cites: ["806.2a"]
  - name: Free-for-All with teams
    game: {players: *pairs}
    action: {type: setup}
    verdict: illegal
    cites: ["806.1"]
  - name: Free-for-All with deploying
    game: {options: {deploy_creatures: true}, players: *four}
    action: {type: setup}
    verdict: illegal
    cites: ["806.2c"]
  - name: Free-for-All with shared turns
    game: {options: {shared_team_turns: true}, players: *four}
    action: {type: setup}
    verdict: illegal
    cites: ["805.1"]
  - name: Free-for-All with seats picked by agreement
    game: {players: *four}
    action: {type: setup, seating: agreed}
    verdict: illegal
    cites: ["806.3"]
  - name: Grand Melee with seats drawn by lot
    game: {variant: grand_melee, players: *melee}
    action: {type: setup, seating: random}
    verdict: legal
    cites: ["807.1", "807.2a", "807.2b", "807.3", "807.4b"]
  - name: teams may agree on their seats
    game: {variant: team_vs_team, players: *pairs}
    action: {type: setup, seating: agreed}
    verdict: legal
    cites: ["800.5", "808.1", "808.2", "808.3a"]
  - name: a Grand Melee smaller than usual
    game: {variant: grand_melee, players: *six}
    action: {type: setup}
    verdict: legal
    cites: ["807.1"]
  - name: a Grand Melee too small for a marker
    game: {variant: grand_melee, players: [Ann, Bo, Cy]}
    action: {type: setup}
    verdict: illegal
    cites: ["807.4a"]
  - name: a Grand Melee with a marker too many
    game: {variant: grand_melee, players: [{name: Ann, turn_marker: 1}, Bo, Cy, Di, {name: Ed, turn_marker: 2}, Flo]}
    action: {type: setup}
    verdict: illegal
    cites: ["807.4a"]
  - name: a Grand Melee whose second marker starts too near
    game: {variant: grand_melee, players: [{name: M1, turn_marker: 1}, M2, M3, {name: M4, turn_marker: 2}, M5, M6, M7, M8]}
    action: {type: setup}
    verdict: illegal
    cites: ["807.4b"]
  - name: a Grand Melee with attacks on anyone
    game: {variant: grand_melee, options: {attack: multiple}, players: *melee}
    action: {type: setup}
    verdict: illegal
    cites: ["807.2b", "807.2c"]
  - name: a Grand Melee with deploying
    game: {variant: grand_melee, options: {deploy_creatures: true}, players: *melee}
    action: {type: setup}
    verdict: illegal
    cites: ["807.2c"]
  - name: a Grand Melee with a longer range
    game: {variant: grand_melee, options: {range: 2}, players: *melee}
    action: {type: setup}
    verdict: unknown
    needs: depart from a default
  - name: a Grand Melee attacking right
    game: {variant: grand_melee, options: {attack: right}, players: *melee}
    action: {type: setup}
    verdict: unknown
    needs: depart from a default
  - name: a Grand Melee where one player reaches further
    game: {variant: grand_melee, players: [{name: Ann, range: 2}, Bo, Cy, Di]}
    action: {type: setup}
    verdict: illegal
    cites: ["807.2a"]
  - name: Team vs. Team with the unusual options
    game: {variant: team_vs_team, options: {range: 1, deploy_creatures: true, shared_team_turns: true}, players: *trios}
    action: {type: setup}
    verdict: legal
    cites: ["808.3b", "804.1", "805.1"]
  - name: Team vs. Team with one team
    game: {variant: team_vs_team, players: [{name: N1, team: N}, {name: N2, team: N}, {name: N3, team: N}]}
    action: {type: setup}
    verdict: illegal
    cites: ["808.1"]
  - name: Team vs. Team with the teams mixed up
    game: {variant: team_vs_team, players: *woven}
    action: {type: setup}
    verdict: illegal
    cites: ["808.2"]
  - name: Team vs. Team attacking left
    game: {variant: team_vs_team, options: {attack: left}, players: *pairs}
    action: {type: setup}
    verdict: unknown
    needs: depart from a default
  - name: Team vs. Team attacking anyone
    game: {variant: team_vs_team, players: *pairs}
    action: {type: setup}
    verdict: legal
    cites: ["808.3a"]
  - name: Emperor as usual
    game: {variant: emperor, players: *trios}
    action: {type: setup}
    verdict: legal
    cites: ["809.1", "809.2", "809.3b", "804.1"]
  - name: Emperor with ranges of the players' own
    game: {variant: emperor, players: [{name: N1, team: N, range: 2}, {name: N2, team: N}, {name: N3, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: S3, team: S}]}
    action: {type: setup}
    verdict: legal
    cites: ["809.3a", "801.2a"]
  - name: Emperor in teams of four
    game: {variant: emperor, players: *quads}
    action: {type: setup}
    verdict: legal
    cites: ["809.6", "809.2"]
    example: 809.6a/1
    not_cites: ["809.6a"]
  - name: emperors of four who start in each other's range
    game: {variant: emperor, players: [{name: N1, team: N}, {name: N2, team: N}, {name: N3, team: N, role: emperor}, {name: N4, team: N}, {name: S1, team: S}, {name: S2, team: S, role: emperor}, {name: S3, team: S}, {name: S4, team: S}], options: {range: 3}}
    action: {type: setup}
    verdict: legal
    cites: ["809.6a"]
  - name: teams of four that name no emperor
    game: {variant: emperor, players: [{name: N1, team: N}, {name: N2, team: N}, {name: N3, team: N}, {name: N4, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: S3, team: S}, {name: S4, team: S}]}
    action: {type: setup}
    verdict: unknown
    needs: emperor of team N
  - name: Emperor with three against four
    game: {variant: emperor, players: [{name: N1, team: N}, {name: N2, team: N}, {name: N3, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: S3, team: S}, {name: S4, team: S}]}
    action: {type: setup}
    verdict: illegal
    cites: ["809.1", "809.6"]
  - name: Emperor in pairs
    game: {variant: emperor, players: *pairs}
    action: {type: setup}
    verdict: illegal
    cites: ["809.1"]
  - name: a team with two emperors
    game: {variant: emperor, players: [{name: N1, team: N, role: emperor}, {name: N2, team: N, role: emperor}, {name: N3, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: S3, team: S}]}
    action: {type: setup}
    verdict: illegal
    cites: ["809.2"]
  - name: an emperor on the team's flank
    game: {variant: emperor, players: [{name: N1, team: N}, {name: N2, team: N}, {name: N3, team: N, role: emperor}, {name: S1, team: S}, {name: S2, team: S}, {name: S3, team: S}]}
    action: {type: setup}
    verdict: illegal
    cites: ["809.2"]
  - name: Emperor without deploying
    game: {variant: emperor, options: {deploy_creatures: false}, players: *trios}
    action: {type: setup}
    verdict: illegal
    cites: ["804.1", "809.3b"]
  - name: a giant whose heads sit at both ends of the list
    game: {variant: two_headed_giant, players: [{name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: N1, team: N}]}
    action: {type: setup}
    verdict: legal
    cites: ["810.1", "810.2", "810.3", "805.1"]
  - name: giants of three heads
    game: {variant: two_headed_giant, players: *trios}
    action: {type: setup}
    verdict: legal
    cites: ["810.11"]
  - name: three giants sitting apart
    game: {variant: two_headed_giant, players: *woven}
    action: {type: setup}
    verdict: illegal
    cites: ["810.1", "810.3", "805.1"]
  - name: giants that take turns alone
    game: {variant: two_headed_giant, options: {shared_team_turns: false}, players: *pairs}
    action: {type: setup}
    verdict: illegal
    cites: ["810.2", "805.1"]
  - name: three alternating teams of three
    game: {variant: alternating_teams, players: [{name: N1, team: N}, {name: S1, team: S}, {name: W1, team: W}, {name: N2, team: N}, {name: S2, team: S}, {name: W2, team: W}, {name: N3, team: N}, {name: S3, team: S}, {name: W3, team: W}]}
    action: {type: setup}
    verdict: legal
    cites: ["811.1", "811.2b", "811.3"]
    example: 811.3/1
  - name: alternating teams that depart from the advice
    game: {variant: alternating_teams, options: {range: 1, deploy_creatures: true}, players: *woven}
    action: {type: setup}
    verdict: legal
    cites: ["811.2a", "811.2c"]
  - name: alternating teams spaced unevenly
    game: {variant: alternating_teams, players: [{name: N1, team: N}, {name: S1, team: S}, {name: N2, team: N}, {name: W1, team: W}, {name: S2, team: S}, {name: W2, team: W}]}
    action: {type: setup}
    verdict: illegal
    cites: ["811.3"]
  - name: alternating teams side by side
    game: {variant: alternating_teams, players: *pairs}
    action: {type: setup}
    verdict: illegal
    cites: ["811.3"]
  - name: alternating teams of different sizes
    game: {variant: alternating_teams, players: [{name: N1, team: N}, {name: S1, team: S}, {name: N2, team: N}, {name: W1, team: W}]}
    action: {type: setup}
    verdict: illegal
    cites: ["811.1"]
  - name: alternating teams can't share turns
    game: {variant: alternating_teams, options: {shared_team_turns: true}, players: *woven}
    action: {type: setup}
    verdict: illegal
    cites: ["805.1"]
