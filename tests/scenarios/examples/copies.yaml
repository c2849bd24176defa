cards:
  Anyone: {type_line: Creature — Shapeshifter, mana_cost: '{1}{G}', power: 1, toughness: 1, text: Changeling}
  Colossus: {type_line: Creature — Shapeshifter, mana_cost: '{5}{U}', power: 6, toughness: 6, text: "You may have Colossus enter as a copy of any creature on the battlefield, except it's 6/6."}
  Countess: {type_line: Creature — Vampire, mana_cost: '{3}{B}', power: 3, toughness: 3, text: '{R}: Countess deals 1 damage to target player. Put a +1/+1 counter on Countess.'}
  Crab: {type_line: Creature — Crab, mana_cost: '{1}{U}', power: 1, toughness: 3}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Ember: {type_line: Enchantment, mana_cost: '{R}', text: 'If a red spell would deal damage to a player, it deals double that damage to that player instead.'}
  Frostbite: {type_line: Instant, mana_cost: '{U}', text: "Choose one —\n• Frostbite deals 1 damage to each opponent.\n• You gain 2 life."}
  Glow: {type_line: Instant, mana_cost: '{1}{W}', text: 'You gain 3 life if {W} was spent to cast this spell.'}
  Golem: {type_line: Artifact Creature — Golem, mana_cost: '{4}', power: 3, toughness: 3}
  Grow: {type_line: Instant, mana_cost: '{G}', text: Target creature gets +3/+3 until end of turn.}
  Lurker: {type_line: Creature — Beast, mana_cost: '{2}{G}', power: 4, toughness: 1, text: "Trample\nMorph {G}"}
  Mammoth: {type_line: Creature — Elephant, mana_cost: '{4}{G}', power: 6, toughness: 6, text: "Fading 3\nMammoth enters tapped."}
  Medic: {type_line: Creature — Cleric, mana_cost: '{1}{W}', power: 1, toughness: 1, text: 'When Medic enters, you gain 3 life.'}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: '{2}{U}', power: 0, toughness: 0, text: You may have Mimic enter as a copy of any creature on the battlefield.}
  Mirror: {type_line: Instant, mana_cost: '{1}{U}', text: Target creature becomes a copy of another target creature until end of turn.}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Plainness: {type_line: Enchantment, mana_cost: '{2}{G}', text: Creatures with no abilities get +1/+1.}
  Repeat: {type_line: Instant, mana_cost: '{R}{R}', text: 'Copy target instant or sorcery spell, except that the copy is red. You may choose new targets for the copy.'}
  Replica: {type_line: Enchantment, mana_cost: '{1}{U}', text: "You may have Replica enter as a copy of any artifact on the battlefield, except it's an enchantment in addition to its other types."}
  Reveal: {type_line: Instant, mana_cost: '{U}', text: Turn target face-down creature face up.}
  Sage: {type_line: Creature — Avatar, mana_cost: '{3}{G}', power: '*', toughness: '*', text: "Sage's power and toughness are each equal to the number of cards in your hand."}
  Shifter: {type_line: Creature — Shapeshifter, mana_cost: '{3}{U}', power: 0, toughness: 1, text: 'Whenever another creature enters, Shifter becomes a copy of that creature, except it has this ability.'}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Sleeper: {type_line: Creature — Beast, mana_cost: '{4}{B}', power: 6, toughness: 6, text: 'Morph {1}{B}'}
  Spy: {type_line: Creature — Shapeshifter, mana_cost: '{2}{U}', power: 0, toughness: 0, text: "You may have Spy enter as a copy of a creature you control, except it's a Rogue in addition to its other types."}
  Staff: {type_line: Artifact, mana_cost: '{3}', text: '{2}: Staff becomes a 4/4 Construct artifact creature until end of turn.'}
  Toss: {type_line: Instant, mana_cost: '{1}{R}', text: "As an additional cost to cast this spell, sacrifice a creature.\nToss deals damage equal to the sacrificed creature's power to each opponent."}
  Totem: {type_line: Artifact Creature — Construct, mana_cost: '{3}', power: 2, toughness: 2, text: "As Totem enters, choose a color.\nOther creatures you control of the chosen color get +1/+1."}

scenarios:
  - name: animation isn't copied
    example: "707.2/1"
    game:
      players: [A, B]
      objects:
        staff: {card: Staff, controller: A}
        mimic: {card: Mimic, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: staff}, {type: cast, player: A, object: mimic}]
    choices: [{kind: may, option: true}]
    queries:
      - {ask: has, object: mimic, quality: creature}
      - {ask: has, object: mimic, quality: artifact}
      - {ask: zone, object: mimic}
    verdict: decided
    answers: [false, true, battlefield]
  - name: a copy of a face-down creature is a blank
    example: "707.2/2"
    game:
      players: [A, B]
      objects:
        sleeper: {card: Sleeper, controller: A, face_down: true}
        mimic: {card: Mimic, controller: A, zone: hand}
        plainness: {card: Plainness, controller: A}
    steps: [{type: cast, player: A, object: mimic}]
    choices: [{kind: may, option: true}]
    queries:
      - {ask: size, object: mimic}
      - {ask: has, object: mimic, quality: blue}
      - {ask: has, object: mimic, quality: Beast}
    verdict: decided
    answers: [3/3, false, false]
  - name: a face-down copy stays a blank
    example: "707.3/3"
    game:
      players: [A, B]
      objects:
        sleeper: {card: Sleeper, controller: A, face_down: true}
        lurker: {card: Lurker, controller: A}
        mirror: {card: Mirror, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mirror, targets: [sleeper, lurker]}]
    queries: [{ask: size, object: sleeper}, {ask: has, object: sleeper, quality: trample}]
    verdict: decided
    answers: [2/2, false]
  - name: an effect turns it up as the copy
    example: "707.3/4"
    game:
      players: [A, B]
      objects:
        sleeper: {card: Sleeper, controller: A, face_down: true}
        crab: {card: Crab, controller: A}
        mirror: {card: Mirror, controller: A, zone: hand}
        reveal: {card: Reveal, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: mirror, targets: [sleeper, crab]}
      - {type: cast, player: A, object: reveal, targets: [sleeper]}
    queries: [{ask: size, object: sleeper}]
    verdict: decided
    answers: [1/3]
  - name: a bonus stays as its creature becomes a copy
    example: "707.4/1"
    game:
      players: [A, B]
      objects:
        shifter: {card: Shifter, controller: A}
        grow: {card: Grow, controller: A, zone: hand}
        ox: {card: Ox, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: grow, targets: [shifter]}, {type: cast, player: A, object: ox}]
    queries: [{ask: size, object: shifter}]
    verdict: decided
    answers: [6/7]
  - name: a copy enters as the original would
    example: "707.5/1"
    game:
      players: [A, B]
      objects:
        mammoth: {card: Mammoth, controller: A}
        mimic: {card: Mimic, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mimic}]
    choices: [{kind: may, option: true}]
    queries: [{ask: tapped, object: mimic}, {ask: counters, object: mimic, kind: fade}]
    verdict: decided
    answers: [true, 3]
  - name: a copy has the original's trigger on entering
    example: "707.5/2"
    game:
      players: [A, B]
      objects:
        medic: {card: Medic, controller: A}
        mimic: {card: Mimic, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mimic}]
    choices: [{kind: may, option: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: a copy makes its own choice
    example: "707.6/1"
    game:
      players: [A, B]
      objects:
        totem: {card: Totem, controller: A, chosen: green}
        mimic: {card: Mimic, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mimic}, {type: cast, player: A, object: elk}]
    queries: [{ask: size, object: elk}]
    verdict: depends
    outcomes: [[3/3], [4/4]]
  - name: an ability added in copying is copied in turn
    example: "707.9a/1"
    game:
      players: [A, B]
      objects:
        shifter: {card: Shifter, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
        mimic: {card: Mimic, controller: A, zone: hand}
        ox: {card: Ox, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: elk}
      - {type: cast, player: A, object: slay, targets: [elk]}
      - {type: cast, player: A, object: mimic}
      - {type: cast, player: A, object: ox}
    choices: [{kind: may, option: true}]
    queries: [{ask: size, object: mimic}]
    verdict: decided
    answers: [3/4]
  - name: a type added in copying joins the others
    example: "707.9b/1"
    game:
      players: [A, B]
      objects:
        golem: {card: Golem, controller: A}
        replica: {card: Replica, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: replica}]
    choices: [{kind: may, option: true}]
    queries:
      - {ask: has, object: replica, quality: enchantment}
      - {ask: has, object: replica, quality: artifact}
      - {ask: size, object: replica}
    verdict: decided
    answers: [true, true, 3/3]
  - name: a stated size drops the ability that defines one
    example: "707.9d/1"
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        sage: {card: Sage, controller: A}
        colossus: {card: Colossus, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: colossus}]
    choices: [{kind: may, option: true}]
    queries: [{ask: size, object: colossus}, {ask: has, object: colossus, quality: Avatar}]
    verdict: decided
    answers: [6/6, true]
  - name: an added type leaves changeling in place
    example: "707.9d/2"
    game:
      players: [A, B]
      objects:
        anyone: {card: Anyone, controller: A}
        spy: {card: Spy, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: spy}]
    choices: [{kind: may, option: true}]
    queries: [{ask: has, object: spy, quality: changeling}, {ask: has, object: spy, quality: Elf}]
    verdict: decided
    answers: [true, true]
  - name: a copy keeps the mode and takes the stated color
    example: "707.10/1"
    game:
      players: [A, B]
      objects:
        ember: {card: Ember, controller: A}
        frostbite: {card: Frostbite, controller: A, zone: hand}
        repeat: {card: Repeat, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: frostbite, modes: [1]}
      - {type: cast, player: A, object: repeat, targets: [frostbite], in_response: true}
    queries: [{ask: life, player: B}, {ask: life, player: A}]
    verdict: decided
    answers: [17, 20]
  - name: a copy knows what was sacrificed for the original
    example: "707.10/2"
    game:
      players: [A, B]
      objects:
        ox: {card: Ox, controller: A}
        toss: {card: Toss, controller: A, zone: hand}
        repeat: {card: Repeat, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: toss}
      - {type: cast, player: A, object: repeat, targets: [toss], in_response: true}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [14]
  - name: no mana was spent on a copy
    example: "707.10/3"
    game:
      players: [A, B]
      objects:
        glow: {card: Glow, controller: A, zone: hand}
        repeat: {card: Repeat, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: glow}
      - {type: cast, player: A, object: repeat, targets: [glow], in_response: true}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: a copied ability finds its source after it copies something else
    example: "707.11/1"
    game:
      players: [A, B]
      objects:
        shifter: {card: Shifter, controller: A}
        countess: {card: Countess, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        mirror: {card: Mirror, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: countess}
      - {type: activate, player: A, object: shifter, targets: [B]}
      - {type: cast, player: A, object: mirror, targets: [shifter, elk], in_response: true}
    queries: [{ask: life, player: B}, {ask: size, object: shifter}]
    verdict: decided
    answers: [19, 3/3]
