cards:
  Anyone: {type_line: Creature — Shapeshifter, mana_cost: '{1}{G}', power: 1, toughness: 1, text: Changeling}
  Bulwark: {type_line: Enchantment, mana_cost: '{1}{W}', text: Creatures you control get +0/+2.}
  Colossus: {type_line: Creature — Shapeshifter, mana_cost: '{5}{U}', power: 6, toughness: 6, text: "You may have Colossus enter as a copy of any creature on the battlefield, except it's 6/6."}
  Countess: {type_line: Creature — Vampire, mana_cost: '{3}{B}', power: 3, toughness: 3, text: '{R}: Countess deals 1 damage to target player. Put a +1/+1 counter on Countess.'}
  Crab: {type_line: Creature — Crab, mana_cost: '{1}{U}', power: 1, toughness: 3}
  Cub // Lion:
    layout: flip
    faces:
      - {name: Cub, type_line: Creature — Cat, mana_cost: '{1}{R}', power: 2, toughness: 1, text: '{1}: Flip Cub.'}
      - {name: Lion, type_line: Legendary Creature — Cat, mana_cost: '{1}{R}', power: 5, toughness: 3}
  Double: {type_line: Creature — Shapeshifter, mana_cost: '{3}{U}', power: 0, toughness: 0, text: "You may have Double enter as a copy of any creature on the battlefield, except it's blue and it has \"At the beginning of your upkeep, you gain 1 life.\""}
  Ego: {type_line: Creature — Shapeshifter, mana_cost: '{3}{G}', power: 0, toughness: 0, text: 'You may have Ego enter as a copy of a creature you control, except it enters with two additional +1/+1 counters on it.'}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Ember: {type_line: Enchantment, mana_cost: '{R}', text: 'If a red spell would deal damage to a player, it deals double that damage to that player instead.'}
  Frost: {type_line: Creature — Shapeshifter, mana_cost: '{3}{U}', power: 0, toughness: 0, text: "You may have Frost enter as a copy of a permanent you control, except it's snow in addition to its other types and it enters with two additional +1/+1 counters on it if it's a creature."}
  Frostbite: {type_line: Instant, mana_cost: '{U}', text: "Choose one —\n• Frostbite deals 1 damage to each opponent.\n• You gain 2 life."}
  Glow: {type_line: Instant, mana_cost: '{1}{W}', text: 'You gain 3 life if {W} was spent to cast this spell.'}
  Golem: {type_line: Artifact Creature — Golem, mana_cost: '{4}', power: 3, toughness: 3}
  Grove: {type_line: Basic Land — Forest}
  Grow: {type_line: Instant, mana_cost: '{G}', text: Target creature gets +3/+3 until end of turn.}
  Heroism: {type_line: Enchantment, mana_cost: '{2}{R}', text: 'Whenever you cast an instant spell that targets a creature, create a 1/1 red Scout creature token, then copy that spell. The copy targets that token.'}
  Hunter // Howler:
    layout: transform
    faces:
      - {name: Hunter, type_line: Creature — Human Werewolf, mana_cost: '{2}{R}{G}', power: 2, toughness: 2, text: '{1}: Transform Hunter.'}
      - {name: Howler, type_line: Creature — Werewolf, colors: RG, power: 4, toughness: 4, text: '{1}: Transform Howler.'}
  Lurker: {type_line: Creature — Beast, mana_cost: '{2}{G}', power: 4, toughness: 1, text: "Trample\nMorph {G}"}
  Mammoth: {type_line: Creature — Elephant, mana_cost: '{4}{G}', power: 6, toughness: 6, text: "Fading 3\nMammoth enters tapped."}
  Medic: {type_line: Creature — Cleric, mana_cost: '{1}{W}', power: 1, toughness: 1, text: 'When Medic enters, you gain 3 life.'}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: '{2}{U}', power: 0, toughness: 0, text: You may have Mimic enter as a copy of any creature on the battlefield.}
  Mirror: {type_line: Instant, mana_cost: '{1}{U}', text: Target creature becomes a copy of another target creature until end of turn.}
  Moon: {type_line: Instant, mana_cost: '{G}', text: Transform all Humans.}
  Novice // Master:
    layout: flip
    faces:
      - {name: Novice, type_line: Creature — Monk, mana_cost: '{1}{W}', power: 1, toughness: 1, text: '{1}: Flip Novice.'}
      - {name: Master, type_line: Legendary Creature — Monk, mana_cost: '{1}{W}', power: 4, toughness: 4}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Plainness: {type_line: Enchantment, mana_cost: '{2}{G}', text: Creatures with no abilities get +1/+1.}
  Repeat: {type_line: Instant, mana_cost: '{R}{R}', text: 'Copy target instant spell, except that the copy is red.'}
  Replica: {type_line: Enchantment, mana_cost: '{1}{U}', text: "You may have Replica enter as a copy of an artifact you control, except it's an enchantment in addition to its other types."}
  Reveal: {type_line: Instant, mana_cost: '{U}', text: Turn target face-down creature face up.}
  Sage: {type_line: Creature — Avatar, mana_cost: '{3}{G}', power: '*', toughness: '*', text: "Sage's power and toughness are each equal to the number of cards in your hand."}
  Season: {type_line: Enchantment, mana_cost: '{4}{G}', text: 'If one or more tokens would be created under your control, twice that many of those tokens are created instead.'}
  Shifter: {type_line: Creature — Shapeshifter, mana_cost: '{3}{U}', power: 0, toughness: 1, text: 'Whenever another creature enters, Shifter becomes a copy of that creature, except it has this ability.'}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Sleeper: {type_line: Creature — Beast, mana_cost: '{4}{B}', power: 6, toughness: 6, text: 'Morph {1}{B}'}
  Spy: {type_line: Creature — Shapeshifter, mana_cost: '{2}{U}', power: 0, toughness: 0, text: "You may have Spy enter as a copy of a creature you control, except it's a Rogue in addition to its other types."}
  Staff: {type_line: Artifact, mana_cost: '{3}', text: '{2}: Staff becomes a 4/4 Construct artifact creature until end of turn.'}
  Stir: {type_line: Instant, mana_cost: '{G}', text: "Until end of turn, target land becomes a 2/2 creature that's still a land."}
  Toss: {type_line: Instant, mana_cost: '{1}{R}', text: "As an additional cost to cast this spell, sacrifice a creature.\nToss deals damage equal to the sacrificed creature's power to each opponent."}
  Totem: {type_line: Artifact Creature — Construct, mana_cost: '{3}', power: 2, toughness: 2, text: "As Totem enters, choose a color.\nOther creatures you control of the chosen color get +1/+1."}
  Turn: {type_line: Instant, mana_cost: '{G}', text: Transform target creature.}
  Twin: {type_line: Sorcery, mana_cost: '{3}{U}', text: "Create a token that's a copy of target creature."}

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
  - name: a copy of a copy has its exceptions
    example: "707.3/1"
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        double: {card: Double, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
        mimic: {card: Mimic, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: double}
      - {type: cast, player: A, object: slay, targets: [elk]}
      - {type: cast, player: A, object: mimic}
    choices: [{kind: may, option: true, always: true}]
    until: {turn: 3, step: upkeep}
    queries:
      - {ask: has, object: mimic, quality: Elk}
      - {ask: has, object: mimic, quality: blue}
      - {ask: has, object: mimic, quality: green}
      - {ask: life, player: A}
    verdict: decided
    answers: [true, true, false, 22]
  - name: a flipped permanent copies the flipped half
    example: "707.3/2"
    game:
      players: [A, B]
      objects:
        novice: {card: Novice, controller: A}
        cub: {card: Cub, controller: A}
        mirror: {card: Mirror, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: novice}
      - {type: cast, player: A, object: mirror, targets: [novice, cub]}
    queries: [{ask: size, object: novice}]
    verdict: decided
    answers: [5/3]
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
  - name: it turns up for the copied morph cost
    example: "707.3/3"
    game:
      players: [{name: A, mana: '{U}{U}{G}'}, B]
      objects:
        sleeper: {card: Sleeper, controller: A, face_down: true}
        lurker: {card: Lurker, controller: A}
        mirror: {card: Mirror, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: mirror, targets: [sleeper, lurker]}
      - {type: activate, player: A, object: sleeper, ability: Morph}
    queries: [{ask: size, object: sleeper}]
    verdict: decided
    answers: [4/1]
  - name: a face-down copy of a creature without morph can't be turned up for a cost
    example: "707.3/4"
    game:
      players: [A, B]
      objects:
        sleeper: {card: Sleeper, controller: A, face_down: true}
        crab: {card: Crab, controller: A}
        mirror: {card: Mirror, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: mirror, targets: [sleeper, crab]}
      - {type: activate, player: A, object: sleeper, ability: Morph}
    verdict: illegal
    failed_step: 1
    cites: ['602.2']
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
  - name: a token copy of a double-faced permanent shows the same face, and transforms
    example: "707.8a/1"
    game:
      players: [A, B]
      objects:
        howler1: {card: Howler, controller: A}
        twin: {card: Twin, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
        turn: {card: Turn, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: twin, targets: [howler1]}
      - {type: cast, player: A, object: slay, targets: [howler1]}
      - {type: cast, player: A, object: turn, targets: [Howler]}
    queries: [{ask: size, name: Hunter}]
    verdict: decided
    answers: [2/2]
  - name: a token copy of a one-faced copier has one face
    example: "707.8a/2"
    game:
      players: [A, B]
      objects:
        hunter: {card: Hunter, controller: A}
        mimic: {card: Mimic, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
        twin: {card: Twin, controller: A, zone: hand}
        moon: {card: Moon, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: mimic}
      - {type: cast, player: A, object: slay, targets: [hunter]}
      - {type: cast, player: A, object: twin, targets: [mimic]}
      - {type: cast, player: A, object: moon}
    queries: [{ask: count, zone: battlefield, player: A, name: Hunter}]
    verdict: decided
    answers: [2]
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
  - name: a second copy effect voids the first one's extra counters
    example: "707.9e/1"
    game:
      players: [A, B]
      objects:
        bulwark: {card: Bulwark, controller: A}
        ox: {card: Ox, controller: A}
        mimic: {card: Mimic, controller: A, zone: hand}
        ego: {card: Ego, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mimic}, {type: cast, player: A, object: ego}]
    choices:
      - {kind: may, option: false}
      - {kind: may, option: true, always: true}
      - {kind: original, option: mimic}
      - {kind: original, option: ox}
    queries: [{ask: counters, object: ego, kind: +1/+1}, {ask: size, object: ego}]
    verdict: decided
    answers: [0, 3/6]
  - name: an exception for creatures passes over a copy of an animated land
    example: "707.9f/1"
    game:
      players: [A, B]
      objects:
        grove: {card: Grove, controller: A}
        stir: {card: Stir, controller: A, zone: hand}
        frost: {card: Frost, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: stir, targets: [grove]}, {type: cast, player: A, object: frost}]
    choices: [{kind: may, option: true}]
    queries: [{ask: counters, object: frost, kind: +1/+1}, {ask: has, object: frost, quality: snow}]
    verdict: decided
    answers: [0, true]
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
  - name: a copy aimed at doubled tokens targets just one
    example: "707.10e/1"
    game:
      players: [A, B]
      objects:
        heroism: {card: Heroism, controller: A}
        season: {card: Season, controller: A}
        elk: {card: Elk, controller: A}
        grow: {card: Grow, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: grow, targets: [elk]}]
    queries: [{ask: size, name: Scout Token}]
    verdict: decided
    answers: [[1/1, 4/4]]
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
