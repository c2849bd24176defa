cards:
  Citizen: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Ascend

    Citizen gets +2/+2 as long as you have the city''s blessing.'}
  Meadow: {type_line: Land}
  Elk: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Tithe: {type_line: Sorcery, mana_cost: '{2}', text: 'Ascend

    Sacrifice a land. If you have the city''s blessing, you gain 5 life.'}
  Bard: {type_line: Legendary Creature — Bard, mana_cost: '{2}', power: 1, toughness: 1, text: 'Storied

    Bard gets +2/+2 as long as you have an enduring story.'}
  Cog: {type_line: Artifact, mana_cost: '{2}'}
  Golem: {type_line: Artifact Creature — Golem, mana_cost: '{2}', power: 1, toughness: 1}
  Racer: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Start your engines!

    Max speed — Racer gets +2/+2.'}
  Ping: {type_line: Instant, mana_cost: '{R}', text: Ping deals 1 damage to any target.}

scenarios:
  - name: the city's blessing outlasts the ten permanents
    game:
      players: [A, B]
      objects:
        citizen: {card: Citizen, controller: A}
        meadow: {card: Meadow, controller: A, count: 8}
        elk: {card: Elk, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: elk}
      - {type: cast, player: A, object: slay, targets: [elk]}
    queries: [{ask: size, object: citizen}]
    verdict: decided
    answers: [3/3]
    cites: [702.131b]
  - name: a sorcery with ascend gives the city's blessing before it does anything else
    game:
      players: [A, B]
      objects:
        tithe: {card: Tithe, controller: A, zone: hand}
        meadow: {card: Meadow, controller: A, count: 10}
    steps: [{type: cast, player: A, object: tithe}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [25]
  - name: an enduring story outlasts what earned it
    game:
      players: [A, B]
      objects:
        bard: {card: Bard, controller: A}
        cog: {card: Cog, controller: A}
        golem: {card: Golem, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: golem}
      - {type: cast, player: A, object: slay, targets: [golem]}
    queries: [{ask: size, object: bard}]
    verdict: decided
    answers: [3/3]
  - name: speed starts at 1 and goes up once in each of your turns
    game:
      players: [A, B]
      objects:
        racer: {card: Racer, controller: A, zone: hand}
        ping: {card: Ping, controller: A, zone: hand}
        ping2: {card: Ping, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: racer}
      - {type: cast, player: A, object: ping, targets: [B]}
      - {type: cast, player: A, object: ping2, targets: [B]}
      - {type: attack, player: A, attackers: {racer: B}, turn: 3}
      - {type: attack, player: A, attackers: {racer: B}, turn: 5}
      - {type: attack, player: A, attackers: {racer: B}, turn: 7}
    queries: [{ask: life, player: B}, {ask: size, object: racer}]
    verdict: decided
    answers: [13, 3/3]
