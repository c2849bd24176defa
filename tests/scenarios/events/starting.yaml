cards:
  The Miser: {type_line: Vanguard, hand_modifier: "-1", life_modifier: "-3"}
  The Scholar: {type_line: Vanguard, hand_modifier: "+2", life_modifier: "+0"}
  Old Marshal: {type_line: Legendary Creature — Human, mana_cost: "{2}{W}", power: 3, toughness: 3}
  Head Start: {type_line: Conspiracy, text: You are the starting player.}
tables:
  giants: &giants [{name: A1, team: A}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}]
  heads: &heads [{name: A1, team: A}, {name: A2, team: A}, {name: A3, team: A}, {name: B1, team: B}, {name: B2, team: B}, {name: B3, team: B}]
  villain: &villain [{name: H1}, {name: H2}, {name: V, role: archenemy}]
scenarios:
  - name: a duel starts at twenty, and its first player draws nothing
    game: {players: [A, B]}
    event: {type: start}
    verdict: decided
    cites: ["103.1", "103.4", "103.5", "103.8", "103.8a"]
    after: {active: A, mulligan_order: [A, B], players: {A: {life: 20, hand_size: 7, draws_first_turn: false}, B: {draws_first_turn: true}}}
  - name: the lot may fall on another player
    game: {players: [A, B, C], active: C}
    event: {type: start}
    verdict: decided
    cites: ["103.8c", "800.7"]
    after: {active: C, mulligan_order: [C, A, B], players: {C: {draws_first_turn: true}}}
  - name: a giant starts at thirty, and the first team draws nothing
    game: {variant: two_headed_giant, players: *giants, active: B2}
    event: {type: start}
    verdict: decided
    cites: ["103.4a", "810.4", "103.8b", "810.6", "805.3", "805.3a", "805.3b", "103.5d"]
    after: {active: B1, mulligan_order: [B1, B2, A1, A2], players: {A2: {life: 30, draws_first_turn: true}, B2: {draws_first_turn: false}}}
  - name: a third head adds fifteen life
    game: {variant: two_headed_giant, players: *heads}
    event: {type: start}
    verdict: decided
    cites: ["810.11"]
    after: {players: {A3: {life: 45}}}
  - name: the middle of a team starts
    game: {variant: team_vs_team, players: *heads}
    event: {type: start}
    verdict: decided
    cites: ["808.4"]
    after: {active: A2}
  - name: of an even team, the player left of the midpoint starts, and draws
    game: {variant: team_vs_team, players: *giants}
    event: {type: start}
    verdict: decided
    cites: ["808.4", "103.8c"]
    after: {active: A2, players: {A2: {draws_first_turn: true}}}
  - name: an emperor starts
    game: {variant: emperor, players: *heads, active: B1}
    event: {type: start}
    verdict: decided
    cites: ["809.4", "809.3a"]
    after: {active: B2, players: {B2: {range: 2}, B1: {range: 1}}}
  - name: a vanguard takes three life away
    example: 902.4/1
    game: {casual: [vanguard], players: [{name: A, vanguard: The Miser}, {name: B, vanguard: The Scholar}]}
    event: {type: start}
    verdict: decided
    cites: ["902.4", "103.4b", "902.5", "103.5a", "902.5b"]
    after: {players: {A: {life: 17, hand_size: 6, max_hand_size: 6}, B: {life: 20, hand_size: 9}}}
  - name: an unknown vanguard leaves the start unknown
    game: {casual: [vanguard], players: [{name: A, vanguard: Nobody}, {name: B, vanguard: The Scholar}]}
    event: {type: start}
    verdict: unknown
    needs: "Nobody"
  - name: commanders start in the command zone, and players at forty
    game: {casual: [commander], players: [A, B, C], objects: {boss: {card: Old Marshal, controller: A, zone: library, commander: true}}}
    event: {type: start}
    verdict: decided
    cites: ["903.6", "903.7", "103.4c"]
    after: {players: {A: {life: 40}}, objects: {boss: {zone: command}}}
  - name: Brawl starts at twenty-five for two
    game: {casual: [brawl], players: [A, B]}
    event: {type: start}
    verdict: decided
    cites: ["903.12f", "103.4d"]
    after: {players: {B: {life: 25}}}
  - name: the archenemy starts, wherever they sit
    game: {casual: [archenemy], players: *villain}
    event: {type: start}
    verdict: decided
    cites: ["904.5", "904.6", "103.4e"]
    after: {active: V, players: {V: {life: 40}, H1: {life: 20}}}
  - name: in a Supervillain Rumble everyone has forty, and anyone may start
    game: {variant: free_for_all, casual: [archenemy], players: [A, B, C], active: B}
    event: {type: start}
    verdict: decided
    cites: ["904.12c"]
    after: {active: B, players: {A: {life: 40}}}
  - name: Archenemy Commander starts both sides at sixty
    game: {casual: [archenemy, commander], players: *villain}
    event: {type: start}
    verdict: decided
    cites: ["904.13b"]
    after: {players: {V: {life: 60}, H2: {life: 60}}}
  - name: the rules give no starting life to a giant that plays Commander
    game: {variant: two_headed_giant, casual: [commander], players: *giants}
    event: {type: start}
    verdict: unknown
    needs: "no starting total"
  - name: a sentence about who starts must be read
    game: {players: [A, B], objects: {plot: {card: Head Start, controller: B, zone: command}}}
    event: {type: start}
    verdict: unknown
    needs: "starting player"
  - name: a restart brings back everyone still playing, in range or not
    game: {options: {range: 1}, players: [{name: A, life: 3}, B, {name: C, poison: 4}, {name: D, left: this_turn}, E], objects: {lord: {card: Old Marshal, controller: C, owner: E}, pet: {type_line: Creature, token: true, controller: A}}}
    event: {type: restart, player: E}
    verdict: decided
    cites: ["104.6", "801.17", "727.1a"]
    after: {restarted: true, over: false, active: E, players: {A: {life: 20}, C: {poison: 0, hand_size: 7, in_range: [B, C, E]}, D: {status: lost}}, objects: {lord: {zone: library, controller: E}, pet: {zone: gone}}}
  - name: a mulligan in a duel costs a card
    game: {players: [{name: A, mulligans: 1}, B]}
    event: {type: mulligan, player: A}
    verdict: decided
    cites: ["103.5"]
    not_cites: ["103.5c"]
    after: {players: {A: {hand_size: 5}, B: {hand_size: 7}}}
  - name: the first multiplayer mulligan is free
    game: {players: [A, B, C]}
    event: {type: mulligan, player: B}
    verdict: decided
    cites: ["103.5c", "800.6"]
    after: {players: {B: {hand_size: 7}}}
  - name: the second is not
    game: {players: [A, {name: B, mulligans: 1}, C]}
    event: {type: mulligan, player: B}
    verdict: decided
    cites: ["103.5"]
    after: {players: {B: {hand_size: 6}}}
  - name: the first mulligan of a Brawl duel is free
    game: {casual: [brawl], players: [A, B]}
    event: {type: mulligan, player: A}
    verdict: decided
    cites: ["903.12g"]
    not_cites: ["800.6"]
    after: {players: {A: {hand_size: 7}}}
  - name: a hand of nothing can't shrink
    game: {players: [{name: A, mulligans: 7}, B]}
    event: {type: mulligan, player: A}
    verdict: decided
    cites: ["103.5"]
    after: {players: {A: {hand_size: 0}}}
  - name: a third mulligan with a larger hand keeps six
    example: 902.5a/1
    game: {casual: [vanguard], players: [{name: A, vanguard: The Scholar, mulligans: 2}, {name: B, vanguard: The Miser}]}
    event: {type: mulligan, player: A}
    verdict: decided
    cites: ["902.5a"]
    after: {players: {A: {hand_size: 6, max_hand_size: 9}}}
  - name: in 2014 a game starts with seven cards too
    edition: "2014-02-01"
    game: {players: [A, B]}
    event: {type: start}
    verdict: decided
    cites: ["2014-02-01/103.4"]
    not_cites: ["103.5"]
    after: {players: {A: {hand_size: 7}}}
  - name: in 2014 a mulligan draws one card fewer
    edition: "2014-02-01"
    game: {casual: [vanguard], players: [{name: A, vanguard: The Scholar}, {name: B, vanguard: The Miser}]}
    event: {type: mulligan, player: A}
    verdict: decided
    cites: ["2014-02-01/103.4", "2014-02-01/902.5a"]
    not_cites: ["103.5"]
    after: {players: {A: {hand_size: 8}}}
  - name: in 2014 the first multiplayer mulligan draws seven again
    edition: "2014-02-01"
    game: {players: [A, B, C]}
    event: {type: mulligan, player: A}
    verdict: decided
    cites: ["2014-02-01/103.4c", "2014-02-01/800.5"]
    after: {players: {A: {hand_size: 7}}}
  - name: in 2014 a Commander mulligan exiles some cards and draws one fewer
    edition: "2014-02-01"
    game: {casual: [commander], players: [A, B]}
    event: {type: mulligan, player: A, exiled: 3}
    verdict: decided
    cites: ["2014-02-01/903.8", "2014-02-01/103.4e"]
    after: {players: {A: {hand_size: 6}}}
