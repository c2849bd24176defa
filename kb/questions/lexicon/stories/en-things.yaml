# The things in a story, and how they stand. Model-written. It adds to `../en.yaml`, and a phrase that is here means only what it means here.

zone.exile: exile
thing.token: token
thing.spell: spell, removal, removal spell, kill spell, burn spell
thing.instant: instant, trick, combat trick
det.the thing.creature: the (guy|dude)
det.a thing.creature: something
keyword.lifelink thing.creature: lifelinker
keyword.deathtouch thing.creature: deathtoucher
keyword.first-strike thing.creature: first striker
keyword.double-strike thing.creature: double striker
size.2/2 thing.creature: vanilla bear
quality.nontoken: nontoken, non token
state.unblocked: unblocked
state.attacking: attacking
state.dead: dead
state.alive: alive
state.out: >-
  out, down, on board, in front of me, going, online, active, sitting there, in effect, hanging back, [(sitting|staying|left)] at home, on (defense|defence), (on|standing) guard, in the back, on the sidelines, set up,
  in place, on line, running, (cramping|cramps) my style, (wrecking|ruining|spoiling) (my|his|her|their) (day|fun|plans|evening|life),
  (beating|beats) me (up|down|to death|senseless) [all game], doing nothing, sitting idle, (giving|causing) me (trouble|grief|fits|problems),
  making (my|his|her) life (miserable|hard|difficult), staring (me|him|her) down, doing (its|his|her) thing, minding (its|his|her) own business
det.plain: normal, regular, ordinary, plain, vanilla, random, generic, uncrewed, unflipped, untransformed, unanimated, unpumped
det.each: each, each of, every
pronoun.both: both of them, they both, them both, all of them, they all, them all, each of them
pronoun.one: one of (them|those|these)
pronoun.other: the other [one], the second one
pronoun.mine: mine
pronoun.theirs: theirs, hers
pronoun.it: it
pronoun.i: i, me, myself, you, yourself
owner.i: my, your
prep.thanks: thanks to, because of, due to, off of, off
prep.under: under, despite, in spite of, through, in the face of
prep.against: against, versus, vs
prep.wearing: wearing, carrying, holding, wielding, (equipped|enchanted|suited up) (with|by)
prep.targeting: targeting, targetting, aimed at, aiming at, pointed at, (choosing|picking) as [(the|its|a)] target
prep.naming: naming, choosing, picking, with the name
prep.paying: paying, by paying
prep.by: by
prep.as: as
prep.copying: as a copy of, copying
thing.land: land
counter.shield noun.counter: shield (counter|counters)
counter.stun noun.counter: stun counter
counter.charge noun.counter: charge counter
counter.finality noun.counter: finality counter
counter.lore noun.counter: lore counter
counter.oil noun.counter: oil counter
fact.has_drawn: >-
  [(i|they)] [have] [already] (drew|drawn) [(my|their|a)] [card] for (the|my|this) turn, after my draw step
det.only: only, just, nothing but, sole, lone, single
det.any: any, any of, either
prep.on pronoun.they: on them
prep.on pronoun.he: on him
prep.on pronoun.she: on her
pronoun.itself: itself, herself
pronoun.we: we both, both of us, we each
prep.in zone.graveyard: among (all|the) graveyards, across [(all|the|both)] graveyards, between (both|the|the two|our) graveyards, in the bin
keyword.protection prep.from: pro
prep.in owner.i zone.library: on [the] top of (my|the) (library|deck)
prep.in owner.he zone.library: on [the] top of (his|her|their) (library|deck)
keyword.flying: flying
state.face_down: face down, facedown, morphed, disguised, face down (morphed|disguised)
state.face_down state.morph: face down morph
det.a state.morph thing.creature: a morph, a morphed creature
det.the state.morph thing.creature: the morph
owner.i state.morph thing.creature: my morph
side.enemy state.morph thing.creature: (their|his|her) morph
det.particular: particular
subtype.cat: kitty, kitten
subtype.dog: doggo, puppy, pup
subtype.dinosaur: dino
subtype.goblin: gobbo
look.dork thing.creature: dork
thing.creature: beater, fatty, beatstick, vanilla guy, monster
thing.artifact: rock, mana rock
zone.library: deck
zone.graveyard: graveyard pile, discard pile
zone.hand: grip
zone.command: the zone
det.next: next
prep.sacrificing: sacrificing, saccing
prep.discarding: discarding
counter.defense noun.counter: defense counter
subtype.role: role
thing.permanent: thing, stuff
pronoun.twin: a second one, another one, another copy, a second copy
prep.with: w /
fact.enough_mana: >-
  [(i|he|she|they)] (have|has|had|have got) (the|enough|plenty of|lots of|tons of|loads of|all the) mana [(up|open|available|ready|for it|for that|to spare|to pay|for everything)],
  with (the|enough|plenty of|lots of) mana [(up|open|available|to spare)], [and] (mana|life|plenty of life|plenty of mana) to spare,
  [(i|he|she|they)] (have|has|had|have got) (plenty|lots|tons|loads) (of|more) (lands|plains|islands|swamps|mountains|forests) [(up|open|untapped)],
  (and|plus|with) (the|enough) mana (for it|for both|for that|to cast it|to use it|to do it|to activate it),
  with mana (up|open|available), mana (is|was) (no|not an|not a) (issue|problem|object)
state.animated: manned, enlivened
state.transformed: backside, on its back (face|side)
det.the look.sweeper thing.spell: the (wipe|board wipe|sweeper|boardwipe)
owner.he look.sweeper thing.spell: (his|her) (wipe|board wipe|sweeper|boardwipe)
owner.i look.sweeper thing.spell: my (wipe|board wipe|sweeper|boardwipe)
det.a look.sweeper thing.spell: a (wipe|board wipe|sweeper|boardwipe)
det.the look.counter thing.spell: the (counter spell|countermagic)
look.pump thing.spell: pump spell
look.pinger thing.permanent: pinger
look.outlet thing.permanent: (sac|sacrifice) outlet, outlet
look.manland thing.land: manland, man land, creature land
look.fetch thing.land: fetchland, fetchlands, fetch (land|lands)
det.the look.stick thing.artifact: the stick
owner.i look.stick thing.artifact: my stick
look.big thing.creature: (big|huge|giant|fat) (guy|dude|boy|fella|fellow|lad), (big|bigger|biggest|larger) one, fattie
look.small thing.creature: (little|small|tiny) (guy|dude|fella|fellow|lad), (small|smaller|smallest|little) one
subtype.boar: pig, hog, piggy
subtype.halfling: hobbit
subtype.insect: bug
subtype.treefolk: tree
subtype.spirit: ghost
subtype.rabbit: bunny
subtype.horse: pony
subtype.cat thing.creature: big cat
subtype.bird: birdie
subtype.ox: cow
subtype.vampire: vamp
subtype.ape: gorilla
subtype.saga: saga
thing.artifact thing.creature: artifact guy
noun.delirium: delirium
noun.initiative: initiative
noun.blessing: city 's blessing, citys blessing
counter.energy noun.counter: energy [counter]
counter.experience noun.counter: experience [counter]
det.over: above, more than
noun.devotion: devotion [to (white|blue|black|red|green)]
ordinal.9: ninth, 9th
ordinal.10: tenth, 10th
prep.on side.enemy zone.battlefield: on the (other|opposite|far) side [of the (table|board|battlefield)]
det.included: therein
state.adorned: adorned
state.bare: unequipped, unenchanted, unattached, naked
det.at-least: upwards of
det.several: a heap of, a stack of, a slew of, a host of, loads of, several, multiple, a few, a bunch of, a handful of, a pile of, a lot of, lots of, a ton of, tons of, a number of
det.perhaps: perchance
state.stolen: purloined
look.mana thing.creature: mana (dork|elf|guy|creature)
look.lord thing.creature: lord
det.the look.weapon thing.artifact: the (axe|weapon)
owner.it person.owner: its owner
possessive person.owner: "'s owner"
person.attacking: attacking player
det.large: big, large
be.past: there (was|were), (was|were) there
when.earlier: the (entire|whole) game, since the (start|beginning), (from|since) the (start|beginning) of the game, (from|since) the early (turns|game), since my opening hand, early on, for most of the (game|match), for the longest time, since forever
counter.time noun.counter: time (counter|counters)
counter.level noun.counter: level (counter|counters)
counter.age noun.counter: age (counter|counters)
counter.ice noun.counter: ice (counter|counters)
counter.blood noun.counter: blood (counter|counters)
counter.quest noun.counter: quest (counter|counters)
counter.fade noun.counter: fade (counter|counters)
keyword.lifelink: lifelinking
keyword.deathtouch: deathtouching
keyword.vigilance: vigilant
keyword.first-strike: first striking
keyword.double-strike: double striking
det.the ordinal.0 noun.one: the (new|newer|newest) one, the latter
det.the ordinal.1 noun.one: the (old|older|original|first) one, the former
prep.in zone.there: in there, down there, back there
det.at-most: no more than, at most
quality.nonbasic thing.land: nonbasics, non basics
when.in_total: between us, among us
prep.in owner.i zone.graveyard: in my bin
prep.in owner.he zone.graveyard: in (his|her|their) bin
state.fresh: (freshly|newly) (made|created)
person.active: ap
person.nonactive: nap
be.present thing.land: are lands
be.past thing.land: were lands
number.3: a trio of
number.6: half a dozen
