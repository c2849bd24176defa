cards:
  Squall: {type_line: Sorcery, mana_cost: "{W}", text: "You gain 1 life.\nStorm"}
  Peek: {type_line: Instant, mana_cost: "{U}", text: Draw a card.}
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 2 damage to any target.}
  Dirge: {type_line: Sorcery, mana_cost: "{B}", text: "You gain 1 life.\nGravestorm"}
  Slay: {type_line: Instant, mana_cost: "{B}", text: Destroy target creature.}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Lesson: {type_line: Sorcery, mana_cost: "{W}", text: "Demonstrate\nYou gain 1 life."}
  Surge: {type_line: Creature — Elf, mana_cost: "{2}{G}", power: 3, toughness: 2, text: Cascade}
  Imp: {type_line: Creature — Imp, mana_cost: "{B}", power: 1, toughness: 1, text: Flying}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 2, toughness: 4}
  Field: {type_line: Land, colors: ''}
  Wave: {type_line: Sorcery, mana_cost: "{W}", text: "Ripple 2\nYou gain 1 life."}
  Code: {type_line: Sorcery, mana_cost: "{U}", text: "You gain 2 life.\nCipher"}
  Saga: {type_line: Sorcery, mana_cost: "{W}", text: "You gain 1 life.\nEpic"}
  Thesis: {type_line: Sorcery, mana_cost: "{W}", text: "You gain 1 life.\nParadigm"}

scenarios:
  - name: storm counts every spell before it and none after
    game:
      players: [A, B]
      objects:
        squall: {card: Squall, controller: A, zone: hand}
        peek: {card: Peek, controller: A, zone: hand}
        zap: {card: Zap, controller: B, zone: hand}
        zap2: {card: Zap, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: peek}
      - {type: cast, player: B, object: zap, targets: [B]}
      - {type: cast, player: A, object: squall}
      - {type: cast, player: B, object: zap2, targets: [B], in_response: true}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: gravestorm counts what died
    game:
      players: [A, B]
      objects:
        dirge: {card: Dirge, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: slay, targets: [elk]}, {type: cast, player: A, object: dirge}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: demonstrate shares a copy
    game:
      players: [A, B]
      objects:
        lesson: {card: Lesson, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: lesson}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[21, 20], [22, 21]]
  - name: cascade finds a cheaper nonland card
    game:
      players: [A, B]
      objects:
        surge: {card: Surge, controller: A, zone: hand}
        imp: {card: Imp, controller: A, zone: library}
        elk: {card: Elk, controller: A, zone: library}
        ox: {card: Ox, controller: A, zone: library}
        field: {card: Field, controller: A, zone: library}
    steps: [{type: cast, player: A, object: surge}]
    choices: [{kind: may, option: true}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: ox}, {ask: zone, object: imp}]
    verdict: decided
    answers: [battlefield, library, library]
  - name: "what it doesn't cast goes back"
    game:
      players: [A, B]
      objects:
        surge: {card: Surge, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
        field: {card: Field, controller: A, zone: library}
    steps: [{type: cast, player: A, object: surge}]
    choices: [{kind: may, option: false}]
    queries: [{ask: count, zone: exile}, {ask: count, zone: library, name: Elk}]
    verdict: decided
    answers: [0, 1]
  - name: ripple casts its namesakes
    game:
      players: [A, B]
      objects:
        wave: {card: Wave, controller: A, zone: hand}
        field: {card: Field, controller: A, zone: library, count: 4}
        wave2: {card: Wave, controller: A, zone: library}
    steps: [{type: cast, player: A, object: wave}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[21], [22]]
  - name: an encoded card is copied when the creature hits
    game:
      players: [A, B]
      objects:
        code: {card: Code, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: code}, {type: attack, player: A, attackers: {elk: B}}]
    choices: [{kind: objects, option: elk}, {kind: may, option: true}]
    queries: [{ask: life, player: A}, {ask: zone, object: code}]
    verdict: decided
    answers: [24, exile]
  - name: an epic spell is copied at each upkeep
    game:
      players: [A, B]
      objects:
        saga: {card: Saga, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: saga}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
    until: {turn: 5, step: upkeep}
  - name: after it, its player casts nothing
    game:
      players: [A, B]
      objects:
        saga: {card: Saga, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: saga}, {type: cast, player: A, object: zap, targets: [B]}]
    verdict: illegal
    failed_step: 1
    cites: ["601.3"]
  - name: a paradigm is exiled, and cast again
    game:
      players: [A, B]
      objects:
        thesis: {card: Thesis, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: thesis}]
    choices: [{kind: may, option: true}]
    queries: [{ask: life, player: A}, {ask: zone, object: thesis}]
    verdict: decided
    answers: [22, exile]
    until: {turn: 3, step: main}
