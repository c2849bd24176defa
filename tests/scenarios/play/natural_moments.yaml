cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Lurker: {type_line: Creature — Ninja, mana_cost: "{3}{U}", power: 3, toughness: 3, text: "Ninjutsu {U}"}
  Shove: {type_line: Instant, mana_cost: "{R}", text: Target unblocked creature gets +3/+0 until end of turn.}
  Crier: {type_line: Creature — Human, power: 2, toughness: 2, text: "At the beginning of combat on your turn, create a 1/1 red Goblin creature token with haste."}
  Clock: {type_line: Artifact, text: You may cast spells as though they had flash.}
  Fad: {type_line: Enchantment, mana_cost: "{G}", text: "You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step."}

scenarios:
  - name: an ability that needs an unblocked creature waits for the blockers
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, lurker: {card: Lurker, controller: A, zone: hand}}}
    steps: [{type: attack, player: A, attackers: {cub: B}}, {type: activate, player: A, object: lurker, ability: Ninjutsu}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]

  - name: so does a spell that targets one
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, shove: {card: Shove, controller: A, zone: hand}}}
    steps: [{type: attack, player: A, attackers: {cub: B}}, {type: cast, player: A, object: shove, targets: [cub]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [15]

  - name: an opening attack may name a token that is made as the combat begins
    game: {players: [A, B], objects: {crier: {card: Crier, controller: A}}}
    steps: [{type: attack, player: A, attackers: {crier: B, Goblin Token: B}}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]

  - name: a spell that another effect lets be cast so early isn't sacrificed for it
    game: {players: [A, B], active: B, objects: {clock: {card: Clock, controller: A}, fad: {card: Fad, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: fad}]
    until: {turn: 2, step: upkeep}
    queries: [{ask: zone, object: fad}]
    verdict: decided
    answers: [battlefield]
