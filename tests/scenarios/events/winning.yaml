cards:
  Brass Guardian: {type_line: Artifact Creature — Golem, mana_cost: "{7}", power: 4, toughness: 4, text: "Your opponents can't win the game.\nYou can't lose the game."}
  Second Chance Charm: {type_line: Enchantment, mana_cost: "{3}{W}", text: You can't lose the game.}
  Hollow Pact: {type_line: Enchantment, mana_cost: "{3}{B}", text: You don't lose the game for having 0 or less life.}
  Odd Mirror: {type_line: Artifact, mana_cost: "{5}", text: "If you would lose the game, instead hum a tune."}
  Old Marshal: {type_line: Legendary Creature — Human, mana_cost: "{2}{W}", power: 3, toughness: 3}
  Gear: {type_line: Artifact, mana_cost: "{1}"}
tables:
  giants: &giants [{name: A1, team: A}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}]
  heads: &heads [{name: A1, team: A}, {name: A2, team: A}, {name: A3, team: A}, {name: B1, team: B}, {name: B2, team: B}, {name: B3, team: B}]
  villain: &villain [{name: H1}, {name: H2}, {name: V, role: archenemy}]
  six: &six [A, B, C, D, E, F]
scenarios:
  - name: conceding a duel ends it
    game: {players: [A, B]}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["104.3a", "104.5", "104.2a", "104.1"]
    not_cites: ["800.4a"]
    after: {over: true, active: null, players: {A: {status: lost}, B: {status: won}}}
  - name: no life loses
    game: {players: [A, {name: B, life: 0}, C]}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5a", "104.3b", "800.4", "704.3"]
    after: {over: false, players: {B: {status: lost}, A: {in_range: [A, C]}}}
  - name: ten poison loses, and nine doesn't
    game: {players: [{name: A, poison: 9}, {name: B, poison: 10}]}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5c", "104.3d"]
    after: {players: {A: {status: won}, B: {status: lost}}}
  - name: drawing from an empty library loses
    game: {players: [{name: A, drew_from_empty_library: true}, B]}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5b", "104.3c"]
    after: {players: {A: {status: lost}}}
  - name: twenty-one from one commander loses
    game: {casual: [commander], players: [A, {name: B, commander_damage: {boss: 21}}, C], objects: {boss: {card: Old Marshal, controller: A, commander: true}}}
    event: {type: state_check}
    verdict: decided
    cites: ["903.10a", "704.6c", "104.3j"]
    after: {players: {B: {status: lost}}}
  - name: not in Brawl
    game: {casual: [brawl], players: [A, {name: B, commander_damage: {boss: 21}}, C], objects: {boss: {card: Old Marshal, controller: A, commander: true}}}
    event: {type: state_check}
    verdict: decided
    cites: ["903.12h"]
    after: {players: {B: {status: playing}}}
  - name: a player who can't lose plays on without life
    game: {players: [{name: A, life: -2}, B], objects: {ward: {card: Second Chance Charm, controller: A}}}
    event: {type: state_check}
    verdict: decided
    cites: ["101.2"]
    after: {over: false}
  - name: the guardian's death is noticed one check later
    game: {players: [{name: A, life: -2}, B], objects: {ward: {card: Brass Guardian, controller: A, damage: 4}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5g", "704.5a", "104.2a"]
    after: {over: true, players: {B: {status: won}}}
  - name: surviving without life is no help against poison
    game: {players: [{name: A, life: 0, poison: 10}, B], objects: {pact: {card: Hollow Pact, controller: A}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5c"]
    after: {players: {A: {status: lost}}}
  - name: an unread replacement of a loss leaves it unknown
    game: {players: [{name: A, life: 0}, B], objects: {mirror: {card: Odd Mirror, controller: A}}}
    event: {type: state_check}
    verdict: unknown
    needs: "hum a tune"
  - name: an unknown card may keep its controller in the game
    game: {players: [{name: A, life: 0}, B], objects: {thing: {card: Mystery, controller: A}}}
    event: {type: state_check}
    verdict: unknown
    needs: "Mystery"
  - name: but not from conceding
    game: {players: [A, B, C], objects: {thing: {card: Mystery, controller: A}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["104.3a"]
    after: {players: {A: {status: lost}}, objects: {thing: {zone: gone}}}
  - name: the last player standing wins though they can't win
    game: {players: [A, B], objects: {ward: {card: Brass Guardian, controller: A}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["104.2a"]
    after: {players: {B: {status: won}}}
  - name: a teammate who had left wins too
    game: {variant: team_vs_team, players: [{name: A1, team: A, left: earlier}, {name: A2, team: A}, {name: B1, team: B, left: earlier}, {name: B2, team: B, life: 0}]}
    event: {type: state_check}
    verdict: decided
    cites: ["104.2c", "104.3g"]
    after: {over: true, players: {A1: {status: won}, B1: {status: lost}}}
  - name: a team plays on without one member
    game: {variant: team_vs_team, players: *giants}
    event: {type: leave, players: [B1]}
    verdict: decided
    cites: ["800.4"]
    not_cites: ["104.3g"]
    after: {over: false, players: {B2: {status: playing}}}
  - name: an emperor's fall ends the game
    game: {variant: emperor, players: *heads}
    event: {type: lose, player: B2}
    verdict: decided
    cites: ["104.3e", "809.5b", "104.3i", "809.5a", "104.2d"]
    after: {over: true, players: {B1: {status: lost}, A1: {status: won}}}
  - name: a general's doesn't
    game: {variant: emperor, players: *heads}
    event: {type: lose, player: B1}
    verdict: decided
    cites: ["104.3e"]
    not_cites: ["809.5b"]
    after: {over: false, players: {B2: {status: playing}}}
  - name: an effect can't make a warded player lose
    game: {players: [A, B], objects: {ward: {card: Second Chance Charm, controller: A}}}
    event: {type: lose, player: A}
    verdict: decided
    cites: ["104.3e", "101.2"]
    after: {over: false}
  - name: a judge can
    game: {players: [A, B], objects: {ward: {card: Second Chance Charm, controller: A}}}
    event: {type: lose, player: A, penalty: true}
    verdict: decided
    cites: ["104.3k"]
    after: {players: {A: {status: lost}}}
  - name: winning and losing at once is losing
    game: {players: [A, B]}
    event: {type: win, player: A, losers: [A]}
    verdict: decided
    cites: ["104.3f"]
    after: {players: {A: {status: lost}, B: {status: won}}}
  - name: a win ends a game of three
    game: {players: [A, B, C], objects: {ward: {card: Second Chance Charm, controller: C}}}
    event: {type: win, player: A}
    verdict: decided
    cites: ["104.2b", "104.1"]
    after: {over: true, players: {A: {status: won}, C: {status: lost}}}
  - name: unless the player can't win
    game: {players: [A, B, C], objects: {ward: {card: Brass Guardian, controller: C}}}
    event: {type: win, player: A}
    verdict: decided
    cites: ["104.2b", "101.2"]
    after: {over: false, players: {B: {status: playing}}}
  - name: in 2014 it made the opponents lose instead
    edition: "2014-02-01"
    game: {players: [A, B, C], objects: {ward: {card: Second Chance Charm, controller: C}}}
    event: {type: win, player: A}
    verdict: decided
    cites: ["2014-02-01/800.7", "2014-02-01/104.3h"]
    after: {over: false, players: {B: {status: lost}, C: {status: playing}}}
  - name: with limited range it takes out the neighbours who can lose
    game: {options: {range: 1}, players: *six, objects: {ward: {card: Second Chance Charm, controller: F}}}
    event: {type: win, player: A}
    verdict: decided
    cites: ["801.14", "104.3h"]
    after: {over: false, players: {B: {status: lost}, F: {status: playing}, A: {in_range: [A, F]}}}
  - name: whether a forbidden win still takes anyone out is unsettled
    game: {options: {range: 1}, players: *six, objects: {ward: {card: Brass Guardian, controller: F}}}
    event: {type: win, player: A}
    verdict: unknown
    needs: "the rules don't say"
  - name: a guardian out of range forbids nothing
    game: {options: {range: 1}, players: *six, objects: {ward: {card: Brass Guardian, controller: D}}}
    event: {type: win, player: A}
    verdict: decided
    cites: ["801.14"]
    after: {players: {B: {status: lost}, F: {status: lost}}}
  - name: both teams falling together draw
    game: {variant: team_vs_team, players: *giants}
    event: {type: leave, players: [A1, A2, B1, B2]}
    verdict: decided
    cites: ["104.4a", "104.4d", "104.4g"]
    after: {over: true, players: {A1: {status: drew}, B2: {status: drew}}}
  - name: a draw under limited range may leave a winner
    game: {options: {range: 1}, players: [A, B, C, D]}
    event: {type: draw, player: A}
    verdict: decided
    cites: ["104.4c", "104.4e", "801.15", "104.2a"]
    after: {over: true, players: {A: {status: drew}, B: {status: drew}, C: {status: won}}}
  - name: a draw that reaches an emperor takes the team
    game: {variant: emperor, players: *heads}
    event: {type: draw, player: A3}
    verdict: decided
    cites: ["809.5c", "104.4h", "104.4g"]
    after: {over: true, players: {A1: {status: drew}, B2: {status: won}, B1: {status: won}}}
  - name: everyone may agree to a draw
    game: {players: [A, B, C]}
    event: {type: agreed_draw, players: [A, B, C]}
    verdict: decided
    cites: ["104.4i"]
    after: {over: true, players: {C: {status: drew}}}
  - name: but not some of them
    game: {players: [A, B, C]}
    event: {type: agreed_draw, players: [A, B]}
    verdict: decided
    cites: ["104.4i"]
    after: {over: false, players: {A: {status: playing}}}
  - name: a mandatory loop is a draw
    game: {players: [A, B, C], objects: {gear: {card: Gear, controller: A}}}
    event: {type: loop, objects: [gear]}
    verdict: decided
    cites: ["104.4b"]
    after: {over: true, players: {C: {status: drew}}}
  - name: an optional one isn't
    game: {players: [A, B], objects: {gear: {card: Gear, controller: A}}}
    event: {type: loop, objects: [gear], optional: true}
    verdict: decided
    cites: ["104.4b"]
    after: {over: false}
  - name: under limited range a loop draws those near it
    game: {options: {range: 1}, players: *six, objects: {one: {card: Gear, controller: A}, two: {card: Gear, controller: B}}}
    event: {type: loop, objects: [one, two]}
    verdict: decided
    cites: ["104.4f", "801.16"]
    after: {over: false, players: {F: {status: drew}, C: {status: drew}, D: {status: playing}, E: {status: playing}}}
  - name: one head's pact keeps the giant alive without life
    example: 810.8a/1
    game: {variant: two_headed_giant, players: [{name: A1, team: A, life: -1}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}], objects: {pact: {card: Hollow Pact, controller: A2}}}
    event: {type: state_check}
    verdict: decided
    cites: ["810.8a", "810.8c"]
    after: {over: false, players: {A1: {status: playing}}}
  - name: one head's empty library fells the giant
    example: 810.8a/2
    game: {variant: two_headed_giant, players: [{name: A1, team: A}, {name: A2, team: A, drew_from_empty_library: true}, {name: B1, team: B}, {name: B2, team: B}]}
    event: {type: state_check}
    verdict: decided
    cites: ["810.8a", "704.5b"]
    after: {over: true, players: {A1: {status: lost}, B1: {status: won}}}
  - name: one head's guardian saves the other
    example: 810.8a/3
    game: {variant: two_headed_giant, players: *giants, objects: {ward: {card: Brass Guardian, controller: A1}}}
    event: {type: lose, player: A2}
    verdict: decided
    cites: ["810.8a"]
    after: {over: false}
  - name: and keeps the other giant from winning
    example: 810.8a/3
    game: {variant: two_headed_giant, players: *giants, objects: {ward: {card: Brass Guardian, controller: A1}}}
    event: {type: win, player: B2}
    verdict: decided
    cites: ["810.8a"]
    after: {over: false}
  - name: one head concedes for both
    game: {variant: two_headed_giant, players: *giants}
    event: {type: leave, players: [B2]}
    verdict: decided
    cites: ["810.8b"]
    after: {players: {B1: {status: lost}, A2: {status: won}}}
  - name: a giant without life loses
    game: {variant: two_headed_giant, players: *giants}
    event: {type: lose_life, player: A2, amount: 30}
    verdict: decided
    cites: ["810.8c", "704.6a", "810.9"]
    not_cites: ["704.5a"]
    after: {players: {A1: {status: lost, life: 0}}}
  - name: a giant takes fifteen poison to fell
    game: {variant: two_headed_giant, players: *giants}
    event: {type: poison, player: A2, amount: 15}
    verdict: decided
    cites: ["810.8d", "704.6b", "810.10", "122.1"]
    after: {players: {A1: {status: lost, poison: 15}}}
  - name: and twenty with three heads
    game: {variant: two_headed_giant, players: *heads}
    event: {type: poison, player: A2, amount: 19}
    verdict: decided
    cites: ["810.11"]
    after: {over: false}
  - name: the archenemy's opponents keep their poison apart in Commander
    game: {casual: [archenemy, commander], players: [{name: H1, poison: 9}, {name: H2, poison: 5}, {name: V, role: archenemy}]}
    event: {type: poison, player: H2, amount: 4}
    verdict: decided
    cites: ["904.13c"]
    after: {over: false, players: {H1: {poison: 9}, H2: {poison: 9}}}
  - name: but share their life
    game: {casual: [archenemy, commander], players: *villain}
    event: {type: lose_life, player: H1, amount: 60}
    verdict: decided
    cites: ["904.13b", "810.8c"]
    after: {players: {H2: {life: 0, status: lost}, V: {status: won}}}
  - name: generals follow an emperor who is stated to have left
    game: {variant: emperor, players: [{name: A1, team: A}, {name: A2, team: A, left: this_turn}, {name: A3, team: A}, {name: B1, team: B}, {name: B2, team: B}, {name: B3, team: B}]}
    event: {type: state_check}
    verdict: decided
    cites: ["809.5b"]
    after: {over: true, players: {A1: {status: lost}, B1: {status: won}}}
