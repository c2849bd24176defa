cards:
  Altarstone: {type_line: Artifact, mana_cost: '{3}', text: '{T}: Destroy target creature.'}
  Crown: {type_line: Enchantment, mana_cost: '{2}{W}', text: Legendary creatures get +1/+1.}
  Cub // Lion:
    layout: flip
    faces:
      - {name: Cub, type_line: Creature — Cat, mana_cost: '{1}{R}', power: 2, toughness: 1, text: '{1}: Flip Cub.'}
      - {name: Lion, type_line: Legendary Creature — Cat, mana_cost: '{1}{R}', power: 5, toughness: 3}
  Cycle: {type_line: Enchantment, mana_cost: '{1}{G}', text: 'If a card would be put into your graveyard from anywhere, put it on the bottom of your library instead.'}
  Demise: {type_line: Enchantment — Aura, mana_cost: '{2}{U}', text: "Enchant creature\nWhen enchanted creature dies, return that card to the battlefield under your control."}
  Ember: {type_line: Enchantment, mana_cost: '{R}', text: 'If a red spell would deal damage to a player, it deals double that damage to that player instead.'}
  Give // Take:
    layout: split
    faces:
      - {name: Give, type_line: Instant, mana_cost: '{1}{W}', text: You gain 2 life.}
      - {name: Take, type_line: Instant, mana_cost: '{1}{B}', text: Each opponent loses 3 life.}
  Grow: {type_line: Instant, mana_cost: '{G}', text: Target creature gets +3/+3 until end of turn.}
  Head:
    layout: meld
    faces:
      - {name: Head, type_line: Creature — Beast, mana_cost: '{2}{B}', power: 1, toughness: 1, text: 'At the beginning of your end step, if you both own and control Head and a creature named Tail, exile them, then meld them into Whole.'}
  Hunter // Howler:
    layout: transform
    faces:
      - {name: Hunter, type_line: Creature — Human Werewolf, mana_cost: '{2}{R}{G}', power: 2, toughness: 2, text: '{1}: Transform Hunter.'}
      - {name: Howler, type_line: Creature — Werewolf, colors: RG, power: 4, toughness: 4, text: '{1}: Transform Howler.'}
  Journey: {type_line: Instant, mana_cost: '{1}{W}', text: 'Exile target creature. At the beginning of your next upkeep, return that card to the battlefield with a +1/+1 counter on it.'}
  Ledger: {type_line: Enchantment, mana_cost: '{B}', text: 'Whenever a card is put into a graveyard from anywhere, each opponent loses 1 life.'}
  Legend: {type_line: Sorcery, mana_cost: '{W}', text: 'Search your library for a legendary card, put it into your hand, then shuffle.'}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: '{2}{U}', power: 0, toughness: 0, text: You may have Mimic enter as a copy of any creature on the battlefield.}
  Mirror: {type_line: Instant, mana_cost: '{1}{U}', text: Target creature becomes a copy of another target creature until end of turn.}
  Moon: {type_line: Instant, mana_cost: '{G}', text: Transform all Humans.}
  Novice // Master:
    layout: flip
    faces:
      - {name: Novice, type_line: Creature — Monk, mana_cost: '{1}{W}', power: 1, toughness: 1, text: '{1}: Flip Novice.'}
      - {name: Master, type_line: Legendary Creature — Monk, mana_cost: '{1}{W}', power: 4, toughness: 4}
  Page: {type_line: Creature — Human, mana_cost: '{W}', power: 1, toughness: 1}
  Pilot // Sting:
    layout: prepare
    faces:
      - {name: Pilot, type_line: Creature — Bird, mana_cost: '{2}{U}', power: 2, toughness: 3, text: '{1}: Pilot becomes prepared.'}
      - {name: Sting, type_line: Instant, mana_cost: '{R}', text: Sting deals 1 damage to each opponent.}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Tail:
    layout: meld
    faces:
      - {name: Tail, type_line: Creature — Beast, mana_cost: '{1}{B}', power: 1, toughness: 1}
  Toad: {type_line: Instant, mana_cost: '{2}{G}', text: "Create a token that's a copy of target creature, except it's a 1/1 green Frog."}
  Urn: {type_line: Artifact, mana_cost: '{2}', text: 'Whenever a creature dies, you gain 2 life.'}
  Vat: {type_line: Artifact, mana_cost: '{3}', text: "Whenever a nontoken creature dies, you may exile that card.\n{T}: Create a token that's a copy of a card exiled with Vat."}
  Void: {type_line: Enchantment, mana_cost: '{1}{W}', text: 'If a card would be put into a graveyard from anywhere, exile it instead.'}
  Weigh: {type_line: Instant, mana_cost: '{W}', text: You gain life equal to the mana value of target card in a graveyard.}
  Whole:
    layout: meld
    faces:
      - {name: Whole, type_line: Creature — Beast, colors: B, power: 9, toughness: 9}

scenarios:
  - name: a split card's cost is both halves together
    example: "709.4b/2"
    game:
      players: [A, B]
      objects:
        give: {card: Give, controller: A, zone: graveyard}
        weigh: {card: Weigh, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: weigh, targets: [give]}]
    queries:
      - {ask: life, player: A}
      - {ask: has, object: give, quality: white}
      - {ask: has, object: give, quality: black}
    verdict: decided
    answers: [24, true, true]
  - name: a flip card is legendary only once it has flipped
    example: "710.2/1"
    game:
      players: [{name: A, cards_in_library: 1}, B]
      objects:
        crown: {card: Crown, controller: A}
        novice: {card: Novice, controller: A}
        novice2: {card: Novice, controller: A}
        cub: {card: Cub, controller: A, zone: library}
        legend: {card: Legend, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: novice2}, {type: cast, player: A, object: legend}]
    queries: [{ask: size, object: novice}, {ask: size, object: novice2}, {ask: zone, object: cub}]
    verdict: decided
    answers: [1/1, 5/5, library]
  - name: a one-faced copy of a back face can't transform
    example: "712.9/1"
    game:
      players: [A, B]
      objects:
        howler: {card: Howler, controller: A}
        mimic: {card: Mimic, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mimic}, {type: activate, player: A, object: mimic}]
    queries: [{ask: size, object: mimic}]
    verdict: decided
    answers: [4/4]
  - name: a double-faced card transforms under a copy effect
    example: "712.9/2"
    game:
      players: [A, B]
      objects:
        hunter: {card: Hunter, controller: A}
        page: {card: Page, controller: A}
        mirror: {card: Mirror, controller: A, zone: hand}
        moon: {card: Moon, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mirror, targets: [hunter, page]}, {type: cast, player: A, object: moon}]
    queries: [{ask: size, object: hunter}]
    verdict: decided
    answers: [1/1]
  - name: and shows its back face when that ends
    example: "712.9/2"
    game:
      players: [A, B]
      objects:
        hunter: {card: Hunter, controller: A}
        page: {card: Page, controller: A}
        mirror: {card: Mirror, controller: A, zone: hand}
        moon: {card: Moon, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mirror, targets: [hunter, page]}, {type: cast, player: A, object: moon}]
    until: {turn: 2, step: upkeep}
    queries: [{ask: size, object: hunter}]
    verdict: decided
    answers: [4/4]
  - name: a bonus outlasts transforming
    example: "712.18/1"
    game:
      players: [A, B]
      objects:
        hunter: {card: Hunter, controller: A}
        grow: {card: Grow, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: grow, targets: [hunter]}, {type: activate, player: A, object: hunter}]
    queries: [{ask: size, object: hunter}]
    verdict: decided
    answers: [7/7]
  - name: a melded permanent dies as one creature and two cards
    example: "712.21/1"
    game:
      players: [A, B]
      objects:
        head: {card: Head, controller: A}
        tail: {card: Tail, controller: A}
        urn: {card: Urn, controller: A}
        ledger: {card: Ledger, controller: A}
        altarstone: {card: Altarstone, controller: A}
    steps: [{type: activate, player: A, object: altarstone, targets: [Whole], turn: 2}]
    queries: [{ask: triggers, object: urn}, {ask: triggers, object: ledger}]
    verdict: decided
    answers: [1, 2]
  - name: both halves come back, each with a counter
    example: "712.21c/1"
    game:
      players: [A, B]
      objects:
        head: {card: Head, controller: A}
        tail: {card: Tail, controller: A}
        journey: {card: Journey, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: journey, targets: [Whole], turn: 2}]
    until: {turn: 3, step: upkeep}
    queries: [{ask: size, object: head}, {ask: size, object: tail}]
    verdict: decided
    answers: [2/2, 2/2]
  - name: an Aura's trigger returns both halves
    example: "712.21c/2"
    game:
      players: [A, B]
      objects:
        head: {card: Head, controller: A}
        tail: {card: Tail, controller: A}
        demise: {card: Demise, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: demise, targets: [Whole], turn: 3}
      - {type: cast, player: A, object: slay, targets: [Whole]}
    queries: [{ask: zone, object: head}, {ask: zone, object: tail}]
    verdict: decided
    answers: [battlefield, battlefield]
  - name: one choice exiles both halves or neither
    example: "712.21c/3"
    game:
      players: [A, B]
      objects:
        head: {card: Head, controller: A}
        tail: {card: Tail, controller: A}
        vat: {card: Vat, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: slay, targets: [Whole], turn: 2}]
    queries: [{ask: zone, object: head}, {ask: zone, object: tail}]
    verdict: depends
    outcomes: [[exile, exile], [graveyard, graveyard]]
  - name: one replacement moves both halves
    example: "712.21d/1"
    game:
      players: [A, B]
      objects:
        head: {card: Head, controller: A}
        tail: {card: Tail, controller: A}
        void: {card: Void, controller: A}
        cycle: {card: Cycle, controller: A}
        altarstone: {card: Altarstone, controller: A}
    steps: [{type: activate, player: A, object: altarstone, targets: [Whole], turn: 2}]
    queries: [{ask: zone, object: head}, {ask: zone, object: tail}]
    verdict: depends
    outcomes: [[exile, exile], [library, library]]
  - name: a copy's exceptions don't reach its prepare spell
    example: "722.3c/1"
    game:
      players: [A, B]
      objects:
        pilot: {card: Pilot, controller: A}
        toad: {card: Toad, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
        ember: {card: Ember, controller: A}
    steps:
      - {type: cast, player: A, object: toad, targets: [pilot]}
      - {type: cast, player: A, object: slay, targets: [pilot]}
      - {type: activate, player: A, object: Pilot}
      - {type: cast, player: A, object: Sting}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [18]
