# Everyday English that says nothing of a game, by dictionary form. Model-written.
# A word that players also use for a play (wipe, loot, ramp, tuck, swap, wheel) doesn't belong here.

# What a player feels, thinks, says or signals. Whatever it is about stays as it was.
attitude: >-
  accept accuse acknowledge admire adore advise agonize agree analyse analyze announce annoy anticipate apologise apologize appeal applaud appreciate approve
  argue ask assume assure await beam beg believe bemoan bet bicker blame boast boo bother brace brag calculate care celebrate challenge chant chat cheer chuckle
  claim cling coach comment complain concentrate conclude confess congratulate consider contemplate contest convince cough count cringe criticise criticize crow
  cry curse dare daydream debate decide deliberate demand deny describe deserve despair despise disagree disapprove discuss dislike dispute dither doubt dread
  emphasise emphasize encourage enjoy envy estimate exclaim explain eye fathom fear feel figure flaunt flinch forget forgive forgiven forgot fret frown fumble
  fume fuss gasp gaze gesture giggle glance glare gloat google greet grimace grin gripe groan grumble guess hate hear heard heckle hesitate hint imagine inform
  inquire insist interpret knew know known lament laugh learn lecture like listen listened loathe look love marvel mention misread misunderstand moan mock
  mumble muse mutter nag narrate nod notice object obsess overhear overheard overlook overthink overthought panic peek persuade pester plead point ponder pout
  praise pray preach predict prepare presume promise protest question quibble quote ramble rant reach read reason reassure recall recite reckon recognise
  recognize recommend reflect refuse regret relax relish rely remark remind reply reread research resent respect ridicule root savor savour say scoff scold
  scowl scream see seen shook shout shrug shudder sigh smile smirk sneer snicker snort speculate splutter spoke squint stammer stare stress struggle study
  suggest sulk suspect swear sweat swore talk tally taunt tease tell thank theorize think told trust tut underestimate understand understood urge vent wail wait
  warn watch wave weep wept whine whisper wince wink wonder worry write written wrote yawn yell
  bask console cackle
wish: >-
  aim crave expect fancy hope intend need plan prefer try want
# "I was excited about it" is an attitude too.
mood: >-
  accustomed afraid agitated alarmed amazed amused angry annoyed anxious apologetic appalled apprehensive ashamed astonished attentive aware baffled bemused
  bewildered bitter bored bummed calm careful careless cautious certain cheerful cheery chuffed clueless cocky comfortable concerned confident confused content
  convinced cranky cross curious dejected delighted depressed desperate determined devastated disappointed disgusted dismayed distracted distraught doubtful
  dubious eager ecstatic elated embarrassed emotional enthusiastic exasperated excited familiar fearful flustered fond frightened frustrated furious
  fuzzy giddy glad gleeful gloomy glum grateful greedy grouchy grumpy guilty gutted happy hazy heartbroken hesitant hopeful horrified hungry hyped impatient
  impressed incredulous indignant inexperienced insistent interested intimidated intrigued irritated jealous keen livid mad miffed mortified mystified nervous
  oblivious offended optimistic outraged overconfident overwhelmed panicky paranoid patient peeved perplexed pessimistic pleased protective proud puzzled quiet
  regretful relaxed relieved reluctant rusty sad salty satisfied scared sceptical sheepish shy silent skeptical sleepy smug sorry speechless spooked startled
  stoked stressed stubborn stumped stunned sulky sure surprised suspicious sympathetic talkative tempted terrified thankful thoughtful thrilled tilted tired
  triumphant troubled unamused unaware uncertain unclear uncomfortable unconvinced uneasy unfamiliar unfazed unhappy unimpressed unmoved unsettled unsure upset
  vindicated wary worried
# Where and when people play.
occasion: >-
  afternoon afterparty anniversary apartment autumn bar basement bedtime birthday bracket break breakfast cafe cafeteria campus championship christmas class
  classroom club college commute convention cube day decade dinner dorm english eve evening event festival final flat friday garage gathering group hall holiday
  home hotel hour house kitchen language league lobby lunch lunchtime match meetup meta midnight minute monday month morning night noon office party place
  playgroup playtest playtesting prerelease pub qualifier regionals release room saturday school season semifinal session shop spring store summer sunday swiss
  thursday today tomorrow tonight tournament town train trip tuesday university vacation venue wednesday week weekend winter work year
# How and why a thing is done.
manner: >-
  accident ado anger anticipation aplomb boredom bravado caution ceremony certainty comment complaint confidence conviction courtesy curiosity delay delight
  despair desperation disbelief disgust doubt ease effort embarrassment emphasis enthusiasm excitement fairness faith fanfare fear flair flourish frustration
  fun fuss gesture glee greed grin gusto habit heart hesitation hindsight honesty hope horror humor humour hurry ignorance impulse incident innocence instinct
  joy kindness laugh laziness luck malice memory mercy mischief optimism panic patience pause pity pleasure politics precaution pride principle protest question
  rage reflex regret relief relish reluctance remorse resistance retrospect revenge rush safety satisfaction shame shrug sigh smile smirk spite stubbornness
  stupidity style success surprise suspicion sympathy thought triumph trouble value warning whim wink wisdom word worry
noun: >-
  absence accent account adult advantage advice age agenda agreement air alliance amount analysis anecdote anybody apology app appetite approach archetype
  argument art article aspect assumption attempt attention attitude audience aunt author baby background backpack bag bait balance basics basis beads bed beer
  beginner behaviour belief bell bench benefit bet binder birthday bit blame blog blowout book booster borrower boss bottle box boy bracket brain bread breath
  brew brother budget bulk bullet bummer bus business bystander cake calculation calendar call camera car career carpet case catch category cause celebration
  century chair challenge chance change character chart chat cheek cheese chest child children chip choice chore cigarette circumstance clarification classmate
  clock coat coffee coin coins colleague collection combo comeback comfort commentary community company comparison competition compliment concept conclusion
  condition confusion consensus consequence consolation context contrast conversation cookie corner couch counterargument country course cousin credit crisis
  criticism crowd cue culprit cup curve customer danger database daughter deadline deal debate debt decade decision deckbox definition degree delay description
  design desk detail diagram dice difference difficulty direction disagreement disaster discount discussion dispute distance distinction distraction document
  door doubt drafter drag drama drink ear edge edition education elbow email emergency employee ending engine entrance entry era errata error essay estimate
  example exception excuse expectation experience expert explanation expression extent eye eyebrow fact failure faith family fan faq fashion fault favor favour
  feature fee feeling fellow figure file film finger floor folk fool foot form fortune forum frame freebie friend friendship front furniture future gameplan
  gang gap gatherer generation genius gift girl glance glass goal godsend grandma grandpa grief grind grinder ground guess guest guide guideline gut hair half
  handshake hassle hat headache heads health hint hobby honor honour hope host household hunch idea idiot illustration image importance impression incident info
  information insight instance instruction insult intent intention interaction interest internet interpretation intro introduction intuition issue item jacket
  job joke journey judge judgement jumble key kibitzer kid kinds knee knowledge lady language lap laptop laughter law layout lead leg legs lesson letter level
  lifepad lifesaver limit line link list logic look looks loophole loser lot luck lunch luxury magazine mail majority man manager manners manual margin master
  mat matchup math maths matter meal meaning mechanic member memory menu mess message method mind minority mirror misclick misery mistake misunderstanding mom
  moment money month mood morale mother motive mouth movie mug music nature neck neighbourhood nerve newcomer news newspaper nightmare noise nonsense norm nose
  note notebook notion novice nuance nuisance number numbers objection observer occasion odds offer onlooker opening opinion opportunity option oracle organizer
  outcome outing oversight pace pack pad page pain paper paragraph parent part passage patience pattern pause payoff peace pen pencil people period permission
  person perspective pest philosophy phone photo phrase picture piece pile pilot pizza plan playmat plenty pocket podcast podium point policy popcorn portion
  position possibility post posture practice precon prediction preference present pressure principle printing prize prizes problem process product progress
  project promise proof proposal prospect purpose puzzle quality quarrel question quirk quote race rarity rating rationale reaction reading reality reason
  receipt record reference refund regular relationship remark reminder reply report reprint reputation request research respect rest restaurant result review
  reward risk road rookie routine rule rulebook ruleset ruling rumor rumour sake sandwich scene score scorepad screen seating secret section sense sentence
  series set setup shambles shape shelf shirt shoe shoebox shortcut shoulder sight sign silence sister site situation skies skill sky sleeve sleeves slog smell
  snack soda sofa son song sort sound source spectator speech spelling sport spot staff stake stakes stall standings standpoint star state statement stickler
  stomach store story stranger strangers strategy stream street strength stress struggle student subject subtlety success suggestion summary supply surprise
  synergy system table tactic tale talk tangle task taste tea teacher teaching tear technicality teenager temper tempo term terminology test text textbook
  thanks theme theory thinking thorn thread throat thumb ticket timer timing tip title toddler tone tongue topic track trade tradition translation trend trouble
  truce trust truth tutorial uncle understanding upgrade upside usage variety verdict version veteran vibe video view viewpoint voice wallet waste way weather
  website wife wiki window winner wisdom word wording words workhorse world worry youngster youtube
  burden cardboard city column contract diet enthusiast fistful fort glory heap justice metal mile mileage motion pillow route sequencing skin snag sum
  sweetheart toll ton total version war water wind wrist year
verb: >-
  act add adjust admit advertise afford annoy appear arrive assemble attend attract avoid babysit bake begin behave bicker bike blunder bore bother bought
  breathe brew broadcast browse build buy care change chat check chew clean climb clog close coach come commute compare compete concern confirm confuse consult
  continue cook cope dabble dance deserve design develop dine disappoint drag dress drink drive earn embarrass encounter exist experiment fall fiddle fidget
  film fit fix flood follow forget gather goldfish gossip graduate grind gum handle hang happen help host hover hunt hurry improve include inspect interest
  interrupt introduce invite join jot judge juggle jump kneel know last laugh lean learn lecture lend listen manage marry matter meander meet mention mess
  misplay miss mix note occur offer open order organise organize overhear own pack paint pause phone pick pilot playtest post pour practice practise prefer
  present print proxy publish punt qualify quit race read realise realize record register rehearse remember remind rent repeat reply rest retire review ride
  rule run rush say scratch scribble seat see seem sell settle shake share shop sign sing sip sit skim sleep sleeve slow smell smoke snack soften sort sound
  speak spectate spill spoil stall stand start step stream stretch stroll study stumble succeed suit surprise swim talk taste teach tear tell test text tidy
  tinker tour track trade train translate travel treat trip try tune tweak type understand unpack unsleeve update upgrade visit wake walk wander want wash waste
  watch wrap write
  multiply owe ruin
# Before a card or a creature, each only colours the telling.
adjective: >-
  absurd admirable adorable affordable aggressive altered ambitious amusing ancient angry annoying anti appropriate astonishing automatic average awesome
  awkward beautiful beefy beloved bland blessed bold bonkers borderless boring bothersome brand brave bright brilliant brutal budget bulky busted
  capable careless casual celebrated charming cheap cheerful cheesy cherished chinese chonky classy clean clear clever clumsy clunky colorful colourful
  comfortable comfy common competitive complex complicated confusing convenient cool costly courageous cozy crafty cranky crappy creative creepy crucial crummy
  cuddly cunning curious cute daft dainty dangerous daring dastardly dear decent degenerate delicious delightful dependable deserving desperate dicey difficult
  dinky dirty disgusting dismal dodgy dopey dorky dramatic dreary dubious dusty dutiful eager early easy efficient elegant embarrassing entertaining
  enthusiastic entire epic essential etched everyday evil excellent exciting exotic expensive fabulous fair faithful familiar famous fantastic fascinating fat
  fearsome feeble fierce filthy fine flashy flimsy fluffy foolish formidable fortunate fragile french friendly frightening frustrating fun funky furry fuzzy
  gallant generous gentle genuine german ghastly glorious gnarly golden good goofy grand great greedy grim gross grotesque grumpy handsome happy hardworking
  harsh hated hateful healthy heated heavy helpful hideous hilarious honorable hopeless horrid humble hungry iconic ideal idiotic important imposing impressive
  incredible infuriating innocuous inoffensive interesting intimidating irrelevant italian japanese jolly junky keen key kind korean lame late laughable lazy
  legit little loathsome lonely long lovable loving lowly lucky luxurious maddening magnificent main majestic marvellous marvelous meager meagre mean measly
  mediocre meek merry mild minor mint miserable misguided moody mysterious naive neat nerdy nervous nice noisy obscure obvious odd old ominous oppressive
  optimal outrageous overpowered overpriced painful paltry peaceful peculiar perfect perilous personal pitiful pleasant plucky pointless polite political
  popular powerful precarious precious pricey prized problematic promising promo proper proud questionable quick quiet quirky random rare real reasonable recent
  reckless redundant regrettable relevant reliable remarkable retro ridiculous right risky rotten rough routine russian rusty sacred salty savage scant scrappy
  scruffy sensible serious shabby shady shaky shameless sickening signature signed silly simple sketchy slick slim sloppy slow smart smelly smug snazzy sneaky
  solid sorry spanish special spectacular spiffy spooky steady stingy stinky stompy straightforward strange strong stubborn stunning stylish successful suitable
  superb surprising sweaty sweet tedious tense terrific textbook thrilling tidy tiresome tough tragic treasured troublesome troubling true trusted trustworthy
  typical underrated underwhelming unexpected unfair unimpressive unlucky unnecessary unpleasant unremarkable unusual unwanted unwelcome useful usual valuable
  venerable vicious vile wacky weak wee weird welcome well whole wholesome wicked wimpy wise worrying worthless worthy wretched wrong young
  backbreaking better best busy cheaper cheapest criminal loud moral nicer ruthless smuggest thorough worse
adverb: >-
  abruptly absolutely absurdly accidentally aggressively allegedly amazingly angrily anxiously automatically awkwardly badly basically begrudgingly bitterly
  blatantly blindly brazenly briefly briskly carelessly cautiously certainly cheekily cheerily clumsily coincidentally constantly continually coolly correctly
  crucially cunningly curiously decisively defiantly definitely deftly dejectedly delightedly diligently earnestly easily effectively embarrassingly
  emphatically energetically enthusiastically especially ever excitedly explicitly extremely fairly fashionably firmly fondly fortunately frantically frequently
  funnily furiously gently gingerly glumly gracefully gratefully greatly grimly grumpily haphazardly hastily heavily hilariously hugely humbly hurriedly idly
  impatiently importantly impulsively inadvertently incidentally incredibly indignantly insanely interestingly invariably ironically jokingly keenly largely
  lazily legitimately loudly lovingly madly mainly maybe meekly mildly miraculously naively neatly needlessly nicely notably occasionally optimistically
  otherwise painfully painstakingly particularly patiently peacefully perhaps periodically persistently personally pointedly positively predictably probably
  rapidly rashly readily realistically really reasonably regrettably relentlessly remarkably ridiculously rightfully rightly sarcastically savagely
  seemingly sensibly severely sharply significantly silently slightly slyly smartly smoothly sneakily softly spitefully steadily sternly strangely strictly
  strongly subtly suspiciously swiftly tentatively terribly thoroughly thoughtfully tragically typically unceremoniously understandably unexpectedly unhappily
  unknowingly unwisely unwittingly utterly vaguely visibly warily warmly wearily weirdly wildly willingly wisely
  awfully conceivably grandly meaningfully morally possibly whatsoever
# Each may take back what was told: "he was only joking".
retraction: bluff dream joke kid kidding lie mean meant pretend reconsider threaten
# Of the attitudes and moods: what follows one of these need not be so.
belief: >-
  advise afraid anticipate anxious argue ask assume believe bet certain claim concerned confident consider contemplate convinced curious debate deliberate deny
  discuss dispute dither doubt doubtful dread estimate expect fear figure guess hear heard hopeful imagine inquire insist interpret nervous overthink paranoid
  ponder pray predict presume question reckon recommend say scared sceptical skeptical speculate suggest sure suspect suspicious swear swore tempted terrified
  think thought uncertain unclear unconvinced unsure wary wonder worried worry
# What follows one of these is so.
knowledge: >-
  accept acknowledge admit annoyed aware confess confirm discover forget forgot forgotten glad happy knew know known learn learned learnt lucky miss note notice
  overlook pleased realise realize recall recognise recognize relieved remember remind sad saw see seen spot surprised unaware understand understood upset
# What a thing does to the people at the table.
effect: >-
  alarm amaze amuse annoy baffle bewilder bore bother bug concern confuse delight depress disappoint distract embarrass excite frighten frustrate impress
  interest intimidate intrigue irritate offend perplex please puzzle scare spook startle stump surprise tempt terrify thrill trouble unsettle upset worry
# Done over and over, each leaves something behind on a card.
growth: >-
  absorb accumulate add amass boost buff build bulk charge collect eat enchant equip fatten feed fill gain gather get give gorge grow level load pile pump put
  shrink snack soak stack suit swell take tick weaken whittle
# Each says of a permanent only that it is there.
stance: >-
  camp chill dawdle hang hover idle laze linger loaf loiter loom lounge lurk park perch post sit squat stand station wait
# What players handle or point at, beside the cards.
prop: >-
  app beads box calculator d20 d6 dice finger lifepad mat notepad pad pen pencil phone playmat scorepad sleeve spindown text thumb tracker word
# What a hand does with a piece of cardboard.
handling: >-
  bin chuck drop dump flick gather grab move nudge pick place pull push put scoop shove slid slide slip sweep swept toss
# Each may stand for doing, repeating or not doing a deed.
echo: >-
  abort abstain accept back backed bail balk bite bottle buckle cancel cave chicken comply concede consent decline ditto encore favor favour fold follow forgo
  hold intervene likewise oblige opt pass reciprocate reconsider recover refrain refuse relent renege repeat rescue resist retaliate retract rewind rewound same
  skip stabilise stabilize suit undid undo veto wait waive withdraw withdrew yield
# Each may put right what was told.
correction: >-
  backward backwards correction disregard flipped hypothetical ignore imaginary invented lie lied misheard misquote misremember misspoke mistook mix mixed
  muddle opposite reverse reversed strike swap swapped switch switched typo untrue versa vice wrong
# In the midst of a telling, none of these adds to it.
idle: >-
  alas altogether anyhow dearly decidedly downright early equally ever far handily long much nearby nicely quite right somewhere soon straightaway there
  thereupon thus way
# These adverbs do add to it.
telling_adverb: >-
  additionally alternatively barely conditionally daily differently doubly evenly exclusively falsely fatally formerly freely fully hardly identically illegally
  improperly incorrectly independently indirectly individually initially instantly lately legally lethally mistakenly mutually nearly newly only originally
  partially partly permanently practically prematurely previously randomly rarely recently repeatedly respectively secretly separately similarly simultaneously
  temporarily triply uniquely virtually wrongly favorably favourably profitably safely successfully
