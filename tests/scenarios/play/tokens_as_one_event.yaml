# All the tokens or copies of one instruction are one event, for replacement effects and triggers alike.
cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 3, toughness: 3}
  Spark: {type_line: Instant, mana_cost: "{R}", text: "Spark deals 3 damage to any target."}
  Zoo: {type_line: Sorcery, mana_cost: "{G}", text: "Create a 1/1 green Frog creature token and a 2/2 green Elk creature token."}
  Swap: {type_line: Sorcery, mana_cost: "{U}", text: "Exile all creatures with power 2 or greater. For each creature exiled this way, its controller creates a 0/1 blue Crab creature token."}
  Cook: {type_line: Enchantment, mana_cost: "{G}", text: "If one or more tokens would be created under your control, those tokens plus an additional Clue token are created instead."}
  Breeder: {type_line: Enchantment, mana_cost: "{G}", text: "If one or more tokens would be created under your control, those tokens plus that many 1/1 black Rat creature tokens are created instead."}
  Miser: {type_line: Enchantment, mana_cost: "{R}", text: "If you would create one or more Food tokens, instead create those tokens plus an additional Food token."}
  Snack: {type_line: Sorcery, mana_cost: "{G}", text: "Create a Food token."}
  Greeter: {type_line: Enchantment, mana_cost: "{W}", text: "Whenever one or more tokens you control enter, you gain 2 life."}
  Echo: {type_line: Instant, mana_cost: "{U}", text: "Copy target instant spell."}
  Rod: {type_line: Artifact, mana_cost: "{2}", text: "If you would copy an instant spell one or more times, instead copy it that many times plus an additional time. You may choose new targets for the additional copy."}
  Kennel: {type_line: Legendary Land, text: "{T}: Create a 1/1 white Dog creature token named Pups of Kennel."}
  Sailor: {type_line: Creature — Pirate, mana_cost: "{R}", power: 1, toughness: 1, text: "Whenever this creature attacks, create Polly, a legendary 3/1 red Bird creature token. Polly enters tapped and attacking."}

scenarios:
  - name: two kinds of token get one more, not two
    game:
      players: [A, B]
      objects:
        Zoo: {card: Zoo, controller: A, zone: hand}
        Cook: {card: Cook, controller: A}
    steps: [{type: cast, player: A, object: Zoo}]
    queries: [{ask: count, zone: battlefield, player: A, name: Clue Token}]
    verdict: decided
    answers: [1]
  - name: two kinds of token enter together
    game:
      players: [A, B]
      objects:
        Zoo: {card: Zoo, controller: A, zone: hand}
        Greeter: {card: Greeter, controller: A}
    steps: [{type: cast, player: A, object: Zoo}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: tokens for each of several creatures enter together
    game:
      players: [A, B]
      objects:
        Swap: {card: Swap, controller: A, zone: hand}
        Cub: {card: Cub, controller: A}
        Ox: {card: Ox, controller: A}
        Greeter: {card: Greeter, controller: A}
    steps: [{type: cast, player: A, object: Swap}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: an effect on one kind of token passes over those that another added
    game:
      players: [A, B]
      objects:
        Snack: {card: Snack, controller: A, zone: hand}
        Miser: {card: Miser, controller: A}
        Breeder: {card: Breeder, controller: A}
    steps: [{type: cast, player: A, object: Snack}]
    queries: [{ask: count, zone: battlefield, player: A, name: Food Token}, {ask: count, zone: battlefield, player: A, name: Rat Token}]
    verdict: depends
    outcomes: [[2, 1], [2, 2]]
  - name: each effect adds one copy
    game:
      players: [A, B]
      objects:
        Rod: {card: Rod, controller: A}
        r2: {card: Rod, controller: A}
        Spark: {card: Spark, controller: A, zone: hand}
        Echo: {card: Echo, controller: A, zone: hand}
    ordinary: true
    steps: [{type: cast, player: A, object: Spark, targets: [B]}, {type: cast, player: A, object: Echo, targets: [Spark], in_response: true}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [8]
  - name: a token's name may hold its maker's
    game:
      players: [A, B]
      objects:
        Kennel: {card: Kennel, controller: A}
    steps: [{type: activate, player: A, object: Kennel}]
    queries: [{ask: count, zone: battlefield, player: A, name: Pups of Kennel}]
    verdict: decided
    answers: [1]
  - name: a token is spoken of by its name
    game:
      players: [A, B]
      objects:
        Sailor: {card: Sailor, controller: A}
    steps: [{type: attack, player: A, attackers: {Sailor: B}}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [16]
