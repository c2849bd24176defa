cards:
  Gust: {type_line: Creature — Elemental, mana_cost: "{4}{W}", power: 2, toughness: 2, text: "When this creature enters, you gain 2 life.\nEvoke {W}"}
  Rider: {type_line: Creature — Orc, mana_cost: "{3}{R}", power: 3, toughness: 1, text: "Dash {R}"}
  Blink: {type_line: Instant, mana_cost: "{W}", text: "Exile target creature, then return it to the battlefield under its owner's control."}
  Raider: {type_line: Creature — Orc, mana_cost: "{3}{R}", power: 3, toughness: 1, text: "Dash {1}{R}"}
  Herald: {type_line: Enchantment, mana_cost: "{R}", text: "Dash costs you pay cost {1} less."}
  Brawler: {type_line: Creature — Ogre, mana_cost: "{3}{R}", power: 3, toughness: 1, text: "Blitz {R}"}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Boss: {type_line: Enchantment, mana_cost: "{R}", text: Each creature spell you cast has blitz. The blitz cost is equal to its mana cost.}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 2, toughness: 4}
  Imp: {type_line: Creature — Imp, mana_cost: "{B}", power: 1, toughness: 1, text: Flying}
  Sneak: {type_line: Creature — Imp, mana_cost: "{4}{B}", power: 3, toughness: 3, text: "Prowl {B}"}
  Killer: {type_line: Creature — Assassin, mana_cost: "{B}", power: 1, toughness: 1}
  Runner: {type_line: Sorcery, mana_cost: "{4}{B}", text: "You gain 2 life.\nFreerunning {B}"}
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 2 damage to any target.}
  Show: {type_line: Sorcery, mana_cost: "{4}{R}", text: "You gain 2 life.\nSpectacle {R}"}
  Swell: {type_line: Sorcery, mana_cost: "{4}{R}", text: "You gain 2 life.\nSurge {R}"}
  Horror: {type_line: Creature — Horror, mana_cost: "{8}", power: 5, toughness: 5, text: "Emerge {4}{U}"}
  Patron: {type_line: Creature — Spirit, mana_cost: "{4}{G}{G}", power: 5, toughness: 5, text: Elk offering}
  Spider: {type_line: Creature — Spider, mana_cost: "{4}{W}", power: 2, toughness: 3, text: "Web-slinging {W}"}
  Ninja: {type_line: Creature — Ninja, mana_cost: "{4}{B}", power: 4, toughness: 4, text: "Sneak {B}"}
  Doom: {type_line: Enchantment Creature — Horror, mana_cost: "{5}{B}", power: 5, toughness: 5, text: "Impending 1—{B}"}
  Arc: {type_line: Instant, mana_cost: "{R}", text: "Arc deals 2 damage to target creature you don't control.\nOverload {3}{R}"}
  Shade: {type_line: Creature — Spirit, mana_cost: "{U}", power: 1, toughness: 1, text: Hexproof}
  Chop: {type_line: Instant, mana_cost: "{B}", text: "Cleave {3}{B}\nDestroy target creature [with flying]."}
  Rouse: {type_line: Sorcery, mana_cost: "{W}", text: "You gain 1 life.\nAwaken 3—{4}{W}"}
  Field: {type_line: Land, colors: ''}
  Nymph: {type_line: Enchantment Creature — Nymph, mana_cost: "{W}", power: 1, toughness: 1, text: "Bestow {3}{W}\nEnchanted creature gets +1/+1."}
  Slay: {type_line: Instant, mana_cost: "{B}", text: Destroy target creature.}
  Ban: {type_line: Enchantment, mana_cost: "{W}", text: "Players can't cast creature spells."}
  Horde: {type_line: Enchantment, mana_cost: "{G}", text: You may cast creature spells from the top of your library.}
  Haste: {type_line: Enchantment, mana_cost: "{W}", text: You may cast Aura spells as though they had flash.}
  Beast: {type_line: Creature — Beast, mana_cost: "{4}{G}", power: 4, toughness: 4, text: "Mutate {2}{G}\nWhenever this creature mutates, you gain 2 life."}

scenarios:
  - name: an evoked creature is sacrificed
    game:
      players: [A, B]
      objects:
        gust: {card: Gust, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: gust}]
    queries: [{ask: life, player: A}, {ask: zone, object: gust}]
    verdict: depends
    outcomes: [[22, graveyard], [22, battlefield]]
  - name: a dashed creature attacks and returns
    game:
      players: [A, B]
      objects:
        rider: {card: Rider, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: rider}, {type: attack, player: A, attackers: {rider: B}, turn: 1}]
    queries: [{ask: life, player: B}, {ask: zone, object: rider}]
    verdict: decided
    answers: [17, hand]
    until: {turn: 1, step: end}
  - name: one that left and came back stays
    game:
      players: [A, B]
      objects:
        rider: {card: Rider, controller: A, zone: hand}
        blink: {card: Blink, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: rider}, {type: cast, player: A, object: blink, targets: [rider]}]
    choices: [{kind: way-to-cast, option: dash}]
    queries: [{ask: zone, object: rider}, {ask: has, object: rider, quality: haste}]
    verdict: decided
    answers: [battlefield, false]
    until: {turn: 1, step: end}
  - name: an effect lowers dash costs
    game:
      players: [{name: A, mana: "{R}"}, B]
      objects:
        raider: {card: Raider, controller: A, zone: hand}
        herald: {card: Herald, controller: A}
    action: {type: cast, player: A, object: raider}
    verdict: legal
    cites: ["702.109a"]
  - name: a blitzed creature is sacrificed for a card
    game:
      players: [A, B]
      objects:
        brawler: {card: Brawler, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: brawler}]
    choices: [{kind: way-to-cast, option: blitz}]
    queries: [{ask: zone, object: brawler}, {ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard, hand]
    until: {turn: 1, step: end}
  - name: blitz that the spell was granted works on the permanent
    game:
      players: [A, B]
      objects:
        boss: {card: Boss, controller: A}
        ox: {card: Ox, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: ox}, {type: attack, player: A, attackers: {ox: B}, turn: 1}]
    queries: [{ask: life, player: B}, {ask: zone, object: ox}, {ask: zone, object: elk}]
    verdict: decided
    answers: [18, graveyard, hand]
    until: {turn: 1, step: end}
  - name: prowl follows damage by a creature of its type
    game:
      players: [{name: A, mana: "{B}"}, B]
      objects:
        imp: {card: Imp, controller: A}
        sneak: {card: Sneak, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {imp: B}}
      - {type: cast, player: A, object: sneak, step: second_main}
    queries: [{ask: zone, object: sneak}]
    verdict: decided
    answers: [battlefield]
  - name: "damage by another type won't do"
    game:
      players: [{name: A, mana: "{B}"}, B]
      objects:
        elk: {card: Elk, controller: A}
        sneak: {card: Sneak, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: cast, player: A, object: sneak, step: second_main}
    verdict: illegal
    failed_step: 1
    cites: ["601.2h"]
  - name: "freerunning follows an Assassin's damage"
    game:
      players: [{name: A, mana: "{B}"}, B]
      objects:
        killer: {card: Killer, controller: A}
        runner: {card: Runner, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {killer: B}}
      - {type: cast, player: A, object: runner, step: second_main}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: "spectacle follows an opponent's loss of life"
    game:
      players: [{name: A, mana: "{R}{R}"}, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        show: {card: Show, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: zap, targets: [B]}, {type: cast, player: A, object: show}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: surge follows another spell
    game:
      players: [{name: A, mana: "{R}{R}"}, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        swell: {card: Swell, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: zap, targets: [B]}, {type: cast, player: A, object: swell}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: emerge costs less by the creature that is sacrificed
    game:
      players: [{name: A, mana: "{U}"}, B]
      objects:
        horror: {card: Horror, controller: A, zone: hand}
        ox: {card: Ox, controller: A}
        imp: {card: Imp, controller: A}
    steps: [{type: cast, player: A, object: horror}]
    queries: [{ask: zone, object: ox}, {ask: zone, object: imp}]
    verdict: decided
    answers: [graveyard, battlefield]
  - name: an offering pays with its mana cost, at any time
    game:
      players: [{name: A, mana: "{G}{G}{G}{G}"}, B]
      objects:
        patron: {card: Patron, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: patron, turn: 2, step: upkeep}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: patron}]
    verdict: decided
    answers: [graveyard, battlefield]
  - name: web-slinging returns a tapped creature
    game:
      players: [{name: A, mana: "{W}"}, B]
      objects:
        spider: {card: Spider, controller: A, zone: hand}
        elk: {card: Elk, controller: A, tapped: true}
    steps: [{type: cast, player: A, object: spider}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: spider}]
    verdict: decided
    answers: [hand, battlefield]
  - name: a sneaking creature enters attacking
    game:
      players: [A, B]
      objects:
        ninja: {card: Ninja, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps:
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: cast, player: A, object: ninja, step: declare_blockers}
    queries: [{ask: life, player: B}, {ask: zone, object: elk}, {ask: tapped, object: ninja}]
    verdict: decided
    answers: [16, hand, true]
  - name: an impending permanent is no creature while it has time counters
    game:
      players: [A, B]
      objects:
        doom: {card: Doom, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: doom}]
    choices: [{kind: way-to-cast, option: impending}]
    queries: [{ask: has, object: doom, quality: creature}, {ask: counters, object: doom, kind: time}]
    verdict: decided
    answers: [false, 1]
  - name: it loses one at the end step
    game:
      players: [A, B]
      objects:
        doom: {card: Doom, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: doom}]
    choices: [{kind: way-to-cast, option: impending}]
    queries: [{ask: has, object: doom, quality: creature}]
    verdict: decided
    answers: [true]
    until: {turn: 1, step: end}
  - name: an overloaded spell has no targets
    game:
      players: [A, B]
      objects:
        arc: {card: Arc, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        shade: {card: Shade, controller: B}
        imp: {card: Imp, controller: B}
    steps: [{type: cast, player: A, object: arc}]
    choices: [{kind: way-to-cast, option: overload}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: shade}, {ask: zone, object: imp}]
    verdict: decided
    answers: [battlefield, graveyard, graveyard]
  - name: a cleaved spell loses the words in brackets
    game:
      players: [A, B]
      objects:
        chop: {card: Chop, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: chop, targets: [elk]}]
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard]
  - name: awaken adds a target
    game:
      players: [A, B]
      objects:
        rouse: {card: Rouse, controller: A, zone: hand}
        field: {card: Field, controller: A}
    steps: [{type: cast, player: A, object: rouse, targets: [field]}]
    queries: [{ask: size, object: field}, {ask: life, player: A}]
    verdict: decided
    answers: [3/3, 21]
  - name: a bestowed Aura becomes a creature when its host leaves
    game:
      players: [A, B]
      objects:
        nymph: {card: Nymph, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: nymph, targets: [elk]}
      - {type: cast, player: A, object: slay, targets: [elk]}
    queries: [{ask: size, object: nymph}]
    verdict: decided
    answers: [1/1]
  - name: while attached it is none
    game:
      players: [A, B]
      objects:
        nymph: {card: Nymph, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: nymph, targets: [elk]}]
    queries: [{ask: size, object: elk}, {ask: has, object: nymph, quality: creature}]
    verdict: decided
    answers: [3/3, false]
  - name: with its target gone it resolves as a creature
    game:
      players: [A, B]
      objects:
        nymph: {card: Nymph, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        slay: {card: Slay, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: nymph, targets: [elk]}
      - {type: cast, player: B, object: slay, targets: [elk], in_response: true}
    queries: [{ask: size, object: nymph}]
    verdict: decided
    answers: [1/1]
  - name: "a ban on creature spells doesn't stop bestow"
    game:
      players: [A, B]
      objects:
        nymph: {card: Nymph, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        ban: {card: Ban, controller: B}
    steps: [{type: cast, player: A, object: nymph, targets: [elk]}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/3]
    example: "702.103d/1"
  - name: leave to cast creature spells is no leave to bestow
    game:
      players: [A, B]
      objects:
        nymph: {card: Nymph, controller: A, zone: library}
        elk: {card: Elk, controller: A}
        horde: {card: Horde, controller: A}
    steps: [{type: cast, player: A, object: nymph, targets: [elk]}]
    verdict: illegal
    failed_step: 0
    example: "702.103d/2"
    cites: ["601.2c"]
  - name: "bestowed, it has an Aura's flash"
    game:
      players: [A, B]
      objects:
        nymph: {card: Nymph, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        haste: {card: Haste, controller: A}
    steps: [{type: cast, player: A, object: nymph, targets: [elk], turn: 2, step: upkeep}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/3]
    example: "601.3b/1"
  - name: "a mutated creature has the top's size and every ability"
    game:
      players: [A, B]
      objects:
        beast: {card: Beast, controller: A, zone: hand}
        imp: {card: Imp, controller: A}
    steps: [{type: cast, player: A, object: beast, targets: [imp]}]
    queries:
      - {ask: size, object: imp}
      - {ask: has, object: beast, quality: flying}
      - {ask: life, player: A}
      - {ask: count, zone: battlefield}
    verdict: depends
    outcomes: [[4/4, true, 22, 1], [1/1, true, 22, 1]]
  - name: with its target gone a mutating spell just enters
    game:
      players: [A, B]
      objects:
        beast: {card: Beast, controller: A, zone: hand}
        imp: {card: Imp, controller: A}
        slay: {card: Slay, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: beast, targets: [imp]}
      - {type: cast, player: B, object: slay, targets: [imp], in_response: true}
    queries: [{ask: size, object: beast}, {ask: life, player: A}]
    verdict: decided
    answers: [4/4, 20]
  - name: a stated spell with mutate and a target is mutating
    game:
      players: [A, B]
      objects:
        imp: {card: Imp, controller: A}
        beast: {card: Beast, controller: A, zone: stack, targets: [imp]}
    queries: [{ask: has, object: beast, quality: flying}, {ask: life, player: A}]
    verdict: decided
    answers: [true, 22]
  - name: both cards go to the graveyard
    game:
      players: [A, B]
      objects:
        beast: {card: Beast, controller: A, zone: hand}
        imp: {card: Imp, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: beast, targets: [imp]}
      - {type: cast, player: A, object: slay, targets: [imp]}
    queries: [{ask: count, zone: graveyard, name: Beast}, {ask: count, zone: graveyard, name: Imp}]
    verdict: decided
    answers: [1, 1]
  - name: both come back, apart
    game:
      players: [A, B]
      objects:
        beast: {card: Beast, controller: A, zone: hand}
        imp: {card: Imp, controller: A}
        blink: {card: Blink, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: beast, targets: [imp]}
      - {type: cast, player: A, object: blink, targets: [imp]}
    queries: [{ask: size, object: beast}, {ask: size, object: imp}]
    verdict: decided
    answers: [4/4, 1/1]
