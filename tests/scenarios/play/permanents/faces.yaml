cards:
  Drover: {layout: transform, faces: [{name: Drover, type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: Daybound}, {name: Howler, type_line: Creature — Beast, power: 5, toughness: 5, text: 'Nightbound

        When this creature transforms into Howler, you gain 1 life.', color_indicator: [G]}]}
  Sundial: {type_line: Artifact, mana_cost: '{2}', text: 'If it''s neither day nor night, it becomes day as Sundial enters.

    Whenever day becomes night or night becomes day, you gain 2 life.'}
  Dusk: {type_line: Sorcery, mana_cost: '{2}', text: It becomes night.}
  Cog: {type_line: Artifact, mana_cost: '{2}'}
  Twist: {type_line: Sorcery, mana_cost: '{2}', text: Transform target creature.}
  Novice: {layout: flip, faces: [{name: Novice, type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Whenever Novice deals damage to an opponent, flip it.'}, {name: Master, type_line: Legendary Creature — Monk, power: 4, toughness: 4}]}
  Putty: {type_line: Artifact Creature — Shapeshifter, mana_cost: '{2}', power: 0, toughness: 0, text: 'As Putty enters, it becomes your choice of a 3/3 creature or a 1/2 creature with flying.'}

scenarios:
  - name: night falls after a turn with no spells
    game:
      players: [A, B]
      objects:
        drover: {card: Drover, controller: A, zone: hand}
        sundial: {card: Sundial, controller: A}
    steps: [{type: cast, player: A, object: drover}]
    until: {turn: 3, step: upkeep}
    queries: [{ask: size, object: drover}, {ask: life, player: A}]
    verdict: decided
    answers: [5/5, 23]
    cites: [702.145d, 731.2a]
  - name: day returns after a turn with two spells
    game:
      players: [A, B]
      objects:
        drover: {card: Drover, controller: A}
        dusk: {card: Dusk, controller: A, zone: hand}
        cog: {card: Cog, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: dusk}
      - {type: cast, player: A, object: cog}
    until: {turn: 2, step: upkeep}
    queries: [{ask: size, object: drover}]
    verdict: decided
    answers: [2/2]
    cites: [731.2b]
  - name: at night a daybound card enters transformed
    game:
      players: [A, B]
      objects:
        drover: {card: Drover, controller: A, zone: hand}
        dusk: {card: Dusk, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: dusk}
      - {type: cast, player: A, object: drover}
    queries: [{ask: size, object: drover}, {ask: life, player: A}]
    verdict: decided
    answers: [5/5, 20]
  - name: nothing else transforms a daybound permanent
    game:
      players: [A, B]
      objects:
        drover: {card: Drover, controller: A}
        twist: {card: Twist, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: twist, targets: [drover]}]
    queries: [{ask: size, object: drover}]
    verdict: decided
    answers: [2/2]
    cites: [702.145b]
  - name: it becomes day as a permanent enters
    game:
      players: [A, B]
      objects:
        sundial: {card: Sundial, controller: A, zone: hand}
        dusk: {card: Dusk, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: sundial}
      - {type: cast, player: A, object: dusk}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: a flip card has its other half while on the battlefield
    game:
      players: [A, B]
      objects:
        novice: {card: Novice, controller: A}
    steps: [{type: attack, player: A, attackers: {novice: B}}]
    queries: [{ask: size, name: Master}]
    verdict: decided
    answers: [4/4]
  - name: a permanent enters as the form that is chosen
    game:
      players: [A, B]
      objects:
        putty: {card: Putty, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: putty}]
    queries: [{ask: size, object: putty}, {ask: has, quality: flying, object: putty}]
    verdict: depends
    outcomes: [[3/3, false], [1/2, true]]
