# Where a card is cast from, and as which face.
cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Grave Pass: {type_line: Enchantment, mana_cost: "{2}", text: "You may cast creature spells from your graveyard."}
  Muse: {type_line: Sorcery, mana_cost: "{2}{U}", text: "Draw two cards."}
  Echo Chamber: {type_line: Enchantment, mana_cost: "{2}", text: "Each instant and sorcery card in your graveyard has flashback. The flashback cost is equal to that card's mana cost."}
  Homing Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "You may cast this card from exile."}
  Far Sight: {type_line: Enchantment, mana_cost: "{2}", text: "You may play lands and cast spells from the top of your library."}
  Imp: {type_line: Creature — Imp, mana_cost: "{1}{B}", power: 2, toughness: 2}
  Old King: {type_line: Legendary Creature — Human, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Give // Take:
    layout: split
    faces:
      - {name: Give, type_line: Instant, mana_cost: "{U}", text: "Tap target creature.\nFuse"}
      - {name: Take, type_line: Instant, mana_cost: "{R}", text: "Destroy target artifact.\nFuse"}
  Trinket: {type_line: Artifact, mana_cost: "{1}", text: "{T}: Add {C}."}
  Rise // Again:
    layout: aftermath
    faces:
      - {name: Rise, type_line: Instant, mana_cost: "{R}", text: "Draw a card."}
      - {name: Again, type_line: Sorcery, mana_cost: "{R}", text: "Aftermath\nDraw a card."}
  Giant // Stamp:
    layout: adventure
    faces:
      - {name: Giant, type_line: Creature — Elk, mana_cost: "{2}{R}", power: 2, toughness: 2}
      - {name: Stamp, type_line: Instant — Adventure, mana_cost: "{R}", text: "This spell deals 2 damage to any target."}
  Drake // Portent:
    layout: adventure
    faces:
      - {name: Drake, type_line: Creature — Elk, mana_cost: "{2}{R}", power: 2, toughness: 2}
      - {name: Portent, type_line: Instant — Omen, mana_cost: "{R}", text: "Draw a card."}
  Call // Shore:
    layout: modal_dfc
    faces:
      - {name: Call, type_line: Sorcery, mana_cost: "{R}", text: "Draw a card."}
      - {name: Shore, type_line: Land}
  Angler // Ghost:
    layout: transform
    faces:
      - {name: Angler, type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Disturb {1}{U}"}
      - {name: Ghost, type_line: Creature — Spirit, power: 1, toughness: 1, color_indicator: U}
  Robot // Car:
    layout: transform
    faces:
      - {name: Robot, type_line: Creature — Elk, mana_cost: "{5}{R}", power: 2, toughness: 2, text: "More Than Meets the Eye {R}"}
      - {name: Car, type_line: Artifact — Vehicle, power: 1, toughness: 1, color_indicator: R}
  Cub // Wolf:
    layout: transform
    faces:
      - {name: Cub, type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
      - {name: Wolf, type_line: Creature — Wolf, power: 3, toughness: 3, color_indicator: G}
  Tutor // Lesson:
    layout: prepare
    faces:
      - {name: Tutor, type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
      - {name: Lesson, type_line: Instant, mana_cost: "{R}", text: "Draw a card."}
scenarios:
  - name: a plain card stays in the graveyard
    game: {players: [A, B], objects: {elk: {card: Elk, controller: A, zone: graveyard}}}
    action: {type: cast, player: A, object: elk}
    verdict: illegal
    cites: ["601.3"]
  - name: a card in another's hand can't be cast
    game: {players: [A, B], objects: {elk: {card: Elk, controller: B, zone: hand}}}
    action: {type: cast, player: A, object: elk}
    verdict: illegal
    cites: ["601.3"]
  - name: an effect opens the graveyard
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: graveyard}
        grave: {card: Grave Pass, controller: A}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["601.3"]
  - name: an opponent's effect doesn't open it
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: graveyard}
        grave: {card: Grave Pass, controller: B}
    action: {type: cast, player: A, object: elk}
    verdict: illegal
    cites: ["601.3"]
  - name: flashback is granted to instants and to sorceries
    game:
      players: [{name: A, mana: '{U}{U}{U}'}, B]
      objects:
        muse: {card: Muse, controller: A, zone: graveyard}
        echo: {card: Echo Chamber, controller: A}
    action: {type: cast, player: A, object: muse}
    verdict: legal
    cites: ["601.3"]
  - name: a card lets its owner cast it from exile
    game: {players: [A, B], objects: {homing: {card: Homing Elk, controller: A, zone: exile}}}
    action: {type: cast, player: A, object: homing}
    verdict: legal
    cites: ["601.3"]
  - name: it doesn't let an opponent
    game: {players: [A, B], objects: {homing: {card: Homing Elk, controller: B, zone: exile}}}
    action: {type: cast, player: A, object: homing}
    verdict: illegal
    cites: ["601.3"]
  - name: the one card listed in a library is the top one
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: library}
        far: {card: Far Sight, controller: A}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["601.3"]
    assumes: top card
  - name: of two cards in a library the last listed is on top
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: library}
        imp: {card: Imp, controller: A, zone: library}
        far: {card: Far Sight, controller: A}
    action: {type: cast, player: A, object: elk}
    verdict: illegal
    cites: ["601.3"]
  - name: a commander is cast from the command zone
    game:
      players: [{name: A, mana: '{G}{G}{G}{G}'}, B]
      casual: [commander]
      objects:
        old: {card: Old King, controller: A, zone: command, commander: true, commander_casts: 1}
    action: {type: cast, player: A, object: old}
    verdict: legal
    cites: ["903.8"]
  - name: the commander tax must be paid
    game:
      players: [{name: A, mana: '{G}{G}{G}'}, B]
      casual: [commander]
      objects:
        old: {card: Old King, controller: A, zone: command, commander: true, commander_casts: 1}
    action: {type: cast, player: A, object: old}
    verdict: illegal
    cites: ["903.8", "601.2h"]
  - name: there is no tax from the hand
    game:
      players: [{name: A, mana: '{G}{G}'}, B]
      casual: [commander]
      objects:
        old: {card: Old King, controller: A, zone: hand, commander: true, commander_casts: 3}
    action: {type: cast, player: A, object: old}
    verdict: legal
    cites: ["601.2h"]
    not_cites: ['903.8']
  - name: a split card is cast as whichever half fits
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        give: {card: Give // Take, controller: A, zone: hand}
        trinket: {card: Trinket, controller: B}
    action: {type: cast, player: A, object: give, targets: [trinket]}
    verdict: legal
    cites: ["709.3"]
  - name: a half that is named is the half that is cast
    game:
      players: [A, B]
      objects:
        give: {card: Give, controller: A, zone: hand}
        trinket: {card: Trinket, controller: B}
    action: {type: cast, player: A, object: give, targets: [trinket]}
    verdict: illegal
    cites: ["601.2c"]
  - name: fused halves have both targets
    game:
      players: [{name: A, mana: '{U}{R}'}, B]
      objects:
        give: {card: Give // Take, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        trinket: {card: Trinket, controller: B}
    action: {type: cast, player: A, object: give, targets: [elk, trinket]}
    verdict: legal
    cites: ["702.102a"]
  - name: fused halves have both costs
    game:
      players: [{name: A, mana: '{U}{U}'}, B]
      objects:
        give: {card: Give // Take, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        trinket: {card: Trinket, controller: B}
    action: {type: cast, player: A, object: give, targets: [elk, trinket]}
    verdict: illegal
    cites: ["601.2h"]
  - name: the aftermath half is cast from the graveyard
    game: {players: [A, B], objects: {again: {card: Again, controller: A, zone: graveyard}}}
    action: {type: cast, player: A, object: again}
    verdict: legal
    cites: ["702.127a"]
  - name: the aftermath half isn't cast from the hand
    game: {players: [A, B], objects: {again: {card: Again, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: again}
    verdict: illegal
    cites: ["702.127a"]
  - name: a target shows that the Adventure is meant
    game: {players: [A, B], active: B, priority: A, objects: {giant: {card: Giant, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: giant, targets: [B]}
    verdict: legal
    cites: ["715.3"]
  - name: the creature of an adventurer card isn't an instant
    game: {players: [A, B], active: B, priority: A, objects: {giant: {card: Giant, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: giant}
    verdict: illegal
    cites: ["117.1a"]
  - name: an exiled adventurer may be on its Adventure
    game: {players: [A, B], objects: {giant: {card: Giant, controller: A, zone: exile}}}
    action: {type: cast, player: A, object: giant}
    verdict: unknown
    cites: ["715.3d"]
    needs: Adventure
  - name: an Omen is cast as an instant
    game: {players: [A, B], active: B, priority: A, objects: {portent: {card: Portent, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: portent}
    verdict: legal
    cites: ["720.3"]
  - name: a modal card is cast as its front
    game: {players: [A, B], objects: {call: {card: Call, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: call}
    verdict: legal
    cites: ["712.11b"]
  - name: disturb casts the back face from the graveyard
    game: {players: [{name: A, mana: '{U}{U}'}, B], objects: {angler: {card: Angler, controller: A, zone: graveyard}}}
    action: {type: cast, player: A, object: angler}
    verdict: legal
    cites: ["702.146a"]
  - name: a converted card is cast for its other cost
    game: {players: [{name: A, mana: '{R}'}, B], objects: {robot: {card: Robot, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: robot}
    verdict: legal
    cites: ["702.162a"]
  - name: a back face isn't cast by itself
    game: {players: [A, B], objects: {wolf: {card: Wolf, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: wolf}
    verdict: illegal
    cites: ["712.11"]
  - name: a prepare spell isn't cast from the hand
    game: {players: [A, B], objects: {lesson: {card: Lesson, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: lesson}
    verdict: illegal
    cites: ["722.3"]
