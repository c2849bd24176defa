cards:
  Ember: {type_line: Instant, mana_cost: "{R}", text: "Ember deals 1 damage to any target.\nFlashback {2}{R}"}
  Recall: {type_line: Instant, mana_cost: "{U}", text: "Return target spell to its owner's hand."}
  Tutor: {type_line: Creature — Wizard, mana_cost: "{U}", power: 1, toughness: 1, text: 'When this creature enters, target instant card in your graveyard gains flashback until end of turn. Its flashback cost is equal to its mana cost.'}
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 2 damage to any target.}
  Crypt: {type_line: Enchantment, mana_cost: "{R}", text: Each instant card in your graveyard has escape. The escape cost is equal to its mana cost plus exile two other cards from your graveyard.}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 2, toughness: 4}
  Jolt: {type_line: Instant, mana_cost: "{R}", text: "You gain 1 life.\nJump-start"}
  Trace: {type_line: Sorcery, mana_cost: "{W}", text: "You gain 1 life.\nRetrace"}
  Field: {type_line: Land, colors: ''}
  Chord: {type_line: Sorcery, mana_cost: "{G}", text: "You gain 1 life.\nHarmonize {2}{G}"}
  Ghoul: {type_line: Creature — Zombie, mana_cost: "{B}", power: 1, toughness: 1, text: "Escape—{B}, Exile another card from your graveyard.\nThis creature escapes with two +1/+1 counters on it."}
  Rioter: {type_line: Creature — Goblin, mana_cost: "{3}{R}", power: 2, toughness: 2, text: "Mayhem {R}"}
  Purge: {type_line: Sorcery, mana_cost: "{B}", text: Discard a card.}
  Raver: {type_line: Creature — Vampire, mana_cost: "{3}{B}", power: 2, toughness: 2, text: "Madness {B}"}
  Mend: {type_line: Instant, mana_cost: "{W}", text: "You gain 3 life.\nRebound"}
  Peek: {type_line: Instant, mana_cost: "{U}", text: Draw a card.}
  Wonder: {type_line: Sorcery, mana_cost: "{5}{W}", text: "You gain 5 life.\nMiracle {W}"}
  Sleeper: {type_line: Creature — Beast, mana_cost: "{5}{G}", power: 4, toughness: 4, text: "Suspend 2—{G}"}
  Ban: {type_line: Enchantment, mana_cost: "{W}", text: "Players can't cast creature spells."}
  Stall: {type_line: Instant, mana_cost: "{U}", text: "Exile target creature and put a time counter on it. If it doesn't have suspend, it gains suspend."}
  Omen: {type_line: Instant, mana_cost: "{3}{W}", text: "You gain 1 life. If this spell was foretold, you gain 4 life instead.\nForetell {W}"}
  Scheme: {type_line: Instant, mana_cost: "{3}{W}", text: "You gain 2 life.\nPlot {W}"}
  Plotter: {type_line: Sorcery, mana_cost: "{U}", text: Exile target card from your graveyard. It becomes plotted.}
  Comet: {type_line: Creature — Alien, mana_cost: "{4}{R}", power: 3, toughness: 3, text: "Warp {R}"}
  Loop: {type_line: Instant, mana_cost: "{W}", text: "Buyback {2}\nYou gain 1 life."}
  Deny: {type_line: Instant, mana_cost: "{U}", text: Counter target spell.}

scenarios:
  - name: flashback exiles the card
    game:
      players: [A, B]
      objects:
        ember: {card: Ember, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: ember, targets: [B]}
      - {type: cast, player: A, object: ember, targets: [B]}
    queries: [{ask: life, player: B}, {ask: zone, object: ember}]
    verdict: decided
    answers: [18, exile]
    cites: ["702.34a"]
  - name: flashback exiles it instead of any other zone
    game:
      players: [A, B]
      objects:
        ember: {card: Ember, controller: A, zone: graveyard}
        recall: {card: Recall, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: ember, targets: [B]}
      - {type: cast, player: B, object: recall, targets: [ember], in_response: true}
    queries: [{ask: zone, object: ember}]
    verdict: decided
    answers: [exile]
  - name: granted flashback costs the mana cost
    game:
      players: [{name: A, mana: "{U}{R}"}, B]
      objects:
        tutor: {card: Tutor, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: tutor}, {type: cast, player: A, object: zap, targets: [B]}]
    queries: [{ask: life, player: B}, {ask: zone, object: zap}]
    verdict: decided
    answers: [18, exile]
  - name: granted escape has the further cost
    game:
      players: [A, B]
      objects:
        crypt: {card: Crypt, controller: A}
        zap: {card: Zap, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A, zone: graveyard}
        ox: {card: Ox, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: zap, targets: [B]}]
    queries: [{ask: count, zone: exile}, {ask: zone, object: zap}]
    verdict: decided
    answers: [2, graveyard]
  - name: jump-start discards and exiles
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        jolt: {card: Jolt, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: jolt}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: jolt}]
    verdict: decided
    answers: [graveyard, exile]
  - name: retrace discards a land and returns to the graveyard
    game:
      players: [{name: A, cards_in_hand: 1}, B]
      objects:
        trace: {card: Trace, controller: A, zone: graveyard}
        field: {card: Field, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: trace}]
    queries: [{ask: life, player: A}, {ask: zone, object: field}, {ask: zone, object: trace}]
    verdict: decided
    answers: [21, graveyard, graveyard]
  - name: harmonize taps a creature for less mana
    game:
      players: [{name: A, mana: "{G}"}, B]
      objects:
        chord: {card: Chord, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: chord}]
    queries: [{ask: tapped, object: elk}, {ask: zone, object: chord}]
    verdict: decided
    answers: [true, exile]
  - name: a creature escapes with counters
    game:
      players: [A, B]
      objects:
        ghoul: {card: Ghoul, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: ghoul}]
    queries: [{ask: size, object: ghoul}, {ask: zone, object: elk}]
    verdict: decided
    answers: [3/3, exile]
  - name: cast from the hand it has none
    game:
      players: [A, B]
      objects:
        ghoul: {card: Ghoul, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: ghoul}]
    queries: [{ask: size, object: ghoul}]
    verdict: decided
    answers: [1/1]
  - name: mayhem works after a discard
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        rioter: {card: Rioter, controller: A, zone: hand}
        purge: {card: Purge, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: purge}, {type: cast, player: A, object: rioter}]
    queries: [{ask: zone, object: rioter}]
    verdict: decided
    answers: [battlefield]
  - name: mayhem needs that discard
    game:
      players: [A, B]
      objects:
        rioter: {card: Rioter, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: rioter}]
    verdict: illegal
    failed_step: 0
    cites: ["601.3"]
  - name: a card with madness is cast or goes to the graveyard
    game:
      players: [{name: A, cards_in_hand: 2}, B]
      objects:
        raver: {card: Raver, controller: A, zone: hand}
        purge: {card: Purge, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: purge}]
    queries: [{ask: zone, object: raver}, {ask: triggers, object: raver}]
    verdict: depends
    outcomes: [[battlefield, 1], [graveyard, 1]]
  - name: rebound casts it once more
    game:
      players: [A, B]
      objects:
        mend: {card: Mend, controller: A, zone: hand}
        field: {card: Field, controller: A, zone: library, count: 3}
        field2: {card: Field, controller: B, zone: library, count: 3}
    steps: [{type: cast, player: A, object: mend}]
    choices: [{kind: may, option: true}]
    queries: [{ask: life, player: A}, {ask: zone, object: mend}]
    verdict: decided
    answers: [26, graveyard]
    until: {turn: 5, step: upkeep}
  - name: the first card drawn may be a miracle
    game:
      players: [{name: A, mana: "{U}{W}"}, B]
      objects:
        peek: {card: Peek, controller: A, zone: hand}
        wonder: {card: Wonder, controller: A, zone: library}
    steps: [{type: cast, player: A, object: peek}]
    choices: [{kind: may, option: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [25]
  - name: the second is none
    game:
      players: [A, B]
      objects:
        peek: {card: Peek, controller: A, zone: hand}
        peek2: {card: Peek, controller: A, zone: hand}
        wonder: {card: Wonder, controller: A, zone: library}
        field: {card: Field, controller: A, zone: library}
    steps: [{type: cast, player: A, object: peek}, {type: cast, player: A, object: peek2}]
    queries: [{ask: life, player: A}, {ask: zone, object: wonder}]
    verdict: decided
    answers: [20, hand]
  - name: a suspended creature is cast with haste
    game:
      players: [A, B]
      objects:
        sleeper: {card: Sleeper, controller: A, zone: hand}
        field: {card: Field, controller: A, zone: library, count: 3}
    steps:
      - {type: activate, player: A, object: sleeper, ability: Suspend}
      - {type: attack, player: A, attackers: {sleeper: B}, turn: 5}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [16]
    cites: ["116.2f"]
  - name: "it loses a time counter at each of its owner's upkeeps"
    game:
      players: [A, B]
      objects:
        sleeper: {card: Sleeper, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: sleeper, ability: Suspend}]
    queries: [{ask: counters, object: sleeper, kind: time}]
    verdict: decided
    answers: [1]
    until: {turn: 4, step: upkeep}
  - name: "a card that can't be cast can't be suspended"
    game:
      players: [A, B]
      objects:
        sleeper: {card: Sleeper, controller: A, zone: hand}
        ban: {card: Ban, controller: B}
    action: {type: activate, player: A, object: sleeper, ability: Suspend}
    verdict: illegal
    cites: ["702.62c"]
  - name: an exiled card gains suspend
    game:
      players: [A, B]
      objects:
        stall: {card: Stall, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: stall, targets: [elk]}]
    choices: [{kind: may, option: true}]
    queries: [{ask: zone, object: elk}, {ask: has, object: elk, quality: haste}]
    verdict: decided
    answers: [battlefield, true]
    until: {turn: 2, step: upkeep}
  - name: a foretold card is cast on a later turn
    game:
      players: [A, B]
      objects:
        omen: {card: Omen, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: omen, ability: Foretell}
      - {type: cast, player: A, object: omen, turn: 2}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
    cites: ["116.2h"]
  - name: "it can't be cast on the same turn"
    game:
      players: [A, B]
      objects:
        omen: {card: Omen, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: omen, ability: Foretell}
      - {type: cast, player: A, object: omen, turn: 1}
    verdict: illegal
    failed_step: 1
    cites: ["601.3"]
  - name: "a card is foretold only on its owner's turn"
    game:
      players: [A, B]
      active: B
      objects:
        omen: {card: Omen, controller: A, zone: hand}
    action: {type: activate, player: A, object: omen, ability: Foretell}
    verdict: illegal
    cites: ["116.2h"]
  - name: a plotted card is cast for free in a later main phase
    game:
      players: [{name: A, mana: "{W}"}, B]
      objects:
        scheme: {card: Scheme, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: scheme, ability: Plot}
      - {type: cast, player: A, object: scheme, turn: 3, step: main}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
    cites: ["116.2k"]
  - name: "a plotted instant isn't cast on another's turn"
    game:
      players: [A, B]
      objects:
        scheme: {card: Scheme, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: scheme, ability: Plot}
      - {type: cast, player: A, object: scheme, turn: 2, step: main}
    verdict: illegal
    failed_step: 1
    cites: ["601.3"]
  - name: an effect plots a card that has no plot
    game:
      players: [A, B]
      objects:
        plotter: {card: Plotter, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: graveyard}
    steps:
      - {type: cast, player: A, object: plotter, targets: [elk]}
      - {type: cast, player: A, object: elk, turn: 3, step: main}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [battlefield]
  - name: a warped creature is exiled, and cast again later
    game:
      players: [A, B]
      objects:
        comet: {card: Comet, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: comet}, {type: cast, player: A, object: comet, turn: 3, step: main}]
    choices: [{kind: way-to-cast, option: warp}]
    queries: [{ask: zone, object: comet}]
    verdict: decided
    answers: [battlefield]
    until: {turn: 4, step: upkeep}
  - name: buyback returns it to the hand
    game:
      players: [A, B]
      objects:
        loop: {card: Loop, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: loop}]
    queries: [{ask: zone, object: loop}]
    verdict: depends
    outcomes: [[hand], [graveyard]]
  - name: "a countered spell isn't bought back"
    game:
      players: [A, B]
      objects:
        loop: {card: Loop, controller: A, zone: hand}
        deny: {card: Deny, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: loop}
      - {type: cast, player: B, object: deny, targets: [loop], in_response: true}
    queries: [{ask: zone, object: loop}]
    verdict: decided
    answers: [graveyard]
