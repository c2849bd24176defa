cards:
  Arbor: {type_line: Land Creature — Forest Dryad, colors: G, power: 1, toughness: 1}
  Bell: {type_line: Artifact Creature — Construct, mana_cost: '{2}', power: 1, toughness: 1, text: "Bell enters tapped.\nWhenever Bell becomes tapped, you gain 1 life."}
  Boar: {type_line: Creature — Boar, mana_cost: '{2}{G}', power: 1, toughness: 6, text: 'Whenever Boar becomes blocked, you gain 1 life.'}
  Bounce: {type_line: Instant, mana_cost: '{U}', text: "Return target permanent to its owner's hand."}
  Candle: {type_line: Artifact, mana_cost: '{1}', text: '{T}: At the beginning of the next end step, you gain 2 life.'}
  Clutch: {type_line: Enchantment — Aura, mana_cost: '{1}{B}', text: "Enchant creature\nWhen enchanted creature dies, return Clutch to its owner's hand."}
  Crow: {type_line: Creature — Bird, mana_cost: '{1}{B}', power: 1, toughness: 1, text: 'Whenever a player loses the game, you gain 2 life.'}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Fade: {type_line: Instant, mana_cost: '{U}', text: Target creature phases out.}
  Flicker: {type_line: Creature — Spirit, mana_cost: '{1}{U}', power: 1, toughness: 1, text: 'Whenever Flicker phases out, you gain 2 life.'}
  Friend: {type_line: Creature — Cleric, mana_cost: '{W}', power: 1, toughness: 1, text: 'Whenever another creature enters, you gain 1 life.'}
  Gauge: {type_line: Instant, mana_cost: '{W}', text: "You gain life equal to target permanent's mana value."}
  Ghost: {type_line: Creature — Spirit, mana_cost: '{1}{W}', power: 1, toughness: 1, text: 'When Ghost dies, you gain 2 life.'}
  Golem: {type_line: Artifact Creature — Golem, mana_cost: '{4}', power: 3, toughness: 3}
  Grind: {type_line: Sorcery, mana_cost: '{1}{U}', text: Target player mills three cards.}
  Grove: {type_line: Basic Land — Forest}
  Heal: {type_line: Instant, mana_cost: '{W}', text: You gain 1 life.}
  Idol: {type_line: Artifact, mana_cost: '{2}'}
  Lone: {type_line: Enchantment, mana_cost: '{W}', text: 'Whenever a creature you control attacks alone, you gain 2 life.'}
  Loyal: {type_line: Creature — Dog, mana_cost: '{1}{W}', power: 2, toughness: 2, text: 'When you lose control of Loyal, you gain 2 life.'}
  Lure: {type_line: Enchantment, mana_cost: '{4}{U}', text: 'Whenever a creature an opponent controls enters, gain control of it.'}
  Medic: {type_line: Creature — Cleric, mana_cost: '{1}{W}', power: 1, toughness: 1, text: 'When Medic enters, you gain 3 life.'}
  Overkill: {type_line: Enchantment, mana_cost: '{R}', text: 'Whenever a creature an opponent controls is dealt excess damage, you gain 2 life.'}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Pact: {type_line: Enchantment, mana_cost: '{3}{B}', text: 'At the beginning of your upkeep, if you control three or more creatures with different names, you win the game.'}
  Page: {type_line: Creature — Human, mana_cost: '{W}', power: 1, toughness: 1}
  Picker: {type_line: Creature — Wizard, mana_cost: '{1}{U}', power: 1, toughness: 1, text: "When Picker enters, choose one —\n• Destroy target artifact.\n• You gain 2 life."}
  Pride: {type_line: Creature — Cat, mana_cost: '{1}{W}', power: 2, toughness: 2, text: 'Whenever you gain life, put a +1/+1 counter on Pride.'}
  Ram: {type_line: Creature — Sheep, mana_cost: '{2}{G}', power: 1, toughness: 6, text: 'Whenever Ram becomes blocked by a creature, you gain 1 life.'}
  Rising: {type_line: Sorcery, mana_cost: '{4}{B}', text: Return all creature cards from your graveyard to the battlefield.}
  Sheath: {type_line: Artifact — Equipment, mana_cost: '{1}', text: "Whenever Sheath becomes unattached from a permanent, you gain 2 life.\nEquip {1}"}
  Silence: {type_line: Artifact, mana_cost: '{2}', text: "Activated abilities of creatures can't be activated."}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Spite: {type_line: Instant, mana_cost: '{R}', text: 'At the beginning of the next end step, you gain 2 life.'}
  Steal: {type_line: Instant, mana_cost: '{2}{U}', text: Gain control of target permanent.}
  Tap: {type_line: Instant, mana_cost: '{U}', text: Tap target creature.}
  Thief: {type_line: Creature — Rogue, mana_cost: '{2}{U}', power: 2, toughness: 2, text: 'When Thief enters, gain control of target artifact for as long as you control Thief.'}
  Tithing: {type_line: Enchantment, mana_cost: '{G}', text: 'Whenever a land is tapped for mana, you gain 1 life.'}
  Vulture: {type_line: Enchantment, mana_cost: '{1}{B}', text: 'Whenever a creature an opponent controls dies, exile it.'}
  Wisp: {type_line: Creature — Spirit, mana_cost: '{2}{U}', power: 2, toughness: 2, text: "When Wisp is put into a graveyard from anywhere, shuffle it into its owner's library."}
  Zap: {type_line: Instant, mana_cost: '{R}', text: Zap deals 3 damage to any target.}
  Zero: {type_line: Artifact, mana_cost: '{0}'}

scenarios:
  # 603.3a
  - name: a dying creature's trigger belongs to whoever controlled it
    game:
      players: [A, B]
      objects:
        steal: {card: Steal, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
        ghost: {card: Ghost, controller: B}
    steps:
      - {type: cast, player: A, object: steal, targets: [ghost]}
      - {type: cast, player: A, object: slay, targets: [ghost]}
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [22, 20]
  # 603.10
  - name: a watcher that arrives with a creature sees it enter
    game:
      players: [A, B]
      objects:
        friend: {card: Friend, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A, zone: graveyard}
        rising: {card: Rising, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: rising}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  # 603.10b
  - name: a permanent sees itself phase out
    game:
      players: [A, B]
      objects:
        flicker: {card: Flicker, controller: A}
        fade: {card: Fade, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: fade, targets: [flicker]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 603.10c
  - name: an Equipment sees itself come off as it leaves
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        sheath: {card: Sheath, controller: A, attached_to: elk}
        bounce: {card: Bounce, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: bounce, targets: [sheath]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 603.10d
  - name: the player who loses control has the trigger
    game:
      players: [A, B]
      objects:
        steal: {card: Steal, controller: A, zone: hand}
        loyal: {card: Loyal, controller: B}
    steps: [{type: cast, player: A, object: steal, targets: [loyal]}]
    queries: [{ask: life, player: B}, {ask: life, player: A}]
    verdict: decided
    answers: [22, 20]
  # 603.10d
  - name: a permanent that leaves is lost by its controller
    game:
      players: [A, B]
      objects:
        slay: {card: Slay, controller: A, zone: hand}
        loyal: {card: Loyal, controller: B}
    steps: [{type: cast, player: A, object: slay, targets: [loyal]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [22]
  # 603.9, 603.10f
  - name: a concession is a loss that triggers see
    game:
      players: [A, B, C]
      objects:
        crow: {card: Crow, controller: A}
        elk: {card: Elk, controller: C}
    steps: [{type: concede, player: B}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 603.2a
  - name: a ban on activating doesn't stop a trigger
    game:
      players: [A, B]
      objects:
        silence: {card: Silence, controller: A}
        medic: {card: Medic, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: medic}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  # 603.2e
  - name: only an untapped permanent becomes tapped
    game:
      players: [A, B]
      objects:
        bell: {card: Bell, controller: A}
        tap: {card: Tap, controller: A, zone: hand}
        tap2: {card: Tap, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: tap, targets: [bell]}
      - {type: cast, player: A, object: tap2, targets: [bell]}
    queries: [{ask: triggers, object: bell}]
    verdict: decided
    answers: [1]
  # 113.6k
  - name: a trigger on being buried works from the graveyard
    game:
      players: [A, B]
      objects:
        wisp: {card: Wisp, controller: A, zone: library}
        grind: {card: Grind, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: grind, targets: [A]}]
    queries: [{ask: zone, object: wisp}, {ask: triggers, object: wisp}]
    verdict: decided
    answers: [library, 1]
  # 700.1
  - name: being blocked by three is one event or three
    game:
      players: [A, B]
      objects:
        boar: {card: Boar, controller: A}
        ram: {card: Ram, controller: A}
        page: {card: Page, controller: B}
        page2: {card: Page, controller: B}
        page3: {card: Page, controller: B}
        elk: {card: Elk, controller: B}
    steps:
      - {type: attack, player: A, attackers: {boar: B, ram: B}}
      - {type: block, player: B, blockers: {page: [ram], page2: [ram], page3: [ram], elk: [boar]}}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
  # 119.9
  - name: gaining no life isn't gaining life
    game:
      players: [A, B]
      objects:
        pride: {card: Pride, controller: A}
        zero: {card: Zero, controller: A}
        gauge: {card: Gauge, controller: A, zone: hand}
        heal: {card: Heal, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: gauge, targets: [zero]}, {type: cast, player: A, object: heal}]
    queries: [{ask: triggers, object: pride}]
    verdict: decided
    answers: [1]
  # 400.7e
  - name: a trigger finds the card that died
    game:
      players: [A, B]
      objects:
        slay: {card: Slay, controller: A, zone: hand}
        vulture: {card: Vulture, controller: A}
        elk: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: slay, targets: [elk]}]
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [exile]
  # 603.6e, 400.7f
  - name: an Aura's trigger finds the Aura in the graveyard
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        clutch: {card: Clutch, controller: A, attached_to: elk}
        slay: {card: Slay, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: slay, targets: [elk]}]
    queries: [{ask: zone, object: clutch}]
    verdict: decided
    answers: [hand]
  # 120.10
  - name: only damage beyond lethal is excess
    game:
      players: [A, B]
      objects:
        overkill: {card: Overkill, controller: A}
        zap: {card: Zap, controller: A, zone: hand}
        zap2: {card: Zap, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        golem: {card: Golem, controller: B}
    steps:
      - {type: cast, player: A, object: zap, targets: [elk]}
      - {type: cast, player: A, object: zap2, targets: [golem]}
    queries: [{ask: triggers, object: overkill}]
    verdict: decided
    answers: [1]
  # 603.7d
  - name: a spell's delayed trigger is its controller's
    game:
      players: [A, B]
      objects:
        spite: {card: Spite, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: spite}]
    until: {turn: 1, step: end}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [22]
  # 603.7e
  - name: a delayed trigger stays with whoever activated the ability
    game:
      players: [A, B]
      objects:
        candle: {card: Candle, controller: A}
        steal: {card: Steal, controller: B, zone: hand}
    steps: [{type: activate, player: A, object: candle}, {type: cast, player: B, object: steal, targets: [candle]}]
    until: {turn: 1, step: end}
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [22, 20]
  # 608.2a
  - name: a condition that has lapsed by resolution stops the ability
    game:
      players: [A, B]
      step: untap
      objects:
        pact: {card: Pact, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        page: {card: Page, controller: A}
        slay: {card: Slay, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: slay, targets: [elk], step: upkeep, in_response: true}]
    queries: [{ask: status, player: A}, {ask: triggers, object: pact}]
    verdict: decided
    answers: [playing, 1]
  # 700.2b, 115.1d
  - name: a trigger's mode without a target can't be chosen
    game:
      players: [A, B]
      objects:
        picker: {card: Picker, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: picker}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 405.3
  - name: the other player's trigger goes on top
    game:
      players: [A, B]
      objects:
        thief: {card: Thief, controller: A, zone: hand}
        idol: {card: Idol, controller: B}
        lure: {card: Lure, controller: B}
    steps: [{type: cast, player: A, object: thief}]
    queries: [{ask: controller, object: idol}, {ask: controller, object: thief}]
    verdict: decided
    answers: [B, B]
  # 106.12a
  - name: a land is tapped for mana only by its mana ability
    game:
      players: [A, B]
      objects:
        tithing: {card: Tithing, controller: A}
        grove: {card: Grove, controller: A}
        arbor: {card: Arbor, controller: A}
        tap: {card: Tap, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: tap, targets: [arbor]}, {type: activate, player: A, object: grove}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  # 506.5
  - name: a lone attacker attacks alone
    game:
      players: [A, B]
      objects:
        lone: {card: Lone, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
    steps: [{type: attack, player: A, attackers: {elk: B}}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
