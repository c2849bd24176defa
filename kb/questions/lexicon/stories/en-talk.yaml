# How players talk around a game. Model-written. It adds to `../en.yaml`, and a phrase that is here means only what it means here.

filler: >-
  the rest [of (the|my|his|our) (board|boards|game|hand|cards)] (does not matter|is irrelevant|is not relevant|is not important), (nothing|none of it) else (matters|is relevant),
  [and] (he|she|they|my opponent) (has|have|had) not (found|drawn) (an answer|removal|an out) [yet],
  (with|and) nothing relevant, with no lifegain, thanks to [(a lot of|some|all my)] lifegain, (facing|staring at|staring down) lethal, for what would have been [exactly] lethal,
  with no [other] (responses|complaints), and lived to tell the tale, paying through the nose,
  finally, eventually, ultimately, in the end, ends up, end up, ended up, ending up, wind up, winds up, exactly, automatically, lol, guys,
  hey judge, judge call, rules q, quick q, thx, pls, plz, um, uh, hmm, yo, basically, literally, totally, good old, plain old, poor, trusty, little, lonely,
  shiny, promptly, happily, naturally, (no|without) (tricks|responses|response),
  [and] (nobody|no one|noone|neither player) (responds|responded|does anything [else]|did anything [else]|has a response),
  nothing else (happens|happened|is going on|gets cast|is cast|relevant), [with] no (other effects|other abilities|abilities|ability),
  [(when|once|after)] (all is said and done|the dust settles|the smoke clears|the stack (is empty|clears|resolves|is clear)),
  (when|once|after) (everything|all [(of|the|of the)] (triggers|that|this)|every trigger|both [triggers]|the triggers|all) [(has|have|is|are)] (resolves|resolve|resolved|done),
  [(at|in)] (fnm|my lgs|the lgs|the store|game night), last night, yesterday, the other day,
  (weird|odd|fun|silly|easy|simple) (one|situation|spot) [from last night], settle (a|an|this) (bet|argument|debate) [for us], who is right,
  which [one] is (it|right), is that right, (am i|is he|is she|are they) (right|wrong|correct), i (am|was) not sure,
  (just|only) (making sure|want to be sure), (this|it) came up [(last night|yesterday|today|in a game)], as a result,
  we (disagree|disagreed|argued|could not agree), [(that|which)] (is|are) still (alive|around), as (a|an|its|the) [additional] cost, back, up to it,
  right back, straight back, that (is|was) it, and that is it, and choose to (exile|do it|use it), marked, very, anywhere,
  anymore, at some point, pretty much, of all things, for some reason, on the way in, each time, as always, not (theirs|mine|his|hers|me), undamaged,
  (if|and) i pay the (extra|additional) mana, humble, mostly, yes i know, just the two of us, kitchen table [game], (no|without) (tricks|combat tricks),
  (nobody|no one) (had|has) a response, and no tricks, out of spite, the whole time, for ages, (no|without) revolt,
  [and] (no permanent|nothing) [of mine] [has] (left the battlefield|died) [this turn], right then, this game, from there, in this game, with no triggers,
  (after|once) the triggers, [and] everything (resolved|resolves|has resolved), neither of us (has|had) (a trick|any tricks|tricks|a response), rn, idk, tbh,
  imo, btw, fyi, afaik, for the record, mind you, on the spot, along the way, in the process, at the time, in triumph,
  out of [(pure|sheer)] (spite|habit|boredom|frustration|desperation), for lack of (anything better|a better (target|option|idea)), for keeps,
  (happen|happens|happened) to, the first chance (i|he|she|they) (got|get|had), at the first opportunity, (at|in) that (moment|instant|point), out there,
  (with|without) (no|any|a) (response|responses|answer|objection|fuss|fight|trouble) [from (him|her|them|anyone|my opponent|the table)], no way to respond,
  if (he|she|they|my opponent) (has|have) no (answer|answers|response|removal|tricks), (right|way) back, all along, if memory serves, by my count,
  with nothing else (on the stack|going on|happening), with an empty stack, just fine, as far as i (remember|recall),
  in (his|her|my) wisdom, this time [around], (once|when|after) the stack (was|had) (clear|empty|cleared|resolved)
link.clause: >-
  but, so, though, although, even though, and so, whereas, meanwhile, hence, therefore, meaning, which means, that means, so that, and yet, except,
  except that, only that
link.if: if, even if, assuming [that], provided [that], given [that], considering [that], now that, suppose that, as long as, in case
link.when: when, whenever, even when, as soon as, right after, just after, immediately after, the moment
link.while: while, whilst
link.because: because, since, cause, cuz, seeing (as|that), b / c
link.after: after, once, even after
link.then: >-
  then, and then, afterwards, afterward, after that, later, later on, subsequently, after this, after (that|it|this) (resolves|resolved|has resolved),
  once (that|this) (resolves|resolved|has resolved), next
# The speaker vouches for nothing that follows.
aside: >-
  (look|looks|looked|looking) forward to, (was|were|am|is|are) (itching|dying|eager|keen|tempted) to,
  say, saying that, tells that, told that, agrees [that], agreed [that], agree that, argue, calls (it|that|this|them|these), call (it|that), calling (it|that|them), (is|am|are) telling (me|us), (muttered|mutters|mumbled) [something],
  wants to know, (would|will) (buy|agree with) that, (my|his|her) (thinking|theory|argument|logic|understanding|plan|hope) (is|was) [that], (gave|gives) me (the|a|his|her) [(old|usual|whole|big)] (speech|lecture),
  says, said, thinks, think, thought, claims, claimed, insists, insisted, argues, argued, believes, believe, reckons, reckon, swears, swore, figured, figure,
  assumed, (was|am) hoping, hoped, (am|is|are) (pretty sure|sure|convinced|saying|claiming|arguing), told me, tells me, guess, heard,
  (they|people|others|some) say, saying, thinking, figures, figuring, assumes, assuming it would, claim, claiming, insist, insisting, argue that,
  arguing that, swear that, swearing, maintains, maintained, contends, contended, protests that, protested that, objects that, objected that, complains that,
  complained that, suggests, suggested, suspects, suspect that, suspected that, expects, expected, expecting, hope, hopes, hoping, supposed that, imagined,
  presumed, guessed, guessing, reckoned, believed, (feel|feels|felt) (like|that|sure), (sounds|sounded|seems|seemed|looks|looked) (like|as if|as though),
  took (it|that|this) to mean, took to mean, take (it|that) to mean, told (him|her|them|us|everyone), (tell|tells|telling) (him|her|them|us),
  (ask|asks|asked|asking) (whether|if), (tell|tells|told|telling) (my opponent|the table|everyone|everybody), (is|am|are|was|were) counting, i make (that|it),
  (shouted|yelled|shouts|yells), (everyone|everybody) knows, (want|wants) to know, (is|was) of the opinion, (will|would) have it that, telling me,
  (am|is|are|was|were) (adamant|certain|positive|confident|worried|afraid|convinced|sure|pretty sure|dead sure|not sure|unsure|told|under the impression|not convinced|being told) that,
  (was|were) (adamant|certain|positive|confident|convinced|sure|pretty sure|told|under the impression),
  (am|is|are) (adamant|certain|positive|confident|fairly sure|told), not sure, unsure, no idea, any idea, no clue, wonder (if|whether|how|what), wondering,
  wondered, (knew|know|knows) (what|whether|if|how), (agree|decide|work out|figure out|remember|tell) (on|whether|if|what|how),
  (argument|debate|dispute|argue|arguing|argued|split|disagree|disagreed) (over|about|on),
  (reasoning|logic|theory|argument|view|position|take|understanding|gut|instinct|thought|hope|worry|plan|idea) (is|was), reads, read somewhere, ruled,
  explained that, made a [big] speech about, announced that, according to,
  (declare|declares|declared|announce|announces|proclaims|proclaimed|exclaims|exclaimed|decrees|decreed|concludes|concluded|decides|decided|reasons|reasoned) that,
  (tried|tries|is trying|was trying) to (tell|convince|persuade) (me|us|him|her|the table), (tried|tries|is trying|was trying) to (argue|claim|say),
  (informs|informed|assures|assured|warns|warned) (me|us|him|her|the table), (keeps|kept) (saying|insisting|telling me|claiming|arguing), made a point of (reading|saying),
  (was|am|is|were|started|starts|began) [already] (reaching for|counting up|adding up|planning|celebrating), disagrees because,
  it is not (like|as if), planning (to|on), intending to, meaning to, waiting for, counting on, banking on, just to see, assuming it was,
  (wants|wanted) to (give|charge) me, insisted on, is (grumbling|complaining|muttering), (says|said) (no|yes|otherwise), (i|we) (say|said) so,
  it matters (for|because of)
aside.i: to my mind, in my (view|opinion|book|experience), the way i (see|read|understand|learned|was taught) it, i (say|think|believe|guess|heard)
person.opponent: >-
  opponent, opp, oppo, op, villain, enemy, other player, other guy, friend, buddy, mate, defending player, the defender, brother in law, sister in law,
  brother, sister, wife, husband, girlfriend, boyfriend, fiance, fiancee, roommate, housemate, flatmate, coworker, colleague, cousin, nephew, niece, son,
  daughter, dad, mom, mum, uncle, kid, pal, new (guy|kid|player), (guy|player|person|woman|man|lady|kid) (across from|opposite|across the table from) me,
  (guy|player|person) across the table, the caster
link.before: before
# Each shows that its clause is about the occasion or the people, if nothing of the game is in it too.
chat: >-
  (store|shop) owner, not much else going [on] [for (him|her|me|them)], (a little|a bit|a step|one step) closer,
  fed up, a thorn in (my|his|her|our) side, a pain in the (neck|butt|ass), (cost|costs) (me|him|her) (a fortune|an arm and a leg|dearly), (got|get|getting) (my|his|her) hopes up, (got|get) (round|around) to it,
  (pull|pulls|pulled|pulling) (its|his|her) weight, (put|puts|putting) in (work|a shift), (earn|earns|earned|earning) (its|his|her) keep, (an|the) (mvp|all star), out of (options|ideas|answers|gas|patience),
  can not believe,
  (kick|kicking|kicked) (myself|himself|herself), (flipped|looked|leafed|rifled|thumbed|went|flipping|looking) through (it|my notes|his notes|the rules), (draw|drew|drawing|found|finding) [some] (action|gas),
  (put|threw) together, bane, from where i (was|am) (sitting|standing),
  (go|goes|went|going) back and forth, all kinds of, card advantage,
  (call|calls|called) (my|his|her) bluff, in the world, take backs, takebacks, a lot longer, getting into (the game|magic),
  (play|played|playing) [(a lot of|lots of|mostly|mainly|on|only)] (arena|mtgo|online), on arena, from scratch, (by|with) surprise, off guard, (lost|lose|losing) (count|sleep|my mind|his mind|interest|patience|the plot|my cool|his cool),
  (work|worked|works) out (fine|well|great|ok|okay|nicely|for me), (made|makes|make) (my|his|her) day, (drive|drives|drove|driving) (me|us|him|her|everyone|the rest of us|the table) (crazy|nuts|mad|insane|up the wall),
  (make|makes|made|making) [(no|perfect|any|much|more)] sense, (get|gets|got|getting) on (my|his|her|our) nerves, (ring|rings|rang) a bell, (cross|crossed|slip|slipped) (my|his|her) mind, (keep|keeping|kept) (score|track|count),
  (pay|paying|paid) [(much|any|close|no|enough)] attention, (take|takes|took|taking) (notes|a break|a photo|a picture|a call|a phone call|a sip|a look|a breath|ages|forever|his time|her time|my time|offense|pity|sides),
  (go|goes|went|going) (into the tank|to the bathroom|for a smoke|on and on|downhill|sideways for me|wrong|badly|well|great|to time|on tilt), in the tank, (have|had|has) (a point|a blast|a laugh|a fit|no clue|the heart|doubts|my doubts),
  (call|called|calling|ask|asked|get|got) (a|the|for a|over a|over the) judge, (look|looked|looking) (it|that|this) up, (give|gave|gives) (me|him|her|us) (a look|a funny look|a weird look|a hard time|grief|the stink eye|a headache),
  (hard|tough|rough|good|bad|great|easy|first|long) time, (waste|wasted|wasting) (time|everyone 's time), (run|ran|running) (late|long|out of time|out of patience|out of dice|out of ideas), (on|against) the clock,
  (on|to) the back foot, (in|into) (good|great|bad|rough|decent|terrible) (shape|spot|position), (under|on) pressure, (behind|ahead) on board, (close|tight|grindy|slow|fast|weird|great|good|long) (game|match|race),
  (board|ground) stall, stalled board, (huge|big|massive|wide|crowded|cluttered|clogged|messy) boards, (go|goes|going) wide, (turn|turned|turning) the (corner|tide|tables|game around),
  (break|broke|breaking) (the stall|the stalemate|parity|the game), (buy|bought|buying) [(me|myself|some|him)] time, (close|closing|finish|finishing|end|ending|wrap|wrapping) [(out|up)] (the game|things),
  game plan, win condition, wincon, (hurt|hurts|stings|stung|sucks|sucked|stinks), house (rule|rules), starter (deck|decks), (a|the|my|his|her|another|some) (d6|d20|spindown),
  (shake|shook|shaking) on it, (beats|beat) me, no dice, so much for (that|that plan|that idea), that (figures|tracks), (is|was) news to (me|him|her|us), (new|news) to (me|him|her|us),
  (first|second|final) round, bit of a, between (games|rounds), (won|lost|win|lose) (the) (die roll|flip|argument|bet), i could be wrong, correct me if i am wrong,
  good (morning|evening|afternoon|day), greetings, (small|little) doubt, my english, bear with me, whatever, no complaints, fair enough, hold on, not so fast, good game, out loud,
  (stuck|stick|sticks|held|holds|put) out (my|his|her) hand, (shook|shakes|offered|offers) (my|his|her) hand, shuffle up, shuffling up, (took|take) (his|her|their) word for it, for days,
  (picked|picks|pick) up (my|his|her) (pen|pad|phone|dice|die), (changed|changes|moved|moves|move|spun|spins) (my|his|her) (die|dice), that (is|was) (all|the whole game), this is the whole game,
  night, evening, afternoon, morning, week, month, year, today, tonight, tomorrow, holiday, lunch, dinner, break room, basement, kitchen, pub, bar, cafe,
  club, convention, friendship, friends, store, shop, lgs, fnm, league, weekend, monday, tuesday, wednesday, thursday, friday, saturday, sunday, side event,
  tournament, rcq, qualifier, finals, semifinals, quarterfinals, top (8|eight), round (one|two|three|four|five|1|2|3|4|5), game (one|two|three|1|2|3),
  discord, reddit, forum, internet, google, video, stream, phone, webcam, spelltable, arena, mtgo, argument, argue, debate, dispute, disagreement, disagree,
  agree, object to that, bet, wager, discussion, discuss, controversy, shouting, yelling, row, squabble, stalemate, standstill, consensus, opinion, smile,
  laugh, shrug, groan, sigh, stare, grin, smirk, nod, frown, blank look, gloat, sulk, grumble, complain, protest, cheer, celebrate, apologize, apologise,
  cry foul, call foul, roll (my|his|her|their) eyes, shake (my|his|her|their) head, shook (my|his|her|their) head, raise an eyebrow,
  scratch (my|our|his|her|their) (head|heads), look at (me|each other), sit there, speech, fuss, lecture, poker face, high five, feel, feeling, greedy, smug,
  cocky, embarrassed, ashamed, confused, confusion, puzzled, baffled, stumped, lost track, fumble, curious, sorry, apologies, nervous, worried, worry, scared,
  afraid, excited, thrilled, delighted, happy, unhappy, proud, pleased, disappointed, surprised, shocked to, skeptical, sceptical, unconvinced, adamant,
  stubborn, desperate, tired, sleepy, distracted, rusty, hopeful, optimistic, grumpy, newbie, beginner, learn, teach, new to (this|magic|the game|commander),
  returning player, veteran, snack, pizza, beer, coffee, drink, shame, annoyed, upset, furious, salty, tilted, angry, mad, bitter, livid, idea, clue what,
  explain, explanation, settle, clarify, bug me, bother me, bugging, bothering, nagging, haunt, headache, brain, head hurts, mess, chaos, nightmare, disaster,
  blunder, mistake, misplay, punt, whiff, genius, brainwave, dream, dreaming, kidding, joking, joke, bluffing, nonsense, rubbish, story, saga of, situation,
  scenario, interaction, corner case, edge case, puzzle, problem, dilemma, ruling, answer for, help us, help me,
  (we|i) (are|am|were|was|got) (all|both|totally|completely) lost, (we|i) (are|am|were|was|got) lost, sounds (wrong|right|fishy|off|odd|weird|fair),
  seems (wrong|right|fishy|off|odd|weird|fair|unfair), (is|was|am|are) (wrong|right|correct|mistaken), no way, never seen (that|it|this), came up, bad luck,
  good luck, luck, lucky, unlucky, glory days, fun, hilarious, embarrassing, confusing, frustrating, stop me,
  (would|will|was|is) not (have|having|buy|buying|hear of) it, not letting me take it back, (hold|held) (my|our|his|her) breath, reach for (the|my|a) dice,
  pile of dice, shortcut, long game, grind, grindy, indignant, curse, temper, punish, did the math, math, spectator, bystander, audience, crowd, refund,
  patient, patience, stubbornly, mirror match, aristocrats, tribal, jank, combo, recursion, archetype, brew, playstyle, board state, so far so good,
  (it|this|that) matters, (it|this|that) (decided|decides) the (game|match), on the line, at stake, (good|bad) news, long story short, picture this,
  first time playing, cough, clear (my|his|her) throat, wince, gasp, giggle, chuckle, snort, scoff, sneer, glare, pout, mutter, mumble, whine, moan, yell,
  shout, scream, howl, facepalm, blush, sweat, panic, daydream, yawn, squint, applaud, clap, pack up, cheer up, calm down, shake hands, walk off, storm off,
  went quiet, go pale, in tears, minutes, hour, ages arguing, (do|did|done|doing) the (sum|sums|maths|arithmetic|numbers), arithmetic, calculator,
  pen and paper, (read|reads|reading|reread) (the card|it) [(very slowly|slowly|twice|again|aloud|out loud|three times)], (pick|picked|picks) the card up,
  call a judge, called a judge, judge call, rulebook, reminder text, flavor text, flavour, artwork, sleeve, playmat, binder, thank goodness, thank god,
  thank heavens, tough luck, too bad, no worries, oh well, so be it, go figure, bless (him|her|them), good for (him|her|them),
  (felt|feel|feeling) [(pretty|quite|very|fairly|perfectly)] (safe|good|fine|great|clever), (is|was|are|were|am) not so sure, coast (is|was) clear,
  the whole plan, according to plan, had nothing to do with it, (do|did|does) not match, politics, political, gesture, grudge, revenge, spite, mood, ego,
  pride, dignity, trash talk, banter, (in|into) (trouble|a bind|a pinch|a corner|bad shape|good shape), on the ropes, way (behind|ahead),
  (falling|fell) behind, (was|am|were) (losing|winning), should be (fine|safe|ok|okay|good), do the thing, went for it
# Words that colour a telling and change nothing in it. At the end of a clause, one makes that clause a judgement.
tint: >-
  more (out of habit|out of spite|as a joke|for fun|for show|by luck|by accident) than anything [else], by (a mile|far|a long shot), to (make|prove) a point, knowing full well how it would end,
  [the] (important|key|relevant|main|tricky|weird|funny|interesting|annoying|only) (part|point|thing|bit|detail|fact|problem|issue|catch|question|wrinkle|complication) [here] (is|was) [that],
  (all that|what) matters [here] is [that], the (point|fact|truth|deal|situation|setup|upshot|result|story) (is|was) [that], little did (he|she|they|i) know [that], it (so|just so) happens that, bottom line,
  one by one, bit by bit, slowly but surely, over and over [again], time and time again, left and right, (at|in) the (worst|best|perfect|right|wrong|last) [possible] (time|moment|second),
  at just the (right|wrong) (time|moment), (just|right) in time, in the nick of time, without a second (thought|glance|look), without (missing a beat|batting an eye|a care|looking|looking up|warning),
  without [really] (thinking|reading) (about it|it|it through|twice|the card|my card|carefully), out of nowhere, out of the blue, all of a sudden, off the top of my head, against my better (judgment|judgement),
  for (better or worse|lack of anything better|the heck of it|the hell of it|kicks|giggles|old times sake|the sake of it|no good reason|no reason|whatever reason|obvious reasons|the lulz|style points|tempo|the record),
  on (autopilot|instinct|reflex|a hunch|a lark|a prayer), in (hindsight|retrospect|fairness|my defense|my defence|his defense|any event|short|a nutshell|other words|truth|fact|reality|practice),
  as (luck|fate) would have it, as (far as|best) i (know|understand|understand it|remember), as i (understand|see|recall|remember) it, as you (might|can|would) (expect|imagine|guess), as (i said|mentioned|promised|is tradition|is his habit),
  to (my|his|her|our|everyone 's) (surprise|horror|dismay|delight|relief|annoyance|credit|shame|amazement|regret|embarrassment), much to (my|his|her) (surprise|dismay|annoyance|delight|chagrin),
  to (make matters worse|make things worse|top it off|top it all off|add insult to injury|be clear|be precise|be exact|be specific|say the least|put it mildly|cut a long story short|make a long story short),
  on top of (it all|everything), worse yet, better yet, (what is|to make it) worse, funnily enough, oddly enough, strangely enough, at any rate, in the meantime, all things considered, at the end of the day,
  after (a lot of|some|much|a bit of|a little|careful|long) (thinking|thought|deliberation|discussion|hesitation|debate|consideration|agonizing|math|grumbling), after a (long|short|brief|moment 's) (think|pause|tank|thought),
  after (thinking|tanking) [(about it|it over)] [for (a while|ages|a minute|a bit|a long time)], for (a second|a moment|a minute|a few seconds|a few minutes|a split second), for the life of me,
  like (a dummy|a noob|a genius|clockwork|it was nothing|crazy|mad|an absolute champ), (with|in) (high hopes|full confidence|good faith|great ceremony|a straight face), (fingers|with my fingers) crossed,
  so to say, you know how (it is|that goes|it goes), you guessed it, surprise surprise, no surprise [there], no joke, (silly|stupid|lucky|poor) me, my bad, shame on me, by all accounts,
  (in|with) paper [cards], in person, over (webcam|spelltable|discord), in (round|game) (one|two|three|four|five|1|2|3|4|5) of (the|a|our) (match|draft|tournament|event), in a (casual|friendly|recent) game,
  in (our|my|a) (last|latest|weekly|usual|regular) (match|session|draft), (the|a) whole (evening|night|match), (worst|finest|greatest|scariest|coolest|nicest|dumbest|weirdest|strangest|cutest), risky, sketchy,
  as far as i am concerned, so to speak, for that matter, besides, granted, mind, to death, on sight, on principle, and everything, and all that, for good, for once, specifically, purely, mainly, mostly, properly, plainly, at the time, either way, sure, cool, hm,
  in all honesty, as far as i (know|can tell|can see|am concerned), if you ask me, like (always|usual|normal|a boss|a pro), of course, naturally enough, this once, at one point, all night, all evening,
  whopping, juicy, tasty, suspicious, pure, perfectly good, solitary, unassuming, mere, hefty, chunky, sturdy, spicy, nifty, cheap and cheerful, so called,
  much maligned, trusty old, oddly, merrily, solemnly, helplessly, exact, nice, lovely, beautiful, gorgeous, glorious, sweet, cute, adorable, cool, neat,
  awesome, amazing, great, wonderful, fancy, splendid, precious, beloved, favorite, favourite, pet, dear, faithful, loyal, brave, plucky, mighty, noble,
  proud little, respectable, decent, modest, measly, puny, lowly, harmless, innocent, unsuspecting, hapless, helpless, doomed little, unfortunate, sad,
  miserable, pathetic, useless, lousy, janky, boring, dull, annoying, obnoxious, pesky, irritating, nasty, horrible, awful, terrible, dreadful, dreaded,
  scary, terrifying, evil little, rude, mean old, stupid, dumb, silly, ridiculous, absurd, crazy, insane, wild, bizarre, strange, weird, odd, funny, cheeky,
  sneaky, clever, smart, brilliant, careful, cautious, timely, handy, convenient, awkward, tricky, messy, ugly, infamous, notorious, classic, inevitable,
  obligatory, damn, darn, stinking, freaking, blasted, foil, borrowed from a friend, beat up old, old, good, bad, best, perfect, shiny new, actual, honest,
  literal, big scary, big dumb, big old, great big, galaxy brain, hard earned, long suffering, well timed, one mana kill, cheerfully, gleefully, proudly,
  smugly, calmly, casually, quietly, politely, confidently, triumphantly, reluctantly, grudgingly, sheepishly, nervously, eagerly, hopefully, desperately,
  foolishly, stupidly, cleverly, greedily, dutifully, bravely, boldly, recklessly, carefully, helpfully, kindly, rudely, gladly, quickly, duly, predictably,
  inevitably, unsurprisingly, surprisingly, apparently, evidently, presumably, supposedly, certainly, absolutely, genuinely, seriously, truly, frankly,
  admittedly, intentionally, specifically, precisely, entirely, quite, rather, pretty, super, kind of, sort of, kinda, a bit, somewhat, at least, at last,
  at long last, for good measure, for value, for the story, for the memes, for laughs, as you do, like always, like an idiot, like a fool, like a champ,
  in a panic, in desperation, in a moment of (genius|madness|weakness|panic), with a (grin|smile|smirk|sigh|shrug|flourish),
  without (thinking|blinking|hesitation), with nothing better to do, to be fair, to be safe, to be honest, to my (horror|surprise|dismay|delight),
  sure enough, lo and behold, needless to say, believe it or not, just in case, just because, as planned, as expected, as one does, for the first time,
  for a change, no less, by mistake, by accident, in frustration, with glee, on a whim, loudly, slowly, suddenly, promptly, instinctively, absentmindedly,
  innocently, sweetly, sadly, happily, thankfully, luckily, unluckily, naturally, famously, obligingly, graciously, generously, cruelly, mercilessly,
  ruthlessly, theatrically, dramatically, princely, proud, fair and square, more or less, without a word, like i always do, as i always do, as usual, as ever,
  would not you know it, sad to say, truth be told, for what it is worth, if you please, of all things, of all people, albeit, with blood in the water,
  i know, i admit, i swear, i promise, yes, yeah, yep, oops, ugh, wow, alas, oh, haha, anyhoo, fair enough, no big deal, no problem,
  [(the|my|one)] (trouble|problem|catch|thing|twist|snag|issue|wrinkle|kicker here) (is|was) [that], (it|as it) (turns|turned) out [that],
  (turns|turned) out [that], [but] here is the (thing|catch|twist|problem), get this, (my|the) question is, what i (want|need) to know is,
  i (just|only) (want|need) to know
# It is so as a rule, and tells of nothing that happens now.
habit: >-
  always, usually, normally, often, sometimes, tend to, (every|each) [(single|other)] (turn|game|time|week), all (match|tournament|day|week|season|year),
  (a hundred|a thousand|a million|countless|many|plenty of) times, as a rule, most of the time, half the time, in the past, back in the day, nine times out of ten
# What follows is drawn from what went before.
reason: so, and so, hence, therefore, meaning, which means, that means, so that
# Each may tell how a card stands, in a way that we don't read.
unsaid: >-
  (take|takes|took|taking) (it|that) back, (change|changes|changed) (my|his|her) mind, or so, used to be,
  huge, enormous, gigantic, massive, tiny, bigger, smaller, larger, stolen, asleep, stuck, locked, invisible, immune, safe, unkillable, unblockable,
  untargetable, evasive, sideways, gone, away, missing, hidden, foreign, hellbent, monstrous, renowned, ringbearer, day, night time, foretold, saddled,
  upside, on loan, (thought|think|thinks) better of (it|that), second thoughts, cold feet, rewind, rewound, rewinds, (in|only in) my (dreams|head|imagination), no longer, (wrong|other) way (round|around), vice versa,
  (took|takes|take|taken) care of, in the wings, spared no expense, history, toast, wings, airborne, grounded, frozen, (a|his|her|its) nap, napping, snoozing, dozing,
  (an|the|his|her) (answer|solution) (for|to) (it|that|him|her|them), (found|finds|drew|draws|had|has) (an|the) (answer|solution|out), other (plans|ideas)
# Each says what a card does in general.
rule: >-
  care, care about, check, check for, look (at|for), allow, let, double, double up, triple, shrink, grow, reduce, increase, tax, replace, require, need,
  ask for, ignore, override, overwrite, take away, strip, specify, mention, supposed to, meant to, only ever, always, last until, set to, chip in, boost the,
  count as, count for, count toward, qualify, turn into a, knock off, shave, hand out, pump the, come with, forbid, stack with
# Everyday verbs that tell of nothing in a game by themselves.
plain: >-
  come, announce, seem, appear, involve, mean, depend, exist, occur, follow, end, finish, wait, change, matter to, print, word, write, written, describe,
  list, offer, promise, intend
none: nobody, no one, noone, neither of us, neither player, none of us, nobody else, no one else, neither one of us
any: anything, anything else, anybody, a thing, any (other|more) (spell|spells), any spells, a single spell, bother
link.and: plus
prep.about: about, regarding, concerning
verb.mention: is at issue
open.life: for lethal, for the win, for exactly lethal
