cards:
  Globe: {type_line: Artifact, text: "As long as this artifact is untapped, each spell that would cost less than three mana to cast costs three mana to cast."}
  Bounty: {type_line: Enchantment, text: You may cast spells from your hand without paying their mana costs.}
  Bleeder: {type_line: Enchantment, text: "For each {B} in a cost, you may pay 2 life rather than pay that mana."}
  Sip: {type_line: Instant, mana_cost: "{B}", text: You gain 1 life.}
  Gulp: {type_line: Instant, mana_cost: "{1}{B/P}{B/P}", text: You gain 1 life.}
  Brute: {type_line: Creature — Horror, mana_cost: "{B}{B}{B}", power: 3, toughness: 3}

scenarios:
  - name: a free spell is charged the least cost
    game:
      players: [{name: A, mana: "{C}{C}{C}"}, B]
      objects: {globe: {card: Globe, controller: B}, bounty: {card: Bounty, controller: A}, one: {card: Sip, controller: A, zone: hand}, two: {card: Sip, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: one}, {type: cast, player: A, object: two}]
    verdict: illegal
    failed_step: 1
    cites: ["601.2h"]

  - name: life for Phyrexian symbols doesn't count towards the least cost
    game:
      players: [{name: A, mana: "{B}{C}{C}{C}{C}"}, B]
      objects: {globe: {card: Globe, controller: B}, gulp: {card: Gulp, controller: A, zone: hand}, sip: {card: Sip, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: gulp}, {type: cast, player: A, object: sip}]
    verdict: illegal
    failed_step: 1
    cites: ["601.2h"]

  - name: life that an effect takes for mana counts towards it
    game:
      players: [{name: A, mana: ""}, B]
      objects: {globe: {card: Globe, controller: B}, bleeder: {card: Bleeder, controller: A}, brute: {card: Brute, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: brute}]
    queries: [{ask: life, player: A}, {ask: zone, object: brute}]
    verdict: decided
    answers: [14, battlefield]

  - name: such an effect changes the payment and not the cost
    game: {players: [A, B], objects: {bleeder: {card: Bleeder, controller: A}, sip: {card: Sip, controller: A, zone: hand}}}
    steps: []
    queries: [{ask: cost, object: sip, player: A}]
    verdict: decided
    answers: ["{B}"]
