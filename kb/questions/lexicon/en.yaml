# English words and phrases by what they mean. Model-written. `vocabulary.py` says how an entry is read.

# Words that change no verdict. The list is closed: "ever", "always", "again" and "instead" are not on it.
filler: >-
  still, now, right now, currently, at the moment, at this point, at that point, actually, really, legally, simply,
  directly, straight, also, already, even, too, as well, anyway, anyways, at all, please, ok, okay, hi, hello, hey, thanks,
  thank you, judge, well, here, quick one, [a] [(quick|simple|short|dumb|silly|noob|newbie|rules|rule)] question,
  i have a [(quick|rules)] question, (under|by|per|within|according to) the [(current|official|comprehensive)] rules,
  rules wise, in (magic|mtg), mtg, (just|only) (checking|to check|to be sure|to confirm|wondering|curious), suppose,
  supposing, imagine, let us say, say, assume, do you know, [(can|could) you] tell me, i (wonder|was wondering|am wondering),
  (in|for) (that|this) (case|situation), as (usual|normal), like normal, normally, technically, freely, go ahead and,
  though, however, sadly, unfortunately, by the way, btw, as it happens, yes or no, or not, nevertheless, nonetheless,
  regardless, of course, obviously, so far, perfectly, completely, physically, openly, first of all, for the record, at the table, around the table, (just|only) to be clear, honestly, basically, essentially, properly, officially, right there, for now, for once, in general, generally, ordinarily, as things stand, as it stands, at present, presently, in this spot, sorry, excuse me, guys, one more question, i (think|believe|guess|heard), is it true [that], am i right [that], no matter, anyhow, voluntarily, deliberately, on purpose, outright, straight up, happen to, happens to, to begin with, in the first place, up front, for example, for instance, in theory, theoretically, hypothetically, all the same, either way, just the same, as written, i mean, pay to, (is|are) in (effect|force|use), by myself, [with] no (special|extra|other) (options|rules), fair and square, (is|are) being used,
  does (that|this) mean [that], (for|as) a cost, to pay a cost, just (for fun|to be annoying|to get it out of my hand), for fun, all the same, just the same, in any case, in the first place, to begin with, after all, as it is, all the way, right here, for real, on paper, in theory, theoretically, strictly speaking, rules as written, conveniently, luckily, thankfully, annoyingly, merely, plainly, clearly, definitely, surely, indeed, then again, mind you, you see, for (context|reference), for what it is worth, note that, keep in mind [that], remember [that], if (that|it) matters, in case (that|it) matters, here is the (situation|scene|setup),
  we [have] agreed [that],
  as my land [drop] [for (the|this) turn]

link.and: and, plus, as well as, along with, together with, alongside
link.or: or, nor
link.clause: >-
  but, so, because, since, while, whilst, if, even if, when, even when, whenever, although, even though, seeing (as|that),
  given [that], considering [that], assuming [that], provided [that], as long as, now that, where, whether, whereas,
  despite the fact that, now that, with the (caveat|twist) that, except that, only that, at a time when, in a game where, bearing in mind [that], knowing [that]
link.then: then, and then, afterwards, afterward, after that, later, and only (afterwards|then)
link.after: after, once, even after
link.just: (right|immediately|just|straight) after, as soon as
link.same_turn: "[(on|in|during)] the [very] [same] turn [(that|when|in which)], [(on|in|during)] same turn [that]"
link.purpose: in order, so as
link.like: like, just like
relative: that, which, who, whom, the one [(that|who)]

can.may: >-
  can, could, may, might, able, be able, get to, (have|got) the (right|option), possible,
  [do] the rules (let|allow|permit), is there a way, free, entitled, in a position, a way, any way, eligible, enough, a legal (choice|option) to,
  a (legal|valid) (time|moment) to, (have|has) permission, is there (room|space) to, capable of, cleared,
  (have|has) what it takes
can.let: let, allow, permit
legal.yes: legal, allowed, permitted, permissible, ok, okay, fine, alright, all right, acceptable, valid, playable, allowable, kosher, [(a|an)] (legal|valid) (play|move|block|attack|setup|pair|pairing|assignment|declaration|configuration|arrangement|action|thing to do), a (legal|valid) way to play, an option, a (legal|valid) option, legit, above board, within the rules, on the table as an option
legal.no: illegal, against the rules, forbidden, prohibited, disallowed
legal.banned: banned, on the (ban|banned) list, on the banlist
must: must, (have|has|had|need|needs) to, forced to, required to, obliged to, should, mandatory
want: want, wants, would like, wanna, try, tries, trying, attempt, attempts, plan, plans, wish, wishes, intend, intends, decide, decides
not: not, never
decline: (choose|decide|opt) not, choose to not, decline, refuse, skip
be.present: is, are, am, be, being, there (is|are), (is|are) there
be.past: was, were
be.perfect: been
do.present: do, does, would, will
do.past: did
pronoun.that: do (that|this|it|so), that, this

verb.attack: attack, swing, swing in, attack in, send, send in, turn sideways, go after, come (at|for|after), charge, rumble, alpha strike, be sent in, split (my|the|an) attack, declare an attack, join the attack, join in the attack, take part in (the|an) attack, make an attack, launch an attack, go on the attack, get in for an attack, get in for damage, get in there, enter the red zone, go into the red zone, head into combat, go into combat, be turned sideways, swing away, bash, beat down, go on the offensive
verb.block: block, chump, chump block, chumpblock, intercept, gang block, stand in the way of, get in the way of, jump in front of, step in front of, get in front of, stand in front of, throw itself in front of, declare a block, make a block, put up a block, be (assigned|declared|put forward) to block, wall off, hold off by blocking, be thrown in front of, be put in front of, be placed in front of
verb.block when.doubly: double block
verb.cast: cast, hardcast, hard cast, flash in, fire off, recast, sling, hard play, summon, squeeze in, slam, slam down, run out, jam out, fire away, let loose, unleash, follow [(it|that)] up with, follow with
verb.play: play, drop, put down, lay, lay down, play out, make, drop in, lay out
verb.activate: activate, crack, fire, pop, set off, turn on, invoke, fire up
verb.use: use
verb.tap: tap
verb.target: target, aim, point, direct, reach, take aim, single out, set (its|my) sights on, be pointed, be directed
verb.choose: choose, pick, select
verb.name: name, call
verb.declare: declare, designate
verb.put: put, place, throw, stick, slap, add, slot
verb.attach: attach, move
verb.equip: equip, suit up, re equip, strap, hook up, gear up
verb.enchant: enchant
verb.crew: crew
verb.cycle: cycle
verb.unearth: unearth
verb.flashback: flash back, flashback
verb.convoke: convoke, help convoke, help to convoke
verb.respond: respond, react, answer
verb.ping: ping, shoot, zap, poke, plink
verb.pump: pump, buff, boost, pump up
verb.regenerate: regenerate
verb.produce: produce, generate, float
verb.sacrifice: sacrifice, sac, feed, offer up
verb.discard: discard
verb.draw: draw
verb.pay: pay, spend, help pay
verb.exchange: exchange, swap, switch, trade, switch around
verb.give: deploy, give, hand, hand over, hand off, pass, pass over, transfer, lend, give control of, pass control of, donate, send over, ship, loan, redeploy, send across, pass along, hand across
verb.look: look, see, peek, view, check, take a (look|peek), have a (look|peek), review, glance, inspect, examine, be shown, get a (look|peek), sneak a (look|peek), look over, look through, read, consult
verb.show: show, reveal, share
verb.roll: roll, throw
verb.mulligan: mulligan, mull
verb.take: take
verb.begin: begin, start
verb.concede: concede, scoop, scoop up, resign, surrender, give up, forfeit, quit, quit the game, concede the game, throw in the towel, call it quits, bow out, pack it in
verb.assign: assign, deal, distribute, divide, trample over, trample through
verb.split: split, spread, split up
verb.include: start [the game] with, run, include, contain, register, bring, sleeve up, maindeck, build, jam, go, appear, feature, squeeze, splash, pack, sleeve, slot in, put together, assemble, submit, fit in
verb.lead: lead, command, helm, head, head up, share command of, co command, co lead, share the command zone
verb.pair: pair, partner, pair up, partner up
verb.have: have, receive, get, own, keep
verb.control: control
verb.hold: hold
verb.sit: sit, seat, be located, be positioned
verb.enter: >-
  enter, enter (the battlefield|play), come (in|down|out), come (into|in) play, come (onto|on) the battlefield, arrive,
  hit the (battlefield|table|board), land on the battlefield, show up, join the battlefield, hit play, be put onto the battlefield,
  join my (side|board|team), (land|appear) on (my|the) (side|board|table), come under my control, make it onto the battlefield, be put into play, get into play, touch down
verb.resolve: resolve
verb.wear: wear, carry, wield, sport, be suited up with, be armed with
verb.leave: lose [the game], die, bust out, get (eliminated|knocked out)
verb.eliminate: eliminate, knock out, take out
verb.draft: draft, open, pull
verb.help: help, help out, protect, defend
verb.need: need
verb.serve: serve, work, count, qualify, act, jump in, step in, function, stand in
verb.outcome: >-
  kill, destroy, counter, exile, bounce, remove, save, survive, stop, prevent, steal, win, beat, trigger, copy, redirect,
  return, fizzle, happen, damage, affect
verb.activate sign.plus noun.ability: plus, tick up, uptick
verb.activate sign.minus noun.ability: minus, tick down, downtick
verb.activate sign.last noun.ability: ult, ultimate

prep.with: with, using, via, by means of, alongside, along with, together with
prep.without: without, lacking
prep.by: by
prep.to: to, toward, towards, over to, along to, on over to
prep.at: at, against, down to
prep.on: on, onto, upon
prep.in: in, into, inside, wait (until|till|for)
prep.from: from, out of, off
prep.of: of, belonging to, that belongs to
prep.for: for
prep.as: as
prep.during: during, in the middle of, throughout
prep.under: under, despite, in spite of, through, around, in the face of, facing, whose (commander|general) is, built around
prep.between: between, among, across
prep.response: in response to, in reaction to
prep.before: in front of, in the way of
prep.on pronoun.host: on (it|him|her|them), attached [to (it|him|her)]

det.a: a, an, some, any, any of, another one of, either, either of, either one of
det.the: the, this, that, these, those, said, aforementioned
number.0: zero
det.no: no, none of, not (a single|any), not (one|even one)
det.all: all, all of, every, each, whole, entire, full
det.both: both, both of
det.other: other, another, different, else, separate, additional, extra, more, second copy of
det.only: only, just, nothing but, sole, lone, single, exactly, solely, no [other] (creature|creatures) (other than|besides|but|except), nothing (other than|besides|except)
det.own: own, very own
det.same: same
det.new: new
det.plain: normal, regular, ordinary, plain, vanilla, usual, casual, typical, random, friendly game of, straight, proper, real, traditional, default, big, large, small, kitchen table
det.rest: rest, remaining, remainder, excess, leftover
det.up_to: up to, as many as
det.over: more than, over
det.under: fewer than, less than
owner.i: my, mine
owner.we: our, ours
owner.you: your, yours
owner.he: his, her
owner.they: their, theirs
owner.it: its
pronoun.i: i, me, myself
pronoun.we: we, us
pronoun.you: you, yourself
pronoun.he: he, him, she, her
pronoun.they: they, them
pronoun.it: it
pronoun.itself: itself
pronoun.self: himself, herself, themselves, themself
pronoun.each_other: each other, one another
pronoun.everyone: everyone, everybody, each player, every player, all players, we all, all of us, each of us, all of the players, all the players
det.a person.player: someone, somebody, anyone, anybody
det.a det.other person.player: (someone|somebody|anyone|anybody) else

person.player: player, person, people, man, friend, buddy, participant, wife, husband, brother, sister, kid, roommate
person.opponent: opponent, opp, enemy, foe, rival, opposing player, enemy player
person.teammate: teammate, team mate, ally, partner, team member, member of my team, player on my team, team partner, co player, fellow hero
person.neighbour: neighbor, neighbour
person.emperor: emperor
person.general: general
person.archenemy: archenemy, arch enemy
person.head: head
person.active: active player
person.nonactive: nonactive player, non active player
person.defending: defending player
person.controller: controller
side.enemy: enemy, opposing, opposite, rival, hostile
side.allied: friendly, allied, fellow

thing.creature: creature, guy, dude, critter, body
thing.artifact: artifact, artefact
thing.enchantment: enchantment
thing.land: land, land drop, land for (the|this) turn, land for turn, land of the turn, land drop for (the|this) turn
thing.planeswalker: planeswalker, walker, pw
thing.battle: battle
thing.instant: instant
thing.sorcery: sorcery
thing.aura: aura
thing.equipment: equipment
thing.vehicle: vehicle
thing.permanent: permanent
thing.spell: spell, removal spell, burn spell
thing.card: card
thing.token: token, token creature
thing.attacker: attacker
thing.blocker: blocker
thing.commander: commander, general, co commander, partner commander
thing.companion: companion
thing.partner: partner
keyword.flying thing.creature: flyer, flier
keyword.trample thing.creature: trampler
quality.nonflying thing.creature: non (flyer|flier), nonflyer, nonflier, ground (creature|guy)
quality.basic thing.land: basic, basic land
quality.legendary thing.creature: legend
quality.white: white, mono white
quality.blue: blue, mono blue
quality.black: black, mono black
quality.red: red, mono red
quality.green: green, mono green
quality.colorless: colorless, colourless
quality.legendary: legendary
quality.nonlegendary: nonlegendary, non legendary
quality.nonbasic: nonbasic, non basic
quality.nonflying: nonflying, non flying, ground
quality.nonblack: nonblack, non black
quality.nonartifact: nonartifact, non artifact
false_color: purple, pink, orange, yellow, brown, gold, silver, grey, gray, multicolored, multicolor
keyword.flying: flies, fly
keyword.haste: hasty

state.tapped: tapped, tapped down
state.untapped: untapped, open, available, up, unused, ready, spare, ready to go
state.sick: summoning sick, summon sick, summoning sickness, sick
state.fresh: freshly (cast|played|summoned), newly (cast|played|summoned), fresh
state.attacking: attacking
state.blocking: blocking
state.goaded: goaded
state.gone: out of the game, dead, gone
state.living: alive, still in [the game], surviving, still playing
state.empty: empty, clear
state.left: left, remaining, to spare, floating, in (my|the) [mana] pool
state.out: out, on board, in front of me, sitting there, sitting around, in effect, active, on the scene, hanging around, lying around
state.drained: tapped out

noun.ability: ability, activated ability, activation, ability on the stack, firebreathing [ability]
quality.loyalty noun.ability: (loyalty|planeswalker) ability
quality.mana noun.ability: mana ability
quality.tap noun.ability: tap ability
kind.equip noun.ability: equip (ability|cost)
kind.cycling noun.ability: cycling [(ability|cost)]
kind.crew noun.ability: crew (ability|cost)
kind.ninjutsu noun.ability: ninjutsu [ability]
sign.plus noun.ability: plus ability
sign.minus noun.ability: minus ability
sign.last noun.ability: ultimate [ability], ult, last ability
method.flashback: flashback [(cost|ability)]
method.convoke: convoke
noun.target: target
can.may noun.target: "[(a|an)] (legal|valid|eligible|possible|permissible|allowed) (target|choice), fair game, targetable"
can.may thing.commander: "[(a|an)] (legal|valid|eligible) commander"
can.may thing.blocker: "[(a|an)] (legal|valid|eligible) blocker"
can.may thing.attacker: "[(a|an)] (legal|valid|eligible) attacker"
noun.deck: deck, decklist, list, main deck, maindeck, mainboard, main board, build
setting.commander noun.deck: "99, ninety nine"
noun.sideboard: sideboard, side board
noun.copy: copy
number.4 noun.copy: "[(a|the)] [full] playset, a (four|4) of"
noun.life: life, life total, life point, hp, points of life, life between us, shared life [total], team life [total]
noun.poison: poison, poison counter
noun.mana: mana
noun.damage: damage, combat damage, points of damage, point of damage
noun.counter: counter
noun.loyalty: loyalty, loyalty counter
noun.range: range, range of influence, limited range [of influence], roi, influence range
noun.game: game, match, pod, table, format, variant, event, tournament, rule, singleton rule, option, mode of play, round robin, setup, set up, league, deck construction, deckbuilding, deck building, copy limit, color identity rule, colour identity rule, four of rule, four copy (rule|limit), deck building (rule|rules), deck construction (rule|rules), singleton, league night, game night, playgroup, group
noun.team: team
noun.seat: seat, place, spot, chair
noun.die: die, dice, (planar|planechase|chaos) (die|dice)
noun.mulligan: mulligan
noun.color: color, colour
noun.power: power
noun.toughness: toughness
noun.value: mana value, cmc, converted mana cost, mv
noun.time: time
noun.mode: mode
noun.x: x
noun.one: one
noun.face: face, dome
noun.cost: cost, mana cost
number.2 noun.time: twice, more than once, multiple times, several times, repeatedly
ordinal.2 noun.time: again, once more
equals: equal to, equals, set to, =

zone.battlefield: battlefield, board, field, side of the (board|table|battlefield), side
prep.on zone.battlefield: in play, on the table, out on the (battlefield|table|board), onboard
zone.hand: hand, opening hand
zone.graveyard: graveyard, yard, bin, grave, gy
zone.exile: exile
zone.library: library
zone.stack: stack
zone.command: command zone
noun.control: control

time.turn: turn
time.untap: untap step, untap phase
time.upkeep: upkeep [(step|phase)]
time.draw: draw (step|phase)
time.main: main phase, main, mainphase, (precombat|pre combat|first) main [phase], main phase (1|one)
time.second_main: (postcombat|post combat|second|2nd) main [phase], main phase (2|two)
time.combat: combat [(phase|step)], attack phase
time.beginning_of_combat: (beginning|start) of combat [step]
time.declare_attackers: (declare|declaration of) attackers [(step|phase)], attack step
time.declare_blockers: (declare|declaration of) blockers [(step|phase)]
time.combat_damage: "[combat] damage step"
time.end_of_combat: end of combat [step]
time.end: end step, end phase, ending phase, end of [the] turn, eot, endstep
time.cleanup: (cleanup|clean up) [step]
time.ending: end
prep.in time.second_main: after combat, postcombat, post combat, combat is (over|done), combat has ended
prep.in time.main: before combat, precombat, pre combat
prep.in time.combat: mid combat
when.late prep.in time.declare_blockers: after (blockers|blocks) [(are|have been|were) declared], after declaring blockers
when.late prep.in time.declare_attackers: after attackers [(are|have been|were) declared], after declaring attackers, in response to (the|an|my|their|his|her) attack, during (the|an) attack
when.this_turn: >-
  [(earlier|only|just|later)] this [(very|same)] turn, earlier in the turn, (a moment|moments|a second) ago, only just, just now,
  (in|during|on) this [same] turn, (earlier|already) (in|during) (my|this|the) turn, in the current turn, this (combat|round),
  a (minute|little while) ago, this very same turn, seconds ago
when.just: just
when.at_once: right away, immediately, straight away, at once, instantly, right off the bat, on the spot, straight off, then and there, without waiting, without delay
when.last_turn: >-
  [since] last turn, [(on|during|in|since)] (my|the|a|an|his|her|their) (last|previous|earlier) turn, (a|one) turn ago, last round,
  in (an earlier|the previous|a previous) round, since the (start|beginning) of (the|this) turn, the (previous|last) turn, the turn before, on an earlier turn
when.earlier: >-
  (a|one) round ago, (two|three|2|3|a few|a couple of|a couple|several|many|some) (turn|turns|round|rounds) ago, a while (ago|back), long ago,
  for (two|three|2|3|a few|a couple of|a couple|several|many|some) turns, for (a while|ages|a long time),
  since before my turn [began], since the (start|beginning) of my turn, since my turn (began|started),
  since turn (one|1|two|2), all game, for (a few|several|many|some) rounds, for some time, turns ago, ages ago, early in the game, earlier in the game, since early in the game,
  for (quite a while|quite some time|a good while|a long while|a bit), since the early (game|turns), for most of the game, forever
when.sometime: earlier, before, previously, yet
when.next_turn: "[(on|during)] [(my|the)] (next|following) turn"
when.start: >-
  [(on|in|during)] [(the|my|his|her|their|our)] [very] (first|1st|opening) turn [of the game], [on] turn (one|1),
  at the [very] (start|beginning) of the game, from the (start|beginning), at the start, [the] (start|beginning) of the game
when.one_turn: (in|during|on) (one|a|a single) turn, (per|a|each) turn
when.response: in response
when.instant_speed: at instant speed, as an instant
when.any_time: at any (time|point|moment), any time, anytime, whenever (i|we|they|you) (want|like|please), in the middle of (a|the) game, mid game
when.together: together, at the same time, simultaneously, in (one|the same|a single) (combat|attack), as a pair, as a team, in the same (attack|combat), (team|gang) up, join forces
when.alone: >-
  alone, by (itself|himself|herself), on (its|his|her) own, [and] (nothing|no one|nobody) else, solo, all alone, unaccompanied, with no other (attacker|attackers|blocker|blockers), without any other (attacker|attackers|blocker|blockers), single handedly, by itself,
  by myself, all by (itself|myself|himself|herself), as the (only|sole|lone) attacker,
  on my own
when.in_total: in total, total, in all, altogether, each, apiece, between the two of us, per team, for the team, as a whole
fact.all_alive: >-
  (nobody|no one|no player|noone) [(has|is|was)] [yet] [been] (eliminated|knocked out|out|dead|died|lost|left [the game]),
  (everyone|everybody|all players|all six [players]|all) (is|are) [still] (alive|in [the game]|playing), (everyone|everybody) [still] alive,
  (with|before) (nobody|no one|anyone|anybody) [(is|has been)] eliminated, no eliminations, the game (has|is) just (started|begun|starting),
  the game just (started|began), (nobody|no one) [is] out [yet], (nobody|no one) has left [yet], (everyone|everybody) is still (there|here|around), with (everyone|everybody|all players) [still] (alive|in the game|in), full table,
  all [of us] still (in|alive|playing), all still in the game, none eliminated, no one eliminated [yet], nobody eliminated [yet],
  the game has only just (started|begun), we have [only] just (started|begun), we just started, the game is just getting started
fact.priority: (i|we) (have|hold|get) priority, holding priority, with priority
fact.enough_mana: >-
  i (have|have got) (enough|plenty of|the|all the) mana [(for it|to pay|available|open)], with (enough|plenty of) mana,
  mana is (not an issue|no problem|not a problem), i can pay [for it]
fact.land_drop_unused: i (have|had) not (made|used|hit) (my|a) land drop, i (have|had) not (made|used|hit) (my|a) land drop for (the|this) turn
fact.land_drop_used: i [have] [already] (made|used|hit) (my|a) land drop, i [have] [already] (made|used|hit) (my|a) land drop for (the|this) turn
fact.kept: i [have] [already] kept [my] [opening] [hand]
fact.free: for free, without paying [(its|the|their)] [(mana cost|cost|mana)]

setting.emperor: emperor
setting.commander: commander, edh, cedh
setting.brawl: brawl
setting.archenemy: archenemy, arch enemy
setting.vanguard: vanguard
setting.multiplayer: multiplayer, multi player
setting.two_player: duel, heads up, one on one
setting.two_headed_giant: two headed giant, 2 headed giant, 2hg, thg, two headed
setting.team_vs_team: team (vs|versus|v) team
setting.attack_left: attack left (option|rule|variant|game), attack left only, (you|we|players) (can|may) only attack [to the] left, attacks (go|only go) [to the] left, everyone attacks [to the] left
setting.attack_right: attack right (option|rule|variant|game), attack right only, (you|we|players) (can|may) only attack [to the] right, attacks (go|only go) [to the] right, everyone attacks [to the] right
prep.with setting.attack_left: (with|using|under|in) [the] attack left [(option|rule|variant|game)], (use|uses) [the] attack left [(option|rule)]
prep.with setting.attack_right: (with|using|under|in) [the] attack right [(option|rule|variant|game)], (use|uses) [the] attack right [(option|rule)]
setting.attack_multiple: attack multiple players (option|rule)
setting.deploy: deploy creatures (option|rule), deploy (option|rule)
setting.shared_turns: shared [team] turns
setting.unlimited: (unlimited|no|no limited) range [of influence], no range limit, no (limit|limits|restriction|restrictions) on range [of influence], without [(a|any|limited)] range [(limit|limits|of influence)], no range of influence, range [of influence] is (unlimited|not used)
format.constructed: constructed
format.limited: limited, draft, sealed, booster draft, sealed deck, prerelease
format.standard: standard
format.pioneer: pioneer
format.modern: modern
format.legacy: legacy
format.vintage: vintage
format.pauper: pauper
versus: vs, versus, v

seat.left: left, left hand [side], (immediate|direct) left, clockwise, immediately left
seat.right: right, right hand [side], (immediate|direct) right, counterclockwise, immediately right
seat.next: adjacent, neighboring, neighbouring, next door, side by side, nearest, closest, (immediately|directly) adjacent, directly next door, flanking, immediate
seat.next prep.of: "[(right|immediately|directly)] (next to|beside|adjacent to)"
seat.apart: nonadjacent, non adjacent, apart, separately
seat.away: away, over, further, along
seat.across: across [the table], opposite, on the (other|far|opposite) side of the table, on opposite sides [of the table], diagonally
seat.edge: on the (end|edge), (at|on) the (end|edge) of (the|his|her|their|my|our) (team|row)
seat.middle: in the (middle|center|centre) [of (the|his|her|their|my|our) (team|row)]
seat.inside: (in|within|inside) range [of influence]
seat.inside prep.of pronoun.i: (in|within|inside) my range [of influence]
seat.outside: (out of|outside|outside of|beyond) range [of influence]
seat.outside prep.of pronoun.i: (out of|outside|outside of|beyond) my range [of influence]

number.1: one
number.2: two, a pair of, a couple of
number.3: three
number.4: four
number.5: five
number.6: six
number.7: seven
number.8: eight
number.9: nine
number.10: ten
number.11: eleven
number.12: twelve, a dozen
number.13: thirteen
number.14: fourteen
number.15: fifteen
number.16: sixteen
number.17: seventeen
number.18: eighteen
number.19: nineteen
number.20: twenty
number.30: thirty
number.40: forty
number.50: fifty
number.60: sixty
number.70: seventy
number.80: eighty
number.100: hundred, (a|one) hundred
ordinal.1: first, 1st
ordinal.2: second, 2nd
ordinal.3: third, 3rd
ordinal.4: fourth, 4th
ordinal.5: fifth, 5th
ordinal.6: sixth, 6th
ordinal.7: seventh, 7th
ordinal.8: eighth, 8th

det.no thing.card: "nothing"
verb.hit: "hit, go for, be aimed, burn, nail, tag, blast, snipe, go after"
keyword.reach: "reach"
verb.quit: "leave the game, drop out, walk away"
verb.gain_life: "gain [(some|a little|the)] life, gain (1|2|3|4|one|two|three|four) life"
verb.scry: "scry"
det.the thing.card prep.in: "what is in"
prep.on owner.i zone.battlefield: "on my side [of the (board|table|battlefield)]"
prep.on owner.they zone.battlefield: "on (their|his|her) side [of the (board|table|battlefield)]"
prep.on det.the side.enemy noun.team: "on the (other|opposing) side"
when.start prep.in: "(at|from) the [very] (start|beginning) of (a|an)"
prep.in setting.multiplayer: "in a (multiplayer|group) setting"
decline verb.attack: "stay (home|back), sit out [the] (combat|attack), hold back, stay out of combat, sit (this|the) (combat|attack|one) out, sit out this (combat|attack), skip (the|its|this) attack"
verb.produce noun.mana: "(get|make|add) [(some|a)] mana"
can.may verb.include: "fit, belong, is there (room|space|a place) for"
verb.gain: "gain, grant"
verb.seize: "(gain|gained|take|took|taken|get|got) control of, stole, stolen"
number.2 noun.copy: "a (two|2) of"
number.3 noun.copy: "a (three|3) of"
number.1 noun.copy: "a (one|1) of, a singleton"
det.no noun.target: "no (legal|valid) (target|targets), nothing to target"
prep.without noun.target: "without [(a|any)] (legal|valid) (target|targets), without targeting anything, without choosing [(a|any)] (target|targets)"
number.2 det.other: "multiple, several, more than one"
prep.as thing.commander: "together in the command zone, at the helm, in charge, leading it"
noun.per_team: "[(player|players|people)] (per|a|on each|in each|to a) (side|team)"
prep.in side.enemy time.turn: "outside [of] my [own] turn, off turn, out of turn"
can.cleft pronoun.i: "(something|someone|somebody|one|a creature|a card|a thing|a player) [(that|who|whom)] i (can|may|could|am allowed to)"
pronoun.it legal.yes: "it within the rules, that within the rules, it by the book"
det.the person.player relative: "whoever, the one who, the guy who"
verb.attach prep.to: "attached to"
person.hero: "hero"
seat.left prep.of pronoun.i: "(immediately|just|right) (to|on) my left"
seat.right prep.of pronoun.i: "(immediately|just) (to|on) my right"
verb.block pronoun.it: "(get|stand|jump) in (its|his|her|their) way"
pronoun.i verb.have det.only: "all i have [got] (is|are), all i control (is|are)"
can.may pronoun.i: "is (that|this|it) enough [for me], does (that|this) (let|allow|permit) me, am i within my rights"
legal.yes prep.for: "enough for"
det.a thing.creature: "something"
verb.hit noun.face: "go [to the] face, go upstairs"
setting.free_for_all: "every (man|player) for (himself|themselves), everyone for themselves"
decline verb.attack prep.with pronoun.it: "(keep|leave|hold) (it|him|her) (home|back|at home)"
det.both pronoun.we: "we both, we each"
seat.across prep.of: "across [the table] from, opposite to"
can.may verb.cast: "castable"
can.may verb.activate: "activatable"
can.may verb.use: "usable, available to (me|use), online"
quality.nonland: "nonland, non land"
quality.noncreature: "noncreature, non creature"
format.planar: "planar"
format.scheme: "scheme"
noun.phenomenon: "phenomenon [card], phenomena"
can.may be.present verb.block: "blockable"
prep.at pronoun.i: "my way, in my direction"
verb.give det.a thing.creature: "use the deploy [creatures] ability"
noun.marker: "turn marker, marker"
det.a noun.marker: "a turn marker"
can.may noun.target prep.for: "within reach of, in reach of"
can.cleft pronoun.i verb.attack: "a legal (player|opponent) [for me] to attack"
side.enemy time.turn: "my opponent is taking (their|his|her|a) turn"
prep.as thing.blocker: "in the way [as a blocker]"
det.a setting.team_vs_team: "a team (vs|versus|v) team"
name: >-
  aaron, adam, alex, alice, amy, andrew, andy, ann, anna, anne, ben, beth, bill, bob, boris, brian, carl, carla, carol, charlie,
  chris, claire, clara, dan, dana, daniel, dave, david, diana, ed, elena, emily, emma, eric, erin, eve, frank, fred, george, greg,
  hannah, harry, ivan, jack, jake, james, jane, jim, joe, john, julia, kate, kim, laura, leo, lisa, lucy, maria, mary, matt, max,
  mia, mike, nate, nick, nina, olga, oliver, paul, pete, peter, rachel, sam, sara, sarah, steve, sue, tim, tom, vera, victor, zoe,
  adrian, ahmed, aisha, alan, ali, amir, ana, andre, anton, arjun, bea, becky, brad, brandon, bruno, cam, carlos, casey, chen, cody, colin, connor,
  derek, dev, diego, dmitri, doug, dylan, eli, ellie, ethan, evan, felix, gabe, hana, henry, hugo, ian, igor, isaac, jamie, jason, jay, jeff, jen, jenny,
  jess, jo, joel, jon, jonas, jordan, jose, josh, juan, justin, kai, katie, ken, kevin, kofi, kyle, lars, lena, liam, lou, lucas, luis, luke, marco, marcus,
  maya, meg, mei, michael, miguel, morgan, nadia, neil, noah, nora, omar, oscar, owen, pablo, paulo, phil, priya, raj, ravi, rick, rob, rosa, ryan, scott,
  sean, simon, sofia, sophie, stan, sven, tariq, taylor, ted, theo, tina, todd, tony, travis, trevor, tyler, wes, yuki, zach

# What the tournament documents govern, and the Comprehensive Rules don't.
policy: >-
  penalty, penalties, penalize, penalized, warning, game loss, match loss, disqualify, disqualified, disqualification, dq, infraction, ipg,
  mtr, rel, slow play, missed trigger, miss (a|my|the|his|her|their) trigger, missed (a|my|the|his|her|their) trigger, cheat, cheating, proxy,
  proxies, marked (card|cards|sleeves), sleeves, appeal, head judge, bribe, bribery, intentional draw, take (back|notes), takeback,
  tardiness, deck check, outside assistance, tournament (rules|policy), time limit, unsporting
# Terms of the game that are near the name of a card.
term: rinse and repeat, and so on, nothing (comes|came) of it, and so (is|are|was|were) (my|his|her|their|mine), signature spell
