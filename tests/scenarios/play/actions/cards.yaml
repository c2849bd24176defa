cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{2}", power: 2, toughness: 2}
  Giant: {type_line: Creature — Giant, mana_cost: "{5}", power: 5, toughness: 5}
  Field: {type_line: Land}
  Scout: {type_line: Creature — Scout, mana_cost: "{1}", power: 1, toughness: 1, text: "When this creature enters, it explores."}
  Walker: {type_line: Creature — Elemental, mana_cost: "{1}", power: 1, toughness: 3, text: "Whenever a creature you control explores, you gain 3 life."}
  Martyr: {type_line: Creature — Scout, mana_cost: "{1}", power: 1, toughness: 1, text: "Sacrifice this creature: This creature explores."}
  Rogue: {type_line: Creature — Rogue, mana_cost: "{1}", power: 1, toughness: 1, text: "{X}: This creature connives X.\nWhenever this creature connives, you gain 1 life."}
  Study: {type_line: Sorcery, mana_cost: "{1}", text: "Learn."}
  Draft: {type_line: Sorcery, mana_cost: "{1}", text: "Recruit."}
  Dig: {type_line: Sorcery, mana_cost: "{1}", text: "Discover 3."}
  Hex: {type_line: Sorcery, mana_cost: "{1}", text: "Fateseal 1. Then target opponent mills a card."}
  Spar: {type_line: Sorcery, mana_cost: "{1}", text: "Clash with an opponent. If you win, you gain 2 life. Otherwise, you lose 1 life."}

scenarios:
  - name: an explored land goes to the hand
    game:
      players: [A, B]
      objects:
        scout: {card: Scout, controller: A, zone: hand}
        field: {card: Field, controller: A, zone: library}
    steps: [{type: cast, player: A, object: scout}]
    queries: [{ask: zone, object: field}, {ask: size, object: scout}]
    verdict: decided
    answers: [hand, 1/1]
    cites: ["701.44a"]
  - name: a nonland card gives a counter and may be buried
    game:
      players: [A, B]
      objects:
        scout: {card: Scout, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: scout}]
    queries: [{ask: zone, object: elk}, {ask: size, object: scout}]
    verdict: depends
    outcomes: [[graveyard, 2/2], [library, 2/2]]
  - name: a creature that is gone still explores
    game:
      players: [A, B]
      objects:
        martyr: {card: Martyr, controller: A}
        walker: {card: Walker, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps: [{type: activate, player: A, object: martyr}]
    queries: [{ask: zone, object: field}, {ask: life, player: A}]
    verdict: decided
    answers: [hand, 23]
    cites: ["701.44c"]
  - name: conniving gives a counter for each nonland card
    game:
      players: [{name: A, cards_in_hand: 0}, B]
      objects:
        rogue: {card: Rogue, controller: A}
        elk: {card: Elk, controller: A, zone: library}
        field: {card: Field, controller: A, zone: library}
        giant: {card: Giant, controller: A, zone: library}
    steps: [{type: activate, player: A, object: rogue, x: 3}]
    queries: [{ask: size, object: rogue}, {ask: life, player: A}, {ask: count, zone: graveyard, player: A}]
    verdict: decided
    answers: [3/3, 21, 3]
    cites: ["701.50d"]
  - name: conniving 0 triggers nothing
    game:
      players: [A, B]
      objects:
        rogue: {card: Rogue, controller: A}
    steps: [{type: activate, player: A, object: rogue, x: 0}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
    cites: ["701.50e"]
  - name: learning may trade a card
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        study: {card: Study, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: study}]
    queries: [{ask: zone, object: elk}, {ask: count, zone: hand, player: A}]
    verdict: depends
    outcomes: [[graveyard, 1], [hand, 1]]
  - name: recruiting makes a Soldier for a nonland card
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        draft: {card: Draft, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: draft}]
    queries: [{ask: count, zone: battlefield, name: Human Soldier Token}]
    verdict: decided
    answers: [1]
    cites: ["701.70a"]
  - name: a discovered card is cast or kept
    game:
      players: [A, B]
      objects:
        dig: {card: Dig, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
        giant: {card: Giant, controller: A, zone: library}
        field: {card: Field, controller: A, zone: library}
    steps: [{type: cast, player: A, object: dig}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: giant}, {ask: zone, object: field}]
    verdict: depends
    outcomes: [[battlefield, library, library], [hand, library, library]]
  - name: fatesealing sorts an opponent's library
    game:
      players: [A, B]
      objects:
        hex: {card: Hex, controller: A, zone: hand}
        field: {card: Field, controller: B, zone: library}
        elk: {card: Elk, controller: B, zone: library}
    steps: [{type: cast, player: A, object: hex}]
    queries: [{ask: zone, object: elk}]
    verdict: depends
    outcomes: [[graveyard], [library]]
  - name: the higher mana value wins a clash
    game:
      players: [A, B]
      objects:
        spar: {card: Spar, controller: A, zone: hand}
        giant: {card: Giant, controller: A, zone: library}
        elk: {card: Elk, controller: B, zone: library}
    steps: [{type: cast, player: A, object: spar}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
    cites: ["701.30d"]
  - name: nobody wins a tied clash
    game:
      players: [A, B]
      objects:
        spar: {card: Spar, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
        other: {card: Elk, controller: B, zone: library}
    steps: [{type: cast, player: A, object: spar}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [19]
    cites: ["701.30d"]
