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
  Ping: {type_line: Instant, mana_cost: '{R}', text: Ping deals 1 damage to any target.}
  Dusk Bell: {type_line: Enchantment, mana_cost: '{2}', text: 'At the beginning of each end step, you gain 1 life.

    At end of combat, you gain 2 life.'}
  Halt: {type_line: Instant, mana_cost: '{2}', text: End the turn.}
  Truce: {type_line: Instant, mana_cost: '{2}', text: End the combat phase.}
  Surge: {type_line: Instant, mana_cost: '{2}', text: Target creature gets +2/+2 until end of combat.}
  Late Bell: {type_line: Enchantment, mana_cost: '{2}', text: 'Flash

    At the beginning of each end step, you gain 1 life.'}
  Fencer: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'Double strike

    Double strike'}
  Dull: {type_line: Instant, mana_cost: '{2}', text: Target creature loses double strike until end of turn.}
  Lancer: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'First strike

    First strike'}
  Hone: {type_line: Instant, mana_cost: '{2}', text: Target creature gains double strike until end of turn.}
  Quicken: {type_line: Instant, mana_cost: '{2}', text: Target creature gains first strike until end of turn.}
  Mammoth: {type_line: Creature — Beast, mana_cost: '{2}', power: 9, toughness: 9, text: 'Trample

    Trample

    Vigilance

    Vigilance'}
  Snare: {type_line: Instant, mana_cost: '{2}', text: Tap target creature.}
  Lookout: {type_line: Enchantment, mana_cost: '{2}', text: 'Whenever a creature attacks, you gain 1 life.

    Whenever you attack, you gain 10 life.

    Whenever a creature you control attacks and isn''t blocked, you gain 100 life.'}
  Herald: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: Mobilize 2}
  Rampart: {type_line: Creature — Beast, mana_cost: '{2}', power: 0, toughness: 9, text: 'Rampart can block any number of creatures.

    Whenever Rampart blocks, you gain 1 life.

    Whenever Rampart blocks a creature, you gain 10 life.'}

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
  - name: ending the turn exiles the stack and skips the end step
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        ping: {card: Ping, controller: A, zone: hand}
        dusk_bell: {card: Dusk Bell, controller: A}
        halt: {card: Halt, controller: B, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: cast, player: A, object: ping, targets: [B]}
      - {type: cast, player: B, object: halt, in_response: true}
    until: {turn: 2, step: upkeep}
    queries: [{ask: life, player: B}, {ask: life, player: A}, {ask: zone, object: ping}, {ask: zone, object: halt}]
    verdict: decided
    answers: [20, 20, exile, exile]
  - name: ending combat skips its damage and its last step
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        dusk_bell: {card: Dusk Bell, controller: A}
        truce: {card: Truce, controller: B, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: cast, player: B, object: truce}
    until: {turn: 1, step: end}
    queries: [{ask: life, player: B}, {ask: life, player: A}, {ask: zone, object: truce}]
    verdict: decided
    answers: [20, 21, exile]
  - name: an effect until end of combat lasts through that step and no longer
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        surge: {card: Surge, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: cast, player: A, object: surge, targets: [elk]}
    until: {turn: 1, step: second_main}
    queries: [{ask: life, player: B}, {ask: size, object: elk}]
    verdict: decided
    answers: [16, 2/2]
  - name: what enters in the end step waits for the next one
    game:
      players: [A, B]
      objects:
        late_bell: {card: Late Bell, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: late_bell, step: end}]
    until: {turn: 2, step: end}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: losing double strike between the damage steps stops the second blow
    game:
      players: [A, B]
      objects:
        fencer: {card: Fencer, controller: A}
        dull: {card: Dull, controller: B, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {fencer: B}}
      - {type: cast, player: B, object: dull, targets: [fencer], step: combat_damage, in_response: true}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [18]
  - name: gaining double strike between the damage steps gives a second blow
    game:
      players: [A, B]
      objects:
        lancer: {card: Lancer, controller: A}
        hone: {card: Hone, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {lancer: B}}
      - {type: cast, player: A, object: hone, targets: [lancer], step: combat_damage, in_response: true}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [16]
  - name: gaining first strike between the damage steps costs no blow
    game:
      players: [A, B]
      objects:
        lancer: {card: Lancer, controller: A}
        fencer: {card: Fencer, controller: A}
        elk: {card: Elk, controller: A}
        quicken: {card: Quicken, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {lancer: B, fencer: B, elk: B}}
      - {type: cast, player: A, object: quicken, targets: [elk], step: combat_damage, in_response: true}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [12]
  - name: trample never reaches past an attacked planeswalker
    game:
      players: [A, B]
      objects:
        mammoth: {card: Mammoth, controller: A}
        sage: {card: Sage, controller: B}
    steps: [{type: attack, player: A, attackers: {mammoth: sage}}]
    queries: [{ask: life, player: B}, {ask: zone, object: sage}, {ask: tapped, object: mammoth}]
    verdict: decided
    answers: [20, graveyard, false]
  - name: a blocker that is tapped still deals its damage
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: B}
        snare: {card: Snare, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: block, player: B, blockers: {ox: [elk]}}
      - {type: cast, player: A, object: snare, targets: [ox]}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard]
  - name: what enters attacking was never declared, but can go unblocked
    game:
      players: [A, B]
      objects:
        lookout: {card: Lookout, controller: A}
        herald: {card: Herald, controller: A}
    steps: [{type: attack, player: A, attackers: {herald: B}}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [331]
  - name: blocking triggers once, or once for each creature blocked
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        rampart: {card: Rampart, controller: B}
    steps:
      - {type: attack, player: A, attackers: {elk: B, ox: B}}
      - {type: block, player: B, blockers: {rampart: [elk, ox]}}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [41]
