cards:
  Ringer: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: Echo—Pay 2 life.}
  Lull: {type_line: Sorcery, mana_cost: '{2}', text: Gain control of target creature until end of turn.}
  Glacier: {type_line: Enchantment, mana_cost: '{2}', text: 'Cumulative upkeep—Pay 1 life.

    Cumulative upkeep—Pay 1 life.'}
  Mirage: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: Fading 1}
  Phantom: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: Vanishing 1}
  Dream: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'Vanishing

    Vanishing'}

scenarios:
  - name: echo is asked for once
    game:
      players: [A, B]
      objects:
        ringer: {card: Ringer, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: ringer}]
    until: {turn: 5, step: main}
    queries: [{ask: zone, object: ringer}, {ask: life, player: A}]
    verdict: depends
    outcomes: [[battlefield, 18], [graveyard, 20]]
  - name: echo is asked for anew after a change of control
    game:
      players: [A, B]
      objects:
        ringer: {card: Ringer, controller: A, zone: hand}
        lull: {card: Lull, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: ringer}
      - {type: cast, player: B, object: lull, targets: [ringer], turn: 4}
    until: {turn: 5, step: main}
    queries: [{ask: zone, object: ringer}, {ask: life, player: A}]
    verdict: depends
    outcomes: [[battlefield, 16], [graveyard, 18]]
  - name: two cumulative upkeeps count the same age counters
    game:
      players: [A, B]
      objects:
        glacier: {card: Glacier, controller: A}
    until: {turn: 3, step: main}
    queries: [{ask: life, player: A}, {ask: zone, object: glacier}]
    verdict: depends
    outcomes: [[17, battlefield], [19, graveyard], [20, graveyard]]
    example: 702.24b/1
  - name: vanishing ends a turn before fading does
    game:
      players: [A, B]
      objects:
        mirage: {card: Mirage, controller: A, zone: hand}
        phantom: {card: Phantom, controller: A, zone: hand}
        dream: {card: Dream, controller: A, counters: {time: 3}}
    steps:
      - {type: cast, player: A, object: mirage}
      - {type: cast, player: A, object: phantom}
    until: {turn: 3, step: main}
    queries: [{ask: zone, object: mirage}, {ask: zone, object: phantom}, {ask: counters, kind: time, object: dream}]
    verdict: decided
    answers: [battlefield, graveyard, 1]
  - name: fading ends when no counter can be removed
    game:
      players: [A, B]
      objects:
        mirage: {card: Mirage, controller: A, counters: {fade: 0}}
    until: {turn: 3, step: main}
    queries: [{ask: zone, object: mirage}]
    verdict: decided
    answers: [graveyard]
