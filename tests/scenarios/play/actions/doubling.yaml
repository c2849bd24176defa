cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}", power: 2, toughness: 3}
  Twice: {type_line: Instant, mana_cost: "{1}", text: "Double target creature's power and toughness until end of turn."}
  Thrice: {type_line: Instant, mana_cost: "{1}", text: "Triple target creature's power and toughness until end of turn."}
  Oak: {type_line: Creature — Plant, mana_cost: "{1}", power: 0, toughness: 13, text: "{1}: Exchange your life total with this creature's toughness."}
  Blight: {type_line: Enchantment, mana_cost: "{1}", text: "You can't gain life."}

scenarios:
  - name: a size is doubled
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        twice: {card: Twice, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: twice}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [4/6]
    cites: ["701.10a"]
  - name: a negative power is doubled downward
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, counters: {"-1/-0": 3}}
        twice: {card: Twice, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: twice}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [-2/6]
  - name: a size is tripled
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, counters: {"-1/-0": 3}}
        thrice: {card: Thrice, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: thrice}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [-3/9]
    cites: ["701.11a"]
  - name: counters still apply to an exchanged toughness
    game:
      players: [A, B]
      objects:
        oak: {card: Oak, controller: A, counters: {"+1/+1": 1}}
    steps: [{type: activate, player: A, object: oak}]
    queries: [{ask: life, player: A}, {ask: size, object: oak}]
    verdict: decided
    answers: [14, 1/21]
    cites: ["701.12g"]
  - name: nothing is exchanged if the life can't be gained
    game:
      players: [{name: A, life: 5}, B]
      objects:
        oak: {card: Oak, controller: A}
        blight: {card: Blight, controller: A}
    steps: [{type: activate, player: A, object: oak}]
    queries: [{ask: life, player: A}, {ask: size, object: oak}]
    verdict: decided
    answers: [5, 0/13]
