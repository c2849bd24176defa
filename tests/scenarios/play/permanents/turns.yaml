cards:
  Fast: {type_line: Enchantment, mana_cost: "{B}", text: Skip your draw step.}

scenarios:
  - name: a team skips the step that one of its members skips
    game:
      variant: two_headed_giant
      step: upkeep
      players: [{name: A, team: X, cards_in_hand: 0}, {name: B, team: X, cards_in_hand: 0}, {name: C, team: Y}, {name: D, team: Y}]
      objects:
        fast: {card: Fast, controller: A}
    until: {turn: 1, step: main}
    queries: [{ask: count, zone: hand, player: B}]
    verdict: decided
    answers: [0]
