cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Field: {type_line: Land}
  Stash: {type_line: Sorcery, mana_cost: "{B}", text: "Exile the top card of your library face down. You may play that card for as long as it remains exiled."}
  Bury: {type_line: Sorcery, mana_cost: "{B}", text: Exile the top card of your library face down.}
  Peek: {type_line: Sorcery, mana_cost: "{B}", text: "Exile the top card of your library face down. Turn the exiled card face up. If it's a creature card, you gain 2 life."}
  Census: {type_line: Instant, mana_cost: "{W}", text: You gain 1 life for each creature card you own in exile.}
  Pull: {type_line: Instant, mana_cost: "{W}", text: Put target face-up exiled card into its owner's graveyard.}
  Omen: {type_line: Instant, mana_cost: "{U}", text: "You gain 1 life.\nForetell {U}"}
  Ghost: {type_line: Creature — Spirit, mana_cost: "{U}", power: 1, toughness: 1, text: You may cast this card from exile.}
  Shelf: {type_line: Artifact, text: "If an effect causes you to discard a card, discard it, but you may put it on top of your library instead of into your graveyard."}
  Ghoul: {type_line: Enchantment, text: "Whenever an opponent discards a creature card, you gain 2 life.\nWhenever an opponent discards a card, you gain 1 life."}
  Nag: {type_line: Sorcery, mana_cost: "{B}", text: Each opponent discards a card.}

scenarios:
  - name: a card that is exiled face down has no types
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, zone: library}, bury: {card: Bury, controller: A, zone: hand}, census: {card: Census, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: bury}, {type: cast, player: A, object: census}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]

  - name: it has them again once it is turned face up
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, zone: library}, peek: {card: Peek, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: peek}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: a land is turned face up to be played
    game: {players: [A, B], objects: {field: {card: Field, controller: A, zone: library}, stash: {card: Stash, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: stash}, {type: play_land, player: A, object: field}]
    queries: [{ask: zone, object: field}]
    verdict: decided
    answers: [battlefield]

  - name: its own ability doesn't let it be cast
    game: {players: [A, B], objects: {ghost: {card: Ghost, controller: A, zone: library}, bury: {card: Bury, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: bury}, {type: cast, player: A, object: ghost}]
    verdict: illegal
    cites: ["601.3"]

  - name: a foretold card isn't face up
    game: {players: [A, B], objects: {omen: {card: Omen, controller: A, zone: hand}, pull: {card: Pull, controller: A, zone: hand}}}
    steps: [{type: activate, player: A, object: omen, ability: Foretell}, {type: cast, player: A, object: pull, targets: [omen]}]
    verdict: illegal
    cites: ["601.2c"]

  - name: a card that is discarded unseen is a card, but no creature card
    game:
      players: [A, {name: B, cards_in_hand: 1}]
      objects: {shelf: {card: Shelf, controller: B}, cub: {card: Cub, controller: B, zone: hand}, ghoul: {card: Ghoul, controller: A}, nag: {card: Nag, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: nag}]
    choices: [{kind: may, option: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
