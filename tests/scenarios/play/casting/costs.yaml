cards:
  Shrine: {type_line: Land, text: "{T}: Add {G}{G}. Spend this mana only to cast creature spells.", colors: ''}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Growth: {type_line: Instant, mana_cost: "{1}{G}", text: You gain 2 life.}
  Cart: {type_line: Artifact — Vehicle, mana_cost: "{2}", power: 4, toughness: 4, text: Crew 3}
  Pilot: {type_line: Creature — Pilot, mana_cost: "{W}", power: 1, toughness: 1, text: This creature crews Vehicles as though its power were 2 greater.}
  Lubber: {type_line: Creature — Ogre, mana_cost: "{R}", power: 3, toughness: 3, text: "This creature can't crew Vehicles."}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 2, toughness: 4}
  Imp: {type_line: Creature — Imp, mana_cost: "{B}", power: 1, toughness: 1, text: Flying}
  Sled: {type_line: Artifact — Vehicle, mana_cost: "{2}", power: 4, toughness: 4, text: "Crew 3\nYou may pay 2 life rather than pay Sled's crew cost."}
  Grave: {type_line: Instant, mana_cost: "{2}{B}", text: "As an additional cost to cast this spell, sacrifice a creature.\nYou gain 2 life."}
  Familiar: {type_line: Creature — Bird, mana_cost: "{W}", power: 1, toughness: 1, text: "Black spells you cast cost {1} less to cast."}
  Priest: {type_line: Creature — Cleric, mana_cost: "{W}", power: 1, toughness: 1, text: "Creature spells you cast cost {W}{W} less to cast."}
  Choice: {type_line: Instant, mana_cost: "{W}", text: "Spree\n+ {1} — You gain 1 life.\n+ {2} — You gain 2 life."}
  Climb: {type_line: Instant, mana_cost: "{W}", text: "Escalate {1}\nChoose one or both —\n• You gain 1 life.\n• You gain 2 life."}
  Favor: {type_line: Sorcery, mana_cost: "{W}", text: You may cast a spell with mana value 2 or less from your hand without paying its mana cost.}
  Vision: {type_line: Sorcery, text: You gain 4 life., colors: ''}
  Seer: {type_line: Sorcery, mana_cost: "{U}", text: 'You may cast target instant card from your graveyard without paying its mana cost. If that spell would be put into your graveyard, exile it instead.'}
  Arc: {type_line: Instant, mana_cost: "{R}", text: "Arc deals 2 damage to target creature you don't control.\nOverload {3}{R}"}
  Shade: {type_line: Creature — Spirit, mana_cost: "{U}", power: 1, toughness: 1, text: Hexproof}
  Verdict: {type_line: Instant, mana_cost: "{W}", text: "Kicker {1}\nYou gain 1 life. If this spell was kicked, destroy target creature."}
  Present: {type_line: Creature — Otter, mana_cost: "{U}", power: 1, toughness: 1, text: Gift a tapped Fish}
  Rod: {type_line: Sorcery, mana_cost: "{U}", text: Exile target card from your graveyard. Copy it. You may cast the copy without paying its mana cost.}
  Give // Take:
    layout: split
    faces:
      - {name: Give, type_line: Instant, mana_cost: "{1}{W}", text: "You gain 2 life.\nFuse"}
      - {name: Take, type_line: Instant, mana_cost: "{2}{B}", text: "Target player loses 3 life.\nFuse"}
  Tithe: {type_line: Enchantment, mana_cost: "{W}", text: "At the beginning of your end step, you may pay {X}. If you do, you gain X life."}
  Wight: {type_line: Creature — Zombie, mana_cost: "{B}", power: 1, toughness: 1, text: "Escape—{B}, Exile another card from your graveyard.\nThis creature escapes with flying."}
  Nymph: {type_line: Enchantment Creature — Nymph, mana_cost: "{W}", power: 1, toughness: 1, text: "Bestow {3}{W}\nEnchanted creature gets +1/+1."}
  Echo: {type_line: Instant, mana_cost: "{U}", text: Copy target spell.}
  Titan: {type_line: Artifact Creature — Golem, mana_cost: "{7}", power: 7, toughness: 7, text: "Prototype {1}{R} — 2/1"}
  Giant // Stamp:
    layout: adventure
    faces:
      - {name: Giant, type_line: Creature — Giant, mana_cost: "{3}{R}", power: 4, toughness: 3}
      - {name: Stamp, type_line: Instant — Adventure, mana_cost: "{R}", text: Stamp deals 2 damage to any target.}
  Help: {type_line: Sorcery, mana_cost: "{3}{W}", text: "Assist\nYou gain 1 life."}

scenarios:
  - name: restricted mana pays for what it names
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        shrine: {card: Shrine, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: shrine}, {type: cast, player: A, object: elk}]
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [battlefield]
  - name: it pays for nothing else
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        shrine: {card: Shrine, controller: A}
        growth: {card: Growth, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: shrine}, {type: cast, player: A, object: growth}]
    verdict: illegal
    failed_step: 1
    cites: ["601.2h"]
  - name: restricted mana is spent first
    game:
      players: [{name: A, mana: "{G}{G}"}, B]
      objects:
        shrine: {card: Shrine, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
        growth: {card: Growth, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: shrine}
      - {type: cast, player: A, object: elk}
      - {type: cast, player: A, object: growth}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: mana that is paid is gone
    game:
      players: [{name: A, mana: "{G}{G}"}, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        growth: {card: Growth, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: elk}, {type: cast, player: A, object: growth}]
    verdict: illegal
    failed_step: 1
    cites: ["601.2h"]
  - name: a creature crews as though it had more power
    game:
      players: [A, B]
      objects:
        cart: {card: Cart, controller: A}
        pilot: {card: Pilot, controller: A}
    steps: [{type: activate, player: A, object: cart}]
    queries: [{ask: has, object: cart, quality: creature}, {ask: tapped, object: pilot}]
    verdict: decided
    answers: [true, true]
  - name: "one that can't crew isn't tapped for it"
    game:
      players: [A, B]
      objects:
        cart: {card: Cart, controller: A}
        lubber: {card: Lubber, controller: A}
        ox: {card: Ox, controller: A}
        imp: {card: Imp, controller: A}
    steps: [{type: activate, player: A, object: cart}]
    queries: [{ask: tapped, object: lubber}, {ask: tapped, object: ox}]
    verdict: decided
    answers: [false, true]
  - name: an ability has an alternative cost
    game:
      players: [A, B]
      objects:
        sled: {card: Sled, controller: A}
    steps: [{type: activate, player: A, object: sled}]
    queries: [{ask: life, player: A}, {ask: has, object: sled, quality: creature}]
    verdict: decided
    answers: [18, true]
  - name: the total cost is locked in before the sacrifice
    game:
      players: [{name: A, mana: "{B}{B}"}, B]
      objects:
        grave: {card: Grave, controller: A, zone: hand}
        familiar: {card: Familiar, controller: A}
    steps: [{type: cast, player: A, object: grave}]
    queries: [{ask: life, player: A}, {ask: zone, object: familiar}]
    verdict: decided
    answers: [22, graveyard]
    example: "601.2h/1"
  - name: a colored reduction spills over into generic mana
    game:
      players: [A, B]
      objects:
        priest: {card: Priest, controller: A}
        ox: {card: Ox, controller: A, zone: hand}
    queries: [{ask: cost, object: ox, player: A}]
    verdict: decided
    answers: ["{2}"]
  - name: each mode of a spree has its cost
    game:
      players: [{name: A, mana: "{W}{W}"}, B]
      objects:
        choice: {card: Choice, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: choice}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: escalate is paid for the second mode
    game:
      players: [{name: A, mana: "{W}"}, B]
      objects:
        climb: {card: Climb, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: climb}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[21], [22]]
  - name: a card with no mana cost is cast for free
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        favor: {card: Favor, controller: A, zone: hand}
        vision: {card: Vision, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: favor}]
    choices: [{kind: may, option: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
  - name: a free spell still has its additional cost
    game:
      players: [A, B]
      objects:
        seer: {card: Seer, controller: A, zone: hand}
        grave: {card: Grave, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: seer, targets: [grave]}]
    choices: [{kind: may, option: true}]
    queries: [{ask: life, player: A}, {ask: zone, object: elk}]
    verdict: decided
    answers: [22, graveyard]
  - name: "a free spell can't be overloaded too"
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        favor: {card: Favor, controller: A, zone: hand}
        arc: {card: Arc, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        shade: {card: Shade, controller: B}
    steps: [{type: cast, player: A, object: favor}]
    choices: [{kind: may, option: true}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: shade}]
    verdict: decided
    answers: [graveyard, battlefield]
  - name: an unkicked spell has no such target
    game:
      players: [A, B]
      objects:
        verdict: {card: Verdict, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: verdict}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: a permanent gives its gift as it enters
    game:
      players: [A, B]
      objects:
        present: {card: Present, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: present}]
    choices: [{kind: gift, option: true}]
    queries: [{ask: count, zone: battlefield, player: B}]
    verdict: decided
    answers: [1]
  - name: either half of a copied split card is cast
    game:
      players: [A, B]
      objects:
        rod: {card: Rod, controller: A, zone: hand}
        give: {card: Give // Take, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: rod, targets: [give]}]
    choices: [{kind: may, option: true}, {kind: targets, option: B}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[22, 20], [20, 17]]
  - name: the X of a cost on resolution is chosen
    game:
      players: [{name: A, mana: "{W}{W}"}, B]
      objects:
        tithe: {card: Tithe, controller: A}
    choices: [{kind: may, option: true}, {kind: x, option: 2}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
    until: {turn: 1, step: end}
  - name: a creature escapes with an ability
    game:
      players: [A, B]
      objects:
        wight: {card: Wight, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: wight}]
    queries: [{ask: has, object: wight, quality: flying}]
    verdict: decided
    answers: [true]
  - name: a copy of a bestowed spell is bestowed
    game:
      players: [A, B]
      objects:
        nymph: {card: Nymph, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        echo: {card: Echo, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: nymph, targets: [elk]}
      - {type: cast, player: A, object: echo, targets: [nymph], in_response: true}
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [4/4]
  - name: a copy of a prototyped spell is small
    game:
      players: [A, B]
      objects:
        titan: {card: Titan, controller: A, zone: hand}
        echo: {card: Echo, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: titan}
      - {type: cast, player: A, object: echo, targets: [titan], in_response: true}
    choices: [{kind: way-to-cast, option: prototype}]
    queries: [{ask: count, zone: battlefield, name: Titan}, {ask: has, object: titan, quality: red}]
    verdict: decided
    answers: [2, true]
  - name: a copy of an Adventure is one, and ceases to exist
    game:
      players: [A, B]
      objects:
        giant: {card: Giant, controller: A, zone: hand}
        echo: {card: Echo, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: giant, targets: [B], face: Stamp}
      - {type: cast, player: A, object: echo, targets: [giant], in_response: true}
    queries: [{ask: life, player: B}, {ask: count, zone: exile}]
    verdict: decided
    answers: [16, 1]
  - name: assist leaves open what another player pays
    game:
      players: [{name: A, mana: "{W}"}, B]
      objects:
        help: {card: Help, controller: A, zone: hand}
    action: {type: cast, player: A, object: help}
    verdict: unknown
    needs: assist
