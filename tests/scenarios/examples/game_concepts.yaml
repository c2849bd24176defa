cards:
  Awe: {type_line: Instant, mana_cost: '{W}', text: 'The next time target attacking creature would deal combat damage this turn, prevent that damage. You gain life equal to the damage prevented this way.'}
  Bleach: {type_line: Instant, mana_cost: '{W}', text: Target spell or permanent becomes white.}
  Bones: {type_line: Creature — Skeleton, mana_cost: '{B}', power: 1, toughness: 1, text: '{B}: Return Bones from your graveyard to the battlefield.'}
  Boon: {type_line: Enchantment, mana_cost: '{3}{W}', text: 'If you would gain life, you gain twice that much life instead.'}
  Brute: {type_line: Creature — Giant, mana_cost: '{4}{R}', power: 5, toughness: 5}
  Cloak: {type_line: Enchantment — Aura, mana_cost: '{U}', text: "Enchant creature\nEnchanted creature can't be blocked."}
  Coward: {type_line: Creature — Goblin, mana_cost: '{R}', power: 2, toughness: 2, text: "Coward can't block."}
  Crater: {type_line: Land, text: '{T}: Add one mana of any color among permanents you control.'}
  Cub // Lion:
    layout: flip
    faces:
      - {name: Cub, type_line: Creature — Cat, mana_cost: '{1}{R}', power: 2, toughness: 1, text: '{1}: Flip Cub.'}
      - {name: Lion, type_line: Legendary Creature — Cat, mana_cost: '{1}{R}', power: 5, toughness: 3}
  Drought: {type_line: Enchantment, mana_cost: '{R}', text: "Players can't play lands."}
  Druid: {type_line: Creature — Elf, mana_cost: '{2}{G}', power: 2, toughness: 3, text: "{T}: Add an amount of {G} equal to Druid's power."}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Faith: {type_line: Enchantment, mana_cost: '{3}{W}', text: Damage that would reduce your life total to less than 1 reduces it to 1 instead.}
  Fork: {type_line: Sorcery, mana_cost: '{1}{R}', text: Fork deals 3 damage to any target and 1 damage to any other target.}
  Fury: {type_line: Instant, mana_cost: '{R}', text: Target creature gets +3/+0 until end of turn.}
  Gauge: {type_line: Instant, mana_cost: '{W}', text: "You gain life equal to target permanent's mana value."}
  Grove: {type_line: Basic Land — Forest}
  Grow: {type_line: Instant, mana_cost: '{G}', text: Target creature gets +3/+3 until end of turn.}
  Guard: {type_line: Instant, mana_cost: '{W}', text: Prevent the next 3 damage that would be dealt to target creature this turn.}
  Heal: {type_line: Instant, mana_cost: '{W}', text: You gain 1 life.}
  Hybrid: {type_line: Creature — Elf, mana_cost: '{R/G}{R/G}', power: 2, toughness: 2}
  Idol: {type_line: Artifact, mana_cost: '{2}'}
  Jailer: {type_line: Artifact, mana_cost: '{2}', text: '{T}: Exile target enchantment.'}
  Keeper: {type_line: Creature — Human, mana_cost: '{1}{G}', power: 1, toughness: 1, text: 'When Keeper enters, create Pip, a legendary 1/1 green Mouse creature token with haste.'}
  Leech: {type_line: Creature — Leech, mana_cost: '{2}{B}', power: 4, toughness: 4, text: 'Wither, lifelink'}
  Mirror: {type_line: Instant, mana_cost: '{1}{U}', text: Target creature becomes a copy of another target creature until end of turn.}
  Mourner: {type_line: Creature — Cleric, mana_cost: '{B}', power: 0, toughness: 1, text: 'Whenever another creature dies, you gain 1 life.'}
  Mule: {type_line: Creature — Ox, mana_cost: '{R}', power: 1, toughness: 1, text: 'If you would draw a card, you may skip that draw instead.'}
  Muster: {type_line: Sorcery, mana_cost: '{2}{R}', text: Create two 1/2 red Goblin Scout creature tokens.}
  Novice // Master:
    layout: flip
    faces:
      - {name: Novice, type_line: Creature — Monk, mana_cost: '{1}{W}', power: 1, toughness: 1, text: '{1}: Flip Novice.'}
      - {name: Master, type_line: Legendary Creature — Monk, mana_cost: '{1}{W}', power: 4, toughness: 4}
  Oiled: {type_line: Artifact Creature — Horror, mana_cost: '{B/P}{B/P}', power: 2, toughness: 2}
  Orchard: {type_line: Land, text: '{T}: Add one mana of any type that a land an opponent controls could produce.'}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Page: {type_line: Creature — Human, mana_cost: '{W}', power: 1, toughness: 1}
  Plainness: {type_line: Enchantment, mana_cost: '{2}{G}', text: Creatures with no abilities get +1/+1.}
  Rat: {type_line: Creature — Rat, mana_cost: '{1}{B}', power: 2, toughness: 2}
  Rouge: {type_line: Enchantment — Aura, mana_cost: '{R}', text: "Enchant creature\nEnchanted creature is red."}
  Sap: {type_line: Instant, mana_cost: '{U}', text: Target creature gets -5/-0 until end of turn.}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Snatch: {type_line: Instant, mana_cost: '{3}{U}', text: "If a creature would enter under an opponent's control this turn, it enters under your control instead."}
  Sower: {type_line: Creature — Elf, mana_cost: '{1}{G}', power: 1, toughness: 1, text: '{G}: Create a 1/1 green Plant creature token.'}
  Surveyor: {type_line: Enchantment, mana_cost: '{G}', text: You may play an additional land on each of your turns.}
  Swell: {type_line: Creature — Beast, mana_cost: '{3}{G}', power: 3, toughness: 3, text: '{G}: Swell gets +X/+X until end of turn, where X is its power.'}
  Swerve: {type_line: Instant, mana_cost: '{U}', text: You may choose new targets for target spell.}
  Tithe: {type_line: Sorcery, mana_cost: '{B}', text: Each player sacrifices a creature.}
  Truce: {type_line: Enchantment, mana_cost: '{1}{U}', text: 'When a player casts a spell, sacrifice Truce. If you do, draw two cards.'}
  Twin: {type_line: Sorcery, mana_cost: '{3}{U}', text: "Create a token that's a copy of target creature."}
  Usher: {type_line: Creature — Human, mana_cost: '{1}{U}', power: 1, toughness: 1, text: "{T}: You may put a creature card from your hand onto the battlefield. If you do, return Usher to its owner's hand."}
  Vat: {type_line: Artifact, mana_cost: '{3}', text: "Whenever a nontoken creature dies, you may exile that card.\n{T}: Create a token that's a copy of a card exiled with Vat."}
  Whirl: {type_line: Enchantment, mana_cost: '{2}{U}', text: Cumulative upkeep—Draw a card.}
  Wilt: {type_line: Sorcery, mana_cost: '{2}{B}', text: "You gain 3 life.\nCycling {B}\nWhen you cycle Wilt, target creature gets -2/-2 until end of turn."}
  Wings: {type_line: Enchantment — Aura, mana_cost: '{U}', text: "Enchant creature\nEnchanted creature has flying."}
  Wraith: {type_line: Creature — Spirit, mana_cost: '{2}{W}', power: 1, toughness: 1, text: "Haunt\nWhen Wraith enters or the creature it haunts dies, you gain 2 life."}
  Zap: {type_line: Instant, mana_cost: '{R}', text: Zap deals 3 damage to any target.}

scenarios:
  - name: a ban on playing lands beats leave to play another
    example: "101.2/1"
    game:
      players: [{name: A, lands_played: 1}, B]
      objects:
        surveyor: {card: Surveyor, controller: A}
        drought: {card: Drought, controller: A}
        grove: {card: Grove, controller: A, zone: hand}
    action: {type: play_land, player: A, object: grove}
    verdict: illegal
    cites: ['101.2']
  - name: creatures that each player gives up die together
    example: "101.4/1"
    game:
      players: [A, B]
      objects:
        mourner: {card: Mourner, controller: A}
        tithe: {card: Tithe, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: tithe}]
    queries: [{ask: life, player: A}, {ask: zone, object: mourner}, {ask: zone, object: elk}]
    verdict: decided
    answers: [21, graveyard, graveyard]
  - name: with no colored permanent there is no color to add
    example: "106.5/1"
    game:
      players: [{name: A, mana: '{C}'}, B]
      objects:
        crater: {card: Crater, controller: A}
        idol2: {card: Idol, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: crater}, {type: cast, player: A, object: idol2}]
    verdict: illegal
    failed_step: 1
    cites: [601.2h]
  - name: lands that only mirror each other make no mana
    example: "106.7/1"
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        orchard: {card: Orchard, controller: A}
        grow: {card: Grow, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        orchard2: {card: Orchard, controller: B}
    steps: [{type: activate, player: A, object: orchard}, {type: cast, player: A, object: grow, targets: [elk]}]
    verdict: illegal
    failed_step: 1
    cites: [601.2h]
  - name: one real source lets both mirrors make its color
    example: "106.7/1"
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        orchard: {card: Orchard, controller: A}
        grove: {card: Grove, controller: A, tapped: true}
        grow: {card: Grow, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        orchard2: {card: Orchard, controller: B}
    steps: [{type: activate, player: A, object: orchard}, {type: cast, player: A, object: grow, targets: [elk]}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [5/5]
  - name: negative power deals nothing, and a later bonus counts up from it
    example: "107.1b/1"
    game:
      players: [A, B]
      objects:
        ox: {card: Ox, controller: A}
        sap: {card: Sap, controller: A, zone: hand}
        fury: {card: Fury, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: sap, targets: [ox]}
      - {type: attack, player: A, attackers: {ox: B}}
      - {type: cast, player: A, object: fury, targets: [ox], step: second_main}
    queries: [{ask: life, player: B}, {ask: size, object: ox}]
    verdict: decided
    answers: [20, 1/4]
  - name: negative power adds no mana and takes none away
    example: "107.1b/2"
    game:
      players: [{name: A, mana: '{U}{G}'}, B]
      objects:
        druid: {card: Druid, controller: A}
        sap: {card: Sap, controller: A, zone: hand}
        grow: {card: Grow, controller: A, zone: hand}
        grow2: {card: Grow, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: sap, targets: [druid]}
      - {type: activate, player: A, object: druid}
      - {type: cast, player: A, object: grow, targets: [druid]}
      - {type: cast, player: A, object: grow2, targets: [druid]}
    verdict: illegal
    failed_step: 3
    cites: [601.2h]
  - name: a bonus equal to a negative power is no bonus
    example: "107.1b/3"
    game:
      players: [A, B]
      objects:
        swell: {card: Swell, controller: A}
        sap: {card: Sap, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: sap, targets: [swell]}, {type: activate, player: A, object: swell}]
    queries: [{ask: size, object: swell}]
    verdict: decided
    answers: [-2/3]
  - name: each hybrid symbol is paid with either color
    example: "107.4e/1"
    game:
      players: [{name: A, mana: '{R}{R}{R}{G}{G}{G}'}, B]
      objects:
        hybrid: {card: Hybrid, controller: A, zone: hand}
        hybrid2: {card: Hybrid, controller: A, zone: hand}
        hybrid3: {card: Hybrid, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: hybrid}
      - {type: cast, player: A, object: hybrid2}
      - {type: cast, player: A, object: hybrid3}
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [3]
  - name: each Phyrexian symbol takes mana or life
    example: "107.4f/1"
    game:
      players: [A, B]
      objects:
        oiled: {card: Oiled, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: oiled}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[20], [18], [16]]
  - name: a flipped permanent stays flipped through one copy effect after another
    example: "110.5c/1"
    game:
      players: [A, B]
      objects:
        novice: {card: Novice, controller: A}
        elk: {card: Elk, controller: A}
        cub: {card: Cub, controller: A}
        mirror: {card: Mirror, controller: A, zone: hand}
        mirror2: {card: Mirror, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: novice}
      - {type: cast, player: A, object: mirror, targets: [novice, elk]}
      - {type: cast, player: A, object: mirror2, targets: [novice, cub]}
    queries: [{ask: size, object: novice}]
    verdict: decided
    answers: [5/3]
  - name: a token has only what its maker gives it
    example: "111.3/1"
    game:
      players: [A, B]
      objects:
        sower: {card: Sower, controller: A}
        plainness: {card: Plainness, controller: A}
        gauge: {card: Gauge, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: sower}
      - {type: cast, player: A, object: gauge, targets: [Plant Token]}
    queries:
      - {ask: size, name: Plant Token}
      - {ask: life, player: A}
      - {ask: has, name: Plant Token, quality: legendary}
    verdict: decided
    answers: [2/2, 20, false]
  - name: an unnamed token is called by its types
    example: "111.4/1"
    game:
      players: [A, B]
      objects:
        muster: {card: Muster, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: muster}]
    queries:
      - {ask: count, zone: battlefield, player: A, name: Goblin Scout Token}
      - {ask: has, name: Goblin Scout Token, quality: Scout}
    verdict: decided
    answers: [2, true]
  - name: a token that is given a name has only that name
    example: "111.4/2"
    game:
      players: [A, B]
      objects:
        keeper: {card: Keeper, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: keeper}]
    queries: [{ask: has, name: Pip, quality: Mouse}, {ask: count, zone: battlefield, player: A, name: Mouse Token}]
    verdict: decided
    answers: [true, 0]
  - name: a token copy bears the original's name
    example: "111.4/3"
    game:
      players: [A, B]
      objects:
        page: {card: Page, controller: A}
        twin: {card: Twin, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: twin, targets: [page]}]
    queries:
      - {ask: count, zone: battlefield, player: A, name: Page}
      - {ask: count, zone: battlefield, player: A, name: Human Token}
    verdict: decided
    answers: [2, 0]
  - name: no token copies a card that was never exiled
    example: "111.12/1"
    game:
      players: [A, B]
      objects:
        vat: {card: Vat, controller: A}
    steps: [{type: activate, player: A, object: vat}]
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [1]
  - name: a spell's new color stays with the permanent
    example: "112.4/1"
    game:
      players: [A, B]
      objects:
        rat: {card: Rat, controller: A, zone: hand}
        bleach: {card: Bleach, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: rat}
      - {type: cast, player: A, object: bleach, targets: [rat], in_response: true}
    queries:
      - {ask: has, object: rat, quality: white}
      - {ask: has, object: rat, quality: black}
      - {ask: zone, object: rat}
    verdict: decided
    answers: [true, false, battlefield]
  - name: a drawback is an ability too
    example: "113.2a/1"
    game:
      players: [A, B]
      objects:
        coward: {card: Coward, controller: A}
        plainness: {card: Plainness, controller: A}
    queries: [{ask: size, object: coward}]
    verdict: decided
    answers: [2/2]
  - name: one ability triggers from the battlefield and from exile
    example: "113.6k/1"
    game:
      players: [A, B]
      objects:
        wraith: {card: Wraith, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
        slay2: {card: Slay, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    steps:
      - {type: cast, player: A, object: wraith}
      - {type: cast, player: A, object: slay, targets: [wraith]}
      - {type: cast, player: A, object: slay2, targets: [elk]}
    queries: [{ask: life, player: A}, {ask: zone, object: wraith}]
    verdict: decided
    answers: [24, exile]
  - name: an ability that leaves the graveyard works only there
    example: "113.6m/1"
    game:
      players: [A, B]
      objects:
        bones: {card: Bones, controller: A}
    action: {type: activate, player: A, object: bones}
    verdict: illegal
    cites: [113.6m]
  - name: a granted keyword is an ability, but a color or an evasion that an Aura states is not
    example: "113.12/1"
    game:
      players: [A, B]
      objects:
        plainness: {card: Plainness, controller: A}
        elk: {card: Elk, controller: A}
        elk2: {card: Elk, controller: A}
        elk3: {card: Elk, controller: A}
        wings: {card: Wings, controller: A, attached_to: elk}
        rouge: {card: Rouge, controller: A, attached_to: elk2}
        cloak: {card: Cloak, controller: A, attached_to: elk3}
    queries: [{ask: size, object: elk}, {ask: size, object: elk2}, {ask: size, object: elk3}]
    verdict: decided
    answers: [2/2, 3/3, 3/3]
  - name: a card whose cycling trigger has a target is cast without one
    example: "115.1a/1"
    game:
      players: [A, B]
      objects:
        wilt: {card: Wilt, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: wilt}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: two targets may trade places
    example: "115.7e/1"
    game:
      players: [A, B]
      objects:
        fork: {card: Fork, controller: A, zone: hand}
        ox: {card: Ox, controller: B}
        brute: {card: Brute, controller: B}
        swerve: {card: Swerve, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: fork, targets: [ox, brute]}
      - {type: cast, player: B, object: swerve, targets: [fork], in_response: true}
    choices: [{kind: may, option: true}, {kind: targets, option: brute}, {kind: targets, option: ox}]
    queries: [{ask: damage, object: ox}, {ask: damage, object: brute}]
    verdict: decided
    answers: [1, 3]
  - name: a cost is paid though its action is replaced
    example: "118.11/1"
    game:
      players: [{name: A, cards_in_hand: 0}, B]
      step: untap
      objects:
        whirl: {card: Whirl, controller: A}
        mule: {card: Mule, controller: A}
    until: {turn: 1, step: upkeep}
    choices: [{kind: pay, option: true}, {kind: may, option: true}]
    queries: [{ask: zone, object: whirl}, {ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [battlefield, 0]
  - name: what can't be sacrificed any more gives no reward
    example: "118.12/1"
    game:
      players: [A, {name: B, cards_in_hand: 0}]
      objects:
        heal: {card: Heal, controller: A, zone: hand}
        jailer: {card: Jailer, controller: A}
        truce: {card: Truce, controller: B}
    steps:
      - {type: cast, player: A, object: heal}
      - {type: activate, player: A, object: jailer, targets: [truce], in_response: true}
    queries: [{ask: count, zone: hand, player: B}, {ask: zone, object: truce}]
    verdict: decided
    answers: [0, exile]
  - name: choosing to pay counts, though the creature arrives for another player
    example: "118.12/2"
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        usher: {card: Usher, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
        snatch: {card: Snatch, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: snatch}, {type: activate, player: A, object: usher}]
    choices: [{kind: may, option: true}]
    queries: [{ask: controller, object: elk}, {ask: zone, object: usher}]
    verdict: decided
    answers: [B, hand]
  - name: damage is prevented first, and its results are replaced afterwards
    example: "120.4d/1"
    game:
      players: [A, B]
      objects:
        leech: {card: Leech, controller: A}
        boon: {card: Boon, controller: A}
        elk: {card: Elk, controller: B}
        guard: {card: Guard, controller: B, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {leech: B}}
      - {type: block, player: B, blockers: {elk: [leech]}}
      - {type: cast, player: B, object: guard, targets: [elk]}
    queries: [{ask: counters, object: elk, kind: -1/-1}, {ask: life, player: A}, {ask: damage, object: leech}]
    verdict: decided
    answers: [1, 22, 2]
  - name: life gained by prevention counts before a floor on life is weighed
    example: "120.4d/2"
    game:
      players: [A, {name: B, life: 3}]
      objects:
        brute: {card: Brute, controller: A}
        brute2: {card: Brute, controller: A}
        faith: {card: Faith, controller: B}
        awe: {card: Awe, controller: B, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {brute: B, brute2: B}}
      - {type: cast, player: B, object: awe, targets: [brute]}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [3]
  - name: lifelink is counted before a floor on life too
    game:
      players: [A, {name: B, life: 1}]
      objects:
        elk: {card: Elk, controller: A}
        page: {card: Page, controller: A}
        faith: {card: Faith, controller: B}
        leech: {card: Leech, controller: B}
    steps:
      - {type: attack, player: A, attackers: {elk: B, page: B}}
      - {type: block, player: B, blockers: {leech: [page]}}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [3]
  - name: lethal damage destroys by a state-based action
    example: "120.5/1"
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: zap, targets: [elk]}]
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard]
    cites: [704.5g]
