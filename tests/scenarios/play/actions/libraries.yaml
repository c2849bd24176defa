cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{2}{G}", power: 2, toughness: 4}
  Field: {type_line: Land}
  Rock: {type_line: Artifact, mana_cost: "{1}"}
  Fact: {type_line: Sorcery, mana_cost: "{1}", text: "Reveal the top two cards of your library. An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard."}
  Grind: {type_line: Sorcery, mana_cost: "{1}", text: "Target player mills two cards. If two cards that share a color were milled this way, repeat this process."}
  Muster: {type_line: Sorcery, mana_cost: "{1}", text: "Search your library for up to two creature cards with different names, put them onto the battlefield, then shuffle."}
  Wheel: {type_line: Sorcery, mana_cost: "{1}", text: "Each player discards their hand, then draws cards equal to the greatest number of cards a player discarded this way."}
  Maniac: {type_line: Enchantment, mana_cost: "{1}", text: "If you would draw a card while your library has no cards in it, you win the game instead."}
  Peek: {type_line: Sorcery, mana_cost: "{1}", text: "Draw a card."}
  Sift: {type_line: Sorcery, mana_cost: "{1}", text: "Look at the top three cards of your library. You may put a creature card and/or a land card from among them into your hand. Put the rest into your graveyard."}
  Cull: {type_line: Sorcery, mana_cost: "{1}", text: "Each player chooses a creature they control, then sacrifices the rest."}
  Seer: {type_line: Creature — Vampire, mana_cost: "{1}", power: 1, toughness: 1, text: "This creature gets +2/+2 as long as the top card of your library is green."}
  Baloth: {type_line: Creature — Beast, mana_cost: "{1}", power: 4, toughness: 4, text: "If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead of putting it into your graveyard."}
  Rot: {type_line: Sorcery, mana_cost: "{1}", text: "Target player discards a card."}
  Drain: {type_line: Sorcery, mana_cost: "{1}", text: "Mill three cards."}
  Scan: {type_line: Sorcery, mana_cost: "{1}", text: "Look at the top two cards of your library. You may reveal a creature card from among them and put it into your hand. Put the rest into your graveyard."}
  Echo: {type_line: Enchantment, mana_cost: "{1}", text: "If you would draw a card, draw two cards instead."}
  Loot: {type_line: Sorcery, mana_cost: "{1}", text: "Draw a card. You gain 1 life for each card drawn this way."}
  Toss: {type_line: Sorcery, mana_cost: "{1}", text: "Draw two cards, then exile those cards."}
  Seal: {type_line: Enchantment, mana_cost: "{1}", text: "You can't draw cards."}
  Limit: {type_line: Enchantment, mana_cost: "{1}", text: "Each player can't draw more than one card each turn."}
  Offer: {type_line: Sorcery, mana_cost: "{1}", text: "You may draw two cards. If you do, you gain 5 life."}
  Mulch: {type_line: Sorcery, mana_cost: "{1}", text: "Reveal the top two cards of your library. Put all land cards revealed this way into your hand and the rest into your graveyard."}
  Reckon: {type_line: Sorcery, mana_cost: "{1}", text: "Each player chooses a creature they control. Destroy the rest."}

scenarios:
  - name: piles are made by one player and chosen by the other
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        fact: {card: Fact, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
        ox: {card: Ox, controller: A, zone: library}
    steps: [{type: cast, player: A, object: fact}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: ox}]
    verdict: depends
    outcomes: [[graveyard, graveyard], [graveyard, hand], [hand, graveyard], [hand, hand]]
  - name: a process repeats while its condition holds
    game:
      players: [A, B]
      objects:
        grind: {card: Grind, controller: A, zone: hand}
        rock: {card: Rock, controller: B, zone: library}
        field: {card: Field, controller: B, zone: library}
        last: {card: Elk, controller: B, zone: library}
        elk: {card: Elk, controller: B, zone: library}
        ox: {card: Ox, controller: B, zone: library}
    steps: [{type: cast, player: A, object: grind, targets: [B]}]
    queries: [{ask: count, zone: graveyard, player: B}, {ask: zone, object: rock}]
    verdict: decided
    answers: [4, library]
    cites: ["701.17a"]
  - name: a short library is milled as far as it goes
    game:
      players: [{name: A, cards_in_library: 1}, B]
      objects:
        drain: {card: Drain, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: drain}]
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard]
    cites: ["701.17b"]
  - name: the cards found have different names
    game:
      players: [{name: A, cards_in_library: 2}, B]
      objects:
        muster: {card: Muster, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library, count: 2}
    steps: [{type: cast, player: A, object: muster}]
    queries: [{ask: count, zone: battlefield, name: Elk}]
    verdict: depends
    outcomes: [[0], [1]]
  - name: all draw as many as the greatest discard
    game:
      players: [{name: A, cards_in_hand: 2}, {name: B, cards_in_hand: 3}]
      objects:
        wheel: {card: Wheel, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: wheel}]
    queries: [{ask: count, zone: hand, player: A}, {ask: count, zone: hand, player: B}]
    verdict: decided
    answers: [3, 3]
  - name: a draw from an empty library is replaced
    game:
      players: [{name: A, cards_in_library: 0}, B]
      objects:
        maniac: {card: Maniac, controller: A}
        peek: {card: Peek, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: peek}]
    queries: [{ask: status, player: A}]
    verdict: decided
    answers: [won]
  - name: one card of each kind is kept
    game:
      players: [A, B]
      objects:
        sift: {card: Sift, controller: A, zone: hand}
        rock: {card: Rock, controller: A, zone: library}
        field: {card: Field, controller: A, zone: library}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: sift}]
    choices: [{kind: may, option: true}, {kind: objects, option: Elk}, {kind: objects, option: Field}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: field}, {ask: zone, object: rock}]
    verdict: decided
    answers: [hand, hand, graveyard]
  - name: the rest is of all that was looked at
    game:
      players: [A, B]
      objects:
        scan: {card: Scan, controller: A, zone: hand}
        rock: {card: Rock, controller: A, zone: library}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: scan}]
    ordinary: true
    queries: [{ask: zone, object: elk}, {ask: zone, object: rock}]
    verdict: decided
    answers: [hand, graveyard]
  - name: each player keeps one and sacrifices the rest
    game:
      players: [A, B]
      objects:
        cull: {card: Cull, controller: A, zone: hand}
        elk: {card: Elk, controller: A, count: 3}
        rock: {card: Rock, controller: A}
        ox: {card: Ox, controller: B}
    steps: [{type: cast, player: A, object: cull}]
    queries: [{ask: count, zone: battlefield, name: Elk}, {ask: zone, object: ox}, {ask: zone, object: rock}]
    verdict: decided
    answers: [1, battlefield, battlefield]
  - name: the top card of a library is seen by a static ability
    game:
      players: [A, B]
      objects:
        seer: {card: Seer, controller: A}
        elk: {card: Elk, controller: A, zone: library}
        other: {card: Seer, controller: B}
        deep: {card: Elk, controller: B, zone: library}
        rock: {card: Rock, controller: B, zone: library}
    queries: [{ask: size, object: seer}, {ask: size, object: other}]
    verdict: decided
    answers: [3/3, 1/1]
  - name: a forced discard puts it onto the battlefield
    game:
      players: [A, {name: B, cards_in_hand: 1}]
      objects:
        rot: {card: Rot, controller: A, zone: hand}
        baloth: {card: Baloth, controller: B, zone: hand}
    steps: [{type: cast, player: A, object: rot, targets: [B]}]
    queries: [{ask: zone, object: baloth}, {ask: controller, object: baloth}]
    verdict: decided
    answers: [battlefield, B]
  - name: cards drawn instead are counted
    game:
      players: [A, B]
      objects:
        echo: {card: Echo, controller: A}
        loot: {card: Loot, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: loot}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: cards drawn instead aren't acted on
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        echo: {card: Echo, controller: A}
        toss: {card: Toss, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: toss}]
    queries: [{ask: count, zone: hand, player: A}, {ask: count, zone: exile, player: A}]
    verdict: decided
    answers: [4, 0]
    cites: ["121.6c"]
  - name: a player who can't draw can't choose to
    game:
      players: [A, B]
      objects:
        seal: {card: Seal, controller: A}
        offer: {card: Offer, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: offer}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
    cites: ["121.3"]
  - name: nor can they choose to draw past a limit
    game:
      players: [A, B]
      objects:
        limit: {card: Limit, controller: A}
        offer: {card: Offer, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: offer}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: the lands are kept and the rest buried
    game:
      players: [A, B]
      objects:
        mulch: {card: Mulch, controller: A, zone: hand}
        field: {card: Field, controller: A, zone: library}
        rock: {card: Rock, controller: A, zone: library}
    steps: [{type: cast, player: A, object: mulch}]
    queries: [{ask: zone, object: field}, {ask: zone, object: rock}]
    verdict: decided
    answers: [hand, graveyard]
  - name: the unchosen are destroyed
    game:
      players: [A, B]
      objects:
        reckon: {card: Reckon, controller: A, zone: hand}
        elk: {card: Elk, controller: A, count: 2}
        ox: {card: Ox, controller: B, count: 3}
    steps: [{type: cast, player: A, object: reckon}]
    queries: [{ask: count, zone: battlefield, name: Elk}, {ask: count, zone: battlefield, name: Ox}]
    verdict: decided
    answers: [1, 1]
