# What is too far away, or gone, to count.
seatings:
  six: &six [Ann, Bo, Cy, Di, Ed, Flo]
  trios: &trios [{name: N1, team: N}, {name: N2, team: N}, {name: N3, team: N}, {name: S1, team: S}, {name: S2, team: S}, {name: S3, team: S}]
  lost_bo: &lost_bo [Ann, {name: Bo, left: this_turn}, Cy]
cards:
  Marsh Hound: {type_line: Creature — Dog, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Stomper: {type_line: Creature — Ox, mana_cost: "{4}{G}", power: 5, toughness: 5, text: Trample}
  Deep Ditch: {type_line: Enchantment, text: Creatures can't attack.}
  Two Heaps: {type_line: Instant, mana_cost: "{3}{U}", text: Reveal the top four cards of your library. An opponent separates those cards into two piles.}
  Red Queen: {type_line: Legendary Creature — Goblin, mana_cost: "{R}", power: 1, toughness: 1}
  Shy Imp: {type_line: Creature — Imp, power: 2, toughness: 2, text: Shy Imp can't attack alone.}
  Old Mentor: {type_line: Vanguard, text: "{1}: You gain 1 life."}
scenarios:
  - name: a distant enchantment is named as having no say
    game: {options: {range: 1}, players: *six, objects: {hound: {card: Marsh Hound, controller: Ann}, ditch: {card: Deep Ditch, controller: Di}}}
    action: {type: attack, player: Ann, attackers: {hound: Bo}}
    verdict: legal
    cites: ["801.10"]
  - name: a distant creature with no such ability isn't named
    game: {options: {range: 1}, players: *six, objects: {hound: {card: Marsh Hound, controller: Ann}, ox: {card: Stomper, controller: Di}}}
    action: {type: attack, player: Ann, attackers: {hound: Bo}}
    verdict: legal
    cites: ["801.3"]
    not_cites: ["801.10"]
  - name: the nearest opponent on the left separates the piles
    game: &heaps {variant: emperor, options: {range: 1}, players: *trios, objects: {heaps: {card: Two Heaps, controller: N2, zone: stack}}}
    action: {type: choose, player: N2, choice: S1, of: player, source: heaps}
    verdict: legal
    cites: ["801.5c"]
  - name: the nearest opponent on the right doesn't
    game: *heaps
    action: {type: choose, player: N2, choice: S3, of: player, source: heaps}
    verdict: illegal
    cites: ["801.5c"]
  - name: combat damage can't be assigned to a player who has left
    game: &unblocked {players: *lost_bo, step: combat_damage, objects: {hound: {card: Marsh Hound, controller: Ann, attacking: Bo}}}
    action: {type: assign_damage, source: hound, to: {Bo: 2}}
    verdict: illegal
    cites: ["800.4e"]
  - name: so their attacker assigns none
    game: *unblocked
    action: {type: assign_damage, source: hound, to: {}}
    verdict: legal
    cites: ["800.4e"]
  - name: nor may it assign the damage to someone else
    game: *unblocked
    action: {type: assign_damage, source: hound, to: {Cy: 2}}
    verdict: illegal
    cites: ["510.1b"]
  - name: a trampler that holds damage back for a player who has left
    game: {players: *lost_bo, step: combat_damage, objects: {ox: {card: Stomper, controller: Ann, attacking: Bo}, hound: {card: Marsh Hound, controller: Cy, blocking: [ox]}}}
    action: {type: assign_damage, source: ox, to: {hound: 2}}
    verdict: unknown
    needs: trample over
  - name: only its owner casts a commander from the command zone
    game: {casual: [commander], players: [Ann, Bo], objects: {queen: {card: Red Queen, controller: Bo, zone: command, commander: true}}}
    action: {type: cast, player: Ann, object: queen}
    verdict: illegal
    cites: ["903.8"]
  - name: a vanguard's ability is activated from the command zone
    game: {casual: [vanguard], players: [Ann, Bo], objects: {mentor: {card: Old Mentor, controller: Ann, zone: command}}}
    action: {type: activate, player: Ann, object: mentor}
    verdict: legal
    cites: ["902.7"]
  - name: in 2014 a planeswalker two seats away is left open in Alternating Teams
    edition: "2014-02-01"
    game:
      variant: alternating_teams
      players: [{name: N1, team: N}, {name: S1, team: S}, {name: W1, team: W}, {name: N2, team: N}, {name: S2, team: S}, {name: W2, team: W}]
      objects: {hound: {card: Marsh Hound, controller: N1}, seer: {type_line: Planeswalker, controller: W1, counters: {loyalty: 3}}}
    action: {type: attack, player: N1, attackers: {hound: seer}}
    verdict: unknown
    needs: speaks only of players
  - name: in 2014 the archenemy's opponents don't block for one another
    edition: "2014-02-01"
    game: &heroes
      casual: [archenemy]
      players: [{name: Vex, role: archenemy}, Ann, Bo]
      objects: {ox: {card: Stomper, controller: Vex, attacking: Ann}, hers: {card: Marsh Hound, controller: Ann}, his: {card: Marsh Hound, controller: Bo}}
    action: {type: block, player: Ann, blockers: {his: [ox]}}
    verdict: illegal
    cites: ["802.4a"]
  - name: in 2014 each of them blocks their own attackers, whoever speaks for the team
    edition: "2014-02-01"
    game: *heroes
    action: {type: block, player: Bo, blockers: {hers: [ox]}}
    verdict: legal
    cites: ["802.4a"]
    not_cites: ["805.10d"]
  - name: only its protector blocks for a battle
    game: {players: [Ann, Bo, Cy], objects: {siege: {type_line: Battle — Siege, controller: Cy, protector: Bo}, ox: {card: Stomper, controller: Ann, attacking: siege}, hound: {card: Marsh Hound, controller: Cy}}}
    action: {type: block, player: Cy, blockers: {hound: [ox]}}
    verdict: illegal
    cites: ["310.9c"]
  - name: trample carries nothing to a third player
    game: {players: [Ann, Bo, Cy], objects: {ox: {card: Stomper, controller: Ann, attacking: Bo}, hound: {card: Marsh Hound, controller: Bo, blocking: [ox]}}}
    action: {type: assign_damage, source: ox, to: {hound: 2, Cy: 3}}
    verdict: illegal
    cites: ["702.19b"]
  - name: a payment out of a starting total rests on the rule that sets it
    game: {casual: [commander], players: [Ann, Bo]}
    action: {type: pay_life, player: Ann, amount: 41}
    verdict: illegal
    cites: ["903.7", "119.4"]
    assumes: starting life total
  - name: a creature that attacks another player is company enough
    game: {players: *six, objects: {imp: {card: Shy Imp, controller: Ann}, hound: {card: Marsh Hound, controller: Ann}}}
    action: {type: attack, player: Ann, attackers: {imp: Bo, hound: Cy}}
    verdict: legal
    cites: ["802.3a"]
