# Whom and what a sentence speaks of, where more than one thing would fit.
cards:
  Cub: {type_line: Creature — Bear, mana_cost: '{1}', power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: '{1}', power: 3, toughness: 4}
  Field: {type_line: Land}
  Spark: {type_line: Instant, mana_cost: '{1}', text: Spark deals 2 damage to any target.}
  Pat: {type_line: Instant, mana_cost: '{1}', text: Target creature gains reach until end of turn.}
  Squire: {type_line: Creature — Soldier, mana_cost: '{1}', power: 1, toughness: 1, text: 'Whenever you cast an instant spell that targets this creature, put two +1/+1 counters on it.'}
  Mime: {type_line: Creature — Clown, mana_cost: '{1}', power: 1, toughness: 4, text: 'Whenever you cast an instant spell that targets this creature, copy it.'}
  Upgrade: {type_line: Artifact, mana_cost: '{1}', text: '{1}, Sacrifice a creature: Choose a creature card in your graveyard with power X or greater, where X is one plus the sacrificed creature''s power. Put that card into your hand.'}
  Ape: {type_line: Instant, mana_cost: '{1}', text: Choose an Ox you control. Target creature becomes a copy of that creature.}
  Shield: {type_line: Instant, mana_cost: '{1}', text: 'Choose an Ox you control. Until end of turn, all damage that would be dealt to Bear creatures is dealt to that creature instead.'}
  Legacy: {type_line: Enchantment, mana_cost: '{1}', text: 'Whenever a Bear dies, put X +1/+1 counters on target creature, where X is the power of the creature that died.'}
  Rummage: {type_line: Sorcery, mana_cost: '{1}', text: 'Discard a card, then draw a card. If you discard a creature card this way, you gain life equal to that card''s toughness.'}
  Gamble: {type_line: Sorcery, mana_cost: '{1}', text: Choose any target. Exile cards from the top of your library until you exile an Ox card. Gamble deals damage equal to that card's toughness to that permanent or player.}
  Crow: {type_line: Creature — Bird, mana_cost: '{1}', power: 1, toughness: 2, text: 'Whenever a creature you control dies, return another target creature card from your graveyard to your hand.'}
  Sneer: {type_line: Enchantment, mana_cost: '{1}', text: 'Whenever a player casts an instant spell, another target player loses 4 life.'}
  Stinger: {type_line: Creature — Insect, mana_cost: '{1}', power: 1, toughness: 1, text: '{1}: This creature deals 1 damage to target player. Then if this creature has dealt 2 or more damage this turn, you gain 5 life.'}
  Exile Fan: {type_line: Enchantment, mana_cost: '{1}', text: 'Whenever you play a land or cast a spell from your graveyard, you gain 3 life.'}
  Feast: {type_line: Sorcery, mana_cost: '{1}', text: 'For each creature you control, each opponent loses 1 life and you gain 1 life.'}
  Glutton: {type_line: Creature — Cat, mana_cost: '{1}', power: 1, toughness: 1, text: 'Whenever you gain life, put a +1/+1 counter on this creature.'}
  Rally: {type_line: Enchantment, mana_cost: '{1}', text: 'At the beginning of your end step, you may tap X untapped Bears you control. If you do, you gain X life.'}
  Tide: {"type_line": "Enchantment", "mana_cost": "{1}", "text": "Cycling {X}{U}\nWhen you cycle this card, you gain X life."}
  Twice: {type_line: Instant, mana_cost: '{1}', text: 'Copy target instant spell. If you control a Bear, copy that spell twice instead. You may choose new targets for the copies.'}
  Cake: {"type_line": "Artifact", "mana_cost": "{1}", "text": "When this artifact enters and when you sacrifice it, you gain 2 life.\n{1}, Sacrifice this artifact: You gain 1 life."}
  Square: {type_line: Enchantment, mana_cost: '{1}', text: 'Whenever a creature with power equal to its toughness enters, you gain 2 life.'}
  Reveler: {type_line: Creature — Vampire, mana_cost: '{1}', power: 2, toughness: 2, text: 'Whenever this creature attacks, sacrifice a land. If you do, it gets +3/+3 until end of turn.'}
  Captain: {type_line: Creature — Archer, mana_cost: '{1}', power: 1, toughness: 5, text: 'Whenever an Archer you control deals damage to a creature, that Archer deals 4 damage to that creature''s controller.'}
  Muster: {type_line: Sorcery, mana_cost: '{1}', text: 'Tap target Bear, target Ox, and target Clown. Those creatures get +1/+1 until end of turn.'}
  Hurl: {type_line: Sorcery, mana_cost: '{1}', text: 'Sacrifice a creature. Hurl deals X damage to any target, where X is that creature''s power.'}
  Tithe: {type_line: Sorcery, mana_cost: '{1}', text: 'For each player, put a +1/+1 counter on up to one target creature that player controls.'}
  Recoil: {type_line: Instant, mana_cost: '{1}', text: 'Copy target instant spell, then return it to its owner''s hand.'}
  Burst: {type_line: Instant, mana_cost: '{1}', text: 'Target creature you control deals X damage to target player, where X is its toughness.'}
  Barter: {"type_line": "Sorcery", "mana_cost": "{1}", "text": "Exile target creature, then roll a d4.\n1—2 | Its controller creates a Food token.\n3—4 | Its controller loses 3 life."}
  Purge: {type_line: Sorcery, mana_cost: '{1}', text: 'Each player sacrifices a creature. If you sacrificed a creature this way, you gain 5 life.'}
  Levy: {type_line: Sorcery, mana_cost: '{1}', text: 'Each opponent may sacrifice a creature. If they don''t, they lose 3 life.'}
  Brawl: {type_line: Sorcery, mana_cost: '{1}', text: Brawl deals 1 damage to each Ox. Put a +1/+1 counter on each of those creatures.}
  Duel: {type_line: Sorcery, mana_cost: '{1}', text: Choose target Bear and target Ox. Each of those creatures deals damage equal to its power to the other.}
  Harvest: {type_line: Sorcery, mana_cost: '{1}', text: Sacrifice two lands. Each opponent loses that much life and you gain that much life.}
  Relapse: {type_line: Sorcery, mana_cost: '{1}', text: 'Choose target creature you control. If it''s a Bear, exile it. Return it to its owner''s hand at the beginning of the next end step.'}
  Drift: {"type_line": "Enchantment", "mana_cost": "{1}", "text": "Cycling {1}\nWhenever you cycle this card or cycle another card while this enchantment is on the battlefield, you gain 3 life."}
  Wither: {type_line: Sorcery, mana_cost: '{1}', text: 'Bears get -1/-1 until end of turn. If you control an Ox, those creatures get -2/-2 until end of turn instead.'}
  Raise: {"type_line": "Enchantment — Aura", "mana_cost": "{1}", "text": "Enchant creature card in a graveyard\nWhen this Aura enters, it loses \"enchant creature card in a graveyard\" and gains \"enchant creature put onto the battlefield with this Aura.\" You gain 1 life. Put enchanted creature card onto the battlefield and attach this Aura to it. When this Aura leaves the battlefield, sacrifice that creature.\nEnchanted creature gets +1/+0."}
  Beckon: {type_line: Enchantment, mana_cost: '{1}', text: 'When this enchantment enters, it becomes an Aura with "enchant creature put onto the battlefield with Beckon." Put target creature card from a graveyard onto the battlefield under your control and attach this enchantment to it. When this enchantment leaves the battlefield, that creature''s controller sacrifices it.'}
  Stray: {type_line: Creature — Goat, mana_cost: '{1}', power: 1, toughness: 1, text: "{1}: This creature's owner gains 1 life and each other player loses 2 life."}
  Snap: {type_line: Instant, mana_cost: '{1}', text: Destroy target enchantment.}
  Nursery: {type_line: Enchantment, mana_cost: '{1}', text: 'Whenever you cast a Bear spell, that creature enters with two additional +1/+1 counters on it.'}
  Rouse: {type_line: Sorcery, mana_cost: '{1}', text: 'Put target Ox card from your graveyard onto the battlefield. If you control a Bear, it enters with an additional +1/+1 counter on it.'}
  Factory: {type_line: Artifact, mana_cost: '{1}', text: 'If you would create a Blood, Map, or Food token, instead create one of each.'}
  Bake: {type_line: Sorcery, mana_cost: '{1}', text: Create a Food token.}
  Jar: {type_line: Artifact, mana_cost: '{1}', text: 'Whenever a creature dies, exile it, then put each other card exiled with this artifact into its owner''s hand.'}
  Jack: {type_line: Creature — Rogue Wizard, mana_cost: '{1}', power: 1, toughness: 1}
  Mage: {type_line: Creature — Wizard, mana_cost: '{1}', power: 1, toughness: 1}
  Toast: {type_line: Sorcery, mana_cost: '{1}', text: You gain 1 life for each creature in your party.}
  Spar: {type_line: Sorcery, mana_cost: '{1}', text: Tap target creature you control and target creature you don't control. Put a +1/+1 counter on the creature you control.}
  Urn: {"type_line": "Artifact", "mana_cost": "{1}", "text": "Whenever a Bear dies, if it had counters on it, put those counters on this artifact.\nWhenever a Bear dies, if it had one or more lore counters on it, you gain that much life."}
  Swap: {type_line: Enchantment, mana_cost: '{1}', text: 'When you cast this spell, destroy target creature. You gain 3 life. This ability still resolves if its target becomes illegal.'}
  Sift: {type_line: Sorcery, mana_cost: '{1}', text: 'Exile the top two cards of your library. Put one of them into your hand and the other into your graveyard. If you put a creature card into your hand this way, you gain 3 life.'}
  Dare: {type_line: Enchantment, mana_cost: '{1}', text: '{1}: Exile the top card of your library. This enchantment deals damage to you equal to that card''s toughness. Put it into your hand.'}

scenarios:
  - name: '"it" is the creature that a spell targets, where it takes counters'
    game: {players: [A, B], objects: {squire: {card: Squire, controller: A}, pat: {card: Pat, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: pat, targets: [squire]}]
    queries: [{ask: size, object: squire}]
    verdict: decided
    answers: [3/3]

  - name: '"it" is the spell, where it is copied'
    game: {players: [A, B], objects: {mime: {card: Mime, controller: A}, spark: {card: Spark, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spark, targets: [mime]}]
    queries: [{ask: zone, object: mime}]
    verdict: decided
    answers: [graveyard]

  - name: what X is measured by is not "that card"
    game: {players: [A, B], objects: {upgrade: {card: Upgrade, controller: A}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: A, zone: graveyard}}}
    steps: [{type: activate, player: A, object: upgrade}]
    queries: [{ask: zone, object: ox}, {ask: zone, object: cub}]
    verdict: decided
    answers: [hand, graveyard]

  - name: a creature doesn't become a copy of itself
    game: {players: [A, B], objects: {ape: {card: Ape, controller: A, zone: hand}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: A}}}
    steps: [{type: cast, player: A, object: ape, targets: [cub]}]
    queries: [{ask: size, object: cub}]
    verdict: decided
    answers: [3/4]

  - name: damage isn't redirected to where it was going
    game: {players: [A, B], objects: {shield: {card: Shield, controller: A, zone: hand}, spark: {card: Spark, controller: A, zone: hand}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: A}}}
    steps: [{type: cast, player: A, object: shield}, {type: cast, player: A, object: spark, targets: [cub]}]
    queries: [{ask: zone, object: cub}]
    verdict: decided
    answers: [battlefield]

  - name: the creature that died is not the target
    game: {players: [A, B], objects: {legacy: {card: Legacy, controller: A}, spark: {card: Spark, controller: A, zone: hand}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: A}}}
    steps: [{type: cast, player: A, object: spark, targets: [cub]}]
    queries: [{ask: size, object: ox}]
    verdict: decided
    answers: [5/6]

  - name: a condition says which card is "that card"
    game: {players: [{name: A, cards_in_hand: 2, life: 20}, B], objects: {rummage: {card: Rummage, controller: A, zone: hand}, ox: {card: Ox, controller: A, zone: hand}, cub: {card: Cub, controller: A, zone: library}}}
    steps: [{type: cast, player: A, object: rummage}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]

  - name: a card from a library is no "permanent or player"
    game: {players: [A, B], objects: {gamble: {card: Gamble, controller: A, zone: hand}, ox: {card: Ox, controller: A, zone: library}}}
    steps: [{type: cast, player: A, object: gamble, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [16]

  - name: '"another" card is other than the one that died'
    game: {players: [A, B], objects: {crow: {card: Crow, controller: A}, cub: {card: Cub, controller: A}, spark: {card: Spark, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spark, targets: [cub]}]
    queries: [{ask: zone, object: cub}]
    verdict: decided
    answers: [graveyard]

  - name: '"another" player is other than the one spoken of'
    game: {players: [A, B], objects: {sneer: {card: Sneer, controller: A}, pat: {card: Pat, controller: A, zone: hand}, cub: {card: Cub, controller: A}}}
    steps: [{type: cast, player: A, object: pat, targets: [cub]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [16]

  - name: damage dealt this turn is added up
    game: {players: [A, B], objects: {stinger: {card: Stinger, controller: A}}}
    steps: [{type: activate, player: A, object: stinger, targets: [B]}, {type: activate, player: A, object: stinger, targets: [B]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [25]

  - name: a zone after two deeds belongs to both
    game: {players: [A, B], objects: {exile_fan: {card: Exile Fan, controller: A}, field: {card: Field, controller: A, zone: hand}}}
    steps: [{type: play_land, player: A, object: field}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]

  - name: life gained for each of several things is gained once
    game: {players: [A, B], objects: {feast: {card: Feast, controller: A, zone: hand}, glutton: {card: Glutton, controller: A}, cub: {card: Cub, controller: A}}}
    steps: [{type: cast, player: A, object: feast}]
    queries: [{ask: life, player: A}, {ask: size, object: glutton}]
    verdict: decided
    answers: [22, 2/2]

  - name: the player chooses an X that nothing defines
    game: {players: [A, B], objects: {rally: {card: Rally, controller: A}, cub: {card: Cub, controller: A, count: 2}}}
    until: {turn: 1, step: end}
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[20], [21], [22]]

  - name: a cycling trigger has the X that was paid
    game: {players: [A, B], objects: {tide: {card: Tide, controller: A, zone: hand}}}
    steps: [{type: activate, player: A, object: tide, x: 3}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]

  - name: a later sentence is about both branches of an "instead"
    game: {players: [A, B], objects: {twice: {card: Twice, controller: A, zone: hand}, spark: {card: Spark, controller: A, zone: hand}, cub: {card: Cub, controller: A}}}
    steps: [{type: cast, player: A, object: spark, targets: [B]}, {type: cast, player: A, object: twice, targets: [spark], in_response: true}]
    queries: [{ask: life, player: B}]
    verdict: depends
    outcomes: [[14], [16], [18]]

  - name: '"it" in a second trigger condition is the source'
    game: {players: [A, B], objects: {cake: {card: Cake, controller: A}}}
    steps: [{type: activate, player: A, object: cake}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]

  - name: '"its" in a trigger condition is the object of the event'
    game: {players: [A, B], objects: {square: {card: Square, controller: A}, cub: {card: Cub, controller: A, zone: hand}, ox: {card: Ox, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: cub}, {type: cast, player: A, object: ox}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: what was sacrificed doesn't get bigger
    game: {players: [A, B], objects: {reveler: {card: Reveler, controller: A}, field: {card: Field, controller: A}}}
    steps: [{type: attack, player: A, attackers: {reveler: B}}]
    until: {turn: 1, step: second_main}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [15]

  - name: '"that Archer" and "that creature" are two'
    game: {players: [A, B], objects: {captain: {card: Captain, controller: A}, ox: {card: Ox, controller: B}}}
    steps: [{type: attack, player: A, attackers: {captain: B}}, {type: block, player: B, blockers: {ox: [captain]}}]
    until: {turn: 1, step: second_main}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [16]

  - name: '"those creatures" are a whole list of targets'
    game: {players: [A, B], objects: {muster: {card: Muster, controller: A, zone: hand}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: A}, mime: {card: Mime, controller: A}}}
    steps: [{type: cast, player: A, object: muster, targets: [cub, ox, mime]}]
    queries: [{ask: size, object: cub}]
    verdict: decided
    answers: [3/3]

  - name: '"that creature" is not "any target"'
    game: {players: [A, B], objects: {hurl: {card: Hurl, controller: A, zone: hand}, ox: {card: Ox, controller: A}}}
    steps: [{type: cast, player: A, object: hurl, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]

  - name: each player's target is acted on once
    game: {players: [A, B], objects: {tithe: {card: Tithe, controller: A, zone: hand}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: B}}}
    steps: [{type: cast, player: A, object: tithe, targets: [cub, ox]}]
    queries: [{ask: size, object: cub}, {ask: size, object: ox}]
    verdict: decided
    answers: [3/3, 4/5]

  - name: 'after copying, "it" is still the original'
    game: {players: [A, B], objects: {recoil: {card: Recoil, controller: A, zone: hand}, spark: {card: Spark, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spark, targets: [B]}, {type: cast, player: A, object: recoil, targets: [spark], in_response: true}]
    queries: [{ask: zone, object: spark}, {ask: life, player: B}]
    verdict: decided
    answers: [hand, 18]

  - name: '"its" after "where X is" is the dealer''s'
    game: {players: [A, B], objects: {burst: {card: Burst, controller: A, zone: hand}, ox: {card: Ox, controller: A}}}
    steps: [{type: cast, player: A, object: burst, targets: [ox, B]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [16]

  - name: one row of a table doesn't speak of another's token
    game: {players: [A, B], objects: {barter: {card: Barter, controller: A, zone: hand}, ox: {card: Ox, controller: B}}}
    steps: [{type: cast, player: A, object: barter, targets: [ox]}]
    queries: [{ask: life, player: B}]
    verdict: depends
    outcomes: [[17], [20]]

  - name: 'what others sacrificed, you didn''t'
    game: {players: [A, B], objects: {purge: {card: Purge, controller: A, zone: hand}, ox: {card: Ox, controller: B}}}
    steps: [{type: cast, player: A, object: purge}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]

  - name: each opponent who declines suffers
    game: {players: [A, B, C], objects: {levy: {card: Levy, controller: A, zone: hand}, ox: {card: Ox, controller: B}}}
    steps: [{type: cast, player: A, object: levy}]
    queries: [{ask: life, player: C}]
    verdict: decided
    answers: [17]

  - name: '"those creatures" are the ones dealt damage'
    game: {players: [A, B], objects: {brawl: {card: Brawl, controller: A, zone: hand}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: B}}}
    steps: [{type: cast, player: A, object: brawl}]
    queries: [{ask: size, object: ox}, {ask: size, object: cub}]
    verdict: decided
    answers: [4/5, 2/2]

  - name: '"the other" is not itself'
    game: {players: [A, B], objects: {duel: {card: Duel, controller: A, zone: hand}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: B}}}
    steps: [{type: cast, player: A, object: duel, targets: [cub, ox]}]
    queries: [{ask: zone, object: cub}, {ask: zone, object: ox}]
    verdict: decided
    answers: [graveyard, battlefield]

  - name: a second "that much" means what the first did
    game: {players: [A, B, C], objects: {harvest: {card: Harvest, controller: A, zone: hand}, field: {card: Field, controller: A, count: 2}}}
    steps: [{type: cast, player: A, object: harvest}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: more about a card that may not have moved is said only if it did
    game: {players: [A, B], objects: {relapse: {card: Relapse, controller: A, zone: hand}, ox: {card: Ox, controller: A}}}
    steps: [{type: cast, player: A, object: relapse, targets: [ox]}]
    until: {turn: 2, step: upkeep}
    queries: [{ask: zone, object: ox}]
    verdict: decided
    answers: [battlefield]

  - name: '"while it is on the battlefield" isn''t asked of cycling it'
    game: {players: [A, B], objects: {drift: {card: Drift, controller: A, zone: hand}}}
    steps: [{type: activate, player: A, object: drift}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]

  - name: '"those creatures" in an "instead" are the same ones'
    game: {players: [A, B], objects: {wither: {card: Wither, controller: A, zone: hand}, ox: {card: Ox, controller: A}, cub: {card: Cub, controller: B}}}
    steps: [{type: cast, player: A, object: wither}]
    queries: [{ask: zone, object: cub}, {ask: size, object: ox}]
    verdict: decided
    answers: [graveyard, 3/4]

  - name: an Aura raises the card that it enchants
    game: {players: [A, B], objects: {raise: {card: Raise, controller: A, zone: hand}, ox: {card: Ox, controller: B, zone: graveyard}}}
    steps: [{type: cast, player: A, object: raise, targets: [ox]}]
    queries: [{ask: size, object: ox}, {ask: controller, object: ox}]
    verdict: decided
    answers: [4/4, A]

  - name: the raised creature goes with its Aura
    game: {players: [A, B], objects: {raise: {card: Raise, controller: A, zone: hand}, snap: {card: Snap, controller: A, zone: hand}, ox: {card: Ox, controller: B, zone: graveyard}}}
    steps: [{type: cast, player: A, object: raise, targets: [ox]}, {type: cast, player: A, object: snap, targets: [raise]}]
    queries: [{ask: zone, object: ox}]
    verdict: decided
    answers: [graveyard]

  - name: a spell is told how it will enter
    game: {players: [A, B], objects: {nursery: {card: Nursery, controller: A}, cub: {card: Cub, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: cub}]
    queries: [{ask: size, object: cub}]
    verdict: decided
    answers: [4/4]

  - name: a later sentence adds to how a card enters
    game: {players: [A, B], objects: {rouse: {card: Rouse, controller: A, zone: hand}, ox: {card: Ox, controller: A, zone: graveyard}, cub: {card: Cub, controller: A}}}
    steps: [{type: cast, player: A, object: rouse, targets: [ox]}]
    queries: [{ask: size, object: ox}]
    verdict: decided
    answers: [4/5]

  - name: one token becomes one of each
    game: {players: [A, B], objects: {factory: {card: Factory, controller: A}, bake: {card: Bake, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: bake}]
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [4]

  - name: '"each other card exiled with it" leaves out the newest'
    game: {players: [A, B], objects: {jar: {card: Jar, controller: A}, cub: {card: Cub, controller: A}, c2: {card: Cub, controller: A}, spark: {card: Spark, controller: A, zone: hand}, s2: {card: Spark, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spark, targets: [cub]}, {type: cast, player: A, object: s2, targets: [c2]}]
    queries: [{ask: zone, object: cub}, {ask: zone, object: c2}]
    verdict: decided
    answers: [hand, exile]

  - name: a stated Aura has raised its creature
    game: {players: [A, B], objects: {raise: {card: Raise, controller: A, attached_to: ox}, ox: {card: Ox, controller: A}, snap: {card: Snap, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: snap, targets: [raise]}]
    queries: [{ask: zone, object: ox}]
    verdict: decided
    answers: [graveyard]

  - name: a party is counted to best effect
    game: {players: [A, B], objects: {toast: {card: Toast, controller: A, zone: hand}, jack: {card: Jack, controller: A}, mage: {card: Mage, controller: A, count: 2}, cub: {card: Cub, controller: A}}}
    steps: [{type: cast, player: A, object: toast}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: two targets are told apart by who controls them
    game: {players: [A, B], objects: {spar: {card: Spar, controller: A, zone: hand}, cub: {card: Cub, controller: A}, ox: {card: Ox, controller: B}}}
    steps: [{type: cast, player: A, object: spar, targets: [cub, ox]}]
    queries: [{ask: size, object: cub}, {ask: size, object: ox}]
    verdict: decided
    answers: [3/3, 3/4]

  - name: '"those counters" and "that much" are what it had'
    game: {players: [A, B], objects: {urn: {card: Urn, controller: A}, cub: {card: Cub, controller: A, counters: {lore: 2}}, spark: {card: Spark, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spark, targets: [cub]}]
    queries: [{ask: counters, kind: lore, object: urn}, {ask: life, player: A}]
    verdict: decided
    answers: [2, 22]

  - name: an ability may say that it resolves without its target
    game: {players: [A, B], objects: {swap: {card: Swap, controller: A, zone: hand}, spark: {card: Spark, controller: A, zone: hand}, cub: {card: Cub, controller: B}}}
    steps: [{type: cast, player: A, object: swap}, {type: cast, player: A, object: spark, targets: [cub], in_response: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]

  - name: '"into your hand this way" asks about that move, not the last'
    game: {players: [A, B], objects: {sift: {card: Sift, controller: A, zone: hand}, cub: {card: Cub, controller: A, zone: library}, ox: {card: Ox, controller: A, zone: library}}}
    steps: [{type: cast, player: A, object: sift}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]

  - name: 'after damage that a card measures, "it" is the card'
    game: {players: [A, B], objects: {dare: {card: Dare, controller: A}, ox: {card: Ox, controller: A, zone: library}}}
    steps: [{type: activate, player: A, object: dare}]
    queries: [{ask: zone, object: ox}, {ask: life, player: A}]
    verdict: decided
    answers: [hand, 16]

  - name: a stated enchantment that became an Aura stays on its creature, and takes it along
    game: {players: [A, B], objects: {ox: {card: Ox, controller: A}, beckon: {card: Beckon, controller: A, attached_to: ox}, snap: {card: Snap, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: snap, targets: [beckon]}]
    queries: [{ask: zone, object: ox}]
    verdict: decided
    answers: [graveyard]

  - name: after an owner's deed, "each other player" leaves out that owner
    game: {players: [A, B], objects: {stray: {card: Stray, controller: A, owner: B}}}
    steps: [{type: activate, player: A, object: stray}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [18, 21]
