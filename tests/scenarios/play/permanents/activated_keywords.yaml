cards:
  Adept: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Level up {1}

    LEVEL 2-3

    3/3

    Flying

    LEVEL 4+

    5/5'}
  Monk: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Outlast {1}'}
  Reserve: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Reinforce 2—{1}'}
  Cipher Stone: {type_line: Artifact, mana_cost: '{2}', text: 'Transmute {1}'}
  Larva: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Transfigure {1}'}
  Elk: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2}
  Great Wisp: {type_line: Creature — Spirit, mana_cost: '{3}', power: 1, toughness: 1}
  Revenant: {type_line: Creature — Beast, mana_cost: '{2}', power: 3, toughness: 1, text: 'Unearth {1}'}
  Recall: {type_line: Instant, mana_cost: '{U}', text: Return target permanent to its owner's hand.}
  Carrion: {type_line: Creature — Beast, mana_cost: '{2}', power: 3, toughness: 1, text: 'Scavenge {1}'}
  Priest: {type_line: Creature — Beast, mana_cost: '{G}', power: 1, toughness: 2, text: 'Embalm {1}'}
  Vizier: {type_line: Creature — Beast, mana_cost: '{G}', power: 1, toughness: 2, text: 'Eternalize {1}'}
  Purge: {type_line: Sorcery, mana_cost: '{2}', text: Destroy each creature with mana value 0.}
  Diva: {type_line: Creature — Beast, mana_cost: '{2}', power: 3, toughness: 3, text: 'Encore {1}'}
  Mold: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: Dredge 2}
  Study: {type_line: Sorcery, mana_cost: '{2}', text: Draw a card.}
  Keepsake: {type_line: Sorcery, mana_cost: '{2}', text: 'You gain 1 life.

    Recover {1}'}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Cart: {type_line: Artifact — Vehicle, mana_cost: '{2}', power: 3, toughness: 3, text: 'Crew 2

    Whenever Cart becomes crewed, you gain 1 life.

    Whenever Cart attacks, put a +1/+1 counter on each creature that crewed it this turn.'}
  Pilot: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'Whenever Pilot crews a Vehicle, that Vehicle gets +1/+1 until end of turn.'}
  Steed: {type_line: Creature — Horse Mount, mana_cost: '{2}', power: 2, toughness: 2, text: 'Saddle 2

    Whenever Steed attacks while saddled, you gain 3 life.'}
  Cruiser: {type_line: Artifact — Spacecraft, mana_cost: '{2}', power: 5, toughness: 5, text: 'Station

    4+ | Flying'}
  Ox: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4}
  Mould: {layout: transform, faces: [{name: Mould, type_line: Artifact, mana_cost: '{2}', text: 'Craft with two creatures {1}'}, {name: Idol, type_line: Artifact Creature — Golem, power: 6, toughness: 6, text: 'When Idol enters, you gain life equal to the total power of the exiled cards used to craft it.', color_indicator: [G]}]}
  Guide: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Plainscycling {1}'}
  Mill Race: {type_line: Enchantment, mana_cost: '{2}', text: 'Whenever you cycle a card, you gain 1 life.'}
  Wings: {type_line: Enchantment — Aura, mana_cost: '{2}', text: 'Enchant creature

    Aura swap {1}'}
  Bulk: {type_line: Enchantment — Aura, mana_cost: '{2}', text: 'Enchant creature

    Enchanted creature gets +3/+3.'}
  Graftling: {type_line: Creature — Beast, mana_cost: '{2}', power: 0, toughness: 0, text: 'Graft 1

    Graft 2'}

scenarios:
  - name: level up, outlast and reinforce put counters on
    game:
      players: [A, B]
      objects:
        adept: {card: Adept, controller: A}
        monk: {card: Monk, controller: A}
        reserve: {card: Reserve, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: adept}
      - {type: activate, player: A, object: adept}
      - {type: activate, player: A, object: monk}
      - {type: activate, player: A, object: reserve, targets: [monk]}
    queries: [{ask: size, object: adept}, {ask: has, quality: flying, object: adept}, {ask: size, object: monk}, {ask: zone, object: reserve}]
    verdict: decided
    answers: [3/3, true, 4/4, graveyard]
  - name: transmute and transfigure find the same mana value
    game:
      players: [A, B]
      objects:
        cipher_stone: {card: Cipher Stone, controller: A, zone: hand}
        larva: {card: Larva, controller: A}
        elk: {card: Elk, controller: A, zone: library, count: 2}
        great_wisp: {card: Great Wisp, controller: A, zone: library}
    steps:
      - {type: activate, player: A, object: cipher_stone}
      - {type: activate, player: A, object: larva}
    queries: [{ask: count, zone: hand, player: A, name: Elk}, {ask: count, zone: battlefield, player: A, name: Elk}, {ask: zone, object: great_wisp}]
    verdict: decided
    answers: [1, 1, library]
    ordinary: true
  - name: an unearthed creature attacks at once and is exiled at the end step
    game:
      players: [A, B]
      objects:
        revenant: {card: Revenant, controller: A, zone: graveyard}
    steps:
      - {type: activate, player: A, object: revenant}
      - {type: attack, player: A, attackers: {revenant: B}}
    until: {turn: 1, step: end}
    queries: [{ask: life, player: B}, {ask: zone, object: revenant}]
    verdict: decided
    answers: [17, exile]
  - name: an unearthed creature is exiled instead of leaving otherwise
    game:
      players: [A, B]
      objects:
        revenant: {card: Revenant, controller: A, zone: graveyard}
        recall: {card: Recall, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: revenant}
      - {type: cast, player: A, object: recall, targets: [revenant]}
    queries: [{ask: zone, object: revenant}]
    verdict: decided
    answers: [exile]
  - name: scavenge gives counters for the card's power
    game:
      players: [A, B]
      objects:
        carrion: {card: Carrion, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A}
    steps: [{type: activate, player: A, object: carrion, targets: [elk]}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [5/5]
  - name: embalm and eternalize make Zombie copies
    game:
      players: [A, B]
      objects:
        priest: {card: Priest, controller: A, zone: graveyard}
        vizier: {card: Vizier, controller: A, zone: graveyard}
    steps:
      - {type: activate, player: A, object: priest}
      - {type: activate, player: A, object: vizier}
    queries: [{ask: size, name: Priest}, {ask: has, quality: white, name: Priest}, {ask: has, quality: Zombie, name: Priest}, {ask: size, name: Vizier}, {ask: has, quality: green, name: Vizier}]
    verdict: decided
    answers: [1/2, true, true, 4/4, false]
  - name: an embalmed token has no mana cost
    game:
      players: [A, B]
      objects:
        priest: {card: Priest, controller: A, zone: graveyard}
        purge: {card: Purge, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: priest}
      - {type: cast, player: A, object: purge}
    queries: [{ask: count, zone: battlefield, player: A}, {ask: zone, object: priest}]
    verdict: decided
    answers: [0, exile]
  - name: each encore token must attack its own opponent
    game:
      players: [A, B, C]
      objects:
        diva: {card: Diva, controller: A, zone: graveyard}
    steps: [{type: activate, player: A, object: diva}]
    until: {turn: 1, step: end}
    queries: [{ask: life, player: B}, {ask: life, player: C}, {ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [17, 17, 0]
  - name: dredge may replace a draw
    game:
      players: [A, B]
      objects:
        mold: {card: Mold, controller: A, zone: graveyard}
        study: {card: Study, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library, count: 2}
    steps: [{type: cast, player: A, object: study}]
    queries: [{ask: zone, object: mold}, {ask: count, zone: graveyard, player: A, name: Elk}]
    verdict: depends
    outcomes: [[hand, 2], [graveyard, 0]]
  - name: a short library can't be dredged
    game:
      players: [{name: A, cards_in_library: 1}, B]
      objects:
        mold: {card: Mold, controller: A, zone: graveyard}
        study: {card: Study, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: study}]
    queries: [{ask: zone, object: mold}]
    verdict: decided
    answers: [graveyard]
    cites: [702.52b]
  - name: a card with recover comes back or is exiled
    game:
      players: [A, B]
      objects:
        keepsake: {card: Keepsake, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: slay, targets: [elk]}]
    queries: [{ask: zone, object: keepsake}]
    verdict: depends
    outcomes: [[hand], [exile]]
  - name: a Vehicle and its crew know each other
    game:
      players: [A, B]
      objects:
        cart: {card: Cart, controller: A}
        pilot: {card: Pilot, controller: A}
    steps:
      - {type: activate, player: A, object: cart}
      - {type: attack, player: A, attackers: {cart: B}}
    queries: [{ask: life, player: A}, {ask: life, player: B}, {ask: size, object: pilot}]
    verdict: decided
    answers: [21, 16, 3/3]
  - name: a Mount is saddled for one turn
    game:
      players: [A, B]
      objects:
        steed: {card: Steed, controller: A}
        elk: {card: Elk, controller: A}
    steps:
      - {type: activate, player: A, object: steed}
      - {type: attack, player: A, attackers: {steed: B}}
      - {type: attack, player: A, attackers: {steed: B}, turn: 3}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: station adds the tapped creature's power
    game:
      players: [A, B]
      objects:
        cruiser: {card: Cruiser, controller: A}
        ox: {card: Ox, controller: A}
    steps: [{type: activate, player: A, object: cruiser}]
    queries: [{ask: counters, kind: charge, object: cruiser}, {ask: size, object: cruiser}]
    verdict: decided
    answers: [4, 5/5]
  - name: craft takes materials from the battlefield and the graveyard
    game:
      players: [A, B]
      objects:
        mould: {card: Mould, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A, zone: graveyard}
    steps: [{type: activate, player: A, object: mould}]
    queries: [{ask: size, name: Idol}, {ask: count, zone: exile, player: A}, {ask: life, player: A}]
    verdict: decided
    answers: [6/6, 2, 26]
  - name: typecycling is cycling
    game:
      players: [{name: A, cards_in_library: 0}, B]
      objects:
        guide: {card: Guide, controller: A, zone: hand}
        mill_race: {card: Mill Race, controller: A}
    steps: [{type: activate, player: A, object: guide}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: aura swap exchanges both Auras or neither
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        elk: {card: Elk, controller: A}
        wings: {card: Wings, controller: A, attached_to: elk}
        bulk: {card: Bulk, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: wings}]
    queries: [{ask: size, object: elk}, {ask: zone, object: wings}]
    verdict: depends
    outcomes: [[5/5, hand], [2/2, battlefield]]
  - name: each graft may move a counter to a newcomer
    game:
      players: [A, B]
      objects:
        graftling: {card: Graftling, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: graftling}
      - {type: cast, player: A, object: elk}
    queries: [{ask: size, object: graftling}, {ask: size, object: elk}]
    verdict: depends
    outcomes: [[3/3, 2/2], [2/2, 3/3], [1/1, 4/4]]
