cards:
  Fast: {type_line: Enchantment, mana_cost: '{2}', text: Skip your draw step.}
  Charger: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'Whenever Charger attacks, if it''s the first combat phase of the turn, untap it. After this phase, there is an additional combat phase.'}
  Haze: {type_line: Enchantment, mana_cost: '{2}', text: 'At the beginning of your first upkeep each turn, you get an additional upkeep step after this step.

    At the beginning of your upkeep, you gain 1 life.'}
  Pause: {type_line: Instant, mana_cost: '{2}', text: You get an additional upkeep step after this phase.}
  Clamp: {type_line: Artifact, mana_cost: '{2}', text: You may choose not to untap Clamp during your untap step.}
  Muse: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: Untap all lands you control during each other player's untap step.}
  Meadow: {type_line: Land}
  Frost: {type_line: Artifact, mana_cost: '{2}', text: Players can't untap more than one creature during their untap steps.}
  Elk: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2}
  Ox: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4}
  Duelist: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'Whenever Duelist becomes blocked by a creature, you gain 1 life.'}
  King: {type_line: Creature — Beast, mana_cost: '{2}', power: 0, toughness: 5, text: 'Whenever King blocks a creature, create a 2/2 white Cat creature token that''s blocking that creature.'}
  Veil: {type_line: Instant, mana_cost: '{2}', text: Target attacking creature becomes blocked.}
  Sage: {type_line: Planeswalker — Sage, mana_cost: '{3}', loyalty: 3}
  Petrify: {type_line: Instant, mana_cost: '{2}', text: Target planeswalker becomes a 0/2 creature until end of turn.}

scenarios:
  - name: a team skips the step that one of its members skips
    game:
      players: [{name: A, team: X, cards_in_hand: 0}, {name: B, team: X, cards_in_hand: 0}, {name: C, team: Y}, {name: D, team: Y}]
      variant: two_headed_giant
      step: upkeep
      objects:
        fast: {card: Fast, controller: A}
    until: {turn: 1, step: main}
    queries: [{ask: count, zone: hand, player: B}]
    verdict: decided
    answers: [0]
  - name: an added combat follows the first, and is not the first
    game:
      players: [A, B]
      objects:
        charger: {card: Charger, controller: A}
    steps:
      - {type: attack, player: A, attackers: {charger: B}}
      - {type: attack, player: A, attackers: {charger: B}, turn: 1}
    queries: [{ask: life, player: B}, {ask: tapped, object: charger}]
    verdict: decided
    answers: [16, true]
    cites: ['500.8']
  - name: an added upkeep sets off upkeep triggers again
    game:
      players: [A, B]
      objects:
        haze: {card: Haze, controller: A}
    until: {turn: 3, step: main}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
    cites: ['500.9']
  - name: a player gets no step in another's turn
    game:
      players: [A, B]
      active: A
      objects:
        pause: {card: Pause, controller: B, zone: hand}
        haze: {card: Haze, controller: A}
    steps: [{type: cast, player: B, object: pause, turn: 1}]
    until: {turn: 1, step: end}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
    cites: [500.10a]
  - name: a player may leave some permanents tapped
    game:
      players: [A, B]
      objects:
        clamp: {card: Clamp, controller: B, tapped: true}
    until: {turn: 2, step: upkeep}
    queries: [{ask: tapped, object: clamp}]
    verdict: depends
    outcomes: [[true], [false]]
  - name: some permanents untap in another player's untap step
    game:
      players: [A, B]
      objects:
        muse: {card: Muse, controller: A, tapped: true}
        meadow: {card: Meadow, controller: A, tapped: true}
    until: {turn: 2, step: upkeep}
    queries: [{ask: tapped, object: muse}, {ask: tapped, object: meadow}]
    verdict: decided
    answers: [true, false]
  - name: a limit leaves the player to pick what untaps
    game:
      players: [A, B]
      objects:
        frost: {card: Frost, controller: A}
        elk: {card: Elk, controller: B, tapped: true}
        ox: {card: Ox, controller: B, tapped: true}
        meadow: {card: Meadow, controller: B, tapped: true}
    until: {turn: 2, step: upkeep}
    queries: [{ask: tapped, object: elk}, {ask: tapped, object: ox}, {ask: tapped, object: meadow}]
    verdict: depends
    outcomes: [[true, false, false], [false, true, false]]
  - name: a token enters blocking
    game:
      players: [A, B]
      objects:
        duelist: {card: Duelist, controller: A}
        king: {card: King, controller: B}
    steps:
      - {type: attack, player: A, attackers: {duelist: B}}
      - {type: block, player: B, blockers: {king: [duelist]}}
    queries: [{ask: zone, object: duelist}, {ask: life, player: A}]
    verdict: decided
    answers: [graveyard, 22]
  - name: an effect makes an attacker blocked
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        veil: {card: Veil, controller: B, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: cast, player: B, object: veil, targets: [elk], step: declare_blockers}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [20]
  - name: what stops being a planeswalker stops being attacked
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        sage: {card: Sage, controller: B}
        petrify: {card: Petrify, controller: B, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {elk: sage}}
      - {type: cast, player: B, object: petrify, targets: [sage], step: declare_blockers}
    queries: [{ask: zone, object: sage}, {ask: damage, object: sage}]
    verdict: decided
    answers: [battlefield, 0]
