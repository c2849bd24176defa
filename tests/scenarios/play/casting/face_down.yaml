cards:
  Lurker: {type_line: Creature — Beast, mana_cost: "{4}{G}", power: 5, toughness: 5, text: "Morph {1}{G}\nWhen this creature enters, you gain 1 life.\nWhen this creature is turned face up, you gain 3 life."}
  Dull: {type_line: Enchantment, mana_cost: "{W}", text: All creatures lose all abilities.}
  Brute: {type_line: Creature — Beast, mana_cost: "{4}{G}", power: 3, toughness: 3, text: "Megamorph {G}"}
  Levy: {type_line: Enchantment, mana_cost: "{W}", text: "All morph costs cost {2} more."}
  Spy: {type_line: Creature — Rogue, mana_cost: "{4}{U}", power: 1, toughness: 4, text: "Disguise {X}{U}\nWhen this creature is turned face up, you gain X life."}
  Bloom: {type_line: Creature — Plant, mana_cost: "{4}{G}", power: 0, toughness: 1, text: "Morph {G}\nAs this creature is turned face up, put three +1/+1 counters on it."}
  Horde: {type_line: Enchantment, mana_cost: "{G}", text: You may cast creature spells from the top of your library.}
  Trick: {type_line: Instant, mana_cost: "{U}", text: "You gain 1 life.\nMorph {U}"}
  Summon: {type_line: Sorcery, mana_cost: "{W}", text: Manifest the top card of your library.}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 2, toughness: 4}
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 2 damage to any target.}
  Reveal: {type_line: Instant, mana_cost: "{U}", text: Turn target creature face up.}
  Veil: {type_line: Sorcery, mana_cost: "{U}", text: Cloak the top card of your library.}
  Dread: {type_line: Sorcery, mana_cost: "{G}", text: Manifest dread.}
  Hide: {type_line: Instant, mana_cost: "{U}", text: Turn target creature face down.}
  Imp: {type_line: Creature — Imp, mana_cost: "{B}", power: 1, toughness: 1, text: Flying}
  Monk // Wisp:
    layout: transform
    faces:
      - {name: Monk, type_line: Creature — Monk, mana_cost: "{1}{W}", power: 1, toughness: 1, text: "Disturb {2}{W}"}
      - {name: Wisp, type_line: Creature — Spirit, power: 2, toughness: 1, text: "Flying\nIf Wisp would be put into a graveyard from anywhere, exile it instead.", colors: ''}

scenarios:
  - name: a card with morph is cast either way
    game:
      players: [A, B]
      objects:
        lurker: {card: Lurker, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: lurker}]
    queries: [{ask: size, object: lurker}, {ask: life, player: A}]
    verdict: depends
    outcomes: [[5/5, 21], [2/2, 20]]
  - name: it is turned face up without entering
    game:
      players: [A, B]
      objects:
        lurker: {card: Lurker, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: lurker}, {type: activate, player: A, object: lurker, ability: Morph}]
    queries: [{ask: size, object: lurker}, {ask: life, player: A}]
    verdict: decided
    answers: [5/5, 23]
    cites: ["702.37e"]
  - name: the special action may be named by its cost
    game:
      players: [A, B]
      objects:
        lurker: {card: Lurker, controller: A, face_down: true}
    steps: [{type: activate, player: A, object: lurker, ability: "{1}{G}"}]
    queries: [{ask: size, object: lurker}]
    verdict: decided
    answers: [5/5]
  - name: a permanent that would have no morph stays down
    game:
      players: [{name: A, mana: "{G}{G}"}, B]
      objects:
        lurker: {card: Lurker, controller: A, face_down: true}
        dull: {card: Dull, controller: B}
    steps: [{type: activate, player: A, object: lurker, ability: Morph}]
    verdict: illegal
    failed_step: 0
    cites: ["602.2"]
  - name: an effect raises morph costs
    game:
      players: [{name: A, mana: "{G}"}, B]
      objects:
        brute: {card: Brute, controller: A, face_down: true}
        levy: {card: Levy, controller: B}
    action: {type: activate, player: A, object: brute, ability: Morph}
    verdict: illegal
    cites: ["601.2h"]
  - name: megamorph adds a counter
    game:
      players: [A, B]
      objects:
        brute: {card: Brute, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: brute}
      - {type: activate, player: A, object: brute, ability: Megamorph}
    queries: [{ask: size, object: brute}]
    verdict: decided
    answers: [4/4]
  - name: a disguised creature has ward
    game:
      players: [A, B]
      objects:
        spy: {card: Spy, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: spy}]
    choices: [{kind: way-to-cast, option: disguise}]
    queries: [{ask: size, object: spy}, {ask: has, object: spy, quality: ward}]
    verdict: decided
    answers: [2/2, true]
  - name: the X of a disguise cost is known afterwards
    game:
      players: [A, B]
      objects:
        spy: {card: Spy, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: spy}
      - {type: activate, player: A, object: spy, ability: Disguise, x: 3}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: what happens as it is turned face up comes first
    game:
      players: [A, B]
      objects:
        bloom: {card: Bloom, controller: A, face_down: true}
    steps: [{type: activate, player: A, object: bloom, ability: Morph}]
    queries: [{ask: size, object: bloom}]
    verdict: decided
    answers: [3/4]
  - name: face down, a top card is a creature spell
    game:
      players: [A, B]
      objects:
        horde: {card: Horde, controller: A}
        trick: {card: Trick, controller: A, zone: library}
    steps: [{type: cast, player: A, object: trick}]
    queries: [{ask: size, object: trick}]
    verdict: decided
    answers: [2/2]
    example: "601.3e/1"
  - name: a manifested creature is turned up for its mana cost
    game:
      players: [A, B]
      objects:
        summon: {card: Summon, controller: A, zone: hand}
        ox: {card: Ox, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: summon}
      - {type: activate, player: A, object: ox, ability: Turn face up}
    queries: [{ask: size, object: ox}]
    verdict: decided
    answers: [2/4]
    cites: ["701.40b"]
  - name: a manifested instant stays face down
    game:
      players: [A, B]
      objects:
        summon: {card: Summon, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: library}
        reveal: {card: Reveal, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: summon}, {type: cast, player: A, object: reveal, targets: [zap]}]
    queries: [{ask: size, object: zap}]
    verdict: decided
    answers: [2/2]
    cites: ["701.40g"]
  - name: a cloaked card has ward
    game:
      players: [A, B]
      objects:
        veil: {card: Veil, controller: A, zone: hand}
        ox: {card: Ox, controller: A, zone: library}
    steps: [{type: cast, player: A, object: veil}]
    queries: [{ask: size, object: ox}, {ask: has, object: ox, quality: ward}]
    verdict: decided
    answers: [2/2, true]
  - name: manifesting dread bins the other card
    game:
      players: [A, B]
      objects:
        dread: {card: Dread, controller: A, zone: hand}
        ox: {card: Ox, controller: A, zone: library}
        zap: {card: Zap, controller: A, zone: library}
    steps: [{type: cast, player: A, object: dread}]
    queries: [{ask: zone, object: ox}, {ask: zone, object: zap}]
    verdict: depends
    outcomes: [[battlefield, graveyard], [graveyard, battlefield]]
  - name: a creature is turned face down
    game:
      players: [A, B]
      objects:
        hide: {card: Hide, controller: A, zone: hand}
        imp: {card: Imp, controller: A}
    steps: [{type: cast, player: A, object: hide, targets: [imp]}]
    queries: [{ask: size, object: imp}, {ask: has, object: imp, quality: flying}]
    verdict: decided
    answers: [2/2, false]
  - name: "a double-faced one isn't"
    game:
      players: [A, B]
      objects:
        hide: {card: Hide, controller: A, zone: hand}
        monk: {card: Monk, controller: A}
    steps: [{type: cast, player: A, object: hide, targets: [monk]}]
    queries: [{ask: size, object: monk}]
    verdict: decided
    answers: [1/1]
    cites: ["712.16"]
