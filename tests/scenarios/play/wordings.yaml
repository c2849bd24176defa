cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 3, toughness: 4}
  Spark: {type_line: Instant, mana_cost: "{R}", text: Spark deals 2 damage to any target.}
  Snack: {type_line: Instant, mana_cost: "{W}", text: You gain 1 life.}
  Ward Ring: {type_line: Enchantment, mana_cost: "{W}", text: "{1}: The next time an instant source of your choice would deal noncombat damage to you this turn, prevent 2 of that damage."}
  Gourmand: {type_line: Creature — Elf, mana_cost: "{G}", power: 1, toughness: 1, text: "Whenever you gain life, you may put a +1/+1 counter on this creature. Do this only once each turn."}
  Tally Elf: {type_line: Creature — Elf, mana_cost: "{G}", power: 1, toughness: 1, text: "Whenever you gain life, each opponent loses 5 life if this is the second time this ability has resolved this turn."}
  Menu: {type_line: Artifact, mana_cost: "{1}", text: "{1}: Choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 10 life."}
  Heirloom Elf: {type_line: Creature — Elf, mana_cost: "{G}", power: 0, toughness: 0, text: "When this creature dies, put its counters on target creature you control."}
  Echo Imp: {type_line: Creature — Imp, mana_cost: "{R}", power: 1, toughness: 3, text: "Whenever you cast an instant spell that targets only this creature, copy that spell for each other creature you control that the spell could target. Each copy targets a different one of those creatures."}
  Understudy: {type_line: Instant, mana_cost: "{U}", text: "Copy target creature spell you control, except it isn't legendary."}
  Old King: {type_line: Legendary Creature — Noble, mana_cost: "{W}", power: 2, toughness: 2}
  Big Mimic: {type_line: Creature — Shapeshifter, mana_cost: "{U}", power: 0, toughness: 0, text: "You may have this creature enter as a copy of a permanent you control, except it enters with two additional +1/+1 counters on it if it's a creature."}
  Shifter: {type_line: Creature — Shapeshifter, mana_cost: "{U}", power: 1, toughness: 1, text: "{U}: This creature becomes a copy of target creature, except it has this ability."}
  Mouse Warren: {type_line: Enchantment, mana_cost: "{G}", text: "If one or more tokens would be created under your control, those tokens plus that many 1/1 white Mouse creature tokens are created instead."}
  Twin Wolves: {type_line: Sorcery, mana_cost: "{G}", text: Create two 2/2 green Wolf creature tokens.}
  Cull: {type_line: Sorcery, mana_cost: "{B}", text: "Each player chooses a creature they control, then sacrifices the rest."}
  Thrift: {type_line: Sorcery, mana_cost: "{W}", text: Return any number of creature cards with total mana value 3 or less from your graveyard to the battlefield.}
  Undo: {type_line: Instant, mana_cost: "{W}", text: Return to your hand all creature cards in your graveyard that were put there from the battlefield this turn.}
  Grave Slime: {type_line: Creature — Ooze, mana_cost: "{B}", power: 2, toughness: 2, text: This creature has all activated abilities of all artifact cards in your graveyard.}
  Drillmaster: {type_line: Enchantment, mana_cost: "{W}", text: "At the beginning of your end step, creatures you control gain reach until your next turn if a creature you control has reach. The same is true for haste and menace."}
  Sift: {type_line: Sorcery, mana_cost: "{G}", text: Reveal the top two cards of your library. Put all creature cards revealed this way into your hand and the rest into your graveyard.}
  Catch Up: {type_line: Sorcery, mana_cost: "{W}", text: "If target opponent has more life than you, you gain life equal to the difference."}
  Runt Banner: {type_line: Enchantment, mana_cost: "{W}", text: "Creatures you control get +1/+1.\nAt the beginning of your end step, you gain 1 life for each creature you control with base power 2."}
  Bear Den: {type_line: Enchantment, mana_cost: "{G}", text: "Whenever a creature attacks you, each Bear you control deals 1 damage to that creature."}
  War Drum: {type_line: Enchantment, mana_cost: "{R}", text: "Whenever a creature you control attacks, it gets +1/+0 until end of turn for each other attacking creature."}
  Scrap Elf: {type_line: Creature — Elf, mana_cost: "{G}", power: 1, toughness: 1, text: "When this creature dies, return another target creature card from your graveyard to your hand."}
  Sort: {type_line: Sorcery, mana_cost: "{U}", text: "Look at the top two cards of your library. Put one of them into your hand and exile one of them."}
  Toll: {type_line: Sorcery, mana_cost: "{B}", text: "For each opponent, sacrifice a creature."}
  Sojourn: {type_line: Instant, mana_cost: "{W}", text: "Exile target Bear. At the beginning of the next end step, put that card onto the battlefield under its owner's control. If it entered under your control, you gain 3 life."}

scenarios:
  - name: a chosen source's damage is prevented, and no other's
    game:
      players: [A, B]
      active: B
      objects: {ring: {card: Ward Ring, controller: A}, one: {card: Spark, controller: B, zone: hand}, two: {card: Spark, controller: B, zone: hand}}
    steps:
      - {type: cast, player: B, object: one, targets: [A]}
      - {type: activate, player: A, object: ring, in_response: true}
      - {type: cast, player: B, object: two, targets: [A]}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [18]
    cites: [609.7a]

  - name: what is done only once each turn is not done again
    game:
      players: [A, B]
      objects: {elf: {card: Gourmand, controller: A}, snack: {card: Snack, controller: A, zone: hand, count: 2}}
    steps: [{type: cast, player: A, object: Snack}, {type: cast, player: A, object: Snack}]
    ordinary: true
    queries: [{ask: size, object: elf}, {ask: triggers, object: elf}]
    verdict: decided
    answers: ["2/2", 1]

  - name: an ability counts its resolutions this turn
    game:
      players: [A, B]
      objects: {elf: {card: Tally Elf, controller: A}, snack: {card: Snack, controller: A, zone: hand, count: 3}}
    steps: [&snack {type: cast, player: A, object: Snack}, *snack, *snack]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [15]

  - name: a mode that was chosen is not open again
    game: &menu {players: [A, B], objects: {menu: {card: Menu, controller: A}}}
    steps: [{type: activate, player: A, object: menu}, {type: activate, player: A, object: menu}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [31]

  - name: stating a mode that was chosen is illegal
    game: *menu
    steps: [{type: activate, player: A, object: menu, modes: [2]}, {type: activate, player: A, object: menu, modes: [2]}]
    verdict: illegal
    failed_step: 1
    cites: ["700.2"]

  - name: a dead creature's counters are put on another
    game:
      players: [A, B]
      objects: {elf: {card: Heirloom Elf, controller: A, counters: {"+1/+1": 2, flying: 1}}, cub: {card: Cub, controller: A}, spark: {card: Spark, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: spark, targets: [elf]}]
    queries: [{ask: size, object: cub}, {ask: has, object: cub, quality: flying}]
    verdict: decided
    answers: ["4/4", true]

  - name: a spell is copied for each other creature that it could target
    game:
      players: [A, B]
      objects: {imp: {card: Echo Imp, controller: A}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: A}, shy: {card: Cub, controller: A, gains: [shroud]}, spark: {card: Spark, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: spark, targets: [imp]}]
    queries: [{ask: zone, object: cub}, {ask: damage, object: ox}, {ask: damage, object: shy}, {ask: damage, object: imp}]
    verdict: decided
    answers: [graveyard, 2, 0, 2]

  - name: a copy of a spell keeps its exception as a token
    game:
      players: [A, B]
      objects: {king: {card: Old King, controller: A, zone: hand}, copy: {card: Understudy, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: king}, {type: cast, player: A, object: copy, in_response: true}]
    queries: [{ask: count, name: Old King}]
    verdict: decided
    answers: [2]

  - name: a copy enters with the counters of its exception
    game: {players: [A, B], objects: {ox: {card: Ox, controller: A}, mimic: {card: Big Mimic, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: mimic}]
    ordinary: true
    queries: [{ask: size, object: mimic}]
    verdict: decided
    answers: ["5/6"]

  - name: a copy keeps the ability that made it one
    game: {players: [A, B], objects: {ox: {card: Ox, controller: B}, cub: {card: Cub, controller: B}, it: {card: Shifter, controller: A}}}
    steps: [{type: activate, player: A, object: it, targets: [ox]}, {type: activate, player: A, object: it, targets: [cub]}]
    queries: [{ask: size, object: it}]
    verdict: decided
    answers: ["2/2"]

  - name: further tokens are created beside the others, once
    game: {players: [A, B], objects: {warren: {card: Mouse Warren, controller: A}, spell: {card: Twin Wolves, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spell}]
    queries: [{ask: count, name: Wolf Token}, {ask: count, name: Mouse Token}]
    verdict: decided
    answers: [2, 2]

  - name: the rest are those that were not chosen
    game: {players: [A, B], objects: {cubs: {card: Cub, controller: A, count: 3}, oxen: {card: Ox, controller: B, count: 2}, spell: {card: Cull, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spell}]
    queries: [{ask: count, name: Cub}, {ask: count, name: Ox}]
    verdict: decided
    answers: [1, 1]

  - name: the rest leaves out all that were put elsewhere
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, zone: library}, spark: {card: Spark, controller: A, zone: library}, spell: {card: Sift, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spell}]
    queries: [{ask: zone, object: cub}, {ask: zone, object: spark}]
    verdict: decided
    answers: [hand, graveyard]

  - name: cards chosen together keep within their total
    game: {players: [A, B], objects: {cubs: {card: Cub, controller: A, zone: graveyard, count: 2}, ox: {card: Ox, controller: A, zone: graveyard}, spell: {card: Thrift, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spell}]
    queries: [{ask: count, name: Cub}, {ask: count, name: Ox}]
    verdict: depends
    outcomes: [[0, 0], [1, 0]]

  - name: only a card that was put there this turn returns
    game:
      players: [A, B]
      objects: {cub: {card: Cub, controller: A}, ox: {card: Ox, controller: A, zone: graveyard}, spark: {card: Spark, controller: A, zone: hand}, undo: {card: Undo, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: spark, targets: [cub]}, {type: cast, player: A, object: undo}]
    queries: [{ask: zone, object: cub}, {ask: zone, object: ox}]
    verdict: decided
    answers: [hand, graveyard]

  - name: a creature uses the activated ability of a card in a graveyard
    game: {players: [A, B], objects: {slime: {card: Grave Slime, controller: A}, menu: {card: Menu, controller: A, zone: graveyard}}}
    steps: [{type: activate, player: A, object: slime, modes: [2]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [30]

  - name: the same is true for each keyword by itself
    game: {players: [A, B], objects: {drill: {card: Drillmaster, controller: A}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: A, counters: {menace: 1}}}}
    until: {turn: 1, step: end}
    queries: [{ask: has, object: cub, quality: menace}, {ask: has, object: cub, quality: haste}]
    verdict: decided
    answers: [true, false]

  - name: the difference is that of the numbers compared
    game: {players: [{name: A, life: 7}, B], objects: {spell: {card: Catch Up, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spell, targets: [B]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]

  - name: base power leaves out what modifies it
    game: {players: [A, B], objects: {banner: {card: Runt Banner, controller: A}, cub: {card: Cub, controller: A, counters: {"+1/+1": 1}}, king: {card: Tally Elf, controller: A}}}
    until: {turn: 1, step: end}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]

  - name: each of several deals its damage to the creature named before, not to itself
    game: {players: [A, B], objects: {ox: {card: Ox, controller: A}, den: {card: Bear Den, controller: B}, cub: {card: Cub, controller: B, count: 3}}}
    steps: [{type: attack, player: A, attackers: {ox: B}}]
    queries: [{ask: damage, object: ox}, {ask: damage, object: cub}]
    verdict: decided
    answers: [3, 0]

  - name: each other attacker is other than the one that gets the bonus
    game: {players: [A, B], objects: {ox: {card: Ox, controller: A}, drum: {card: War Drum, controller: A}}}
    steps: [{type: attack, player: A, attackers: {ox: B}}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]

  - name: another card is not the one that just died
    game: {players: [A, B], objects: {elf: {card: Scrap Elf, controller: A}, spark: {card: Spark, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spark, targets: [elf]}]
    queries: [{ask: zone, object: elf}]
    verdict: decided
    answers: [graveyard]

  - name: a card that was put in one place is not picked for the next
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, zone: library}, ox: {card: Ox, controller: A, zone: library}, sort: {card: Sort, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: sort}]
    queries: [{ask: zone, object: cub}, {ask: zone, object: ox}]
    verdict: depends
    outcomes: [[hand, exile], [exile, hand]]

  - name: one creature is not sacrificed for two opponents
    game: {players: [A, B, C], objects: {cub: {card: Cub, controller: A, count: 3}, toll: {card: Toll, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: toll}]
    queries: [{ask: count, name: Cub}]
    verdict: decided
    answers: [1]

  - name: what is said of a card that returns later waits for its return
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, spell: {card: Sojourn, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spell, targets: [cub]}]
    until: {turn: 1, step: end}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
