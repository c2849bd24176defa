cards:
  Drifter: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'Phasing

    Phasing'}
  Stasis Field: {type_line: Enchantment, mana_cost: '{2}', text: Skip your untap step.}
  Cell: {type_line: Enchantment, mana_cost: '{2}', text: 'When Cell enters, target creature phases out until Cell leaves the battlefield. Tap that creature as it phases in this way.'}
  Elk: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2}
  Recall: {type_line: Instant, mana_cost: '{U}', text: Return target permanent to its owner's hand.}

scenarios:
  - name: a permanent with phasing is away every other turn
    game:
      players: [A, B]
      active: A
      objects:
        drifter: {card: Drifter, controller: B}
        drifter2: {card: Drifter, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: drifter2, turn: 2}]
    until: {turn: 4, step: main}
    queries: [{ask: count, zone: battlefield, player: B}]
    verdict: decided
    answers: [1]
  - name: nothing phases in a skipped untap step
    game:
      players: [A, B]
      objects:
        drifter: {card: Drifter, controller: B}
        stasis_field: {card: Stasis Field, controller: B}
    until: {turn: 2, step: main}
    queries: [{ask: count, zone: battlefield, player: B, name: Drifter}]
    verdict: decided
    answers: [1]
  - name: what is phased out until an event skips the untap step
    game:
      players: [A, B]
      objects:
        cell: {card: Cell, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: cell}]
    until: {turn: 2, step: main}
    queries: [{ask: count, zone: battlefield, player: B}]
    verdict: decided
    answers: [0]
  - name: it phases in as soon as the event has happened
    game:
      players: [A, B]
      objects:
        cell: {card: Cell, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        recall: {card: Recall, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: cell}
      - {type: cast, player: B, object: recall, targets: [cell]}
    queries: [{ask: tapped, object: elk}]
    verdict: decided
    answers: [true]
