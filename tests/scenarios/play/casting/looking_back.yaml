cards:
  Pupil // Notes:
    layout: prepare
    faces:
      - {name: Pupil, type_line: Creature — Wizard, mana_cost: "{U}", power: 1, toughness: 1, text: This creature enters prepared.}
      - {name: Notes, type_line: Sorcery, mana_cost: "{U}", text: You gain 2 life.}
  Rest: {type_line: Instant, mana_cost: "{U}", text: Target creature becomes unprepared.}
  Roar: {type_line: Instant, mana_cost: "{R}", text: 'You gain X life, where X is the number of creatures you control as you cast this spell.'}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 2, toughness: 4}
  Slay: {type_line: Instant, mana_cost: "{B}", text: Destroy target creature.}
  Miser: {type_line: Creature — Raccoon, mana_cost: "{R}", power: 1, toughness: 1, text: 'Whenever you expend 3, you gain 2 life.'}
  Nexus: {type_line: Enchantment, mana_cost: "{G}", text: The first spell you cast each turn has cascade.}
  Imp: {type_line: Creature — Imp, mana_cost: "{B}", power: 1, toughness: 1, text: Flying}
  Chant: {type_line: Sorcery, mana_cost: "{2}{W}", text: "Convoke\nPut a +1/+1 counter on each creature that convoked this spell."}
  Armor: {type_line: Enchantment, mana_cost: "{W}", text: "You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step."}
  Clue: {type_line: Sorcery, mana_cost: "{U}", text: "As an additional cost to cast this spell, you may collect evidence 2.\nIf evidence was collected, you gain 3 life."}
  Tide: {type_line: Sorcery, mana_cost: "{U}", text: "As an additional cost to cast this spell, waterbend {1}.\nYou gain 1 life."}
  Current: {type_line: Enchantment, mana_cost: "{U}", text: 'Whenever you waterbend, you gain 5 life.'}
  Devourer: {type_line: Enchantment, mana_cost: "{B}", text: "Each creature card in your hand has foretell. Its foretell cost is its mana cost reduced by {2}."}
  Wand: {type_line: Sorcery, mana_cost: "{R}", text: "Exile the top three cards of your library. You may cast a creature spell from among them without paying its mana cost. Put the exiled cards that weren't cast this way into your graveyard."}
  Field: {type_line: Land, colors: ''}
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 2 damage to any target.}
  Favour: {type_line: Instant, mana_cost: "{2}{G}", text: "You may have an opponent gain 3 life rather than pay this spell's mana cost.\nYou gain 1 life."}
  Ember: {type_line: Instant, mana_cost: "{R}", text: "Ember deals 1 damage to any target.\nFlashback {2}{R}"}

scenarios:
  - name: a permanent enters prepared, and its spell is cast once
    game:
      players: [A, B]
      objects:
        pupil: {card: Pupil, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: pupil}, {type: cast, player: A, object: Notes}]
    queries: [{ask: life, player: A}, {ask: zone, object: pupil}]
    verdict: decided
    answers: [22, battlefield]
  - name: it is then unprepared
    game:
      players: [A, B]
      objects:
        pupil: {card: Pupil, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: pupil}
      - {type: cast, player: A, object: Notes}
      - {type: cast, player: A, object: Notes}
    verdict: illegal
    failed_step: 2
    cites: ["722.3c"]
  - name: an effect makes it unprepared
    game:
      players: [A, B]
      objects:
        pupil: {card: Pupil, controller: A, zone: hand}
        rest: {card: Rest, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: pupil}
      - {type: cast, player: A, object: rest, targets: [pupil]}
      - {type: cast, player: A, object: Notes}
    verdict: illegal
    failed_step: 2
    cites: ["722.3b"]
  - name: an amount is kept from the casting
    game:
      players: [A, B]
      objects:
        roar: {card: Roar, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        slay: {card: Slay, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: roar}
      - {type: cast, player: B, object: slay, targets: [elk], in_response: true}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: a player expends once a turn
    game:
      players: [A, B]
      objects:
        miser: {card: Miser, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
        elk2: {card: Elk, controller: A, zone: hand}
        elk3: {card: Elk, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: elk}
      - {type: cast, player: A, object: elk2}
      - {type: cast, player: A, object: elk3}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: only the first spell has the granted keyword
    game:
      players: [A, B]
      objects:
        nexus: {card: Nexus, controller: A}
        ox: {card: Ox, controller: A, zone: hand}
        ox2: {card: Ox, controller: A, zone: hand}
        imp: {card: Imp, controller: A, zone: library}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: ox}, {type: cast, player: A, object: ox2}]
    choices: [{kind: may, option: true}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: imp}]
    verdict: decided
    answers: [battlefield, library]
  - name: a spell knows what convoked it
    game:
      players: [{name: A, mana: "{W}{W}"}, B]
      objects:
        chant: {card: Chant, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: chant}]
    queries: [{ask: size, object: elk}, {ask: tapped, object: elk}]
    verdict: decided
    answers: [3/3, true]
  - name: cast in a hurry, it lasts one turn
    game:
      players: [A, B]
      objects:
        armor: {card: Armor, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: armor, turn: 1, step: end}]
    queries: [{ask: zone, object: armor}]
    verdict: decided
    answers: [graveyard]
    until: {turn: 2, step: upkeep}
  - name: cast as a sorcery, it stays
    game:
      players: [A, B]
      objects:
        armor: {card: Armor, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: armor}]
    queries: [{ask: zone, object: armor}]
    verdict: decided
    answers: [battlefield]
    until: {turn: 2, step: upkeep}
  - name: a spell asks whether evidence was collected
    game:
      players: [A, B]
      objects:
        clue: {card: Clue, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: clue}]
    queries: [{ask: life, player: A}, {ask: zone, object: elk}]
    verdict: depends
    outcomes: [[20, graveyard], [23, exile]]
  - name: paying a waterbend cost is waterbending
    game:
      players: [A, B]
      objects:
        tide: {card: Tide, controller: A, zone: hand}
        current: {card: Current, controller: A}
    steps: [{type: cast, player: A, object: tide}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [26]
  - name: a granted foretell cost stays with the card
    game:
      players: [{name: A, mana: "{W}{W}{W}{W}"}, B]
      objects:
        devourer: {card: Devourer, controller: A}
        ox: {card: Ox, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: ox, ability: Foretell}
      - {type: cast, player: A, object: ox, turn: 3, step: main}
    queries: [{ask: zone, object: ox}]
    verdict: decided
    answers: [battlefield]
  - name: "the cards that weren't cast are told apart"
    game:
      players: [A, B]
      objects:
        wand: {card: Wand, controller: A, zone: hand}
        field: {card: Field, controller: A, zone: library}
        elk: {card: Elk, controller: A, zone: library}
        zap: {card: Zap, controller: A, zone: library}
    steps: [{type: cast, player: A, object: wand}]
    choices: [{kind: may, option: true}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: zap}]
    verdict: decided
    answers: [battlefield, graveyard]
  - name: "a cost may be an opponent's gain"
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        favour: {card: Favour, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: favour}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [21, 23]
  - name: flashback may be named as an ability
    game:
      players: [A, B]
      objects:
        ember: {card: Ember, controller: A, zone: graveyard}
    steps: [{type: activate, player: A, object: ember, targets: [B], ability: "Flashback {2}{R}"}]
    queries: [{ask: life, player: B}, {ask: zone, object: ember}]
    verdict: decided
    answers: [19, exile]
