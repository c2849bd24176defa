cards:
  Plain Bear: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Road Toll: {type_line: Enchantment, mana_cost: '{W}', text: 'Creatures can''t attack you unless their controller pays {2} for each creature they control that''s attacking you.'}
  Blood Toll: {type_line: Enchantment, mana_cost: '{W}', text: 'Creatures can''t attack you unless their controller pays {W/P} for each of those creatures.'}
  Guard Toll: {type_line: Enchantment, mana_cost: '{W}', text: 'Creatures can''t block unless their controller pays {1} for each blocking creature they control.'}
  Old Mage: {type_line: Legendary Planeswalker — Jace, mana_cost: '{2}{U}', loyalty: 3}

scenarios:
  - name: each attacker pays
    game:
      players: [{name: A, mana: '{G}{G}{G}{G}'}, B]
      objects:
        it: {card: Plain Bear, controller: A}
        pal: {card: Plain Bear, controller: A}
        toll: {card: Road Toll, controller: B}
    action: {type: attack, player: A, attackers: {it: B, pal: B}}
    verdict: legal
    cites: [508.1h, 508.1j]
  - name: three mana is short for two attackers
    game:
      players: [{name: A, mana: '{G}{G}{G}'}, B]
      objects:
        it: {card: Plain Bear, controller: A}
        pal: {card: Plain Bear, controller: A}
        toll: {card: Road Toll, controller: B}
    action: {type: attack, player: A, attackers: {it: B, pal: B}}
    verdict: illegal
    cites: [508.1h, 508.1j]
  - name: unstated mana is enough
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        pal: {card: Plain Bear, controller: A}
        toll: {card: Road Toll, controller: B}
    action: {type: attack, player: A, attackers: {it: B, pal: B}}
    verdict: legal
    cites: [508.1j]
    assumes: enough mana
  - name: a planeswalker is attacked for free
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        it: {card: Plain Bear, controller: A}
        pal: {card: Plain Bear, controller: A}
        toll: {card: Road Toll, controller: B}
        mage: {card: Old Mage, controller: B}
    action: {type: attack, player: A, attackers: {it: mage}}
    verdict: legal
    cites: [508.1a]
    not_cites: [508.1j]
  - name: life pays a Phyrexian toll
    game:
      players: [{name: A, mana: '', life: 2}, B]
      objects:
        it: {card: Plain Bear, controller: A}
        toll: {card: Blood Toll, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [508.1j]
  - name: one life doesn't pay a Phyrexian toll
    game:
      players: [{name: A, mana: '', life: 1}, B]
      objects:
        it: {card: Plain Bear, controller: A}
        toll: {card: Blood Toll, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1j]
  - name: a blocker pays
    game:
      players: [A, {name: B, mana: '{R}'}]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        toll: {card: Guard Toll, controller: A}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1d, 509.1f]
  - name: a blocker can't pay
    game:
      players: [A, {name: B, mana: ''}]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        toll: {card: Guard Toll, controller: A}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [509.1f]
