cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Host: {type_line: Creature — Cleric, power: 1, toughness: 1, text: "Whenever another creature enters, you gain 1 life."}
  Mourner: {type_line: Creature — Cleric, power: 1, toughness: 1, text: "Whenever another creature dies, you gain 1 life."}
  Parade: {type_line: Sorcery, mana_cost: "{U}", text: Each player may put a creature card from their hand onto the battlefield.}
  Robbery: {type_line: Sorcery, mana_cost: "{B}", text: "For each opponent, you may put target creature card from that player's graveyard onto the battlefield under your control."}
  Ransom: {type_line: Sorcery, mana_cost: "{B}", text: "For each creature, destroy that creature unless its controller pays {3}."}
  Culling: {type_line: Sorcery, mana_cost: "{B}", text: "For each creature, if it's untapped, destroy it."}
  Abdication: {type_line: Sorcery, mana_cost: "{B}", text: "For each creature, its controller sacrifices it."}
  Fees: {type_line: Sorcery, mana_cost: "{0}", text: "For each creature, you may pay {1}. If you do, you gain 1 life."}
  Sentence: {type_line: Instant, mana_cost: "{B}", text: "For any number of opponents, exile target creature that player controls."}
  Binge: {type_line: Instant, mana_cost: "{B}", text: "Reveal the top card of your library and put that card into your hand. You gain life equal to its mana value. You may repeat this process any number of times."}
  Ebb: {type_line: Sorcery, mana_cost: "{U}", text: "Return all creatures to their owners' hands. If you return two or more creatures you control this way, you gain 3 life."}
  Sink: {type_line: Enchantment, text: "If a creature would leave the battlefield, exile it instead of putting it anywhere else."}

scenarios:
  - name: the creatures that each player may put in enter together
    game:
      players: [{name: A, cards_in_hand: 2}, {name: B, cards_in_hand: 1}]
      objects: {parade: {card: Parade, controller: A, zone: hand}, cub: {card: Cub, controller: A, zone: hand}, host: {card: Host, controller: B, zone: hand}}
    steps: [{type: cast, player: A, object: parade}]
    ordinary: true
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [21]

  - name: the creatures that one player may take from each opponent enter together
    game:
      players: [A, B, C]
      objects: {robbery: {card: Robbery, controller: A, zone: hand}, cub: {card: Cub, controller: B, zone: graveyard}, host: {card: Host, controller: C, zone: graveyard}}
    steps: [{type: cast, player: A, object: robbery, targets: [cub, host]}]
    ordinary: true
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]

  - name: the creatures that aren't paid for die together
    game: &mourned
      players: [A, {name: B, mana: ""}]
      objects:
        mourner: {card: Mourner, controller: B}
        cub: {card: Cub, controller: B, count: 2}
        ransom: {card: Ransom, controller: A, zone: hand}
        culling: {card: Culling, controller: A, zone: hand}
        abdication: {card: Abdication, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: ransom}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [22]

  - name: the creatures that meet a condition die together
    game: *mourned
    steps: [{type: cast, player: A, object: culling}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [22]

  - name: the creatures that their controllers sacrifice die together
    game: *mourned
    steps: [{type: cast, player: A, object: abdication}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [22]

  - name: a player who may pay several times pays only while they can
    game: {players: [{name: A, mana: "{C}"}, B], objects: {fees: {card: Fees, controller: A, zone: hand}, cub: {card: Cub, controller: B, count: 3}}}
    steps: [{type: cast, player: A, object: fees}]
    choices: [{kind: may, option: true, always: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]

  - name: a spell for any number of opponents has a target for each of some
    game:
      players: [A, B, C, D]
      objects: {sentence: {card: Sentence, controller: A, zone: hand}, b: {card: Cub, controller: B}, c: {card: Cub, controller: C}, d: {card: Cub, controller: D}}
    steps: [{type: cast, player: A, object: sentence, targets: [b, d]}]
    queries: [{ask: zone, object: b}, {ask: zone, object: c}, {ask: zone, object: d}]
    verdict: decided
    answers: [exile, battlefield, exile]

  - name: it can't have two targets of one opponent
    game:
      players: [A, B, C]
      objects: {sentence: {card: Sentence, controller: A, zone: hand}, b: {card: Cub, controller: B}, host: {card: Host, controller: B}}
    steps: [{type: cast, player: A, object: sentence, targets: [b, host]}]
    verdict: illegal
    cites: ["601.2c"]

  - name: a process isn't repeated once it does nothing
    game:
      players: [{name: A, cards_in_library: 1}, B]
      objects: {binge: {card: Binge, controller: A, zone: hand}, cub: {card: Cub, controller: A, zone: library}}
    steps: [{type: cast, player: A, object: binge}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: what you return counts, though it is exiled instead
    game:
      players: [A, B]
      objects: {ebb: {card: Ebb, controller: A, zone: hand}, cub: {card: Cub, controller: A, count: 2}, sink: {card: Sink, controller: B}}
    steps: [{type: cast, player: A, object: ebb}]
    queries: [{ask: life, player: A}, {ask: zone, object: cub}]
    verdict: decided
    answers: [23, exile]
