# Who may attack whom.
seatings:
  duel: &duel [Ann, Bo]
  four: &four [Ann, Bo, Cy, Di]
  six: &six [Ann, Bo, Cy, Di, Ed, Flo]
  pairs: &pairs [{name: N1, team: N}, {name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}]
  trios: &trios [{name: N1, team: N}, {name: N2, team: N}, {name: N3, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: S3, team: S}]
  quads: &quads [{name: N1, team: N}, {name: N2, team: N, role: emperor}, {name: N3, team: N}, {name: N4, team: N}, {name: S1, team: S}, {name: S2, team: S, role: emperor}, {name: S3, team: S}, {name: S4, team: S}]
  woven: &woven [{name: N1, team: N}, {name: S1, team: S}, {name: W1, team: W}, {name: N2, team: N}, {name: S2, team: S}, {name: W2, team: W}]
  villain: &villain [{name: Vex, role: archenemy}, Ann, Bo, Cy]
  melee: &melee [{name: M1, turn_marker: 1}, M2, M3, M4, {name: M5, turn_marker: 2}, M6, M7, M8, M9, M10, M11]
objects:
  - &hound {type_line: Creature — Dog, power: 2, toughness: 2, controller: Ann}
  - &sage {type_line: Legendary Planeswalker — Sage, counters: {loyalty: 3}}
  - &siege {type_line: Battle — Siege, counters: {defense: 4}}
scenarios:
  - name: the opponent in a duel
    game: {players: *duel, objects: {hound: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Bo}}
    verdict: legal
    cites: ["506.2"]
    not_cites: ["802.3", "801.3"]
  - name: oneself
    game: {players: *duel, objects: {hound: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Ann}}
    verdict: illegal
    cites: ["506.2"]
  - name: on the opponent's turn
    game: {players: *duel, active: Bo, objects: {hound: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Bo}}
    verdict: illegal
    cites: ["506.2"]
  - name: two opponents at once
    game: {players: *four, objects: {hound: *hound, pup: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Bo, pup: Cy}}
    verdict: legal
    cites: ["806.2b", "802.2", "802.3"]
  - name: anyone, by the stated option
    game: {options: {attack: multiple}, players: *four, objects: {hound: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Cy}}
    verdict: legal
    cites: ["802.1"]
  - name: a player who has left
    game: {players: [Ann, {name: Bo, left: this_turn}, Cy], objects: {hound: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Bo}}
    verdict: illegal
    cites: ["800.4a"]
  - name: a creature
    game: {players: *duel, objects: {hound: *hound, pup: {<<: *hound, controller: Bo}}}
    action: {type: attack, player: Ann, attackers: {hound: pup}}
    verdict: illegal
    cites: ["506.3"]
  - name: a planeswalker card in a graveyard
    game: {players: *duel, objects: {hound: *hound, sage: {<<: *sage, controller: Bo, zone: graveyard}}}
    action: {type: attack, player: Ann, attackers: {hound: sage}}
    verdict: illegal
    cites: ["506.3"]
  - name: a card that the data lacks
    game: {players: *duel, objects: {hound: *hound, thing: {card: Nobody, controller: Bo}}}
    action: {type: attack, player: Ann, attackers: {hound: thing}}
    verdict: unknown
    needs: Nobody
  - name: one's own planeswalker
    game: {players: *four, objects: {hound: *hound, sage: {<<: *sage, controller: Ann}}}
    action: {type: attack, player: Ann, attackers: {hound: sage}}
    verdict: illegal
    cites: ["506.2a", "802.3"]
  - name: one's own Siege, which the only opponent protects
    game: {players: *duel, objects: {hound: *hound, siege: {<<: *siege, controller: Ann}}}
    action: {type: attack, player: Ann, attackers: {hound: siege}}
    verdict: legal
    cites: ["310.9b", "506.3"]
  - name: a battle that one protects
    game: {players: *four, objects: {hound: *hound, siege: {<<: *siege, controller: Bo, protector: Ann}}}
    action: {type: attack, player: Ann, attackers: {hound: siege}}
    verdict: illegal
    cites: ["310.9b"]
  - name: a battle whose protector isn't stated
    game: {players: *four, objects: {hound: *hound, siege: {<<: *siege, controller: Bo}}}
    action: {type: attack, player: Ann, attackers: {hound: siege}}
    verdict: unknown
    needs: protects
  - name: a neighbour's battle with a distant protector
    game: {options: {range: 1}, players: *six, objects: {hound: *hound, siege: {<<: *siege, controller: Bo, protector: Di}}}
    action: {type: attack, player: Ann, attackers: {hound: siege}}
    verdict: illegal
    cites: ["801.3", "801.2d"]
  - name: both neighbours under range 1
    game: {options: {range: 1}, players: *six, objects: {hound: *hound, pup: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Bo, pup: Flo}}
    verdict: legal
    cites: ["801.1", "801.2", "801.3"]
    example: 801.2a/1
  - name: two seats each way under range 2
    game: {options: {range: 2}, players: *six, objects: {hound: *hound, pup: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Cy, pup: Ed}}
    verdict: legal
    cites: ["801.2", "801.3"]
    example: 801.2a/2
  - name: three seats away under range 2
    game: {options: {range: 2}, players: *six, objects: {hound: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Di}}
    verdict: illegal
    cites: ["801.3"]
    example: 801.2a/2
  - name: across a seat emptied this turn
    game: {options: {range: 1}, players: [Ann, Bo, Cy, Di, {name: Ed, left: this_turn}], objects: {hound: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Di}}
    verdict: illegal
    cites: ["801.2c", "801.3"]
    example: 801.2c/1
  - name: across a seat emptied before this turn
    game: {options: {range: 1}, players: [Ann, Bo, Cy, Di, {name: Ed, left: earlier}], objects: {hound: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Di}}
    verdict: legal
    cites: ["801.2c", "801.3"]
    example: 801.2c/1
  - name: the left neighbour's planeswalker under attack left
    game: {options: {attack: left}, players: *four, objects: {hound: *hound, sage: {<<: *sage, controller: Bo}}}
    action: {type: attack, player: Ann, attackers: {hound: sage}}
    verdict: legal
    cites: ["803.1", "803.1a"]
  - name: the left neighbour under attack right
    game: {options: {attack: right}, players: *four, objects: {hound: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Bo}}
    verdict: illegal
    cites: ["803.1b"]
  - name: past a teammate under attack left
    game: {variant: team_vs_team, options: {attack: left}, players: *pairs, objects: {hound: {<<: *hound, controller: N1}}}
    action: {type: attack, player: N1, attackers: {hound: S1}}
    verdict: illegal
    cites: ["803.1a"]
  - name: a teammate
    game: {variant: team_vs_team, players: *pairs, objects: {hound: {<<: *hound, controller: N1}}}
    action: {type: attack, player: N1, attackers: {hound: N2}}
    verdict: illegal
    cites: ["802.2", "802.3", "506.2a"]
  - name: the far opponent in Team vs. Team
    game: {variant: team_vs_team, players: *pairs, objects: {hound: {<<: *hound, controller: N1}}}
    action: {type: attack, player: N1, attackers: {hound: S1}}
    verdict: legal
    cites: ["808.3a", "802.3"]
  - name: an emperor at the start goes for a general in range
    game: {variant: emperor, players: *trios, objects: {hound: {<<: *hound, controller: N2}}}
    action: {type: attack, player: N2, attackers: {hound: S3}}
    verdict: illegal
    cites: ["809.3c"]
    not_cites: ["801.3"]
    example: 809.3c/1
  - name: a general goes for the general next door
    game: {variant: emperor, players: *trios, objects: {hound: {<<: *hound, controller: N1}}}
    action: {type: attack, player: N1, attackers: {hound: S3}}
    verdict: legal
    cites: ["809.3a", "809.3c", "801.3"]
  - name: an inner general has range 2 and still attacks only neighbours
    game: {variant: emperor, players: *quads, objects: {hound: {<<: *hound, controller: N3}}}
    action: {type: attack, player: N3, attackers: {hound: S1}}
    verdict: illegal
    cites: ["809.3c"]
    not_cites: ["801.3"]
  - name: both neighbours in Alternating Teams
    game: {variant: alternating_teams, players: *woven, objects: {hound: {<<: *hound, controller: N1}, pup: {<<: *hound, controller: N1}}}
    action: {type: attack, player: N1, attackers: {hound: S1, pup: W2}}
    verdict: legal
    cites: ["811.2a", "811.4"]
  - name: a planeswalker two seats away in Alternating Teams
    game: {variant: alternating_teams, players: *woven, objects: {hound: {<<: *hound, controller: N1}, sage: {<<: *sage, controller: S2}}}
    action: {type: attack, player: N1, attackers: {hound: sage}}
    verdict: illegal
    cites: ["811.4"]
  - name: the second marker's holder attacks left
    game: {variant: grand_melee, players: *melee, active: M1, objects: {hound: {<<: *hound, controller: M5}}}
    action: {type: attack, player: M5, attackers: {hound: M6}}
    verdict: legal
    cites: ["807.4", "807.2a", "807.2b", "803.1a"]
  - name: a Grand Melee player without a marker
    game: {variant: grand_melee, players: *melee, objects: {hound: {<<: *hound, controller: M2}}}
    action: {type: attack, player: M2, attackers: {hound: M3}}
    verdict: illegal
    cites: ["807.4", "506.2"]
  - name: a Grand Melee player far from the active one, with no markers stated
    game: {variant: grand_melee, players: [Ann, M2, M3, M4, M5, M6, M7, M8], active: M5, objects: {hound: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: M2}}
    verdict: unknown
    needs: markers
  - name: in a Grand Melee, across a seat emptied this turn
    game: {variant: grand_melee, players: [{name: Ann, turn_marker: 1}, {name: Bo, left: this_turn}, Cy, Di, Ed], objects: {hound: *hound}}
    action: {type: attack, player: Ann, attackers: {hound: Cy}}
    verdict: illegal
    cites: ["807.4h", "801.3", "803.1a"]
  - name: both heads, declared by the second
    game: {variant: two_headed_giant, players: *pairs, active: N1, objects: {hound: {<<: *hound, controller: N1}, pup: {<<: *hound, controller: N2}}}
    action: {type: attack, player: N2, attackers: {hound: S2, pup: S1}}
    verdict: legal
    cites: ["810.2", "805.4", "805.4a", "810.7", "805.10a", "805.10b"]
  - name: the other head
    game: {variant: two_headed_giant, players: *pairs, objects: {hound: {<<: *hound, controller: N1}}}
    action: {type: attack, player: N1, attackers: {hound: N2}}
    verdict: illegal
    cites: ["805.10a", "805.10b"]
  - name: the allies attack the archenemy together
    game: {casual: [archenemy], players: *villain, objects: {hound: *hound, pup: {<<: *hound, controller: Cy}}}
    action: {type: attack, player: Bo, attackers: {hound: Vex, pup: Vex}}
    verdict: legal
    cites: ["904.2", "805.10b"]
  - name: a giant attacks the other team in 2014
    game: {variant: two_headed_giant, players: *pairs, objects: {hound: {<<: *hound, controller: N2}}}
    action: {type: attack, player: N1, attackers: {hound: S1}}
    verdict: legal
    cites: ["2014-02-01/810.7a", "2014-02-01/810.7c"]
    not_cites: ["805.10b"]
    edition: "2014-02-01"
