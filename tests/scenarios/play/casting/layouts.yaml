cards:
  Giant // Stamp:
    layout: adventure
    faces:
      - {name: Giant, type_line: Creature — Giant, mana_cost: "{3}{R}", power: 4, toughness: 3}
      - {name: Stamp, type_line: Instant — Adventure, mana_cost: "{R}", text: Stamp deals 2 damage to any target.}
  Deny: {type_line: Instant, mana_cost: "{U}", text: Counter target spell.}
  Host: {type_line: Creature — Human, mana_cost: "{G}", power: 1, toughness: 1, text: 'Whenever you cast a spell that has an Adventure, you gain 1 life.'}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Favor: {type_line: Sorcery, mana_cost: "{W}", text: You may cast a spell with mana value 2 or less from your hand without paying its mana cost.}
  Drake // Portent:
    layout: adventure
    faces:
      - {name: Drake, type_line: Creature — Drake, mana_cost: "{3}{U}", power: 3, toughness: 3}
      - {name: Portent, type_line: Instant — Omen, mana_cost: "{U}", text: You gain 2 life.}
  Give // Take:
    layout: split
    faces:
      - {name: Give, type_line: Instant, mana_cost: "{1}{W}", text: "You gain 2 life.\nFuse"}
      - {name: Take, type_line: Instant, mana_cost: "{2}{B}", text: "Target player loses 3 life.\nFuse"}
  Gauge: {type_line: Instant, mana_cost: "{W}", text: "You gain life equal to target spell's mana value."}
  Rise // Again:
    layout: aftermath
    faces:
      - {name: Rise, type_line: Instant, mana_cost: "{W}", text: You gain 1 life.}
      - {name: Again, type_line: Sorcery, mana_cost: "{W}", text: "Aftermath\nYou gain 4 life."}
  Monk // Wisp:
    layout: transform
    faces:
      - {name: Monk, type_line: Creature — Monk, mana_cost: "{1}{W}", power: 1, toughness: 1, text: "Disturb {2}{W}"}
      - {name: Wisp, type_line: Creature — Spirit, power: 2, toughness: 1, text: "Flying\nIf Wisp would be put into a graveyard from anywhere, exile it instead.", colors: ''}
  Truck // Rig:
    layout: transform
    faces:
      - {name: Truck, type_line: Artifact Creature — Robot, mana_cost: "{4}", power: 4, toughness: 4, text: "More Than Meets the Eye {2}"}
      - {name: Rig, type_line: Artifact Creature — Robot, power: 1, toughness: 3, colors: ''}
  Titan: {type_line: Artifact Creature — Golem, mana_cost: "{7}", power: 7, toughness: 7, text: "Prototype {1}{R} — 2/1"}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: "{U}", power: 0, toughness: 0, text: You may have this creature enter as a copy of any creature on the battlefield.}
  Blink: {type_line: Instant, mana_cost: "{W}", text: "Exile target creature, then return it to the battlefield under its owner's control."}
  Hall // Attic:
    layout: split
    faces:
      - {name: Hall, type_line: Enchantment — Room, mana_cost: "{W}", text: 'When you unlock this door, you gain 2 life.'}
      - {name: Attic, type_line: Enchantment — Room, mana_cost: "{2}{B}", text: 'When you unlock this door, each opponent loses 3 life.'}
  Usher: {type_line: Creature — Spirit, mana_cost: "{W}", power: 1, toughness: 1, text: 'Whenever you fully unlock a Room, you gain 5 life.'}
  Peek: {type_line: Instant, mana_cost: "{U}", text: Draw a card.}
  Key: {type_line: Instant, mana_cost: "{W}", text: Lock or unlock a door of target Room you control.}
  Sage: {type_line: Enchantment, mana_cost: "{U}", text: You may cast instant and sorcery spells from the top of your library.}

scenarios:
  - name: an Adventure is exiled, and the creature is cast from there
    game:
      players: [A, B]
      objects:
        giant: {card: Giant, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: giant, targets: [B], face: Stamp}
      - {type: cast, player: A, object: giant}
    queries: [{ask: life, player: B}, {ask: zone, object: giant}]
    verdict: decided
    answers: [18, battlefield]
    cites: ["715.3d"]
  - name: "it can't go on the Adventure again from there"
    game:
      players: [A, B]
      objects:
        giant: {card: Giant, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: giant, targets: [B], face: Stamp}
      - {type: cast, player: A, object: giant, targets: [B], face: Stamp}
    verdict: illegal
    failed_step: 1
    cites: ["601.3"]
  - name: a countered Adventure goes to the graveyard
    game:
      players: [A, B]
      objects:
        giant: {card: Giant, controller: A, zone: hand}
        deny: {card: Deny, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: giant, targets: [B], face: Stamp}
      - {type: cast, player: B, object: deny, targets: [giant], in_response: true}
    queries: [{ask: zone, object: giant}]
    verdict: decided
    answers: [graveyard]
  - name: a card has an Adventure though it is cast as a creature
    game:
      players: [A, B]
      objects:
        giant: {card: Giant, controller: A, zone: hand}
        host: {card: Host, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: giant}, {type: cast, player: A, object: elk}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: an effect looks at the spell that would result
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        favor: {card: Favor, controller: A, zone: hand}
        giant: {card: Giant, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: favor}]
    choices: [{kind: may, option: true}, {kind: targets, option: B}]
    queries: [{ask: life, player: B}, {ask: zone, object: giant}]
    verdict: decided
    answers: [18, exile]
  - name: an Omen is shuffled into the library
    game:
      players: [A, B]
      objects:
        drake: {card: Drake, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: drake, face: Portent}]
    queries: [{ask: life, player: A}, {ask: zone, object: drake}]
    verdict: decided
    answers: [22, library]
    cites: ["720.3d"]
  - name: a fused spell does both halves
    game:
      players: [A, B]
      objects:
        give: {card: Give // Take, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: give, targets: [B]}]
    choices: [{kind: way-to-cast, option: fuse}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [22, 17]
    cites: ["702.102a"]
  - name: a half on the stack has only its own mana value
    game:
      players: [A, B]
      objects:
        give: {card: Give // Take, controller: A, zone: hand}
        gauge: {card: Gauge, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: give, face: Give}
      - {type: cast, player: B, object: gauge, targets: [give], in_response: true}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [22]
    example: "709.4b/1"
  - name: aftermath is cast from the graveyard and exiled
    game:
      players: [A, B]
      objects:
        rise: {card: Rise, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: rise, face: Again}]
    queries: [{ask: life, player: A}, {ask: zone, object: rise}]
    verdict: decided
    answers: [24, exile]
  - name: a disturbed card enters transformed
    game:
      players: [A, B]
      objects:
        monk: {card: Monk, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: monk}]
    queries: [{ask: size, object: monk}, {ask: has, object: monk, quality: flying}]
    verdict: decided
    answers: [2/1, true]
  - name: a countered disturbed spell is exiled
    game:
      players: [A, B]
      objects:
        monk: {card: Monk, controller: A, zone: graveyard}
        deny: {card: Deny, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: monk}
      - {type: cast, player: B, object: deny, targets: [monk], in_response: true}
    queries: [{ask: zone, object: monk}]
    verdict: decided
    answers: [exile]
  - name: a card may be cast converted
    game:
      players: [A, B]
      objects:
        truck: {card: Truck, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: truck}]
    queries: [{ask: size, object: truck}]
    verdict: depends
    outcomes: [[1/3], [4/4]]
  - name: a prototype and its copy are small
    game:
      players: [A, B]
      objects:
        titan: {card: Titan, controller: A, zone: hand}
        mimic: {card: Mimic, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: titan}, {type: cast, player: A, object: mimic}]
    choices: [{kind: way-to-cast, option: prototype}, {kind: may, option: true}]
    queries: [{ask: size, object: titan}, {ask: size, object: mimic}, {ask: has, object: mimic, quality: red}]
    verdict: decided
    answers: [2/1, 2/1, true]
  - name: a prototype that leaves and returns is large
    game:
      players: [A, B]
      objects:
        titan: {card: Titan, controller: A, zone: hand}
        blink: {card: Blink, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: titan}, {type: cast, player: A, object: blink, targets: [titan]}]
    choices: [{kind: way-to-cast, option: prototype}]
    queries: [{ask: size, object: titan}]
    verdict: decided
    answers: [7/7]
  - name: a Room enters with the door that was cast unlocked
    game:
      players: [A, B]
      objects:
        hall: {card: Hall, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: hall, face: Attic}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [20, 17]
  - name: the other door is unlocked as a special action
    game:
      players: [A, B]
      objects:
        hall: {card: Hall, controller: A, zone: hand}
        usher: {card: Usher, controller: A}
    steps:
      - {type: cast, player: A, object: hall, face: Hall}
      - {type: activate, player: A, object: hall, ability: Unlock Attic}
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [27, 17]
    cites: ["116.2m"]
  - name: "a door isn't unlocked in response"
    game:
      players: [A, B]
      objects:
        hall: {card: Hall, controller: A, zone: hand}
        peek: {card: Peek, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: hall, face: Hall}
      - {type: cast, player: A, object: peek}
      - {type: activate, player: A, object: hall, in_response: true, ability: Unlock}
    verdict: illegal
    failed_step: 2
    cites: ["116.2m"]
  - name: an effect locks one door or unlocks the other
    game:
      players: [A, B]
      objects:
        hall: {card: Hall, controller: A, zone: hand}
        key: {card: Key, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: hall, face: Hall}
      - {type: cast, player: A, object: key, targets: [hall]}
    queries: [{ask: life, player: B}, {ask: has, object: hall, quality: white}]
    verdict: depends
    outcomes: [[17, true], [20, false]]
  - name: only the Adventure of a top card is an instant
    game:
      players: [A, B]
      objects:
        sage: {card: Sage, controller: A}
        giant: {card: Giant // Stamp, controller: A, zone: library}
    steps: [{type: cast, player: A, object: giant}]
    choices: [{kind: targets, option: B}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [18]
    example: "601.3e/2"
