cards:
  Mage: {type_line: Creature — Wizard, mana_cost: "{W}", power: 1, toughness: 1, text: "Kicker {G} and/or {U}\nWhen this creature enters, if it was kicked with its {G} kicker, you gain 2 life.\nWhen this creature enters, if it was kicked with its {U} kicker, you lose 1 life."}
  Hydra: {type_line: Creature — Hydra, mana_cost: "{G}", power: 1, toughness: 1, text: "Multikicker {G}\nThis creature enters with a +1/+1 counter on it for each time it was kicked."}
  Deal: {type_line: Sorcery, mana_cost: "{W}", text: "Bargain\nYou gain 1 life. If this spell was bargained, you gain 3 life instead."}
  Relic: {type_line: Artifact, mana_cost: "{1}"}
  Rally: {type_line: Sorcery, mana_cost: "{W}", text: "Teamwork 2\nYou gain 1 life. If this spell was cast using teamwork, you gain 3 life instead."}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Drip: {type_line: Sorcery, mana_cost: "{W}", text: "Replicate {W}\nYou gain 1 life."}
  Pact: {type_line: Sorcery, mana_cost: "{G}", text: "You gain 1 life.\nConspire"}
  Cabal: {type_line: Enchantment, mana_cost: "{G}", text: Each sorcery spell you cast has conspire.}
  Toll: {type_line: Sorcery, mana_cost: "{B}", text: "Casualty 2\nYou gain 1 life."}
  Imp: {type_line: Creature — Imp, mana_cost: "{B}", power: 1, toughness: 1, text: Flying}
  Troop: {type_line: Creature — Soldier, mana_cost: "{W}", power: 2, toughness: 2, text: "Squad {1}"}
  Hare: {type_line: Creature — Rabbit, mana_cost: "{W}", power: 3, toughness: 3, text: "Offspring {1}"}
  Nursery: {type_line: Enchantment, mana_cost: "{W}", text: "Creature spells you cast have offspring {1}."}
  Boon: {type_line: Sorcery, mana_cost: "{W}", text: "Gift a card\nYou gain 1 life. If the gift was promised, you gain 3 life instead."}
  Mist: {type_line: Instant — Arcane, mana_cost: "{U}", text: You gain 1 life.}
  Ray: {type_line: Instant — Arcane, mana_cost: "{R}", text: "Ray deals 2 damage to any target.\nSplice onto Arcane {R}"}
  Knight: {type_line: Creature — Knight, mana_cost: "{W}", power: 2, toughness: 2, text: Protection from red}

scenarios:
  - name: each kicker has its own ability
    game:
      players: [A, B]
      objects:
        mage: {card: Mage, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mage}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[19], [20], [21], [22]]
  - name: multikicker counts its payments
    game:
      players: [A, B]
      objects:
        hydra: {card: Hydra, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: hydra}]
    choices: [{kind: times-paid, option: 2}]
    queries: [{ask: size, object: hydra}]
    verdict: decided
    answers: [3/3]
  - name: a bargain sacrifices an artifact
    game:
      players: [A, B]
      objects:
        deal: {card: Deal, controller: A, zone: hand}
        relic: {card: Relic, controller: A}
    steps: [{type: cast, player: A, object: deal}]
    queries: [{ask: life, player: A}, {ask: zone, object: relic}]
    verdict: depends
    outcomes: [[21, battlefield], [23, graveyard]]
  - name: teamwork taps creatures
    game:
      players: [A, B]
      objects:
        rally: {card: Rally, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: rally}]
    queries: [{ask: life, player: A}, {ask: tapped, object: elk}]
    verdict: depends
    outcomes: [[21, false], [23, true]]
  - name: replicate copies it for each payment
    game:
      players: [A, B]
      objects:
        drip: {card: Drip, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: drip}]
    choices: [{kind: times-paid, option: 2}]
    queries: [{ask: life, player: A}, {ask: triggers, object: drip}]
    verdict: decided
    answers: [23, 1]
  - name: each instance of conspire is paid by itself
    game:
      players: [A, B]
      objects:
        pact: {card: Pact, controller: A, zone: hand}
        cabal: {card: Cabal, controller: A}
        elk: {card: Elk, controller: A}
        elk2: {card: Elk, controller: A}
        elk3: {card: Elk, controller: A}
        elk4: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: pact}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[21], [22], [23]]
  - name: casualty needs enough power
    game:
      players: [A, B]
      objects:
        toll: {card: Toll, controller: A, zone: hand}
        imp: {card: Imp, controller: A}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: toll}]
    choices: [{kind: casualty, option: true}]
    queries: [{ask: life, player: A}, {ask: zone, object: elk}]
    verdict: decided
    answers: [22, graveyard]
  - name: squad makes a token for each payment
    game:
      players: [A, B]
      objects:
        troop: {card: Troop, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: troop}]
    choices: [{kind: times-paid, option: 2}]
    queries: [{ask: count, zone: battlefield, name: Troop}]
    verdict: decided
    answers: [3]
  - name: offspring makes a small copy
    game:
      players: [A, B]
      objects:
        hare: {card: Hare, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: hare}]
    queries: [{ask: count, zone: battlefield, name: Hare}]
    verdict: depends
    outcomes: [[1], [2]]
  - name: a granted offspring is paid apart from the printed one
    game:
      players: [A, B]
      objects:
        hare: {card: Hare, controller: A, zone: hand}
        nursery: {card: Nursery, controller: A}
    steps: [{type: cast, player: A, object: hare}]
    queries: [{ask: count, zone: battlefield, name: Hare}]
    verdict: depends
    outcomes: [[1], [2], [3]]
  - name: a promised gift is given
    game:
      players: [A, B]
      objects:
        boon: {card: Boon, controller: A, zone: hand}
        elk: {card: Elk, controller: B, zone: library}
    steps: [{type: cast, player: A, object: boon}]
    queries: [{ask: life, player: A}, {ask: zone, object: elk}]
    verdict: depends
    outcomes: [[21, library], [23, hand]]
  - name: "spliced text is the main spell's"
    game:
      players: [A, B]
      objects:
        mist: {card: Mist, controller: A, zone: hand}
        ray: {card: Ray, controller: A, zone: hand}
        knight: {card: Knight, controller: B}
    steps: [{type: cast, player: A, object: mist, targets: [knight]}]
    queries: [{ask: life, player: A}, {ask: zone, object: knight}, {ask: zone, object: ray}]
    verdict: decided
    answers: [21, graveyard, hand]
    example: "702.47c/1"
