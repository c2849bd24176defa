# Who makes a choice, and on which stack a spell goes.
seatings:
  four: &four [Ann, Bo, Cy, Di]
  six: &six [Ann, Bo, Cy, Di, Ed, Flo]
  pairs: &pairs [{name: N1, team: N}, {name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}]
  trios: &trios [{name: N1, team: N}, {name: N2, team: N}, {name: N3, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: S3, team: S}]
  melee: &melee [{name: M1, turn_marker: 1}, M2, M3, M4, {name: M5, turn_marker: 2}, M6, M7, M8, M9, M10, M11]
objects:
  - &riddle {type_line: Sorcery, zone: stack, controller: Ann}
scenarios:
  - name: no opponent in range, so the nearest on the left sorts the cards
    game: {variant: emperor, options: {range: 1}, players: *trios, objects: {riddle: {<<: *riddle, controller: N2}}}
    action: {type: decide, player: S1, source: riddle, asked_of: opponent}
    verdict: legal
    cites: ["801.5c"]
    example: 801.5c/1
  - name: not the nearest on the right
    game: {variant: emperor, options: {range: 1}, players: *trios, objects: {riddle: {<<: *riddle, controller: N2}}}
    action: {type: decide, player: S3, source: riddle, asked_of: opponent}
    verdict: illegal
    cites: ["801.5c"]
  - name: a distant opponent, while a near one could choose
    game: {options: {range: 1}, players: *six, objects: {riddle: *riddle}}
    action: {type: decide, player: Cy, source: riddle, asked_of: opponent}
    verdict: illegal
    cites: ["801.5a"]
  - name: another opponent stands in for one who left
    game: {players: [Ann, {name: Bo, left: this_turn}, Cy, Di], objects: {riddle: *riddle}}
    action: {type: decide, player: Di, source: riddle, instead_of: Bo}
    verdict: legal
    cites: ["800.4g"]
  - name: the controller can't stand in for an opponent
    game: {players: [Ann, {name: Bo, left: this_turn}, Cy, Di], objects: {riddle: *riddle}}
    action: {type: decide, player: Ann, source: riddle, instead_of: Bo}
    verdict: illegal
    cites: ["800.4g"]
  - name: nobody stands in for a player who is still there
    game: {players: *four, objects: {riddle: *riddle}}
    action: {type: decide, player: Cy, source: riddle, instead_of: Bo}
    verdict: illegal
    cites: ["608.2d"]
  - name: nobody decides to pay for one who left
    game: {players: [Ann, {name: Bo, left: this_turn}, Cy, Di], objects: {riddle: *riddle}}
    action: {type: decide, player: Cy, source: riddle, instead_of: Bo, about_a_cost: true}
    verdict: illegal
    cites: ["800.4f"]
  - name: in 2014 another opponent decided that too
    game: {players: [Ann, {name: Bo, left: this_turn}, Cy, Di], objects: {riddle: *riddle}}
    action: {type: decide, player: Cy, source: riddle, instead_of: Bo, about_a_cost: true}
    verdict: legal
    cites: ["800.4g"]
    edition: "2014-02-01"
  - name: a rule's choice goes to the next player
    game: {players: [Ann, {name: Bo, left: this_turn}, Cy, Di]}
    action: {type: decide, player: Cy, instead_of: Bo}
    verdict: legal
    cites: ["800.4h"]
  - name: a rule's choice goes no further
    game: {players: [Ann, {name: Bo, left: this_turn}, Cy, Di]}
    action: {type: decide, player: Di, instead_of: Bo}
    verdict: illegal
    cites: ["800.4h"]
  - name: the rightmost head decides, though last in the list
    game: {variant: two_headed_giant, players: [{name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: N1, team: N}]}
    action: {type: decide_for_team, player: N1}
    verdict: legal
    cites: ["805.2"]
  - name: the other head doesn't
    game: {variant: two_headed_giant, players: *pairs}
    action: {type: decide_for_team, player: S2}
    verdict: illegal
    cites: ["805.2"]
  - name: the stack of a neighbour's marker
    game: {variant: grand_melee, players: *melee}
    action: {type: use_stack, player: M4, stack: 2}
    verdict: legal
    cites: ["807.5", "807.5a"]
  - name: the stack of a distant marker
    game: {variant: grand_melee, players: *melee}
    action: {type: use_stack, player: M3, stack: 1}
    verdict: illegal
    cites: ["807.5a"]
  - name: a distant stack that holds a neighbour's spell
    game: {variant: grand_melee, players: *melee, objects: {riddle: {<<: *riddle, controller: M2, stack: 1}}}
    action: {type: use_stack, player: M3, stack: 1, targets: [riddle]}
    verdict: legal
    cites: ["807.5a", "807.5b"]
  - name: a stack that doesn't exist
    game: {variant: grand_melee, players: *melee}
    action: {type: use_stack, player: M1, stack: 3}
    verdict: illegal
    cites: ["807.5"]
  - name: a trigger on another stack than its cause
    game: {variant: grand_melee, players: *melee, objects: {riddle: {<<: *riddle, controller: M2, stack: 1}, reply: {<<: *riddle, controller: M4, stack: 2}}}
    action: {type: use_stack, player: M3, stack: 2, caused_by: riddle}
    verdict: illegal
    cites: ["807.5b"]
  - name: targets on two stacks
    game: {variant: grand_melee, players: *melee, objects: {riddle: {<<: *riddle, controller: M2, stack: 1}, reply: {<<: *riddle, controller: M4, stack: 2}}}
    action: {type: use_stack, player: M3, stack: 2, targets: [riddle, reply]}
    verdict: illegal
    cites: ["807.5b"]
