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
