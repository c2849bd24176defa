cards:
  Amoeba: {type_line: Enchantment, mana_cost: '{U}', text: 'Whenever a card is put into your graveyard from your library, you gain 1 life.'}
  Bargain: {type_line: Sorcery, mana_cost: '{1}{B}', text: You draw two cards and you lose 2 life.}
  Boar: {type_line: Creature — Boar, mana_cost: '{2}{G}', power: 1, toughness: 6, text: 'Whenever Boar becomes blocked, you gain 1 life.'}
  Boxer: {type_line: Creature — Raccoon, mana_cost: '{1}{G}', power: 2, toughness: 2, text: 'Whenever you expend 4, you gain 2 life.'}
  Candor: {type_line: Enchantment, mana_cost: '{U}', text: Your opponents play with their hands revealed.}
  Censor: {type_line: Creature — Bird, mana_cost: '{2}{W}', power: 2, toughness: 1, text: 'If an opponent would search a library, that player searches the top two cards of that library instead.'}
  Census: {type_line: Sorcery, mana_cost: '{2}{W}', text: You gain 1 life for each creature you control.}
  Discount: {type_line: Enchantment, mana_cost: '{1}{B}', text: 'Creature spells you cast cost {2} less to cast.'}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Erase: {type_line: Sorcery, mana_cost: '{3}{B}', text: "Target player reveals their hand. You choose a creature card from it. Search that player's graveyard and library for all cards with the same name as that card and exile them. Then that player shuffles."}
  Fade: {type_line: Instant, mana_cost: '{U}', text: Target creature phases out.}
  Flood: {type_line: Sorcery, mana_cost: '{2}{U}', text: Destroy each creature.}
  Frenzy: {type_line: Instant, mana_cost: '{R}', text: 'Target creature gets +3/+0 until end of turn. At the beginning of the next end step, destroy that creature.'}
  Give // Take:
    layout: split
    faces:
      - {name: Give, type_line: Instant, mana_cost: '{1}{W}', text: You gain 2 life.}
      - {name: Take, type_line: Instant, mana_cost: '{1}{B}', text: Each opponent loses 3 life.}
  Golem: {type_line: Artifact Creature — Golem, mana_cost: '{4}', power: 3, toughness: 3}
  Grove: {type_line: Basic Land — Forest}
  Guide: {type_line: Creature — Elf, mana_cost: '{G}', power: 2, toughness: 1, text: 'As an additional cost to cast this spell, reveal an Elk card from your hand or pay {2}.'}
  Head:
    layout: meld
    faces:
      - {name: Head, type_line: Creature — Beast, mana_cost: '{2}{B}', power: 1, toughness: 1, text: 'At the beginning of your end step, if you both own and control Head and a creature named Tail, exile them, then meld them into Whole.'}
  Idol: {type_line: Artifact, mana_cost: '{2}'}
  Maw: {type_line: Creature — Horror, mana_cost: '{2}{B}', power: 5, toughness: 5, text: Cumulative upkeep—Sacrifice a creature.}
  Mite: {type_line: Creature — Mite, mana_cost: '{B}', power: 1, toughness: 1, text: Toxic 2}
  Nurse: {type_line: Creature — Cleric, mana_cost: '{W}', power: 1, toughness: 1, text: Lifelink}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Page: {type_line: Creature — Human, mana_cost: '{W}', power: 1, toughness: 1}
  Peek: {type_line: Instant, mana_cost: '{U}', text: Draw a card.}
  Petrify: {type_line: Instant, mana_cost: '{U}', text: Target creature becomes an enchantment until end of turn.}
  Phoenix: {type_line: Creature — Phoenix, mana_cost: '{2}{R}', power: 2, toughness: 2, text: "If Phoenix would die, shuffle it into its owner's library instead."}
  Phylactery: {type_line: Artifact, mana_cost: '{5}', text: 'If you would lose the game, instead your life total becomes 10 and you put a charge counter on Phylactery.'}
  Pox: {type_line: Instant, mana_cost: '{1}{B}', text: Put two -1/-1 counters on target creature.}
  Pride: {type_line: Creature — Cat, mana_cost: '{1}{W}', power: 2, toughness: 2, text: 'Whenever you gain life, put a +1/+1 counter on Pride.'}
  Probe: {type_line: Enchantment, mana_cost: '{2}', text: 'Whenever a player shuffles their library, you gain 1 life.'}
  Pup: {type_line: Creature — Wolf, mana_cost: '{G}', power: 1, toughness: 1, text: Undying}
  Ram: {type_line: Creature — Sheep, mana_cost: '{2}{G}', power: 1, toughness: 6, text: 'Whenever Ram becomes blocked by a creature, you gain 1 life.'}
  Ray: {type_line: Instant — Arcane, mana_cost: '{1}{R}', text: "Ray deals 2 damage to any target.\nSplice onto Arcane {R}"}
  Recall: {type_line: Sorcery, mana_cost: '{R}', text: Each instant card in your graveyard gains flashback until end of turn. Its flashback cost is equal to its mana cost.}
  Revenant: {type_line: Creature — Zombie, mana_cost: '{2}{B}', power: 2, toughness: 2, text: "If Revenant would die, put it on top of its owner's library instead."}
  Rhino: {type_line: Creature — Rhino, mana_cost: '{3}{G}', power: 4, toughness: 4, text: Trample}
  Rummage: {type_line: Instant — Arcane, mana_cost: '{R}', text: "As an additional cost to cast this spell, discard a card.\nYou gain 1 life."}
  Sage: {type_line: Creature — Avatar, mana_cost: '{3}{G}', power: '*', toughness: '*', text: "Sage's power and toughness are each equal to the number of cards in your hand."}
  Sift: {type_line: Instant, mana_cost: '{2}{U}', text: Reveal the top two cards of your library. An opponent separates them into two piles. Put one pile into your hand and the other into your graveyard.}
  Sigil: {type_line: Enchantment — Aura, mana_cost: '{U}', text: "Enchant Equipment\nEnchanted Equipment has \"Equipped creature has flying.\""}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Swap: {type_line: Sorcery, mana_cost: '{3}{U}', text: Exchange control of two target creatures.}
  Tail:
    layout: meld
    faces:
      - {name: Tail, type_line: Creature — Beast, mana_cost: '{1}{B}', power: 1, toughness: 1}
  Thorn: {type_line: Creature — Faerie, mana_cost: '{1}{B}', power: 2, toughness: 2, text: Protection from green}
  Tiller: {type_line: Creature — Centaur, mana_cost: '{2}{G}', power: 2, toughness: 2, text: 'When Tiller enters, target player shuffles up to two target cards from their graveyard into their library.'}
  Titan: {type_line: Creature — Dinosaur, mana_cost: '{5}{G}', power: 6, toughness: 6, text: Trample over planeswalkers}
  Trek: {type_line: Sorcery, mana_cost: '{1}{G}', text: 'Search your library for a basic land card, put it onto the battlefield, then shuffle.'}
  Twohead: {type_line: Creature — Giant, mana_cost: '{2}{R}', power: 2, toughness: 2, text: Twohead can block an additional creature each combat.}
  Uproot: {type_line: Sorcery, mana_cost: '{3}{G}', text: "Exile target artifact. Search its owner's library and graveyard for all cards with the same name as that permanent and exile them. Then that player shuffles."}
  Veil: {type_line: Enchantment — Aura, mana_cost: '{1}{U}', text: "Enchant creature\nAura swap {U}"}
  Venom: {type_line: Instant, mana_cost: '{G}', text: Target creature gains toxic 1 until end of turn.}
  Vulture: {type_line: Enchantment, mana_cost: '{1}{B}', text: 'Whenever a creature an opponent controls dies, exile it.'}
  Walker: {type_line: Legendary Planeswalker — Jace, mana_cost: '{2}{U}', loyalty: 3, text: "+1: You gain 1 life.\n−4: You gain 5 life."}
  Wanderer: {type_line: Artifact Creature — Golem, mana_cost: '{3}', power: 0, toughness: 0, text: Modular—Sunburst}
  Well: {type_line: Enchantment, mana_cost: '{2}{U}', text: 'Whenever you have no cards in hand, draw a card.'}
  Wheel: {type_line: Sorcery, mana_cost: '{2}{R}', text: 'Discard your hand, then draw three cards.'}
  Whole:
    layout: meld
    faces:
      - {name: Whole, type_line: Creature — Beast, colors: B, power: 9, toughness: 9}
  Wings: {type_line: Enchantment — Aura, mana_cost: '{U}', text: "Enchant creature\nEnchanted creature has flying."}
  Wisp: {type_line: Creature — Spirit, mana_cost: '{2}{U}', power: 2, toughness: 2, text: "When Wisp is put into a graveyard from anywhere, shuffle it into its owner's library."}
  Wurm: {type_line: Creature — Wurm, mana_cost: '{4}{G}', power: 5, toughness: 5, text: Convoke}
  Yeti: {type_line: Creature — Yeti, mana_cost: '{2}{G}', power: 4, toughness: 4, text: 'Cumulative upkeep {G} or {R}'}
  Zenith: {type_line: Sorcery, mana_cost: '{1}{W}', text: "You gain 2 life. Shuffle Zenith into its owner's library.\nFlashback {W}"}

scenarios:
  - name: a double block is one event or two, by the trigger's words
    example: "700.1/1"
    game:
      players: [A, B]
      objects:
        boar: {card: Boar, controller: A}
        ram: {card: Ram, controller: A}
        page: {card: Page, controller: B}
        page2: {card: Page, controller: B}
        page3: {card: Page, controller: B}
        page4: {card: Page, controller: B}
    steps:
      - {type: attack, player: A, attackers: {boar: B, ram: B}}
      - {type: block, player: B, blockers: {page: [boar], page2: [boar], page3: [ram], page4: [ram]}}
    queries: [{ask: triggers, object: boar}, {ask: triggers, object: ram}]
    verdict: decided
    answers: [1, 2]
  - name: cards in piles are still in the library
    example: "700.3c/1"
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        amoeba: {card: Amoeba, controller: A}
        sift: {card: Sift, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
        ox: {card: Ox, controller: A, zone: library}
    steps: [{type: cast, player: A, object: sift}]
    queries: [{ask: life, player: A}, {ask: count, zone: hand, player: A}]
    verdict: depends
    outcomes: [[20, 2], [21, 1], [22, 0]]
  - name: '"that creature" is destroyed though it is none by then'
    example: "700.7/1"
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        frenzy: {card: Frenzy, controller: A, zone: hand}
        petrify: {card: Petrify, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: frenzy, targets: [elk]}
      - {type: cast, player: A, object: petrify, targets: [elk]}
    until: {turn: 1, step: end}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard]
  - name: mana spent on the creature itself counts toward expending
    example: "700.14/1"
    game:
      players: [A, B]
      objects:
        boxer: {card: Boxer, controller: A, zone: hand}
        ox: {card: Ox, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: boxer}, {type: cast, player: A, object: ox}]
    queries: [{ask: triggers, object: boxer}]
    verdict: decided
    answers: [1]
  - name: half an exchange is no exchange
    example: "701.12a/1"
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        swap: {card: Swap, controller: A, zone: hand}
        ox: {card: Ox, controller: B}
        slay: {card: Slay, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: swap, targets: [elk, ox]}
      - {type: cast, player: B, object: slay, targets: [ox], in_response: true}
    queries: [{ask: controller, object: elk}]
    verdict: decided
    answers: [A]
  - name: a card in an open hand can still be revealed as a cost
    example: "701.20c/1"
    game:
      players: [{name: A, mana: '{G}'}, B]
      objects:
        guide: {card: Guide, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
        candor: {card: Candor, controller: B}
    steps: [{type: cast, player: A, object: guide}]
    queries: [{ask: zone, object: guide}]
    verdict: decided
    answers: [battlefield]
  - name: a search must find in the graveyard, but not in the library
    example: "701.23b/1"
    game:
      players: [A, {name: B, cards_in_hand: 0, cards_in_library: 2}]
      objects:
        uproot: {card: Uproot, controller: A, zone: hand}
        idol: {card: Idol, controller: B}
        idol2: {card: Idol, controller: B, zone: graveyard}
        idol3: {card: Idol, controller: B, zone: library}
        idol4: {card: Idol, controller: B, zone: library}
    steps: [{type: cast, player: A, object: uproot, targets: [idol]}]
    queries: [{ask: zone, object: idol2}, {ask: count, zone: exile, player: B}]
    verdict: depends
    outcomes: [[exile, 2], [exile, 3], [exile, 4]]
  - name: a search for an undefined name finds nothing
    example: "701.23c/1"
    game:
      players: [A, {name: B, cards_in_hand: 0, cards_in_library: 1}]
      objects:
        erase: {card: Erase, controller: A, zone: hand}
        elk: {card: Elk, controller: B, zone: graveyard}
        elk2: {card: Elk, controller: B, zone: library}
    steps: [{type: cast, player: A, object: erase, targets: [B]}]
    queries: [{ask: count, zone: exile, player: B}]
    verdict: decided
    answers: [0]
  - name: a shortened search still ends in a shuffle
    example: "701.23f/1"
    game:
      players: [A, B]
      objects:
        trek: {card: Trek, controller: A, zone: hand}
        grove: {card: Grove, controller: A, zone: library}
        elk: {card: Elk, controller: A, zone: library}
        ox: {card: Ox, controller: A, zone: library}
        censor: {card: Censor, controller: B}
        probe: {card: Probe, controller: B}
    steps: [{type: cast, player: A, object: trek}]
    queries: [{ask: zone, object: grove}, {ask: life, player: B}]
    verdict: decided
    answers: [library, 21]
  - name: the library is shuffled though the card is gone
    example: "701.24c/1"
    game:
      players: [A, B]
      objects:
        wisp: {card: Wisp, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
        probe: {card: Probe, controller: A}
        vulture: {card: Vulture, controller: B}
    steps: [{type: cast, player: A, object: slay, targets: [wisp]}]
    queries: [{ask: zone, object: wisp}, {ask: life, player: A}]
    verdict: decided
    answers: [exile, 21]
  - name: and though the card is exiled instead
    example: "701.24c/2"
    game:
      players: [A, B]
      objects:
        zenith: {card: Zenith, controller: A, zone: graveyard}
        probe: {card: Probe, controller: A}
    steps: [{type: cast, player: A, object: zenith}]
    queries: [{ask: zone, object: zenith}, {ask: life, player: A}]
    verdict: decided
    answers: [exile, 23]
  - name: shuffling in no cards is still a shuffle
    example: "701.24d/1"
    game:
      players: [A, B]
      objects:
        tiller: {card: Tiller, controller: A, zone: hand}
        probe: {card: Probe, controller: A}
    steps: [{type: cast, player: A, object: tiller}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: a card put on top during a shuffle ends up on top
    example: "701.24g/1"
    game:
      players: [{name: A, cards_in_library: 1}, B]
      objects:
        revenant: {card: Revenant, controller: A}
        phoenix: {card: Phoenix, controller: A}
        flood: {card: Flood, controller: A, zone: hand}
        peek: {card: Peek, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: flood}, {type: cast, player: A, object: peek}]
    queries: [{ask: zone, object: revenant}]
    verdict: decided
    answers: [hand]
  - name: a card and a token are exiled and don't meld
    example: "701.42c/1"
    game:
      players: [A, B]
      objects:
        head: {card: Head, controller: A}
        tail: {card: Tail, controller: A, token: true}
    until: {turn: 1, step: end}
    queries: [{ask: zone, object: head}, {ask: zone, object: tail}]
    verdict: decided
    answers: [exile, gone]
  - name: a split card's granted flashback costs what the half costs
    example: "702.1b/2"
    game:
      players: [{name: A, mana: '{R}{W}{W}'}, B]
      objects:
        recall: {card: Recall, controller: A, zone: hand}
        give: {card: Give, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: recall}, {type: cast, player: A, object: give, face: Give}]
    queries: [{ask: life, player: A}, {ask: zone, object: give}]
    verdict: decided
    answers: [22, exile]
  - name: two lifelinkers make two gains
    example: "702.15e/1"
    game:
      players: [A, B]
      objects:
        pride: {card: Pride, controller: A}
        nurse: {card: Nurse, controller: A}
        nurse2: {card: Nurse, controller: A}
    steps: [{type: attack, player: A, attackers: {nurse: B, nurse2: B}}]
    queries: [{ask: triggers, object: pride}]
    verdict: decided
    answers: [2]
  - name: another attacker's damage counts toward lethal
    example: "702.19b/1"
    game:
      players: [A, B]
      objects:
        page: {card: Page, controller: A}
        rhino: {card: Rhino, controller: A}
        twohead: {card: Twohead, controller: B}
    steps:
      - {type: attack, player: A, attackers: {page: B, rhino: B}}
      - {type: block, player: B, blockers: {twohead: [page, rhino]}}
    queries: [{ask: life, player: B}]
    verdict: depends
    outcomes: [[17], [18], [19], [20]]
  - name: it counts though the trampler was listed first
    game:
      players: [A, B]
      objects:
        rhino: {card: Rhino, controller: A}
        page: {card: Page, controller: A}
        twohead: {card: Twohead, controller: B}
    steps:
      - {type: attack, player: A, attackers: {rhino: B, page: B}}
      - {type: block, player: B, blockers: {twohead: [page, rhino]}}
    queries: [{ask: life, player: B}]
    verdict: depends
    outcomes: [[17], [18], [19], [20]]
  - name: lethal damage is assigned though it will be prevented
    example: "702.19b/2"
    game:
      players: [A, B]
      objects:
        rhino: {card: Rhino, controller: A}
        thorn: {card: Thorn, controller: B}
    steps: [{type: attack, player: A, attackers: {rhino: B}}, {type: block, player: B, blockers: {thorn: [rhino]}}]
    queries: [{ask: life, player: B}, {ask: damage, object: thorn}]
    verdict: depends
    outcomes: [[18, 0], [19, 0], [20, 0]]
  - name: another attacker's damage counts toward a planeswalker's loyalty
    example: "702.19c/1"
    game:
      players: [A, B]
      objects:
        page: {card: Page, controller: A}
        titan: {card: Titan, controller: A}
        walker: {card: Walker, controller: B, counters: {loyalty: 3}}
    steps: [{type: attack, player: A, attackers: {page: walker, titan: walker}}]
    queries: [{ask: life, player: B}]
    verdict: depends
    outcomes: [[16], [17], [18], [19], [20]]
  - name: each age counter is paid for in either color
    example: "702.24a/1"
    game:
      players: [{name: A, mana: '{G}{R}{R}'}, B]
      step: untap
      objects:
        yeti: {card: Yeti, controller: A, counters: {age: 2}}
    until: {turn: 1, step: upkeep}
    queries: [{ask: zone, object: yeti}]
    verdict: depends
    outcomes: [[battlefield], [graveyard]]
  - name: one creature can't be sacrificed for two age counters
    example: "702.24a/2"
    game:
      players: [A, B]
      step: untap
      objects:
        maw: {card: Maw, controller: A, counters: {age: 1}}
        elk: {card: Elk, controller: A}
    until: {turn: 1, step: upkeep}
    queries: [{ask: zone, object: maw}]
    verdict: decided
    answers: [graveyard]
  - name: a phased-out creature isn't counted
    example: "702.26b/1"
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        page: {card: Page, controller: A}
        fade: {card: Fade, controller: A, zone: hand}
        census: {card: Census, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: fade, targets: [elk]}, {type: cast, player: A, object: census}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: a phased-out creature survives a sweep
    example: "702.26b/2"
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        fade: {card: Fade, controller: A, zone: hand}
        flood: {card: Flood, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: fade, targets: [elk]}, {type: cast, player: A, object: flood}]
    until: {turn: 3, step: upkeep}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [battlefield]
  - name: sunburst sets the number for modular
    example: "702.44c/1"
    game:
      players: [{name: A, mana: '{W}{U}{G}'}, B]
      objects:
        wanderer: {card: Wanderer, controller: A, zone: hand}
        golem: {card: Golem, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: wanderer}]
    queries: [{ask: counters, object: wanderer, kind: +1/+1}]
    verdict: decided
    answers: [3]
  - name: a spliced card can be discarded to the same spell
    example: "702.47a/1"
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        rummage: {card: Rummage, controller: A, zone: hand}
        ray: {card: Ray, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: rummage, targets: [B]}]
    queries: [{ask: life, player: B}, {ask: zone, object: ray}]
    verdict: decided
    answers: [18, graveyard]
  - name: convoke pays what is left after a discount
    example: "702.51b/1"
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        discount: {card: Discount, controller: A}
        wurm: {card: Wurm, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        page: {card: Page, controller: A}
    steps: [{type: cast, player: A, object: wurm}]
    queries: [{ask: zone, object: wurm}, {ask: tapped, object: page}]
    verdict: decided
    answers: [battlefield, true]
  - name: no swap with an Aura that can't enchant the host
    example: "702.65b/1"
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        elk: {card: Elk, controller: A}
        veil: {card: Veil, controller: A, attached_to: elk}
        sigil: {card: Sigil, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: veil}]
    queries: [{ask: zone, object: veil}, {ask: zone, object: sigil}]
    verdict: decided
    answers: [battlefield, hand]
  - name: no swap of an Aura that another player owns
    example: "702.65b/2"
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        elk: {card: Elk, controller: A}
        veil: {card: Veil, controller: A, attached_to: elk, owner: B}
        wings: {card: Wings, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: veil}]
    queries: [{ask: zone, object: veil}, {ask: zone, object: wings}]
    verdict: decided
    answers: [battlefield, hand]
  - name: toxic values add up
    example: "702.164b/1"
    game:
      players: [A, B]
      objects:
        mite: {card: Mite, controller: A}
        venom: {card: Venom, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: venom, targets: [mite]}
      - {type: attack, player: A, attackers: {mite: B}}
    queries: [{ask: poison, player: B}]
    verdict: decided
    answers: [3]
  - name: a toughness of 0 in mid-resolution goes unseen, but an empty hand triggers
    example: "704.4/1"
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        sage: {card: Sage, controller: A}
        well: {card: Well, controller: A}
        wheel: {card: Wheel, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: wheel}]
    queries: [{ask: size, object: sage}, {ask: triggers, object: well}]
    verdict: decided
    answers: [4/4, 1]
  - name: two reasons to lose are one loss to replace
    example: "704.7/1"
    game:
      players: [{name: A, life: 1, cards_in_library: 1}, B]
      objects:
        phylactery: {card: Phylactery, controller: A}
        bargain: {card: Bargain, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: bargain}]
    queries: [{ask: status, player: A}, {ask: counters, object: phylactery, kind: charge}]
    verdict: decided
    answers: [playing, 1]
  - name: a creature dies with the counters that it had before any cancelled
    example: "704.8/1"
    game:
      players: [A, B]
      objects:
        pup: {card: Pup, controller: A, counters: {+1/+1: 1}}
        pox: {card: Pox, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: pox, targets: [pup]}]
    queries: [{ask: zone, object: pup}]
    verdict: decided
    answers: [graveyard]
