cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}", power: 2, toughness: 2}
  Field: {type_line: Basic Land — Forest}
  Zap: {type_line: Instant, mana_cost: "{1}", text: "Destroy target creature."}
  MakeTreasure: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Treasure token."}
  MakeFood: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Food token."}
  MakeGold: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Gold token."}
  MakeShard: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Shard token."}
  MakeClue: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Clue token."}
  MakeBlood: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Blood token."}
  MakePowerstone: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Powerstone token."}
  MakeMap: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Map token."}
  MakeJunk: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Junk token."}
  MakeLander: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Lander token."}
  MakeMutagen: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Mutagen token."}
  MakeVibranium: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Vibranium token."}
  MakeWalker: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Walker token."}
  MakeIncubator: {type_line: Sorcery, mana_cost: "{1}", text: "Incubate 1."}
  MakeCursed: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Cursed Role token attached to target creature."}
  MakeMonster: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Monster Role token attached to target creature."}
  MakeRoyal: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Royal Role token attached to target creature."}
  MakeSorcerer: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Sorcerer Role token attached to target creature."}
  MakeVirtuous: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Virtuous Role token attached to target creature."}
  MakeWicked: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Wicked Role token attached to target creature."}
  MakeYoungHero: {type_line: Sorcery, mana_cost: "{1}", text: "Create a Young Hero Role token attached to target creature."}

scenarios:
  - name: a Treasure is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakeTreasure, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Treasure Token}
    ordinary: true
    queries: [{ask: count, zone: battlefield, name: Treasure Token}]
    verdict: decided
    answers: [0]
  - name: a Food is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakeFood, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Food Token}
    ordinary: true
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: a Gold is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakeGold, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Gold Token}
    ordinary: true
    queries: [{ask: count, zone: battlefield, name: Gold Token}]
    verdict: decided
    answers: [0]
  - name: a Shard is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakeShard, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Shard Token}
    ordinary: true
    queries: [{ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [2]
  - name: a Clue is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakeClue, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Clue Token}
    ordinary: true
    queries: [{ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [2]
  - name: a Blood is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakeBlood, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Blood Token}
    ordinary: true
    queries: [{ask: count, zone: graveyard, player: A}]
    verdict: decided
    answers: [2]
  - name: a Powerstone is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakePowerstone, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Powerstone Token}
    ordinary: true
    queries: [{ask: tapped, name: Powerstone Token}]
    verdict: decided
    answers: [true]
  - name: a Map is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakeMap, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Map Token}
    ordinary: true
    queries: [{ask: zone, object: field}]
    verdict: decided
    answers: [hand]
  - name: a Junk is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakeJunk, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Junk Token}
    ordinary: true
    queries: [{ask: zone, object: field}]
    verdict: decided
    answers: [exile]
  - name: a Lander is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakeLander, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Lander Token}
    ordinary: true
    queries: [{ask: zone, object: field}]
    verdict: decided
    answers: [battlefield]
  - name: a Mutagen is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakeMutagen, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Mutagen Token}
    ordinary: true
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/3]
  - name: a Vibranium is used
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        make: {card: MakeVibranium, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        field: {card: Field, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Vibranium Token}
    ordinary: true
    queries: [{ask: tapped, name: Vibranium Token}]
    verdict: decided
    answers: [true]
  - name: a Walker is a Zombie
    game:
      players: [A, B]
      objects:
        make: {card: MakeWalker, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: make}]
    queries: [{ask: size, name: Walker}]
    verdict: decided
    answers: [2/2]
  - name: an Incubator transforms
    game:
      players: [A, B]
      objects:
        make: {card: MakeIncubator, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: make}
      - {type: activate, player: A, object: Incubator Token}
    queries: [{ask: size, name: Phyrexian Token}]
    verdict: decided
    answers: [1/1]
  - name: a Cursed Role does its part
    game:
      players: [A, B]
      objects:
        make: {card: MakeCursed, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: make}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [1/1]
  - name: a Monster Role does its part
    game:
      players: [A, B]
      objects:
        make: {card: MakeMonster, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: make}]
    queries: [{ask: size, object: elk}, {ask: has, object: elk, quality: "trample"}]
    verdict: decided
    answers: [3/3, true]
  - name: a Royal Role does its part
    game:
      players: [A, B]
      objects:
        make: {card: MakeRoyal, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: make}]
    queries: [{ask: size, object: elk}, {ask: has, object: elk, quality: "ward"}]
    verdict: decided
    answers: [3/3, true]
  - name: a Sorcerer Role does its part
    game:
      players: [A, B]
      objects:
        make: {card: MakeSorcerer, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps:
      - {type: cast, player: A, object: make}
      - {type: attack, player: A, attackers: {elk: B}}
    queries: [{ask: triggers, name: Elk}]
    verdict: decided
    answers: [1]
  - name: a Virtuous Role does its part
    game:
      players: [A, B]
      objects:
        make: {card: MakeVirtuous, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: make}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/3]
  - name: a Wicked Role does its part
    game:
      players: [A, B]
      objects:
        make: {card: MakeWicked, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        zap: {card: Zap, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: make}
      - {type: cast, player: A, object: zap}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [19]
  - name: a Young Hero Role does its part
    game:
      players: [A, B]
      objects:
        make: {card: MakeYoungHero, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps:
      - {type: cast, player: A, object: make}
      - {type: attack, player: A, attackers: {elk: B}}
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/3]
