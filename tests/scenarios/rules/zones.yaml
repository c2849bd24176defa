cards:
  Arbor: {type_line: Land Creature — Forest Dryad, colors: G, power: 1, toughness: 1}
  Bank: {type_line: Enchantment, mana_cost: '{G}', text: 'Whenever you create a token, you gain 2 life.'}
  Blade: {type_line: Artifact — Equipment, mana_cost: '{1}', text: "Equipped creature gets +2/+0.\nEquip {1}"}
  Blight: {type_line: Enchantment, mana_cost: '{3}{B}', text: "Lands can't enter the battlefield."}
  Blink: {type_line: Instant, mana_cost: '{W}', text: "Exile target creature, then return it to the battlefield under its owner's control."}
  Brute: {type_line: Creature — Giant, mana_cost: '{4}{R}', power: 5, toughness: 5}
  Cursed: {type_line: Sorcery, mana_cost: '{B}', text: Create a Cursed Role token attached to target creature.}
  Egg // Hatch:
    layout: transform
    faces:
      - {name: Egg, type_line: Creature — Egg, mana_cost: '{G}', power: 0, toughness: 3}
      - {name: Hatch, type_line: Sorcery, colors: G, text: You gain 2 life.}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Enliven: {type_line: Instant, mana_cost: '{U}', text: Target artifact becomes a 2/2 artifact creature until end of turn.}
  Grove: {type_line: Basic Land — Forest}
  Grow: {type_line: Instant, mana_cost: '{G}', text: Target creature gets +3/+3 until end of turn.}
  Head:
    layout: meld
    faces:
      - {name: Head, type_line: Creature — Beast, mana_cost: '{2}{B}', power: 1, toughness: 1, text: 'At the beginning of your end step, if you both own and control Head and a creature named Tail, exile them, then meld them into Whole.'}
  Heal: {type_line: Instant, mana_cost: '{W}', text: You gain 1 life.}
  Hunter // Howler:
    layout: transform
    faces:
      - {name: Hunter, type_line: Creature — Human Werewolf, mana_cost: '{2}{R}{G}', power: 2, toughness: 2, text: '{1}: Transform Hunter.'}
      - {name: Howler, type_line: Creature — Werewolf, colors: RG, power: 4, toughness: 4, text: '{1}: Transform Howler.'}
  Hush: {type_line: Enchantment, mana_cost: '{2}{W}', text: All creatures lose all abilities.}
  Lift: {type_line: Instant, mana_cost: '{U}', text: Target creature gains flying until end of turn.}
  Mite: {type_line: Creature — Mite, mana_cost: '{B}', power: 1, toughness: 1, text: Toxic 2}
  Monstrous: {type_line: Sorcery, mana_cost: '{G}', text: Create a Monster Role token attached to target creature.}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Peak: {type_line: Basic Land — Mountain}
  Pox: {type_line: Instant, mana_cost: '{1}{B}', text: Put two -1/-1 counters on target creature.}
  Pup: {type_line: Creature — Wolf, mana_cost: '{G}', power: 1, toughness: 1, text: Undying}
  Raise: {type_line: Sorcery, mana_cost: '{2}{B}', text: Return target creature card from your graveyard to the battlefield.}
  Ramp: {type_line: Sorcery, mana_cost: '{G}', text: Return target land card from your graveyard to the battlefield.}
  Reader: {type_line: Enchantment, mana_cost: '{U}', text: 'Whenever you draw a card, you gain 1 life.'}
  Repeat: {type_line: Instant, mana_cost: '{R}{R}', text: 'Copy target instant spell, except that the copy is red.'}
  Rouser: {type_line: Instant, mana_cost: '{U}', text: Target enchantment becomes a 2/2 creature in addition to its other types until end of turn.}
  Sage: {type_line: Creature — Avatar, mana_cost: '{3}{G}', power: '*', toughness: '*', text: "Sage's power and toughness are each equal to the number of cards in your hand."}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Spell // Glade:
    layout: modal_dfc
    faces:
      - {name: Spell, type_line: Sorcery, mana_cost: '{1}{G}', text: You gain 2 life.}
      - {name: Glade, type_line: Land, text: '{T}: Add {G}.'}
  Sweep: {type_line: Sorcery, mana_cost: '{2}{U}', text: "Return each creature to its owner's hand."}
  Tail:
    layout: meld
    faces:
      - {name: Tail, type_line: Creature — Beast, mana_cost: '{1}{B}', power: 1, toughness: 1}
  Turn: {type_line: Instant, mana_cost: '{G}', text: Transform target creature.}
  Tutor: {type_line: Sorcery, mana_cost: '{U}', text: Put the top card of your library into your hand.}
  Twin: {type_line: Sorcery, mana_cost: '{3}{U}', text: "Create a token that's a copy of target creature."}
  Urn: {type_line: Artifact, mana_cost: '{2}', text: 'Whenever a creature dies, you gain 2 life.'}
  Walker: {type_line: Legendary Planeswalker — Jace, mana_cost: '{2}{U}', loyalty: 3, text: "+1: You gain 1 life.\n−4: You gain 5 life."}
  Wheel: {type_line: Sorcery, mana_cost: '{2}{R}', text: 'Discard your hand, then draw three cards.'}
  Whole:
    layout: meld
    faces:
      - {name: Whole, type_line: Creature — Beast, colors: B, power: 9, toughness: 9}
  Wild: {type_line: Sorcery, mana_cost: '{G}', text: Put the top card of your library onto the battlefield.}
  Wings: {type_line: Enchantment — Aura, mana_cost: '{U}', text: "Enchant creature\nEnchanted creature has flying."}
  Zap: {type_line: Instant, mana_cost: '{R}', text: Zap deals 3 damage to any target.}

scenarios:
  # 122.2, 403.4, 110.5b
  - name: a permanent comes back new, untapped and without counters
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, tapped: true, counters: {+1/+1: 2}}
        grow: {card: Grow, controller: A, zone: hand}
        blink: {card: Blink, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: grow, targets: [elk]}
      - {type: cast, player: A, object: blink, targets: [elk]}
    queries: [{ask: size, object: elk}, {ask: tapped, object: elk}]
    verdict: decided
    answers: [2/2, false]
  # 400.3
  - name: a stolen creature goes to its owner's hand
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, owner: B}
        sweep: {card: Sweep, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: sweep}]
    queries: [{ask: count, zone: hand, player: B, name: Elk}]
    verdict: decided
    answers: [1]
  # 613.7d
  - name: an enchantment that enters later overrides an earlier effect
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        lift: {card: Lift, controller: A, zone: hand}
        hush: {card: Hush, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: lift, targets: [elk]}, {type: cast, player: A, object: hush}]
    queries: [{ask: has, object: elk, quality: flying}]
    verdict: decided
    answers: [false]
  # 712.8a, 712.14
  - name: a double-faced card dies and returns front face up
    game:
      players: [A, B]
      objects:
        howler: {card: Howler, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
        raise: {card: Raise, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: slay, targets: [howler]}
      - {type: cast, player: A, object: raise, targets: [howler]}
    queries: [{ask: size, object: howler}]
    verdict: decided
    answers: [2/2]
  # 305.4
  - name: a land put onto the battlefield isn't the turn's land
    game:
      players: [A, B]
      objects:
        grove: {card: Grove, controller: A, zone: graveyard}
        peak: {card: Peak, controller: A, zone: hand}
        ramp: {card: Ramp, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: ramp, targets: [grove]}, {type: play_land, player: A, object: peak}]
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [2]
  # 121.5
  - name: a card put into a hand isn't drawn
    game:
      players: [A, B]
      objects:
        reader: {card: Reader, controller: A}
        tutor: {card: Tutor, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: cast, player: A, object: tutor}]
    queries: [{ask: life, player: A}, {ask: zone, object: elk}]
    verdict: decided
    answers: [20, hand]
  # 304.4
  - name: an instant can't be put onto the battlefield
    game:
      players: [A, B]
      objects:
        wild: {card: Wild, controller: A, zone: hand}
        zap: {card: Zap, controller: A, zone: library}
    steps: [{type: cast, player: A, object: wild}]
    queries: [{ask: zone, object: zap}]
    verdict: decided
    answers: [library]
  # 307.4, 712.14b
  - name: nor can a sorcery, though it has a land on its back
    game:
      players: [A, B]
      objects:
        wild: {card: Wild, controller: A, zone: hand}
        spell: {card: Spell, controller: A, zone: library}
    steps: [{type: cast, player: A, object: wild}]
    queries: [{ask: zone, object: spell}]
    verdict: decided
    answers: [library]
  # 111.7
  - name: a token that dies is seen, and then is gone
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, token: true}
        urn: {card: Urn, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: slay, targets: [elk]}]
    queries: [{ask: life, player: A}, {ask: zone, object: elk}]
    verdict: decided
    answers: [22, gone]
  # 707.10a
  - name: a copy leaves no card in the graveyard
    game:
      players: [A, B]
      objects:
        heal: {card: Heal, controller: A, zone: hand}
        repeat: {card: Repeat, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: heal}
      - {type: cast, player: A, object: repeat, targets: [heal], in_response: true}
    queries: [{ask: count, zone: graveyard, player: A}]
    verdict: decided
    answers: [2]
  # 111.5
  - name: a token that couldn't enter isn't created
    game:
      players: [A, B]
      objects:
        blight: {card: Blight, controller: A}
        arbor: {card: Arbor, controller: A}
        twin: {card: Twin, controller: A, zone: hand}
        bank: {card: Bank, controller: A}
    steps: [{type: cast, player: A, object: twin, targets: [arbor]}]
    queries: [{ask: count, zone: battlefield, player: A}, {ask: life, player: A}]
    verdict: decided
    answers: [3, 20]
  # 712.9
  - name: a card with one face doesn't transform
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        hunter: {card: Hunter, controller: A}
        turn: {card: Turn, controller: A, zone: hand}
        turn2: {card: Turn, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: turn, targets: [elk]}
      - {type: cast, player: A, object: turn2, targets: [hunter]}
    queries: [{ask: size, object: elk}, {ask: size, object: hunter}]
    verdict: decided
    answers: [2/2, 4/4]
  # 712.10
  - name: nothing transforms into a sorcery
    game:
      players: [A, B]
      objects:
        egg: {card: Egg, controller: A}
        hunter: {card: Hunter, controller: A}
        turn: {card: Turn, controller: A, zone: hand}
        turn2: {card: Turn, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: turn, targets: [egg]}
      - {type: cast, player: A, object: turn2, targets: [hunter]}
    queries: [{ask: size, object: egg}, {ask: size, object: hunter}]
    verdict: decided
    answers: [0/3, 4/4]
  # 712.21, 712.21c
  - name: a melded permanent is exiled and returned as two cards
    game:
      players: [A, B]
      objects:
        head: {card: Head, controller: A}
        tail: {card: Tail, controller: A}
        blink: {card: Blink, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: blink, targets: [Whole], turn: 2}]
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [2]
  # 302.7, 120.6
  - name: damage adds up over a turn until it is lethal
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        zap2: {card: Zap, controller: A, zone: hand}
        brute: {card: Brute, controller: B}
    steps:
      - {type: cast, player: A, object: zap, targets: [brute]}
      - {type: cast, player: A, object: zap2, targets: [brute]}
    queries: [{ask: zone, object: brute}]
    verdict: decided
    answers: [graveyard]
  # 704.8
  - name: a creature dies with both kinds of counter on it
    game:
      players: [A, B]
      objects:
        pup: {card: Pup, controller: A, counters: {+1/+1: 1}}
        pox: {card: Pox, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: pox, targets: [pup]}]
    queries: [{ask: zone, object: pup}, {ask: triggers, object: pup}]
    verdict: decided
    answers: [graveyard, 0]
  # 704.4
  - name: a toughness of 0 matters only after the spell
    game:
      players: [{name: A, cards_in_hand: 2}, {name: B, cards_in_hand: 0}]
      objects:
        sage: {card: Sage, controller: A}
        wheel: {card: Wheel, controller: A, zone: hand}
        sage2: {card: Sage, controller: B}
    steps: [{type: cast, player: A, object: wheel}]
    queries: [{ask: zone, object: sage}, {ask: zone, object: sage2}]
    verdict: decided
    answers: [battlefield, graveyard]
  # 119.6
  - name: damage takes a player to 0 and out
    game:
      players: [A, {name: B, life: 3}]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: zap, targets: [B]}]
    queries: [{ask: status, player: B}]
    verdict: decided
    answers: [lost]
  # 122.1f
  - name: the tenth poison counter loses
    game:
      players: [A, {name: B, poison: 8}]
      objects:
        mite: {card: Mite, controller: A}
    steps: [{type: attack, player: A, attackers: {mite: B}}]
    queries: [{ask: status, player: B}]
    verdict: decided
    answers: [lost]
  # 306.9, 122.1e
  - name: a planeswalker burned to 0 is buried
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        walker: {card: Walker, controller: B, counters: {loyalty: 3}}
    steps: [{type: cast, player: A, object: zap, targets: [walker]}]
    queries: [{ask: zone, object: walker}]
    verdict: decided
    answers: [graveyard]
  # 306.8
  - name: damage takes loyalty counters
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        walker: {card: Walker, controller: B, counters: {loyalty: 5}}
    steps: [{type: cast, player: A, object: zap, targets: [walker]}]
    queries: [{ask: counters, object: walker, kind: loyalty}]
    verdict: decided
    answers: [2]
  # 122.3
  - name: opposite counters cancel
    game:
      players: [A, B]
      objects:
        ox: {card: Ox, controller: A, counters: {+1/+1: 3}}
        pox: {card: Pox, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: pox, targets: [ox]}]
    queries: [{ask: counters, object: ox, kind: +1/+1}, {ask: counters, object: ox, kind: -1/-1}]
    verdict: decided
    answers: [1, 0]
  # 301.5c
  - name: an Equipment that becomes a creature falls off
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        blade: {card: Blade, controller: A, attached_to: elk}
        enliven: {card: Enliven, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: enliven, targets: [blade]}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [2/2]
  # 303.4d
  - name: an Aura that becomes a creature is buried
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        wings: {card: Wings, controller: A, attached_to: elk}
        rouser: {card: Rouser, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: rouser, targets: [wings]}]
    queries: [{ask: zone, object: wings}]
    verdict: decided
    answers: [graveyard]
  # 303.7a
  - name: a player's newer Role replaces the older
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        cursed: {card: Cursed, controller: A, zone: hand}
        monstrous: {card: Monstrous, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: cursed, targets: [elk]}
      - {type: cast, player: A, object: monstrous, targets: [elk]}
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [3/3]
