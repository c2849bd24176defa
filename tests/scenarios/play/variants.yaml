cards:
  Marsh Hound: {type_line: Creature — Dog, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Old Marshal: {type_line: Legendary Creature — Human, mana_cost: "{1}{W}", power: 7, toughness: 2}
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 3 damage to any target.}
  Tremble: {type_line: Sorcery, mana_cost: "{R}", text: Tremble deals 2 damage to each player.}
  Send Home: {type_line: Instant, mana_cost: "{U}", text: Return target creature to its owner's hand.}
  Mourner: {type_line: Enchantment, mana_cost: "{B}", text: "Whenever a creature dies, you gain 1 life."}
  Tithe: {type_line: Enchantment, mana_cost: "{B}", text: "At the beginning of your upkeep, you gain 1 life."}
  Dusk Bell: {type_line: Enchantment, mana_cost: "{B}", text: "At the beginning of each end step, you gain 1 life."}
  Another Hour: {type_line: Sorcery, mana_cost: "{U}", text: Take an extra turn after this one.}
  Lost Hour: {type_line: Sorcery, mana_cost: "{U}", text: Target player skips their next turn.}
  Borrow: {type_line: Sorcery, mana_cost: "{U}", text: Gain control of target creature.}
  Dig Up: {type_line: Sorcery, mana_cost: "{B}", text: Put target creature card from a graveyard onto the battlefield under your control.}
  Poach: {type_line: Sorcery, mana_cost: "{U}", text: "Search target player's library for a Dog card, put it onto the battlefield under your control, then shuffle."}
  Triumph: {type_line: Sorcery, mana_cost: "{W}", text: You win the game.}
  Salt Flats: {type_line: Plane — Ord, text: "Whenever chaos ensues, you gain 3 life."}
  Glass Coast: {type_line: Plane — Ord, text: "All creatures get -2/-2."}
  Sudden Squall: {type_line: Phenomenon, text: "When you encounter Sudden Squall, each player loses 1 life."}
  Small Plot: {type_line: Scheme, text: "When you set this scheme in motion, each opponent loses 2 life."}
  High Tower: {type_line: Land, text: "{T}: Add one mana of any color in your commander's color identity."}
  Mend: {type_line: Instant, mana_cost: "{W}", text: You gain 2 life.}
  Silver Leash: {type_line: Enchantment — Aura, mana_cost: "{U}", text: "Enchant creature\nYou control enchanted creature."}
giants: &giants [{name: A1, team: A}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B, cards_in_hand: 0}]
lives: &lives [{ask: life, player: A}, {ask: life, player: B}, {ask: life, player: C}]
scenarios:
  - name: a sweeper and a trigger reach only as far as their range
    game:
      options: {range: 1}
      players: [A, B, C, D, E]
      objects:
        tremble: {card: Tremble, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
        hound: {card: Marsh Hound, controller: A}
        near: {card: Mourner, controller: B}
        far: {card: Mourner, controller: C}
    steps: [{type: cast, player: A, object: tremble}, {type: cast, player: A, object: zap, targets: [hound]}]
    queries: *lives
    verdict: decided
    answers: [18, 19, 20]
  - name: a team shares its turn and its life
    game:
      variant: two_headed_giant
      players: *giants
      objects: {tremble: {card: Tremble, controller: A2, zone: hand}, one: {card: Tithe, controller: B1}, two: {card: Tithe, controller: B2}}
    steps: [{type: cast, player: A2, object: tremble}]
    until: {turn: 2, step: main}
    queries: [{ask: life, player: A1}, {ask: life, player: B1}, {ask: count, zone: hand, player: B2}]
    verdict: decided
    answers: [26, 28, 1]
  - name: the game goes on round a player who has lost
    game:
      players: [A, {name: B, life: 3}, C]
      objects: {zap: {card: Zap, controller: A, zone: hand}, hound: {card: Marsh Hound, controller: B}, tithe: {card: Tithe, controller: C}, mourner: {card: Mourner, controller: A}}
    steps: [{type: cast, player: A, object: zap, targets: [B]}]
    until: {turn: 2, step: main}
    queries: [{ask: status, player: B}, {ask: zone, object: hound}, {ask: life, player: C}, {ask: life, player: A}]
    verdict: decided
    answers: [lost, gone, 21, 20]
  - name: the turn of a player who concedes runs to its end
    game: {players: [A, B, C], objects: {bell: {card: Dusk Bell, controller: B}, tithe: {card: Tithe, controller: B}}}
    steps: [{type: concede, player: A}]
    until: {turn: 2, step: main}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [22]
  - name: a leaving player's spell goes, what they took goes back, and what they brought in is exiled
    game:
      players: [A, B, C]
      objects:
        taken: {card: Marsh Hound, controller: B}
        dead: {card: Marsh Hound, controller: B, zone: graveyard}
        borrow: {card: Borrow, controller: A, zone: hand}
        dig: {card: Dig Up, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: borrow, targets: [taken]}
      - {type: cast, player: A, object: dig, targets: [dead]}
      - {type: cast, player: A, object: zap, targets: [C]}
      - {type: leave, players: [A], in_response: true}
    queries: [{ask: controller, object: taken}, {ask: zone, object: dead}, {ask: life, player: C}]
    verdict: decided
    answers: [B, exile, 20]
  - name: so is what a stated effect brought in
    game:
      players: [A, B, C]
      objects: {hound: {card: Marsh Hound, controller: A, owner: B}}
      effects: [{card: Poach, controller: A, targets: [B]}]
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["800.4a"]
    after: {objects: {hound: {zone: exile}}}
  - name: a commander that dies may return, and then costs more
    game:
      casual: [commander]
      players: [A, B, C]
      objects: {boss: {card: Old Marshal, controller: A, zone: command, commander: true}, zap: {card: Zap, controller: B, zone: hand}, mourner: {card: Mourner, controller: C}}
    steps: [{type: cast, player: A, object: boss}, {type: cast, player: B, object: zap, targets: [boss]}]
    choices: [{kind: command-zone, option: true}]
    queries: [{ask: zone, object: boss}, {ask: cost, object: boss, player: A}, {ask: life, player: C}]
    verdict: decided
    answers: [command, "{3}{W}", 41]
  - name: whether it goes to the hand is its owner's choice
    game: {casual: [commander], players: [A, B], objects: {boss: {card: Old Marshal, controller: A, commander: true}, home: {card: Send Home, controller: B, zone: hand}}}
    steps: [{type: cast, player: B, object: home, targets: [boss]}]
    queries: [{ask: zone, object: boss}]
    verdict: depends
    outcomes: [[command], [hand]]
  - name: mana of the commander's colours pays for a spell of those
    game: &tower
      casual: [commander]
      players: [{name: A, mana: ""}, B]
      objects:
        boss: {card: Old Marshal, controller: A, zone: command, commander: true}
        tower: {card: High Tower, controller: A}
        mend: {card: Mend, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: tower}, {type: cast, player: A, object: mend}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [42]
  - name: and for no other
    game: *tower
    steps: [{type: activate, player: A, object: tower}, {type: cast, player: A, object: zap, targets: [B]}]
    verdict: illegal
    failed_step: 1
    cites: ["601.2h"]
  - name: a newer control effect outweighs an Aura, though the owner is out of the Aura's range
    game:
      options: {range: 1}
      players: [A, B, C, D, E, F]
      objects: {hound: {card: Marsh Hound, controller: B, owner: D}, leash: {card: Silver Leash, controller: A, attached_to: hound}}
    event: {type: state_check}
    verdict: decided
    cites: ["801.8"]
    after: {objects: {hound: {controller: B}, leash: {zone: battlefield}}}
  - name: commander damage adds up over turns
    game: {casual: [commander], players: [A, {name: B, commander_damage: {boss: 7}}, C], objects: {boss: {card: Old Marshal, controller: A, commander: true}}}
    steps: [{type: attack, player: A, attackers: {boss: B}}, {type: attack, player: A, attackers: {boss: B}, turn: 4}]
    queries: [{ask: status, player: B}, {ask: life, player: B}]
    verdict: decided
    answers: [lost, 26]
  - name: an extra turn comes before the next player's, and a skipped one never
    game:
      players: [A, B, C]
      objects:
        hour: {card: Another Hour, controller: A, zone: hand}
        lost: {card: Lost Hour, controller: A, zone: hand}
        a: {card: Tithe, controller: A}
        b: {card: Tithe, controller: B}
        c: {card: Tithe, controller: C}
    steps: [{type: cast, player: A, object: hour}, {type: cast, player: A, object: lost, targets: [B]}]
    until: {turn: 3, step: main}
    queries: *lives
    verdict: decided
    answers: [21, 20, 21]
  - name: a win within a range only makes the neighbours lose
    game: {options: {range: 1}, players: [A, B, C, D, E], objects: {triumph: {card: Triumph, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: triumph}]
    queries: [{ask: status, player: A}, {ask: status, player: B}, {ask: status, player: C}]
    verdict: decided
    answers: [playing, lost, playing]
  - name: the planar die has three results
    game: &planes
      casual: [planechase]
      players: [A, B, C]
      objects:
        flats: {card: Salt Flats, controller: A, zone: command}
        coast: {card: Glass Coast, controller: A, zone: command, face_down: true}
        squall: {card: Sudden Squall, controller: A, zone: command, face_down: true}
        hound: {card: Marsh Hound, controller: B}
    steps: [{type: roll_planar_die, player: A}]
    queries: [{ask: life, player: A}, {ask: zone, object: hound}]
    verdict: depends
    outcomes: [[20, battlefield], [23, battlefield], [19, graveyard]]
  - name: the plane goes with the turn
    game: *planes
    steps: [{type: planar_die, player: B, result: chaos, turn: 2, step: main}]
    queries: *lives
    verdict: decided
    answers: [20, 23, 20]
  - name: a second roll is paid for
    game: {casual: [planechase], players: [{name: A, mana: "{R}", planar_rolls: 1}, B], objects: {flats: {card: Salt Flats, controller: A, zone: command}, zap: {card: Zap, controller: A, zone: hand}}}
    steps: [{type: roll_planar_die, player: A}, {type: cast, player: A, object: zap, targets: [B]}]
    verdict: illegal
    failed_step: 1
    cites: ["601.2h"]
  - name: a scheme is set in motion in the archenemy's main phase, once
    game:
      casual: [archenemy]
      step: upkeep
      players: [{name: A, role: archenemy}, {name: B}, {name: C}]
      objects: {plot: {card: Small Plot, controller: A, zone: command, face_down: true}}
    steps: [{type: set_in_motion, player: A}]
    queries: *lives
    verdict: decided
    answers: [40, 18, 18]
    after: {objects: {plot: {face_down: true}}}
  - name: a Grand Melee story follows one marker, and the others' turns stand still
    game:
      variant: grand_melee
      players: [{name: A, turn_marker: 1}, B, C, D, E, {name: F, turn_marker: 2}, G, H, I, J]
      objects: {mine: {card: Marsh Hound, controller: B, tapped: true}, far: {card: Marsh Hound, controller: F, tapped: true}}
    steps: [{type: end_turn, player: A}]
    queries: [{ask: tapped, object: mine}, {ask: tapped, object: far}]
    verdict: decided
    answers: [false, true]
  - name: ending a turn plays its end step
    game: {players: [A, {name: B, cards_in_hand: 0}, C], objects: {bell: {card: Dusk Bell, controller: A}, tithe: {card: Tithe, controller: B}}}
    steps: [{type: end_turn, player: A}, {type: draw_step, player: B}, {type: end_turn, player: B}]
    queries: [{ask: life, player: A}, {ask: life, player: B}, {ask: count, zone: hand, player: B}]
    verdict: decided
    answers: [22, 21, 1]
    after: {active: C}
  - name: a game is started, and its first draw skipped
    game: {players: [A, B]}
    steps: [{type: start}, {type: mulligan, player: B}]
    until: {turn: 2, step: main}
    queries: [{ask: count, zone: hand, player: A}, {ask: count, zone: hand, player: B}]
    verdict: decided
    answers: [7, 7]
  - name: stated events set off abilities, which resolve between them
    game: {players: [A, B, C], objects: {hound: {card: Marsh Hound, controller: B}, mourner: {card: Mourner, controller: A}}}
    steps:
      - {type: damage, source: hound, to: {hound: 2, C: 2}}
      - {type: lose_life, player: B, amount: 5}
      - {type: exchange_life, player: A, with: B}
      - {type: move, object: hound, to: battlefield, controller: C}
      - {type: gain_control, player: A, object: hound}
      - {type: create, player: B, kind: token, id: insect}
      - {type: gain_control, player: C, object: insect}
    queries: [{ask: life, player: A}, {ask: life, player: B}, {ask: controller, object: hound}, {ask: controller, object: insect}]
    verdict: decided
    answers: [15, 21, A, C]
  - name: a spell resolves when all have passed
    game: {players: [A, B], objects: {zap: {card: Zap, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: zap, targets: [B]}, {type: pass, player: A}, {type: pass, player: B, passed: [A]}, {type: set_life, player: A, amount: 4}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [4, 17]
  - name: an event of a player who has left is an illegal step
    game: {players: [A, B, C]}
    steps: [{type: lose, player: B}, {type: gain_life, player: B, amount: 1}]
    verdict: illegal
    failed_step: 1
    cites: ["104.5"]
  - name: a general deploys a creature
    game:
      variant: emperor
      players: [{name: A, team: X}, {name: B, team: X}, {name: C, team: X}, {name: D, team: Y}, {name: E, team: Y}, {name: F, team: Y}]
      objects: {hound: {card: Marsh Hound, controller: A}}
    steps: [{type: deploy, player: A, object: hound, to: B}]
    queries: [{ask: controller, object: hound}, {ask: tapped, object: hound}]
    verdict: decided
    answers: [B, true]
