cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Mourner: {type_line: Creature — Cleric, mana_cost: "{B}", power: 0, toughness: 1, text: "Whenever a creature dies, target player loses 1 life."}
  Flood: {type_line: Sorcery, mana_cost: "{2}{U}", text: Destroy each creature.}

scenarios:
  - name: a creature that dies with others sees them all die
    game: &flood
      players: [A, B]
      objects:
        mourner: {card: Mourner, controller: A}
        elk: {card: Elk, controller: A}
        flood: {card: Flood, controller: B, zone: hand}
    steps: &cast_flood [{type: cast, player: B, object: flood}]
    queries: [{ask: triggers, name: Mourner}]
    verdict: decided
    answers: [2]
    cites: ["603.10a"]
  - name: a trigger's target is a choice
    game: *flood
    steps: *cast_flood
    queries: [{ask: life, player: B}]
    verdict: depends
    outcomes: [[18], [19], [20]]
  - name: a stated choice settles it
    game: *flood
    steps: *cast_flood
    choices: [{kind: targets, source: Mourner, option: B, always: true}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [18]
