cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{2}{G}", power: 2, toughness: 4}
  Field: {type_line: Land}
  Rock: {type_line: Artifact, mana_cost: "{1}"}
  Fact: {type_line: Sorcery, mana_cost: "{1}", text: "Reveal the top two cards of your library. An opponent separates them into two piles. Put one pile into your graveyard and the other into your hand."}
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
  Censor: {type_line: Enchantment, mana_cost: "{1}", text: "If an opponent would search a library, that player searches the top two cards of that library instead."}
  Tutor: {type_line: Sorcery, mana_cost: "{1}", text: "Search your library for an artifact card with mana cost {0} or {1}, put it onto the battlefield, then shuffle."}
  Doom: {type_line: Sorcery, mana_cost: "{1}", text: "Search your library and graveyard for two cards and exile the rest. Put the chosen cards on top of your library in any order."}
  Augury: {type_line: Sorcery, mana_cost: "{1}", text: "Reveal the top two cards of your library and separate them into two piles. An opponent chooses one of those piles. Put that pile into your hand and the other into your graveyard."}
  Jar: {type_line: Sorcery, mana_cost: "{1}", text: "Each player exiles all cards from their hand face down and draws a card. At the beginning of the next end step, each player discards their hand and returns to their hand each card they exiled this way."}
  Way: {type_line: Sorcery, mana_cost: "{1}", text: "Choose creature or land. Reveal the top two cards of your library. Put all cards of the chosen type revealed this way into your hand and the rest into your graveyard."}
  Level: {type_line: Sorcery, mana_cost: "{1}", text: "Each player chooses a number of creatures they control equal to the number of creatures controlled by the player who controls the fewest, then sacrifices the rest."}
  Grove: {type_line: Basic Land — Forest}
  Peak: {type_line: Basic Land — Mountain}
  Roam: {type_line: Sorcery, mana_cost: "{1}", text: "Search your library for up to two basic land cards that share a land type, put them onto the battlefield, then shuffle."}
  Test: {type_line: Sorcery, mana_cost: "{1}", text: "Target player discards a card. If the player discards a card this way, they draw a card. If the player doesn't discard a card this way, they lose 2 life."}
  Herald: {type_line: Enchantment, mana_cost: "{1}", text: "If an opponent would mill one or more cards, they mill twice that many cards instead."}
  Scour: {type_line: Sorcery, mana_cost: "{1}", text: "Target player mills two cards. You gain 1 life for each card milled this way."}
  Alms: {type_line: Enchantment, mana_cost: "{1}", text: "If an opponent would draw two or more cards, instead you and that player each draw a card."}
  Two: {type_line: Sorcery, mana_cost: "{1}", text: "Draw two cards."}
  Glimpse: {type_line: Sorcery, mana_cost: "{X}{U}", text: "Scry X, then surveil X."}
  Watcher: {type_line: Enchantment, mana_cost: "{1}", text: "Whenever you scry, you gain 1 life.\nWhenever you surveil, you gain 10 life."}
  Trickster: {type_line: Enchantment, mana_cost: "{1}", text: "Whenever an opponent shuffles their library, you gain 1 life."}
  Renew: {type_line: Sorcery, mana_cost: "{1}", text: "Shuffle your graveyard into your library."}
  Riddler: {type_line: Enchantment, mana_cost: "{1}", text: "If you would draw one or more cards, you draw that many cards plus one instead."}
  Bury: {type_line: Sorcery, mana_cost: "{X}{W}", text: "Put target creature into its owner's library just beneath the top X cards of that library. Its owner mills two cards."}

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
  - name: a card is found by its mana cost
    game:
      players: [A, B]
      objects:
        tutor: {card: Tutor, controller: A, zone: hand}
        rock: {card: Rock, controller: A, zone: library}
        elk: {card: Elk, controller: A, zone: library}
        ox: {card: Ox, controller: A, zone: library}
    steps: [{type: cast, player: A, object: tutor}]
    ordinary: true
    queries: [{ask: zone, object: rock}]
    verdict: decided
    answers: [battlefield]
    cites: ["701.23a"]
  - name: only the top of the library is searched
    game:
      players: [{name: A, cards_in_library: 3}, B]
      objects:
        tutor: {card: Tutor, controller: A, zone: hand}
        rock: {card: Rock, controller: A, zone: library}
        elk: {card: Elk, controller: A, zone: library}
        ox: {card: Ox, controller: A, zone: library}
        censor: {card: Censor, controller: B}
    steps: [{type: cast, player: A, object: tutor}]
    queries: [{ask: zone, object: rock}]
    verdict: decided
    answers: [library]
    cites: ["701.23f"]
  - name: all that isn't found is exiled
    game:
      players: [{name: A, cards_in_library: 3}, B]
      objects:
        doom: {card: Doom, controller: A, zone: hand}
        rock: {card: Rock, controller: A, zone: library}
        elk: {card: Elk, controller: A, zone: library}
        ox: {card: Ox, controller: A, zone: library}
        field: {card: Field, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: doom}]
    queries: [{ask: count, zone: library, player: A}, {ask: count, zone: exile, player: A}]
    verdict: decided
    answers: [2, 2]
  - name: the chosen pile is kept and only the other buried
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        augury: {card: Augury, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
        ox: {card: Ox, controller: A, zone: library}
    steps: [{type: cast, player: A, object: augury}]
    queries: [{ask: count, zone: hand, player: A}, {ask: count, zone: graveyard, player: A}]
    verdict: depends
    outcomes: [[0, 3], [1, 2], [2, 1]]
  - name: each player gets their own exiled cards back
    game:
      players: [{name: A, cards_in_hand: 2}, {name: B, cards_in_hand: 1}]
      objects:
        jar: {card: Jar, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
        ox: {card: Ox, controller: B, zone: hand}
    steps: [{type: cast, player: A, object: jar}]
    until: {turn: 1, step: end}
    queries: [{ask: zone, object: elk}, {ask: zone, object: ox}, {ask: count, zone: hand, player: B}]
    verdict: decided
    answers: [hand, hand, 1]
  - name: a card type is chosen from two
    game:
      players: [A, B]
      objects:
        way: {card: Way, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
        field: {card: Field, controller: A, zone: library}
    steps: [{type: cast, player: A, object: way}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: field}]
    verdict: depends
    outcomes: [[graveyard, hand], [hand, graveyard]]
  - name: all come down to the fewest
    game:
      players: [A, B]
      objects:
        level: {card: Level, controller: A, zone: hand}
        elk: {card: Elk, controller: A, count: 3}
        ox: {card: Ox, controller: B}
    steps: [{type: cast, player: A, object: level}]
    queries: [{ask: count, zone: battlefield, name: Elk}, {ask: count, zone: battlefield, name: Ox}]
    verdict: decided
    answers: [1, 1]
  - name: the lands found share a type
    game:
      players: [{name: A, cards_in_library: 3}, B]
      objects:
        roam: {card: Roam, controller: A, zone: hand}
        grove: {card: Grove, controller: A, zone: library, count: 2}
        peak: {card: Peak, controller: A, zone: library}
    steps: [{type: cast, player: A, object: roam}]
    queries: [{ask: count, zone: battlefield, name: Grove}, {ask: count, zone: battlefield, name: Peak}]
    verdict: depends
    outcomes: [[0, 0], [0, 1], [1, 0], [2, 0]]
  - name: the second of two tests isn't part of the first
    game:
      players: [A, {name: B, cards_in_hand: 0}]
      objects:
        test: {card: Test, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: test, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [18]
  - name: a mill is replaced as a whole
    game:
      players: [A, B]
      objects:
        herald: {card: Herald, controller: A}
        scour: {card: Scour, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: scour, targets: [B]}]
    queries: [{ask: count, zone: graveyard, player: B}, {ask: life, player: A}]
    verdict: decided
    answers: [4, 24]
  - name: an instruction to draw several is replaced as a whole
    game:
      players: [{name: A, cards_in_hand: 2}, {name: B, cards_in_hand: 0}]
      objects:
        two: {card: Two, controller: A, zone: hand}
        peek: {card: Peek, controller: A, zone: hand}
        alms: {card: Alms, controller: B}
    steps:
      - {type: cast, player: A, object: two}
      - {type: cast, player: A, object: peek}
    queries: [{ask: count, zone: hand, player: A}, {ask: count, zone: hand, player: B}]
    verdict: decided
    answers: [2, 1]
  - name: scrying and surveilling trigger with no cards to see
    game:
      players: [{name: A, cards_in_library: 0}, B]
      objects:
        watcher: {card: Watcher, controller: A}
        glimpse: {card: Glimpse, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: glimpse, x: 1}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [31]
    cites: ["701.22a"]
  - name: to scry or surveil 0 triggers nothing
    game:
      players: [A, B]
      objects:
        watcher: {card: Watcher, controller: A}
        glimpse: {card: Glimpse, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: glimpse, x: 0}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: a library is shuffled though nothing goes into it
    game:
      players: [A, B]
      objects:
        renew: {card: Renew, controller: A, zone: hand}
        trickster: {card: Trickster, controller: B}
    steps: [{type: cast, player: A, object: renew}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [21]
    cites: ["701.24a"]
  - name: a library is shuffled once for all that goes into it
    game:
      players: [A, B]
      objects:
        renew: {card: Renew, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: graveyard}
        ox: {card: Ox, controller: A, zone: graveyard}
        trickster: {card: Trickster, controller: B}
    steps: [{type: cast, player: A, object: renew}]
    queries: [{ask: life, player: B}, {ask: zone, object: elk}]
    verdict: decided
    answers: [21, library]
  - name: the draw for the turn is one or more cards
    game:
      players: [A, {name: B, cards_in_hand: 0}]
      objects:
        riddler: {card: Riddler, controller: B}
    until: {turn: 2, step: main}
    queries: [{ask: count, zone: hand, player: B}]
    verdict: decided
    answers: [2]
  - name: a card goes beneath so many
    game:
      players: [A, B]
      objects:
        bury: {card: Bury, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        rock: {card: Rock, controller: B, zone: library}
        field: {card: Field, controller: B, zone: library}
    steps: [{type: cast, player: A, object: bury, x: 1}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: rock}]
    verdict: decided
    answers: [graveyard, library]
  - name: beneath more cards than there are is the bottom
    game:
      players: [A, {name: B, cards_in_library: 2}]
      objects:
        bury: {card: Bury, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        rock: {card: Rock, controller: B, zone: library}
        field: {card: Field, controller: B, zone: library}
    steps: [{type: cast, player: A, object: bury, x: 9}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: rock}]
    verdict: decided
    answers: [library, graveyard]
