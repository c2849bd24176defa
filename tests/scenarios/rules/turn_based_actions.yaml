cards:
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Fade: {type_line: Instant, mana_cost: '{U}', text: Target creature phases out.}
  Grove: {type_line: Basic Land — Forest}
  Grow: {type_line: Instant, mana_cost: '{G}', text: Target creature gets +3/+3 until end of turn.}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Rat: {type_line: Creature — Rat, mana_cost: '{1}{B}', power: 2, toughness: 2}
  Zap: {type_line: Instant, mana_cost: '{R}', text: Zap deals 3 damage to any target.}

scenarios:
  # 703.4c
  - name: the active player untaps
    game:
      players: [A, B]
      step: untap
      objects:
        elk: {card: Elk, controller: A, tapped: true}
        ox: {card: Ox, controller: B, tapped: true}
    until: {turn: 1, step: upkeep}
    queries: [{ask: tapped, object: elk}, {ask: tapped, object: ox}]
    verdict: decided
    answers: [false, true]
  # 703.4d
  - name: the active player draws
    game:
      players: [A, B]
      step: upkeep
      objects:
        elk: {card: Elk, controller: A, zone: library}
    until: {turn: 1, step: draw}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [hand]
  # 703.4a
  - name: a permanent phases in as its controller untaps
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        fade: {card: Fade, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: fade, targets: [elk]}]
    until: {turn: 3, step: upkeep}
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [1]
  # 703.4n
  - name: the active player discards to seven
    game:
      players: [{name: A, cards_in_hand: 9}, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand, count: 9}
    until: {turn: 1, step: cleanup}
    queries: [{ask: count, zone: graveyard, player: A}]
    verdict: decided
    answers: [2]
  # 703.4p
  - name: damage and a bonus end together
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        grow: {card: Grow, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: grow, targets: [elk]}
      - {type: cast, player: A, object: zap, targets: [elk]}
    until: {turn: 1, step: cleanup}
    queries: [{ask: damage, object: elk}, {ask: size, object: elk}]
    verdict: decided
    answers: [0, 2/2]
  # 703.4q
  - name: added mana is lost as the phase ends
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        grove: {card: Grove, controller: A}
        grow: {card: Grow, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps:
      - {type: activate, player: A, object: grove}
      - {type: cast, player: A, object: grow, targets: [elk], step: end}
    verdict: illegal
    failed_step: 1
    cites: [601.2h]
  # 703.4m, 120.2a
  - name: creatures in combat deal their power at once
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        rat: {card: Rat, controller: B}
    steps: [{type: attack, player: A, attackers: {elk: B}}, {type: block, player: B, blockers: {rat: [elk]}}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: rat}]
    verdict: decided
    answers: [graveyard, graveyard]
