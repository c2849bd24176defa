cards:
  Grove: {type_line: Land, text: "{T}: Add {G}."}
  Mirror: {type_line: Land, text: "{T}: Add one mana of any color that a land an opponent controls could produce."}
  Flare: {type_line: Enchantment, mana_cost: "{1}", text: "Whenever you tap a land for mana, add an additional one mana of any type that land produced."}
  Prism: {type_line: Enchantment, mana_cost: "{1}", text: "If you tap a permanent for mana, it produces twice as much of that mana instead."}
  Elk: {type_line: Creature — Elk, mana_cost: "{G}{G}", power: 2, toughness: 2}
  Cub: {type_line: Creature — Bear, mana_cost: "{G}", power: 1, toughness: 1}
  Shrine: {type_line: Land, text: "{T}: Choose a color. Add an amount of mana of that color equal to your devotion to that color."}

scenarios:
  - name: a land copies what another could produce
    game:
      players: [{name: A, mana: ""}, B]
      objects:
        mirror: {card: Mirror, controller: A}
        cub: {card: Cub, controller: A, zone: hand}
        grove: {card: Grove, controller: B}
    steps:
      - {type: activate, player: A, object: mirror}
      - {type: cast, player: A, object: cub}
    queries: [{ask: zone, object: cub}]
    verdict: decided
    answers: [battlefield]
  - name: lands that only copy each other produce nothing
    game:
      players: [{name: A, mana: ""}, B]
      objects:
        mirror: {card: Mirror, controller: A}
        cub: {card: Cub, controller: A, zone: hand}
        other: {card: Mirror, controller: B}
    steps:
      - {type: activate, player: A, object: mirror}
      - {type: cast, player: A, object: cub}
    verdict: illegal
    failed_step: 1
    cites: ["601.2h"]
  - name: a triggered mana ability doesn't wait
    game:
      players: [{name: A, mana: ""}, B]
      objects:
        grove: {card: Grove, controller: A}
        flare: {card: Flare, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: grove}
      - {type: cast, player: A, object: elk, in_response: true}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [battlefield]
  - name: the mana that a land produces is doubled
    game:
      players: [{name: A, mana: ""}, B]
      objects:
        grove: {card: Grove, controller: A}
        prism: {card: Prism, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: grove}
      - {type: cast, player: A, object: elk}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [battlefield]
  - name: devotion to the chosen colour is counted
    game:
      players: [{name: A, mana: ""}, B]
      objects:
        shrine: {card: Shrine, controller: A}
        other: {card: Elk, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: shrine}
      - {type: cast, player: A, object: elk}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [battlefield]
