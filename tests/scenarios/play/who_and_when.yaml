cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{4}{G}", power: 3, toughness: 3}
  Sprite: {type_line: Creature — Elf, mana_cost: "{G}", power: 1, toughness: 1}
  Zap: {type_line: Instant, mana_cost: "{R}", text: This spell deals 2 damage to any target.}
  Pit: {type_line: Enchantment, text: "At the beginning of each player's end step, that player puts a -1/-1 counter on target creature they control of their choice."}
  Sift: {type_line: Sorcery, mana_cost: "{G}", text: "Reveal the top card of your library. If it's a creature card, you may put it onto the battlefield. Otherwise, put it into your graveyard."}
  Tithe: {type_line: Sorcery, mana_cost: "{B}", text: "Draw two cards. For each card drawn this way, you lose 3 life unless you sacrifice a creature."}
  Mourner: {type_line: Creature — Cleric, power: 0, toughness: 1, text: "Whenever this creature or another creature dies, you gain 1 life."}
  Raise: {type_line: Sorcery, mana_cost: "{B}", text: "Return target creature card from your graveyard to the battlefield. If it's an Elf, you gain 5 life."}
  Lid: {type_line: Artifact, text: "Creature cards in graveyards can't enter the battlefield."}
  Heap: {type_line: Creature — Ooze, mana_cost: "{G}", power: "*", toughness: "*", text: "Heap's power and toughness are each equal to the number of creature cards in your graveyard."}
  Feast: {type_line: Instant, mana_cost: "{B}", text: "Exile target creature card from your graveyard. You gain life equal to that card's power."}
  Swap: {type_line: Sorcery, mana_cost: "{W}", text: "Choose a creature card in an opponent's graveyard, then that player chooses a creature card in your graveyard. Exile those cards."}
  Cloak: {type_line: Instant, mana_cost: "{W}", text: Target creature gains protection from each of your opponents until end of turn.}
  Bramble: {type_line: Creature — Plant, power: 1, toughness: 1, text: "If damage would be dealt to this creature, put that many +1/+1 counters on it instead."}
  Ledger: {type_line: Enchantment, text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."}
  Leech: {type_line: Creature — Leech, mana_cost: "{B}", power: 1, toughness: 1, text: "As this creature enters, remove all counters from all creatures. This creature enters with a +1/+1 counter on it for each counter removed this way."}
  Rally: {type_line: Sorcery, mana_cost: "{B}", text: Return all creature cards from your graveyard to the battlefield.}
  Shards: {type_line: Enchantment, text: "Whenever another creature you control enters, you may destroy target enchantment."}
  Encore: {type_line: Sorcery, mana_cost: "{R}", text: "After this main phase, there is an additional combat phase followed by an additional main phase."}
  Fury: {type_line: Instant, mana_cost: "{G}", text: "Cast this spell only before blockers are declared.\nYou gain 1 life."}
  Shout: {type_line: Instant, mana_cost: "{G}", text: "Cast this spell only during combat before blockers are declared.\nYou gain 1 life."}
  Pry: {type_line: Sorcery, mana_cost: "{B}", text: "Target opponent reveals their hand. You choose a noncreature card from it. That player discards that card."}
  Dare: {type_line: Sorcery, mana_cost: "{R}", text: "Target opponent may have Dare deal 3 damage to them. If they don't, you draw a card."}
  Hush: {type_line: Enchantment, text: "Creatures dying don't cause abilities to trigger."}
  Dirge: {type_line: Enchantment, text: "If a creature dying causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."}
  Imp: {type_line: Enchantment, text: "Whenever a player sacrifices a creature, you gain 1 life."}
  Charm: {type_line: Enchantment, text: "If a source would deal damage to you, prevent that damage and put a charge counter on this enchantment."}
  Wonder: {type_line: Sorcery, mana_cost: "{4}{W}", text: "You gain 4 life.\nMiracle {W}"}
  Rot: {type_line: Enchantment — Aura, text: "Enchant creature\nAt the beginning of the upkeep of enchanted creature's controller, put a -1/-1 counter on that creature."}
  Levy: {type_line: Sorcery, mana_cost: "{W}", text: "If you control fewer creatures than an opponent, you gain 3 life."}
  Healer: {type_line: Creature — Cleric, mana_cost: "{W}", power: 1, toughness: 1, text: "When this creature enters, if your life total is 5 or less, it becomes equal to your starting life total."}
  Rinse: {type_line: Instant, mana_cost: "{U}", text: "Counter target creature spell that wasn't cast from its owner's hand."}
  Ogre // Stamp: {layout: adventure, faces: [{name: Ogre, type_line: Creature — Ogre, mana_cost: "{2}{R}", power: 4, toughness: 3}, {name: Stamp, type_line: Instant — Adventure, mana_cost: "{R}", text: You gain 1 life.}]}

scenarios:
  - name: a target "of their choice" is chosen by that player
    game: {players: [A, B], active: B, objects: {pit: {card: Pit, controller: A}, cub: {card: Cub, controller: B}, ox: {card: Ox, controller: B}}}
    steps: []
    until: {turn: 1, step: end}
    choices: [{kind: targets, option: [ox], player: B}]
    queries: [{ask: size, object: ox}]
    verdict: decided
    answers: ["2/2"]

  - name: a card that is declined goes the other way
    game: {players: [A, B], objects: {sift: {card: Sift, controller: A, zone: hand}, cub: {card: Cub, controller: A, zone: library}}}
    steps: [{type: cast, player: A, object: sift}]
    choices: [{kind: may, option: false}]
    queries: [{ask: zone, object: cub}]
    verdict: decided
    answers: [graveyard]

  - name: what is sacrificed for each of several cards goes at once
    game: {players: [A, B], objects: {tithe: {card: Tithe, controller: A, zone: hand}, mourner: {card: Mourner, controller: A}, cub: {card: Cub, controller: A}}}
    steps: [{type: cast, player: A, object: tithe}]
    choices: [{kind: pay, option: true, always: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: one creature can't be sacrificed for two cards
    game: {players: [A, B], objects: {tithe: {card: Tithe, controller: A, zone: hand}, cub: {card: Cub, controller: A}}}
    steps: [{type: cast, player: A, object: tithe}]
    choices: [{kind: pay, option: true, always: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [17]

  - name: a card that was kept in the graveyard is no Elf
    game: {players: [A, B], objects: {raise: {card: Raise, controller: A, zone: hand}, sprite: {card: Sprite, controller: A, zone: graveyard}, lid: {card: Lid, controller: B}}}
    steps: [{type: cast, player: A, object: raise, targets: [sprite]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]

  - name: one that has entered is
    game: {players: [A, B], objects: {raise: {card: Raise, controller: A, zone: hand}, sprite: {card: Sprite, controller: A, zone: graveyard}}}
    steps: [{type: cast, player: A, object: raise, targets: [sprite]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [25]

  - name: a card that is exiled from a graveyard has the power that it had there
    game: {players: [A, B], objects: {feast: {card: Feast, controller: A, zone: hand}, heap: {card: Heap, controller: A, zone: graveyard}, cub: {card: Cub, controller: A, zone: graveyard}}}
    steps: [{type: cast, player: A, object: feast, targets: [heap]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: an opponent with an empty graveyard is still "that player"
    game: {players: [A, B], objects: {swap: {card: Swap, controller: A, zone: hand}, cub: {card: Cub, controller: A, zone: graveyard}}}
    steps: [{type: cast, player: A, object: swap}]
    queries: [{ask: zone, object: cub}]
    verdict: decided
    answers: [exile]

  - name: protection from your opponents stays with them when one takes the creature
    game:
      players: [A, B]
      objects: {cloak: {card: Cloak, controller: A, zone: hand}, cub: {card: Cub, controller: A}, zap: {card: Zap, controller: A, zone: hand}}
    steps:
      - {type: cast, player: A, object: cloak, targets: [cub]}
      - {type: effect, player: B, text: Gain control of all creatures.}
      - {type: cast, player: A, object: zap, targets: [cub]}
    queries: [{ask: zone, object: cub}]
    verdict: decided
    answers: [graveyard]

  - name: counters for the damage of two sources are put on once
    game:
      players: [A, B]
      objects: {bramble: {card: Bramble, controller: A}, ledger: {card: Ledger, controller: A}, cub: {card: Cub, controller: B}, ox: {card: Ox, controller: B}}
    steps: [{type: attack, player: A, attackers: {bramble: B}}, {type: block, player: B, blockers: {cub: [bramble], ox: [bramble]}}]
    queries: [{ask: size, object: bramble}]
    verdict: decided
    answers: ["7/7"]

  - name: either of two that enter together may take the counters
    game:
      players: [A, B]
      objects:
        rally: {card: Rally, controller: A, zone: hand}
        first: {card: Leech, controller: A, zone: graveyard}
        second: {card: Leech, controller: A, zone: graveyard}
        cub: {card: Cub, controller: B, counters: {"+1/+1": 2}}
    steps: [{type: cast, player: A, object: rally}]
    queries: [{ask: size, object: second}]
    verdict: depends
    outcomes: [["1/1"], ["3/3"]]

  - name: to destroy one's own permanent is no ordinary choice
    game: {players: [A, B], objects: {shards: {card: Shards, controller: A}, cub: {card: Cub, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: cub}]
    ordinary: true
    queries: [{ask: zone, object: shards}]
    verdict: depends
    outcomes: [[graveyard], [battlefield]]

  - name: before blockers means those of the first combat
    game: {players: [A, B], step: main, objects: {encore: {card: Encore, controller: A, zone: hand}, fury: {card: Fury, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: encore, step: second_main}, {type: cast, player: A, object: fury, step: beginning_of_combat}]
    queries: [{ask: life, player: A}]
    verdict: illegal
    cites: ["601.3"]

  - name: unless it says "during combat"
    game: {players: [A, B], step: main, objects: {encore: {card: Encore, controller: A, zone: hand}, shout: {card: Shout, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: encore, step: second_main}, {type: cast, player: A, object: shout, step: beginning_of_combat}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]

  - name: a combat that a request states is the first
    game: {players: [A, B], step: declare_attackers, objects: {fury: {card: Fury, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: fury}
    verdict: legal
    cites: ["601.2"]

  - name: an adventurer in a hand is a creature card, by whichever name
    game: {players: [A, {name: B, cards_in_hand: 1}], objects: {pry: {card: Pry, controller: A, zone: hand}, ogre: {card: Stamp, controller: B, zone: hand}}}
    steps: [{type: cast, player: A, object: pry, targets: [B]}]
    queries: [{ask: zone, object: ogre}]
    verdict: decided
    answers: [hand]

  - name: at the upkeep of its controller, "that creature" is the enchanted one
    game: {players: [A, B], objects: {rot: {card: Rot, controller: A, attached_to: ox}, ox: {card: Ox, controller: B}}}
    steps: []
    until: {turn: 2, step: draw}
    queries: [{ask: size, object: ox}]
    verdict: decided
    answers: ["2/2"]

  - name: one opponent with more creatures is enough
    game: {players: [A, B, C], objects: {levy: {card: Levy, controller: A, zone: hand}, cub: {card: Cub, controller: C}}}
    steps: [{type: cast, player: A, object: levy}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]

  - name: the creatures of two opponents aren't added up
    game:
      players: [A, B, C]
      objects: {levy: {card: Levy, controller: A, zone: hand}, ox: {card: Ox, controller: A}, cub: {card: Cub, controller: B}, sprite: {card: Sprite, controller: C}}
    steps: [{type: cast, player: A, object: levy}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]

  - name: a low life total becomes the starting one
    game: {players: [{name: A, life: 4}, B], objects: {healer: {card: Healer, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: healer}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]

  - name: a spell from a hand is no target for what asks for one from elsewhere
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, zone: hand}, rinse: {card: Rinse, controller: B, zone: hand}}}
    steps: [{type: cast, player: A, object: cub}, {type: cast, player: B, object: rinse, targets: [cub], in_response: true}]
    verdict: illegal
    cites: ["601.2c"]

  - name: a commander from the command zone is
    game: {players: [A, B], casual: [commander], objects: {cub: {card: Cub, controller: A, zone: command, commander: true}, rinse: {card: Rinse, controller: B, zone: hand}}}
    steps: [{type: cast, player: A, object: cub}, {type: cast, player: B, object: rinse, targets: [cub], in_response: true}]
    ordinary: true
    queries: [{ask: zone, object: cub}]
    verdict: decided
    answers: [command]

  - name: the cost of a miracle is that of one just drawn
    game: {players: [A, B], objects: {wonder: {card: Wonder, controller: A, zone: hand}}}
    steps: []
    queries: [{ask: cost, object: wonder, method: miracle}]
    verdict: decided
    answers: ["{W}"]

  - name: a sacrifice triggers though dying doesn't
    game: {players: [A, B], objects: {hush: {card: Hush, controller: B}, imp: {card: Imp, controller: A}, cub: {card: Cub, controller: B}}}
    steps: [{type: effect, player: B, text: Sacrifice a creature.}]
    queries: [{ask: triggers, object: imp}]
    verdict: decided
    answers: [1]

  - name: and only once where dying triggers twice
    game: {players: [A, B], objects: {dirge: {card: Dirge, controller: A}, imp: {card: Imp, controller: A}, cub: {card: Cub, controller: B}}}
    steps: [{type: effect, player: B, text: Sacrifice a creature.}]
    queries: [{ask: triggers, object: imp}]
    verdict: decided
    answers: [1]

  - name: what is done for "a source" is done for each
    game: {players: [A, B], objects: {charm: {card: Charm, controller: B}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: A}}}
    steps: [{type: attack, player: A, attackers: {cub: B, ox: B}}]
    queries: [{ask: counters, object: charm, kind: charge}]
    verdict: decided
    answers: [2]

  - name: to be dealt damage is no ordinary choice
    game: {players: [A, B], objects: {dare: {card: Dare, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: dare, targets: [B]}]
    ordinary: true
    queries: [{ask: life, player: B}]
    verdict: depends
    outcomes: [[17], [20]]
