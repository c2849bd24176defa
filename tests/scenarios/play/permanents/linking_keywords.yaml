cards:
  Mystic: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Soulbond

    As long as Mystic is paired with another creature, each of those creatures gets +2/+2.'}
  Elk: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2}
  Ox: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4}
  Rally: {type_line: Instant, mana_cost: '{2}', text: Gain control of target creature until end of turn.}
  Spook: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Haunt

    When Spook enters or the creature it haunts dies, you gain 2 life.'}
  Curse: {type_line: Sorcery, mana_cost: '{2}', text: 'You gain 1 life.

    Haunt

    When the creature Curse haunts dies, you gain 3 life.'}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}

scenarios:
  - name: soulbond pairs a creature with one other
    game:
      players: [A, B]
      objects:
        mystic: {card: Mystic, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
        ox: {card: Ox, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: elk}
      - {type: cast, player: A, object: ox}
    queries: [{ask: size, object: mystic}, {ask: size, object: elk}, {ask: size, object: ox}]
    verdict: depends
    outcomes: [[3/3, 4/4, 4/4], [3/3, 2/2, 6/6], [1/1, 2/2, 4/4]]
  - name: a pair is broken for good when one changes controller
    game:
      players: [A, B]
      objects:
        mystic: {card: Mystic, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        rally: {card: Rally, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: mystic}
      - {type: cast, player: B, object: rally, targets: [elk]}
    until: {turn: 2, step: upkeep}
    queries: [{ask: size, object: mystic}, {ask: size, object: elk}]
    verdict: decided
    answers: [1/1, 2/2]
  - name: a card triggers when the creature that it haunts dies
    game:
      players: [A, B]
      objects:
        spook: {card: Spook, controller: A}
        curse: {card: Curse, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        slay: {card: Slay, controller: A, zone: hand}
        slay2: {card: Slay, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: slay, targets: [spook]}
      - {type: cast, player: A, object: curse}
      - {type: cast, player: A, object: slay2, targets: [elk]}
    queries: [{ask: life, player: A}, {ask: count, zone: exile, player: A}]
    verdict: decided
    answers: [26, 2]
