cards:
  Plain Bear: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Hasty Elk: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Haste}
  Stone Fence: {type_line: Creature — Wall, mana_cost: '{1}{G}', power: 0, toughness: 4, text: Defender}
  Wet Isle: {type_line: Land — Island}
  Call to Arms Again: {type_line: Enchantment, mana_cost: '{W}', text: Creatures you control can attack as though they didn't have defender.}
  Early Bell: {type_line: Enchantment — Aura, mana_cost: '{W}', text: "Enchant creature\nEnchanted creature can attack as though it had haste."}
  Soft Chains: {type_line: Enchantment — Aura, mana_cost: '{W}', text: "Enchant creature\nEnchanted creature can't attack or block."}
  Tide Serpent: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 5, toughness: 5, text: This creature can't attack unless defending player controls an Island.}
  Shy Goblin: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Shy Goblin can't attack or block alone.}
  Lone Wolfhound: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: This creature can only attack alone.}
  Thin Pass: {type_line: Enchantment, mana_cost: '{W}', text: No more than one creature can attack you each combat.}
  Deep Ditch: {type_line: Enchantment, mana_cost: '{W}', text: Creatures without flying can't attack you.}
  Low Bridge: {type_line: Enchantment, mana_cost: '{W}', text: Creatures with power greater than the number of cards in your hand can't attack.}
  Odd Idol: {type_line: Enchantment, mana_cost: '{W}', text: Creatures grow restless at dusk.}
  Odd Sentry: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: This creature can't block unless the moon is full.}
  Banner Knight: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Banding}
  Old Mage: {type_line: Legendary Planeswalker — Jace, mana_cost: '{2}{U}', loyalty: 3}
  Mud Cart: {type_line: Artifact — Vehicle, mana_cost: '{2}', text: Crew 1, power: 3, toughness: 3}
  Quiet Gate: {type_line: Land, text: "This land enters tapped.\n{T}: Add {G}."}

scenarios:
  - name: a creature of which only the type is said attacks as an ordinary one
    game:
      players: [A, B]
      objects:
        it: {type_line: Creature, controller: A}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [508.1a, 508.1c]
    assumes: untapped
  - name: a creature given by its type line attacks
    game:
      players: [A, B]
      objects:
        it: {controller: A, type_line: Creature — Bear}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [508.1a]
    assumes: summoning sick
  - name: nobody has to attack
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
    action: {type: attack, player: A, attackers: {}}
    verdict: legal
    cites: [508.1a]
  - name: attackers are not declared in a main phase
    game:
      players: [A, B]
      step: main
      objects:
        it: {card: Plain Bear, controller: A}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: ['508.1']
  - name: a tapped creature stays home
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, tapped: true}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1a]
  - name: the opponent's creature can't be declared
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1a]
  - name: a card in hand can't attack
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, zone: hand}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1a]
  - name: a Vehicle that isn't crewed can't attack
    game:
      players: [A, B]
      objects:
        it: {card: Mud Cart, controller: A}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: ['506.3']
  - name: a newly arrived creature waits
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: ['302.6']
  - name: haste lifts summoning sickness
    game:
      players: [A, B]
      objects:
        it: {card: Hasty Elk, controller: A, summoning_sick: true}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: ['302.6', 702.10b]
  - name: haste doesn't untap
    game:
      players: [A, B]
      objects:
        it: {card: Hasty Elk, controller: A, tapped: true, summoning_sick: true}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1a]
    not_cites: ['302.6']
  - name: an Aura lets it attack as though it had haste
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
        bell: {card: Early Bell, controller: A, attached_to: it}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: ['302.6', '609.4']
  - name: defender stays home
    game:
      players: [A, B]
      objects:
        it: {card: Stone Fence, controller: A}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [702.3b]
  - name: an effect sets defender aside
    game:
      players: [A, B]
      objects:
        it: {card: Stone Fence, controller: A}
        call: {card: Call to Arms Again, controller: A}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [702.3b, '609.4']
  - name: the opponent's effect doesn't set defender aside
    game:
      players: [A, B]
      objects:
        it: {card: Stone Fence, controller: A}
        call: {card: Call to Arms Again, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [702.3b]
  - name: an Aura forbids the attack
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        aura: {card: Soft Chains, controller: B, attached_to: it}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1c]
  - name: an Aura on another creature forbids nothing
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        other: {card: Plain Bear, controller: A}
        aura: {card: Soft Chains, controller: B, attached_to: other}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [508.1c]
  - name: the attacked player has the Island
    game:
      players: [A, B, C]
      objects:
        it: {card: Tide Serpent, controller: A}
        isle: {card: Wet Isle, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [508.1c, 802.2a]
  - name: only a third player has the Island
    game:
      players: [A, B, C]
      objects:
        it: {card: Tide Serpent, controller: A}
        isle: {card: Wet Isle, controller: C}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1c, 802.2a]
    assumes: Nothing is on the battlefield
  - name: under attack left the defending player is the one attacked
    game:
      players: [A, B, C]
      options: {attack: left}
      objects:
        it: {card: Tide Serpent, controller: A}
        isle: {card: Wet Isle, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: ['508.5']
  - name: one that can't attack alone is alone
    game:
      players: [A, B]
      objects:
        it: {card: Shy Goblin, controller: A}
        home: {card: Plain Bear, controller: A}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1c]
  - name: company may attack another player
    game:
      players: [A, B, C]
      objects:
        it: {card: Shy Goblin, controller: A}
        pal: {card: Plain Bear, controller: A}
    action: {type: attack, player: A, attackers: {it: B, pal: C}}
    verdict: legal
    cites: [508.1c]
  - name: one that attacks only alone has company
    game:
      players: [A, B]
      objects:
        it: {card: Lone Wolfhound, controller: A}
        pal: {card: Plain Bear, controller: A}
    action: {type: attack, player: A, attackers: {it: B, pal: B}}
    verdict: illegal
    cites: [508.1c]
  - name: a limit on attacking one player leaves the others open
    game:
      players: [A, B, C]
      objects:
        it: {card: Plain Bear, controller: A}
        pal: {card: Plain Bear, controller: A}
        limit: {card: Thin Pass, controller: B}
    action: {type: attack, player: A, attackers: {it: B, pal: C}}
    verdict: legal
    cites: [508.1c, 802.3a]
  - name: a limit on attacking one player is broken
    game:
      players: [A, B, C]
      objects:
        it: {card: Plain Bear, controller: A}
        pal: {card: Plain Bear, controller: A}
        limit: {card: Thin Pass, controller: B}
    action: {type: attack, player: A, attackers: {it: B, pal: B}}
    verdict: illegal
    cites: [508.1c, 802.3a]
  - name: what bars attacking a player doesn't shelter their planeswalker
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        ditch: {card: Deep Ditch, controller: B}
        mage: {card: Old Mage, controller: B}
    action: {type: attack, player: A, attackers: {it: mage}}
    verdict: legal
    cites: [508.1c]
  - name: creatures with banding split up and form no band
    game:
      players: [A, B, C]
      objects:
        it: {card: Banner Knight, controller: A}
        pal: {card: Plain Bear, controller: A}
    action: {type: attack, player: A, attackers: {it: B, pal: C}}
    verdict: legal
    cites: [802.3b]
  - name: what bars attacking one head leaves the other open
    game:
      players: [{name: A, team: A}, {name: A2, team: A}, {name: B, team: B}, {name: B2, team: B}]
      variant: two_headed_giant
      objects:
        it: {card: Plain Bear, controller: A}
        ditch: {card: Deep Ditch, controller: B}
    action: {type: attack, player: A, attackers: {it: B2}}
    verdict: legal
    cites: [508.1c]
  - name: in 2014 what barred attacking one head barred attacking the team
    edition: '2014-02-01'
    game:
      players: [{name: A, team: A}, {name: A2, team: A}, {name: B, team: B}, {name: B2, team: B}]
      variant: two_headed_giant
      objects:
        it: {card: Plain Bear, controller: A}
        ditch: {card: Deep Ditch, controller: B}
    action: {type: attack, player: A, attackers: {it: B2}}
    verdict: illegal
    cites: [508.1c, 2014-02-01/810.7c]
  - name: in 2014 either head's Island would do
    edition: '2014-02-01'
    game:
      players: [{name: A, team: A}, {name: A2, team: A}, {name: B, team: B}, {name: B2, team: B}]
      variant: two_headed_giant
      objects:
        it: {card: Tide Serpent, controller: A}
        isle: {card: Wet Isle, controller: B2}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [2014-02-01/810.7b]
  - name: the size of a hand has no ordinary value
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        bridge: {card: Low Bridge, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: unknown
    needs: cards_in_hand
  - name: a missing fact doesn't save a tapped attacker
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, tapped: true}
        bridge: {card: Low Bridge, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1a]
  - name: an unread sentence stands in the way
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        idol: {card: Odd Idol, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: unknown
    needs: restless at dusk
  - name: an unread sentence may lift a restriction
    game:
      players: [A, B]
      objects:
        it: {card: Stone Fence, controller: A}
        idol: {card: Odd Idol, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: unknown
    needs: restless at dusk
  - name: an unread sentence about blocking doesn't bear on attacking
    game:
      players: [A, B]
      objects:
        it: {card: Odd Sentry, controller: A}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [508.1a]
  - name: how a land enters doesn't bear on attacking
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        gate: {card: Quiet Gate, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [508.1a]
  - name: an unknown card on the battlefield might forbid it
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        what: {card: No Such Card, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: unknown
    needs: No Such Card
  - name: an unknown card in a library forbids nothing
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        what: {card: No Such Card, controller: B, zone: library}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [508.1a]
