# What players do in a story, how, and when. Model-written. It adds to `../en.yaml`, and a phrase that is here means only what it means here.

when.now: now, right now, at this point
when.again: again, a second time, once more
when.sequel: also, too, as well, one after (the other|another), back to back, one at a time, in a row
when.in_total: in total, total, in all, altogether, overall, combined, between them
when.together: together, at the same time, simultaneously, at once
when.response: >-
  in response, in resp, holding priority, hold priority, held priority, (with|while) (it|that|the spell) [(is|was)] [still] on the stack,
  before (it|that|the spell) resolves, in response to (it|that|this), with (that|it|this) [still] (pending|waiting|unresolved), on top of (that|it),
  in answer, while (that|it) was [still] waiting, before (it|that) (resolved|could resolve)
when.trigger_response: >-
  in response to (the|its|that|his|her|their|my) [(etb|enters|enter|attack|cast|death|dies)] (trigger|etb|ability),
  (with|while) (the|its|that|his|her) [(etb|enters|sac|sacrifice)] (trigger|etb|ability) [(is|was)] [still] on the stack,
  before (the|its|that) [(etb|enters)] (trigger|etb|ability) resolves,
  in response to (the|its|that) (draw|drain|damage|exile|sacrifice|sac|lifegain|token|destroy|bounce) (trigger|ability)
when.resolved: >-
  after (the|its|his|her) (etb|trigger|enters trigger|ability),
  (after|once|when) (the|its|his|her) (etb|trigger|enters trigger|ability) (resolves|resolved|has resolved|is done), by the end, at the end of it all,
  when it is all over, after all (that|this), after all of (that|this), (when|once|after) (it|that|this) (resolves|has resolved|is done)
when.after_blocks: >-
  after (blocks|blockers) [(are|were|have been) declared], after (blocking|the block|declaring blockers), before [combat] damage [is dealt],
  (in|during) [the] declare blockers [step]
when.before_blocks: >-
  before (blocks|blockers) [(are|were) declared], after attackers [(are|were) declared], before blocking, (in|during) [the] declare attackers [step],
  mid combat, before (i|he|she|they) (could|can) block, before (i|he|she|they) [had] (declared|declares|declare) (blocks|blockers)
when.after_combat: >-
  after combat [damage], postcombat, post combat, after damage, (once|when|after) combat is (over|done), (once|when|after) [combat] damage is dealt,
  (by the time|when|once) [the] (combat|damage) (is|was|has been) (over|done|dealt), after the (attack|fight|swing), after the damage
when.before_combat: before combat, precombat, pre combat, before attacking, before (attacks|attackers) [(are|were) declared], before (i|he|she|they) (could|can) attack
when.in_combat: >-
  (in|during) [(this|the|that)] [same] combat, (from|to) combat damage, this combat, in the fight, (to|from) (the first hit|first strike damage),
  (on|during|in) (my|his|her|their) own attack
when.for_the_turn: until end of turn, until the end of [the] turn, until eot, till end of turn, for [the] turn, for the rest of (the|this|that) turn, ueot, til end of turn
when.this_turn: >-
  this turn, [all] [(in|on|during)] (the|that|this) [very] same turn, that turn, so far this turn, [all] in (one|a single) turn, same turn,
  of (the|this|that) turn, all turn, this whole turn, yet this turn, during that turn
when.just: just
when.first: first, first thing, for starters, to start
when.on_entering: as it enters, when it enters, on entering, on etb
when.unblocked: >-
  unblocked, no blocks, no blockers, with no (blocks|blockers), without being blocked, (nobody|nothing|no one) (blocks|blocked),
  there (is|are|were) no (blocks|blockers), (not one|none|none of them|nothing|neither|neither of them|neither one) (got|was|were|gets|is) blocked, no block,
  no blocks (declared|were made|from (him|her|them)), unopposed, into an (empty|open) board, (he|she|they) (had|has|have) no (blocks|blockers),
  (he|she|they) (took|takes|take) it [on the chin], (he|she|they) let (it|them) through,
  (he|she|they) (declined|declines|chose not|chooses not|decided not) to block
when.instead: instead
when.most: at most, max, maximum, at the most
method.kicker: kicked, with [the] kicker [paid], paying [for] [(the|its)] kicker [cost], with the kicker cost [paid]
method.plain: >-
  unkicked, not (kicked|overloaded|bargained|evoked), for (its|the) (normal|regular|full|printed|usual) [mana] (cost|price), normally, the normal way,
  (no|without) [paying] [(the|its)] (kicker|overload|bargain|buyback|entwine|evoke|gift) [cost], without (kicking|overloading|bargaining|evoking) [it],
  at full price, without promising (a|the) gift
method.overload: overloaded, (with|for|paying|using|via) [(its|the)] overload [cost]
method.flashback: (with|for|via|using) [(its|the)] flashback [cost]
method.evoke: (with|for|via) [(its|the)] evoke [cost]
method.dash: (with|for|via) [(its|the)] dash [cost]
method.alternative: >-
  (for|with|using|via) (its|the) (alternative|alternate|alt|pitch) cost,
  [by] (pitching|exiling) a (white|blue|black|red|green) card [from (my|their|his|her) hand]
verb.have: have, (have|has) got
verb.control: control
verb.hold: hold, sit on, clutch, sandbag
verb.cast: >-
  cast, hardcast, hard cast, flash in, slam, run out, follow up with, jam, land, go for, slam down, jam out, snap off, rip, sling, windmill slam,
  plop down, plunk down, deploy, stick, untap into, curve into, follow (it|that) up with, follow with, lead with, open with, bust out,
  whip out, break out, tap out for, unload, uncork, unleash, let fly, let loose, lob, chuck, hurl, send off, topdeck and (cast|play|slam),
  split, divide, run out there, go with, pull the trigger on, fire back with, cash out for, sneak out
verb.cast method.kicker: kick
verb.cast method.overload: overload
verb.cast method.flashback: flash back, flashback
verb.cast method.evoke: evoke
verb.cast method.dash: dash, dash in, dash out
verb.play: play, drop, put down, lay down, throw, point, aim, fire
verb.activate: >-
  activate, crack, pop, eat, use up, cash in, crank, spin, trigger off the ability of, pull the pin on, pop off,
  adapt, level up, outlast, transmute
verb.animate: animate, turn on, fire up
verb.respond: respond, answer, react
verb.sacrifice: sacrifice, sac, sack, feed, offer up, give up, toss to
verb.attack: >-
  attack, swing, swing in, attack in, come at, swing out, send, crash in, send in, bash, bash in, crash, charge, charge in, rumble, rumble in, barrel in,
  alpha, alpha strike, swing away, go in, get frisky, turn sideways, come in swinging, go after, come after, come for, head for, fly in, fly over,
  (go|head) into the red zone, declare an attack, be declared as an attacker, declare as an attacker
verb.connect: >-
  connect, get through, get in, go through, trample (over|through), sail through, slip through, sneak through, sneak in for damage, land a hit,
  make contact, get there, get in there, get a hit in, come through, spill over, carry over, roll over
verb.hit: hit, burn, nail, blast, zap, smack, whack, bonk, clock, slug, snipe, torch, fry, roast, scorch, tag
verb.block: >-
  block, chump, chump block, chumpblock, gang block, intercept, jump in front of, step in front of, get in front of,
  get in the way of, stand in the way of, be declared as a blocker
verb.enter: enter, enter (the battlefield|play), come in, come down, come into play, come onto the battlefield, hit the (battlefield|table|board), etbs
verb.die: >-
  die, go to [the] (graveyard|yard|bin), hit the (graveyard|yard|bin), bite it, perish, be put into (the|a) graveyard, bite the dust, kick the bucket, croak,
  go down, get binned, end up in (the|my|their|his|her) (graveyard|yard|bin), head to (the|my|their|his|her) (graveyard|yard|bin), keel over, drop dead
verb.go: go
verb.leave: leave [(the battlefield|play)]
verb.kill: >-
  kill, knock out, eliminate, burn out, finish off, take out, murder off, wipe out, get rid of, deal with, wipe, get there against, squash, squish, flatten, crush, pick off, nuke, slay,
  dispatch, take down, gun down, mow down, do in, knock off the board
verb.destroy: destroy, blow up, blow away, smash, pop off the board, wreck
verb.exile: exile, banish, remove from the game, rfg
verb.bounce: bounce, pick back up, unsummon back
verb.counter: counter, counterspell away, nope
verb.blink: blink, flicker, flicker out, blink out
verb.return: >-
  come back, return, get back, bring back, come back again, go back, be returned
verb.return prep.to zone.battlefield: come back to (life|play), return to play
verb.return when.by_persist: persist back, persisted, undie
verb.reanimate: reanimate, raise, resurrect, recur, bring back from the (dead|graveyard|yard)
verb.get: get, receive, pick up, end up with, wind up with, net, score, earn, collect, walk away with, come away with, get paid
verb.gain: gain, heal
verb.lose: lose, fall by, go down by
verb.give: give, grant
verb.deal: deal, assign, hit for, inflict
verb.take: take, suffer
verb.create: create, make, generate, produce, add, spit out, pump out, churn out, crank out, spawn, leave behind
verb.put: put, place, stick, slap
verb.remove: remove
verb.pay: pay, spend, help pay, cough up, shell out, fork over, pony up
verb.resolve: resolve, finish resolving
verb.untap: untap, stand back up, stand up, untap again
verb.mill: mill
verb.draw: >-
  draw, topdeck, top deck, go to draw, try to draw, would draw
verb.discard: discard, pitch, bin, ditch, dump, throw away, toss, loot away
verb.become: become, turn into
verb.redirect: redirect
verb.copy: copy
verb.target: target
verb.steal: steal, (gain|take) control of, borrow, nab, swipe, yoink, snatch, hijack, nick, pinch
verb.pump: pump, buff, boost
verb.pass: >-
  pass [the] turn, end (my|the|their) turn, pass, pass back, ship the turn, ship it, say go, hand (it|the turn) over, pass it (back|over), end (his|her) turn
verb.choose: choose, pick, name, call
verb.pay prep.to: pay to
verb.activate kind.equip noun.ability: pay (its|the) equip cost
verb.drain: drain
verb.regenerate: regenerate, regen
when.for_itself: (for|on|off|from|by) itself, (for|on|off) its own (death|etb|entering)
verb.fight: fight
verb.pump prep.to: give (the|a|its) (bonus|buff|boost) to
when.animating: (turning|making|to turn|to make) it [into] a creature
when.alone: (onto|on|into|with) an (empty|otherwise empty) (board|battlefield), (and|with) nothing else
verb.have keyword.flying: fly, flies
verb.bring: bring
verb.reveal: reveal, flip, turn over, flip over, flip into, show, spin into, cascade into, discover into
verb.begin: begin, start
when.sometime: >-
  already, earlier, previously, beforehand, before that, before this, originally, at first, by then, by now, at the time, back then, so far, up to now,
  until now, from (earlier|before)
when.face_up: face up, faceup
verb.turn_over when.face_up: unmorph, unmorphs, unmorphed, turn face up
when.somehow: somehow
verb.phase_in: phase [back] in
verb.bite: bite
when.noncombat: outside [of] combat, not in combat
when.tapped_out: tapped out, tapping out, out of mana, with no mana [(left|open|up|available)]
verb.activate sign.plus noun.ability: plussed, plused, plusses, pluses, tick up, uptick
verb.activate sign.minus noun.ability: minus, tick down, downtick
verb.activate kind.channel noun.ability: channel
verb.activate kind.ninjutsu noun.ability: ninjutsu in, ninja in
verb.activate kind.unearth noun.ability: unearth
verb.activate kind.suspend noun.ability: suspend
verb.activate kind.foretell noun.ability: foretell
verb.activate kind.plot noun.ability: plot
verb.activate kind.embalm noun.ability: embalm
verb.activate kind.eternalize noun.ability: eternalize
verb.activate kind.scavenge noun.ability: scavenge
verb.activate kind.reconfigure noun.ability: reconfigure
verb.cast method.escape: escape
verb.cast method.emerge: emerge
verb.cast method.bestow: bestow
verb.cast method.blitz: blitz, blitz in
verb.cast method.mutate: mutate
verb.cast method.warp: warp in
verb.cast method.entwine: entwine
verb.cast method.bargain: bargain
verb.cast method.buyback: buy back
method.escape: (with|for|via|using) [(its|the)] escape [cost]
method.emerge: (with|for|via|using) [(its|the)] emerge [cost]
method.bestow: (with|for|via|using) [(its|the)] bestow [cost], as an aura
method.blitz: (with|for|via|using) [(its|the)] blitz [cost]
method.madness: (with|for|via|using) [(its|the)] madness [cost]
method.spectacle: (with|for|via|using) [(its|the)] spectacle [cost]
method.surge: (with|for|via|using) [(its|the)] surge [cost]
method.entwine: with entwine, paying [the] entwine [cost]
method.buyback: with buyback, paying [the] buyback [cost]
verb.ping: ping, shoot, poke, plink
verb.search: >-
  search for, search up, tutor, tutor (for|up), go get, go and get, went and got, dig up, dig for, go digging for, pull out, find, look for,
  grab, search (my|his|her|their) (library|deck) for
verb.phase: phase out
verb.shuffle: shuffle
verb.scry: scry
verb.concede: concede, scoop, scoop up, leave the game
verb.equip: suit up, gear up, re equip
verb.use: fire off
when.sometime when.this_turn: >-
  (earlier|previously) [(in|on|during)] (this|the|that) [very] [same] turn, a (moment|minute|second) (earlier|before|ago), moments (earlier|before|ago),
  (just|right) before (that|this), earlier in (my|his|her|their) turn
link.then when.this_turn: later [on] [(in|during)] (that|this|the) [very] [same] turn
link.instead: instead of, rather than, as opposed to
when.turns_later: (two|2|three|3|a few|a couple of|a couple|several|some) turns later, a turn or two later, later in the game
when.next_turn: (a|one) turn later, [on] the turn after [that], [(on|during)] (the|that) (next|following) turn, next turn
when.last: lastly
verb.pay method.kicker: pay [for] [(the|its)] kicker [cost]
verb.pay method.overload: pay [for] [(the|its)] overload [cost]
verb.pay method.evoke: pay [for] [(the|its)] evoke [cost]
verb.pay method.buyback: pay [for] [(the|its)] buyback [cost]
verb.pay method.entwine: pay [for] [(the|its)] entwine [cost]
verb.pay method.dash: pay [for] [(the|its)] dash [cost]
verb.search det.no thing.card: fail to find [anything], find nothing, come up empty
link.then: >-
  at which point, after which, whereupon, followed [up] by, and finally, and lastly,
  after (that|this|it) had [all] resolved, (once|when) (that|this) had [all] resolved, a (bit|little|moment|little bit) later
prep.in time.end_of_combat: (in|during) the end of combat [step]
prep.in time.end: in the end (step|phase)
verb.cast when.helped_by_delve: delved out, delves out
verb.cast when.helped_by_convoke: convoked out, convoked, convokes
when.helped_by_delve: (with|using|via) delve
when.corrected: correction
when.likewise: likewise
when.after_first_strike: >-
  after [the] first strike [combat] damage [(is|was) dealt], (before|but before|and before) (regular|normal) [combat] damage, between [the] (first strike|first strike damage) and (regular|normal) [combat] damage, between the two damage steps, in the first strike [damage] step, after the first hit
verb.elapse: time elapses
decline: >-
  (choose|chooses|chose|decide|decides|decided|opt|opts|opted|elect|elects|elected) (not|to not), decline, declines, declined, refuse, refuses, refused, (forget|forgets|forgot|neglect|neglects|neglected) to, (do|does|did) not bother
verb.block when.doubly: double block
verb.block when.triply: triple block
pronoun.attackers: all comers
when.forced: perforce
verb.loot: loot, rummage
verb.cast when.again: recast, re cast, replay
when.sorcery_speed: at sorcery speed
when.next_turn prep.on owner.i time.turn: (on|during|in) my next turn
verb.trample: overflow
when.apiece: to a man
verb.surveil: surveil
verb.proliferate: proliferate
verb.investigate: investigate
verb.transform: transform
when.next_turn owner.i time.turn: my next turn
prep.delving: >-
  [by] delving [away]
prep.tapping: with the help of
verb.search when.by_a_fetch_land: fetch, fetch up, fetch for
verb.connect when.only_unblocked: go unblocked
when.after_blocks when.unblocked: after no (blocks|blockers), once it (is|was|goes|went) unblocked, after it (goes|went) unblocked
when.next_turn owner.he time.turn: (his|her|their) next turn
when.last_turn: (on|during|in) (my|the) opponent 's (last|previous) turn
verb.dredge: dredge, dredge back, dredge up
when.planned: prospectively
when.forgone: abortively
when.invested: by investment
link.same_turn: "[(in|during)] the same main phase [that]"
when.thereby: consequentially
verb.unseat: unseat the elder
verb.rebuff: rebuff the younger
verb.winnow: winnow the twins
