# Commanders in play, cards from outside the game, and opening hands.
seatings:
  duel: &duel [Ann, Bo]
cards:
  Queen Maro: {type_line: Legendary Creature — Elf, mana_cost: "{G}{W}", power: 2, toughness: 2}
  Moor Hound: {type_line: Creature — Dog, mana_cost: "{G}", power: 2, toughness: 2}
  Ash Imp: {type_line: Creature — Imp, mana_cost: "{B}", power: 1, toughness: 1}
  Early Mist: {type_line: Enchantment, text: "If this card is in your opening hand, you may begin the game with it on the battlefield."}
  Late Mist: {type_line: Land, text: "If this card is in your opening hand and you're not the starting player, you may begin the game with it on the battlefield."}
  Herald: {type_line: Creature — Bird, power: 1, toughness: 1, text: "You may reveal this card from your opening hand. If you do, scry 1."}
  Second Thought: {type_line: Artifact, text: "Any time you could mulligan and this card is in your hand, you may scry 1."}
objects:
  - &queen {card: Queen Maro, controller: Ann, commander: true}
  - &hound {card: Moor Hound, controller: Ann}
scenarios:
  - name: a commander that has become a copy of another card
    game: {casual: [commander], players: *duel, objects: {queen: *queen, hound: *hound}}
    action: {type: is_commander, object: queen, copy_of: hound}
    verdict: legal
    cites: ["903.3"]
    example: 903.3/1
  - name: a copy of a commander
    game: {casual: [commander], players: *duel, objects: {queen: {<<: *queen, zone: graveyard}, hound: *hound}}
    action: {type: is_commander, object: hound, copy_of: queen}
    verdict: illegal
    cites: ["903.3"]
    example: 903.3/1
  - name: a commander melded with its pair
    game: {casual: [commander], players: *duel, objects: {queen: {<<: *queen, zone: exile}, both: *hound}}
    action: {type: is_commander, object: both, melded_from: [queen]}
    verdict: legal
    cites: ["903.3b"]
  - name: a commander merged under another card
    game: {casual: [commander], players: *duel, objects: {queen: {<<: *queen, zone: exile}, pile: *hound}}
    action: {type: is_commander, object: pile, merged_from: [queen]}
    verdict: legal
    cites: ["903.3c"]
  - name: a commander in the command zone isn't controlled
    game: {casual: [commander], players: *duel, objects: {queen: {<<: *queen, zone: command}, hound: *hound}}
    action: {type: refer, source: hound, words: commander_you_control, to: [queen]}
    verdict: illegal
    cites: ["903.3d"]
  - name: your commander is found in your library
    game: {casual: [commander], players: *duel, objects: {queen: {<<: *queen, zone: library}, hound: *hound}}
    action: {type: refer, source: hound, words: your_commander, to: [queen]}
    verdict: legal
    cites: ["903.3e"]
  - name: a colour of the commander
    game: {casual: [commander], players: *duel, objects: {queen: *queen, hound: *hound}}
    action: {type: refer, source: hound, words: commander_color, to: [white]}
    verdict: legal
    cites: ["903.4"]
  - name: a commander's colour in a game without one
    game: {players: *duel, objects: {hound: *hound}}
    action: {type: refer, source: hound, words: commander_color, to: [green]}
    verdict: illegal
    cites: ["903.4f"]
  - name: a companion in the commander's colours
    game: {casual: [commander], players: *duel, objects: {queen: *queen}}
    action: {type: bring_in, player: Ann, card: Moor Hound, by: companion}
    verdict: legal
    cites: ["903.11", "903.11a"]
  - name: a card fetched by an ordinary effect
    game: {casual: [commander], players: *duel, objects: {queen: *queen}}
    action: {type: bring_in, player: Ann, card: Moor Hound, by: effect}
    verdict: illegal
    cites: ["903.11"]
  - name: a companion outside the commander's colours
    game: {casual: [commander], players: *duel, objects: {queen: *queen}}
    action: {type: bring_in, player: Ann, card: Ash Imp, by: companion}
    verdict: illegal
    cites: ["903.11a"]
  - name: a second card of one name
    game: {casual: [commander], players: *duel, objects: {queen: *queen, hound: *hound}}
    action: {type: bring_in, player: Ann, card: Moor Hound, by: companion}
    verdict: illegal
    cites: ["903.11a"]
  - name: a companion, with no commander stated
    game: {casual: [commander], players: *duel}
    action: {type: bring_in, player: Ann, card: Moor Hound, by: companion}
    verdict: unknown
    needs: colour identity
  - name: a card begins on the battlefield
    game: {players: *duel, objects: {mist: {card: Early Mist, zone: hand, controller: Ann}}}
    action: {type: use_opening_hand, player: Ann, object: mist, to: begin_on_battlefield}
    verdict: legal
    cites: ["103.6", "103.6a"]
  - name: not while others still mulligan
    game: {players: *duel, objects: {mist: {card: Early Mist, zone: hand, controller: Ann}}}
    action: {type: use_opening_hand, player: Ann, object: mist, to: begin_on_battlefield, during_mulligans: true}
    verdict: illegal
    cites: ["103.6"]
  - name: not for the starting player, where the card says so
    game: {players: *duel, objects: {mist: {card: Late Mist, zone: hand, controller: Ann}}}
    action: {type: use_opening_hand, player: Ann, object: mist, to: begin_on_battlefield}
    verdict: illegal
    cites: ["103.6a"]
  - name: not a card without that text
    game: {players: *duel, objects: {hound: {<<: *hound, zone: hand}}}
    action: {type: use_opening_hand, player: Ann, object: hound, to: begin_on_battlefield}
    verdict: illegal
    cites: ["103.6a"]
  - name: a card is revealed a second time
    game: {players: *duel, objects: {herald: {card: Herald, zone: hand, controller: Ann}}}
    action: {type: use_opening_hand, player: Ann, object: herald, to: reveal, already_used: true}
    verdict: illegal
    cites: ["103.6b"]
  - name: a card is used in a later round of mulligans
    game: {players: [{name: Ann, mulligans: 2}, Bo], objects: {thought: {card: Second Thought, zone: hand, controller: Ann}}}
    action: {type: use_opening_hand, player: Ann, object: thought, to: act_at_mulligan}
    verdict: legal
    cites: ["103.5b"]
