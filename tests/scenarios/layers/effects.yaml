cards:
  Plain Bear: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Sky Kite: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Flying}
  Wide Guard: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 1, toughness: 4, text: This creature can block an additional creature each combat.}
  Great Leveller: {type_line: Enchantment, mana_cost: '{W}', text: All creatures lose all abilities and have base power and toughness 1/1.}
  Quick Growth: {type_line: Instant, mana_cost: '{W}', text: Target creature gets +3/+3 until end of turn.}
  Quick Flip: {type_line: Instant, mana_cost: '{W}', text: Switch target creature's power and toughness until end of turn.}
  Ground Tremor: {type_line: Instant, mana_cost: '{W}', text: Creatures without flying can't block this turn.}
  Brief Treason: {type_line: Sorcery, mana_cost: '{W}', text: Gain control of target creature until end of turn. Scry 1. That creature gains haste until end of turn.}
  Two Roads: {type_line: Instant, mana_cost: '{W}', text: "Choose one —\n• Target creature gains flying until end of turn.\n• Target creature can't block this turn."}
  Leaping Cat: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: 'Whenever this creature attacks, it gains flying until end of turn.'}
  Fickle Cat: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: 'Whenever this creature attacks, you may pay {1}. If you do, it gains flying until end of turn.'}
  Proud Herald: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Exalted}
  Glaring Cat: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 4, toughness: 4, text: "Whenever this creature becomes blocked by a creature, that creature gets -1/-1 until end of turn.\nTrample"}

scenarios:
  - name: a resolved spell pumps its target
    game:
      players: [A, B]
      effects: [{card: Quick Growth, controller: A, targets: [it]}]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B: 5}}
    verdict: legal
    cites: [613.4c]
  - name: and nothing else
    game:
      players: [A, B]
      effects: [{card: Quick Growth, controller: A, targets: [pal]}]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        pal: {card: Plain Bear, controller: A}
    action: {type: assign_damage, source: it, to: {B: 2}}
    verdict: legal
    cites: [510.1a]
  - name: its target is needed
    game:
      players: [A, B]
      effects: [{card: Quick Growth, controller: A}]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B: 5}}
    verdict: unknown
    needs: target
  - name: a switch comes last
    game:
      players: [A, B]
      effects: [{card: Quick Flip, controller: A, targets: [it]}, {text: Target creature gets +0/+1 until end of turn., controller: A, targets: [it]}]
      objects:
        it: {card: Wide Guard, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B: 5}}
    verdict: legal
    cites: [613.4d]
  - name: each use of the word target has its own
    game:
      players: [A, B]
      effects: [{text: Target creature gets +2/+0 until end of turn. Another target creature gets -1/-0 until end of turn., controller: A, targets: [pal, it]}]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        pal: {card: Plain Bear, controller: A}
    action: {type: assign_damage, source: it, to: {B: 1}}
    verdict: legal
    cites: [613.4c]
  - name: a resolved spell forbids blocks
    game:
      players: [A, B]
      effects: [{card: Ground Tremor, controller: A}]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [509.1b]
  - name: it leaves a flier able
    game:
      players: [A, B]
      effects: [{card: Ground Tremor, controller: A}]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Sky Kite, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1b]
  - name: a borrowed creature attacks with its haste
    game:
      players: [A, B]
      effects: [{card: Brief Treason, controller: A, targets: [it]}]
      objects:
        it: {card: Plain Bear, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [613.1b, 702.10b]
  - name: the mode is needed
    game:
      players: [A, B]
      effects: [{card: Two Roads, controller: A, targets: [wall]}]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: unknown
    needs: Which mode
  - name: an unread effect stands in the way
    game:
      players: [A, B]
      effects: [{text: Creatures frolic., controller: A}]
      objects:
        it: {card: Plain Bear, controller: A}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: unknown
    needs: frolic
  - name: so does an unknown card
    game:
      players: [A, B]
      effects: [{card: No Such Card, controller: A}]
      objects:
        it: {card: Plain Bear, controller: A}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: unknown
    needs: No Such Card
  - name: an attack trigger has resolved by the time of blocks
    game:
      players: [A, B]
      objects:
        it: {card: Leaping Cat, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.9b, 613.1f]
  - name: a lost attack trigger hasn't
    game:
      players: [A, B]
      objects:
        it: {card: Leaping Cat, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        level: {card: Great Leveller, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1b]
  - name: an optional one may have
    game:
      players: [A, B]
      objects:
        it: {card: Fickle Cat, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: unknown
    needs: What came of
  - name: exalted has pumped a lone attacker
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        herald: {card: Proud Herald, controller: A}
        two: {card: Proud Herald, controller: A}
    action: {type: assign_damage, source: it, to: {B: 4}}
    verdict: legal
    cites: [613.4c]
    assumes: has triggered
  - name: it hasn't pumped one of two
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        herald: {card: Proud Herald, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B: 2}}
    verdict: legal
    cites: [510.1a]
  - name: the request may already count the trigger
    game:
      players: [A, B]
      effects: [{text: Target creature gets +1/+1 until end of turn., controller: A, targets: [it]}]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        herald: {card: Proud Herald, controller: A}
    action: {type: assign_damage, source: it, to: {B: 3}}
    verdict: unknown
    needs: exalted
  - name: that creature is the blocker
    game:
      players: [A, B]
      objects:
        it: {card: Glaring Cat, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 1, B: 3}}
    verdict: legal
    cites: ["702.19b"]
