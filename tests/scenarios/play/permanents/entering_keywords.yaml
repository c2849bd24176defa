cards:
  Glutton: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Devour 2

    When Glutton enters, you gain 1 life for each creature it devoured.'}
  Elk: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2}
  Rust Eater: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: Devour artifact 3}
  Cog: {type_line: Artifact, mana_cost: '{2}'}
  Alpha: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Amplify 1

    Amplify 2'}
  Double: {type_line: Creature — Shapeshifter, mana_cost: '{2}', power: 0, toughness: 0, text: You may have Double enter as a copy of any creature on the battlefield.}
  Tyrant: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Tribute 2

    When Tyrant enters, if tribute wasn''t paid, you gain 3 life.'}
  Rioter: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: Riot}
  Drum: {type_line: Enchantment, mana_cost: '{2}', text: Creatures you control have riot.}
  Stillness: {type_line: Enchantment, mana_cost: '{2}', text: Counters can't be put on creatures.}
  Hound: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: Unleash}
  Leech: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Bloodthirst 2

    Bloodthirst X'}
  Ping: {type_line: Instant, mana_cost: '{R}', text: Ping deals 1 damage to any target.}
  Drone: {type_line: Artifact Creature — Construct, mana_cost: '{2}', power: 0, toughness: 0, text: 'Modular 1

    Modular 2'}
  Golem: {type_line: Artifact Creature — Golem, mana_cost: '{2}', power: 1, toughness: 1}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Maw: {type_line: Creature — Beast, mana_cost: '{X}{G}', power: 0, toughness: 0, text: Ravenous}
  Newt: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Evolve

    Evolve

    Whenever Newt evolves, you gain 1 life.'}
  Ghoul: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Exploit

    When Ghoul exploits a creature, you gain 2 life.'}
  Tinker: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Fabricate 2

    Fabricate 1'}
  Sponsor: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Flash

    Backup 1

    Flying'}
  Husk: {type_line: Artifact — Equipment, mana_cost: '{2}', text: 'Living weapon

    Equipped creature gets +1/+1.'}
  Banner: {type_line: Artifact — Equipment, mana_cost: '{2}', text: 'For Mirrodin!

    Equipped creature gets +1/+1.'}
  Staff: {type_line: Artifact — Equipment, mana_cost: '{2}', text: 'Job select

    Equipped creature gets +1/+1.'}
  Cache: {type_line: Artifact, mana_cost: '{2}', text: Hideaway 2}
  Ox: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4}
  Paragon: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4, text: 'Champion a creature

    When a creature is championed with Paragon, you gain 1 life.'}
  Recall: {type_line: Instant, mana_cost: '{U}', text: Return target permanent to its owner's hand.}
  Martyr: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Afterlife 1

    Afterlife 2

    Soulshift 2

    Soulshift 2'}
  Wisp: {type_line: Creature — Spirit, mana_cost: '{2}', power: 1, toughness: 1}
  Great Wisp: {type_line: Creature — Spirit, mana_cost: '{3}', power: 1, toughness: 1}
  Taxer: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Extort

    Extort'}

scenarios:
  - name: devour counts what was sacrificed
    game:
      players: [A, B]
      objects:
        glutton: {card: Glutton, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        elk2: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: glutton}]
    queries: [{ask: size, object: glutton}, {ask: life, player: A}]
    verdict: depends
    outcomes: [[1/1, 20], [3/3, 21], [5/5, 22]]
  - name: devour may name another kind of permanent
    game:
      players: [A, B]
      objects:
        rust_eater: {card: Rust Eater, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        cog: {card: Cog, controller: A}
    steps: [{type: cast, player: A, object: rust_eater}]
    queries: [{ask: size, object: rust_eater}]
    verdict: depends
    outcomes: [[1/1], [4/4]]
  - name: each amplify reveals cards anew
    game:
      players: [{name: A, cards_in_hand: 3}, B]
      objects:
        alpha: {card: Alpha, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
        cog: {card: Cog, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: alpha}]
    queries: [{ask: size, object: alpha}]
    verdict: depends
    outcomes: [[1/1], [2/2], [3/3], [4/4]]
  - name: a copy amplifies with the types that it copies
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        double: {card: Double, controller: A, zone: hand}
        alpha: {card: Alpha, controller: B}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: double}]
    queries: [{ask: size, object: double}]
    verdict: depends
    outcomes: [[1/1], [2/2], [3/3], [4/4], [0/0]]
  - name: tribute is paid or its ability triggers
    game:
      players: [A, B]
      objects:
        tyrant: {card: Tyrant, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: tyrant}]
    queries: [{ask: size, object: tyrant}, {ask: life, player: A}]
    verdict: depends
    outcomes: [[3/3, 20], [1/1, 23]]
  - name: each riot gives a counter or haste
    game:
      players: [A, B]
      objects:
        rioter: {card: Rioter, controller: A, zone: hand}
        drum: {card: Drum, controller: A}
    steps: [{type: cast, player: A, object: rioter}]
    queries: [{ask: size, object: rioter}, {ask: has, quality: haste, object: rioter}]
    verdict: depends
    outcomes: [[3/3, false], [2/2, true], [1/1, true]]
  - name: riot gives haste to what can take no counter
    game:
      players: [A, B]
      objects:
        rioter: {card: Rioter, controller: A, zone: hand}
        stillness: {card: Stillness, controller: B}
    steps: [{type: cast, player: A, object: rioter}]
    queries: [{ask: has, quality: haste, object: rioter}]
    verdict: decided
    answers: [true]
  - name: a stated creature with riot and its counter has no haste
    game:
      players: [A, B]
      objects:
        rioter: {card: Rioter, controller: A, summoning_sick: true, counters: {+1/+1: 1}}
    steps: [{type: attack, player: A, attackers: {rioter: B}, turn: 1}]
    verdict: illegal
    failed_step: 0
    cites: ['302.6']
  - name: an unleashed creature can enter with a counter
    game:
      players: [A, B]
      objects:
        hound: {card: Hound, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: hound}]
    queries: [{ask: size, object: hound}]
    verdict: depends
    outcomes: [[1/1], [2/2]]
  - name: bloodthirst needs damage to an opponent
    game:
      players: [A, B]
      objects:
        leech: {card: Leech, controller: A, zone: hand}
        leech2: {card: Leech, controller: A, zone: hand}
        ping: {card: Ping, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: leech}
      - {type: cast, player: A, object: ping, targets: [B]}
      - {type: cast, player: A, object: leech2}
    queries: [{ask: size, object: leech}, {ask: size, object: leech2}]
    verdict: decided
    answers: [1/1, 4/4]
  - name: each modular hands on all the counters
    game:
      players: [A, B]
      objects:
        drone: {card: Drone, controller: A, zone: hand}
        golem: {card: Golem, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: drone}
      - {type: cast, player: A, object: slay, targets: [drone]}
    queries: [{ask: size, object: golem}]
    verdict: decided
    answers: [7/7]
    ordinary: true
  - name: ravenous draws a card from five up
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        maw: {card: Maw, controller: A, zone: hand}
        maw2: {card: Maw, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: maw, x: 4}
      - {type: cast, player: A, object: maw2, x: 5}
    queries: [{ask: size, object: maw}, {ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [4/4, 1]
  - name: evolve compares again as it resolves
    game:
      players: [A, B]
      objects:
        newt: {card: Newt, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: elk}]
    queries: [{ask: size, object: newt}, {ask: life, player: A}]
    verdict: decided
    answers: [2/2, 21]
  - name: a creature sees that it exploits itself
    game:
      players: [A, B]
      objects:
        ghoul: {card: Ghoul, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: ghoul}]
    queries: [{ask: zone, object: ghoul}, {ask: life, player: A}]
    verdict: depends
    outcomes: [[graveyard, 22], [battlefield, 20]]
  - name: each fabricate gives counters or Servos
    game:
      players: [A, B]
      objects:
        tinker: {card: Tinker, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: tinker}]
    queries: [{ask: size, object: tinker}, {ask: count, zone: battlefield, player: A}]
    verdict: depends
    outcomes: [[4/4, 1], [3/3, 2], [2/2, 3], [1/1, 4]]
  - name: backup lends only what is printed below it
    game:
      players: [A, B]
      objects:
        sponsor: {card: Sponsor, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: sponsor}]
    queries: [{ask: size, object: elk}, {ask: has, quality: flying, object: elk}, {ask: has, quality: flash, object: elk}]
    verdict: depends
    outcomes: [[3/3, true, false], [2/2, false, false]]
  - name: an Equipment brings its own bearer
    game:
      players: [A, B]
      objects:
        husk: {card: Husk, controller: A, zone: hand}
        banner: {card: Banner, controller: A, zone: hand}
        staff: {card: Staff, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: husk}
      - {type: cast, player: A, object: banner}
      - {type: cast, player: A, object: staff}
    queries: [{ask: size, name: Phyrexian Germ Token}, {ask: size, name: Rebel Token}, {ask: size, name: Hero Token}]
    verdict: decided
    answers: [1/1, 3/3, 2/2]
  - name: hideaway exiles one of the top cards
    game:
      players: [A, B]
      objects:
        cache: {card: Cache, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
        ox: {card: Ox, controller: A, zone: library}
    steps: [{type: cast, player: A, object: cache}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: ox}]
    verdict: depends
    outcomes: [[exile, library], [library, exile]]
  - name: a champion gives back what it exiled
    game:
      players: [A, B]
      objects:
        paragon: {card: Paragon, controller: A, zone: hand}
        elk: {card: Elk, controller: A, tapped: true}
        recall: {card: Recall, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: paragon}
      - {type: cast, player: B, object: recall, targets: [paragon]}
    queries: [{ask: tapped, object: elk}, {ask: life, player: A}, {ask: zone, object: paragon}]
    verdict: decided
    answers: [false, 21, hand]
  - name: afterlife and soulshift trigger on dying
    game:
      players: [A, B]
      objects:
        martyr: {card: Martyr, controller: A}
        wisp: {card: Wisp, controller: A, zone: graveyard}
        great_wisp: {card: Great Wisp, controller: A, zone: graveyard}
        slay: {card: Slay, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: slay, targets: [martyr]}]
    queries: [{ask: count, zone: battlefield, player: A}, {ask: zone, object: wisp}, {ask: zone, object: great_wisp}]
    verdict: decided
    answers: [3, hand, graveyard]
    ordinary: true
  - name: each extort drains every opponent
    game:
      players: [A, B, C]
      objects:
        taxer: {card: Taxer, controller: A}
        cog: {card: Cog, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: cog}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[20, 20], [22, 19], [24, 18]]
