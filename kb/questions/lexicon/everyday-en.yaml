# Everyday English that says nothing of a game, by dictionary form. Model-written.
# A word that players also use for a play (wipe, loot, ramp, tuck, swap, wheel) doesn't belong here.

# What a player feels, thinks, says or signals. Whatever it is about stays as it was.
attitude: >-
  accept accuse acknowledge admire adore agonize agree announce annoy anticipate apologise apologize appeal applaud appreciate approve argue ask assume assure
  await beam beg believe bemoan bet bicker blame boast bother brace brag calculate care celebrate challenge cheer chuckle claim cling complain concentrate
  confess congratulate consider contemplate contest convince cough count crow cry curse dare daydream debate decide demand deny deserve despair despise disagree
  discuss dislike dispute doubt dread enjoy envy explain eye fear feel figure flaunt forget forgive forgiven forgot fret frown fumble fume fuss gasp gaze
  gesture giggle glance glare gloat google greet grin gripe groan grumble guess hate hear heard hesitate imagine insist knew know known laugh learn lecture
  like listen listened loathe look love marvel misread misunderstand moan mock mumble mutter nag nod notice object obsess overlook panic peek
  plead point ponder pout pray prepare promise protest question quibble quote rant reach read reason recall recite reckon recommend refuse relax
  rely remind reread resent root say scoff scowl scream see seen shook shout shrug sigh smile smirk sneer snicker snort speculate spoke squint stare stress
  struggle study suggest sulk suspect swear sweat swore talk tally taunt tease tell thank think told trust understand understood urge wait warn watch
  wave whine whisper wince wonder worry write written wrote yawn yell
wish: >-
  aim crave expect fancy hope intend need plan prefer try want
# "I was excited about it" is an attitude too.
mood: >-
  afraid alarmed amazed amused angry annoyed anxious ashamed astonished aware baffled bewildered bitter bored bummed calm careful careless certain chuffed
  clueless cocky comfortable concerned confident confused content convinced cranky cross curious delighted desperate determined disappointed doubtful eager
  embarrassed excited fond frustrated furious glad grateful greedy grumpy guilty happy hopeful horrified hyped impatient impressed indignant interested
  irritated jealous keen livid mad nervous offended optimistic outraged paranoid patient pleased proud puzzled relaxed relieved reluctant sad salty satisfied
  scared sceptical skeptical sleepy smug sorry stoked stubborn stumped stunned sure surprised suspicious tempted terrified thankful thrilled tilted tired
  unaware uncertain unconvinced uneasy unhappy unimpressed unsure upset wary worried
# Where and when people play.
occasion: >-
  afternoon afterparty apartment bar basement birthday bracket break breakfast cafe campus christmas class club college convention cube day dinner dorm english
  evening event festival final flat friday garage group holiday home hour house kitchen language league lobby lunch match meetup meta minute monday month
  morning night office party place playgroup prerelease pub release room saturday school season semifinal session shop store summer sunday thursday today
  tomorrow tonight tournament town trip tuesday vacation venue wednesday week weekend winter work year
# How and why a thing is done.
manner: >-
  accident anger anticipation boredom caution comment complaint confidence courtesy curiosity delight despair desperation disbelief disgust doubt ease effort
  enthusiasm excitement fanfare fear flourish frustration fun fuss gesture glee greed grin gusto habit heart hesitation hope horror hurry impulse instinct
  joy kindness laugh luck mercy mischief panic pity pleasure politics precaution pride principle protest rage reflex relief reluctance revenge rush
  safety satisfaction shame shrug sigh smile smirk spite style surprise suspicion sympathy thought triumph value warning whim word worry
noun: >-
  account advantage advice age agreement alliance amount anybody apology app approach archetype argument art article attempt attention attitude author
  bag bait basics beer beginner behaviour belief benefit bet binder bit blame blog book booster borrower bottle box boy brain breath brew budget bullet business
  camera cantrip car case catch chair chance change chat cheese choice cigarette clock coffee coin collection combo community company competition concept
  conclusion condition confusion consensus consolation context conversation corner couch credit crowd cue culprit curve customer danger database deal debt
  decade decision definition detail dice difference difficulty direction disaster discussion door doubt drama drink ear edge education emergency ending engine
  entry error excuse experience expert explanation eye eyebrow fact failure faith family fan fashion fault favor favour fee feeling fellow finger folk fool foot
  fortune forum freebie friendship future gameplan gang gap gatherer genius gift girl goal grief guest guide hair half handshake headache health hobby
  honor honour host idea idiot image impression incident info information insult intent intention interaction interest internet interpretation intuition issue
  job judge judgement key kid knowledge lady language lead lesson letter level line link list logic loophole loser lot man manners margin master matchup
  math maths matter meal meaning mess message method mirror misery mistake misunderstanding moment money mood morale mouth movie nature neck nerve
  news nightmare noise nonsense nose note notebook notion novice objection odds opinion opportunity option organizer outing pace pad page pain paper patience
  payoff peace pen people person phone phrase picture pilot pizza plan playmat plenty podcast point policy position possibility post practice precon pressure
  prize problem process progress promise proof purpose puzzle quality quarrel question race reaction reading reality reason receipt record refund regular
  relationship reply reputation research respect result reward risk rookie routine rule ruling rumor rumour sake sandwich scene score screen seating secret
  sense setup shape shelf shoulder sight sign silence site situation skill sleeve snack sort sound source speech sport spot staff stall state statement
  story stranger strategy stream strength stress subject success suggestion surprise synergy system tactic tale talk tangle task taste tea tear temper tempo
  term test textbook thanks theme theory thread throat ticket tip title tone tongue topic tradition trouble truce trust truth understanding upgrade upside
  verdict version veteran video view voice wallet way weather website wife wing winner wisdom wording world youtube
verb: >-
  act add admit afford annoy appear arrive assemble attend avoid bake begin behave blunder bore breathe brew browse build buy change chat check climb close come
  compare compete confirm confuse consult continue cook cope deserve design develop disappoint drag dress drink drive earn embarrass experiment fall
  fit flood follow forget goldfish graduate grind hang happen help hurry improve include inspect interrupt introduce invite join judge jump
  know last lean lend listen manage marry meet mention mess misplay mix occur offer open order organise organize own pack pause phone pick pilot practice
  practise print proxy punt quit race realise realize rehearse remember remind repeat reply rest retire review rule run rush say scratch see seem sell
  settle shake share shop sip sit sleep sleeve slow soften sound speak spill spoil stabilise stabilize stall stand start step stumble succeed suit
  surprise teach tear tell test text tinker trade travel treat try tune type understand upgrade visit wake walk want waste wrap
# Before a card or a creature, each only colours the telling.
adjective: >-
  adorable aggressive ancient anti automatic awkward battered beefy bold bothersome brand brutal budget busted casual cheap cheesy chonky clean clear clunky
  comfortable comfy common competitive cool costly cranky crucial dangerous dastardly dear decent degenerate delicious dinky dirty dorky early easy elegant
  entire epic essential everyday excellent expensive fabulous fair faithful familiar famous fantastic fat fearsome feeble fierce fine flimsy fragile friendly
  frightening fun gentle genuine good goofy grand great greedy grim grumpy harsh hated healthy heated heavy hideous hopeless humble important impressive
  incredible inoffensive interesting key lame late lazy legit little lonely lovable loving lucky magnificent main mediocre meek mild minor miserable mysterious
  naive neat nerdy nervous nice obscure obvious old oppressive painful peaceful personal pitiful pleasant pointless polite political popular powerful pricey
  prized problematic proper quick quiet random rare real recent relevant reliable remarkable right rotten rough sacred salty serious shabby shameless signature
  silly simple sloppy slow smug sneaky solid sorry special spectacular spiffy stingy stinky stompy strong stubborn successful superb sweaty tedious tense
  textbook tough tragic treasured troublesome true trusted typical unfair unlucky unpleasant useful valuable vicious vile wacky weak wee welcome well whole
  wicked wimpy wise worthless wretched wrong young
adverb: >-
  absolutely absurdly accidentally allegedly amazingly angrily anxiously awkwardly badly basically bitterly blindly briefly briskly carelessly cautiously
  certainly cheekily cheerily clumsily coincidentally coolly correctly crucially cunningly curiously decisively defiantly definitely delightedly diligently
  earnestly easily embarrassingly enthusiastically especially ever excitedly extremely fairly fashionably firmly fondly fortunately frantically funnily
  furiously gently gingerly glumly gracefully gratefully grimly grumpily hastily heavily hilariously hugely humbly idly impatiently importantly incidentally
  incredibly indignantly insanely interestingly ironically jokingly keenly lazily legitimately lovingly madly mainly maybe meekly mildly miraculously naively
  neatly nicely notably optimistically otherwise painfully particularly patiently peacefully perhaps personally pointedly positively predictably probably rashly
  readily realistically really reasonably regrettably remarkably ridiculously rightly safely sarcastically savagely sensibly sharply silently slightly slyly
  smartly smoothly sneakily softly spitefully sternly strangely strictly swiftly terribly thoroughly thoughtfully tragically typically understandably
  unexpectedly unhappily unwisely utterly vaguely visibly warily warmly wearily weirdly wildly willingly wisely
# Each may take back what was told: "he was only joking".
retraction: bluff dream joke kid kidding lie mean meant pretend reconsider threaten
