cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{4}{W}", power: 2, toughness: 5}
  Echo: {type_line: Sorcery, mana_cost: "{R}", text: "Draw a card.\nFlashback {8}{R}. This spell costs {X} less to cast this way, where X is the greatest mana value of a commander you own on the battlefield or in the command zone."}
  Denial: {type_line: Instant, mana_cost: "{4}{U}", text: "You may pay 2 life rather than pay this spell's mana cost.\nDraw a card."}
  Toll: {type_line: Enchantment, text: "Noncreature spells cost {1} more to cast."}
  Rebate: {type_line: Enchantment, text: "Spells you cast cost {1} less to cast."}
  Spark: {type_line: Instant, mana_cost: "{R}", text: "Kicker {4}\nSpark deals 2 damage to any target."}
  Flare: {type_line: Sorcery, mana_cost: "{X}{R}", text: "Flare deals X damage to each of up to three targets."}
  Medley: {type_line: Instant, mana_cost: "{U}", text: "Spree\n+ {1} — Draw a card.\n+ {2} — You gain 3 life."}
  Oddity: {type_line: Instant, mana_cost: "{U}", text: "As an additional cost to cast this spell, sing a song.\nDraw a card."}
  Smith: {type_line: Creature — Dwarf, mana_cost: "{R}", power: 1, toughness: 1, text: "Whenever a sorcery spell you control that targets only a single creature deals damage to that creature, you gain that much life."}
  Mourner: {type_line: Enchantment, text: "When the chosen creature leaves the battlefield, you gain 1 life."}
  Mimic: {type_line: Creature — Ooze, mana_cost: "{1}", power: 0, toughness: 0, text: You may have this creature enter as a copy of any creature on the battlefield.}
  Greeter: {type_line: Creature — Monk, mana_cost: "{W}", power: 1, toughness: 1, text: "Whenever another creature enters, you gain 1 life."}
  Taxman: {type_line: Creature — Advisor, mana_cost: "{W}", power: 1, toughness: 1, text: "Noncreature spells cost {1} more to cast."}
  Widow: {type_line: Creature — Spirit, mana_cost: "{B}", power: 1, toughness: 1, text: "When this creature dies, you gain 1 life."}
  Void: {type_line: Enchantment, text: "If a card would be put into a graveyard from anywhere, exile it instead."}
  Ape: {type_line: Creature — Ape, mana_cost: "{R}", power: 1, toughness: 1, text: "This creature gets +2/+2 as long as you control a Swamp."}
  Banner: {type_line: Enchantment, text: "Creatures you control get +0/+1."}
  Priest: {type_line: Creature — Cleric, mana_cost: "{W}{W}", power: 1, toughness: 1, text: "When this creature enters, you gain life equal to your devotion to white."}
  Snare: {type_line: Instant, mana_cost: "{U}", text: "Counter target spell with mana value 4."}
  Banish: {type_line: Instant, mana_cost: "{W}", text: "Exile target creature. Its controller may search their library for a basic land card, put that card onto the battlefield tapped, then shuffle."}
  Pry: {type_line: Sorcery, mana_cost: "{B}", text: "Target player reveals their hand. You choose a creature card from it. That player discards that card. You lose 3 life."}
  Edict: {type_line: Instant, mana_cost: "{B}", text: "Target player sacrifices a creature."}
  Keeper: {type_line: Creature — Elf, mana_cost: "{G}", power: 1, toughness: 1, text: "Spells and abilities your opponents control can't cause you to sacrifice permanents."}

scenarios:
  - name: a discount for one way of casting is part of that way's cost
    game: {players: [A, B], casual: [commander], objects: {ox: {card: Ox, controller: A, zone: command, commander: true}, echo: {card: Echo, controller: A, zone: graveyard}}}
    queries: [{ask: cost, object: echo, method: flashback}]
    verdict: decided
    answers: ["{3}{R}"]
    cites: ["702.34a", "118.9d", "118.7a"]

  - name: an alternative cost with no mana in it is still raised
    game: {players: [A, B], objects: {toll: {card: Toll, controller: B}, denial: {card: Denial, controller: A, zone: hand}}}
    queries: [{ask: cost, object: denial, method: alternative}]
    verdict: decided
    answers: ["{1}"]

  - name: a cost may be asked with its kicker, its X or its modes
    game: {players: [A, B], objects: {rebate: {card: Rebate, controller: A}, spark: {card: Spark, controller: A, zone: hand}, flare: {card: Flare, controller: A, zone: hand}, medley: {card: Medley, controller: A, zone: hand}}}
    queries: [{ask: cost, object: spark, method: kicker}, {ask: cost, object: flare, x: 3}, {ask: cost, object: medley, modes: [1, 2]}]
    verdict: decided
    answers: ["{3}{R}", "{2}{R}", "{2}{U}"]

  - name: a reduction that would come off X needs its value
    game: {players: [A, B], objects: {rebate: {card: Rebate, controller: A}, flare: {card: Flare, controller: A, zone: hand}}}
    queries: [{ask: cost, object: flare}]
    verdict: unknown
    needs: value of X

  - name: modes that cost mana must be told
    game: {players: [A, B], objects: {medley: {card: Medley, controller: A, zone: hand}}}
    queries: [{ask: cost, object: medley}]
    verdict: unknown
    needs: modes

  - name: an additional cost that isn't read leaves the cost unknown
    game: {players: [A, B], objects: {oddity: {card: Oddity, controller: A, zone: hand}}}
    queries: [{ask: cost, object: oddity}]
    verdict: unknown
    needs: sing a song

  - name: a spell that could have had three targets, and has one, targets only that one
    game: &forge {players: [A, B], objects: {smith: {card: Smith, controller: A}, ox: {card: Ox, controller: B}, flare: {card: Flare, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: flare, x: 4, targets: [ox]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]

  - name: with a second target it doesn't
    game: *forge
    steps: [{type: cast, player: A, object: flare, x: 4, targets: [ox, B]}]
    queries: [{ask: triggers, object: smith}]
    verdict: decided
    answers: [0]
    cites: ["603.2"]

  - name: a trigger whose words point at nothing is in doubt, and not idle
    game: {players: [A, B], objects: {mourner: {card: Mourner, controller: A}, cub: {card: Cub, controller: B}, spark: {card: Spark, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spark, targets: [cub]}]
    queries: [{ask: life, player: A}]
    verdict: unknown
    needs: chosen creature

  - name: a copy of who knows what is no bar to a question about others
    game: &mimicry {players: [A, B], objects: {mimic: {card: Mimic, controller: A}, greeter: {card: Greeter, controller: B}, cub: {card: Cub, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: cub}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [21]
    assumes: doesn't copy an unlisted card

  - name: but it may copy a listed creature whose ability would change the answer
    game: *mimicry
    steps: [{type: cast, player: A, object: cub}]
    queries: [{ask: life, player: A}]
    verdict: unknown
    needs: enter as a copy of

  - name: nothing can be told of the copy itself
    game: *mimicry
    queries: [{ask: has, object: mimic, quality: flying}]
    verdict: unknown
    needs: enter as a copy of

  - name: a ruling on an action heeds a static ability that it may have copied
    game: {players: [{name: A, mana: "{R}{R}"}, B], objects: {mimic: {card: Mimic, controller: B}, taxman: {card: Taxman, controller: B}, spark: {card: Spark, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: spark, targets: [B]}
    verdict: unknown
    needs: enter as a copy of

  - name: with nothing of the kind to copy, the action is ruled on
    game: {players: [{name: A, mana: "{R}"}, B], objects: {mimic: {card: Mimic, controller: B}, cub: {card: Cub, controller: B}, spark: {card: Spark, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: spark, targets: [cub]}
    verdict: legal
    cites: ["601.2h"]

  - name: what it copies may be stated, by id or by name
    game: {players: [A, B], objects: {cub: {card: Cub, controller: B}, one: {card: Mimic, controller: A, chosen: cub}, two: {card: Mimic, controller: A, chosen: Ox}}}
    queries: [{ask: size, object: one}, {ask: size, object: two}]
    verdict: decided
    answers: ["2/2", "2/5"]

  - name: what is exiled instead never died
    game: {players: [A, B], objects: {void: {card: Void, controller: A}, widow: {card: Widow, controller: B}, spark: {card: Spark, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spark, targets: [widow]}]
    queries: [{ask: triggers, object: widow}]
    verdict: decided
    answers: [0]
    cites: ["614.6", "700.4"]

  - name: static abilities that don't apply are cited
    game: {players: [A, B], objects: {ape: {card: Ape, controller: A}, banner: {card: Banner, controller: B}}}
    queries: [{ask: size, object: ape}]
    verdict: decided
    answers: ["1/1"]
    cites: ["611.3a", "109.5"]

  - name: damage short of lethal is cited
    game: {players: [A, B], objects: {ox: {card: Ox, controller: B}, spark: {card: Spark, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spark, targets: [ox]}]
    queries: [{ask: zone, object: ox}]
    verdict: decided
    answers: [battlefield]
    cites: ["704.5g"]

  - name: so is commander damage short of 21
    game: {players: [{name: A, commander_damage: {ox: 12, cub: 10}}, B], casual: [commander], objects: {ox: {card: Ox, controller: B, commander: true}, cub: {card: Cub, controller: B, commander: true}}}
    queries: [{ask: status, player: A}]
    verdict: decided
    answers: [playing]
    cites: ["903.10a"]

  - name: devotion is cited where it is counted
    game: {players: [A, B], objects: {priest: {card: Priest, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: priest}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
    cites: ["700.5"]

  - name: and so is the X in a target's mana value
    game: {players: [A, B], objects: {flare: {card: Flare, controller: A, zone: hand}, snare: {card: Snare, controller: B, zone: hand}}}
    steps: [{type: cast, player: A, object: flare, x: 3, targets: [B]}, {type: cast, player: B, object: snare, targets: [flare], in_response: true}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [20]
    cites: ["202.3e"]

  - name: a sacrifice that a ban rules out is told
    game: {players: [A, B], objects: {keeper: {card: Keeper, controller: B}, edict: {card: Edict, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: edict, targets: [B]}]
    queries: [{ask: zone, object: keeper}]
    verdict: decided
    answers: [battlefield]
    cites: ["101.2"]

  - name: an event is decided though a search for an unlisted card is left open
    game: {players: [A, B], objects: {cub: {card: Cub, controller: B}, banish: {card: Banish, controller: A, zone: stack, targets: [cub]}}}
    event: {type: resolve, object: banish}
    verdict: decided
    cites: ["701.13a"]
    assumes: left out
    after: {objects: {cub: {zone: exile}}}

  - name: or a discard from a hand that nothing is said of
    game: {players: [A, B], objects: {pry: {card: Pry, controller: A, zone: stack, targets: [B]}}}
    event: {type: resolve, object: pry}
    verdict: decided
    cites: ["119.3"]
    after: {players: {A: {life: 17}, B: {hand_size: null}}}

  - name: a listed card that may or may not be discarded is a choice that matters
    game: {players: [A, B], objects: {cub: {card: Cub, controller: B, zone: hand}, pry: {card: Pry, controller: A, zone: stack, targets: [B]}}}
    event: {type: resolve, object: pry}
    verdict: unknown
    needs: How many cards
