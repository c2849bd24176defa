# English for stories. Model-written. It adds to `en.yaml`, and a phrase that is here means only what it means here.

filler: >-
  finally, eventually, ultimately, in the end, ends up, end up, ended up, ending up, wind up, winds up, successfully, exactly,
  automatically, lol, guys, hey judge, judge call, rules q, quick q, thx, pls, plz, um, uh, hmm, yo, basically, literally,
  totally, good old, plain old, poor, trusty, little, lonely, shiny, promptly, happily, naturally, (no|without) (tricks|responses|response),
  [and] (nobody|no one|noone|neither player) (responds|responded|does anything [else]|did anything [else]|has a response),
  nothing else (happens|happened|is going on|gets cast|is cast|relevant), [with] no (other effects|other abilities|abilities|ability),
  [(when|once|after)] (all is said and done|the dust settles|the smoke clears|the stack (is empty|clears|resolves|is clear)),
  (when|once|after) (everything|all [(of|the|of the)] (triggers|that|this)|every trigger|both [triggers]|the triggers|all) [(has|have|is|are)] (resolves|resolve|resolved|done),
  [(at|in)] (fnm|my lgs|the lgs|the store|game night), last night, yesterday, the other day, (weird|odd|fun|silly|easy|simple) (one|situation|spot) [from last night],
  settle (a|an|this) (bet|argument|debate) [for us], who is right, which [one] is (it|right), is that right, (am i|is he|is she|are they) (right|wrong|correct),
  i (am|was) not sure, (just|only) (making sure|want to be sure), (this|it) came up [(last night|yesterday|today|in a game)], as a result,
  we (disagree|disagreed|argued|could not agree), [(that|which)] (is|are) still (alive|around), as (a|an|its|the) [additional] cost,
  back, up to it, right back, straight back, that (is|was) it, and that is it, and choose to (exile|do it|use it),
  for lethal, for the win, marked, very, brand new, anywhere, anymore, at some point, pretty much, of all things, for some reason, on the way in, each time,
  as always,
  not (theirs|mine|his|hers|me), undamaged, (if|and) i pay the (extra|additional) mana, humble, mostly, yes i know, just the two of us, kitchen table [game], (no|without) (tricks|combat tricks), (nobody|no one) (had|has) a response, and no tricks, out of spite, the whole time, for ages,
  (no|without) revolt, [and] (no permanent|nothing) [of mine] [has] (left the battlefield|died) [this turn], right then, this game, from there, in this game, with no triggers
link.clause: >-
  but, so, though, although, even though, and so, whereas, meanwhile
link.if: if, even if, assuming [that], provided [that], given [that], considering [that], now that, suppose that, as long as, in case
link.when: when, whenever, even when, as soon as, right after, just after, immediately after, the moment
link.while: while, whilst
link.because: because, since, cause, cuz, seeing (as|that)
link.after: after, once, even after
link.then: then, and then, afterwards, afterward, after that, later, later on, subsequently, after this, after (that|it|this) (resolves|resolved|has resolved), once (that|this) (resolves|resolved|has resolved)
aside: >-
  says, said, thinks, think, thought, claims, claimed, insists, insisted, argues, argued, believes, believe, reckons, reckon, swears, swore, figured, figure,
  assumed, (was|am) hoping, hoped, (am|is|are) (pretty sure|sure|convinced|saying|claiming|arguing), told me, tells me, guess, heard
aside.i: i (say|think|believe|guess|heard)
when.now: now, right now, at this point
when.again: again, a second time, once more
when.sequel: also, too, as well
when.in_total: in total, total, in all, altogether, overall, combined, between them
when.together: together, at the same time, simultaneously, at once
when.response: >-
  in response, in resp, holding priority, hold priority, held priority, (with|while) (it|that|the spell) [(is|was)] [still] on the stack,
  before (it|that|the spell) resolves, in response to (it|that|this)
when.trigger_response: >-
  in response to (the|its|that|his|her|their|my) [(etb|enters|enter|attack|cast|death|dies)] (trigger|etb|ability),
  (with|while) (the|its|that|his|her) [(etb|enters|sac|sacrifice)] (trigger|etb|ability) [(is|was)] [still] on the stack,
  before (the|its|that) [(etb|enters)] (trigger|etb|ability) resolves,
  in response to (the|its|that) (draw|drain|damage|exile|sacrifice|sac|lifegain|token|destroy|bounce) (trigger|ability)
when.resolved: after (the|its|his|her) (etb|trigger|enters trigger|ability), (after|once|when) (the|its|his|her) (etb|trigger|enters trigger|ability) (resolves|resolved|has resolved|is done)
when.after_blocks: >-
  after (blocks|blockers) [(are|were|have been) declared], after (blocking|the block|declaring blockers), before [combat] damage [is dealt],
  (in|during) [the] declare blockers [step]
when.before_blocks: before (blocks|blockers) [(are|were) declared], after attackers [(are|were) declared], before blocking, (in|during) [the] declare attackers [step], mid combat
when.after_combat: after combat [damage], postcombat, post combat, after damage, (once|when|after) combat is (over|done), (once|when|after) [combat] damage is dealt
when.before_combat: before combat, precombat, pre combat, before attacking, before attacks
when.in_combat: in [(this|the|that)] combat, (from|to) combat damage, this combat, during combat, in the fight
when.for_the_turn: until end of turn, until the end of [the] turn, until eot, till end of turn, for the turn, ueot, til end of turn
when.this_turn: >-
  this turn, [(in|on|during)] (the|that|this) same turn, earlier (this|in the|that) turn, that turn, so far this turn, in one turn,
  same turn, later (that|this) turn
when.just: just
when.first: first
when.on_entering: as it enters, when it enters, on entering, on etb
when.unblocked: >-
  unblocked, no blocks, no blockers, with no (blocks|blockers), without being blocked, (nobody|nothing|no one) (blocks|blocked),
  there (is|are|were) no (blocks|blockers)
when.instead: instead
when.most: at most, max, maximum, at the most
wh.many: how (many|much), what number of
wh.many when.most: what is the (most|max|maximum|highest) [amount of], how much at most, up to how (much|many)
wh.size: >-
  how (big|large), what size, what (is|are|will be) the (size|stats|power and toughness|p / t) of, what stats, what (p / t|power and toughness)
wh.what: what
wh.happens: >-
  what (happens|happened|will happen|would happen|then|now), what (ends|end) up happening, what is the (result|outcome), what becomes,
  how does (this|that|it|all that|all this|combat) (work|resolve|go|end|play out|shake out|work out|turn out), what is left, who (dies|survives|wins the fight), what (dies|survives)
wh.where: where
wh.who: who
wh.first: (which|what) [(one|trigger|ability)] (resolves|happens|goes) first, in (what|which) order
noun.size: size, stats, power and toughness, p / t, statline
noun.trigger: trigger, triggered ability, trig
kind.enters noun.trigger: etb [(trigger|ability|effect)], (enters|enter) [the battlefield] (trigger|ability|effect), come into play (trigger|ability)
kind.dies noun.trigger: (death|dies|die) (trigger|ability)
kind.leaves noun.trigger: ltb [trigger], (leaves|leave) [the battlefield] (trigger|ability)
kind.attacks noun.trigger: attack (trigger|ability)
kind.cast noun.trigger: cast trigger
kind.step noun.trigger: (upkeep|end step) trigger
kind.damage noun.trigger: "[combat] damage trigger"
noun.effect: effect
noun.tie: a draw, a tie
noun.type: >-
  card type,
  type, types of card
noun.damage: damage, combat damage, points of damage, point of damage, dmg
noun.commander_damage: commander damage
noun.counter: counter
noun.copy: copy
noun.target: target
noun.cost: cost, mana cost, total cost, price
noun.face: face, dome
zone.exile: exile
thing.token: token
thing.spell: spell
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
state.out: out, down, on board, in front of me, going, online, active, sitting there, in effect
det.plain: normal, regular, ordinary, plain, vanilla, random, generic
det.each: each, each of, every
pronoun.both: both of them, they both, them both, all of them, they all, them all
pronoun.one: one of (them|those|these)
pronoun.other: the other [one], the second one
pronoun.mine: mine
pronoun.theirs: theirs, hers
pronoun.it: it
pronoun.i: i, me, myself, you, yourself
owner.i: my, your
person.opponent: >-
  opponent, opp, oppo, op, villain, enemy, other player, other guy, friend, buddy, mate,
  defending player, the defender
prep.thanks: >-
  thanks to, because of, due to, off of, off,
  off, off of
prep.under: under, despite, in spite of, through, in the face of
prep.against: against, versus, vs
prep.wearing: wearing, carrying, holding, wielding, (equipped|enchanted|suited up) (with|by)
prep.targeting: targeting, targetting, aimed at, aiming at, pointed at, (choosing|picking) as [(the|its|a)] target
prep.naming: naming, choosing, picking
prep.paying: paying, by paying
prep.by: by
prep.as: as
prep.copying: as a copy of, copying
method.kicker: kicked, with [the] kicker [paid], paying [(the|its)] kicker
method.plain: unkicked, without [the] kicker, for (its|the) (normal|regular|full|printed) [mana] cost, normally
method.overload: overloaded, (with|for) [(its|the)] overload [cost]
method.flashback: (with|for|via|using) [(its|the)] flashback [cost]
method.evoke: (with|for|via) [(its|the)] evoke [cost]
method.dash: (with|for|via) [(its|the)] dash [cost]
method.alternative: >-
  (for|with|using|via) (its|the) (alternative|alternate|alt|pitch) cost, [by] (pitching|exiling) a (white|blue|black|red|green) card [from (my|their|his|her) hand]
do.present: do, does, would, will, should, (am|is|are) going to, gonna
must: must, (have|has|had|need|needs) to, forced to

verb.have: have, (have|has) got
verb.control: control
verb.hold: hold
verb.cast: cast, hardcast, hard cast, flash in, recast, slam, run out, follow up with, jam, land, go for
verb.cast method.kicker: kick
verb.cast method.overload: overload
verb.cast method.flashback: flash back, flashback
verb.cast method.evoke: evoke
verb.cast method.dash: dash, dash in
verb.play: play, drop, put down, lay down, throw, point, aim, fire
verb.activate: activate, crack, pop, eat
verb.animate: animate, turn on, fire up
verb.respond: respond, answer, react
verb.sacrifice: sacrifice, sac, sack, feed
verb.attack: attack, swing, swing in, attack in, come at, swing out, send, crash in
verb.connect: connect, get through, get in, go through, trample (over|through), go unblocked
verb.hit: hit, burn, nail, blast, zap
verb.block: block, chump, chump block, chumpblock, double block, gang block, triple block
verb.enter: enter, enter (the battlefield|play), come in, come down, come into play, come onto the battlefield, hit the (battlefield|table|board), etbs
verb.die: die, go to [the] (graveyard|yard|bin), hit the (graveyard|yard|bin), bite it, perish, be put into (the|a) graveyard
verb.survive: survive, live, make it, stay alive, stick around, live through
verb.stay: >-
  stay, remain
verb.go: go
verb.leave: leave [(the battlefield|play)]
verb.kill: >-
  kill, finish off, take out, murder off, wipe out,
  get rid of, deal with, wipe, get there against
verb.destroy: destroy, blow up
verb.exile: exile, banish
verb.bounce: bounce
verb.counter: counter
verb.blink: blink, flicker
verb.return: >-
  come back, return, get back, bring back, come back to (life|play|the battlefield), return to (play|the battlefield),
  come back again, go back, be returned
verb.reanimate: reanimate
verb.trigger: trigger, go off, proc, set off, see
verb.get: get, receive, pick up, end up with, wind up with
verb.gain: gain, heal
verb.lose: lose
verb.give: give, grant
verb.deal: deal, assign, hit for, inflict
verb.take: take, suffer
verb.create: create, make, generate, produce, add
verb.put: put, place, stick, slap
verb.remove: remove
verb.win: win
verb.stop: stop, prevent, shut (off|down), turn off, switch off, hose, disable
verb.save: save, protect, shield, rescue
verb.work: work, apply, do anything, function, matter, happen, count, take effect, have any effect, kick in
verb.cost: cost
verb.pay: pay, spend
verb.fizzle: fizzle, fizzle out
verb.resolve: resolve
verb.untap: untap
verb.mill: mill
verb.draw: >-
  draw,
  go to draw, try to draw, would draw
verb.discard: discard, pitch
verb.become: become, turn into
verb.redirect: redirect
verb.copy: copy
verb.target: >-
  target
verb.steal: steal, (gain|take) control of
verb.affect: >-
  affect,
  affect, apply to, touch, get through to
verb.pump: pump, buff, boost
verb.pass: >-
  pass [the] turn, end (my|the|their) turn,
  pass
verb.choose: choose, pick, name, call
thing.land: "land"
counter.shield noun.counter: "shield counter"
counter.stun noun.counter: "stun counter"
counter.charge noun.counter: "charge counter"
counter.finality noun.counter: "finality counter"
counter.lore noun.counter: "lore counter"
counter.oil noun.counter: "oil counter"
verb.pay prep.to: "pay to"
fact.has_drawn: "[(i|they)] [have] [already] (drew|drawn) [(my|their|a)] [card] for (the|my|this) turn, after my draw step"
verb.activate kind.equip noun.ability: "pay (its|the) equip cost"
det.only: "only, just, nothing but, sole, lone, single"
det.any: "any, any of, either"
verb.drain: "drain"
verb.regenerate: "regenerate"
when.for_itself: "(for|on|off|from|by) itself, (for|on|off) its own (death|etb|entering)"
kind.landfall noun.trigger: landfall [(trigger|ability)]
kind.constellation noun.trigger: constellation [(trigger|ability)]
kind.magecraft noun.trigger: magecraft [(trigger|ability)]
kind.heroic noun.trigger: heroic [(trigger|ability)]
kind.enrage noun.trigger: enrage [(trigger|ability)]
kind.battalion noun.trigger: battalion [(trigger|ability)]
kind.alliance noun.trigger: alliance [(trigger|ability)]
kind.eminence noun.trigger: eminence [(trigger|ability)]
kind.valiant noun.trigger: valiant [(trigger|ability)]
kind.eerie noun.trigger: eerie [(trigger|ability)]
kind.raid noun.trigger: raid [(trigger|ability)]
kind.revolt noun.trigger: revolt [(trigger|ability)]
prep.on pronoun.they: "on them"
prep.on pronoun.he: "on him"
verb.fall: "fall off, come off, drop off"
verb.fight: "fight"
pronoun.itself: "itself, herself"
pronoun.we: "we both, both of us, we each"
verb.cost when.dearer: "cost (more|extra), pay (more|extra), get taxed, cost (me|them) (more|extra)"
verb.cost when.cheaper: "cost less, pay less, get (the|a) discount, cost (me|them) less"
verb.pump prep.to: "give (the|a|its) (bonus|buff|boost) to"
verb.benefit: "get (the|a|its) (bonus|buff|boost|pump), get (buffed|pumped|boosted), benefit"
when.animating: "(turning|making|to turn|to make) it [into] a creature"
prep.in zone.graveyard: "among (all|the) graveyards, across [(all|the)] graveyards"
link.before: "before"
when.alone: "(onto|on|into|with) an (empty|otherwise empty) (board|battlefield), (and|with) nothing else"
verb.have keyword.flying: "fly, flies"
keyword.protection prep.from: "pro"
verb.bring: "bring"
verb.reveal: "reveal, flip"
verb.begin: "begin, start"
prep.in owner.i zone.library: "on top of (my|the) (library|deck)"
when.sometime: "already, earlier, previously, beforehand, before that, before this"
verb.keep: keep, retain
keyword.flying: flying
noun.life: life left, life remaining
state.face_down: face down, facedown
det.a state.morph thing.creature: a morph, a morphed creature
det.the state.morph thing.creature: the morph
owner.i state.morph thing.creature: my morph
side.enemy state.morph thing.creature: (their|his|her) morph
when.face_up: face up, faceup
verb.turn_over when.face_up: unmorph, unmorphs, unmorphed, turn face up
ordinal.1 noun.mode: first mode
