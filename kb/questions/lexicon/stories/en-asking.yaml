# What is asked of a story. Model-written. It adds to `../en.yaml`, and a phrase that is here means only what it means here.

wh.many: how (many|much), what number of
wh.many when.most: what is the (most|max|maximum|highest|biggest|largest|greatest) [(amount of|number of|value of)], how much at most, up to how (much|many)
wh.size: how (big|large), what size, what (is|are|will be) the (size|stats|power and toughness|p / t) of, what stats, what (p / t|power and toughness)
wh.what: what
wh.happens: >-
  what (happens|happened|will happen|would happen|then|now), what (ends|end) up happening, what is the (result|outcome), what becomes,
  how does (this|that|it|all that|all this|combat) (work|resolve|go|end|play out|shake out|work out|turn out), what is left,
  who (dies|survives|wins the fight), what (dies|survives), how does (this|that|the) (combat|fight|block) (end|go|play out|turn out|work out|resolve),
  who (wins|comes out on top) [(the|that|this) (fight|combat)], where does (everybody|everyone) end up, what is left standing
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
kind.damage noun.trigger: >-
  [combat] damage trigger
noun.effect: effect
noun.tie: a draw, a tie
noun.type: card type, type, types of card
noun.damage: damage, combat damage, points of damage, point of damage, dmg
noun.commander_damage: commander damage
noun.counter: counter
noun.copy: copy
noun.target: target
noun.cost: cost, mana cost, total cost, price
noun.face: face, dome
do.present: do, does, would, will, should, (am|is|are) going to, gonna
must: must, (have|has|had|need|needs) to, forced to
verb.survive: >-
  survive, live, make it, stay alive, stick around, live through, ride (it|that|this) out, pull through, make it (through|out), make it out alive, walk away,
  hang on, hang around, stay around, stay put, shrug (it|that) off, get to live, tank it
verb.stay: stay, remain
verb.trigger: trigger, go off, proc, set off, see, fire off a trigger, go again, kick off, trip, activate its trigger
verb.win: win
verb.stop: >-
  stop, prevent, shut (off|down), turn off, switch off, hose, disable, blank, neutralize, neutralise, nullify, foil the, lock out, get in the way,
  interfere with
verb.save: save, protect, shield, rescue, keep alive, cover, bail out
verb.work: >-
  work, apply, do anything, do much, do something, make (a|any) difference, come into it, have an effect, function, matter, happen, count, take effect, have any effect, kick in, do its thing, do its job, go as planned, work out, succeed,
  pay off
verb.cost: cost
verb.fizzle: fizzle, fizzle out, fail to resolve
verb.affect: affect, apply to, touch, get through to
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
verb.fall: fall off, come off, drop off
verb.cost when.dearer: cost (more|extra), pay (more|extra), get taxed, cost (me|them) (more|extra)
verb.cost when.cheaper: cost less, pay less, get (the|a) discount, cost (me|them) less
verb.benefit: get (the|a|its) (bonus|buff|boost|pump), get (buffed|pumped|boosted), benefit
verb.keep: keep, retain
noun.life: life left, life remaining
ordinal.1 noun.mode: first mode
noun.game: game, match, pod, table game, prerelease, night game
noun.monarch: monarch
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
verb.lethal: finish the job
verb.suffice: suffice, do the (job|trick), get the job done, get it done
verb.help: be of help, do (any|much|me any) good
verb.dodge: dodge, evade, sidestep, get spared from
verb.bypass: bypass, circumvent, get (around|round|past)
verb.exclude: keep out
verb.rid: dispose of
verb.punish: take notice of
verb.protect: safeguard
verb.finish: be done with (it|him|her|them|that)
verb.grow: increase in size
verb.trade: trade blows
verb.pay when.least: pay at the least
pronoun.anything: any amount
state.playing: left in the running
noun.every-type: (every|all|all the|each) creature (type|types)
kind.does-discard noun.effect: discard effect
kind.does-draw noun.effect: drawing effect
kind.does-gain noun.effect: lifegain effect
kind.does-drain noun.effect: drain effect
kind.does-search noun.effect: search effect
kind.does-sacrifice noun.effect: (sacrifice|sac) effect
kind.does-exile noun.effect: exile effect
kind.does-destroy noun.effect: destruction effect
kind.does-bounce noun.effect: bounce effect
kind.does-steal noun.effect: theft effect
kind.does-mill noun.effect: mill effect
kind.does-reanimate noun.effect: reanimation effect
prep.from noun.latest: from the latest trigger
verb.force: force my spell through
method.miracle: (with|for|via|using) [(its|the)] miracle [cost]
verb.search: search
noun.bonus: size bonus
wh.ordering: is the order up to me
kind.does-counter noun.trigger: counter trigger
kind.does-put noun.trigger: counters trigger
kind.does-mill noun.trigger: mill trigger
kind.does-discard noun.trigger: discard trigger
kind.does-return noun.trigger: (return|recursion|bounce) trigger
kind.does-scry noun.trigger: scry trigger
kind.does-copy noun.trigger: copy trigger
kind.does-untap noun.trigger: untap trigger
verb.cause: comes into question
verb.end: come to an end
pronoun.either: either of them, any of them
verb.enter prep.on zone.battlefield: make it (onto|to) the (battlefield|table|board)
when.forbidden: in breach of the rules
when.worn_off: with the effect worn off
when.excused: by way of an excuse
when.of_the_attack: in point of attacking
when.of_the_block: in point of blocking
when.of_the_cast: in point of casting
verb.pursue when.motive-other: carry the day
when.for_itself: (for|on|off|from) (her|his) own (death|etb|entering), (for|on|off) (herself|himself)
det.a state.blocked thing.creature: one that has been blocked
when.strict: in the strict sense
when.loose: in the loose sense
when.guessed: at a guess
when.elsewhere: from where it lies
verb.scale when.doubled: scale twofold
verb.scale when.increased: scale upward
verb.scale when.reduced: scale downward
verb.cumulate: cumulate
verb.cull: fall to the rule on legends
when.of_a_mana_ability: as a mana ability would not
verb.cease: cease to exist, stop existing
when.apiece: taken one by one
counter.energy noun.counter: energy counters
counter.experience noun.counter: experience counters
counter.rad noun.counter: rad counters
