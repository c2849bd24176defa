# How players talk around a game, and their words for what they do in it. Model-written. It adds to `stories-en.yaml`.

# Each shows that its clause is about the occasion or the people, if nothing of the game is in it too.
chat: >-
  night, evening, afternoon, morning, week, month, year, today, tonight, tomorrow, holiday, lunch, dinner, break room, basement, kitchen, pub, bar, cafe, club, convention,
  friendship, friends, store, shop, lgs, fnm, league, weekend, monday, tuesday, wednesday, thursday, friday, saturday, sunday, side event, tournament, rcq, qualifier, finals, semifinals,
  quarterfinals, top (8|eight), round (one|two|three|four|five|1|2|3|4|5), game (one|two|three|1|2|3), discord, reddit, forum, internet, google, video, stream, phone, webcam, spelltable, arena, mtgo,
  argument, argue, debate, dispute, disagreement, disagree, agree, object to that, bet, wager, discussion, discuss, controversy, shouting, yelling, row, squabble, stalemate, standstill, consensus, opinion,
  smile, laugh, shrug, groan, sigh, stare, grin, smirk, nod, frown, blank look, gloat, sulk, grumble, complain, protest, cheer, celebrate, apologize, apologise, cry foul, call foul, roll (my|his|her|their) eyes,
  shake (my|his|her|their) head, shook (my|his|her|their) head, raise an eyebrow, scratch (my|our|his|her|their) (head|heads), look at (me|each other), sit there, speech, fuss, lecture, poker face, high five,
  feel, feeling, greedy, smug, cocky, embarrassed, ashamed, confused, confusion, puzzled, baffled, stumped, lost track, fumble, curious, sorry, apologies, nervous, worried, worry, scared, afraid, excited, thrilled,
  delighted, happy, unhappy, proud, pleased, disappointed, surprised, shocked to, skeptical, sceptical, unconvinced, adamant, stubborn, desperate, tired, sleepy, distracted, rusty, hopeful, optimistic, grumpy,
  newbie, beginner, learn, teach, new to (this|magic|the game|commander), returning player, veteran, snack, pizza, beer, coffee, drink, shame, annoyed, upset, furious, salty, tilted, angry, mad, bitter, livid,
  idea, clue what, explain, explanation, settle, clarify, bug me, bother me, bugging, bothering, nagging, haunt, headache, brain, head hurts, mess, chaos, nightmare, disaster, blunder, mistake, misplay, punt, whiff,
  genius, brainwave, dream, dreaming, kidding, joking, joke, bluffing, nonsense, rubbish, story, saga of, situation, scenario, interaction, corner case, edge case, puzzle, problem, dilemma, ruling, answer for,
  help us, help me, (we|i) (are|am|were|was|got) (all|both|totally|completely) lost, (we|i) (are|am|were|was|got) lost, sounds (wrong|right|fishy|off|odd|weird|fair), seems (wrong|right|fishy|off|odd|weird|fair|unfair),
  (is|was|am|are) (wrong|right|correct|mistaken), no way, never seen (that|it|this), came up, bad luck, good luck, luck, lucky, unlucky, glory days, fun, hilarious, embarrassing, confusing, frustrating,
  stop me, (would|will|was|is) not (have|having|buy|buying|hear of) it, not letting me take it back, (hold|held) (my|our|his|her) breath, reach for (the|my|a) dice, pile of dice, shortcut, long game, grind, grindy,
  indignant, curse, temper, punish, did the math, math, spectator, bystander, audience, crowd, refund, patient, patience, stubbornly, mirror match, aristocrats, tribal, jank, combo, recursion, archetype, brew, playstyle, board state, so far so good, (it|this|that) matters, (it|this|that) (decided|decides) the (game|match), on the line, at stake, (good|bad) news, long story short, picture this, first time playing,
  cough, clear (my|his|her) throat, wince, gasp, giggle, chuckle, snort, scoff, sneer, glare, pout, mutter, mumble, whine, moan, yell, shout, scream, howl, facepalm, blush, sweat, panic, daydream, yawn, squint, applaud, clap,
  pack up, cheer up, calm down, shake hands, walk off, storm off, went quiet, go pale, in tears, opinion, minutes, hour, ages arguing, (do|did|done|doing) the (sum|sums|maths|arithmetic|numbers), arithmetic, calculator, pen and paper,
  (read|reads|reading|reread) (the card|it) [(very slowly|slowly|twice|again|aloud|out loud|three times)], (pick|picked|picks) the card up, call a judge, called a judge, judge call, rulebook, reminder text, flavor text, flavour, artwork, sleeve, playmat, binder,
  thank goodness, thank god, thank heavens, tough luck, too bad, no worries, oh well, so be it, go figure, bless (him|her|them), good for (him|her|them), (felt|feel|feeling) [(pretty|quite|very|fairly|perfectly)] (safe|good|fine|great|clever),
  (is|was|are|were|am) not so sure, coast (is|was) clear, the whole plan, according to plan, had nothing to do with it, (do|did|does) not match, politics, political, gesture, grudge, revenge, spite, mood, ego, pride, dignity, trash talk, banter,
  (in|into) (trouble|a bind|a pinch|a corner|bad shape|good shape), on the ropes, way (behind|ahead), (falling|fell) behind, (was|am|were) (losing|winning), should be (fine|safe|ok|okay|good), do the thing, went for it
# Words that colour a telling and change nothing in it. At the end of a clause, one makes that clause a judgement.
tint: >-
  whopping, juicy, tasty, suspicious, pure, perfectly good, solitary, unassuming, mere, hefty, chunky, sturdy, spicy, nifty, cheap and cheerful, so called, much maligned, trusty old, oddly, merrily, solemnly, helplessly,
  exact, nice, lovely, beautiful, gorgeous, glorious, sweet, cute, adorable, cool, neat, awesome, amazing, great, wonderful, fancy, splendid, precious, beloved, favorite, favourite, pet, dear, faithful, loyal, brave, plucky,
  mighty, noble, proud little, respectable, decent, modest, measly, puny, lowly, harmless, innocent, unsuspecting, hapless, helpless, doomed little, unfortunate, sad, miserable, pathetic, useless, lousy, janky, boring, dull,
  annoying, obnoxious, pesky, irritating, nasty, horrible, awful, terrible, dreadful, dreaded, scary, terrifying, evil little, rude, mean old, stupid, dumb, silly, ridiculous, absurd, crazy, insane, wild, bizarre, strange, weird, odd,
  funny, cheeky, sneaky, clever, smart, brilliant, careful, cautious, timely, handy, convenient, awkward, tricky, messy, ugly, infamous, notorious, classic, inevitable, obligatory, damn, darn, stinking, freaking, blasted,
  foil, borrowed from a friend, beat up old, old, good, bad, best, perfect, shiny new, actual, honest, literal, big scary, big dumb, big old, great big, galaxy brain, hard earned, long suffering, well timed, one mana kill,
  cheerfully, gleefully, proudly, smugly, calmly, casually, quietly, politely, confidently, triumphantly, reluctantly, grudgingly, sheepishly, nervously, eagerly, hopefully, desperately, foolishly, stupidly, cleverly,
  greedily, dutifully, bravely, boldly, recklessly, carefully, helpfully, kindly, rudely, gladly, quickly, duly, predictably, inevitably, unsurprisingly, surprisingly, apparently, evidently, presumably, supposedly,
  certainly, absolutely, genuinely, seriously, truly, frankly, admittedly, intentionally, specifically, precisely, entirely, quite, rather, pretty, super, kind of, sort of, kinda, a bit, somewhat, at least, at last, at long last,
  for good measure, for value, for the story, for the memes, for laughs, as you do, like always, like an idiot, like a fool, like a champ, in a panic, in desperation, in a moment of (genius|madness|weakness|panic),
  with a (grin|smile|smirk|sigh|shrug|flourish), without (thinking|blinking|hesitation), with nothing better to do, to be fair, to be safe, to be honest, to my (horror|surprise|dismay|delight), sure enough, lo and behold,
  needless to say, believe it or not, just in case, just because, as planned, as expected, as one does, for the first time, for a change, no less, by mistake, by accident, in frustration, with glee, on a whim,
  loudly, slowly, suddenly, promptly, instinctively, absentmindedly, innocently, sweetly, sadly, happily, thankfully, luckily, unluckily, naturally, famously, obligingly, graciously, generously, cruelly, mercilessly, ruthlessly, theatrically, dramatically,
  princely, proud, fair and square, more or less, without a word, like i always do, as i always do, as usual, as ever, would not you know it, sad to say, truth be told, for what it is worth, if you please, of all things, of all people, albeit, with blood in the water,
  i know, i admit, i swear, i promise, yes, yeah, yep, oops, ugh, wow, alas, oh, haha, anyhoo, fair enough, no big deal, no problem, [(the|my|one)] (trouble|problem|catch|thing|twist|snag|issue|wrinkle|kicker here) (is|was) [that],
  (it|as it) (turns|turned) out [that], (turns|turned) out [that], [but] here is the (thing|catch|twist|problem), get this, (my|the) question is, what i (want|need) to know is, i (just|only) (want|need) to know
# The speaker vouches for nothing that follows.
aside: >-
  (they|people|others|some) say, saying, thinking, figures, figuring, assumes, assuming it would, claim, claiming, insist, insisting, argue that, arguing that, swear that, swearing, maintains, maintained, contends, contended, protests that, protested that, objects that,
  objected that, complains that, complained that, suggests, suggested, suspects, suspect that, suspected that, expects, expected, expecting, hope, hopes, hoping, supposed that, imagined, presumed, guessed, guessing, reckoned, believed,
  (feel|feels|felt) (like|that|sure), (sounds|sounded|seems|seemed|looks|looked) (like|as if|as though), took (it|that|this) to mean, took to mean, take (it|that) to mean, told (him|her|them|us|everyone), (tell|tells|telling) (him|her|them|us),
  (ask|asks|asked|asking) (whether|if), (tell|tells|told|telling) (my opponent|the table|everyone|everybody), (is|am|are|was|were) counting, i make (that|it), (shouted|yelled|shouts|yells), (everyone|everybody) knows, (want|wants) to know, (is|was) of the opinion, (will|would) have it that,
  telling me, (am|is|are|was|were) (adamant|certain|positive|confident|worried|afraid|convinced|sure|pretty sure|dead sure|not sure|unsure|told|under the impression|not convinced|being told) that,
  (was|were) (adamant|certain|positive|confident|convinced|sure|pretty sure|told|under the impression), (am|is|are) (adamant|certain|positive|confident|fairly sure|told), not sure, unsure, no idea, any idea, no clue,
  wonder (if|whether|how|what), wondering, wondered, (knew|know|knows) (what|whether|if|how), (agree|decide|work out|figure out|remember|tell) (on|whether|if|what|how), (argument|debate|dispute|argue|arguing|argued|split|disagree|disagreed) (over|about|on),
  (reasoning|logic|theory|argument|view|position|take|understanding|gut|instinct|thought|hope|worry|plan|idea) (is|was), reads, read somewhere, ruled, explained that, made a [big] speech about, announced that, according to,
  (was|am|is|were|started|starts|began) [already] (reaching for|counting up|adding up|planning|celebrating), disagrees because, not that, it is not (like|as if), planning (to|on), intending to, meaning to, waiting for, counting on, banking on, just to see, assuming it was, (wants|wanted) to (give|charge) me, insisted on, is (grumbling|complaining|muttering), (says|said) (no|yes|otherwise), (i|we) (say|said) so, it matters (for|because of)
# What follows is drawn from what went before.
reason: so, and so, hence, therefore, meaning, which means, that means, so that
link.clause: hence, therefore, meaning, which means, that means, so that, but, so, and so, and yet, except, except that, only that
# Each says what a card does in general.
unsaid: >-
  huge, enormous, gigantic, massive, tiny, bigger, smaller, larger, stolen, asleep, stuck, locked, invisible, immune, safe, unkillable, unblockable, untargetable, evasive, sideways, gone, away, missing, hidden,
  foreign, hellbent, monstrous, renowned, ringbearer, day, night time, foretold, saddled, upside, on loan
rule: >-
  care, care about, check, check for, look (at|for), allow, let, double, double up, triple, shrink, grow, reduce, increase, tax, replace, require, need, ask for, ignore, override, overwrite, take away, strip, specify, mention,
  supposed to, meant to, only ever, always, last until, set to, chip in, boost the, count as, count for, count toward, qualify, turn into a, knock off, shave, hand out, pump the, come with, forbid, stack with
# Everyday verbs that tell of nothing in a game by themselves.
plain: come, announce, seem, appear, involve, mean, depend, exist, occur, follow, end, finish, wait, change, matter to, print, word, write, written, describe, list, offer, promise, intend
none: nobody, no one, noone, neither of us, neither player, none of us, nobody else, no one else, neither one of us
any: anything, anything else, anybody, a thing, any (other|more) (spell|spells), any spells, a single spell, bother
det.particular: particular

person.opponent: >-
  brother in law, sister in law, brother, sister, wife, husband, girlfriend, boyfriend, fiance, fiancee, roommate, housemate, flatmate, coworker, colleague, cousin, nephew, niece, son, daughter, dad, mom, mum, uncle, kid, pal,
  new (guy|kid|player), (guy|player|person|woman|man|lady|kid) (across from|opposite|across the table from) me, (guy|player|person) across the table, the caster
subtype.cat: kitty, kitten
subtype.dog: doggo, puppy, pup
subtype.dinosaur: dino
subtype.goblin: gobbo
thing.creature: dork, beater, fatty, beatstick, vanilla guy, monster
thing.artifact: rock, mana rock
thing.spell: removal, removal spell, kill spell, burn spell
zone.library: deck
zone.graveyard: graveyard pile, discard pile
zone.hand: grip
zone.command: the zone
noun.game: game, match, pod, table game, prerelease, night game
state.out: >-
  hanging back, at home, in the back, on the sidelines, set up, in place, on line, running, (cramping|cramps) my style, (wrecking|ruining|spoiling) (my|his|her|their) (day|fun|plans|evening|life),
  (beating|beats) me (up|down|to death|senseless) [all game], doing nothing, sitting idle, (giving|causing) me (trouble|grief|fits|problems), making (my|his|her) life (miserable|hard|difficult), staring (me|him|her) down, doing (its|his|her) thing, minding (its|his|her) own business
state.face_down: morphed, disguised, face down (morphed|disguised)
when.sometime: originally, at first, by then, by now, at the time, back then, so far, up to now, until now, beforehand
when.first: first thing, for starters, to start
when.resolved: by the end, at the end of it all, when it is all over, after all (that|this), after all of (that|this), (when|once|after) (it|that|this) (resolves|has resolved|is done)
when.after_combat: "(by the time|when|once) [the] (combat|damage) (is|was|has been) (over|done|dealt), after the (attack|fight|swing), after the damage"
when.this_turn: a moment (earlier|before), all turn, this whole turn, yet this turn, for the rest of the turn, during that turn
when.unblocked: >-
  (not one|none|none of them|nothing) (got|was|were|gets|is) blocked, no block, no blocks (declared|were made|from (him|her|them)), unopposed, into an (empty|open) board, (he|she|they) (had|has|have) no (blocks|blockers),
  (he|she|they) (took|takes|take) it [on the chin], (he|she|they) let (it|them) through, (he|she|they) (declined|declines|chose not|chooses not|decided not) to block
when.response: with (that|it|this) [still] (pending|waiting|unresolved), on top of (that|it), in answer, while (that|it) was [still] waiting, before (it|that) (resolved|could resolve)
when.somehow: somehow
det.next: next
noun.monarch: monarch
verb.phase_in: phase [back] in
prep.sacrificing: sacrificing, saccing
prep.discarding: discarding
counter.defense noun.counter: defense counter
subtype.role: role
thing.permanent: thing, stuff
pronoun.twin: a second one, another one, another copy, a second copy
verb.bite: bite
verb.return: persist back, persisted, undie
verb.begin: begin
kind.does-draw noun.trigger: (draw|card draw|draw a card|cantrip) (trigger|ability|thing)
kind.does-exile noun.trigger: exile [(a|two|three)] [(permanent|permanents|creature|creatures|card|cards)] (trigger|ability|thing)
kind.does-deal noun.trigger: (1|2|3|4|5|one|two|three) damage (trigger|ability|thing), ping trigger
kind.does-gain noun.trigger: (lifegain|life gain|gain life) (trigger|ability|thing)
kind.does-drain noun.trigger: drain (trigger|ability|thing)
kind.does-token noun.trigger: (token|token making) (trigger|thing)
kind.does-sacrifice noun.trigger: (sacrifice|sac) trigger
kind.does-search noun.trigger: (search|tutor) trigger
kind.does-destroy noun.trigger: destroy trigger
kind.does-pump noun.trigger: (pump|buff) trigger
when.noncombat: outside [of] combat, not in combat
verb.hold: sit on, clutch, sandbag
prep.with: w /
link.because: b / c
wh.happens: how does (this|that|the) (combat|fight|block) (end|go|play out|turn out|work out|resolve), who (wins|comes out on top) [(the|that|this) (fight|combat)], where does (everybody|everyone) end up, what is left standing
kind.gain noun.mode: (lifegain|life gain|life) mode
kind.deal noun.mode: (burn|damage|ping) mode
kind.discard noun.mode: (loot|looting|rummage|rummaging|discard) mode
kind.draw noun.mode: (draw|card draw|cantrip) mode
kind.bounce noun.mode: (bounce|unsummon) mode
kind.counter noun.mode: (counter|counterspell) mode
kind.destroy noun.mode: (destroy|shatter|disenchant|kill) mode
kind.exile noun.mode: exile mode
kind.token noun.mode: token mode
kind.pump noun.mode: (pump|buff|shrink) mode
kind.sacrifice noun.mode: (edict|sacrifice|sac) mode
kind.tap noun.mode: tap mode
kind.fight noun.mode: fight mode
filler: >-
  (after|once) the triggers, [and] everything (resolved|resolves|has resolved), neither of us (has|had) (a trick|any tricks|tricks|a response), rn, idk, tbh, imo, btw, fyi, afaik, for the record, mind you, on the spot,
  along the way, in the process, at the time, in triumph, out of [(pure|sheer)] (spite|habit|boredom|frustration|desperation), for lack of (anything better|a better (target|option|idea)), for keeps, in (his|her|my) wisdom,
  this time [around], (once|when|after) the stack (was|had) (clear|empty|cleared|resolved)
when.tapped_out: tapped out, tapping out, out of mana, with no mana [(left|open|up|available)]
fact.enough_mana: >-
  [(i|he|she|they)] (have|has|had|have got) (the|enough|plenty of|lots of|tons of|loads of|all the) mana [(up|open|available|ready|for it|for that|to spare|to pay|for everything)], with (the|enough|plenty of|lots of) mana [(up|open|available|to spare)],
  [and] (mana|life|plenty of life|plenty of mana) to spare, mana (is|was) (no|not an|not a) (issue|problem|object)
verb.cast: >-
  slam down, jam out, snap off, rip, sling, windmill slam, plop down, plunk down, deploy, stick, untap into, curve into, follow (it|that) up with, follow with, lead with, open with, come back with, bust out, whip out, break out,
  tap out for, unload, uncork, unleash, let fly, let loose, lob, chuck, hurl, send off, replay, topdeck and (cast|play|slam), run out there, go with, pull the trigger on, fire back with, cash out for, sneak out
link.and: plus
verb.activate: use up, cash in, crank, spin, trigger off the ability of, pull the pin on, pop off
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
verb.attack: >-
  send in, bash, bash in, crash, charge, charge in, rumble, rumble in, barrel in, alpha, alpha strike, swing away, go in, get frisky, turn sideways, come in swinging, go after, come after, come for, head for, fly in, fly over,
  (go|head) into the red zone, declare an attack, be declared as an attacker, declare as an attacker
verb.connect: sail through, slip through, sneak through, sneak in for damage, land a hit, make contact, get there, get in there, get a hit in, come through, spill over, carry over, roll over
verb.block: intercept, jump in front of, step in front of, get in front of, get in the way of, stand in the way of, be declared as a blocker
verb.hit: smack, whack, bonk, clock, slug, snipe, torch, fry, roast, scorch, tag
verb.ping: ping, shoot, poke, plink
verb.kill: squash, squish, flatten, crush, pick off, nuke, slay, dispatch, take down, gun down, mow down, do in, knock off the board
verb.destroy: blow away, smash, pop off the board, wreck
verb.die: bite the dust, kick the bucket, croak, go down, get binned, end up in (the|my|their|his|her) (graveyard|yard|bin), head to (the|my|their|his|her) (graveyard|yard|bin), keel over, drop dead
verb.survive: ride (it|that|this) out, pull through, make it (through|out), make it out alive, walk away, hang on, hang around, stay around, stay put, shrug (it|that) off, get to live, tank it
verb.sacrifice: offer up, give up, toss to
verb.steal: borrow, nab, swipe, yoink, snatch, hijack, nick, pinch
verb.discard: bin, ditch, dump, throw away, toss, loot away
verb.trigger: fire off a trigger, go again, kick off, trip, activate its trigger
verb.get: net, score, earn, collect, walk away with, come away with, get paid
verb.create: spit out, pump out, churn out, crank out, spawn, leave behind
verb.search: search for, search up, tutor, tutor (for|up), fetch, fetch up, go get, go and get, went and got, dig up, dig for, go digging for, pull out, find, look for, grab, search (my|his|her|their) (library|deck) for
verb.reveal: turn over, flip over, flip into, show, spin into, cascade into, discover into
verb.phase: phase out
verb.shuffle: shuffle
verb.scry: scry
verb.untap: stand back up, stand up, untap again
verb.concede: concede, scoop, scoop up, leave the game
verb.pass: pass back, ship the turn, ship it, say go, hand (it|the turn) over, pass it (back|over), end (his|her) turn
verb.equip: suit up, gear up, re equip
verb.lose: fall by, go down by
verb.counter: counterspell away, nope
verb.exile: remove from the game, rfg
verb.blink: flicker out, blink out
verb.bounce: pick back up, unsummon back
verb.reanimate: raise, resurrect, recur, bring back from the (dead|graveyard|yard)
verb.save: keep alive, cover, bail out
verb.stop: blank, neutralize, neutralise, nullify, foil the, lock out, get in the way, interfere with
verb.work: do its thing, do the trick, do its job, go as planned, pay off
link.then: next
verb.use: fire off
verb.lethal: finish the job
