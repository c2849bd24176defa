cards:
  Plain Bear: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Sky Kite: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Flying}
  Loud Bully: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Menace}
  Drum of Hurry: {type_line: Enchantment, mana_cost: '{W}', text: Creatures you control have haste.}
  Narrow Gate: {type_line: Enchantment, mana_cost: '{W}', text: "No more than one creature can attack each combat.\nNo more than one creature can block each combat."}
  Road Toll: {type_line: Enchantment, mana_cost: '{W}', text: 'Creatures can''t attack you unless their controller pays {2} for each creature they control that''s attacking you.'}
  Rash Ram: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: This creature attacks each combat if able.}
  Rash Shy Ram: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: "This creature attacks each combat if able.\nThis creature can't attack alone."}
  Low Bridge: {type_line: Enchantment, mana_cost: '{W}', text: Creatures with power greater than the number of cards in your hand can't attack.}
  Wide Guard: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 1, toughness: 4, text: This creature can block an additional creature each combat.}
  Dutiful Guard: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: This creature blocks each combat if able.}
  Sweet Scent: {type_line: Enchantment — Aura, mana_cost: '{W}', text: "Enchant creature\nAll creatures able to block enchanted creature do so."}
  Taunting Elk: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: This creature must be blocked if able.}
  Taunting Bully: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: "Menace\nThis creature must be blocked if able."}
  Old Mage: {type_line: Legendary Planeswalker — Jace, mana_cost: '{2}{U}', loyalty: 3}
  Prodding Collar: {type_line: Enchantment — Aura, mana_cost: '{W}', text: "Enchant creature\nEnchanted creature is goaded."}

scenarios:
  - name: one that must attack stays home
    game:
      players: [A, B]
      objects:
        it: {card: Rash Ram, controller: A}
    action: {type: attack, player: A, attackers: {}}
    verdict: illegal
    cites: [508.1d]
  - name: one that must attack isn't able when newly arrived
    game:
      players: [A, B]
      objects:
        it: {card: Rash Ram, controller: A, summoning_sick: true}
    action: {type: attack, player: A, attackers: {}}
    verdict: legal
    cites: [508.1d]
  - name: with haste it is able
    game:
      players: [A, B]
      objects:
        it: {card: Rash Ram, controller: A, summoning_sick: true}
        drum: {card: Drum of Hurry, controller: A}
    action: {type: attack, player: A, attackers: {}}
    verdict: illegal
    cites: [508.1d]
  - name: a requirement forces no payment
    game:
      players: [A, B]
      objects:
        it: {card: Rash Ram, controller: A}
        toll: {card: Road Toll, controller: B}
    action: {type: attack, player: A, attackers: {}}
    verdict: legal
    cites: [508.1d]
  - name: a planeswalker that is free to attack must be attacked
    game:
      players: [A, B]
      objects:
        it: {card: Rash Ram, controller: A}
        toll: {card: Road Toll, controller: B}
        mage: {card: Old Mage, controller: B}
    action: {type: attack, player: A, attackers: {}}
    verdict: illegal
    cites: [508.1d]
  - name: under a limit the required attacker takes the place
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        ram: {card: Rash Ram, controller: A}
        gate: {card: Narrow Gate, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1d]
  - name: under a limit one of two required attackers is enough
    game:
      players: [A, B]
      objects:
        it: {card: Rash Ram, controller: A}
        ram: {card: Rash Ram, controller: A}
        gate: {card: Narrow Gate, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [508.1d]
  - name: another creature must keep the required one company
    game:
      players: [A, B]
      objects:
        it: {card: Rash Shy Ram, controller: A}
        pal: {card: Plain Bear, controller: A}
    action: {type: attack, player: A, attackers: {}}
    verdict: illegal
    cites: [508.1d]
  - name: with no company it isn't able
    game:
      players: [A, B]
      objects:
        it: {card: Rash Shy Ram, controller: A}
        pal: {card: Plain Bear, controller: A, tapped: true}
    action: {type: attack, player: A, attackers: {}}
    verdict: legal
    cites: [508.1d]
  - name: whether it is able hangs on a missing fact
    game:
      players: [A, B]
      objects:
        it: {card: Rash Ram, controller: A}
        bridge: {card: Low Bridge, controller: B}
    action: {type: attack, player: A, attackers: {}}
    verdict: unknown
    needs: cards_in_hand
  - name: a goaded creature attacks the goader while another is open
    game:
      players: [A, B, C]
      objects:
        it: {card: Plain Bear, controller: A, goaded_by: [B]}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1d, 701.15b]
  - name: a goaded creature attacks another player
    game:
      players: [A, B, C]
      objects:
        it: {card: Plain Bear, controller: A, goaded_by: [B]}
    action: {type: attack, player: A, attackers: {it: C}}
    verdict: legal
    cites: [508.1d, 701.15b]
  - name: another player's planeswalker is no player
    game:
      players: [A, B, C]
      objects:
        it: {card: Plain Bear, controller: A, goaded_by: [B]}
        mage: {card: Old Mage, controller: C}
    action: {type: attack, player: A, attackers: {it: mage}}
    verdict: illegal
    cites: [701.15b]
  - name: goaded by both opponents, it attacks either
    game:
      players: [A, B, C]
      objects:
        it: {card: Plain Bear, controller: A, goaded_by: [B, C]}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [701.15b]
  - name: the only player to the left is the goader
    game:
      players: [A, B, C]
      options: {attack: left}
      objects:
        it: {card: Plain Bear, controller: A, goaded_by: [B]}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [701.15b]
  - name: an Aura goads for its controller
    game:
      players: [A, B, C]
      objects:
        it: {card: Plain Bear, controller: A}
        collar: {card: Prodding Collar, controller: B, attached_to: it}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [701.15b]
  - name: paying for one attack doesn't excuse a free one
    game:
      players: [A, B, C]
      objects:
        it: {card: Plain Bear, controller: A, goaded_by: [B]}
        ram: {card: Rash Ram, controller: A}
        toll: {card: Road Toll, controller: C}
    action: {type: attack, player: A, attackers: {it: C}}
    verdict: illegal
    cites: [508.1d]
  - name: one that must block stays home
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Dutiful Guard, controller: B}
    action: {type: block, player: B, blockers: {}}
    verdict: illegal
    cites: [509.1c]
  - name: one that must block can't reach a flier
    game:
      players: [A, B]
      objects:
        it: {card: Sky Kite, controller: A, attacking: B}
        wall: {card: Dutiful Guard, controller: B}
    action: {type: block, player: B, blockers: {}}
    verdict: legal
    cites: [509.1c]
  - name: a second creature must help it block menace
    game:
      players: [A, B]
      objects:
        it: {card: Loud Bully, controller: A, attacking: B}
        wall: {card: Dutiful Guard, controller: B}
        pal: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {}}
    verdict: illegal
    cites: [509.1c]
  - name: alone it can't block menace
    game:
      players: [A, B]
      objects:
        it: {card: Loud Bully, controller: A, attacking: B}
        wall: {card: Dutiful Guard, controller: B}
    action: {type: block, player: B, blockers: {}}
    verdict: legal
    cites: [509.1c]
  - name: all that are able block the lure
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        other: {card: Plain Bear, controller: A, attacking: B}
        scent: {card: Sweet Scent, controller: A, attached_to: it}
        wall: {card: Plain Bear, controller: B}
        pal: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it], pal: [it]}}
    verdict: legal
    cites: [509.1c]
  - name: one blocks another attacker instead of the lure
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        other: {card: Plain Bear, controller: A, attacking: B}
        scent: {card: Sweet Scent, controller: A, attached_to: it}
        wall: {card: Plain Bear, controller: B}
        pal: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it], pal: [other]}}
    verdict: illegal
    cites: [509.1c]
  - name: one blocker is enough for one that must be blocked
    game:
      players: [A, B]
      objects:
        it: {card: Taunting Elk, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        pal: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1c]
  - name: one that must be blocked goes unblocked
    game:
      players: [A, B]
      objects:
        it: {card: Taunting Elk, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {}}
    verdict: illegal
    cites: [509.1c]
  - name: one blocker chooses between two that must be blocked
    game:
      players: [A, B]
      objects:
        it: {card: Taunting Elk, controller: A, attacking: B}
        two: {card: Taunting Elk, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1c]
  - name: one that can block two must block both
    game:
      players: [A, B]
      objects:
        it: {card: Taunting Elk, controller: A, attacking: B}
        two: {card: Taunting Elk, controller: A, attacking: B}
        wall: {card: Wide Guard, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [509.1c]
  - name: two must block menace that must be blocked
    game:
      players: [A, B]
      objects:
        it: {card: Taunting Bully, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        pal: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {}}
    verdict: illegal
    cites: [509.1c]
  - name: a requirement on an attack at another player is ignored
    game:
      players: [A, B, C]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        elk: {card: Taunting Elk, controller: A, attacking: C}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {}}
    verdict: legal
    cites: ['802.4', 802.4b]
