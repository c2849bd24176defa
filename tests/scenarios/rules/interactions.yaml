cards:
  Anthem: {type_line: Enchantment, mana_cost: '{1}{W}', text: Creatures you control get +1/+1.}
  Banish: {type_line: Instant, mana_cost: '{W}', text: Exile target permanent.}
  Bears: {type_line: Enchantment, mana_cost: '{2}{G}', text: Each creature is a Bear.}
  Big: {type_line: Legendary Creature — Giant, mana_cost: '{3}{R}', power: 4, toughness: 4}
  Blade: {type_line: Artifact — Equipment, mana_cost: '{1}', text: "Equipped creature gets +2/+0.\nEquip {1}"}
  Blank: {type_line: Instant, mana_cost: '{U}', text: Target creature loses all abilities until end of turn.}
  Blaze: {type_line: Sorcery, mana_cost: '{X}{1}{R}', text: Blaze deals X damage to any target.}
  Blink: {type_line: Instant, mana_cost: '{W}', text: "Exile target creature, then return it to the battlefield under its owner's control."}
  Boat: {type_line: Artifact — Vehicle, mana_cost: '{2}', power: 3, toughness: 3, text: Crew 1}
  Bolter: {type_line: Creature — Goblin, mana_cost: '{R}', power: 1, toughness: 1, text: "Lifelink\nSacrifice Bolter: It deals 2 damage to any target."}
  Bounce: {type_line: Instant, mana_cost: '{U}', text: "Return target permanent to its owner's hand."}
  Clip: {type_line: Instant, mana_cost: '{G}', text: Target creature loses flying until end of turn.}
  Confiscate: {type_line: Enchantment — Aura, mana_cost: '{4}{U}', text: "Enchant permanent\nYou control enchanted permanent."}
  Counterer: {type_line: Instant, mana_cost: '{U}', text: "Counter target spell. You gain life equal to that spell's mana value."}
  Deity: {type_line: Legendary Enchantment Creature — God, mana_cost: '{3}{G}', power: 5, toughness: 5, text: "As long as your devotion to green is less than three, Deity isn't a creature."}
  Descender: {type_line: Enchantment, mana_cost: '{1}{B}', text: 'At the beginning of your end step, if you descended this turn, you gain 2 life.'}
  Doubler: {type_line: Enchantment, mana_cost: '{3}{R}', text: 'If a source would deal damage to a player, it deals double that damage instead.'}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Faceup: {type_line: Creature — Beast, mana_cost: '{2}{G}', power: 3, toughness: 3, text: "Morph {G}\nWhen Faceup enters, you gain 3 life."}
  Feather: {type_line: Instant, mana_cost: '{W}', text: Put a flying counter on target creature.}
  Fixed: {type_line: Enchantment, mana_cost: '{3}{W}', text: "Your life total can't change."}
  Flood: {type_line: Sorcery, mana_cost: '{2}{U}', text: Destroy each creature.}
  Frogs: {type_line: Enchantment, mana_cost: '{2}{U}', text: Each creature is a Frog.}
  Graft: {type_line: Instant, mana_cost: '{U}', text: Attach target Aura to target creature.}
  Halve: {type_line: Sorcery, mana_cost: '{B}', text: 'Target player loses half their life, rounded up.'}
  Halver: {type_line: Enchantment, mana_cost: '{2}{W}', text: 'If a source would deal damage to you, prevent half that damage, rounded up.'}
  Hatchling: {type_line: Creature — Bird, mana_cost: '{1}{W}', power: 1, toughness: 1, text: 'When Hatchling leaves the battlefield, you gain life equal to its power.'}
  Hawk: {type_line: Creature — Bird, mana_cost: '{1}{W}', power: 1, toughness: 1, text: Flying}
  Historian: {type_line: Enchantment, mana_cost: '{1}{W}', text: 'Whenever you cast a historic spell, you gain 1 life.'}
  Horde: {type_line: Enchantment, mana_cost: '{2}{G}', text: 'Whenever one or more creatures you control die, you gain 1 life.'}
  Hunter // Howler:
    layout: transform
    faces:
      - {name: Hunter, type_line: Creature — Human Werewolf, mana_cost: '{2}{R}{G}', power: 2, toughness: 2, text: '{1}: Transform Hunter.'}
      - {name: Howler, type_line: Creature — Werewolf, colors: RG, power: 4, toughness: 4, text: '{1}: Transform Howler.'}
  Idol: {type_line: Artifact, mana_cost: '{2}'}
  Later: {type_line: Sorcery, mana_cost: '{X}{W}', text: 'At the beginning of the next end step, you gain X life.'}
  Lift: {type_line: Instant, mana_cost: '{U}', text: Target creature gains flying until end of turn.}
  Lordling: {type_line: Creature — Elk, mana_cost: '{2}{G}', power: 2, toughness: 2, text: Other Elk creatures get +1/+1.}
  Lore: {type_line: Enchantment, mana_cost: '{2}{B}', text: 'If you would gain life, draw that many cards instead.'}
  Mill: {type_line: Sorcery, mana_cost: '{U}', text: Mill a card.}
  Mind: {type_line: Enchantment — Aura, mana_cost: '{2}{U}', text: "Enchant creature\nYou control enchanted creature."}
  Multi: {type_line: Creature — Wall, mana_cost: '{1}{W}', power: 0, toughness: 9, text: "Whenever Multi blocks two or more creatures, you gain 2 life.\nMulti can block any number of creatures."}
  Nurse: {type_line: Creature — Cleric, mana_cost: '{W}', power: 1, toughness: 1, text: Lifelink}
  Oracle: {type_line: Creature — Sphinx, mana_cost: '{X}{U}', power: 1, toughness: 1, text: 'When Oracle enters, you gain X life.'}
  Outlaws: {type_line: Enchantment, mana_cost: '{1}{B}', text: Outlaws you control get +1/+1.}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Paid: {type_line: Instant, mana_cost: '{B}', text: "As an additional cost to cast this spell, pay 2 life.\nEach opponent loses 1 life."}
  Pariah: {type_line: Enchantment — Aura, mana_cost: '{2}{W}', text: "Enchant creature\nAll damage that would be dealt to you is dealt to enchanted creature instead."}
  Peek: {type_line: Instant, mana_cost: '{U}', text: Draw a card.}
  Reaper: {type_line: Enchantment, mana_cost: '{B}', text: 'Whenever a creature card is put into a graveyard from anywhere, you gain 1 life.'}
  Restore: {type_line: Sorcery, mana_cost: '{3}{W}', text: Return all enchantment cards from your graveyard to the battlefield.}
  Returner: {type_line: Creature — Spirit, mana_cost: '{2}{B}', power: 2, toughness: 2, text: "When Returner dies, return it to its owner's hand."}
  Reveal: {type_line: Instant, mana_cost: '{U}', text: Turn target face-down creature face up.}
  Rouge: {type_line: Enchantment — Aura, mana_cost: '{R}', text: "Enchant creature\nEnchanted creature is red."}
  Scorch: {type_line: Creature — Elemental, mana_cost: '{2}{R}', power: 2, toughness: 2, text: 'Whenever Scorch deals damage to a player, you gain that much life.'}
  Seize: {type_line: Instant, mana_cost: '{3}{U}', text: Gain control of target creature spell.}
  Shieldcall: {type_line: Instant, mana_cost: '{W}', text: 'The next time a source of your choice would deal damage to you this turn, prevent that damage.'}
  Shielded: {type_line: Enchantment, mana_cost: '{2}{W}', text: You have hexproof.}
  Siege: {type_line: Enchantment, mana_cost: '{2}{W}', text: "As Siege enters, choose Khans or Dragons.\n• Khans — At the beginning of your end step, you gain 2 life.\n• Dragons — At the beginning of your end step, each opponent loses 2 life."}
  Sizer: {type_line: Instant, mana_cost: '{G}', text: "You gain life equal to target permanent's power."}
  Skull: {type_line: Creature — Horror, mana_cost: '{1}{B}', power: 1, toughness: 1, text: 'When Skull dies, if it had a +1/+1 counter on it, you gain 2 life.'}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Sparker: {type_line: Creature — Wizard, mana_cost: '{2}{R}', power: 1, toughness: 1, text: '{R}: Sparker deals 1 damage to any target.'}
  Steal: {type_line: Instant, mana_cost: '{2}{U}', text: Gain control of target permanent.}
  Tail:
    layout: meld
    faces:
      - {name: Tail, type_line: Creature — Beast, mana_cost: '{1}{B}', power: 1, toughness: 1}
  Tap: {type_line: Instant, mana_cost: '{U}', text: Tap target creature.}
  Tapped: {type_line: Enchantment, mana_cost: '{1}{W}', text: Creatures your opponents control enter tapped.}
  Thought: {type_line: Enchantment, mana_cost: '{3}{U}', text: 'If you would draw a card, draw two cards instead.'}
  Thug: {type_line: Creature — Rogue, mana_cost: '{1}{B}', power: 2, toughness: 2, text: Menace}
  Troll: {type_line: Creature — Troll, mana_cost: '{2}{G}', power: 2, toughness: 2, text: '{G}: Regenerate Troll.'}
  Turn: {type_line: Instant, mana_cost: '{G}', text: Transform target creature.}
  Vulture: {type_line: Enchantment, mana_cost: '{1}{B}', text: 'Whenever a creature an opponent controls dies, exile it.'}
  Warded: {type_line: Creature — Knight, mana_cost: '{1}{W}', power: 2, toughness: 2, text: Protection from red}
  Wings: {type_line: Enchantment — Aura, mana_cost: '{U}', text: "Enchant creature\nEnchanted creature has flying."}
  Wraithguard: {type_line: Enchantment, mana_cost: '{B}', text: 'Whenever a creature you control dies, each opponent loses 1 life.'}
  Zap: {type_line: Instant, mana_cost: '{R}', text: Zap deals 3 damage to any target.}

scenarios:
  # 603.2c
  - name: several deaths at once are one event for "one or more"
    game:
      players: [A, B]
      objects:
        horde: {card: Horde, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        flood: {card: Flood, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: flood}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  # 608.2h
  - name: a leaving creature's power is its last, bonuses and all
    game:
      players: [A, B]
      objects:
        hatchling: {card: Hatchling, controller: A, counters: {+1/+1: 1}}
        anthem: {card: Anthem, controller: A}
        bounce: {card: Bounce, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: bounce, targets: [hatchling]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  # 704.3
  - name: a lord's death is followed by those that it held up
    game:
      players: [A, B]
      objects:
        lordling: {card: Lordling, controller: A}
        elk: {card: Elk, controller: A, damage: 2}
        zap: {card: Zap, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: zap, targets: [lordling]}]
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard]
  # 613.10
  - name: a player's hexproof goes with its source
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        bounce: {card: Bounce, controller: A, zone: hand}
        shielded: {card: Shielded, controller: B}
    steps:
      - {type: cast, player: A, object: bounce, targets: [shielded]}
      - {type: cast, player: A, object: zap, targets: [B]}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]
  # 613.1b
  - name: control of an Aura carries control of what it takes
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        confiscate: {card: Confiscate, controller: A, zone: hand}
        mind: {card: Mind, controller: B, zone: hand}
    steps:
      - {type: cast, player: B, object: mind, targets: [elk]}
      - {type: cast, player: A, object: confiscate, targets: [mind]}
    queries: [{ask: controller, object: elk}, {ask: controller, object: mind}]
    verdict: decided
    answers: [A, A]
  # 301.5d
  - name: an Equipment stays with its controller when its bearer is taken
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        blade: {card: Blade, controller: A, attached_to: elk}
        steal: {card: Steal, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: steal, targets: [elk]}]
    queries: [{ask: controller, object: blade}, {ask: size, object: elk}]
    verdict: decided
    answers: [A, 4/2]
  # 110.2b
  - name: a stolen spell's permanent is the thief's
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        seize: {card: Seize, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: elk}
      - {type: cast, player: B, object: seize, targets: [elk], in_response: true}
    queries: [{ask: controller, object: elk}, {ask: zone, object: elk}]
    verdict: decided
    answers: [B, battlefield]
  # 400.7c
  - name: prevention chosen for a spell covers the permanent
    game:
      players: [A, B]
      objects:
        sparker: {card: Sparker, controller: A, zone: hand}
        shieldcall: {card: Shieldcall, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: sparker}
      - {type: cast, player: B, object: shieldcall, in_response: true}
      - {type: activate, player: A, object: sparker, targets: [B]}
    choices: [{kind: objects, option: sparker}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [20]
  # 614.12c, 607.2m
  - name: only the chosen anchor word's ability works
    game:
      players: [A, B]
      objects:
        siege: {card: Siege, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: siege}]
    until: {turn: 1, step: end}
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[22, 20], [20, 18]]
  # 616.1
  - name: halving and doubling go in the damaged player's order
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        doubler: {card: Doubler, controller: A}
        halver: {card: Halver, controller: B}
    steps: [{type: cast, player: A, object: zap, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: depends
    outcomes: [[17], [18]]
  # 614.9
  - name: redirected damage isn't redirected back once its creature is gone
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        zap2: {card: Zap, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        pariah: {card: Pariah, controller: B, attached_to: elk}
    steps: [{type: cast, player: A, object: zap, targets: [B]}, {type: cast, player: A, object: zap2, targets: [B]}]
    queries: [{ask: life, player: B}, {ask: zone, object: elk}]
    verdict: decided
    answers: [17, graveyard]
  # 614.11a
  - name: two draw doublers give four
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        thought: {card: Thought, controller: A}
        thought2: {card: Thought, controller: A}
        peek: {card: Peek, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: peek}]
    queries: [{ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [4]
  # 603.6
  - name: a trigger can't find a card that has moved on
    game:
      players: [A, B]
      objects:
        returner: {card: Returner, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
        vulture: {card: Vulture, controller: B}
    steps: [{type: cast, player: A, object: slay, targets: [returner]}]
    queries: [{ask: zone, object: returner}]
    verdict: decided
    answers: [exile]
  # 700.4
  - name: an exiled creature doesn't die
    game:
      players: [A, B]
      objects:
        wraithguard: {card: Wraithguard, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        banish: {card: Banish, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: banish, targets: [elk]}
      - {type: cast, player: A, object: slay, targets: [ox]}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [19]
  # 107.3n
  - name: a delayed trigger knows its spell's X
    game:
      players: [A, B]
      objects:
        later: {card: Later, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: later, x: 3}]
    until: {turn: 1, step: end}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  # 107.3m
  - name: a trigger on entering knows X, but not after a blink
    game:
      players: [A, B]
      objects:
        oracle: {card: Oracle, controller: A, zone: hand}
        blink: {card: Blink, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: oracle, x: 3}
      - {type: cast, player: A, object: blink, targets: [oracle]}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  # 113.7a
  - name: a sacrificed source still has lifelink
    game:
      players: [A, B]
      objects:
        bolter: {card: Bolter, controller: A}
    steps: [{type: activate, player: A, object: bolter, targets: [B]}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [22, 18]
  # 202.3e
  - name: X counts on the stack
    game:
      players: [A, B]
      objects:
        blaze: {card: Blaze, controller: A, zone: hand}
        counterer: {card: Counterer, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: blaze, targets: [B], x: 3}
      - {type: cast, player: B, object: counterer, targets: [blaze], in_response: true}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [25]
  # 603.10a
  - name: a dying creature's condition sees its counters
    game:
      players: [A, B]
      objects:
        skull: {card: Skull, controller: A, counters: {+1/+1: 1}}
        slay: {card: Slay, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: slay, targets: [skull]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 700.6
  - name: artifacts and legends are historic
    game:
      players: [A, B]
      objects:
        historian: {card: Historian, controller: A}
        idol: {card: Idol, controller: A, zone: hand}
        big: {card: Big, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: idol}
      - {type: cast, player: A, object: big}
      - {type: cast, player: A, object: elk}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 700.11
  - name: a milled permanent card is a descent
    game:
      players: [A, B]
      objects:
        descender: {card: Descender, controller: A}
        mill: {card: Mill, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: mill}]
    until: {turn: 1, step: end}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 700.12
  - name: a Rogue is an outlaw
    game:
      players: [A, B]
      objects:
        outlaws: {card: Outlaws, controller: A}
        thug: {card: Thug, controller: A}
        elk: {card: Elk, controller: A}
    queries: [{ask: size, object: thug}, {ask: size, object: elk}]
    verdict: decided
    answers: [3/3, 2/2]
  # 509.3e
  - name: a trigger counts the creatures blocked
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        multi: {card: Multi, controller: B}
    steps:
      - {type: attack, player: A, attackers: {elk: B, ox: B}}
      - {type: block, player: B, blockers: {multi: [elk, ox]}}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [22]
  # 506.4a
  - name: an attacker that is tapped or can't attack any more stays in combat
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        blank: {card: Blank, controller: A, zone: hand}
        tap: {card: Tap, controller: B, zone: hand}
    steps: [{type: attack, player: A, attackers: {elk: B}}, {type: cast, player: B, object: tap, targets: [elk]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [18]
  # 614.17b
  - name: life that can't change can't be paid
    game:
      players: [A, B]
      objects:
        fixed: {card: Fixed, controller: A}
        paid: {card: Paid, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: paid}]
    verdict: illegal
    failed_step: 0
    cites: ['119.8']
  # 208.3
  - name: a Vehicle that isn't a creature has no power
    game:
      players: [A, B]
      objects:
        boat: {card: Boat, controller: A}
        sizer: {card: Sizer, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: sizer, targets: [boat]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  # 708.3
  - name: a creature cast face down has no trigger on entering
    game:
      players: [{name: A, mana: '{C}{C}{C}{C}'}, B]
      objects:
        faceup: {card: Faceup, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: faceup}]
    queries: [{ask: life, player: A}, {ask: size, object: faceup}]
    verdict: decided
    answers: [20, 2/2]
  # 108.2b, 111.6
  - name: a token isn't a card
    game:
      players: [A, B]
      objects:
        reaper: {card: Reaper, controller: A}
        elk: {card: Elk, controller: A, token: true}
        ox: {card: Ox, controller: A}
        flood: {card: Flood, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: flood}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  # 303.4j
  - name: an Aura isn't moved onto what it can't enchant
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        warded: {card: Warded, controller: A}
        ox: {card: Ox, controller: A}
        rouge: {card: Rouge, controller: A, attached_to: elk}
        wings: {card: Wings, controller: A, attached_to: elk}
        graft: {card: Graft, controller: A, zone: hand}
        graft2: {card: Graft, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: graft, targets: [rouge, warded]}
      - {type: cast, player: A, object: graft2, targets: [wings, ox]}
    queries: [{ask: has, object: elk, quality: red}, {ask: has, object: ox, quality: flying}]
    verdict: decided
    answers: [true, true]
  # 712.15a
  - name: a face-down double-faced card doesn't transform
    game:
      players: [A, B]
      objects:
        hunter: {card: Hunter, controller: A, face_down: true}
        hunter2: {card: Hunter, controller: A}
        turn: {card: Turn, controller: A, zone: hand}
        turn2: {card: Turn, controller: A, zone: hand}
        reveal: {card: Reveal, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: turn, targets: [hunter]}
      - {type: cast, player: A, object: turn2, targets: [hunter2]}
      - {type: cast, player: A, object: reveal, targets: [hunter]}
    queries: [{ask: size, object: hunter}, {ask: size, object: hunter2}]
    verdict: decided
    answers: [2/2, 4/4]
  # 712.4c
  - name: a meld card doesn't transform
    game:
      players: [A, B]
      objects:
        tail: {card: Tail, controller: A}
        hunter: {card: Hunter, controller: A}
        turn: {card: Turn, controller: A, zone: hand}
        turn2: {card: Turn, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: turn, targets: [tail]}
      - {type: cast, player: A, object: turn2, targets: [hunter]}
    queries: [{ask: size, object: tail}, {ask: size, object: hunter}]
    verdict: decided
    answers: [1/1, 4/4]
  # 613.7c
  - name: a keyword counter put on later beats a loss of abilities
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        blank: {card: Blank, controller: A, zone: hand}
        feather: {card: Feather, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: blank, targets: [elk]}
      - {type: cast, player: A, object: feather, targets: [elk]}
    queries: [{ask: has, object: elk, quality: flying}]
    verdict: decided
    answers: [true]
  # 613.7c
  - name: and one put on earlier doesn't
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        blank: {card: Blank, controller: A, zone: hand}
        feather: {card: Feather, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: feather, targets: [elk]}
      - {type: cast, player: A, object: blank, targets: [elk]}
    queries: [{ask: has, object: elk, quality: flying}]
    verdict: decided
    answers: [false]
  # 613.7
  - name: what the request grants is older than what the story takes away
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, gains: [flying]}
        blank: {card: Blank, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: blank, targets: [elk]}]
    queries: [{ask: has, object: elk, quality: flying}]
    verdict: decided
    answers: [false]
  # 113.10b
  - name: losing flying loses each instance
    game:
      players: [A, B]
      objects:
        hawk: {card: Hawk, controller: A}
        lift: {card: Lift, controller: A, zone: hand}
        clip: {card: Clip, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: lift, targets: [hawk]}
      - {type: cast, player: A, object: clip, targets: [hawk]}
    queries: [{ask: has, object: hawk, quality: flying}]
    verdict: decided
    answers: [false]
  # 613.7m
  - name: cards that enter together are ordered by their controller
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        frogs: {card: Frogs, controller: A, zone: graveyard}
        bears: {card: Bears, controller: A, zone: graveyard}
        restore: {card: Restore, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: restore}]
    queries: [{ask: has, object: elk, quality: Frog}]
    verdict: depends
    outcomes: [[true], [false]]
  # 604.7
  - name: a static bonus ends with its source, whatever it was
    game:
      players: [A, B]
      objects:
        anthem: {card: Anthem, controller: A}
        elk: {card: Elk, controller: A}
        bounce: {card: Bounce, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: bounce, targets: [anthem]}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [2/2]
  # 120.9
  - name: "\"that much\" is one source's damage"
    game:
      players: [A, B]
      objects:
        scorch: {card: Scorch, controller: A}
        elk: {card: Elk, controller: A}
    steps: [{type: attack, player: A, attackers: {scorch: B, elk: B}}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 121.7
  - name: a draw that replaces life gain comes after the rest of the event
    game:
      players: [{name: A, cards_in_hand: 0}, B]
      objects:
        lore: {card: Lore, controller: A}
        nurse: {card: Nurse, controller: A}
    steps: [{type: attack, player: A, attackers: {nurse: B}}]
    queries: [{ask: count, zone: hand, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [1, 19]
  # 107.1a
  - name: half is rounded as the spell says
    game:
      players: [A, {name: B, life: 7}]
      objects:
        halve: {card: Halve, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: halve, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [3]
  # 614.12
  - name: a God's own symbols don't count toward its being a creature as it enters
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        troll: {card: Troll, controller: A}
        deity: {card: Deity, controller: A, zone: hand}
        tapped: {card: Tapped, controller: B}
    steps: [{type: cast, player: A, object: deity}]
    queries: [{ask: tapped, object: deity}, {ask: has, object: deity, quality: creature}]
    verdict: decided
    answers: [false, true]
  # 614.12
  - name: with enough devotion beforehand it enters as a creature
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        elk2: {card: Elk, controller: A}
        troll: {card: Troll, controller: A}
        deity: {card: Deity, controller: A, zone: hand}
        tapped: {card: Tapped, controller: B}
    steps: [{type: cast, player: A, object: deity}]
    queries: [{ask: tapped, object: deity}]
    verdict: decided
    answers: [true]
