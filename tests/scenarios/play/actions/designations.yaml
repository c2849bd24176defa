cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{3}", power: 2, toughness: 2}
  Field: {type_line: Land}
  Taunt: {type_line: Sorcery, mana_cost: "{1}", text: "Goad target creature. You gain 1 life for each creature goaded this way."}
  Arrest: {type_line: Sorcery, mana_cost: "{1}", text: "Detain target creature."}
  Accuse: {type_line: Sorcery, mana_cost: "{1}", text: "Suspect target creature."}
  Acquit: {type_line: Sorcery, mana_cost: "{1}", text: "Target creature is no longer suspected."}
  Stone: {type_line: Artifact, mana_cost: "{1}", text: "{1}: Harness this artifact.\n∞ — You have hexproof.\n∞ — Creatures you control get +1/+1."}
  Gust: {type_line: Instant, mana_cost: "{1}", text: "Airbend target creature."}
  Quake: {type_line: Sorcery, mana_cost: "{1}", text: "Earthbend 3."}
  Zap: {type_line: Instant, mana_cost: "{1}", text: "Destroy target creature."}
  Crown: {type_line: Sorcery, mana_cost: "{1}", text: "You become the monarch."}
  Lead: {type_line: Sorcery, mana_cost: "{1}", text: "You take the initiative."}
  Doom: {type_line: Sorcery, mana_cost: "{1}", text: "Target player loses 20 life."}
  Banner: {type_line: Enchantment, mana_cost: "{1}", text: "As long as you're the monarch, creatures you control get +1/+1."}
  Rock: {type_line: Artifact, mana_cost: "{1}"}

scenarios:
  - name: a goaded creature is counted
    game:
      players: [A, B]
      objects:
        taunt: {card: Taunt, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: taunt, targets: [elk]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
    cites: ["701.15a"]
  - name: a detained creature can't attack
    game:
      players: [A, B]
      objects:
        arrest: {card: Arrest, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    steps:
      - {type: cast, player: A, object: arrest, targets: [elk]}
      - {type: attack, player: B, turn: 2, attackers: {elk: A}}
    verdict: illegal
    failed_step: 1
    cites: ["508.1c"]
  - name: a suspect has menace
    game:
      players: [A, B]
      objects:
        accuse: {card: Accuse, controller: A, zone: hand}
        again: {card: Accuse, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps:
      - {type: cast, player: A, object: accuse, targets: [elk]}
      - {type: cast, player: A, object: again, targets: [elk]}
    queries: [{ask: has, object: elk, quality: "menace"}]
    verdict: decided
    answers: [true]
    cites: ["701.60c", "701.60d"]
  - name: a stated suspect can be cleared
    game:
      players: [A, B]
      objects:
        acquit: {card: Acquit, controller: A, zone: hand}
        elk: {card: Elk, controller: A, designations: [suspected]}
        other: {card: Elk, controller: A, designations: [suspected]}
    steps: [{type: cast, player: A, object: acquit, targets: [elk]}]
    queries: [{ask: has, object: elk, quality: "menace"}, {ask: has, object: other, quality: "menace"}]
    verdict: decided
    answers: [false, true]
  - name: harnessing turns its abilities on
    game:
      players: [A, B]
      objects:
        stone: {card: Stone, controller: A}
        elk: {card: Elk, controller: A}
    steps: [{type: activate, player: A, object: stone}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/3]
    cites: ["701.64a"]
  - name: the owner casts an airbent card for two
    game:
      active: A
      players: [{name: A, mana: "{C}{C}"}, B]
      objects:
        elk: {card: Elk, controller: A}
        gust: {card: Gust, controller: B, zone: hand}
    steps:
      - {type: cast, player: B, object: gust, targets: [elk]}
      - {type: cast, player: A, object: elk}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [battlefield]
    cites: ["701.65a"]
  - name: an earthbent land is a creature
    game:
      players: [A, B]
      objects:
        field: {card: Field, controller: A}
        quake: {card: Quake, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: quake, targets: [field]}]
    queries: [{ask: size, object: field}, {ask: has, object: field, quality: "haste"}]
    verdict: decided
    answers: [3/3, true]
    cites: ["701.66a"]
  - name: an earthbent land comes back
    game:
      players: [A, B]
      objects:
        field: {card: Field, controller: A}
        quake: {card: Quake, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: quake, targets: [field]}
      - {type: cast, player: A, object: zap, targets: [field]}
    queries: [{ask: zone, object: field}, {ask: tapped, object: field}, {ask: has, object: field, quality: "creature"}]
    verdict: decided
    answers: [battlefield, true, false]
  - name: the monarch draws in their end step
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        crown: {card: Crown, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: crown}]
    until: {turn: 2, step: end}
    queries: [{ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [1]
    cites: ["725.2", "725.3"]
  - name: combat damage takes the crown
    game:
      players: [A, {name: B, designations: [monarch]}]
      objects:
        elk: {card: Elk, controller: A}
        banner: {card: Banner, controller: A}
    steps: [{type: attack, player: A, attackers: {elk: B}}]
    queries: [{ask: size, object: elk}, {ask: life, player: B}]
    verdict: decided
    answers: [3/3, 18]
    cites: ["725.2"]
  - name: the active player succeeds a monarch who leaves
    game:
      players: [A, B, {name: C, designations: [monarch]}]
      objects:
        elk: {card: Elk, controller: A}
        banner: {card: Banner, controller: A}
        doom: {card: Doom, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: doom, targets: [C]}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/3]
    cites: ["725.4"]
  - name: taking the initiative ventures, even for its holder
    game:
      players: [{name: A, designations: [initiative]}, B]
      objects:
        lead: {card: Lead, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: lead}]
    queries: [{ask: count, zone: command, player: A}]
    verdict: decided
    answers: [1]
    cites: ["726.2", "726.5", "701.49d"]
  - name: the initiative ventures each upkeep
    game:
      players: [A, {name: B, designations: [initiative]}]
    until: {turn: 2, step: upkeep}
    queries: [{ask: count, zone: command, player: B}]
    verdict: decided
    answers: [1]
    cites: ["726.2"]
  - name: combat damage takes the initiative
    game:
      players: [A, {name: B, designations: [initiative]}]
      objects:
        elk: {card: Elk, controller: A}
    steps: [{type: attack, player: A, attackers: {elk: B}}]
    queries: [{ask: count, zone: command, player: A}]
    verdict: decided
    answers: [1]
    cites: ["726.2"]
  - name: radiation costs a life and a counter for each nonland card
    game:
      players: [A, {name: B, counters: {rad: 3}}]
      objects:
        elk: {card: Elk, controller: B, zone: library}
        field: {card: Field, controller: B, zone: library}
        rock: {card: Rock, controller: B, zone: library}
        drawn: {card: Field, controller: B, zone: library}
    until: {turn: 2, step: main}
    queries: [{ask: life, player: B}, {ask: counters, player: B, kind: "rad"}, {ask: count, zone: graveyard, player: B}]
    verdict: decided
    answers: [18, 1, 3]
    cites: ["728.1"]
