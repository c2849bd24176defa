# Setting up the casual variants.
seatings:
  duel: &duel [Ann, Bo]
  four: &four [Ann, Bo, Cy, Di]
  pairs: &pairs [{name: N1, team: N}, {name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}]
  villain: &villain [{name: Vex, role: archenemy}, Ann, Bo, Cy]
cards:
  Old Seer: {type_line: Vanguard, hand_modifier: "+1", life_modifier: "-2"}
  Moor Hound: {type_line: Creature — Dog, power: 2, toughness: 2}
scenarios:
  - name: Brawl on planes for two
    game: {casual: [brawl, planechase], players: *duel}
    action: {type: setup}
    verdict: legal
    cites: ["901.2", "903.2", "903.12a"]
  - name: giants with a planar deck for each head
    game: {variant: two_headed_giant, casual: [planechase], players: *pairs}
    action: {type: setup}
    verdict: legal
    cites: ["901.12a"]
  - name: one planar deck for all
    game: {casual: [planechase], options: {single_planar_deck: true}, players: *four}
    action: {type: setup}
    verdict: legal
    cites: ["901.15a"]
  - name: one planar deck without Planechase
    game: {options: {single_planar_deck: true}, players: *four}
    action: {type: setup}
    verdict: illegal
    cites: ["901.15a"]
  - name: a vanguard for each player
    game: {casual: [vanguard], players: [{name: Ann, vanguard: Old Seer}, {name: Bo, vanguard: Old Seer}]}
    action: {type: setup}
    verdict: legal
    cites: ["902.2", "902.3"]
  - name: vanguards that nobody names
    game: {casual: [vanguard], players: *duel}
    action: {type: setup}
    verdict: legal
    cites: ["902.2"]
    assumes: has a vanguard
  - name: one player comes without a vanguard
    game: {casual: [vanguard], players: [{name: Ann, vanguard: Old Seer}, Bo]}
    action: {type: setup}
    verdict: illegal
    cites: ["902.3"]
  - name: a creature as a vanguard
    game: {casual: [vanguard], players: [{name: Ann, vanguard: Old Seer}, {name: Bo, vanguard: Moor Hound}]}
    action: {type: setup}
    verdict: illegal
    cites: ["902.3"]
  - name: a vanguard that the data lacks
    game: {casual: [vanguard], players: [{name: Ann, vanguard: Old Seer}, {name: Bo, vanguard: Nobody}]}
    action: {type: setup}
    verdict: unknown
    needs: Nobody
  - name: one against three
    game: {casual: [archenemy], players: *villain}
    action: {type: setup}
    verdict: legal
    cites: ["904.2a", "904.2b", "805.1"]
  - name: one against one
    game: {casual: [archenemy], players: [{name: Vex, role: archenemy}, Ann]}
    action: {type: setup}
    verdict: legal
    cites: ["904.2b"]
  - name: Archenemy with commanders
    game: {casual: [archenemy, commander], players: *villain}
    action: {type: setup}
    verdict: legal
    cites: ["904.13a"]
  - name: Archenemy between pairs
    game: {casual: [archenemy], players: *pairs}
    action: {type: setup}
    verdict: illegal
    cites: ["904.2a"]
  - name: Archenemy against two teams
    game: {casual: [archenemy], players: [{name: Vex, role: archenemy}, {name: Ann, team: N}, {name: Bo, team: S}]}
    action: {type: setup}
    verdict: illegal
    cites: ["904.2"]
  - name: Archenemy with limited range
    game: {casual: [archenemy], options: {range: 1}, players: *villain}
    action: {type: setup}
    verdict: illegal
    cites: ["904.2"]
  - name: Archenemy without shared turns
    game: {casual: [archenemy], options: {shared_team_turns: false}, players: *villain}
    action: {type: setup}
    verdict: illegal
    cites: ["805.1"]
  - name: a Supervillain Rumble
    game: {variant: free_for_all, casual: [archenemy], players: *four}
    action: {type: setup}
    verdict: legal
    cites: ["904.12a", "904.12b"]
  - name: a Rumble with one villain
    game: {variant: free_for_all, casual: [archenemy], players: *villain}
    action: {type: setup}
    verdict: illegal
    cites: ["904.12b"]
  - name: a Rumble attacking left
    game: {variant: free_for_all, casual: [archenemy], options: {attack: left}, players: *four}
    action: {type: setup}
    verdict: illegal
    cites: ["904.12a"]
