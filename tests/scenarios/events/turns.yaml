cards:
  Stolen Hour: {type_line: Sorcery, mana_cost: "{4}{U}", text: Take an extra turn after this one.}
  Marsh Hound: {type_line: Creature — Dog, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Spark: {type_line: Instant, mana_cost: "{R}", text: Spark deals 2 damage to any target.}
  Shared Hour: {type_line: Sorcery, mana_cost: "{5}{U}", text: Two target players take an extra turn after this one.}
  The Miser: {type_line: Vanguard, hand_modifier: "-1", life_modifier: "-3"}
  Deep Pockets: {type_line: Artifact, mana_cost: "{2}", text: You have no maximum hand size.}
  Thin Pockets: {type_line: Artifact, mana_cost: "{2}", text: Each opponent's maximum hand size is reduced by two.}
  Silver Leash: {type_line: Enchantment — Aura, mana_cost: "{3}{U}", text: "Enchant creature\nYou control enchanted creature."}
tables:
  giants: &giants [{name: A1, team: A}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}]
scenarios:
  - name: the turn passes left, and damage wears off
    game: {players: [A, B, C], objects: {hound: {card: Marsh Hound, controller: C, damage: 1}}}
    event: {type: end_turn, player: A}
    verdict: decided
    cites: ["103.1", "514.2"]
    after: {active: B, priority: B, objects: {hound: {damage: 0}}}
  - name: a departed player's turn is skipped, and the table closes up
    game: {options: {range: 1}, players: [A, {name: B, left: this_turn}, C, D, E]}
    event: {type: end_turn, player: A}
    verdict: decided
    cites: ["800.4k", "801.2c"]
    after: {active: C, players: {A: {in_range: [A, C, E]}}}
  - name: the turn of a player who has left ends too
    game: {players: [{name: A, left: this_turn}, B, C], active: A}
    event: {type: end_turn, player: A}
    verdict: decided
    cites: ["103.1"]
    after: {active: B}
  - name: in 2014 no rule said so, but the turn was skipped all the same
    edition: "2014-02-01"
    game: {players: [A, {name: B, left: earlier}, C]}
    event: {type: end_turn, player: A}
    verdict: decided
    cites: ["103.1"]
    not_cites: ["800.4k"]
    after: {active: C}
  - name: teams take turns
    game: {variant: two_headed_giant, players: *giants}
    event: {type: end_turn, player: A1}
    verdict: decided
    cites: ["805.4"]
    after: {active: B1, players: {B2: {taking_turn: true}, A2: {taking_turn: false}}}
  - name: a turn can't end over a spell
    game: {players: [A, B], objects: {spark: {card: Spark, controller: A, zone: stack, targets: [B]}}}
    event: {type: end_turn, player: A}
    verdict: unknown
    needs: "on the stack"
  - name: a smaller maximum hand is discarded down to
    example: 902.5b/1
    game: {casual: [vanguard], players: [{name: A, vanguard: The Miser, cards_in_hand: 8}, {name: B, vanguard: The Miser}]}
    event: {type: end_turn, player: A}
    verdict: decided
    cites: ["902.5b", "514.1"]
    after: {players: {A: {hand_size: 6, max_hand_size: 6}}}
  - name: cards change the maximum hand
    game: {players: [{name: A, cards_in_hand: 9}, B, C], objects: {deep: {card: Deep Pockets, controller: A}, thin: {card: Thin Pockets, controller: C}}}
    event: {type: end_turn, player: A}
    verdict: decided
    cites: ["103.1"]
    not_cites: ["514.1"]
    after: {players: {A: {hand_size: 9, max_hand_size: null}, B: {max_hand_size: 5}, C: {max_hand_size: 7}}}
  - name: an effect outlasts its departed player
    game: {players: [A, B, {name: C, left: earlier}, D], effects: [{text: "Until your next turn, creatures get +0/+1.", controller: C}]}
    event: {type: end_turn, player: A}
    verdict: decided
    cites: ["800.4m"]
    after: {active: B, effects: [0]}
  - name: until their turn would have begun
    game: {players: [A, B, {name: C, left: earlier}, D], effects: [{text: "Until your next turn, creatures get +0/+1.", controller: C}]}
    event: {type: end_turn, player: B}
    verdict: decided
    cites: ["800.4m", "800.4k"]
    after: {active: D, effects: []}
  - name: a playing one's ends as the turn begins
    game: {players: [A, B], effects: [{text: Creatures get +0/+1., controller: A, until_turn_of: B}]}
    event: {type: end_turn, player: A}
    verdict: decided
    cites: ["611.2a"]
    after: {effects: []}
  - name: one effect gives a team one extra turn, not two
    game: {variant: two_headed_giant, players: *giants, objects: {hour: {card: Shared Hour, controller: A1, zone: stack, targets: [A1, A2]}}}
    event: {type: resolve, object: hour}
    verdict: decided
    cites: ["805.8"]
    after: {players: {A1: {extra_turns: 1}, A2: {extra_turns: 0}}}
  - name: the team takes a member's extra turn
    game: {variant: two_headed_giant, players: [{name: A1, team: A}, {name: A2, team: A, extra_turns: 1}, {name: B1, team: B}, {name: B2, team: B}]}
    event: {type: end_turn, player: A1}
    verdict: decided
    cites: ["805.8", "500.7"]
    after: {active: A1, extra_turn: true, players: {A2: {extra_turns: 0}}}
  - name: the order of two players' extra turns isn't stated
    game: {players: [{name: A, extra_turns: 1}, {name: B, extra_turns: 1}]}
    event: {type: end_turn, player: A}
    verdict: unknown
    needs: "created last"
  - name: each head draws
    game: {variant: two_headed_giant, players: *giants}
    event: {type: draw_step, player: B1, first_turn: true}
    verdict: decided
    cites: ["805.4b", "121.1"]
    after: {players: {B1: {cards_drawn: 1}, B2: {cards_drawn: 1}, A1: {cards_drawn: 0}}}
  - name: but not on the game's first turn
    game: {variant: two_headed_giant, players: *giants}
    event: {type: draw_step, player: A2, first_turn: true}
    verdict: decided
    cites: ["810.6"]
    after: {players: {A1: {cards_drawn: 0}, A2: {cards_drawn: 0}}}
  - name: a lone player draws one
    game: {players: [{name: A, cards_in_hand: 3}, B]}
    event: {type: draw_step, player: A}
    verdict: decided
    cites: ["504.1"]
    after: {players: {A: {hand_size: 4}}}
  - name: a team passes as one
    game: {variant: two_headed_giant, players: *giants}
    event: {type: pass, player: A2}
    verdict: decided
    cites: ["805.5b"]
    after: {priority: B1, step_ends: false}
  - name: once both teams pass, the spell resolves and the active team has priority
    game: {variant: two_headed_giant, players: *giants, active: A1, priority: B1, objects: {spark: {card: Spark, controller: A2, zone: stack, targets: [B1]}}}
    event: {type: pass, player: B2, passed: [A1]}
    verdict: decided
    cites: ["805.5b", "117.3b"]
    after: {priority: A1, players: {B2: {life: 28}}}
  - name: a player passes to the next
    game: {players: [A, B, C]}
    event: {type: pass, player: B, passed: [A]}
    verdict: decided
    cites: ["117.3d"]
    after: {priority: C}
  - name: with an empty stack the step ends
    game: {players: [A, B]}
    event: {type: pass, player: B, passed: [A]}
    verdict: decided
    cites: ["117.4"]
    after: {step_ends: true, priority: null}
  - name: a resolved effect may state an extra turn
    game: {players: [A, B, C], effects: [{card: Stolen Hour, controller: A}]}
    event: {type: end_turn, player: A}
    verdict: decided
    cites: ["500.7"]
    after: {active: A, extra_turn: true, effects: []}
  - name: one that we can't count leaves the next turn unknown
    game: {players: [A, B, C], effects: [{text: For each coin that came up heads take an extra turn., controller: A}]}
    event: {type: end_turn, player: A}
    verdict: unknown
    needs: "extra turn"
