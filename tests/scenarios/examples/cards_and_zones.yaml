cards:
  Animus: {type_line: Enchantment, mana_cost: '{3}{U}', text: All artifacts are 2/2 artifact creatures.}
  Arbor: {type_line: Land Creature — Forest Dryad, colors: G, power: 1, toughness: 1}
  Awaken: {type_line: Enchantment, mana_cost: '{3}{G}', text: All lands are 2/2 creatures that are still lands.}
  Blade: {type_line: Artifact — Equipment, mana_cost: '{1}', text: "Equipped creature gets +2/+0.\nEquip {1}"}
  Bog: {type_line: Basic Land — Swamp}
  Cart: {type_line: Artifact — Vehicle, mana_cost: '{2}', power: 3, toughness: 3, text: Crew 1}
  Dane: {type_line: Creature — Shapeshifter, mana_cost: '{2}{U}', power: 3, toughness: 3, text: '{1}, Sacrifice another creature: Dane becomes a copy of the sacrificed creature, except it has this ability.'}
  Driver: {type_line: Creature — Pilot, mana_cost: '{1}{R}', power: 2, toughness: 1, text: 'Whenever Driver crews a Vehicle, that Vehicle gets +2/+2 until end of turn.'}
  Drown: {type_line: Instant, mana_cost: '{U}', text: Target land becomes an Island until end of turn.}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Feast: {type_line: Instant, mana_cost: '{G}', text: You gain life equal to the power of target creature card in a graveyard.}
  Flood: {type_line: Sorcery, mana_cost: '{2}{U}', text: Destroy each creature.}
  Foundry: {type_line: Legendary Artifact Land}
  Gauge: {type_line: Instant, mana_cost: '{W}', text: "You gain life equal to target permanent's mana value."}
  Golem: {type_line: Artifact Creature — Golem, mana_cost: '{4}', power: 3, toughness: 3}
  Gray: {type_line: Creature — Knight, mana_cost: '{1}{W}{B}', power: 2, toughness: 2}
  Grove: {type_line: Basic Land — Forest}
  Hexer: {type_line: Creature — Orc Shaman, mana_cost: '{1}{R}', power: 1, toughness: 1}
  Hunter // Howler:
    layout: transform
    faces:
      - {name: Hunter, type_line: Creature — Human Werewolf, mana_cost: '{2}{R}{G}', power: 2, toughness: 2, text: '{1}: Transform Hunter.'}
      - {name: Howler, type_line: Creature — Werewolf, colors: RG, power: 4, toughness: 4, text: '{1}: Transform Howler.'}
  Hybrid: {type_line: Creature — Elf, mana_cost: '{R/G}{R/G}', power: 2, toughness: 2}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: '{2}{U}', power: 0, toughness: 0, text: You may have Mimic enter as a copy of any creature on the battlefield.}
  Mirror: {type_line: Instant, mana_cost: '{1}{U}', text: Target creature becomes a copy of another target creature until end of turn.}
  Mist: {type_line: Instant — Arcane, mana_cost: '{U}', text: You gain 1 life.}
  Oiled: {type_line: Artifact Creature — Horror, mana_cost: '{B/P}{B/P}', power: 2, toughness: 2}
  Order: {type_line: Creature — Knight, mana_cost: '{2}{W}', power: 1+*, toughness: 3, text: "As Order enters, choose an opponent.\nOrder's power is equal to 1 plus the number of creatures the chosen player controls."}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Pact: {type_line: Enchantment, mana_cost: '{3}{B}', text: 'At the beginning of your upkeep, if you control three or more creatures with different names, you win the game.'}
  Peak: {type_line: Basic Land — Mountain}
  Quake: {type_line: Sorcery, mana_cost: '{2}{R}', text: Quake deals 3 damage to each creature and each player.}
  Quick: {type_line: Creature — Elemental, mana_cost: '{3}{U}', power: 3, toughness: 3, text: '{U}: Quick gains all activated abilities of target creature until end of turn.'}
  Ray: {type_line: Instant — Arcane, mana_cost: '{1}{R}', text: "Ray deals 2 damage to any target.\nSplice onto Arcane {R}"}
  Relic: {type_line: Artifact Enchantment, mana_cost: '{3}'}
  Savior: {type_line: Creature — Angel, mana_cost: '{5}{W}', power: 3, toughness: 3, text: 'If you would lose the game, instead exile Savior and your life total becomes equal to your starting life total.'}
  Scholar // Moth:
    layout: transform
    faces:
      - {name: Scholar, type_line: Creature — Human, mana_cost: '{U}', power: 1, toughness: 1, text: '{1}: Transform Scholar.'}
      - {name: Moth, type_line: Creature — Insect, colors: U, power: 3, toughness: 2}
  Sleeper: {type_line: Creature — Beast, mana_cost: '{4}{B}', power: 6, toughness: 6, text: 'Morph {1}{B}'}
  Troll: {type_line: Creature — Troll, mana_cost: '{2}{G}', power: 2, toughness: 2, text: '{G}: Regenerate Troll.'}
  Twobrid: {type_line: Creature — Imp, mana_cost: '{2/R}{2/R}', power: 2, toughness: 2}
  Warded: {type_line: Creature — Knight, mana_cost: '{1}{W}', power: 2, toughness: 2, text: Protection from red}

scenarios:
  - name: a nameless creature doesn't have a different name
    example: "201.2b/1"
    game:
      players: [A, B]
      step: untap
      objects:
        pact: {card: Pact, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        sleeper: {card: Sleeper, controller: A, face_down: true}
    until: {turn: 1, step: upkeep}
    queries: [{ask: triggers, object: pact}, {ask: status, player: A}]
    verdict: decided
    answers: [0, playing]
  - name: three named creatures do
    example: "201.2b/1"
    game:
      players: [A, B]
      step: untap
      objects:
        pact: {card: Pact, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        sleeper: {card: Sleeper, controller: A}
    until: {turn: 1, step: upkeep}
    queries: [{ask: status, player: A}]
    verdict: decided
    answers: [won]
  - name: a borrowed ability's name means the borrower
    example: "201.5b/1"
    game:
      players: [A, B]
      objects:
        quick: {card: Quick, controller: A}
        troll: {card: Troll, controller: A}
        flood: {card: Flood, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: quick, targets: [troll]}
      - {type: activate, player: A, object: quick, ability: 2}
      - {type: cast, player: A, object: flood}
    queries: [{ask: zone, object: quick}, {ask: zone, object: troll}]
    verdict: decided
    answers: [battlefield, graveyard]
  - name: spliced text speaks of the spell that it joins
    example: "201.5b/2"
    game:
      players: [A, B]
      objects:
        mist: {card: Mist, controller: A, zone: hand}
        ray: {card: Ray, controller: A, zone: hand}
        warded: {card: Warded, controller: B}
    steps: [{type: cast, player: A, object: mist, targets: [warded]}]
    queries: [{ask: zone, object: warded}, {ask: zone, object: ray}]
    verdict: decided
    answers: [graveyard, hand]
  - name: an ability kept through copying still means its holder
    example: "201.5b/3"
    game:
      players: [A, B]
      objects:
        dane: {card: Dane, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
    steps: [{type: activate, player: A, object: dane}, {type: activate, player: A, object: dane}]
    choices: [{kind: sacrifice, option: elk}]
    queries: [{ask: size, object: dane}, {ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [3/4, 1]
  - name: colors come from the mana cost
    example: "202.2a/1"
    game:
      players: [A, B]
      objects:
        ox: {card: Ox, controller: A}
        golem: {card: Golem, controller: A}
        gray: {card: Gray, controller: A}
    queries:
      - {ask: has, object: ox, quality: white}
      - {ask: has, object: golem, quality: white}
      - {ask: has, object: gray, quality: white}
      - {ask: has, object: gray, quality: black}
    verdict: decided
    answers: [true, false, true, true]
  - name: mana value adds up the cost
    example: "202.3/1"
    game:
      players: [A, B]
      objects:
        gray: {card: Gray, controller: A}
        gauge: {card: Gauge, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: gauge, targets: [gray]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: a back face has the front face's mana value
    example: "202.3b/1"
    game:
      players: [A, B]
      objects:
        hunter: {card: Hunter, controller: A}
        gauge: {card: Gauge, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: hunter}, {type: cast, player: A, object: gauge, targets: [hunter]}]
    queries: [{ask: life, player: A}, {ask: size, object: hunter}]
    verdict: decided
    answers: [24, 4/4]
  - name: a copy of a back face has mana value 0
    example: "202.3b/2"
    game:
      players: [A, B]
      objects:
        howler: {card: Howler, controller: A}
        mimic: {card: Mimic, controller: A, zone: hand}
        gauge: {card: Gauge, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mimic}, {type: cast, player: A, object: gauge, targets: [mimic]}]
    queries: [{ask: life, player: A}, {ask: size, object: mimic}]
    verdict: decided
    answers: [20, 4/4]
  - name: so has a back face that copies another
    example: "202.3b/3"
    game:
      players: [A, B]
      objects:
        howler: {card: Howler, controller: A}
        moth: {card: Moth, controller: A}
        mirror: {card: Mirror, controller: A, zone: hand}
        gauge: {card: Gauge, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: mirror, targets: [moth, howler]}
      - {type: cast, player: A, object: gauge, targets: [moth]}
    queries: [{ask: life, player: A}, {ask: size, object: moth}]
    verdict: decided
    answers: [20, 4/4]
  - name: a hybrid symbol of two colors counts as one
    example: "202.3f/1"
    game:
      players: [A, B]
      objects:
        hybrid: {card: Hybrid, controller: A}
        gauge: {card: Gauge, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: gauge, targets: [hybrid]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: a hybrid symbol counts as its larger half
    example: "202.3f/2"
    game:
      players: [A, B]
      objects:
        twobrid: {card: Twobrid, controller: A}
        gauge: {card: Gauge, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: gauge, targets: [twobrid]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
  - name: a Phyrexian symbol counts as one
    example: "202.3g/1"
    game:
      players: [A, B]
      objects:
        oiled: {card: Oiled, controller: A}
        gauge: {card: Gauge, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: gauge, targets: [oiled]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: what is still a land keeps its other types too
    example: "205.1b/1"
    game:
      players: [A, B]
      objects:
        foundry: {card: Foundry, controller: A}
        grove: {card: Grove, controller: A}
        awaken: {card: Awaken, controller: A}
    queries:
      - {ask: has, object: foundry, quality: artifact}
      - {ask: has, object: foundry, quality: land}
      - {ask: has, object: foundry, quality: creature}
      - {ask: has, object: grove, quality: Forest}
      - {ask: has, object: grove, quality: basic}
    verdict: decided
    answers: [true, true, true, true, true]
  - name: what becomes an artifact creature keeps its other types
    example: "205.1b/2"
    game:
      players: [A, B]
      objects:
        relic: {card: Relic, controller: A}
        animus: {card: Animus, controller: A}
    queries: [{ask: has, object: relic, quality: enchantment}, {ask: has, object: relic, quality: creature}]
    verdict: decided
    answers: [true, true]
  - name: each word after the dash is a subtype
    example: "205.3b/1"
    game:
      players: [A, B]
      objects:
        peak: {card: Peak, controller: A}
        hexer: {card: Hexer, controller: A}
        blade: {card: Blade, controller: A}
    queries:
      - {ask: has, object: peak, quality: Mountain}
      - {ask: has, object: hexer, quality: Orc}
      - {ask: has, object: hexer, quality: Shaman}
      - {ask: has, object: blade, quality: Equipment}
    verdict: decided
    answers: [true, true, true, true]
  - name: a new land type leaves a land creature's creature type alone
    example: "205.3c/1"
    game:
      players: [A, B]
      objects:
        arbor: {card: Arbor, controller: A}
        drown: {card: Drown, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: drown, targets: [arbor]}]
    queries: [{ask: has, object: arbor, quality: Forest}, {ask: has, object: arbor, quality: Dryad}]
    verdict: decided
    answers: [false, true]
  - name: a change of type leaves supertypes alone
    example: "205.4b/1"
    game:
      players: [A, B]
      objects:
        foundry: {card: Foundry, controller: A}
        awaken: {card: Awaken, controller: A}
    queries: [{ask: has, object: foundry, quality: legendary}, {ask: size, object: foundry}]
    verdict: decided
    answers: [true, 2/2]
  - name: with no chosen player the count is 0
    example: "208.2a/1"
    game:
      players: [A, B]
      objects:
        order: {card: Order, controller: A, zone: graveyard}
        feast: {card: Feast, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: feast, targets: [order]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: a bonus waits for the Vehicle to become a creature
    example: "208.3a/1"
    game:
      players: [A, B]
      objects:
        driver: {card: Driver, controller: A}
        cart: {card: Cart, controller: A}
    steps: [{type: activate, player: A, object: cart}]
    queries: [{ask: size, object: cart}]
    verdict: decided
    answers: [5/5]
  - name: a creature has each of its listed types
    example: "302.3/1"
    game:
      players: [A, B]
      objects:
        hexer: {card: Hexer, controller: A}
    queries:
      - {ask: has, object: hexer, quality: Orc}
      - {ask: has, object: hexer, quality: Shaman}
      - {ask: has, object: hexer, quality: Elf}
    verdict: decided
    answers: [true, true, false]
  - name: a land has its listed type
    example: "305.5/1"
    game:
      players: [A, B]
      objects:
        bog: {card: Bog, controller: A}
    queries: [{ask: has, object: bog, quality: Swamp}, {ask: has, object: bog, quality: Forest}]
    verdict: decided
    answers: [true, false]
  - name: a creature sent to two zones at once goes where its controller likes
    example: "400.6/1"
    game:
      players: [A, {name: B, life: 3}]
      objects:
        quake: {card: Quake, controller: A, zone: hand}
        savior: {card: Savior, controller: B}
    steps: [{type: cast, player: A, object: quake}]
    queries: [{ask: life, player: B}, {ask: zone, object: savior}]
    verdict: depends
    outcomes: [[20, graveyard], [20, exile]]
