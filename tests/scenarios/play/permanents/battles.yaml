cards:
  Raid on the Ford:
    layout: battle
    faces:
      - {name: Raid on the Ford, type_line: Battle — Siege, mana_cost: "{2}", defense: 2}
      - {name: Ford Warden, type_line: Creature — Soldier, power: 4, toughness: 4, color_indicator: [W]}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}

scenarios:
  - name: a defeated Siege is exiled, and may be cast transformed
    game:
      players: [A, B]
      objects:
        raid: {card: Raid on the Ford, controller: A}
        elk: {card: Elk, controller: A}
    steps: [{type: attack, player: A, attackers: {elk: raid}}]
    queries: [{ask: zone, object: raid}, {ask: size, name: Ford Warden}]
    verdict: depends
    outcomes: [[battlefield, 4/4], [exile, null]]
  - name: a Siege's controller chooses an opponent to protect it
    game:
      players: [A, B, C]
      objects:
        raid: {card: Raid on the Ford, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        guard: {card: Elk, controller: C}
    steps:
      - {type: cast, player: A, object: raid}
      - {type: attack, player: A, attackers: {elk: raid}}
      - {type: block, player: C, blockers: {guard: [elk]}}
    queries: [{ask: counters, kind: defense, object: raid}, {ask: zone, object: elk}]
    verdict: decided
    answers: [2, graveyard]
