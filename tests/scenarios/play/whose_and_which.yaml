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
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 3 damage to any target.}
  Sip: {type_line: Instant, mana_cost: "{W}", text: You gain 1 life.}
  Slay: {type_line: Instant, mana_cost: "{B}", text: Destroy target creature.}
  Deny: {type_line: Instant, mana_cost: "{U}", text: Counter target spell.}
  Trickster: {type_line: Planeswalker, loyalty: 3, text: "0: Until end of turn, Trickster becomes a copy of target creature you control. Prevent all damage that would be dealt to him this turn."}
  Chorus: {type_line: Enchantment, text: "Whenever a player casts an instant spell, each other player gains 2 life."}
  Sexton: {type_line: Creature — Spirit, power: 1, toughness: 1, text: "Whenever a Bear you control dies, you may return that card to the battlefield at the beginning of the next end step if Sexton is still on the battlefield."}
  Plunder: {type_line: Instant, mana_cost: "{B}", text: You may cast target instant card from an opponent's graveyard without paying its mana cost.}
  Lore: {type_line: Enchantment, text: "Whenever you cast a spell from your graveyard, you gain 5 life."}
  Quake: {type_line: Sorcery, mana_cost: "{R}", text: "Kicker {R}\nIf this spell was kicked, it has split second.\nYou gain 1 life."}
  Sow: {type_line: Sorcery, mana_cost: "{G}", text: "For each creature you control, search your library for a Bear card and put that card onto the battlefield. Then shuffle."}
  Clerk: {type_line: Enchantment, text: "Whenever an opponent searches their library, you gain 1 life."}
  Cage: {type_line: Artifact, text: "Creature cards in graveyards and libraries can't enter the battlefield."}
  Rearm: {type_line: Sorcery, mana_cost: "{W}", text: "Choose up to one target creature. Return target Equipment card from your graveyard to the battlefield attached to that creature."}
  Club: {type_line: Artifact — Equipment}
  Timer: {type_line: Creature — Human, power: 2, toughness: 2, text: "Whenever this creature deals combat damage to a player, choose a creature you control and put that many +1/+1 counters on it."}
  Bond: {type_line: Enchantment — Aura, text: "Enchant creature\nWhenever enchanted creature or another modified creature you control dies, you gain 1 life."}
  Chain: {type_line: Enchantment — Aura, text: Enchant creature}
  Mayor: {type_line: Creature — Snake, power: 1, toughness: 1, text: "Ascend\nThis creature gets +1/+1 as long as you have the city's blessing."}
  Field: {type_line: Land}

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

  - name: him is the card itself
    game: {players: [A, B], objects: {trickster: {card: Trickster, controller: A}, cub: {card: Cub, controller: A}, zap: {card: Zap, controller: B, zone: hand}}}
    steps: [{type: activate, player: A, object: trickster, targets: [cub]}, {type: cast, player: B, object: zap, targets: [trickster]}]
    queries: [{ask: zone, object: trickster}]
    verdict: decided
    answers: [battlefield]

  - name: each other player is other than the one whose deed it was
    game: {players: [A, B], active: B, objects: {chorus: {card: Chorus, controller: A}, sip: {card: Sip, controller: B, zone: hand}}}
    steps: [{type: cast, player: B, object: sip}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [22, 21]

  - name: whether it is still there is asked at the end step
    game: {players: [A, B], objects: {sexton: {card: Sexton, controller: A}, cub: {card: Cub, controller: A}, slay: {card: Slay, controller: B, zone: hand}, zap: {card: Zap, controller: B, zone: hand}}}
    steps: [{type: cast, player: B, object: slay, targets: [cub]}, {type: cast, player: B, object: zap, targets: [sexton]}]
    until: {turn: 1, step: end}
    queries: [{ask: zone, object: cub}]
    verdict: decided
    answers: [graveyard]

  - name: an opponent's graveyard isn't yours
    game: {players: [A, B], objects: {lore: {card: Lore, controller: A}, plunder: {card: Plunder, controller: A, zone: hand}, sip: {card: Sip, controller: B, zone: graveyard}}}
    steps: [{type: cast, player: A, object: plunder, targets: [sip]}]
    ordinary: true
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]

  - name: a kicked spell has its keyword on the stack
    game: {players: [A, B], objects: {quake: {card: Quake, controller: A, zone: hand}, deny: {card: Deny, controller: B, zone: hand}}}
    steps: [{type: cast, player: A, object: quake}, {type: cast, player: B, object: deny, targets: [quake], in_response: true}]
    choices: [{kind: kicker, option: true}]
    verdict: illegal
    cites: ["702.61a"]

  - name: searches before one shuffle are one search, and find different cards
    game:
      players: [{name: A, cards_in_library: 2}, B]
      objects: {ox: {card: Ox, controller: A, count: 2}, one: {card: Cub, controller: A, zone: library}, two: {card: Cub, controller: A, zone: library}, clerk: {card: Clerk, controller: B}, sow: {card: Sow, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: sow}]
    ordinary: true
    queries: [{ask: count, zone: battlefield, name: Cub}, {ask: life, player: B}]
    verdict: decided
    answers: [2, 21]

  - name: a card that fails to enter isn't what the next sentence says
    game: {players: [A, B], objects: {cage: {card: Cage, controller: B}, cub: {card: Cub, controller: A, zone: graveyard}, raise: {card: Raise, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: raise, targets: [cub]}]
    queries: [{ask: has, quality: Vampire, object: cub}]
    verdict: decided
    answers: [false]

  - name: an Equipment with nothing to be attached to enters unattached
    game: {players: [A, B], objects: {club: {card: Club, controller: A, zone: graveyard}, rearm: {card: Rearm, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: rearm}]
    queries: [{ask: zone, object: club}]
    verdict: decided
    answers: [battlefield]

  - name: choosing one thing gives no number for "that many"
    game: {players: [A, B], objects: {timer: {card: Timer, controller: A}}}
    steps: [{type: attack, player: A, attackers: {timer: B}}]
    queries: [{ask: size, object: timer}]
    verdict: decided
    answers: [4/4]

  - name: enchanted creature is the one that this Aura enchants
    game:
      players: [A, B]
      objects:
        ox: {card: Ox, controller: A}
        bond: {card: Bond, controller: A, attached_to: ox}
        cub: {card: Cub, controller: A}
        chain: {card: Chain, controller: B, attached_to: cub}
        slay: {card: Slay, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: slay, targets: [cub]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]

  - name: ten stated permanents have already earned the blessing
    game: {players: [A, B], objects: {mayor: {card: Mayor, controller: A}, field: {card: Field, controller: A, count: 9}}}
    steps: [{type: effect, player: A, text: Destroy all lands.}]
    queries: [{ask: size, object: mayor}]
    verdict: decided
    answers: [2/2]
