cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Host: {type_line: Creature — Cleric, power: 1, toughness: 1, text: "Whenever another creature enters, you gain 1 life."}
  Call: {type_line: Instant, mana_cost: "{G}", text: You may put a creature card from your hand onto the battlefield.}
  Horde: {type_line: Creature — Orc, power: 2, toughness: 2, text: Myriad}
  Chief: {type_line: Creature — Orc, power: 1, toughness: 1, text: "Whenever you attack, you may sacrifice another creature. When you do, choose one —\n• You gain 3 life.\n• This creature deals 4 damage to target opponent."}
  Coach: {type_line: Enchantment, text: "At the beginning of combat on your turn, put a +1/+1 counter on target creature you control."}
  Swell: {type_line: Enchantment, text: "At the beginning of combat on your turn, double the power of each creature you control until end of turn."}
  Rummage: {type_line: Instant, mana_cost: "{R}", text: "As an additional cost to cast this spell, discard a card.\nYou gain 2 life."}
  Sift: {type_line: Sorcery, mana_cost: "{G}", text: "Reveal the top six cards of your library. You may put a land card from among them into your hand. Put the rest into your graveyard. You gain 1 life."}
  Trek: {type_line: Sorcery, mana_cost: "{G}", text: "Search your library for up to four basic land cards, put them onto the battlefield tapped, then shuffle."}
  Pup: {type_line: Sorcery, mana_cost: "{G}", text: Create a 3/3 green Bear creature token.}
  Bear: {type_line: Sorcery, text: You gain 1 life.}
  Lure: {type_line: Creature — Faerie, power: 1, toughness: 1, text: "When this creature enters, gain control of target creature for as long as this creature remains on the battlefield."}
  Doom: {type_line: Instant, mana_cost: "{B}", text: Destroy target creature.}

scenarios:
  - name: an offer to play a card from the hand is ordinarily taken up with a listed one
    game: {players: [A, B], objects: {call: {card: Call, controller: A, zone: hand}, cub: {card: Cub, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: call}]
    ordinary: true
    queries: [{ask: zone, object: cub}]
    verdict: decided
    answers: [battlefield]

  - name: with no card listed, such an offer is ordinarily declined
    game: {players: [A, B], objects: {call: {card: Call, controller: A, zone: hand}, host: {card: Host, controller: A}}}
    steps: [{type: cast, player: A, object: call}]
    ordinary: true
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]

  - name: taken up with a card that isn't listed, it leaves the answer unknown
    game: {players: [A, B], objects: {call: {card: Call, controller: A, zone: hand}, host: {card: Host, controller: A}}}
    steps: [{type: cast, player: A, object: call}]
    ordinary: true
    choices: [{kind: may, option: true}]
    queries: [{ask: life, player: A}]
    verdict: unknown

  - name: myriad ordinarily makes a token for each other opponent
    game: {players: [A, B, C, D], objects: {horde: {card: Horde, controller: A}}}
    steps: [{type: attack, player: A, attackers: {horde: B}}]
    ordinary: true
    queries: [{ask: life, player: C}, {ask: life, player: D}]
    verdict: decided
    answers: [18, 18]

  - name: a reflexive ability has modes, if the deed is done
    game: {players: [A, B], objects: {chief: {card: Chief, controller: A}, cub: {card: Cub, controller: A}}}
    steps: [{type: attack, player: A, attackers: {chief: B}}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[20, 19], [23, 19], [20, 15]]

  - name: a story that opens with an attack plays the beginning of combat
    game: {players: [A, B], objects: {swell: {card: Swell, controller: A}, cub: {card: Cub, controller: A}}}
    steps: [{type: attack, player: A, attackers: {cub: B}}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [16]

  - name: a counter is put as combat begins where none is stated
    game: {players: [A, B], objects: {coach: {card: Coach, controller: A}, cub: {card: Cub, controller: A}}}
    steps: [{type: attack, player: A, attackers: {cub: B}}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]

  - name: a stated counter is taken to be the one that was put as combat began
    game: {players: [A, B], objects: {coach: {card: Coach, controller: A}, cub: {card: Cub, controller: A, counters: {+1/+1: 1}}}}
    steps: [{type: attack, player: A, attackers: {cub: B}}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]

  - name: who casts a spell that asks for a discard holds a card for it
    game: {players: [A, B], objects: {rummage: {card: Rummage, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: rummage}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: what several revealed cards are doesn't matter to the rest of the text
    game: {players: [A, B], objects: {sift: {card: Sift, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: sift}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]

  - name: many basic lands are found in a library that isn't listed
    game: {players: [A, B], objects: {trek: {card: Trek, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: trek}]
    ordinary: true
    queries: [{ask: count, player: A, zone: battlefield}]
    verdict: decided
    answers: [4]

  - name: a token is found by its type, though a card has that name
    game: {players: [A, B], objects: {pup: {card: Pup, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: pup}]
    queries: [{ask: size, name: Bear}]
    verdict: decided
    answers: ["3/3"]


  - name: a borrowed creature may be the one that a departing permanent took
    game: {players: [A, B], objects: {lure: {card: Lure, controller: A}, cub: {card: Cub, controller: A, owner: B}, doom: {card: Doom, controller: B, zone: hand}}}
    steps: [{type: cast, player: B, object: doom, targets: [lure]}]
    queries: [{ask: controller, object: cub}]
    verdict: unknown
