cards:
  Adept: {type_line: Creature — Wizard, mana_cost: '{1}{U}', power: 2, toughness: 2, text: "Kicker {G} and/or {1}{R}\nWhen Adept enters, if it was kicked with its {G} kicker, you gain 2 life.\nWhen Adept enters, if it was kicked with its {1}{R} kicker, each opponent loses 3 life."}
  Awaken: {type_line: Enchantment, mana_cost: '{3}{G}', text: All lands are 2/2 creatures that are still lands.}
  Bell: {type_line: Artifact Creature — Construct, mana_cost: '{2}', power: 1, toughness: 1, text: "Bell enters tapped.\nWhenever Bell becomes tapped, you gain 1 life."}
  Blaze: {type_line: Sorcery, mana_cost: '{X}{1}{R}', text: Blaze deals X damage to any target.}
  Blink: {type_line: Instant, mana_cost: '{W}', text: "Exile target creature, then return it to the battlefield under its owner's control."}
  Bog: {type_line: Basic Land — Swamp}
  Bounce: {type_line: Instant, mana_cost: '{U}', text: "Return target permanent to its owner's hand."}
  Churn: {type_line: Sorcery, mana_cost: '{1}{R}', text: 'Discard your hand, then draw that many cards.'}
  Cradle: {type_line: Land, text: '{T}: Add {G} for each creature you control.'}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Familiar: {type_line: Creature — Imp, mana_cost: '{1}{R}', power: 1, toughness: 1, text: 'Black spells you cast cost {1} less to cast.'}
  Flare: {type_line: Enchantment, mana_cost: '{2}{R}', text: 'Whenever you tap a Forest for mana, add an additional {G}.'}
  Font: {type_line: Artifact, mana_cost: '{1}', text: '{3}, {T}: You gain 2 life.'}
  Foundry: {type_line: Legendary Artifact Land}
  Greeter: {type_line: Enchantment, mana_cost: '{W}', text: 'Whenever a creature enters, you gain 1 life.'}
  Grove: {type_line: Basic Land — Forest}
  Grow: {type_line: Instant, mana_cost: '{G}', text: Target creature gets +3/+3 until end of turn.}
  Guard: {type_line: Instant, mana_cost: '{W}', text: Prevent the next 3 damage that would be dealt to target creature this turn.}
  Heal: {type_line: Instant, mana_cost: '{W}', text: You gain 1 life.}
  Herald: {type_line: Creature — Angel, mana_cost: '{2}{W}', power: 2, toughness: 2, text: "As Herald enters, choose a color.\nHerald has protection from the chosen color."}
  Hurler: {type_line: Creature — Giant, mana_cost: '{3}{R}', power: 3, toughness: 3, text: "When Hurler enters, you may sacrifice another creature. When you do, Hurler deals damage equal to that creature's power to target opponent."}
  Hush: {type_line: Enchantment, mana_cost: '{2}{W}', text: All creatures lose all abilities.}
  Lull: {type_line: Instant, mana_cost: '{1}{U}', text: Tap two target creatures.}
  Martyr: {type_line: Creature — Cleric, mana_cost: '{1}{W}', power: 1, toughness: 5, text: 'Whenever Martyr is dealt damage, you gain 2 life.'}
  Medic: {type_line: Creature — Cleric, mana_cost: '{1}{W}', power: 1, toughness: 1, text: 'When Medic enters, you gain 3 life.'}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: '{2}{U}', power: 0, toughness: 0, text: You may have Mimic enter as a copy of any creature on the battlefield.}
  Mirror: {type_line: Instant, mana_cost: '{1}{U}', text: Target creature becomes a copy of another target creature until end of turn.}
  Oddity: {type_line: Enchantment, mana_cost: '{4}', text: "Your opponents can't cast spells with even mana values."}
  Offering: {type_line: Instant, mana_cost: '{1}{B}', text: "As an additional cost to cast this spell, sacrifice a creature.\nYou gain 4 life."}
  Omen: {type_line: Creature — Spirit, mana_cost: '{1}{U}', power: 1, toughness: 1, text: '{U}: When Omen leaves the battlefield this turn, you gain 3 life.'}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Peak: {type_line: Basic Land — Mountain}
  Petrify: {type_line: Instant, mana_cost: '{U}', text: Target creature becomes an enchantment until end of turn.}
  Plume: {type_line: Artifact, mana_cost: '{3}', text: "As Plume enters, choose a color.\nWhenever a player casts a spell of the chosen color, you gain 2 life.\n{T}: Add one mana of the chosen color."}
  Purge: {type_line: Sorcery, mana_cost: '{4}{W}', text: Destroy all artifacts and creatures.}
  Regent: {type_line: Creature — Cat, mana_cost: '{4}{W}', power: 3, toughness: 3, text: 'At the beginning of your upkeep, if you have 30 or more life, you win the game.'}
  Ruin: {type_line: Sorcery, mana_cost: '{3}{W}', text: Destroy all lands.}
  Rune: {type_line: Instant, mana_cost: '{G}', text: "Kicker {2}\nChoose one. If this spell was kicked, choose any number instead.\n• You gain 2 life.\n• Each opponent loses 1 life."}
  Shifter: {type_line: Creature — Shapeshifter, mana_cost: '{3}{U}', power: 0, toughness: 1, text: 'Whenever another creature enters, Shifter becomes a copy of that creature, except it has this ability.'}
  Spark: {type_line: Creature — Elemental, mana_cost: '{R}', power: 2, toughness: 2, text: '{R}: Exile Spark at the beginning of the next end step.'}
  Spring: {type_line: Creature — Elemental, mana_cost: '{1}{G}', power: 1, toughness: 1, text: '{G}: When Spring becomes untapped this turn, you gain 3 life.'}
  Tap: {type_line: Instant, mana_cost: '{U}', text: Tap target creature.}
  Tapper: {type_line: Creature — Elf, mana_cost: '{1}{G}', power: 1, toughness: 1, text: "Haste\nAs Tapper enters, choose a color.\n{T}: Add one mana of the chosen color."}
  Tomb: {type_line: Enchantment, mana_cost: '{B}', text: 'Whenever a land is put into a graveyard from the battlefield, you gain 1 life.'}
  Untap: {type_line: Instant, mana_cost: '{U}', text: Untap target creature.}
  Urn: {type_line: Artifact, mana_cost: '{2}', text: 'Whenever a creature dies, you gain 2 life.'}
  Well: {type_line: Enchantment, mana_cost: '{2}{U}', text: 'Whenever you have no cards in hand, draw a card.'}
  Wreck: {type_line: Sorcery, mana_cost: '{3}{R}', text: Destroy target artifact and target land.}
  Zap: {type_line: Instant, mana_cost: '{R}', text: Zap deals 3 damage to any target.}

scenarios:
  - name: one word "target" can't take the same creature twice
    example: "601.2c/1"
    game:
      players: [A, B]
      objects:
        lull: {card: Lull, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
    action: {type: cast, player: A, object: lull, targets: [elk, elk]}
    verdict: illegal
    cites: ['115.3']
  - name: two such words can share a permanent
    example: "601.2c/1"
    game:
      players: [A, B]
      objects:
        wreck: {card: Wreck, controller: A, zone: hand}
        foundry: {card: Foundry, controller: A}
    steps: [{type: cast, player: A, object: wreck, targets: [foundry, foundry]}]
    queries: [{ask: zone, object: foundry}]
    verdict: decided
    answers: [graveyard]
  - name: a discount outlasts the creature sacrificed to the spell
    example: "601.2h/1"
    game:
      players: [{name: A, mana: '{B}'}, B]
      objects:
        familiar: {card: Familiar, controller: A}
        offering: {card: Offering, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: offering}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
  - name: X can lift a spell out of a ban on even mana values
    example: "601.3a/1"
    game:
      players: [A, B]
      objects:
        blaze: {card: Blaze, controller: A, zone: hand}
        oddity: {card: Oddity, controller: B}
    steps: [{type: cast, player: A, object: blaze, targets: [B], x: 1}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [19]
  - name: modes are chosen in view of a kicker yet to be announced
    example: "601.4/1"
    game:
      players: [A, B]
      objects:
        rune: {card: Rune, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: rune, modes: [1, 2]}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [22, 19]
  - name: all that stands before the colon is paid
    example: "602.1a/1"
    game:
      players: [{name: A, mana: '{W}{U}{G}'}, B]
      objects:
        font: {card: Font, controller: A}
        heal: {card: Heal, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: font}, {type: cast, player: A, object: heal}]
    verdict: illegal
    failed_step: 1
    cites: [601.2h]
  - name: one sweep sets a trigger off for each land
    example: "603.2c/1"
    game:
      players: [A, B]
      objects:
        tomb: {card: Tomb, controller: A}
        grove: {card: Grove, controller: A}
        peak: {card: Peak, controller: A}
        ruin: {card: Ruin, controller: A, zone: hand}
        bog: {card: Bog, controller: B}
    steps: [{type: cast, player: A, object: ruin}]
    queries: [{ask: triggers, object: tomb}]
    verdict: decided
    answers: [3]
  - name: neither entering tapped nor a second tapping is becoming tapped
    example: "603.2e/1"
    game:
      players: [A, B]
      objects:
        bell: {card: Bell, controller: A, zone: hand}
        tap: {card: Tap, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: bell}, {type: cast, player: A, object: tap, targets: [bell]}]
    queries: [{ask: triggers, object: bell}, {ask: tapped, object: bell}]
    verdict: decided
    answers: [0, true]
  - name: prevented damage sets nothing off
    example: "603.2g/1"
    game:
      players: [A, B]
      objects:
        martyr: {card: Martyr, controller: A}
        guard: {card: Guard, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: guard, targets: [martyr]}
      - {type: cast, player: A, object: zap, targets: [martyr]}
    queries: [{ask: triggers, object: martyr}]
    verdict: decided
    answers: [0]
  - name: a false condition keeps the ability from triggering
    example: "603.4/1"
    game:
      players: [{name: A, life: 29}, B]
      step: untap
      objects:
        regent: {card: Regent, controller: A}
    until: {turn: 1, step: upkeep}
    queries: [{ask: triggers, object: regent}]
    verdict: decided
    answers: [0]
  - name: the condition is checked again on resolution
    example: "603.4/1"
    game:
      players: [{name: A, life: 30}, B]
      step: untap
      objects:
        regent: {card: Regent, controller: A}
        zap: {card: Zap, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: zap, targets: [A], step: upkeep, in_response: true}]
    queries: [{ask: triggers, object: regent}, {ask: status, player: A}]
    verdict: decided
    answers: [1, playing]
  - name: true both times, it has its effect
    example: "603.4/1"
    game:
      players: [{name: A, life: 30}, B]
      step: untap
      objects:
        regent: {card: Regent, controller: A}
    until: {turn: 1, step: upkeep}
    queries: [{ask: status, player: A}]
    verdict: decided
    answers: [won]
  - name: an animated land enters as a creature
    example: "603.6b/1"
    game:
      players: [A, B]
      objects:
        awaken: {card: Awaken, controller: A}
        greeter: {card: Greeter, controller: A}
        grove: {card: Grove, controller: A, zone: hand}
    steps: [{type: play_land, player: A, object: grove}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: a creature that enters without its abilities has no trigger
    example: "603.6b/1"
    game:
      players: [A, B]
      objects:
        hush: {card: Hush, controller: A}
        medic: {card: Medic, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: medic}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: a delayed trigger misses a departure that came before it
    example: "603.7a/1"
    game:
      players: [A, B]
      objects:
        omen: {card: Omen, controller: A}
        bounce: {card: Bounce, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: omen}
      - {type: cast, player: A, object: bounce, targets: [omen], in_response: true}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: a delayed trigger waits for the next untapping
    example: "603.7a/2"
    game:
      players: [A, B]
      objects:
        spring: {card: Spring, controller: A, tapped: true}
        untap: {card: Untap, controller: A, zone: hand}
        tap: {card: Tap, controller: A, zone: hand}
        untap2: {card: Untap, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: spring}
      - {type: cast, player: A, object: untap, targets: [spring], in_response: true}
      - {type: cast, player: A, object: tap, targets: [spring]}
      - {type: cast, player: A, object: untap2, targets: [spring]}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: a delayed trigger finds its object though its type has changed
    example: "603.7c/1"
    game:
      players: [A, B]
      objects:
        spark: {card: Spark, controller: A}
        petrify: {card: Petrify, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: spark}, {type: cast, player: A, object: petrify, targets: [spark]}]
    until: {turn: 1, step: end}
    queries: [{ask: zone, object: spark}]
    verdict: decided
    answers: [exile]
  - name: but not once it has left and come back
    example: "603.7c/1"
    game:
      players: [A, B]
      objects:
        spark: {card: Spark, controller: A}
        blink: {card: Blink, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: spark}, {type: cast, player: A, object: blink, targets: [spark]}]
    until: {turn: 1, step: end}
    queries: [{ask: zone, object: spark}]
    verdict: decided
    answers: [battlefield]
  - name: a state trigger doesn't repeat while it waits
    example: "603.8/1"
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        well: {card: Well, controller: A}
        heal: {card: Heal, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: heal}]
    queries: [{ask: triggers, object: well}, {ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [1, 1]
  - name: it sees a hand that is empty for a moment
    example: "603.8/1"
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        well: {card: Well, controller: A}
        churn: {card: Churn, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: churn}]
    queries: [{ask: triggers, object: well}, {ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [1, 2]
  - name: an artifact sees the creatures that go with it
    example: "603.10a/1"
    game:
      players: [A, B]
      objects:
        urn: {card: Urn, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        purge: {card: Purge, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: purge}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
  - name: a reflexive trigger follows its own sacrifice
    example: "603.12/1"
    game:
      players: [A, B]
      objects:
        hurler: {card: Hurler, controller: A, zone: hand}
        ox: {card: Ox, controller: A}
    steps: [{type: cast, player: A, object: hurler}]
    queries: [{ask: life, player: B}, {ask: zone, object: ox}]
    verdict: depends
    outcomes: [[17, graveyard], [20, battlefield]]
  - name: and no other
    example: "603.12/1"
    game:
      players: [A, B]
      objects:
        hurler: {card: Hurler, controller: A}
        ox: {card: Ox, controller: A}
        offering: {card: Offering, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: offering}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [20]
  - name: a mana ability that would add nothing still skips the stack
    example: "605.2/1"
    game:
      players: [A, B]
      objects:
        cradle: {card: Cradle, controller: A}
    steps: [{type: activate, player: A, object: cradle}]
    queries: [{ask: tapped, object: cradle}]
    verdict: decided
    answers: [true]
    cites: [605.3b]
  - name: triggered mana comes at once
    example: "605.4a/1"
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        flare: {card: Flare, controller: A}
        grove: {card: Grove, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: grove}, {type: cast, player: A, object: elk, in_response: true}]
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [battlefield]
  - name: each kicker has its own trigger
    example: "607.2i/1"
    game:
      players: [A, B]
      objects:
        adept: {card: Adept, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: adept}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[20, 20], [22, 20], [20, 17], [22, 17]]
  - name: two abilities read one choice
    example: "607.4/1"
    game:
      players: [{name: A, mana: '{C}{C}{C}'}, B]
      objects:
        plume: {card: Plume, controller: A, zone: hand}
        grow: {card: Grow, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps:
      - {type: cast, player: A, object: plume}
      - {type: activate, player: A, object: plume}
      - {type: cast, player: A, object: grow, targets: [elk]}
    queries: [{ask: life, player: A}, {ask: size, object: elk}]
    verdict: decided
    answers: [22, 5/5]
  - name: a permanent that becomes a copy has made no choice
    example: "607.5a/1"
    game:
      players: [A, B]
      objects:
        shifter: {card: Shifter, controller: A}
        herald: {card: Herald, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: herald}, {type: cast, player: A, object: zap, targets: [shifter]}]
    choices: [{kind: color, option: red}]
    queries: [{ask: zone, object: shifter}]
    verdict: decided
    answers: [graveyard]
  - name: a choice made for one copied ability doesn't serve another
    example: "607.5a/2"
    game:
      players: [{name: A, mana: '{U}{U}{U}{U}{U}'}, B]
      objects:
        herald: {card: Herald, controller: A, chosen: white}
        tapper: {card: Tapper, controller: A, chosen: white}
        mimic: {card: Mimic, controller: A, zone: hand}
        mirror: {card: Mirror, controller: A, zone: hand}
        grow: {card: Grow, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: mimic}
      - {type: cast, player: A, object: mirror, targets: [mimic, tapper]}
      - {type: activate, player: A, object: mimic}
      - {type: cast, player: A, object: grow, targets: [tapper]}
    verdict: illegal
    failed_step: 3
    cites: [601.2h]
