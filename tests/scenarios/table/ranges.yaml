# Range of influence on targets and abilities, and deploying creatures.
seatings:
  six: &six [Ann, Bo, Cy, Di, Ed, Flo]
  pairs: &pairs [{name: N1, team: N}, {name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}]
  trios: &trios [{name: N1, team: N}, {name: N2, team: N}, {name: N3, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: S3, team: S}]
  quads: &quads [{name: N1, team: N}, {name: N2, team: N, role: emperor}, {name: N3, team: N}, {name: N4, team: N}, {name: S1, team: S}, {name: S2, team: S, role: emperor}, {name: S3, team: S}, {name: S4, team: S}]
  melee: &melee [{name: M1, turn_marker: 1}, M2, M3, M4, {name: M5, turn_marker: 2}, M6, M7, M8, M9, M10, M11]
cards:
  Spark: {type_line: Instant, mana_cost: "{R}", text: Spark deals 1 damage to any target.}
  Town Pump: {type_line: Artifact, text: "{1}: You gain 1 life. Any player may activate this ability."}
  Toll Road: {type_line: Plane — Nowhere, text: "{1}: Target player gains 1 life."}
  Leash: {type_line: Enchantment — Aura, text: "Enchant creature\nYou control enchanted creature."}
  Quiet Stone: {type_line: Artifact, text: Activated abilities of creatures can't be activated.}
  Veil: {type_line: Enchantment, text: You have shroud.}
objects:
  - &spark {card: Spark, zone: hand, controller: Ann}
  - &hound {type_line: Creature — Dog, power: 2, toughness: 2, controller: N1}
scenarios:
  - name: a spell at a neighbour
    game: {options: {range: 1}, players: *six, objects: {spark: *spark}}
    action: {type: cast, player: Ann, object: spark, targets: [Flo]}
    verdict: legal
    cites: ["801.4"]
  - name: a spell at a distant creature
    game: {options: {range: 1}, players: *six, objects: {spark: *spark, hound: {<<: *hound, controller: Cy, owner: Bo}}}
    action: {type: cast, player: Ann, object: spark, targets: [hound]}
    verdict: illegal
    cites: ["801.4", "801.2d"]
  - name: a spell at a creature that an Aura has taken out of range
    game: {options: {range: 1}, players: *six, objects: {spark: *spark, hound: {<<: *hound, controller: Bo}, leash: {card: Leash, controller: Cy, attached_to: hound}}}
    action: {type: cast, player: Ann, object: spark, targets: [hound]}
    verdict: illegal
    cites: ["801.4"]
  - name: a spell at a distant player's battle that a neighbour protects
    game: {options: {range: 1}, players: *six, objects: {spark: *spark, siege: {type_line: Battle — Siege, controller: Cy, protector: Bo, counters: {defense: 3}}}}
    action: {type: cast, player: Ann, object: spark, targets: [siege]}
    verdict: legal
    cites: ["801.4", "801.2d"]
  - name: an unknown spell is bound by range all the same
    game: {options: {range: 1}, players: *six, objects: {spark: {<<: *spark, card: Nobody}}}
    action: {type: cast, player: Ann, object: spark, targets: [Di]}
    verdict: illegal
    cites: ["801.4"]
  - name: a spell at a player who has left
    game: {players: [Ann, Bo, {name: Cy, left: this_turn}], objects: {spark: *spark}}
    action: {type: cast, player: Ann, object: spark, targets: [Cy]}
    verdict: illegal
    cites: ["800.4a"]
  - name: an emperor of four reaches three seats
    game: {variant: emperor, players: *quads, objects: {spark: {<<: *spark, controller: N2}}}
    action: {type: cast, player: N2, object: spark, targets: [S1]}
    verdict: legal
    cites: ["809.6a", "801.4"]
    example: 809.6a/1
  - name: an inner general of four doesn't
    game: {variant: emperor, players: *quads, objects: {spark: {<<: *spark, controller: N3}}}
    action: {type: cast, player: N3, object: spark, targets: [S2]}
    verdict: illegal
    cites: ["809.6a", "801.4"]
    example: 809.6a/1
  - name: a spell from a player far from every marker
    game: {variant: grand_melee, players: *melee, objects: {spark: {<<: *spark, controller: M8}}}
    action: {type: cast, player: M8, object: spark, targets: [M9]}
    verdict: illegal
    cites: ["807.5a"]
  - name: a neighbour's ability that anyone may activate
    game: {options: {range: 1}, players: *six, objects: {pump: {card: Town Pump, controller: Bo}}}
    action: {type: activate, player: Ann, object: pump}
    verdict: legal
    cites: ["801.6"]
  - name: the same ability further off
    game: {options: {range: 1}, players: *six, objects: {pump: {card: Town Pump, controller: Cy}}}
    action: {type: activate, player: Ann, object: pump}
    verdict: illegal
    cites: ["801.6"]
  - name: a plane's ability at a distant player
    game: {casual: [planechase], options: {range: 1}, players: *six, objects: {road: {card: Toll Road, zone: command, controller: Ann}}}
    action: {type: activate, player: Ann, object: road, targets: [Di]}
    verdict: legal
    cites: ["801.18"]
  - name: a general deploys to the emperor
    game: {variant: emperor, players: *trios, objects: {hound: *hound}}
    action: {type: deploy, player: N1, object: hound, to: N2}
    verdict: legal
    cites: ["809.3b", "804.2", "801.4"]
  - name: a general deploys to the far general
    game: {variant: emperor, players: *trios, objects: {hound: *hound}}
    action: {type: deploy, player: N1, object: hound, to: N3}
    verdict: illegal
    cites: ["801.4"]
  - name: deploying to an opponent
    game: {variant: emperor, players: *trios, objects: {hound: *hound}}
    action: {type: deploy, player: N1, object: hound, to: S3}
    verdict: illegal
    cites: ["804.2"]
  - name: deploying an artifact
    game: {variant: emperor, players: *trios, objects: {pump: {card: Town Pump, controller: N1}}}
    action: {type: deploy, player: N1, object: pump, to: N2}
    verdict: illegal
    cites: ["804.2"]
  - name: deploying a creature that has just arrived
    game: {variant: emperor, players: *trios, objects: {hound: {<<: *hound, summoning_sick: true}}}
    action: {type: deploy, player: N1, object: hound, to: N2}
    verdict: illegal
    cites: ["804.2", "302.6"]
  - name: the same with haste
    game: {variant: emperor, players: *trios, objects: {hound: {<<: *hound, summoning_sick: true, gains: [haste]}}}
    action: {type: deploy, player: N1, object: hound, to: N2}
    verdict: legal
    cites: ["804.2"]
  - name: deploying in combat
    game: {variant: emperor, players: *trios, step: end_of_combat, objects: {hound: *hound}}
    action: {type: deploy, player: N1, object: hound, to: N2}
    verdict: illegal
    cites: ["804.2"]
  - name: deploying while creatures' abilities are shut off
    game: {variant: emperor, players: *trios, objects: {hound: *hound, stone: {card: Quiet Stone, controller: S3}}}
    action: {type: deploy, player: N1, object: hound, to: N2}
    verdict: illegal
    cites: ["602.5"]
  - name: deploying to a teammate with shroud
    game: {variant: emperor, players: *trios, objects: {hound: *hound, veil: {card: Veil, controller: N2}}}
    action: {type: deploy, player: N1, object: hound, to: N2}
    verdict: illegal
    cites: ["804.2", "702.18a"]
  - name: deploying where the variant doesn't bring the option
    game: {variant: team_vs_team, players: *pairs, objects: {hound: *hound}}
    action: {type: deploy, player: N1, object: hound, to: N2}
    verdict: illegal
    cites: ["808.3b", "804.1"]
  - name: deploying an object whose type isn't stated
    game: {variant: emperor, players: *trios, objects: {hound: {text: Haste, controller: N1}}}
    action: {type: deploy, player: N1, object: hound, to: N2}
    verdict: legal
    cites: ["804.2"]
    assumes: is a creature
