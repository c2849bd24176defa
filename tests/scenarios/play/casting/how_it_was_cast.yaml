cards:
  Addendum: {type_line: Instant, mana_cost: "{W}", text: 'You gain 1 life. If you cast this spell during your main phase, you gain 3 life instead.'}
  Mastery: {type_line: Sorcery, mana_cost: "{3}{W}", text: "You may pay {W} rather than pay this spell's mana cost.\nIf the {W} cost was paid, each opponent gains 2 life."}
  Second: {type_line: Creature — Cleric, mana_cost: "{W}", power: 1, toughness: 1, text: 'When this creature enters, if it was the second spell you cast this turn, you gain 2 life.'}
  Annals: {type_line: Enchantment, mana_cost: "{U}", text: "Whenever you cast an instant spell, you gain 1 life for each other instant spell you've cast before it this turn."}
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 2 damage to any target.}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Peek: {type_line: Instant, mana_cost: "{U}", text: Draw a card.}
  Vessel: {type_line: Creature — Cleric, mana_cost: "{B}", power: 1, toughness: 1, text: "Escape—{B}, Exile another card from your graveyard.\nWhen this creature enters, if it entered from your graveyard or you cast it from your graveyard, you gain 5 life."}
  Rent: {type_line: Creature — Spirit, mana_cost: "{X}{W}", power: 2, toughness: 2, text: 'At the beginning of your end step, sacrifice this creature unless you pay its mana cost.'}
  Later: {type_line: Instant, mana_cost: "{U}", text: "Counter target spell. If the spell is countered this way, exile it with two time counters on it instead of putting it into its owner's graveyard. If it doesn't have suspend, it gains suspend."}
  Rider: {type_line: Creature — Orc, mana_cost: "{3}{R}", power: 3, toughness: 1, text: "Dash {R}"}
  Turncoat: {type_line: Instant, mana_cost: "{U}", text: "Counter target spell. If a creature spell is countered this way, put that card onto the battlefield under your control instead of into its owner's graveyard."}
  Twine: {type_line: Sorcery, mana_cost: "{U}", text: Exile all creature cards from your graveyard. Cast those cards if able without paying their mana costs.}
  Tribute: {type_line: Sorcery, mana_cost: "{W}", text: "You gain 2 life for each time you've cast your commander from the command zone this game."}
  Chief: {type_line: Legendary Creature — Orc, mana_cost: "{R}", power: 1, toughness: 1}

scenarios:
  - name: "a spell knows that it was cast in its player's main phase"
    game:
      players: [A, B]
      objects:
        addendum: {card: Addendum, controller: A, zone: hand}
        addendum2: {card: Addendum, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: addendum}
      - {type: cast, player: A, object: addendum2, turn: 1, step: end}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
  - name: a spell knows that its alternative cost was paid
    game:
      players: [A, B]
      objects:
        mastery: {card: Mastery, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mastery}]
    queries: [{ask: life, player: B}]
    verdict: depends
    outcomes: [[20], [22]]
  - name: a permanent knows which spell of the turn it was
    game:
      players: [A, B]
      objects:
        second: {card: Second, controller: A, zone: hand}
        second2: {card: Second, controller: A, zone: hand}
        second3: {card: Second, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: second}
      - {type: cast, player: A, object: second2}
      - {type: cast, player: A, object: second3}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: only such spells as came before it count
    game:
      players: [A, B]
      objects:
        annals: {card: Annals, controller: A}
        zap: {card: Zap, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
        peek: {card: Peek, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: zap, targets: [B]}
      - {type: cast, player: A, object: elk}
      - {type: cast, player: A, object: peek}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: a permanent knows that it was cast from a graveyard
    game:
      players: [A, B]
      objects:
        vessel: {card: Vessel, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A, zone: graveyard}
        vessel2: {card: Vessel, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: vessel}, {type: cast, player: A, object: vessel2}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [25]
  - name: "X is nothing in a permanent's mana cost"
    game:
      players: [{name: A, mana: "{W}"}, B]
      objects:
        rent: {card: Rent, controller: A}
    choices: [{kind: pay, option: true}]
    queries: [{ask: zone, object: rent}]
    verdict: decided
    answers: [battlefield]
    until: {turn: 1, step: end}
  - name: a countered spell is suspended
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        later: {card: Later, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: elk}
      - {type: cast, player: B, object: later, targets: [elk], in_response: true}
    queries: [{ask: counters, object: elk, kind: time}, {ask: has, object: elk, quality: suspend}]
    verdict: decided
    answers: [2, true]
  - name: "a countered creature changes sides, and wasn't dashed"
    game:
      players: [A, B]
      objects:
        rider: {card: Rider, controller: A, zone: hand}
        turncoat: {card: Turncoat, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: rider}
      - {type: cast, player: B, object: turncoat, targets: [rider], in_response: true}
    choices: [{kind: way-to-cast, option: dash}]
    queries:
      - {ask: controller, object: rider}
      - {ask: zone, object: rider}
      - {ask: has, object: rider, quality: haste}
    verdict: decided
    answers: [B, battlefield, false]
    until: {turn: 1, step: end}
  - name: several cards are cast in any order
    game:
      players: [A, B]
      objects:
        twine: {card: Twine, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: graveyard}
        second: {card: Second, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: twine}]
    queries: [{ask: life, player: A}, {ask: zone, object: elk}]
    verdict: depends
    outcomes: [[20, battlefield], [22, battlefield]]
  - name: "a commander's earlier casts are counted"
    game:
      players: [A, B]
      objects:
        tribute: {card: Tribute, controller: A, zone: hand}
        chief: {card: Chief, controller: A, commander: true, commander_casts: 2}
    steps: [{type: cast, player: A, object: tribute}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
