cards:
  Abbot: {type_line: Creature — Cleric, mana_cost: '{3}{W}', power: 3, toughness: 5, text: 'If a spell would deal damage to a Cleric you control, prevent 1 of that damage.'}
  Adept: {type_line: Creature — Wizard, mana_cost: '{1}{U}', power: 2, toughness: 2, text: "Kicker {G} and/or {1}{R}\nWhen Adept enters, if it was kicked with its {G} kicker, you gain 2 life.\nWhen Adept enters, if it was kicked with its {1}{R} kicker, each opponent loses 3 life."}
  Banish: {type_line: Instant, mana_cost: '{W}', text: Exile target permanent.}
  Bleak: {type_line: Enchantment, mana_cost: '{2}{B}', text: "Players can't gain life."}
  Blight: {type_line: Enchantment, mana_cost: '{3}{B}', text: "Lands can't enter the battlefield."}
  Chill: {type_line: Enchantment, mana_cost: '{2}{G}', text: Blue creatures enter tapped.}
  Circle: {type_line: Enchantment, mana_cost: '{W}', text: Prevent all damage that would be dealt to you by red sources.}
  Collector: {type_line: Artifact, mana_cost: '{2}', text: "If a creature an opponent controls would die, exile it instead.\n{T}: Put a creature card exiled with Collector onto the battlefield under your control."}
  Crypt: {type_line: Enchantment, mana_cost: '{2}{B}', text: 'If you would draw a card, instead return a creature card from your graveyard to your hand.'}
  Cutter: {type_line: Instant, mana_cost: '{R}', text: "Damage can't be prevented this turn."}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Essence: {type_line: Creature — Avatar, mana_cost: '{4}{G}', power: 6, toughness: 6, text: Creatures you control enter as a copy of Essence.}
  Gorgon: {type_line: Creature — Gorgon, mana_cost: '{4}{B}', power: 4, toughness: 4, text: "{B}: Exile target creature.\n{G}: Put a creature card exiled with Gorgon onto the battlefield under your control."}
  Grace: {type_line: Instant, mana_cost: '{W}', text: Prevent the next 3 damage that would be dealt to you this turn. You gain life equal to the damage prevented this way.}
  Heal: {type_line: Instant, mana_cost: '{W}', text: You gain 1 life.}
  Healer: {type_line: Creature — Cleric, mana_cost: '{W}', power: 1, toughness: 1, text: '{T}: Prevent the next 3 damage that would be dealt to any target this turn.'}
  Husk: {type_line: Artifact Creature — Construct, mana_cost: '{2}', power: 1, toughness: 1, text: "Husk enters with three +1/+1 counters on it if you didn't cast it from your hand."}
  Hydra: {type_line: Creature — Hydra, mana_cost: '{X}{G}', power: 0, toughness: 0, text: Hydra enters with X +1/+1 counters on it.}
  Loot: {type_line: Artifact, mana_cost: '{1}', text: '{T}: Draw a card.'}
  Lord: {type_line: Enchantment, mana_cost: '{3}{B}', text: 'Whenever you cast a creature spell, it gains bloodthirst 2.'}
  Lore: {type_line: Enchantment, mana_cost: '{2}{B}', text: 'If you would gain life, draw that many cards instead.'}
  Masked: {type_line: Creature — Beast, mana_cost: '{3}{G}', power: 3, toughness: 3, text: "Morph {G}\nAs Masked is turned face up, put two +1/+1 counters on it."}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: '{2}{U}', power: 0, toughness: 0, text: You may have Mimic enter as a copy of any creature on the battlefield.}
  Mirrorward: {type_line: Instant, mana_cost: '{W}', text: 'The next time a red creature of your choice would deal damage to you this turn, prevent that damage.'}
  Mule: {type_line: Creature — Ox, mana_cost: '{R}', power: 1, toughness: 1, text: 'If you would draw a card, you may skip that draw instead.'}
  Nurse: {type_line: Creature — Cleric, mana_cost: '{W}', power: 1, toughness: 1, text: Lifelink}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Page: {type_line: Creature — Human, mana_cost: '{W}', power: 1, toughness: 1}
  Raise: {type_line: Sorcery, mana_cost: '{2}{B}', text: Return target creature card from your graveyard to the battlefield.}
  Reader: {type_line: Enchantment, mana_cost: '{U}', text: 'Whenever you draw a card, you gain 1 life.'}
  Redden: {type_line: Instant, mana_cost: '{R}', text: Target creature becomes red until end of turn.}
  Respite: {type_line: Sorcery, mana_cost: '{W}', text: 'At the beginning of your next upkeep, you gain 2 life.'}
  Rooted: {type_line: Enchantment, mana_cost: '{3}{G}', text: Creatures you control are lands in addition to their other types.}
  Sap: {type_line: Instant, mana_cost: '{U}', text: Target creature gets -5/-0 until end of turn.}
  Scales: {type_line: Enchantment, mana_cost: '{G}', text: 'If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead.'}
  Shrine: {type_line: Enchantment, mana_cost: '{W}', text: 'At the beginning of your upkeep, you gain 1 life.'}
  Skip: {type_line: Sorcery, mana_cost: '{U}', text: Target player skips their next upkeep step.}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Snatch: {type_line: Instant, mana_cost: '{3}{U}', text: "If a creature would enter under an opponent's control this turn, it enters under your control instead."}
  Sparker: {type_line: Creature — Wizard, mana_cost: '{2}{R}', power: 1, toughness: 1, text: '{R}: Sparker deals 1 damage to any target.'}
  Torch: {type_line: Enchantment, mana_cost: '{2}{R}', text: 'If a source you control would deal damage to an opponent, it deals that much damage plus 2 instead.'}
  Totem: {type_line: Artifact Creature — Construct, mana_cost: '{3}', power: 2, toughness: 2, text: "As Totem enters, choose a color.\nOther creatures you control of the chosen color get +1/+1."}
  Troll: {type_line: Creature — Troll, mana_cost: '{2}{G}', power: 2, toughness: 2, text: '{G}: Regenerate Troll.'}
  Ward: {type_line: Instant, mana_cost: '{W}', text: Prevent all damage that would be dealt to you this turn.}
  Whiten: {type_line: Instant, mana_cost: '{W}', text: Target creature becomes white until end of turn.}
  Zap: {type_line: Instant, mana_cost: '{R}', text: Zap deals 3 damage to any target.}

scenarios:
  # 614.7a
  - name: no damage isn't increased
    game:
      players: [A, B]
      objects:
        torch: {card: Torch, controller: A}
        elk: {card: Elk, controller: A}
        sap: {card: Sap, controller: A, zone: hand}
        page: {card: Page, controller: A}
    steps:
      - {type: cast, player: A, object: sap, targets: [elk]}
      - {type: attack, player: A, attackers: {elk: B, page: B}}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]
  # 614.11, 121.6a
  - name: a draw from an empty library is replaced
    game:
      players: [{name: A, cards_in_library: 0}, B]
      objects:
        crypt: {card: Crypt, controller: A}
        elk: {card: Elk, controller: A, zone: graveyard}
        reader: {card: Reader, controller: A}
        loot: {card: Loot, controller: A}
    steps: [{type: activate, player: A, object: loot}]
    queries: [{ask: status, player: A}, {ask: zone, object: elk}]
    verdict: decided
    answers: [playing, hand]
  # 614.16
  - name: counters that a permanent enters with are put on by an effect
    game:
      players: [A, B]
      objects:
        scales: {card: Scales, controller: A}
        hydra: {card: Hydra, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: hydra, x: 2}]
    queries: [{ask: size, object: hydra}]
    verdict: decided
    answers: [4/4]
  # 107.3m, 113.6h, 603.6d
  - name: a creature enters with the X that was paid
    game:
      players: [A, B]
      objects:
        hydra: {card: Hydra, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: hydra, x: 3}]
    queries: [{ask: size, object: hydra}]
    verdict: decided
    answers: [3/3]
  # 614.12a, 707.6
  - name: a copy chooses anew as it enters
    game:
      players: [A, B]
      objects:
        totem: {card: Totem, controller: A, chosen: green}
        mimic: {card: Mimic, controller: A, zone: hand}
        page: {card: Page, controller: A}
    steps: [{type: cast, player: A, object: mimic}]
    choices: [{kind: may, option: true}, {kind: original, option: totem}, {kind: color, option: white}]
    queries: [{ask: size, object: page}]
    verdict: decided
    answers: [2/2]
  # 616.1c
  - name: a copy effect applies before any other
    game:
      players: [A, B]
      objects:
        chill: {card: Chill, controller: A}
        elk: {card: Elk, controller: A}
        mimic: {card: Mimic, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mimic}]
    choices: [{kind: may, option: true}]
    queries: [{ask: tapped, object: mimic}]
    verdict: decided
    answers: [false]
  # 616.1b
  - name: an effect on control applies first
    game:
      players: [A, B]
      objects:
        essence: {card: Essence, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
        snatch: {card: Snatch, controller: B, zone: hand}
    steps: [{type: cast, player: A, object: elk}, {type: cast, player: B, object: snatch, in_response: true}]
    queries: [{ask: controller, object: elk}, {ask: size, object: elk}]
    verdict: decided
    answers: [B, 2/2]
  # 614.12, 400.7a
  - name: a keyword that a spell gains shapes how it enters
    game:
      players: [A, B]
      objects:
        lord: {card: Lord, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: zap, targets: [B]}, {type: cast, player: A, object: elk}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [4/4]
  # 614.1c
  - name: a card that an effect brings in wasn't cast
    game:
      players: [A, B]
      objects:
        husk: {card: Husk, controller: A, zone: graveyard}
        raise: {card: Raise, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: raise, targets: [husk]}]
    queries: [{ask: size, object: husk}]
    verdict: decided
    answers: [4/4]
  # 616.2
  - name: a replacement applies to what another made
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        lore: {card: Lore, controller: A}
        mule: {card: Mule, controller: A}
        heal: {card: Heal, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: heal}]
    queries: [{ask: count, zone: hand, player: A}, {ask: life, player: A}]
    verdict: depends
    outcomes: [[0, 20], [1, 20]]
  # 614.8
  - name: regeneration taps, heals and saves
    game:
      players: [A, B]
      objects:
        troll: {card: Troll, controller: A}
        zap: {card: Zap, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: troll}, {type: cast, player: A, object: zap, targets: [troll]}]
    queries: [{ask: tapped, object: troll}, {ask: damage, object: troll}]
    verdict: decided
    answers: [true, 0]
  # 614.17c
  - name: what can't happen isn't replaced
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        lore: {card: Lore, controller: A}
        bleak: {card: Bleak, controller: A}
        heal: {card: Heal, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: heal}]
    queries: [{ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [0]
  # 614.17d
  - name: a ban on entering sees the permanent as it would be
    game:
      players: [A, B]
      objects:
        blight: {card: Blight, controller: A}
        rooted: {card: Rooted, controller: A}
        elk: {card: Elk, controller: A, zone: graveyard}
        raise: {card: Raise, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: raise, targets: [elk]}]
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard]
  # 614.10a
  - name: what waits for the next upkeep outlasts a skipped one
    game:
      players: [A, B]
      objects:
        respite: {card: Respite, controller: A, zone: hand}
        skip: {card: Skip, controller: A, zone: hand}
        shrine: {card: Shrine, controller: A}
    steps: [{type: cast, player: A, object: respite}, {type: cast, player: A, object: skip, targets: [A]}]
    until: {turn: 5, step: upkeep}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  # 614.3, 615.3
  - name: an unused shield ends with the turn
    game:
      players: [A, B]
      objects:
        healer: {card: Healer, controller: A}
        troll: {card: Troll, controller: A}
        zap: {card: Zap, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: healer, targets: [A]}
      - {type: activate, player: A, object: troll}
      - {type: cast, player: A, object: zap, targets: [A], turn: 2}
      - {type: cast, player: A, object: slay, targets: [troll]}
    queries: [{ask: life, player: A}, {ask: zone, object: troll}]
    verdict: decided
    answers: [17, graveyard]
  # 615.5
  - name: life is gained for the damage prevented
    game:
      players: [A, B]
      objects:
        grace: {card: Grace, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: grace}, {type: cast, player: A, object: zap, targets: [A]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  # 615.6
  - name: prevented damage gives no lifelink
    game:
      players: [A, B]
      objects:
        nurse: {card: Nurse, controller: A}
        ward: {card: Ward, controller: B, zone: hand}
    steps: [{type: attack, player: A, attackers: {nurse: B}}, {type: cast, player: B, object: ward}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [20, 20]
  # 615.8
  - name: a shield for the next time stops one instance, of any size
    game:
      players: [A, B]
      objects:
        sparker: {card: Sparker, controller: A}
        mirrorward: {card: Mirrorward, controller: B, zone: hand}
    steps:
      - {type: cast, player: B, object: mirrorward}
      - {type: activate, player: A, object: sparker, targets: [B]}
      - {type: activate, player: A, object: sparker, targets: [B]}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [19]
  # 615.9, 609.7b
  - name: a chosen source must still be red
    game:
      players: [A, B]
      objects:
        sparker: {card: Sparker, controller: A}
        whiten: {card: Whiten, controller: A, zone: hand}
        redden: {card: Redden, controller: A, zone: hand}
        mirrorward: {card: Mirrorward, controller: B, zone: hand}
    steps:
      - {type: cast, player: B, object: mirrorward}
      - {type: cast, player: A, object: whiten, targets: [sparker]}
      - {type: activate, player: A, object: sparker, targets: [B]}
      - {type: cast, player: A, object: redden, targets: [sparker]}
      - {type: activate, player: A, object: sparker, targets: [B]}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [19]
  # 609.7c
  - name: static prevention covers spells and permanents alike
    game:
      players: [A, B]
      objects:
        sparker: {card: Sparker, controller: A}
        zap: {card: Zap, controller: A, zone: hand}
        circle: {card: Circle, controller: B}
    steps:
      - {type: activate, player: A, object: sparker, targets: [B]}
      - {type: cast, player: A, object: zap, targets: [B]}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [20]
  # 615.10
  - name: static prevention takes its amount off each time
    game:
      players: [A, B]
      objects:
        abbot: {card: Abbot, controller: A}
        zap: {card: Zap, controller: A, zone: hand}
        zap2: {card: Zap, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: zap, targets: [abbot]}
      - {type: cast, player: A, object: zap2, targets: [abbot]}
    queries: [{ask: damage, object: abbot}]
    verdict: decided
    answers: [4]
  # 615.12a
  - name: a shield tries once and is left whole
    game:
      players: [A, B]
      objects:
        cutter: {card: Cutter, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
        circle: {card: Circle, controller: B}
    steps: [{type: cast, player: A, object: cutter}, {type: cast, player: A, object: zap, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]
  # 614.1e
  - name: counters come as it is turned face up
    game:
      players: [A, B]
      objects:
        masked: {card: Masked, controller: A, face_down: true}
    steps: [{type: activate, player: A, object: masked, ability: Morph}]
    queries: [{ask: size, object: masked}]
    verdict: decided
    answers: [5/5]
  # 614.14, 607.2b
  - name: an ability finds what its replacement exiled, and nothing else
    game:
      players: [A, B]
      objects:
        collector: {card: Collector, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
        banish: {card: Banish, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        ox: {card: Ox, controller: B}
    steps:
      - {type: cast, player: A, object: slay, targets: [elk]}
      - {type: cast, player: A, object: banish, targets: [ox]}
      - {type: activate, player: A, object: collector}
    queries: [{ask: controller, object: elk}, {ask: zone, object: ox}]
    verdict: decided
    answers: [A, exile]
  # 607.2a, 406.6
  - name: each object finds only the cards that it exiled
    game:
      players: [A, B]
      objects:
        gorgon: {card: Gorgon, controller: A}
        gorgon2: {card: Gorgon, controller: A}
        elk: {card: Elk, controller: B}
        ox: {card: Ox, controller: B}
    steps:
      - {type: activate, player: A, object: gorgon, targets: [elk]}
      - {type: activate, player: A, object: gorgon2, targets: [ox]}
      - {type: activate, player: A, object: gorgon, ability: 2}
    queries: [{ask: zone, object: elk}, {ask: zone, object: ox}]
    verdict: decided
    answers: [battlefield, exile]
  # 607.2i
  - name: a trigger asks about its own kicker
    game:
      players: [{name: A, mana: '{U}{U}{G}'}, B]
      objects:
        adept: {card: Adept, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: adept}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[20, 20], [22, 20]]
