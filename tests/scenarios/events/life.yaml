cards:
  Drought: {type_line: Enchantment, mana_cost: "{2}{R}", text: You can't gain life.}
  Still Heart: {type_line: Artifact, mana_cost: "{6}", text: Your life total can't change.}
  Antidote: {type_line: Artifact, mana_cost: "{2}", text: You can't get poison counters.}
  Bounty: {type_line: Enchantment, mana_cost: "{4}{W}", text: "If you would gain life, you gain twice that much life instead."}
  Tip Jar: {type_line: Artifact, mana_cost: "{2}", text: "If you would gain life, you gain that much life plus 1 instead."}
  Spoiled Well: {type_line: Enchantment, mana_cost: "{2}{B}", text: "If an opponent would gain life, that player loses that much life instead."}
  Cheerful Cat: {type_line: Creature — Cat, mana_cost: "{1}{W}", power: 2, toughness: 2, text: "Whenever you gain life, each opponent loses 1 life."}
  Second Wind: {type_line: Instant, mana_cost: "{5}{W}", text: Double target player's life total.}
  Long Vigil: {type_line: Enchantment, mana_cost: "{3}{W}", text: "At the beginning of your upkeep, if you have 50 or more life, you win the game."}
  Blood Idol: {type_line: Enchantment, mana_cost: "{2}{B}", text: "Pay half your life, rounded up: Draw a card."}
  Levelling: {type_line: Sorcery, mana_cost: "{6}{B}", text: Each player's life total becomes the lowest life total among all players.}
  Purge: {type_line: Sorcery, mana_cost: "{W}", text: Target player loses three poison counters.}
  Shockwave: {type_line: Sorcery, mana_cost: "{1}{R}", text: Shockwave deals 4 damage to each player.}
tables:
  giants: &giants [{name: A1, team: A}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}]
scenarios:
  - name: life is gained
    game: {players: [A, B]}
    event: {type: gain_life, player: A, amount: 3}
    verdict: decided
    cites: ["119.3"]
    after: {players: {A: {life: 23}, B: {life: 20}}}
    assumes: starting life total
  - name: a trigger that the gain sets off is still waiting
    game: {players: [A, {name: B, life: 1}], objects: {cat: {card: Cheerful Cat, controller: A}}}
    event: {type: gain_life, player: A, amount: 3}
    verdict: decided
    cites: ["119.3"]
    after: {over: false, players: {B: {life: 1}}}
    assumes: still waiting
  - name: two doublers quadruple it
    game: {players: [A, B], objects: {one: {card: Bounty, controller: A}, two: {card: Bounty, controller: A}}}
    event: {type: gain_life, player: A, amount: 3}
    verdict: decided
    cites: ["614.1a"]
    after: {players: {A: {life: 32}}}
  - name: a doubler and a bonus need an order
    game: {players: [A, B], objects: {one: {card: Bounty, controller: A}, two: {card: Tip Jar, controller: A}}}
    event: {type: gain_life, player: A, amount: 3}
    verdict: unknown
    needs: "order"
  - name: a gain of nothing gets no bonus
    game: {players: [A, B], objects: {jar: {card: Tip Jar, controller: A}}}
    event: {type: gain_life, player: A, amount: 0}
    verdict: decided
    cites: ["119.3"]
    after: {players: {A: {life: 20}}}
  - name: a gain turns into a loss
    game: {players: [A, B], objects: {well: {card: Spoiled Well, controller: B}}}
    event: {type: gain_life, player: A, amount: 3}
    verdict: decided
    cites: ["614.1a"]
    after: {players: {A: {life: 17}}}
  - name: setting life higher is a gain, and is doubled
    game: {players: [{name: A, life: 5}, B], objects: {one: {card: Bounty, controller: A}}}
    event: {type: set_life, player: A, amount: 10}
    verdict: decided
    cites: ["119.5"]
    after: {players: {A: {life: 15}}}
  - name: a partner's doubler does nothing for the other head
    game: {variant: two_headed_giant, players: *giants, objects: {one: {card: Bounty, controller: A1}}}
    event: {type: gain_life, player: A2, amount: 3}
    verdict: decided
    cites: ["810.9"]
    after: {players: {A1: {life: 33}}}
  - name: but a partner's drought stops both
    game: {variant: two_headed_giant, players: *giants, objects: {dry: {card: Drought, controller: A1}}}
    event: {type: gain_life, player: A2, amount: 3}
    verdict: decided
    cites: ["810.9g", "101.2"]
    after: {players: {A2: {life: 30}}}
  - name: as does a partner's fixed total
    game: {variant: two_headed_giant, players: *giants, objects: {heart: {card: Still Heart, controller: A1}}}
    event: {type: set_life, player: A2, amount: 0}
    verdict: decided
    cites: ["810.9h"]
    after: {over: false, players: {A2: {life: 30}}}
  - name: and a partner's antidote
    game: {variant: two_headed_giant, players: *giants, objects: {cure: {card: Antidote, controller: A1}}}
    event: {type: poison, player: A2, amount: 3}
    verdict: decided
    cites: ["810.10c"]
    after: {players: {A2: {poison: 0}}}
  - name: damage to each player hits a giant twice
    example: 810.9/1
    game: {variant: two_headed_giant, players: *giants, objects: {wave: {card: Shockwave, controller: A1, zone: stack}}}
    event: {type: resolve, object: wave}
    verdict: decided
    cites: ["810.9", "120.3a"]
    after: {players: {A1: {life: 22}, B2: {life: 22}}}
  - name: doubling one head's life doubles the team's
    example: 810.9a/1
    game: {variant: two_headed_giant, players: [{name: A1, team: A, life: 17}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}], objects: {wind: {card: Second Wind, controller: A1, zone: stack, targets: [A2]}}}
    event: {type: resolve, object: wind}
    verdict: decided
    cites: ["810.9a"]
    after: {players: {A1: {life: 34}}}
  - name: the team's fifty life is one head's fifty
    example: 810.9a/2
    game: {variant: two_headed_giant, players: [{name: A1, team: A, life: 50}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}], step: upkeep, objects: {vigil: {card: Long Vigil, controller: A2}, trigger: {kind: ability, zone: stack, controller: A2, source: vigil}}}
    event: {type: resolve, object: trigger}
    verdict: decided
    cites: ["810.9a", "104.2b", "810.8a"]
    after: {over: true, players: {A1: {status: won}}}
  - name: forty-nine is not
    game: {variant: two_headed_giant, players: [{name: A1, team: A, life: 49}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}], step: upkeep, objects: {vigil: {card: Long Vigil, controller: A2}, trigger: {kind: ability, zone: stack, controller: A2, source: vigil}}}
    event: {type: resolve, object: trigger}
    verdict: decided
    cites: ["810.9a"]
    after: {over: false, objects: {trigger: {zone: gone}}}
  - name: half of one head's life is half of the team's
    example: 810.9a/3
    game: {variant: two_headed_giant, players: [{name: A1, team: A, life: 11}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}], objects: {idol: {card: Blood Idol, controller: A2}}}
    event: {type: pay_life, player: A2, object: idol}
    verdict: decided
    cites: ["810.9a", "119.4"]
    after: {players: {A1: {life: 5}}}
  - name: setting one head's life sets the team's
    example: 810.9c/1
    game: {variant: two_headed_giant, players: [{name: A1, team: A, life: 25}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}]}
    event: {type: set_life, player: A2, amount: 10}
    verdict: decided
    cites: ["810.9c"]
    after: {players: {A1: {life: 10}}}
  - name: setting everyone's affects one head of each team
    example: 810.9d/1
    game: {variant: two_headed_giant, players: [{name: A1, team: A, life: 7}, {name: A2, team: A}, {name: B1, team: B, life: 13}, {name: B2, team: B}], objects: {level: {card: Levelling, controller: A1, zone: stack}}}
    event: {type: resolve, object: level}
    verdict: decided
    cites: ["810.9d"]
    after: {players: {A2: {life: 7}, B2: {life: 7}}}
  - name: one head's cure is the team's
    game: {variant: two_headed_giant, players: [{name: A1, team: A, poison: 5}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}], objects: {purge: {card: Purge, controller: A1, zone: stack, targets: [A2]}}}
    event: {type: resolve, object: purge}
    verdict: decided
    cites: ["810.10b"]
    after: {players: {A1: {poison: 2}}}
  - name: the opposing team's poison is counted once
    game: {variant: two_headed_giant, players: [{name: A1, team: A, poison: 5}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}]}
    event: {type: information, player: B1, fact: opponents_poison}
    verdict: decided
    cites: ["810.10a", "608.2h"]
    after: {information: 5}
  - name: a head is poisoned if its team is
    game: {variant: two_headed_giant, players: [{name: A1, team: A, poison: 1}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}]}
    event: {type: information, player: A2, fact: poisoned}
    verdict: decided
    cites: ["810.10d"]
    after: {information: true}
