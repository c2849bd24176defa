# Hands and life totals between teammates, and the planar die.
seatings:
  duel: &duel [Ann, Bo]
  four: &four [Ann, Bo, Cy, Di]
  six: &six [Ann, Bo, Cy, Di, Ed, Flo]
  pairs: &pairs [{name: N1, team: N}, {name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}]
  trios: &trios [{name: N1, team: N}, {name: N2, team: N}, {name: N3, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: S3, team: S}]
  woven: &woven [{name: N1, team: N}, {name: S1, team: S}, {name: W1, team: W}, {name: N2, team: N}, {name: S2, team: S}, {name: W2, team: W}]
  villain: &villain [{name: Vex, role: archenemy}, Ann, Bo, Cy]
  melee: &melee [{name: M1, turn_marker: 1}, M2, M3, M4, {name: M5, turn_marker: 2}, M6, M7, M8, M9, M10, M11]
cards:
  Glass Minds: {type_line: Enchantment, text: Your opponents play with their hands revealed.}
  Keyhole: {type_line: Artifact, text: "You may look at the hand of whoever hums any time."}
  Bleak Vigil: {type_line: Enchantment, text: You can't gain life.}
  Amber Ward: {type_line: Enchantment, text: Your life total can't change.}
scenarios:
  - name: one's own hand
    game: {players: *duel}
    action: {type: look_at_hand, player: Ann, of: Ann}
    verdict: legal
    cites: ["402.3"]
  - name: an opponent's hand
    game: {players: *duel}
    action: {type: look_at_hand, player: Ann, of: Bo}
    verdict: illegal
    cites: ["402.3"]
  - name: a teammate's hand in Team vs. Team
    game: {variant: team_vs_team, players: *trios}
    action: {type: look_at_hand, player: N1, of: N3}
    verdict: legal
    cites: ["808.5"]
  - name: the far general's hand
    game: {variant: emperor, players: *trios}
    action: {type: look_at_hand, player: N1, of: N3}
    verdict: legal
    cites: ["809.7"]
  - name: the other head's hand
    game: {variant: two_headed_giant, players: *pairs}
    action: {type: look_at_hand, player: N1, of: N2}
    verdict: legal
    cites: ["810.5"]
  - name: a teammate across the table in Alternating Teams
    game: {variant: alternating_teams, players: *woven}
    action: {type: look_at_hand, player: N1, of: N2}
    verdict: illegal
    cites: ["811.5"]
  - name: a teammate who has become a neighbour
    game: {variant: alternating_teams, players: [{name: N1, team: N}, {name: S1, team: S, left: earlier}, {name: N2, team: N}, {name: S2, team: S}]}
    action: {type: look_at_hand, player: N1, of: N2}
    verdict: legal
    cites: ["811.5"]
  - name: a hand that a third player's card reveals
    game: {players: *four, objects: {minds: {card: Glass Minds, controller: Cy}}}
    action: {type: look_at_hand, player: Ann, of: Bo}
    verdict: legal
    cites: ["101.1"]
  - name: the hand of that card's controller
    game: {players: *four, objects: {minds: {card: Glass Minds, controller: Cy}}}
    action: {type: look_at_hand, player: Ann, of: Cy}
    verdict: illegal
    cites: ["402.3"]
  - name: a permission that we can't read
    game: {players: *duel, objects: {keyhole: {card: Keyhole, controller: Ann}}}
    action: {type: look_at_hand, player: Ann, of: Bo}
    verdict: unknown
    needs: hums
  - name: teammates with totals of their own exchange them
    game: {variant: team_vs_team, players: *pairs}
    action: {type: exchange_life, player: N1, with: N2}
    verdict: legal
    cites: ["701.12c"]
  - name: two heads exchange totals
    game: {variant: two_headed_giant, players: *pairs}
    action: {type: exchange_life, player: N1, with: N2}
    verdict: illegal
    cites: ["810.9e"]
  - name: two giants exchange totals
    game: {variant: two_headed_giant, players: *pairs}
    action: {type: exchange_life, player: N1, with: S2}
    verdict: legal
    cites: ["810.9a", "810.9e"]
  - name: the archenemy's opponents exchange their one total
    game: {casual: [archenemy, commander], players: *villain}
    action: {type: exchange_life, player: Ann, with: Bo}
    verdict: illegal
    cites: ["904.13b", "810.9e"]
  - name: an exchange with a distant player
    game: {options: {range: 1}, players: *six}
    action: {type: exchange_life, player: Ann, with: Di}
    verdict: illegal
    cites: ["801.10"]
  - name: an exchange upward, while the other head can't gain life
    game: {variant: two_headed_giant, players: [{name: N1, team: N, life: 4}, {name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}], objects: {vigil: {card: Bleak Vigil, controller: N2}}}
    action: {type: exchange_life, player: N1, with: S1}
    verdict: illegal
    cites: ["119.7", "810.9g"]
  - name: an exchange downward, for one who can't gain life
    game: {players: [Ann, {name: Bo, life: 4}], objects: {vigil: {card: Bleak Vigil, controller: Ann}}}
    action: {type: exchange_life, player: Ann, with: Bo}
    verdict: legal
    cites: ["701.12c"]
  - name: an exchange downward, for one whose total is fixed
    game: {players: [Ann, {name: Bo, life: 4}], objects: {ward: {card: Amber Ward, controller: Ann}}}
    action: {type: exchange_life, player: Bo, with: Ann}
    verdict: illegal
    cites: ["119.8"]
  - name: three totals go round
    game: {players: [{name: Ann, life: 3}, {name: Bo, life: 9}, Cy]}
    action: {type: redistribute_life, player: Ann, totals: {Ann: 20, Bo: 3, Cy: 9}}
    verdict: legal
    cites: ["119.5"]
  - name: totals are redistributed among both heads
    game: {variant: two_headed_giant, players: *pairs}
    action: {type: redistribute_life, player: N1, totals: {N1: 30, N2: 30, S1: 30}}
    verdict: illegal
    cites: ["810.9f"]
  - name: the first roll is free
    game: {casual: [planechase], players: [{name: Ann, mana: ""}, Bo]}
    action: {type: roll_planar_die, player: Ann}
    verdict: legal
    cites: ["901.9"]
    assumes: hasn't rolled
  - name: the second roll isn't
    game: {casual: [planechase], players: [{name: Ann, mana: "", planar_rolls: 1}, Bo]}
    action: {type: roll_planar_die, player: Ann}
    verdict: illegal
    cites: ["901.9"]
  - name: a roll in the upkeep
    game: {casual: [planechase], players: *duel, step: upkeep}
    action: {type: roll_planar_die, player: Ann}
    verdict: illegal
    cites: ["901.9"]
  - name: a roll without Planechase
    game: {players: *duel}
    action: {type: roll_planar_die, player: Ann}
    verdict: illegal
    cites: ["901.9"]
  - name: the second head rolls on the team's priority
    game: {variant: two_headed_giant, casual: [planechase], players: [{name: N1, team: N, planar_rolls: 2}, {name: N2, team: N, mana: ""}, {name: S1, team: S}, {name: S2, team: S}], active: N1, priority: N1}
    action: {type: roll_planar_die, player: N2}
    verdict: legal
    cites: ["901.12d", "805.5"]
  - name: a roll while only another marker's stack is busy
    game: {variant: grand_melee, casual: [planechase], players: *melee, objects: {spell: {type_line: Sorcery, zone: stack, stack: 2, controller: M5}}}
    action: {type: roll_planar_die, player: M1}
    verdict: legal
    cites: ["901.9", "807.4"]
  - name: a roll while a distant player's spell is on a stack that isn't named
    game: {variant: grand_melee, casual: [planechase], players: *melee, objects: {spell: {type_line: Sorcery, zone: stack, controller: M5}}}
    action: {type: roll_planar_die, player: M1}
    verdict: unknown
    needs: Which marker's stack
