cards:
  Drover: {layout: transform, faces: [{name: Drover, type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: Daybound}, {name: Howler, type_line: Creature — Beast, power: 5, toughness: 5, text: 'Nightbound

        When this creature transforms into Howler, you gain 1 life.', color_indicator: [G]}]}
  Sundial: {type_line: Artifact, mana_cost: '{2}', text: 'If it''s neither day nor night, it becomes day as Sundial enters.

    Whenever day becomes night or night becomes day, you gain 2 life.'}
  Dusk: {type_line: Sorcery, mana_cost: '{2}', text: It becomes night.}
  Cog: {type_line: Artifact, mana_cost: '{2}'}
  Twist: {type_line: Sorcery, mana_cost: '{2}', text: Transform target creature.}
  Woodsman: {layout: transform, faces: [{name: Woodsman, type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'At the beginning of each upkeep, if no spells were cast last turn, transform Woodsman.'}, {name: Shredder, type_line: Creature — Beast, power: 4, toughness: 2, color_indicator: [G]}]}
  Whole: {layout: meld, faces: [{name: Whole, type_line: Creature — Beast, mana_cost: '{2}', power: 9, toughness: 9}]}
  Left Half: {layout: meld, faces: [{name: Left Half, type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'At the beginning of your end step, if you both own and control Left Half and a creature named Right Half, the Lesser, exile them, then meld them into Whole.'}]}
  Right Half, the Lesser: {layout: meld, faces: [{name: 'Right Half, the Lesser', type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1}]}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Chronicle: {type_line: Enchantment — Saga, mana_cost: '{2}', text: 'Read ahead

    I — You gain 1 life.

    II — You gain 2 life.

    III — You gain 4 life.'}
  Mystery: {type_line: Enchantment — Case, mana_cost: '{2}', text: 'To solve — You control two or more creatures.

    Solved — Creatures you control get +1/+1.'}
  Elk: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2}
  Ox: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4}
  Egg: {layout: transform, faces: [{name: Egg, type_line: Creature — Beast, mana_cost: '{2}', power: 0, toughness: 1, text: '{1}: Put a shell counter on Egg. Then if there are two or more shell counters on it, remove those counters and transform it.'}, {name: Drake, type_line: Creature — Beast, power: 4, toughness: 4, color_indicator: [G]}]}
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
  - name: there is no last turn on the first
    game:
      players: [A, B]
      step: untap
      first_turn: true
      objects:
        woodsman: {card: Woodsman, controller: A}
    until: {turn: 1, step: main}
    queries: [{ask: size, object: woodsman}]
    verdict: decided
    answers: [2/2]
  - name: two cards meld into one permanent
    game:
      players: [A, B]
      objects:
        left_half: {card: Left Half, controller: A}
        right_half__the_lesser: {card: 'Right Half, the Lesser', controller: A}
    until: {turn: 1, step: end}
    queries: [{ask: size, name: Whole}, {ask: count, zone: battlefield, player: A}, {ask: count, zone: exile, player: A}]
    verdict: decided
    answers: [9/9, 1, 0]
  - name: a melded permanent leaves as two cards
    game:
      players: [A, B]
      active: A
      objects:
        left_half: {card: Left Half, controller: A}
        right_half__the_lesser: {card: 'Right Half, the Lesser', controller: A}
        slay: {card: Slay, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: slay, targets: [Whole], turn: 2}]
    queries: [{ask: count, zone: graveyard, player: A}, {ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [2, 0]
  - name: a token is exiled but not melded
    game:
      players: [A, B]
      objects:
        left_half: {card: Left Half, controller: A}
        right_half__the_lesser: {card: 'Right Half, the Lesser', controller: A, token: true}
    until: {turn: 1, step: end}
    queries: [{ask: zone, object: left_half}, {ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [exile, 0]
  - name: a Saga that reads ahead skips the earlier chapters
    game:
      players: [A, B]
      objects:
        chronicle: {card: Chronicle, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: chronicle}]
    queries: [{ask: life, player: A}, {ask: zone, object: chronicle}]
    verdict: depends
    outcomes: [[21, battlefield], [22, battlefield], [24, graveyard]]
  - name: a Case that is solved stays so
    game:
      players: [A, B]
      active: A
      objects:
        mystery: {card: Mystery, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        slay: {card: Slay, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: slay, targets: [ox], turn: 2}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/3]
  - name: counting up to a transformation
    game:
      players: [A, B]
      objects:
        egg: {card: Egg, controller: A}
    steps:
      - {type: activate, player: A, object: egg}
      - {type: activate, player: A, object: egg}
    queries: [{ask: size, object: egg}]
    verdict: decided
    answers: [4/4]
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
