cards:
  Seer: {type_line: Sorcery, mana_cost: "{U}", text: 'You may cast target instant card from your graveyard without paying its mana cost. If that spell would be put into your graveyard, exile it instead.'}
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 2 damage to any target.}
  Theft: {type_line: Sorcery, mana_cost: "{B}", text: 'Exile target card from a graveyard. You may cast that card for as long as it remains exiled, and mana of any type can be spent to cast that spell.'}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Tower: {type_line: Artifact, mana_cost: "{6}", text: 'You may cast spells from the top of your library. If you cast a spell this way, pay life equal to its mana value rather than pay its mana cost.'}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 2, toughness: 4}
  Forge: {type_line: Artifact, mana_cost: "{3}", text: 'Once during each of your turns, you may cast a creature spell from your graveyard. If you cast a spell this way, that creature enters with a finality counter on it.'}
  Burst: {type_line: Sorcery, mana_cost: "{R}", text: 'Exile the top two cards of your library. Until end of turn, you may play one of those cards.'}
  Field: {type_line: Land, colors: ''}
  Pry: {type_line: Sorcery, mana_cost: "{R}", text: "Target opponent reveals their hand. You may cast an instant spell from that player's hand without paying its mana cost."}
  Vow: {type_line: Instant, mana_cost: "{G}", text: "The next creature spell you cast this turn can't be countered."}
  Deny: {type_line: Instant, mana_cost: "{U}", text: Counter target spell.}
  Thrift: {type_line: Instant, mana_cost: "{G}", text: "The next spell you cast this turn costs {1} less to cast."}
  Prism: {type_line: Sorcery, mana_cost: "{2}{W}", text: You gain 1 life for each color of mana spent to cast this spell.}
  Zeal: {type_line: Sorcery, mana_cost: "{1}{W}", text: "You gain 1 life. If {G} was spent to cast this spell, you gain 2 life."}
  Echo: {type_line: Instant, mana_cost: "{U}", text: Copy target spell.}
  Lich: {type_line: Enchantment, mana_cost: "{B}", text: "For each {B} in a cost, you may pay 2 life rather than pay that mana."}
  Imp: {type_line: Creature — Imp, mana_cost: "{B}", power: 1, toughness: 1, text: Flying}
  Fiend: {type_line: Creature — Demon, mana_cost: "{4}{B}", power: 4, toughness: 4, text: "As an additional cost to cast this spell, you may sacrifice any number of creatures. This spell costs {2} less to cast for each creature sacrificed this way."}
  Phoenix: {type_line: Enchantment Creature — Bird, mana_cost: "{R}", power: 1, toughness: 1, text: "Bestow {R}\nYou may cast this card from your graveyard using its bestow ability."}

scenarios:
  - name: a spell that an effect allowed is exiled afterwards
    game:
      players: [A, B]
      objects:
        seer: {card: Seer, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: seer, targets: [zap]}]
    choices: [{kind: may, option: true}, {kind: targets, option: B}]
    queries: [{ask: life, player: B}, {ask: zone, object: zap}]
    verdict: decided
    answers: [18, exile]
  - name: a stolen card is cast with any mana
    game:
      players: [{name: A, mana: "{B}{B}{B}"}, B]
      objects:
        theft: {card: Theft, controller: A, zone: hand}
        elk: {card: Elk, controller: B, zone: graveyard}
    steps: [{type: cast, player: A, object: theft, targets: [elk]}, {type: cast, player: A, object: elk}]
    queries: [{ask: controller, object: elk}]
    verdict: decided
    answers: [A]
  - name: life is paid in place of mana
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        tower: {card: Tower, controller: A}
        ox: {card: Ox, controller: A, zone: library}
    steps: [{type: cast, player: A, object: ox}]
    queries: [{ask: life, player: A}, {ask: zone, object: ox}]
    verdict: decided
    answers: [16, battlefield]
  - name: it enters as the permission says
    game:
      players: [A, B]
      objects:
        forge: {card: Forge, controller: A}
        elk: {card: Elk, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: elk}]
    queries: [{ask: counters, object: elk, kind: finality}]
    verdict: decided
    answers: [1]
  - name: that permission works once a turn
    game:
      players: [A, B]
      objects:
        forge: {card: Forge, controller: A}
        elk: {card: Elk, controller: A, zone: graveyard}
        ox: {card: Ox, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: elk}, {type: cast, player: A, object: ox}]
    verdict: illegal
    failed_step: 1
    cites: ["601.3"]
  - name: a land uses up leave to play one card
    game:
      players: [A, B]
      objects:
        burst: {card: Burst, controller: A, zone: hand}
        field: {card: Field, controller: A, zone: library}
        elk: {card: Elk, controller: A, zone: library}
    steps:
      - {type: cast, player: A, object: burst}
      - {type: play_land, player: A, object: field}
      - {type: cast, player: A, object: elk}
    verdict: illegal
    failed_step: 2
    cites: ["601.3"]
  - name: "a spell is cast from another's hand"
    game:
      players: [A, {name: B, cards_in_hand: 1}]
      objects:
        pry: {card: Pry, controller: A, zone: hand}
        zap: {card: Zap, controller: B, zone: hand}
    steps: [{type: cast, player: A, object: pry, targets: [B]}]
    choices: [{kind: may, option: true}, {kind: targets, option: B}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [18]
  - name: "only the next such spell can't be countered"
    game:
      players: [A, B]
      objects:
        vow: {card: Vow, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
        ox: {card: Ox, controller: A, zone: hand}
        deny: {card: Deny, controller: B, zone: hand}
        deny2: {card: Deny, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: vow}
      - {type: cast, player: A, object: elk}
      - {type: cast, player: B, object: deny, targets: [elk], in_response: true}
      - {type: cast, player: A, object: ox}
      - {type: cast, player: B, object: deny2, targets: [ox], in_response: true}
    queries: [{ask: zone, object: elk}, {ask: zone, object: ox}]
    verdict: decided
    answers: [battlefield, graveyard]
  - name: only the next spell costs less
    game:
      players: [A, B]
      objects:
        thrift: {card: Thrift, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
        ox: {card: Ox, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: thrift}, {type: cast, player: A, object: elk}]
    queries: [{ask: cost, object: ox, player: A}]
    verdict: decided
    answers: ["{3}{W}"]
  - name: "the colors that are spent are the player's choice"
    game:
      players: [A, B]
      objects:
        prism: {card: Prism, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: prism}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[21], [22], [23]]
  - name: a stated pool settles them
    game:
      players: [{name: A, mana: "{W}{G}"}, B]
      objects:
        zeal: {card: Zeal, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: zeal}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: no mana is spent on a copy
    game:
      players: [{name: A, mana: "{W}{W}{W}{U}"}, B]
      objects:
        prism: {card: Prism, controller: A, zone: hand}
        echo: {card: Echo, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: prism}
      - {type: cast, player: A, object: echo, targets: [prism], in_response: true}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: life pays for a colored symbol
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        lich: {card: Lich, controller: A}
        imp: {card: Imp, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: imp}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [18]
  - name: each sacrifice lowers the cost
    game:
      players: [{name: A, mana: "{B}"}, B]
      objects:
        fiend: {card: Fiend, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
    steps: [{type: cast, player: A, object: fiend}]
    choices: [{kind: times-paid, option: 2}]
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [1]
  - name: a permission may need a keyword
    game:
      players: [A, B]
      objects:
        phoenix: {card: Phoenix, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: phoenix}]
    queries: [{ask: has, object: phoenix, quality: aura}]
    verdict: decided
    answers: [true]
