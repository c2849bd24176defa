cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{4}{G}", power: 3, toughness: 9}
  Snatch: {type_line: Instant, mana_cost: "{U}", text: Gain control of target spell.}
  Guest: {type_line: Creature — Elf, mana_cost: "{G}", power: 1, toughness: 1, text: "When this creature enters, if you cast it, you gain 2 life."}
  Gamble: {type_line: Sorcery, mana_cost: "{U}", text: "Exile the top card of your library. You may cast it without paying its mana cost if it's a spell with mana value 2 or less."}
  Ogre: {layout: adventure, faces: [{name: Ogre, type_line: Creature — Ogre, mana_cost: "{4}{R}", power: 4, toughness: 4}, {name: Snack, type_line: Instant — Adventure, mana_cost: "{G}", text: You gain 3 life.}]}
  Swapper: {type_line: Artifact Creature — Golem, power: 1, toughness: 1, text: "Whenever a nonartifact creature you control enters, return another permanent you control that shares a card type with it to its owner's hand."}
  Moulder: {type_line: Creature — Golem, power: 1, toughness: 1, text: "{T}: Choose a token you control. Each other token you control becomes a copy of that token."}
  Raise: {type_line: Sorcery, mana_cost: "{B}", text: "Return target creature card from your graveyard to the battlefield. The creature is a Vampire in addition to its other types."}
  Crypt: {type_line: Enchantment, text: "Whenever a Vampire you control enters, you gain 1 life."}
  Dare: {type_line: Sorcery, mana_cost: "{R}", text: "Reveal the top card of your library. Any opponent may have you put that card into your graveyard. If a player does, that player loses 2 life."}
  Parade: {type_line: Sorcery, mana_cost: "{G}", text: You may put a creature card from your hand onto the battlefield for each opponent.}
  Promise: {type_line: Instant, mana_cost: "{U}", text: Target player may draw up to two cards at the beginning of the next turn's upkeep.}
  Hide: {type_line: Enchantment, text: "If damage would be dealt to a creature you control, prevent that damage. Put a +1/+1 counter on that creature for each 1 damage prevented this way."}
  Scales: {type_line: Enchantment, text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."}

scenarios:
  - name: whoever took the spell didn't cast it
    game: {players: [A, B], active: B, objects: {guest: {card: Guest, controller: B, zone: hand}, snatch: {card: Snatch, controller: A, zone: hand}}}
    steps: [{type: cast, player: B, object: guest}, {type: cast, player: A, object: snatch, targets: [guest], in_response: true}]
    queries: [{ask: life, player: A}, {ask: controller, object: guest}]
    verdict: decided
    answers: [20, A]

  - name: what spell it is, is asked of the face that is cast
    game: {players: [A, B], objects: {gamble: {card: Gamble, controller: A, zone: hand}, ogre: {card: Ogre, controller: A, zone: library}}}
    steps: [{type: cast, player: A, object: gamble}]
    choices: [{kind: may, option: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]

  - name: another that shares a type with it is other than it, and may be the source
    game: {players: [A, B], objects: {swapper: {card: Swapper, controller: A}, cub: {card: Cub, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: cub}]
    queries: [{ask: zone, object: swapper}]
    verdict: decided
    answers: [hand]

  - name: each other token is other than the chosen one, and may be the source
    game: {players: [A, B], objects: {moulder: {card: Moulder, controller: A, token: true}, cub: {card: Cub, controller: A, token: true}}}
    steps: [{type: activate, player: A, object: moulder}]
    choices: [{kind: objects, option: [cub]}]
    queries: [{ask: size, object: moulder}]
    verdict: decided
    answers: [2/2]

  - name: the creature is what the next sentence says already as it enters
    game: {players: [A, B], objects: {crypt: {card: Crypt, controller: A}, cub: {card: Cub, controller: A, zone: graveyard}, raise: {card: Raise, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: raise, targets: [cub]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]

  - name: once one opponent has had the card moved, the next can't
    game: {players: [A, B, C], objects: {dare: {card: Dare, controller: A, zone: hand}, cub: {card: Cub, controller: A, zone: library}}}
    steps: [{type: cast, player: A, object: dare}]
    choices: [{kind: may, option: true, always: true}]
    queries: [{ask: life, player: B}, {ask: life, player: C}]
    verdict: decided
    answers: [18, 20]

  - name: of a card for each opponent, fewer may be put in
    game: {players: [{name: A, cards_in_hand: 2}, B, C], objects: {parade: {card: Parade, controller: A, zone: hand}, cub: {card: Cub, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: parade}]
    ordinary: true
    queries: [{ask: zone, object: cub}]
    verdict: decided
    answers: [battlefield]

  - name: how many to draw later is chosen then
    game: {players: [A, B], objects: {promise: {card: Promise, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: promise, targets: [B]}]
    queries: [{ask: delayed}]
    verdict: decided
    answers: [1]

  - name: what follows the prevention of simultaneous damage follows once
    game: {players: [A, B], objects: {hide: {card: Hide, controller: A}, scales: {card: Scales, controller: A}, ox: {card: Ox, controller: A}, one: {card: Ox, controller: B}, two: {card: Ox, controller: B}}}
    steps: [{type: attack, player: A, attackers: {ox: B}}, {type: block, player: B, blockers: {one: [ox], two: [ox]}}]
    queries: [{ask: counters, kind: +1/+1, object: ox}]
    verdict: decided
    answers: [7]
