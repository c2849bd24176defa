cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 3 damage to any target.}
  Quake: {type_line: Sorcery, mana_cost: "{R}", text: Quake deals 4 damage to each player.}
  Gloat: {type_line: Instant, mana_cost: "{B}", text: "If an opponent lost life this turn, you gain 1 life. You gain 2 life for each player who lost life this turn."}
  Spite: {type_line: Instant, mana_cost: "{G}", text: You gain 1 life if an opponent has cast a red spell this turn.}
  Snatch: {type_line: Instant, mana_cost: "{U}", text: Gain control of target spell.}
  Floor: {type_line: Enchantment, text: Damage that would reduce your life total to less than 3 reduces it to 3 instead.}
  Agitator: {type_line: Enchantment, text: "Whenever a player attacks one of your opponents, if that opponent has more life than another of your opponents, that attacking player gains 1 life."}

scenarios:
  - name: the life that an opponent lost before leaving still counts this turn
    game: {players: [A, {name: B, life: 3}, C], objects: {zap: {card: Zap, controller: A, zone: hand}, gloat: {card: Gloat, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: zap, targets: [B]}, {type: cast, player: A, object: gloat}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]

  - name: so do the spells that they cast
    game: {players: [A, B, C], active: B, objects: {zap: {card: Zap, controller: B, zone: hand}, spite: {card: Spite, controller: A, zone: hand}}}
    steps: [{type: cast, player: B, object: zap, targets: [C]}, {type: leave, players: [B]}, {type: cast, player: A, object: spite}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]

  - name: a stolen permanent spell goes to its caster when the thief leaves
    game: {players: [A, B, C], active: B, objects: {cub: {card: Cub, controller: B, zone: hand}, snatch: {card: Snatch, controller: A, zone: hand}}}
    steps:
      - {type: cast, player: B, object: cub}
      - {type: cast, player: A, object: snatch, targets: [cub], in_response: true}
      - {type: leave, players: [A]}
    queries: [{ask: zone, object: cub}, {ask: controller, object: cub}]
    verdict: decided
    answers: [battlefield, B]

  - name: a floor under a shared life total holds against damage to both teammates
    game:
      variant: two_headed_giant
      players: [{name: A, team: X, life: 8}, {name: B, team: X}, {name: C, team: Y}, {name: D, team: Y}]
      objects: {floor: {card: Floor, controller: A}, quake: {card: Quake, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: quake}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [3]

  - name: it does nothing for a teammate with a life total of their own
    game:
      variant: team_vs_team
      players: [{name: A, team: X}, {name: B, team: X, life: 5}, {name: C, team: Y}, {name: D, team: Y}]
      objects: {floor: {card: Floor, controller: A}, quake: {card: Quake, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: quake}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [1]

  - name: that opponent is the one who is attacked, and not the attacker
    game: {players: [A, {name: B, life: 10}, C], active: B, objects: {agitator: {card: Agitator, controller: A}, cub: {card: Cub, controller: B}}}
    steps: [{type: attack, player: B, attackers: {cub: C}}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [11]
