cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}", power: 2, toughness: 2}
  Giant: {type_line: Creature — Giant, mana_cost: "{1}", power: 5, toughness: 5}
  Door: {type_line: Artifact, mana_cost: "{1}", text: "{1}: Venture into the dungeon."}
  Hero: {type_line: Creature — Human, mana_cost: "{1}", power: 1, toughness: 1, text: "Whenever you complete a dungeon, you gain 10 life.\nThis creature gets +2/+2 as long as you've completed a dungeon."}
  Seeker: {type_line: Enchantment, mana_cost: "{1}", text: "Room abilities of dungeons you own trigger an additional time."}
  Band: {type_line: Artifact, mana_cost: "{1}", text: "{1}: The Ring tempts you."}
  Theft: {type_line: Sorcery, mana_cost: "{1}", text: "Gain control of target creature."}

scenarios:
  - name: the first room depends on the dungeon
    game:
      players: [A, B]
      objects:
        door: {card: Door, controller: A}
    steps: [{type: activate, player: A, object: door}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[19, 19], [20, 20], [21, 20]]
  - name: a dungeon is completed after its last room
    game:
      players: [{name: A, cards_in_hand: 0}, B]
      objects:
        door: {card: Door, controller: A}
        hero: {card: Hero, controller: A}
    steps:
      - {type: activate, player: A, object: door}
      - {type: activate, player: A, object: door}
      - {type: activate, player: A, object: door}
      - {type: activate, player: A, object: door}
    choices: [{kind: dungeon, option: Lost Mine of Phandelver}, {kind: room, place: 1}, {kind: room, place: 2}]
    queries: [{ask: life, player: A}, {ask: size, object: hero}, {ask: count, zone: command, player: A}, {ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [31, 3/3, 0, 1]
    cites: ["701.49a", "701.49b", "309.4c", "704.5t", "309.7"]
  - name: a room's ability triggers again
    game:
      players: [A, B]
      objects:
        door: {card: Door, controller: A}
        seeker: {card: Seeker, controller: A}
    steps: [{type: activate, player: A, object: door}]
    choices: [{kind: dungeon, option: Tomb of Annihilation}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [18]
    cites: ["603.2d"]
  - name: the Ring-bearer slips past a stronger blocker
    game:
      players: [A, B]
      objects:
        band: {card: Band, controller: A}
        elk: {card: Elk, controller: A}
        giant: {card: Giant, controller: B}
    steps:
      - {type: activate, player: A, object: band}
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: block, player: B, blockers: {giant: [elk]}}
    verdict: illegal
    failed_step: 2
    cites: ["509.1b"]
  - name: the Ring gains its abilities in turn
    game:
      players: [{name: A, cards_in_hand: 0}, B]
      objects:
        band: {card: Band, controller: A}
        elk: {card: Elk, controller: A}
    steps:
      - {type: activate, player: A, object: band}
      - {type: activate, player: A, object: band}
      - {type: activate, player: A, object: band}
      - {type: activate, player: A, object: band}
      - {type: attack, player: A, attackers: {elk: B}}
    queries: [{ask: life, player: B}, {ask: count, zone: graveyard, player: A}, {ask: has, object: elk, quality: "legendary"}]
    verdict: decided
    answers: [15, 1, true]
    cites: ["701.54a", "701.54c"]
  - name: its blocker is sacrificed
    game:
      players: [{name: A, cards_in_hand: 0}, B]
      objects:
        band: {card: Band, controller: A}
        giant: {card: Giant, controller: A}
        elk: {card: Elk, controller: B, counters: {"+0/+9": 1}}
    steps:
      - {type: activate, player: A, object: band}
      - {type: activate, player: A, object: band}
      - {type: activate, player: A, object: band}
      - {type: attack, player: A, attackers: {giant: B}}
      - {type: block, player: B, blockers: {elk: [giant]}}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard]
    cites: ["701.54c"]
  - name: a Ring-bearer that changes hands is one no more
    game:
      players: [A, B]
      objects:
        band: {card: Band, controller: A}
        elk: {card: Elk, controller: A}
        back: {card: Theft, controller: A, zone: hand}
        theft: {card: Theft, controller: B, zone: hand}
    steps:
      - {type: activate, player: A, object: band}
      - {type: cast, player: B, object: theft, targets: [elk], turn: 2}
      - {type: cast, player: A, object: back, targets: [elk], turn: 3}
    queries: [{ask: has, object: elk, quality: "legendary"}]
    verdict: decided
    answers: [false]
    cites: ["701.54a"]
