cards:
  Animator: {type_line: Enchantment, mana_cost: '{3}{U}', text: Each noncreature artifact is a 3/3 artifact creature.}
  Anyone: {type_line: Creature — Shapeshifter, mana_cost: '{1}{G}', power: 1, toughness: 1, text: Changeling}
  Arbor: {type_line: Land Creature — Forest Dryad, colors: G, power: 1, toughness: 1}
  Awaken: {type_line: Enchantment, mana_cost: '{3}{G}', text: All lands are 2/2 creatures that are still lands.}
  Banner: {type_line: Enchantment, mana_cost: '{1}{W}', text: White creatures get +1/+1.}
  Blade: {type_line: Artifact — Equipment, mana_cost: '{1}', text: "Equipped creature gets +2/+0.\nEquip {1}"}
  Blaze: {type_line: Sorcery, mana_cost: '{X}{1}{R}', text: Blaze deals X damage to any target.}
  Cart: {type_line: Artifact — Vehicle, mana_cost: '{2}', power: 3, toughness: 3, text: Crew 1}
  Chains: {type_line: Enchantment — Aura, mana_cost: '{G}', text: "Enchant creature\nEnchanted creature loses flying."}
  Chalk: {type_line: Enchantment — Aura, mana_cost: '{W}', text: "Enchant creature\nEnchanted creature is white."}
  Clip: {type_line: Instant, mana_cost: '{G}', text: Target creature loses flying until end of turn.}
  Colossus: {type_line: Creature — Shapeshifter, mana_cost: '{5}{U}', power: 6, toughness: 6, text: "You may have Colossus enter as a copy of any creature on the battlefield, except it's 6/6."}
  Driver: {type_line: Creature — Pilot, mana_cost: '{1}{R}', power: 2, toughness: 1, text: 'Whenever Driver crews a Vehicle, that Vehicle gets +2/+2 until end of turn.'}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Fishify: {type_line: Instant, mana_cost: '{U}', text: Target land becomes a Goblin in addition to its other types until end of turn.}
  Forge: {type_line: Enchantment, mana_cost: '{3}', text: All creatures are artifacts in addition to their other types.}
  Frogs: {type_line: Enchantment, mana_cost: '{2}{U}', text: Each creature is a Frog.}
  Fury: {type_line: Instant, mana_cost: '{R}', text: Target creature gets +3/+0 until end of turn.}
  Gauge: {type_line: Instant, mana_cost: '{W}', text: "You gain life equal to target permanent's mana value."}
  Give // Take:
    layout: split
    faces:
      - {name: Give, type_line: Instant, mana_cost: '{1}{W}', text: You gain 2 life.}
      - {name: Take, type_line: Instant, mana_cost: '{1}{B}', text: Each opponent loses 3 life.}
  Golem: {type_line: Artifact Creature — Golem, mana_cost: '{4}', power: 3, toughness: 3}
  Gray: {type_line: Creature — Knight, mana_cost: '{1}{W}{B}', power: 2, toughness: 2}
  Ground: {type_line: Enchantment, mana_cost: '{2}{G}', text: "Creatures your opponents control lose flying and can't have or gain flying."}
  Grove: {type_line: Basic Land — Forest}
  Grow: {type_line: Instant, mana_cost: '{G}', text: Target creature gets +3/+3 until end of turn.}
  Hawk: {type_line: Creature — Bird, mana_cost: '{1}{W}', power: 1, toughness: 1, text: Flying}
  Head:
    layout: meld
    faces:
      - {name: Head, type_line: Creature — Beast, mana_cost: '{2}{B}', power: 1, toughness: 1, text: 'At the beginning of your end step, if you both own and control Head and a creature named Tail, exile them, then meld them into Whole.'}
  Hunter // Howler:
    layout: transform
    faces:
      - {name: Hunter, type_line: Creature — Human Werewolf, mana_cost: '{2}{R}{G}', power: 2, toughness: 2, text: '{1}: Transform Hunter.'}
      - {name: Howler, type_line: Creature — Werewolf, colors: RG, power: 4, toughness: 4, text: '{1}: Transform Howler.'}
  Hush: {type_line: Enchantment, mana_cost: '{2}{W}', text: All creatures lose all abilities.}
  Hybrid: {type_line: Creature — Elf, mana_cost: '{R/G}{R/G}', power: 2, toughness: 2}
  Idol: {type_line: Artifact, mana_cost: '{2}'}
  Lift: {type_line: Instant, mana_cost: '{U}', text: Target creature gains flying until end of turn.}
  Lowly: {type_line: Enchantment, mana_cost: '{1}{W}', text: 'Whenever a creature you control with base power 2 attacks, you gain 2 life.'}
  Mentor: {type_line: Enchantment, mana_cost: '{1}{W}', text: 'Whenever a creature with power 2 or greater enters, you gain 2 life.'}
  Mire: {type_line: Legendary Land, text: Each land is a Swamp in addition to its other land types.}
  Mirror: {type_line: Instant, mana_cost: '{1}{U}', text: Target creature becomes a copy of another target creature until end of turn.}
  Moonless: {type_line: Enchantment, mana_cost: '{2}{R}', text: Nonbasic lands are Mountains.}
  Oiled: {type_line: Artifact Creature — Horror, mana_cost: '{B/P}{B/P}', power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Page: {type_line: Creature — Human, mana_cost: '{W}', power: 1, toughness: 1}
  Petrify: {type_line: Instant, mana_cost: '{U}', text: Target creature becomes an enchantment until end of turn.}
  Plainness: {type_line: Enchantment, mana_cost: '{2}{G}', text: Creatures with no abilities get +1/+1.}
  Plating: {type_line: Enchantment, mana_cost: '{2}', text: Artifacts are enchantments in addition to their other types.}
  Polish: {type_line: Enchantment, mana_cost: '{1}{G}', text: Modified creatures you control have trample.}
  Pupil: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 1, toughness: 1, text: "Level up {1}\nLEVEL 2-3\n3/3\nFlying\nLEVEL 4+\n5/5"}
  Relicry: {type_line: Enchantment, mana_cost: '{2}', text: Enchantments are legendary.}
  Sage: {type_line: Creature — Avatar, mana_cost: '{3}{G}', power: '*', toughness: '*', text: "Sage's power and toughness are each equal to the number of cards in your hand."}
  Shifter: {type_line: Creature — Shapeshifter, mana_cost: '{3}{U}', power: 0, toughness: 1, text: 'Whenever another creature enters, Shifter becomes a copy of that creature, except it has this ability.'}
  Ship: {type_line: Artifact — Spacecraft, mana_cost: '{3}', power: 4, toughness: 4, text: "Station\n2+ | Hexproof\n5+ | Flying"}
  Shrink: {type_line: Instant, mana_cost: '{U}', text: Target creature has base power and toughness 0/1 until end of turn.}
  Stir: {type_line: Instant, mana_cost: '{G}', text: "Until end of turn, target land becomes a 2/2 creature that's still a land."}
  Swell: {type_line: Creature — Beast, mana_cost: '{3}{G}', power: 3, toughness: 3, text: '{G}: Swell gets +X/+X until end of turn, where X is its power.'}
  Switch: {type_line: Instant, mana_cost: '{U}', text: "Switch target creature's power and toughness until end of turn."}
  Tail:
    layout: meld
    faces:
      - {name: Tail, type_line: Creature — Beast, mana_cost: '{1}{B}', power: 1, toughness: 1}
  Tribute: {type_line: Sorcery, mana_cost: '{W}', text: You gain life equal to your devotion to white.}
  Twobrid: {type_line: Creature — Imp, mana_cost: '{2/R}{2/R}', power: 2, toughness: 2}
  Weigh: {type_line: Instant, mana_cost: '{W}', text: You gain life equal to the mana value of target card in a graveyard.}
  Whole:
    layout: meld
    faces:
      - {name: Whole, type_line: Creature — Beast, colors: B, power: 9, toughness: 9}
  Wings: {type_line: Enchantment — Aura, mana_cost: '{U}', text: "Enchant creature\nEnchanted creature has flying."}

scenarios:
  # 613.8, 613.8a, 613.8b
  - name: an effect waits for the one that takes it away
    game:
      players: [A, B]
      objects:
        mire: {card: Mire, controller: A}
        grove: {card: Grove, controller: A}
        moonless: {card: Moonless, controller: A}
    queries: [{ask: has, object: grove, quality: Swamp}]
    verdict: decided
    answers: [false]
  # 613.8c
  - name: the order is weighed again after each effect
    game:
      players: [A, B]
      objects:
        relicry: {card: Relicry, controller: A}
        plating: {card: Plating, controller: A}
        forge: {card: Forge, controller: A}
        elk: {card: Elk, controller: A}
        idol: {card: Idol, controller: A}
    queries: [{ask: has, object: elk, quality: legendary}, {ask: has, object: idol, quality: legendary}]
    verdict: decided
    answers: [true, true]
  # 613.7, 613.9, 113.10c
  - name: the later effect on flying wins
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
  # 613.3
  - name: a defining ability applies before an older effect
    game:
      players: [A, B]
      objects:
        anyone2: {card: Anyone, controller: A}
        frogs: {card: Frogs, controller: A}
        anyone: {card: Anyone, controller: A}
    queries:
      - {ask: has, object: anyone2, quality: Elf}
      - {ask: has, object: anyone, quality: Elf}
      - {ask: has, object: anyone, quality: Frog}
    verdict: decided
    answers: [false, false, true]
  # 613.7b
  - name: a resolved effect is newer than the permanents there
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        wings: {card: Wings, controller: A, attached_to: elk}
        clip: {card: Clip, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: clip, targets: [elk]}]
    queries: [{ask: has, object: elk, quality: flying}]
    verdict: decided
    answers: [false]
  # 611.2d
  - name: a bonus is counted once, on resolution
    game:
      players: [A, B]
      objects:
        swell: {card: Swell, controller: A}
        grow: {card: Grow, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: swell}, {type: cast, player: A, object: grow, targets: [swell]}]
    queries: [{ask: size, object: swell}]
    verdict: decided
    answers: [9/9]
  # 208.3a
  - name: a bonus given to a noncreature shows once it is a creature
    game:
      players: [A, B]
      objects:
        driver: {card: Driver, controller: A}
        cart: {card: Cart, controller: A}
    steps: [{type: activate, player: A, object: cart}]
    queries: [{ask: size, object: cart}]
    verdict: decided
    answers: [5/5]
  # 707.2b
  - name: a copy stays as it is when the original changes
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        page: {card: Page, controller: A}
        mirror: {card: Mirror, controller: A, zone: hand}
        mirror2: {card: Mirror, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: mirror, targets: [elk, ox]}
      - {type: cast, player: A, object: mirror2, targets: [ox, page]}
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/4]
  # 613.6
  - name: what a static ability animates gets its size too
    game:
      players: [A, B]
      objects:
        idol: {card: Idol, controller: A}
        animator: {card: Animator, controller: A}
    queries: [{ask: size, object: idol}]
    verdict: decided
    answers: [3/3]
  # 613.1, 613.1d, 613.1e, 613.1f, 613.5, 611.3a, 611.3b, 604.1
  - name: type, color and abilities are settled before size
    game:
      players: [A, B]
      objects:
        banner: {card: Banner, controller: A}
        plainness: {card: Plainness, controller: A}
        grove: {card: Grove, controller: A}
        awaken: {card: Awaken, controller: A}
        hawk: {card: Hawk, controller: A}
        chalk: {card: Chalk, controller: A, attached_to: grove}
        hush: {card: Hush, controller: A}
    queries: [{ask: size, object: grove}, {ask: size, object: hawk}]
    verdict: decided
    answers: [4/4, 3/3]
  # 613.1g, 613.4, 613.4a, 613.4b, 613.4c, 613.4d
  - name: sizes are defined, set, modified and switched in that order
    game:
      players: [{name: A, cards_in_hand: 5}, B]
      objects:
        sage: {card: Sage, controller: A}
        switch: {card: Switch, controller: A, zone: hand}
        fury: {card: Fury, controller: A, zone: hand}
        shrink: {card: Shrink, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: switch, targets: [sage]}
      - {type: cast, player: A, object: fury, targets: [sage]}
      - {type: cast, player: A, object: shrink, targets: [sage]}
    queries: [{ask: size, object: sage}]
    verdict: decided
    answers: [1/3]
  # 611.3c, 603.6b
  - name: a creature is seen entering with its bonus
    game:
      players: [A, B]
      objects:
        banner: {card: Banner, controller: A}
        mentor: {card: Mentor, controller: A}
        page: {card: Page, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: page}]
    queries: [{ask: triggers, object: mentor}]
    verdict: decided
    answers: [1]
  # 113.6a, 604.3
  - name: a defining ability works in the graveyard
    game:
      players: [A, B]
      objects:
        anyone: {card: Anyone, controller: A, zone: graveyard}
    queries: [{ask: has, object: anyone, quality: Elf}]
    verdict: decided
    answers: [true]
  # 711.2a, 711.2b, 711.5
  - name: a leveler has what its level gives, and no more
    game:
      players: [A, B]
      objects:
        pupil: {card: Pupil, controller: A}
        pupil2: {card: Pupil, controller: A, counters: {level: 2}}
        pupil3: {card: Pupil, controller: A, counters: {level: 4}}
    queries:
      - {ask: size, object: pupil}
      - {ask: size, object: pupil2}
      - {ask: has, object: pupil2, quality: flying}
      - {ask: size, object: pupil3}
      - {ask: has, object: pupil3, quality: flying}
    verdict: decided
    answers: [1/1, 3/3, true, 5/5, false]
  # 721.2a, 721.2b
  - name: a station becomes a creature only with enough charge
    game:
      players: [A, B]
      objects:
        ship: {card: Ship, controller: A, counters: {charge: 2}}
        ship2: {card: Ship, controller: A, counters: {charge: 5}}
    queries:
      - {ask: has, object: ship, quality: creature}
      - {ask: has, object: ship, quality: hexproof}
      - {ask: has, object: ship, quality: flying}
      - {ask: has, object: ship2, quality: flying}
      - {ask: size, object: ship2}
    verdict: decided
    answers: [false, true, false, true, 4/4]
  # 122.1a
  - name: each kind of counter adds its own numbers
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, counters: {+1/+1: 1, +0/+2: 2}}
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/7]
  # 122.1j
  - name: a hone counter strengthens the equipped creature
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        blade: {card: Blade, controller: A, attached_to: elk, counters: {hone: 2}}
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [6/2]
  # 122.1b
  - name: a keyword counter grants its keyword
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, counters: {flying: 1}}
    queries: [{ask: has, object: elk, quality: flying}]
    verdict: decided
    answers: [true]
  # 113.11
  - name: a later grant can't get past "can't have"
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        lift: {card: Lift, controller: A, zone: hand}
        ground: {card: Ground, controller: B}
    steps: [{type: cast, player: A, object: lift, targets: [elk]}]
    queries: [{ask: has, object: elk, quality: flying}]
    verdict: decided
    answers: [false]
  # 208.4b
  - name: base power ignores a bonus
    game:
      players: [A, B]
      objects:
        lowly: {card: Lowly, controller: A}
        elk: {card: Elk, controller: A}
        grow: {card: Grow, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: grow, targets: [elk]}, {type: attack, player: A, attackers: {elk: B}}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 205.1a
  - name: a new card type takes the old one's subtypes away
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        petrify: {card: Petrify, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: petrify, targets: [elk]}]
    queries: [{ask: has, object: elk, quality: Elk}, {ask: has, object: elk, quality: creature}]
    verdict: decided
    answers: [false, false]
  # 205.1b, 205.4b
  - name: an animated land keeps its types and supertypes
    game:
      players: [A, B]
      objects:
        grove: {card: Grove, controller: A}
        stir: {card: Stir, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: stir, targets: [grove]}]
    queries:
      - {ask: has, object: grove, quality: creature}
      - {ask: has, object: grove, quality: Forest}
      - {ask: has, object: grove, quality: basic}
    verdict: decided
    answers: [true, true, true]
  # 205.3d
  - name: a land that isn't a creature gains no creature type
    game:
      players: [A, B]
      objects:
        grove: {card: Grove, controller: A}
        arbor: {card: Arbor, controller: A}
        fishify: {card: Fishify, controller: A, zone: hand}
        fishify2: {card: Fishify, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: fishify, targets: [grove]}
      - {type: cast, player: A, object: fishify2, targets: [arbor]}
    queries: [{ask: has, object: grove, quality: Goblin}, {ask: has, object: arbor, quality: Goblin}]
    verdict: decided
    answers: [false, true]
  # 305.7, 205.3c
  - name: a set land type replaces land types only
    game:
      players: [A, B]
      objects:
        arbor: {card: Arbor, controller: A}
        moonless: {card: Moonless, controller: A}
    queries:
      - {ask: has, object: arbor, quality: Forest}
      - {ask: has, object: arbor, quality: Mountain}
      - {ask: has, object: arbor, quality: Dryad}
    verdict: decided
    answers: [false, true, true]
  # 613.1a, 613.2a, 707.4
  - name: a copy effect goes under an older bonus
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        grow: {card: Grow, controller: A, zone: hand}
        mirror: {card: Mirror, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: grow, targets: [elk]}
      - {type: cast, player: A, object: mirror, targets: [elk, ox]}
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [6/7]
  # 707.9a
  - name: a copy has the ability that the exception adds
    game:
      players: [A, B]
      objects:
        shifter: {card: Shifter, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
        ox: {card: Ox, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: elk}, {type: cast, player: A, object: ox}]
    queries: [{ask: size, object: shifter}]
    verdict: decided
    answers: [3/4]
  # 707.9b, 707.9d
  - name: a copy has the size that the exception sets
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        sage: {card: Sage, controller: A}
        colossus: {card: Colossus, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: colossus}]
    choices: [{kind: may, option: true}]
    queries: [{ask: size, object: colossus}]
    verdict: decided
    answers: [6/6]
  # 202.3, 202.3f, 202.3g, 202.3a
  - name: hybrid, Phyrexian and absent costs have their values
    game:
      players: [A, B]
      objects:
        twobrid: {card: Twobrid, controller: A}
        oiled: {card: Oiled, controller: A}
        grove: {card: Grove, controller: A}
        gauge: {card: Gauge, controller: A, zone: hand}
        gauge2: {card: Gauge, controller: A, zone: hand}
        gauge3: {card: Gauge, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: gauge, targets: [twobrid]}
      - {type: cast, player: A, object: gauge2, targets: [oiled]}
      - {type: cast, player: A, object: gauge3, targets: [grove]}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [26]
  # 202.3b, 712.8e
  - name: a back face is worth its front
    game:
      players: [A, B]
      objects:
        howler: {card: Howler, controller: A}
        gauge: {card: Gauge, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: gauge, targets: [howler]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
  # 202.3c
  - name: a melded permanent is worth both fronts
    game:
      players: [A, B]
      objects:
        head: {card: Head, controller: A}
        tail: {card: Tail, controller: A}
        gauge: {card: Gauge, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: gauge, targets: [Whole], turn: 2}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [25]
  # 202.3e, 107.3g
  - name: X is 0 off the stack
    game:
      players: [A, B]
      objects:
        blaze: {card: Blaze, controller: A, zone: graveyard}
        weigh: {card: Weigh, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: weigh, targets: [blaze]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 202.2, 202.2b, 202.2c, 202.2d
  - name: each colored symbol gives its color
    game:
      players: [A, B]
      objects:
        gray: {card: Gray, controller: A}
        golem: {card: Golem, controller: A}
        hybrid: {card: Hybrid, controller: A}
        oiled: {card: Oiled, controller: A}
    queries:
      - {ask: has, object: gray, quality: white}
      - {ask: has, object: gray, quality: black}
      - {ask: has, object: golem, quality: white}
      - {ask: has, object: hybrid, quality: red}
      - {ask: has, object: hybrid, quality: green}
      - {ask: has, object: oiled, quality: black}
    verdict: decided
    answers: [true, true, false, true, true, true]
  # 202.2e, 204.2
  - name: a color indicator gives its color
    game:
      players: [A, B]
      objects:
        arbor: {card: Arbor, controller: A}
    queries: [{ask: has, object: arbor, quality: green}]
    verdict: decided
    answers: [true]
  # 709.4, 709.4b, 202.3d
  - name: a split card in a graveyard is both halves
    game:
      players: [A, B]
      objects:
        give: {card: Give, controller: A, zone: graveyard}
        weigh: {card: Weigh, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: weigh, targets: [give]}]
    queries: [{ask: life, player: A}, {ask: has, object: give, quality: black}]
    verdict: decided
    answers: [24, true]
  # 700.5
  - name: devotion counts symbols among permanents
    game:
      players: [A, B]
      objects:
        gray: {card: Gray, controller: A}
        ox: {card: Ox, controller: A}
        elk: {card: Elk, controller: A}
        page: {card: Page, controller: A, zone: graveyard}
        tribute: {card: Tribute, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: tribute}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 700.9
  - name: an opponent's Aura doesn't modify a creature
    game:
      players: [A, B]
      objects:
        polish: {card: Polish, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        wings: {card: Wings, controller: A, attached_to: elk}
        wings2: {card: Wings, controller: B, attached_to: ox}
    queries: [{ask: has, object: elk, quality: trample}, {ask: has, object: ox, quality: trample}]
    verdict: decided
    answers: [true, false]
