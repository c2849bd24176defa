cards:
  Adder: {type_line: Creature — Snake, mana_cost: '{1}{G}', power: 1, toughness: 4, text: 'Whenever Adder becomes blocked by a white creature, you gain 2 life.'}
  Bruiser: {type_line: Creature — Ogre, mana_cost: '{3}{R}', power: 4, toughness: 4}
  Clock: {type_line: Creature — Ogre, mana_cost: '{3}{R}', power: 2, toughness: 2, text: 'Whenever Clock deals damage to an opponent, you get that many additional upkeep steps after this phase.'}
  Crab: {type_line: Creature — Crab, mana_cost: '{1}{U}', power: 1, toughness: 3}
  Eager: {type_line: Creature — Goblin, mana_cost: '{R}', power: 2, toughness: 2, text: Eager attacks each combat if able.}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Greenen: {type_line: Instant, mana_cost: '{G}', text: Target creature becomes green until end of turn.}
  Hawk: {type_line: Creature — Bird, mana_cost: '{1}{W}', power: 1, toughness: 1, text: Flying}
  Martyr: {type_line: Creature — Cleric, mana_cost: '{1}{W}', power: 1, toughness: 5, text: 'Whenever Martyr is dealt damage, you gain 2 life.'}
  Narrows: {type_line: Enchantment, mana_cost: '{2}', text: No more than one creature can attack each combat.}
  Rat: {type_line: Creature — Rat, mana_cost: '{1}{B}', power: 2, toughness: 2}
  Sentry: {type_line: Creature — Soldier, mana_cost: '{1}{W}', power: 2, toughness: 2, text: Sentry blocks each combat if able.}
  Shade: {type_line: Creature — Spirit, mana_cost: '{1}{B}', power: 1, toughness: 1, text: 'Flying, shadow'}
  Shrine: {type_line: Enchantment, mana_cost: '{W}', text: 'At the beginning of your upkeep, you gain 1 life.'}
  Snare: {type_line: Enchantment, mana_cost: '{B}', text: 'Whenever a green creature attacks, you gain 2 life.'}
  Thug: {type_line: Creature — Rogue, mana_cost: '{1}{B}', power: 2, toughness: 2, text: Menace}
  Timid: {type_line: Creature — Goblin, mana_cost: '{R}', power: 2, toughness: 2, text: "Timid can't attack alone."}
  Wall: {type_line: Creature — Wall, mana_cost: '{1}{U}', power: 0, toughness: 5, text: "Whenever Wall blocks a creature, at end of combat, return that creature to its owner's hand."}
  Whiten: {type_line: Instant, mana_cost: '{W}', text: Target creature becomes white until end of turn.}

scenarios:
  - name: added upkeeps come without untapping or drawing
    example: "500.10/1"
    game:
      players: [{name: A, cards_in_hand: 0}, B]
      objects:
        clock: {card: Clock, controller: A}
        shrine: {card: Shrine, controller: A}
    steps: [{type: attack, player: A, attackers: {clock: B}}]
    until: {turn: 1, step: end}
    queries: [{ask: life, player: A}, {ask: tapped, object: clock}, {ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [22, true, 0]
  - name: two that can't attack alone keep each other company
    example: "508.1c/1"
    game:
      players: [A, B]
      objects:
        timid: {card: Timid, controller: A}
        timid2: {card: Timid, controller: A}
    action: {type: attack, player: A, attackers: {timid: B, timid2: B}}
    verdict: legal
    cites: [508.1c]
  - name: the one place goes to the creature that must attack
    example: "508.1d/1"
    game:
      players: [A, B]
      objects:
        eager: {card: Eager, controller: A}
        elk: {card: Elk, controller: A}
        narrows: {card: Narrows, controller: A}
    action: {type: attack, player: A, attackers: {eager: B}}
    verdict: legal
    cites: [508.1d]
  - name: another creature can't take that place
    example: "508.1d/1"
    game:
      players: [A, B]
      objects:
        eager: {card: Eager, controller: A}
        elk: {card: Elk, controller: A}
        narrows: {card: Narrows, controller: A}
    action: {type: attack, player: A, attackers: {elk: B}}
    verdict: illegal
    cites: [508.1d]
  - name: nor can it stay empty
    example: "508.1d/1"
    game:
      players: [A, B]
      objects:
        eager: {card: Eager, controller: A}
        elk: {card: Elk, controller: A}
        narrows: {card: Narrows, controller: A}
    action: {type: attack, player: A, attackers: {}}
    verdict: illegal
    cites: [508.1d]
  - name: an attacker that changes color later sets nothing off
    example: "508.2a/1"
    game:
      players: [A, B]
      objects:
        crab: {card: Crab, controller: A}
        snare: {card: Snare, controller: A}
        greenen: {card: Greenen, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {crab: B}}
      - {type: cast, player: A, object: greenen, targets: [crab]}
    queries: [{ask: triggers, object: snare}]
    verdict: decided
    answers: [0]
  - name: a blocker must get past each evasion ability
    example: "509.1b/1"
    game:
      players: [A, B]
      objects:
        shade: {card: Shade, controller: A, attacking: B}
        hawk: {card: Hawk, controller: B}
    action: {type: block, player: B, blockers: {hawk: [shade]}}
    verdict: illegal
    cites: [702.28b]
  - name: a creature that must block a menace brings a helper
    example: "509.1c/1"
    game:
      players: [A, B]
      objects:
        thug: {card: Thug, controller: A, attacking: B}
        sentry: {card: Sentry, controller: B}
        elk: {card: Elk, controller: B}
    action: {type: block, player: B, blockers: {sentry: [thug], elk: [thug]}}
    verdict: legal
    cites: [509.1c]
  - name: staying home is no way out
    example: "509.1c/1"
    game:
      players: [A, B]
      objects:
        thug: {card: Thug, controller: A, attacking: B}
        sentry: {card: Sentry, controller: B}
        elk: {card: Elk, controller: B}
    action: {type: block, player: B, blockers: {}}
    verdict: illegal
    cites: [509.1c]
  - name: a blocker that changes color later sets nothing off
    example: "509.3f/1"
    game:
      players: [A, B]
      objects:
        adder: {card: Adder, controller: A}
        whiten: {card: Whiten, controller: A, zone: hand}
        rat: {card: Rat, controller: B}
    steps:
      - {type: attack, player: A, attackers: {adder: B}}
      - {type: block, player: B, blockers: {rat: [adder]}}
      - {type: cast, player: A, object: whiten, targets: [rat]}
    queries: [{ask: triggers, object: adder}]
    verdict: decided
    answers: [0]
  - name: damage is split among blockers in any way
    example: "510.1c/1"
    game:
      players: [A, B]
      objects:
        bruiser: {card: Bruiser, controller: A}
        martyr: {card: Martyr, controller: B}
        wall2: {card: Wall, controller: B}
    steps:
      - {type: attack, player: A, attackers: {bruiser: B}}
      - {type: block, player: B, blockers: {martyr: [bruiser], wall2: [bruiser]}}
    queries: [{ask: damage, object: martyr}, {ask: damage, object: wall2}]
    verdict: depends
    outcomes: [[0, 4], [1, 3], [2, 2], [3, 1], [4, 0]]
