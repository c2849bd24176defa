cards:
  Plain Bear: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Quick Word: {type_line: Instant, mana_cost: '{U}', text: Draw a card.}
  Slow Word: {type_line: Sorcery, mana_cost: '{U}', text: Draw a card.}
  Salt Isle: {type_line: Basic Land — Island}
  Bookish Imp: {type_line: Creature — Imp, mana_cost: '{R}', power: 1, toughness: 1, text: This creature has flying as long as an instant card and a sorcery card are in your graveyard.}
  Shore Sentry: {type_line: Creature — Crab, mana_cost: '{U}', power: 1, toughness: 1, text: This creature can't attack unless you control a tapped creature or an Island.}
  Fussy Golem: {type_line: Creature — Golem, mana_cost: '{2}', power: 1, toughness: 1, text: "This creature can't attack unless you control an artifact, a land, and an enchantment."}
  Hungry Cook: {type_line: Creature — Ogre, mana_cost: '{B}', power: 1, toughness: 1, text: 'Sacrifice another creature or a Food token: Scry 1.'}
  Tin Glutton: {type_line: Artifact Creature — Golem, mana_cost: '{2}', power: 1, toughness: 1, text: 'Sacrifice another creature or an artifact: Scry 1.'}
  Kicked Moth: {type_line: Creature — Insect, mana_cost: '{U}', power: 1, toughness: 1, text: "Kicker {2}\nIf this creature was kicked, it enters with flying and with two +1/+1 counters on it."}
  Mask Maker: {type_line: Creature — Illusion, mana_cost: '{U}', power: 1, toughness: 1, text: 'As this creature enters, turn all other creatures face down.'}
  Loud Horn: {type_line: Artifact, mana_cost: '{2}', text: 'If a blue instant or sorcery spell you control or a red planeswalker you control would deal damage to a permanent or player, it deals that much damage plus 1 to that permanent or player instead.'}
  Word Eater: {type_line: Creature — Elemental, mana_cost: '{U}', power: 1, toughness: 1, text: 'Exile an instant or sorcery spell you control: Scry 1.'}
scenarios:
  - name: one of two cards joined by "and" is not enough
    game:
      players: [A, B]
      objects:
        it: &imp {card: Bookish Imp, controller: A, attacking: B}
        wall: &wall {card: Plain Bear, controller: B}
        quick: &quick {card: Quick Word, controller: A, zone: graveyard}
    action: &block {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1a]
  - name: both cards joined by "and" are
    game:
      players: [A, B]
      objects: {it: *imp, wall: *wall, quick: *quick, slow: {card: Slow Word, controller: A, zone: graveyard}}
    action: *block
    verdict: illegal
    cites: [702.9b]
  - name: three things joined by "and" are not taken for a choice
    game:
      players: [A, B]
      objects: {it: {card: Fussy Golem, controller: A}, isle: &isle {card: Salt Isle, controller: A}}
    action: &attack {type: attack, player: A, attackers: {it: B}}
    verdict: unknown
    needs: an artifact, a land, and an enchantment
  - name: an adjective stops at the next article
    game:
      players: [A, B]
      objects: {it: {card: Shore Sentry, controller: A}, isle: *isle}
    action: *attack
    verdict: legal
    cites: [508.1c]
  - name: the word "another" stops at the next article
    game:
      players: [A, B]
      objects: {it: {card: Tin Glutton, controller: A}}
    action: &activate {type: activate, player: A, object: it}
    verdict: legal
    cites: ["118.3"]
  - name: the word "token" doesn't reach back past an article
    game:
      players: [A, B]
      objects: {it: {card: Hungry Cook, controller: A}, bear: {card: Plain Bear, controller: A}}
    action: *activate
    verdict: legal
    cites: ["118.3"]
  - name: a list divides at its article, so an opponent's instant is not "you control"
    game:
      players: [A, B]
      objects:
        horn: {card: Loud Horn, controller: A}
        word: {card: Quick Word, controller: B, zone: stack}
    event: {type: damage, source: word, to: {A: 2}}
    verdict: decided
    cites: [120.3a]
    after: {players: {A: {life: 18}}}
  - name: a list divides at its article, so one's own instant counts
    game:
      players: [A, B]
      objects:
        horn: {card: Loud Horn, controller: A}
        word: {card: Quick Word, controller: A, zone: stack}
    event: {type: damage, source: word, to: {B: 2}}
    verdict: decided
    cites: [120.3a]
    after: {players: {B: {life: 17}}}
  - name: a keyword that it may have entered with, before its counters
    game:
      players: [A, B]
      objects: {it: {card: Kicked Moth, controller: A, attacking: B}, wall: *wall}
    action: *block
    verdict: unknown
    needs: enters with flying
  - name: a creature is face up unless the request says otherwise
    game:
      players: [A, B]
      objects: {it: {card: Plain Bear, controller: A}, maker: {card: Mask Maker, controller: B}}
    action: *attack
    verdict: legal
    cites: ["508.1a"]
  - name: a spell that is exiled as a cost is on the stack
    game:
      players: [A, B]
      objects: {it: {card: Word Eater, controller: A}, word: {card: Quick Word, controller: A, zone: stack}}
    action: *activate
    verdict: legal
    cites: ["118.3"]
  - name: an opponent's spell doesn't pay for it
    game:
      players: [A, B]
      priority: A
      objects: {it: {card: Word Eater, controller: A}, word: {card: Quick Word, controller: B, zone: stack}}
    action: *activate
    verdict: illegal
    cites: ["118.3"]
