cards:
  Arbor: {type_line: Land Creature — Forest Dryad, colors: G, power: 1, toughness: 1}
  Awaken: {type_line: Enchantment, mana_cost: '{3}{G}', text: All lands are 2/2 creatures that are still lands.}
  Banner: {type_line: Enchantment, mana_cost: '{1}{W}', text: White creatures get +1/+1.}
  Blacken: {type_line: Instant, mana_cost: '{B}', text: Target creature becomes black until end of turn.}
  Blight: {type_line: Enchantment, mana_cost: '{3}{B}', text: "Lands can't enter the battlefield."}
  Brute: {type_line: Creature — Giant, mana_cost: '{4}{R}', power: 5, toughness: 5}
  Calm: {type_line: Instant, mana_cost: '{W}', text: Prevent all damage that would be dealt by creatures this turn.}
  Captain: {type_line: Creature — Soldier, mana_cost: '{3}{W}', power: 2, toughness: 2, text: 'This spell costs {1} less to cast if you attacked with two or more creatures this turn.'}
  Dawn: {type_line: Sorcery, mana_cost: '{2}{W}', text: Destroy all black creatures.}
  Dusk: {type_line: Sorcery, mana_cost: '{2}{B}', text: Destroy all nonblack creatures.}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Enduring: {type_line: Enchantment Creature — Elk, mana_cost: '{2}{G}', power: 2, toughness: 2, text: "When Enduring dies, if it was a creature, return it to the battlefield. It's an enchantment."}
  Eruption: {type_line: Sorcery, mana_cost: '{5}{R}', text: "Choose any number of target creatures and/or players. For each of them, exile the top card of your library, then Eruption deals damage to that permanent or player equal to that card's mana value."}
  Flood: {type_line: Sorcery, mana_cost: '{2}{U}', text: Destroy each creature.}
  Friend: {type_line: Creature — Cleric, mana_cost: '{W}', power: 1, toughness: 1, text: 'Whenever another creature enters, you gain 1 life.'}
  Gray: {type_line: Creature — Knight, mana_cost: '{1}{W}{B}', power: 2, toughness: 2}
  Greeter: {type_line: Enchantment, mana_cost: '{W}', text: 'Whenever a creature enters, you gain 1 life.'}
  Grind: {type_line: Sorcery, mana_cost: '{1}{U}', text: Target player mills three cards.}
  Grove: {type_line: Basic Land — Forest}
  Heist: {type_line: Sorcery, mana_cost: '{4}{U}', text: 'For each opponent, gain control of target permanent that player controls.'}
  Ideal: {type_line: Sorcery, mana_cost: '{3}{U}', text: Return target creature card from your graveyard to the battlefield. That permanent is an enchantment in addition to its other types.}
  Idol: {type_line: Artifact, mana_cost: '{2}'}
  Lure: {type_line: Enchantment, mana_cost: '{4}{U}', text: 'Whenever a creature an opponent controls enters, gain control of it.'}
  Mane: {type_line: Creature — Cat, mana_cost: '{1}{W}', power: 2, toughness: 2, text: "When Mane dies, return it to the battlefield. It's an Aura enchantment with enchant creature you control and \"Enchanted creature has flying,\" and it loses all other abilities."}
  Mend: {type_line: Instant, mana_cost: '{G}', text: Regenerate target creature.}
  Mentor: {type_line: Enchantment, mana_cost: '{1}{W}', text: 'Whenever a creature with power 2 or greater enters, you gain 2 life.'}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: '{2}{U}', power: 0, toughness: 0, text: You may have Mimic enter as a copy of any creature on the battlefield.}
  Muse: {type_line: Creature — Nymph, mana_cost: '{1}{W}', power: 1, toughness: 1, text: 'Whenever an enchantment enters, you gain 2 life.'}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Page: {type_line: Creature — Human, mana_cost: '{W}', power: 1, toughness: 1}
  Petrify: {type_line: Instant, mana_cost: '{U}', text: Target creature becomes an enchantment until end of turn.}
  Pinger: {type_line: Creature — Wizard, mana_cost: '{2}{R}', power: 1, toughness: 1, text: "Haste\n{T}: Pinger deals 1 damage to any target."}
  Rally: {type_line: Instant, mana_cost: '{W}', text: White creatures get +2/+2 until end of turn.}
  Redden: {type_line: Instant, mana_cost: '{R}', text: Target creature becomes red until end of turn.}
  Rot: {type_line: Sorcery, mana_cost: '{1}{B}', text: Target player discards three cards.}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Spores: {type_line: Sorcery, mana_cost: '{3}{B}', text: "Destroy target nonblack creature and target land. They can't be regenerated."}
  Tax: {type_line: Enchantment, mana_cost: '{2}', text: 'Spells cost {1} more to cast.'}
  Thief: {type_line: Creature — Rogue, mana_cost: '{2}{U}', power: 2, toughness: 2, text: 'When Thief enters, gain control of target artifact for as long as you control Thief.'}
  Toll: {type_line: Sorcery, mana_cost: '{B}', text: "You may sacrifice a creature. If you don't, you lose 3 life."}
  Wall: {type_line: Creature — Wall, mana_cost: '{1}{U}', power: 0, toughness: 5, text: "Whenever Wall blocks a creature, at end of combat, return that creature to its owner's hand."}
  Warden: {type_line: Creature — Cleric, mana_cost: '{2}{W}', power: 2, toughness: 2, text: 'When Warden enters, exile target creature an opponent controls until Warden leaves the battlefield.'}
  Whiten: {type_line: Instant, mana_cost: '{W}', text: Target creature becomes white until end of turn.}

scenarios:
  - name: a permanent illegal as one target is still destroyed as the other
    example: "608.2b/2"
    game:
      players: [A, B]
      objects:
        spores: {card: Spores, controller: A, zone: hand}
        arbor: {card: Arbor, controller: B}
        blacken: {card: Blacken, controller: B, zone: hand}
        mend: {card: Mend, controller: B, zone: hand}
    steps:
      - {type: cast, player: B, object: mend, targets: [arbor]}
      - {type: cast, player: A, object: spores, targets: [arbor, arbor]}
      - {type: cast, player: B, object: blacken, targets: [arbor], in_response: true}
    queries: [{ask: zone, object: arbor}]
    verdict: decided
    answers: [graveyard]
  - name: with no creature, sacrificing one is no option
    example: "608.2d/1"
    game:
      players: [A, B]
      objects:
        toll: {card: Toll, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: toll}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [17]
  - name: one permanent of each opponent changes hands
    example: "608.2f/1"
    game:
      players: [A, B, C]
      objects:
        heist: {card: Heist, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        ox: {card: Ox, controller: C}
    steps: [{type: cast, player: A, object: heist, targets: [elk, ox]}]
    queries: [{ask: controller, object: elk}, {ask: controller, object: ox}]
    verdict: decided
    answers: [A, A]
  - name: what can't be done at once is done for one target after another
    example: "608.2f/2"
    game:
      players: [A, B]
      objects:
        eruption: {card: Eruption, controller: A, zone: hand}
        page: {card: Page, controller: A, zone: library}
        ox: {card: Ox, controller: A, zone: library}
        brute: {card: Brute, controller: B}
    steps: [{type: cast, player: A, object: eruption, targets: [B, brute]}]
    queries: [{ask: life, player: B}, {ask: damage, object: brute}]
    verdict: depends
    outcomes: [[17, 1], [19, 3]]
  - name: an attack is remembered after the attacker stops being a creature
    example: "608.2i/1"
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        petrify: {card: Petrify, controller: A, zone: hand}
        captain: {card: Captain, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {elk: B, ox: B}}
      - {type: cast, player: A, object: petrify, targets: [elk], step: second_main}
    queries: [{ask: cost, object: captain, player: A}]
    verdict: decided
    answers: ['{2}{W}']
  - name: a creature of two colors is black
    example: "608.2j/1"
    game:
      players: [A, B]
      objects:
        gray: {card: Gray, controller: A}
        dawn: {card: Dawn, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: dawn}]
    queries: [{ask: zone, object: gray}]
    verdict: decided
    answers: [graveyard]
  - name: and so it isn't nonblack
    example: "608.2j/1"
    game:
      players: [A, B]
      objects:
        gray: {card: Gray, controller: A}
        page: {card: Page, controller: A}
        dusk: {card: Dusk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: dusk}]
    queries: [{ask: zone, object: gray}, {ask: zone, object: page}]
    verdict: decided
    answers: [battlefield, graveyard]
  - name: "\"that creature\" needn't be a creature still"
    example: "608.2k/1"
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        petrify: {card: Petrify, controller: A, zone: hand}
        wall: {card: Wall, controller: B}
    steps:
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: block, player: B, blockers: {wall: [elk]}}
      - {type: cast, player: A, object: petrify, targets: [elk], in_response: true}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [hand]
  - name: a permanent spell that can't enter goes to the graveyard
    example: "608.3e/1"
    game:
      players: [A, B]
      objects:
        blight: {card: Blight, controller: A}
        arbor: {card: Arbor, controller: A}
        mimic: {card: Mimic, controller: A, zone: hand}
        greeter: {card: Greeter, controller: A}
    steps: [{type: cast, player: A, object: mimic}]
    choices: [{kind: may, option: true}]
    queries: [{ask: zone, object: mimic}, {ask: life, player: A}]
    verdict: decided
    answers: [graveyard, 20]
  - name: '"lands" means permanents, and "spells" what is cast'
    example: "609.2/1"
    game:
      players: [A, B]
      objects:
        awaken: {card: Awaken, controller: A}
        tax: {card: Tax, controller: A}
        grove: {card: Grove, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A, zone: hand}
    queries: [{ask: has, object: grove, quality: creature}, {ask: cost, object: elk, player: A}]
    verdict: decided
    answers: [false, '{2}{G}']
  - name: a player discards and mills as much as there is
    example: "609.3/1"
    game:
      players: [A, {name: B, cards_in_hand: 1, cards_in_library: 1}]
      objects:
        rot: {card: Rot, controller: A, zone: hand}
        grind: {card: Grind, controller: A, zone: hand}
        elk: {card: Elk, controller: B, zone: hand}
        ox: {card: Ox, controller: B, zone: library}
    steps:
      - {type: cast, player: A, object: rot, targets: [B]}
      - {type: cast, player: A, object: grind, targets: [B]}
    queries: [{ask: count, zone: graveyard, player: B}, {ask: status, player: B}]
    verdict: decided
    answers: [2, playing]
  - name: cards whose jailers die together come back together
    example: "610.3d/1"
    game:
      players: [A, B]
      objects:
        warden: {card: Warden, controller: A, zone: hand}
        warden2: {card: Warden, controller: A, zone: hand}
        flood: {card: Flood, controller: A, zone: hand}
        friend: {card: Friend, controller: B}
        friend2: {card: Friend, controller: B}
    steps:
      - {type: cast, player: A, object: warden}
      - {type: cast, player: A, object: warden2}
      - {type: cast, player: A, object: flood}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [25]
  - name: a duration that is over already never starts
    example: "611.2b/1"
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
  - name: a resolved bonus keeps to those that were white then
    example: "611.2c/1"
    game:
      players: [A, B]
      objects:
        page: {card: Page, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A, zone: hand}
        rally: {card: Rally, controller: A, zone: hand}
        redden: {card: Redden, controller: A, zone: hand}
        whiten: {card: Whiten, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: rally}
      - {type: cast, player: A, object: redden, targets: [page]}
      - {type: cast, player: A, object: whiten, targets: [elk]}
      - {type: cast, player: A, object: ox}
    queries: [{ask: size, object: page}, {ask: size, object: elk}, {ask: size, object: ox}]
    verdict: decided
    answers: [3/3, 2/2, 3/4]
  - name: prevention covers a creature that comes later
    example: "611.2c/2"
    game:
      players: [A, B]
      objects:
        calm: {card: Calm, controller: A, zone: hand}
        pinger: {card: Pinger, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: calm}
      - {type: cast, player: A, object: pinger}
      - {type: activate, player: A, object: pinger, targets: [B]}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [20]
  - name: it has the added type as it enters
    example: "611.2e/1"
    game:
      players: [A, B]
      objects:
        muse: {card: Muse, controller: A}
        elk: {card: Elk, controller: A, zone: graveyard}
        ideal: {card: Ideal, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: ideal, targets: [elk]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: what comes back as an enchantment doesn't enter as a creature
    game:
      players: [A, B]
      objects:
        enduring: {card: Enduring, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
        greeter: {card: Greeter, controller: A}
        muse: {card: Muse, controller: A}
    steps: [{type: cast, player: A, object: slay, targets: [enduring]}]
    queries: [{ask: life, player: A}, {ask: zone, object: enduring}, {ask: has, object: enduring, quality: creature}]
    verdict: decided
    answers: [22, battlefield, false]
  - name: what comes back as an Aura gets a host
    game:
      players: [A, B]
      objects:
        mane: {card: Mane, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: slay, targets: [mane]}]
    queries: [{ask: zone, object: mane}, {ask: has, object: elk, quality: flying}]
    verdict: decided
    answers: [battlefield, true]
  - name: a static bonus follows color from moment to moment
    example: "611.3b/1"
    game:
      players: [A, B]
      objects:
        banner: {card: Banner, controller: A}
        page: {card: Page, controller: A}
        elk: {card: Elk, controller: A}
        redden: {card: Redden, controller: A, zone: hand}
        whiten: {card: Whiten, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: redden, targets: [page]}
      - {type: cast, player: A, object: whiten, targets: [elk]}
    queries: [{ask: size, object: page}, {ask: size, object: elk}]
    verdict: decided
    answers: [1/1, 3/3]
  - name: a creature enters with a static bonus already applied
    example: "611.3c/1"
    game:
      players: [A, B]
      objects:
        banner: {card: Banner, controller: A}
        mentor: {card: Mentor, controller: A}
        page: {card: Page, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: page}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
