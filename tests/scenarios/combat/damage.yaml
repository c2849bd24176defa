cards:
  Plain Bear: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Big Ox: {type_line: Creature — Ox, mana_cost: '{1}{G}', power: 4, toughness: 4}
  Odd Idol: {type_line: Enchantment, mana_cost: '{W}', text: Creatures grow restless at dusk.}
  Banner Knight: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Banding}
  Wide Guard: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 1, toughness: 4, text: This creature can block an additional creature each combat.}
  Heavy Mammoth: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 6, toughness: 6, text: Trample}
  Venom Mammoth: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 6, toughness: 6, text: 'Trample, deathtouch'}
  Crown Breaker: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 6, toughness: 6, text: Trample over planeswalkers}
  Thorn Ghost: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 4, toughness: 4, text: You may have this creature assign its combat damage as though it weren't blocked.}
  Stout Creed: {type_line: Enchantment, mana_cost: '{W}', text: Each creature assigns combat damage equal to its toughness rather than its power.}
  Old Mage: {type_line: Legendary Planeswalker — Jace, mana_cost: '{2}{U}', loyalty: 3}

scenarios:
  - name: an unblocked creature assigns its power to the player
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B: 2}}
    verdict: legal
    cites: [510.1a, 510.1b]
    assumes: unblocked
  - name: it can't hold some back
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B: 1}}
    verdict: illegal
    cites: [510.1a]
  - name: it can't hit the player instead of the planeswalker
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: mage}
        mage: {card: Old Mage, controller: B}
    action: {type: assign_damage, source: it, to: {B: 2}}
    verdict: illegal
    cites: [510.1b]
  - name: damage isn't assigned in the declare blockers step
    game:
      players: [A, B]
      step: declare_blockers
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B: 2}}
    verdict: illegal
    cites: ['510.1']
  - name: a creature outside combat assigns nothing
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        other: {card: Plain Bear, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B: 2}}
    verdict: illegal
    cites: [510.1a]
  - name: a blocked creature divides freely
    game:
      players: [A, B]
      objects:
        it: {card: Big Ox, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
        two: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 1, two: 3}}
    verdict: legal
    cites: [510.1c]
  - name: a blocked creature can't reach the player
    game:
      players: [A, B]
      objects:
        it: {card: Big Ox, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 2, B: 2}}
    verdict: illegal
    cites: [510.1c]
  - name: a blocker divides freely
    game:
      players: [A, B]
      objects:
        one: {card: Plain Bear, controller: A, attacking: B}
        two: {card: Plain Bear, controller: A, attacking: B}
        it: {card: Big Ox, controller: B, blocking: [one, two]}
    action: {type: assign_damage, source: it, to: {one: 1, two: 3}}
    verdict: legal
    cites: [510.1d]
  - name: a blocker can't hit the attacking player
    game:
      players: [A, B]
      objects:
        one: {card: Plain Bear, controller: A, attacking: B}
        two: {card: Plain Bear, controller: A, attacking: B}
        it: {card: Big Ox, controller: B, blocking: [one, two]}
    action: {type: assign_damage, source: it, to: {A: 4}}
    verdict: illegal
    cites: [510.1d]
  - name: an effect has it assign its toughness
    game:
      players: [A, B]
      objects:
        it: {card: Wide Guard, controller: A, attacking: B}
        creed: {card: Stout Creed, controller: B}
    action: {type: assign_damage, source: it, to: {B: 4}}
    verdict: legal
    cites: [510.1a, '613.11']
  - name: an unread sentence may change the amount
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        idol: {card: Odd Idol, controller: B}
    action: {type: assign_damage, source: it, to: {B: 2}}
    verdict: unknown
    needs: restless
  - name: trample carries the excess over
    game:
      players: [A, B]
      objects:
        it: {card: Heavy Mammoth, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 2, B: 4}}
    verdict: legal
    cites: [702.19b, 510.1c]
  - name: trample owes lethal damage first
    game:
      players: [A, B]
      objects:
        it: {card: Heavy Mammoth, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 1, B: 5}}
    verdict: illegal
    cites: [702.19b]
  - name: marked damage counts towards lethal
    game:
      players: [A, B]
      objects:
        it: {card: Heavy Mammoth, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it], damage: 1}
    action: {type: assign_damage, source: it, to: {one: 1, B: 5}}
    verdict: legal
    cites: [702.19b]
  - name: with deathtouch one is lethal
    game:
      players: [A, B]
      objects:
        it: {card: Venom Mammoth, controller: A, attacking: B}
        one: {card: Big Ox, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 1, B: 5}}
    verdict: legal
    cites: [702.19b, 702.2c]
  - name: with deathtouch none isn't
    game:
      players: [A, B]
      objects:
        it: {card: Venom Mammoth, controller: A, attacking: B}
        one: {card: Big Ox, controller: B, blocking: [it]}
        two: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 1, B: 5}}
    verdict: illegal
    cites: [702.19b]
  - name: another attacker may supply the rest
    game:
      players: [A, B]
      objects:
        it: {card: Heavy Mammoth, controller: A, attacking: B}
        pal: {card: Plain Bear, controller: A, attacking: B}
        one: {card: Wide Guard, controller: B, blocking: [it, pal]}
    action: {type: assign_damage, source: it, to: {one: 2, B: 4}}
    verdict: unknown
    needs: other creatures
  - name: with a banding blocker the choice is the other player's
    game:
      players: [A, B]
      objects:
        it: {card: Heavy Mammoth, controller: A, attacking: B}
        one: {card: Banner Knight, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 2, B: 4}}
    verdict: unknown
    needs: banding
  - name: trample doesn't pass a planeswalker
    game:
      players: [A, B]
      objects:
        it: {card: Heavy Mammoth, controller: A, attacking: mage}
        mage: {card: Old Mage, controller: B, counters: {loyalty: 3}}
    action: {type: assign_damage, source: it, to: {mage: 3, B: 3}}
    verdict: illegal
    cites: [510.1b]
  - name: trample over planeswalkers does
    game:
      players: [A, B]
      objects:
        it: {card: Crown Breaker, controller: A, attacking: mage}
        mage: {card: Old Mage, controller: B, counters: {loyalty: 3}}
    action: {type: assign_damage, source: it, to: {mage: 3, B: 3}}
    verdict: legal
    cites: [702.19c]
  - name: it owes the planeswalker its loyalty first
    game:
      players: [A, B]
      objects:
        it: {card: Crown Breaker, controller: A, attacking: mage}
        mage: {card: Old Mage, controller: B, counters: {loyalty: 3}}
    action: {type: assign_damage, source: it, to: {mage: 2, B: 4}}
    verdict: illegal
    cites: [702.19c]
  - name: it assigns as though unblocked
    game:
      players: [A, B]
      objects:
        it: {card: Thorn Ghost, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {B: 4}}
    verdict: legal
    cites: ['609.4']
  - name: it can't do so by halves
    game:
      players: [A, B]
      objects:
        it: {card: Thorn Ghost, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 2, B: 2}}
    verdict: illegal
    cites: [510.1c]
  - name: in 2014 the first in order got lethal damage first
    edition: '2014-02-01'
    game:
      players: [A, B]
      objects:
        it: {card: Big Ox, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
        two: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 1, two: 3}, order: [one, two]}
    verdict: illegal
    cites: [2014-02-01/510.1c, 2014-02-01/509.2]
  - name: in 2014 the other order allowed it
    edition: '2014-02-01'
    game:
      players: [A, B]
      objects:
        it: {card: Big Ox, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
        two: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 1, two: 3}, order: [two, one]}
    verdict: legal
    cites: [2014-02-01/510.1c, 2014-02-01/509.2]
  - name: in 2014 the order was needed
    edition: '2014-02-01'
    game:
      players: [A, B]
      objects:
        it: {card: Big Ox, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
        two: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 1, two: 3}}
    verdict: unknown
    needs: order
  - name: in 2014 lethal damage to all suited any order
    edition: '2014-02-01'
    game:
      players: [A, B]
      objects:
        it: {card: Big Ox, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
        two: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 2, two: 2}}
    verdict: legal
    cites: [2014-02-01/510.1c, 2014-02-01/509.2]
  - name: in 2014 no order allowed two short shares
    edition: '2014-02-01'
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
        two: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 1, two: 1}}
    verdict: illegal
    cites: [2014-02-01/510.1c, 2014-02-01/509.2]
  - name: in 2014 the order held every blocker
    edition: '2014-02-01'
    game:
      players: [A, B]
      objects:
        it: {card: Big Ox, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
        two: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 4}, order: [one]}
    verdict: illegal
    cites: [2014-02-01/509.2]
  - name: in 2014 a blocked creature couldn't reach the player
    edition: '2014-02-01'
    game:
      players: [A, B]
      objects:
        it: {card: Big Ox, controller: A, attacking: B}
        one: {card: Plain Bear, controller: B, blocking: [it]}
    action: {type: assign_damage, source: it, to: {one: 2, B: 2}}
    verdict: illegal
    cites: [2014-02-01/510.1c]
  - name: in 2014 a blocker had an order too
    edition: '2014-02-01'
    game:
      players: [A, B]
      objects:
        one: {card: Plain Bear, controller: A, attacking: B}
        two: {card: Plain Bear, controller: A, attacking: B}
        it: {card: Big Ox, controller: B, blocking: [one, two]}
    action: {type: assign_damage, source: it, to: {one: 1, two: 3}, order: [one, two]}
    verdict: illegal
    cites: [2014-02-01/510.1d, 2014-02-01/509.3]
  - name: in 2014 a giant chose which head took the damage
    edition: '2014-02-01'
    game:
      players: [{name: A, team: A}, {name: A2, team: A}, {name: B, team: B}, {name: B2, team: B}]
      variant: two_headed_giant
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B2: 2}}
    verdict: legal
    cites: [2014-02-01/810.7f]
  - name: in 2014 it couldn't split between the heads
    edition: '2014-02-01'
    game:
      players: [{name: A, team: A}, {name: A2, team: A}, {name: B, team: B}, {name: B2, team: B}]
      variant: two_headed_giant
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B: 1, B2: 1}}
    verdict: illegal
    cites: [2014-02-01/810.7f]
  - name: today the attacked head takes the damage
    game:
      players: [{name: A, team: A}, {name: A2, team: A}, {name: B, team: B}, {name: B2, team: B}]
      variant: two_headed_giant
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B2: 2}}
    verdict: illegal
    cites: [510.1b]
