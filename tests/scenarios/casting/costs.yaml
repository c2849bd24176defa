# The total cost, and paying it.
cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Muse: {type_line: Sorcery, mana_cost: "{2}{U}", text: "Draw two cards."}
  Toll: {type_line: Enchantment, mana_cost: "{2}", text: "Noncreature spells cost {1} more to cast."}
  Zap: {type_line: Instant, mana_cost: "{R}", text: "This spell deals 2 damage to any target."}
  Rebate: {type_line: Enchantment, mana_cost: "{2}", text: "Instant and sorcery spells you cast cost {1} less to cast."}
  Orb: {type_line: Artifact, mana_cost: "{2}", text: "Each spell that would cost less than three mana to cast costs three mana to cast."}
  Vulture: {type_line: Creature — Elk, mana_cost: "{3}{B}", power: 2, toughness: 2, text: "This spell costs {1} less to cast for each creature that died this turn."}
  Twin Elk: {type_line: Creature — Elk, mana_cost: "{G/W}{G/W}", power: 2, toughness: 2}
  Void Elk: {type_line: Creature — Elk, mana_cost: "{1}{C}", power: 2, toughness: 2}
  Oil Zap: {type_line: Instant, mana_cost: "{1}{R/P}", text: "This spell deals 2 damage to any target."}
  Still Heart: {type_line: Enchantment, mana_cost: "{2}", text: "Your life total can't change."}
  Frost Elk: {type_line: Creature — Elk, mana_cost: "{S}", power: 2, toughness: 2}
  Prism: {type_line: Enchantment, mana_cost: "{2}", text: "Players may spend mana as though it were mana of any color."}
  Flare: {type_line: Instant, mana_cost: "{X}{R}", text: "This spell deals X damage to any target."}
  Surge Up: {type_line: Instant, mana_cost: "{X}{U}", text: "X can't be 0.\nDraw X cards."}
  Free Pass: {type_line: Enchantment, mana_cost: "{2}", text: "You may cast spells from your hand without paying their mana costs."}
  Costless: {type_line: Sorcery, text: "Draw a card."}
  Pitch: {type_line: Instant, mana_cost: "{4}{R}", text: "You may exile a red card from your hand rather than pay this spell's mana cost.\nDraw a card."}
  Blood Price: {type_line: Instant, mana_cost: "{R}", text: "As an additional cost to cast this spell, sacrifice a creature.\nDraw a card."}
  Mercy: {type_line: Enchantment, mana_cost: "{2}", text: "Players can't pay life or sacrifice creatures to cast spells or activate abilities."}
  Either Price: {type_line: Instant, mana_cost: "{R}", text: "As an additional cost to cast this spell, sacrifice a creature or pay {3}.\nDraw a card."}
  Toss: {type_line: Instant, mana_cost: "{R}", text: "As an additional cost to cast this spell, discard a card.\nDraw a card."}
  Convoke Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}{G}", power: 2, toughness: 2, text: "Convoke"}
  Imp: {type_line: Creature — Imp, mana_cost: "{1}{B}", power: 2, toughness: 2}
  Delve Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Delve"}
  Improvise Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Improvise"}
  Trinket: {type_line: Artifact, mana_cost: "{1}", text: "{T}: Add {C}."}
  Affinity Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Affinity for artifacts"}
  Undaunted Elk: {type_line: Creature — Elk, mana_cost: "{2}{G}", power: 2, toughness: 2, text: "Undaunted"}
  Tide: {type_line: Instant, mana_cost: "{R}", text: "As an additional cost to cast this spell, waterbend {1}.\nDraw a card."}
  Spree Day: {type_line: Instant, mana_cost: "{R}", text: "Spree\n+ {1} — Draw a card.\n+ {2} — You gain 2 life."}
scenarios:
  - name: the stated mana pays the cost
    game: {players: [{name: A, mana: '{R}{G}'}, B], objects: {elk: {card: Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["601.2f", "601.2h"]
  - name: the wrong colour doesn't
    game: {players: [{name: A, mana: '{R}{R}'}, B], objects: {elk: {card: Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: elk}
    verdict: illegal
    cites: ["601.2h", "118.3"]
  - name: left out, the mana is enough
    game: {players: [A, B], objects: {muse: {card: Muse, controller: A, zone: hand}, toll: {card: Toll, controller: B}}}
    action: {type: cast, player: A, object: muse}
    verdict: legal
    cites: ["601.3"]
    assumes: enough mana
  - name: a tax adds to the cost
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        toll: {card: Toll, controller: B}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: illegal
    cites: ["601.2f", "601.2h"]
  - name: a tax spares other spells
    game:
      players: [{name: A, mana: '{G}{G}'}, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        toll: {card: Toll, controller: B}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["601.2h"]
  - name: a discount takes off generic mana
    game:
      players: [{name: A, mana: '{U}{U}'}, B]
      objects:
        muse: {card: Muse, controller: A, zone: hand}
        rebate: {card: Rebate, controller: A}
    action: {type: cast, player: A, object: muse}
    verdict: legal
    cites: ["118.7"]
  - name: a discount leaves coloured mana
    game:
      players: [{name: A, mana: '{G}'}, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        rebate: {card: Rebate, controller: A}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: illegal
    cites: ["601.2h"]
  - name: a discount cancels a tax
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        rebate: {card: Rebate, controller: A}
        toll: {card: Toll, controller: B}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: legal
    cites: ["118.7"]
  - name: a least cost applies after discounts
    game:
      players: [{name: A, mana: '{U}{U}'}, B]
      objects:
        muse: {card: Muse, controller: A, zone: hand}
        rebate: {card: Rebate, controller: A}
        orb: {card: Orb, controller: B}
    action: {type: cast, player: A, object: muse}
    verdict: illegal
    cites: ["601.2f"]
  - name: a discount for what happened earlier needs that fact
    game: {players: [{name: A, mana: '{B}{B}'}, B], objects: {vulture: {card: Vulture, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: vulture}
    verdict: unknown
    needs: earlier
  - name: no such discount helps with the wrong colour
    game: {players: [{name: A, mana: '{G}{G}'}, B], objects: {vulture: {card: Vulture, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: vulture}
    verdict: illegal
    cites: ["601.2h"]
  - name: hybrid symbols take either colour
    game: {players: [{name: A, mana: '{G}{W}'}, B], objects: {twin: {card: Twin Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: twin}
    verdict: legal
    cites: ["107.4e"]
  - name: a colourless symbol takes no colour
    game: {players: [{name: A, mana: '{G}{W}'}, B], objects: {void: {card: Void Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: void}
    verdict: illegal
    cites: ["107.4c"]
  - name: a Phyrexian symbol is paid with life
    game: {players: [{name: A, mana: '{G}'}, B], objects: {oil: {card: Oil Zap, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: oil, targets: [B]}
    verdict: legal
    cites: ["107.4f"]
    assumes: starting life
  - name: a Phyrexian symbol needs the life
    game: {players: [{name: A, life: 1, mana: '{G}'}, B], objects: {oil: {card: Oil Zap, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: oil, targets: [B]}
    verdict: illegal
    cites: ["107.4f"]
  - name: a frozen life total pays for no Phyrexian symbol
    game:
      players: [{name: A, mana: '{G}'}, B]
      objects:
        oil: {card: Oil Zap, controller: A, zone: hand}
        still: {card: Still Heart, controller: A}
    action: {type: cast, player: A, object: oil, targets: [B]}
    verdict: illegal
    cites: ["601.2h"]
  - name: snow mana can't be told from other mana
    game: {players: [{name: A, mana: '{G}'}, B], objects: {frost: {card: Frost Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: frost}
    verdict: unknown
    needs: snow
  - name: mana is spent as any colour
    game:
      players: [{name: A, mana: '{R}{R}'}, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        prism: {card: Prism, controller: B}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["601.2h"]
  - name: X is part of the cost
    game: {players: [{name: A, mana: '{R}{R}'}, B], objects: {flare: {card: Flare, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: flare, targets: [B], x: 2}
    verdict: illegal
    cites: ["107.3a"]
  - name: an X that is left out is one that works
    game: {players: [{name: A, mana: '{U}{U}'}, B], objects: {surge: {card: Surge Up, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: surge}
    verdict: legal
    cites: ["601.2h"]
    assumes: X is 1
  - name: X can't be 0 where the card says so
    game: {players: [A, B], objects: {surge: {card: Surge Up, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: surge, x: 0}
    verdict: illegal
    cites: ["601.2b"]
  - name: a spell cast for free has an X of 0
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        flare: {card: Flare, controller: A, zone: hand}
        free: {card: Free Pass, controller: A}
    action: {type: cast, player: A, object: flare, targets: [B], x: 2}
    verdict: illegal
    cites: ["107.3b"]
  - name: no mana cost can't be paid
    game: {players: [A, B], objects: {costless: {card: Costless, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: costless}
    verdict: illegal
    cites: ["118.6"]
  - name: an alternative cost stands in for no mana cost
    game:
      players: [A, B]
      objects:
        costless: {card: Costless, controller: A, zone: hand}
        free: {card: Free Pass, controller: A}
    action: {type: cast, player: A, object: costless}
    verdict: legal
    cites: ["118.9"]
  - name: a tax is added to an alternative cost
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        muse: {card: Muse, controller: A, zone: hand}
        free: {card: Free Pass, controller: A}
        toll: {card: Toll, controller: B}
    action: {type: cast, player: A, object: muse}
    verdict: illegal
    cites: ["601.2h"]
  - name: a card is pitched instead of mana
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        pitch: {card: Pitch, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: hand}
    action: {type: cast, player: A, object: pitch}
    verdict: legal
    cites: ["118.9", "118.3"]
  - name: a spell can't be pitched to itself
    game:
      players: [{name: A, cards_in_hand: 1, mana: ''}, B]
      objects:
        pitch: {card: Pitch, controller: A, zone: hand}
    action: {type: cast, player: A, object: pitch}
    verdict: illegal
    cites: ["118.3"]
  - name: a sacrifice needs a creature
    game:
      players: [A, B]
      objects:
        blood: {card: Blood Price, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    action: {type: cast, player: A, object: blood}
    verdict: illegal
    cites: ["118.3"]
  - name: a creature is there to sacrifice
    game:
      players: [A, B]
      objects:
        blood: {card: Blood Price, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    action: {type: cast, player: A, object: blood}
    verdict: legal
    cites: ["118.3"]
  - name: a ban on sacrifices leaves the cost unpaid
    game:
      players: [A, B]
      objects:
        blood: {card: Blood Price, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        mercy: {card: Mercy, controller: B}
    action: {type: cast, player: A, object: blood}
    verdict: illegal
    cites: ["118.3"]
  - name: either of two additional costs will do
    game:
      players: [{name: A, mana: '{R}{R}{R}{R}'}, B]
      objects:
        either: {card: Either Price, controller: A, zone: hand}
    action: {type: cast, player: A, object: either}
    verdict: legal
    cites: ["601.2h"]
  - name: a discard needs the size of the hand
    game: {players: [A, B], objects: {toss: {card: Toss, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: toss}
    verdict: unknown
    needs: hand
  - name: any other card in hand can be discarded
    game: {players: [{name: A, cards_in_hand: 2}, B], objects: {toss: {card: Toss, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: toss}
    verdict: legal
    cites: ["118.3"]
  - name: a creature convokes in its own colour
    game:
      players: [{name: A, mana: '{R}{G}'}, B]
      objects:
        convoke: {card: Convoke Elk, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    action: {type: cast, player: A, object: convoke}
    verdict: legal
    cites: ["702.51a"]
  - name: a creature of another colour convokes only generic mana
    game:
      players: [{name: A, mana: '{R}{G}'}, B]
      objects:
        convoke: {card: Convoke Elk, controller: A, zone: hand}
        imp: {card: Imp, controller: A}
    action: {type: cast, player: A, object: convoke}
    verdict: illegal
    cites: ["702.51a"]
  - name: a tapped creature can't convoke
    game:
      players: [{name: A, mana: '{G}{G}'}, B]
      objects:
        convoke: {card: Convoke Elk, controller: A, zone: hand}
        elk: {card: Elk, controller: A, tapped: true}
    action: {type: cast, player: A, object: convoke}
    verdict: illegal
    cites: ["601.2h"]
  - name: delve pays generic mana
    game:
      players: [{name: A, mana: '{G}'}, B]
      objects:
        delve: {card: Delve Elk, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: graveyard}
    action: {type: cast, player: A, object: delve}
    verdict: legal
    cites: ["702.66a"]
  - name: improvise pays generic mana
    game:
      players: [{name: A, mana: '{G}'}, B]
      objects:
        improvise: {card: Improvise Elk, controller: A, zone: hand}
        trinket: {card: Trinket, controller: A}
    action: {type: cast, player: A, object: improvise}
    verdict: legal
    cites: ["702.126a"]
  - name: affinity counts artifacts
    game:
      players: [{name: A, mana: '{G}'}, B]
      objects:
        affinity: {card: Affinity Elk, controller: A, zone: hand}
        trinket: {card: Trinket, controller: A, tapped: true}
    action: {type: cast, player: A, object: affinity}
    verdict: legal
    cites: ["702.41a"]
  - name: undaunted counts opponents
    game:
      players: [{name: A, mana: '{G}'}, B, C]
      objects:
        undaunted: {card: Undaunted Elk, controller: A, zone: hand}
    action: {type: cast, player: A, object: undaunted}
    verdict: legal
    cites: ["702.125a"]
  - name: a creature pays for waterbending
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        tide: {card: Tide, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    action: {type: cast, player: A, object: tide}
    verdict: legal
    cites: ["701.67a"]
  - name: each mode of a spree has its cost
    game: {players: [{name: A, mana: '{R}{R}{R}'}, B], objects: {spree: {card: Spree Day, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: spree, modes: [1, 2]}
    verdict: illegal
    cites: ["601.2h"]
