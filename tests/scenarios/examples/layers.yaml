cards:
  Banner: {type_line: Enchantment, mana_cost: '{1}{W}', text: White creatures get +1/+1.}
  Barrow: {type_line: Land, text: "{B}: Until end of turn, Barrow becomes a black Zombie creature with \"This creature's power and toughness are each equal to the number of nonland creature cards in your graveyard.\" It's still a land."}
  Betray: {type_line: Sorcery, mana_cost: '{2}{R}', text: Gain control of target creature until end of turn. It gains haste until end of turn. Untap it.}
  Bounce: {type_line: Instant, mana_cost: '{U}', text: "Return target permanent to its owner's hand."}
  Brace: {type_line: Instant, mana_cost: '{W}', text: Target creature gets +0/+2 until end of turn.}
  Bulwark: {type_line: Enchantment, mana_cost: '{1}{W}', text: Creatures you control get +0/+2.}
  Chains: {type_line: Enchantment — Aura, mana_cost: '{G}', text: "Enchant creature\nEnchanted creature loses flying."}
  Chalk: {type_line: Enchantment — Aura, mana_cost: '{W}', text: "Enchant creature\nEnchanted creature is white."}
  Crab: {type_line: Creature — Crab, mana_cost: '{1}{U}', power: 1, toughness: 3}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Fury: {type_line: Instant, mana_cost: '{R}', text: Target creature gets +3/+0 until end of turn.}
  Grow: {type_line: Instant, mana_cost: '{G}', text: Target creature gets +3/+3 until end of turn.}
  Idol: {type_line: Artifact, mana_cost: '{2}'}
  Maul: {type_line: Artifact — Equipment, mana_cost: '{1}', text: "Equipped creature gets +5/+5 and loses flying.\nEquip {1}"}
  Newt: {type_line: Creature — Lizard, mana_cost: '{1}{G}', power: 2, toughness: 2, text: '{G}: Newt gets +2/+2 and becomes the color of your choice until end of turn.'}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Page: {type_line: Creature — Human, mana_cost: '{W}', power: 1, toughness: 1}
  Rat: {type_line: Creature — Rat, mana_cost: '{1}{B}', power: 2, toughness: 2}
  Redden: {type_line: Instant, mana_cost: '{R}', text: Target creature becomes red until end of turn.}
  Rouse: {type_line: Instant, mana_cost: '{2}{U}', text: 'Until end of turn, all noncreature artifacts become 3/3 artifact creatures.'}
  Shrink: {type_line: Instant, mana_cost: '{U}', text: Target creature has base power and toughness 0/1 until end of turn.}
  Sigil: {type_line: Enchantment — Aura, mana_cost: '{U}', text: "Enchant Equipment\nEnchanted Equipment has \"Equipped creature has flying.\""}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Stir: {type_line: Instant, mana_cost: '{G}', text: "Until end of turn, target land becomes a 2/2 creature that's still a land."}
  Switch: {type_line: Instant, mana_cost: '{U}', text: "Switch target creature's power and toughness until end of turn."}
  Whiten: {type_line: Instant, mana_cost: '{W}', text: Target creature becomes white until end of turn.}
  Wings: {type_line: Enchantment — Aura, mana_cost: '{U}', text: "Enchant creature\nEnchanted creature has flying."}

scenarios:
  - name: a later bonus goes in before the switch
    example: "613.4d/1"
    game:
      players: [A, B]
      objects:
        crab: {card: Crab, controller: A}
        brace: {card: Brace, controller: A, zone: hand}
        switch: {card: Switch, controller: A, zone: hand}
        fury: {card: Fury, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: brace, targets: [crab]}
      - {type: cast, player: A, object: switch, targets: [crab]}
      - {type: cast, player: A, object: fury, targets: [crab]}
    queries: [{ask: size, object: crab}]
    verdict: decided
    answers: [5/4]
  - name: a bonus that ends comes out from under the switch
    example: "613.4d/2"
    game:
      players: [A, B]
      objects:
        crab: {card: Crab, controller: A}
        bulwark: {card: Bulwark, controller: A}
        switch: {card: Switch, controller: A, zone: hand}
        bounce: {card: Bounce, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: switch, targets: [crab]}
      - {type: cast, player: A, object: bounce, targets: [bulwark]}
    queries: [{ask: size, object: crab}]
    verdict: decided
    answers: [3/1]
  - name: two switches undo each other
    example: "613.4d/3"
    game:
      players: [A, B]
      objects:
        crab: {card: Crab, controller: A}
        brace: {card: Brace, controller: A, zone: hand}
        switch: {card: Switch, controller: A, zone: hand}
        switch2: {card: Switch, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: brace, targets: [crab]}
      - {type: cast, player: A, object: switch, targets: [crab]}
      - {type: cast, player: A, object: switch2, targets: [crab]}
    queries: [{ask: size, object: crab}]
    verdict: decided
    answers: [1/5]
  - name: color is settled before a bonus that asks about it
    example: "613.5/1"
    game:
      players: [A, B]
      objects:
        banner: {card: Banner, controller: A}
        rat: {card: Rat, controller: A}
        rat2: {card: Rat, controller: A}
        whiten: {card: Whiten, controller: A, zone: hand}
        whiten2: {card: Whiten, controller: A, zone: hand}
        redden: {card: Redden, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: whiten, targets: [rat]}
      - {type: cast, player: A, object: whiten2, targets: [rat2]}
      - {type: cast, player: A, object: redden, targets: [rat2]}
    queries: [{ask: size, object: rat}, {ask: size, object: rat2}]
    verdict: decided
    answers: [3/3, 2/2]
  - name: a new base size keeps every earlier bonus
    example: "613.5/2"
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, counters: {+1/+1: 1}}
        grow: {card: Grow, controller: A, zone: hand}
        bulwark: {card: Bulwark, controller: A, zone: hand}
        shrink: {card: Shrink, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: grow, targets: [elk]}
      - {type: cast, player: A, object: bulwark}
      - {type: cast, player: A, object: shrink, targets: [elk]}
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [4/7]
  - name: one effect changes color and size, each in its layer
    example: "613.6/1"
    game:
      players: [A, B]
      objects:
        newt: {card: Newt, controller: A}
        banner: {card: Banner, controller: A}
    steps: [{type: activate, player: A, object: newt}]
    queries: [{ask: has, object: newt, quality: white}, {ask: size, object: newt}]
    verdict: depends
    outcomes: [[true, 5/5], [false, 4/4]]
  - name: one effect changes control and adds an ability
    example: "613.6/2"
    game:
      players: [A, B]
      objects:
        betray: {card: Betray, controller: A, zone: hand}
        ox: {card: Ox, controller: B, tapped: true}
    steps: [{type: cast, player: A, object: betray, targets: [ox]}, {type: attack, player: A, attackers: {ox: B}}]
    queries: [{ask: life, player: B}, {ask: controller, object: ox}]
    verdict: decided
    answers: [17, A]
  - name: what was animated gets its size, though it is no noncreature by then
    example: "613.6/3"
    game:
      players: [A, B]
      objects:
        idol: {card: Idol, controller: A}
        rouse: {card: Rouse, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: rouse}]
    queries: [{ask: size, object: idol}]
    verdict: decided
    answers: [3/3]
  - name: a granted ability sets the size by its timestamp
    example: "613.6/4"
    game:
      players: [A, B]
      objects:
        barrow: {card: Barrow, controller: A}
        stir: {card: Stir, controller: A, zone: hand}
        grow: {card: Grow, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: graveyard, count: 6}
        page: {card: Page, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: stir, targets: [barrow]}
      - {type: cast, player: A, object: grow, targets: [barrow]}
      - {type: activate, player: A, object: barrow}
      - {type: cast, player: A, object: slay, targets: [page]}
    queries: [{ask: size, object: barrow}]
    verdict: decided
    answers: [10/10]
  - name: and a later effect sets it anew
    example: "613.6/4"
    game:
      players: [A, B]
      objects:
        barrow: {card: Barrow, controller: A}
        stir: {card: Stir, controller: A, zone: hand}
        grow: {card: Grow, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: graveyard, count: 6}
    steps:
      - {type: activate, player: A, object: barrow}
      - {type: cast, player: A, object: grow, targets: [barrow]}
      - {type: cast, player: A, object: stir, targets: [barrow]}
    queries: [{ask: size, object: barrow}]
    verdict: decided
    answers: [5/5]
  - name: an Equipment's own and granted abilities keep their order as it moves
    example: "613.7a/1"
    game:
      players: [A, B]
      objects:
        maul: {card: Maul, controller: A}
        elk: {card: Elk, controller: A}
        sigil: {card: Sigil, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: sigil, targets: [maul]}
      - {type: activate, player: A, object: maul, targets: [elk]}
    queries: [{ask: has, object: elk, quality: flying}, {ask: size, object: elk}]
    verdict: decided
    answers: [true, 7/7]
  - name: the later of two opposed Auras wins
    example: "613.9/1"
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        wings: {card: Wings, controller: A, attached_to: elk}
        chains: {card: Chains, controller: A, attached_to: elk}
        chains2: {card: Chains, controller: A, attached_to: ox}
        wings2: {card: Wings, controller: A, attached_to: ox}
    queries: [{ask: has, object: elk, quality: flying}, {ask: has, object: ox, quality: flying}]
    verdict: decided
    answers: [false, true]
  - name: a creature painted white gets an older bonus for white
    example: "613.9/2"
    game:
      players: [A, B]
      objects:
        banner: {card: Banner, controller: A}
        elk: {card: Elk, controller: A}
        chalk: {card: Chalk, controller: A, attached_to: elk}
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/3]
