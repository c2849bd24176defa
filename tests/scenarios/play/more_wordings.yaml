# Rarer ways to choose, to count and to point back.
cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 3, toughness: 3}
  Spark: {type_line: Instant, mana_cost: "{R}", text: "Spark deals 3 damage to any target."}
  Deny: {type_line: Instant, mana_cost: "{U}", text: "Counter target spell."}
  Grove: {type_line: Basic Land — Forest}
  Trinket: {type_line: Artifact, mana_cost: "{1}"}
  Warp: {type_line: Sorcery, mana_cost: "{R}", text: "Each player reveals the top two cards of their library. Each player puts all creature cards revealed this way onto the battlefield, then does the same for artifact cards."}
  Purge: {type_line: Sorcery, mana_cost: "{B}", text: "Each opponent chooses a permanent they control of each permanent type and sacrifices the rest."}
  Odds: {type_line: Sorcery, mana_cost: "{B}", text: "Choose odd or even. Destroy each creature with mana value of the chosen quality."}
  Gift: {type_line: Instant, mana_cost: "{W}", text: "Choose flying or first strike. Creatures you control gain that ability until end of turn."}
  Hunt: {type_line: Sorcery, mana_cost: "{G}", text: "Search your library for up to one land card, put it into your hand, then shuffle. If you control an artifact, search your library for up to two land cards instead of one."}
  Vault: {type_line: Enchantment, mana_cost: "{R}", text: "{1}: Exile target artifact.\nAt the beginning of your end step, if there are cards exiled with this enchantment, put them into their owner's graveyard, then you gain that much life."}
  Despair: {type_line: Sorcery, mana_cost: "{B}", text: "Target opponent sacrifices a creature of their choice. If they can't, they lose 3 life. Then repeat this process for an artifact and a land."}
  Boomerang: {type_line: Instant, mana_cost: "{U}", text: "Return target creature to its owner's hand. If you controlled that creature, you gain 2 life."}
  Recoil: {type_line: Instant, mana_cost: "{U}", text: "Return target creature to its owner's hand, then that player loses 2 life."}
  Frog: {type_line: Creature — Frog, mana_cost: "{G}", power: 1, toughness: 1, text: "Whenever this creature deals combat damage to a player, exile up to that many target cards from their graveyard."}
  Ouphe: {type_line: Instant, mana_cost: "{G}", text: "Counter target activated ability from a creature source."}
  Pinger: {type_line: Creature — Wizard, mana_cost: "{U}", power: 1, toughness: 1, text: "{T}: This creature deals 1 damage to any target."}
  Palace: {type_line: Land, text: "{T}: Add {G}{G}. If this mana is spent to cast a Bear spell, that creature enters with an additional +1/+1 counter on it."}
  Curio: {type_line: Enchantment, mana_cost: "{3}", text: "Whenever an Ox you control enters, you may return another permanent you control that shares a permanent type with it to its owner's hand."}
  Surge: {type_line: Sorcery, mana_cost: "{G}", text: "Exile the top card of your library. If it's a land card, you may put it onto the battlefield. If you do, repeat this process."}
  Shelf: {type_line: Artifact, mana_cost: "{1}", text: "If an effect causes you to discard a card, discard it, but you may put it on top of your library instead of into your graveyard."}
  Rot: {type_line: Sorcery, mana_cost: "{B}", text: "Target player discards a card."}
  Imp: {type_line: Enchantment, mana_cost: "{B}", text: "Whenever an opponent loses life for the first time during each of their turns, you gain 1 life."}
  Carpet: {type_line: Sorcery, mana_cost: "{G}", text: "You gain X life, where X is the number of lands target opponent controls."}
  Rally: {type_line: Instant, mana_cost: "{G}", text: "Creature spells you cast this turn can't be countered."}
  Shepherd: {type_line: Enchantment, mana_cost: "{W}", text: "Whenever a land you control enters, return target nonland permanent card from your graveyard to your hand. If that land is a Forest, you gain 2 life."}
  Zoo: {type_line: Sorcery, mana_cost: "{G}", text: "Create a 1/1 green Frog creature token and a 2/2 green Elk creature token."}
  Fancier: {type_line: Enchantment, mana_cost: "{G}", text: "If you would create one or more tokens, you may instead create that many 1/1 white Cat creature tokens or that many 1/1 white Dog creature tokens."}
  Seedling: {type_line: Enchantment — Aura, mana_cost: "{G}", text: "Enchant creature\n{1}: You may pay {1} if this Aura is attached to a creature you control. If you do, create a token that's a copy of that creature. If you didn't create a token this way, you gain 2 life."}
  Charts: {type_line: Instant, mana_cost: "{U}", text: "Look at the top three cards of your library. Put one of those cards into your hand. If you control an artifact, put two of those cards into your hand instead."}
  Monger: {type_line: Enchantment, mana_cost: "{R}", text: "Whenever a creature attacks one of your opponents or a planeswalker they control, you gain 1 life."}
  Walker: {type_line: Legendary Planeswalker — Jace, mana_cost: "{U}", loyalty: 3}
  Banish: {type_line: Instant, mana_cost: "{W}", text: "Exile target creature. Return that card to the battlefield under its owner's control at the beginning of that player's next end step."}
  Smith: {type_line: Sorcery, mana_cost: "{R}", text: "Exile the top card of your library. You may play that card this turn. You may cast artifact spells this way without paying their mana costs."}
  Key: {type_line: Sorcery, mana_cost: "{1}", text: "Search your library for an artifact card with a mana ability, put it into your hand, then shuffle."}
  Rock: {type_line: Artifact, mana_cost: "{2}", text: "{T}: Add {C}."}

scenarios:
  - name: each player puts only their own cards
    game:
      players: [{name: A, cards_in_hand: 1}, {name: B, cards_in_hand: 0}]
      objects:
        Warp: {card: Warp, controller: A, zone: hand}
        Cub: {card: Cub, controller: A, zone: library}
        Trinket: {card: Trinket, controller: A, zone: library}
        Ox: {card: Ox, controller: B, zone: library}
        Grove: {card: Grove, controller: B, zone: library}
    steps: [{type: cast, player: A, object: Warp}]
    queries: [{ask: count, zone: battlefield, player: A}, {ask: count, zone: battlefield, player: B}]
    verdict: decided
    answers: [2, 1]
  - name: one of each permanent type is kept
    game:
      players: [A, B]
      objects:
        Purge: {card: Purge, controller: A, zone: hand}
        Cub: {card: Cub, controller: B, count: 2}
        Grove: {card: Grove, controller: B, count: 2}
        Trinket: {card: Trinket, controller: B}
    steps: [{type: cast, player: A, object: Purge}]
    queries: [{ask: count, zone: battlefield, player: B}]
    verdict: decided
    answers: [3]
  - name: odd or even
    game:
      players: [A, B]
      objects:
        Odds: {card: Odds, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
        Pinger: {card: Pinger, controller: B}
    steps: [{type: cast, player: A, object: Odds}]
    queries: [{ask: zone, object: Cub}, {ask: zone, object: Pinger}]
    verdict: depends
    outcomes: [[battlefield, graveyard], [graveyard, battlefield]]
  - name: the chosen ability is gained
    game:
      players: [A, B]
      objects:
        Gift: {card: Gift, controller: A, zone: hand}
        Cub: {card: Cub, controller: A}
    steps: [{type: cast, player: A, object: Gift}]
    queries: [{ask: has, quality: flying, object: Cub}, {ask: has, quality: first strike, object: Cub}]
    verdict: depends
    outcomes: [[true, false], [false, true]]
  - name: more are taken instead
    game:
      players: [{name: A, cards_in_hand: 1}, {name: B, cards_in_hand: 0}]
      objects:
        Hunt: {card: Hunt, controller: A, zone: hand}
        Trinket: {card: Trinket, controller: A}
        Grove: {card: Grove, controller: A, zone: library, count: 3}
    ordinary: true
    steps: [{type: cast, player: A, object: Hunt}]
    queries: [{ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [2]
  - name: the cards that a condition counted
    game:
      players: [A, B]
      objects:
        Vault: {card: Vault, controller: A}
        Trinket: {card: Trinket, controller: B}
    until: {turn: 2, step: upkeep}
    steps: [{type: activate, player: A, object: Vault, targets: [Trinket]}]
    queries: [{ask: zone, object: Trinket}, {ask: life, player: A}]
    verdict: decided
    answers: [graveyard, 21]
  - name: a process is repeated for other kinds
    game:
      players: [A, B]
      objects:
        Despair: {card: Despair, controller: A, zone: hand}
        Trinket: {card: Trinket, controller: B}
    steps: [{type: cast, player: A, object: Despair, targets: [B]}]
    queries: [{ask: zone, object: Trinket}, {ask: life, player: B}]
    verdict: decided
    answers: [graveyard, 14]
  - name: who controlled what has left
    game:
      players: [A, B]
      objects:
        Boomerang: {card: Boomerang, controller: A, zone: hand}
        Cub: {card: Cub, controller: A}
    steps: [{type: cast, player: A, object: Boomerang, targets: [Cub]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: that player is the owner
    game:
      players: [A, B]
      objects:
        Recoil: {card: Recoil, controller: A, zone: hand}
        Cub: {card: Cub, controller: A, owner: B}
    steps: [{type: cast, player: A, object: Recoil, targets: [Cub]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [18]
  - name: up to that many targets
    game:
      players: [A, B]
      objects:
        Frog: {card: Frog, controller: A}
        Cub: {card: Cub, controller: B, zone: graveyard}
        Ox: {card: Ox, controller: B, zone: graveyard}
    steps: [{type: attack, player: A, attackers: {Frog: B}}]
    queries: [{ask: count, zone: graveyard, player: B}]
    verdict: depends
    outcomes: [[1], [2]]
  - name: an ability from such a source is countered
    game:
      players: [A, B]
      objects:
        Ouphe: {card: Ouphe, controller: A, zone: hand}
        Pinger: {card: Pinger, controller: B}
    steps: [{type: activate, player: B, object: Pinger, targets: [A]}, {type: cast, player: A, object: Ouphe, in_response: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: mana changes how the creature enters
    game:
      players: [{name: A, cards_in_hand: 1, mana: ''}, B]
      objects:
        Palace: {card: Palace, controller: A}
        Cub: {card: Cub, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: Palace}, {type: cast, player: A, object: Cub}]
    queries: [{ask: size, object: Cub}]
    verdict: decided
    answers: [3/3]
  - name: a shared permanent type
    game:
      players: [A, B]
      objects:
        Curio: {card: Curio, controller: A}
        Cub: {card: Cub, controller: A}
        Grove: {card: Grove, controller: A}
        Ox: {card: Ox, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Ox}]
    queries: [{ask: zone, object: Cub}, {ask: zone, object: Grove}]
    verdict: depends
    outcomes: [[hand, battlefield], [battlefield, battlefield]]
  - name: a process repeats while it is done
    game:
      players: [A, B]
      objects:
        Surge: {card: Surge, controller: A, zone: hand}
        Cub: {card: Cub, controller: A, zone: library}
        Grove: {card: Grove, controller: A, zone: library, count: 2}
    ordinary: true
    steps: [{type: cast, player: A, object: Surge}]
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [2]
  - name: a discarded card may go to the library
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        Shelf: {card: Shelf, controller: A}
        Cub: {card: Cub, controller: A, zone: hand}
        Rot: {card: Rot, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Rot, targets: [A]}]
    queries: [{ask: zone, object: Cub}]
    verdict: depends
    outcomes: [[library], [graveyard]]
  - name: only in their own turn, and once
    game:
      players: [A, B]
      objects:
        Imp: {card: Imp, controller: A}
        Spark: {card: Spark, controller: A, zone: hand}
        s2: {card: Spark, controller: A, zone: hand}
        s3: {card: Spark, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Spark, targets: [B]}, {type: cast, player: A, object: s2, targets: [B], turn: 2, step: upkeep}, {type: cast, player: A, object: s3, targets: [B]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: X counts what a target controls
    game:
      players: [A, B]
      objects:
        Carpet: {card: Carpet, controller: A, zone: hand}
        Grove: {card: Grove, controller: B, count: 3}
    steps: [{type: cast, player: A, object: Carpet, targets: [B]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: spells cast later in the turn can't be countered
    game:
      players: [A, B]
      objects:
        Rally: {card: Rally, controller: A, zone: hand}
        Cub: {card: Cub, controller: A, zone: hand}
        Deny: {card: Deny, controller: B, zone: hand}
    steps: [{type: cast, player: A, object: Rally}, {type: cast, player: A, object: Cub}, {type: cast, player: B, object: Deny, targets: [Cub], in_response: true}]
    queries: [{ask: zone, object: Cub}]
    verdict: decided
    answers: [battlefield]
  - name: a nonland card isn't that land
    game:
      players: [A, B]
      objects:
        Shepherd: {card: Shepherd, controller: A}
        Grove: {card: Grove, controller: A, zone: hand}
        Cub: {card: Cub, controller: A, zone: graveyard}
    steps: [{type: play_land, player: A, object: Grove}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: another kind of token is one choice for them all
    game:
      players: [A, B]
      objects:
        Fancier: {card: Fancier, controller: A}
        Zoo: {card: Zoo, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Zoo}]
    queries: [{ask: count, zone: battlefield, player: A, name: Cat Token}]
    verdict: depends
    outcomes: [[0], [2]]
  - name: with no token made, the rest happens
    game:
      players: [A, B]
      objects:
        Seedling: {card: Seedling, controller: A, attached_to: Cub}
        Cub: {card: Cub, controller: A}
    steps: [{type: activate, player: A, object: Seedling}]
    queries: [{ask: life, player: A}, {ask: count, zone: battlefield, player: A}]
    verdict: depends
    outcomes: [[20, 3], [22, 2]]
  - name: more of the same cards are taken instead
    game:
      players: [{name: A, cards_in_hand: 1}, {name: B, cards_in_hand: 0}]
      objects:
        Charts: {card: Charts, controller: A, zone: hand}
        Trinket: {card: Trinket, controller: A}
        Grove: {card: Grove, controller: A, zone: library, count: 3}
    steps: [{type: cast, player: A, object: Charts}]
    queries: [{ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [2]
  - name: an opponent's planeswalker is attacked
    game:
      players: [A, B]
      objects:
        Monger: {card: Monger, controller: A}
        Cub: {card: Cub, controller: A}
        Walker: {card: Walker, controller: B, counters: {loyalty: 3}}
    steps: [{type: attack, player: A, attackers: {Cub: Walker}}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: it returns in its owner's turn
    game:
      players: [A, B]
      objects:
        Banish: {card: Banish, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
    until: {turn: 2, step: main}
    steps: [{type: cast, player: A, object: Banish, targets: [Cub]}]
    queries: [{ask: zone, object: Cub}]
    verdict: decided
    answers: [exile]
  - name: some of what may be played is free
    game:
      players: [{name: A, cards_in_hand: 1, mana: '{R}'}, B]
      objects:
        Smith: {card: Smith, controller: A, zone: hand}
        Trinket: {card: Trinket, controller: A, zone: library}
    steps: [{type: cast, player: A, object: Smith}, {type: cast, player: A, object: Trinket}]
    queries: [{ask: zone, object: Trinket}]
    verdict: decided
    answers: [battlefield]
  - name: a card with a mana ability
    game:
      players: [A, B]
      objects:
        Key: {card: Key, controller: A, zone: hand}
        Trinket: {card: Trinket, controller: A, zone: library}
        Rock: {card: Rock, controller: A, zone: library}
    steps: [{type: cast, player: A, object: Key}]
    queries: [{ask: zone, object: Rock}, {ask: zone, object: Trinket}]
    verdict: depends
    outcomes: [[hand, library], [library, library]]
