# The rules that settle most judge calls, and what signals each. Model-written.
#
# A line is how likely a judge is to show the rule, in percent, and the signs that must all be there. A sign is a cue
# (`cues.yaml`), a concept (`@trample`) or a sign of a card (`card_signs.py`); `lifelink!` is that keyword, in the words
# or on a card. `a|b` is either, `a+b` both on one card, `2*a` two cards with it, `-a` its absence, and `?a` a sign of
# the sentence that asks. `2*` and `?` hold for the alternatives after them too.
#
# The percentages were estimated, then moved towards what model-labelled questions show:
# `python -m tests.benchmarks.ranking --themes FILE...` lists that beside each line.

# Triggering.
"603.2": |
  18 ?trigger
  5 trigger Triggered
  18 with:no-triggers
  25 on:own-cast countered|aims:at-spell
  14 ?many Triggered
  35 on:own-target target|aims
  8 ?happens Triggered
"603.2b": |
  30 on:step-begins ?step ?trigger
"603.2c": |
  50 ?times Triggered
  50 on:one-or-more ?many|times|trigger
  45 ?many on:other-enters|on:other-dies|on:draw|on:gain-life|on:sacrificed|on:other-leaves
"603.2d": |
  75 with:more-triggers -with:no-triggers
  20 with:more-triggers
"603.2e": |
  25 on:other-target|on:tap|on:untap|on:attach ?trigger
"603.2g": |
  12 ?trigger Replacement|prevent -replaces:own-enters
"603.3": |
  25 Triggered ?midway
  6 Triggered response
  15 Triggered aims:at-spell ?may|stop
  30 on:other-cast lose_game
"603.3b": |
  70 ?order Triggered|trigger
  30 2*on:step-begins step
  30 2*on:dies dies|sacrifice
  35 2*on:target
  25 2*on:attack attack
  20 2*Triggered together trigger
"603.3d": |
  30 ?aims:trigger ?target|must|choose
  14 aims:trigger ?may
  14 aims:trigger target
"603.4": |
  20 with:intervening-if
  25 ?with:intervening-if
"603.5": |
  15 Triggered+May ?must
"603.6a": |
  60 on:other-enters ?trigger|times
  50 on:other-enters ?many|size
  18 ?on:enters ?trigger enters|phasing|face_down|animate|transform|control
  55 with:no-triggers
  15 on:other-enters
  7 on:own-enters ?trigger
  20 on:other-enters cast ?many
"603.6c": |
  35 on:own-leaves removal
  16 on:own-dies|on:own-leaves|on:own-to-graveyard ?happens|returns|trigger
"603.6d": |
  50 with:no-triggers|aims:at-ability replaces:own-enters
"603.7": |
  25 Later ?happens|trigger|step|still|returns step
"603.7c": |
  25 Later blink
"603.8": |
  65 on:state
"603.10a": |
  35 on:other-dies ?trigger|times|many dies|sacrifice|Destroy
  9 on:dies|on:leaves|on:to-graveyard ?trigger removal
  35 on:dies|on:leaves LoseAbilities|with:no-triggers
  6 on:dies|on:leaves removal
"700.4": |
  50 on:dies replaces:dies|replaces:to-graveyard|replaces:leaves
  40 on:dies exile|commander|bounce ?trigger
  60 on:dies ?trigger moves:exile|moves:hand|discard|Discard
  18 on:dies ?trigger|happens
  25 @morbid
"601.2i": |
  14 on:other-cast ?trigger
  30 on:cast countered|aims:at-spell
  30 on:cast paying|pays:objects|convoke!
"113.7a": |
  35 on_the_trigger removal|aims:spell
  18 response Triggered|activate removal|Destroy|DealDamage|moves:exile|moves:hand ?still|stop|happens
  20 on:cast countered|aims:at-spell
  5 response Triggered|activate
  45 response Activated+aims activate|tapped DealDamage|Destroy|removal ?many|still
  40 response ?may ?stop|so_that on:own-enters
"113.9": |
  35 aims:at-ability -ChangeTargets
  25 ?aims:at-spell trigger|activate|ability ?may
"113.6": |
  7 graveyard|command_zone|exile ?trigger|ability static:Change|Triggered
"113.6b": |
  25 with:other-zone graveyard|command_zone
"508.3a": |
  20 on:attack with:attacking
  19 on:attack ?trigger attack
  12 on:own-attack ?trigger
"508.4": |
  55 with:attacking attack ?trigger|on:attack|attack
  20 with:attacking attack
"119.9": |
  60 on:gain-life ?times|many|trigger
"121.2": |
  50 on:draw ?many|times|trigger
  20 replaces:draw|forbids:draw
"121.2b": |
  65 forbids:draw
"121.5": |
  40 on:draw|replaces:draw|forbids:draw moves:hand
"121.6": |
  30 replaces:draw

# Casting, costs and timing.
"601.2f": |
  70 ?cost SpellCostChange|LeastSpellCost|unread:cost|affinity!
  40 ?cost ?many|happens
  14 ?cost
  18 SpellCostChange|LeastSpellCost|affinity! cost|mana
  40 SpellCostChange|LeastSpellCost ?many -?damage|life|draw
  35 SpellCostChange|LeastSpellCost ?may ?cast mana|land
"118.7a": |
  17 ?cost SpellCostChange
  8 SpellCostChange ?many|cost
"118.9a": |
  65 alternative|additional free|CastNow|Cascade|Discover ?alternative
  55 2*with:alternative-cost|CastsBy|CastNow|Cascade|Discover ?may
"118.9d": |
  45 alternative|free|with:alternative-cost|CastNow|Cascade SpellCostChange|LeastSpellCost|command_zone|additional ?cost|many|additional
"118.9": |
  20 free|alternative with:alternative-cost|CastNow
"118.8": |
  25 AdditionalCost free|CastNow|Cascade
"118.3": |
  14 ?may pays:objects|pays:Life nothing|paying
  25 2*pays:sacrifice sacrifice together|stacking
  16 ?may ?cast mana
"118.6": |
  25 with:no-mana-cost ?cast|cost
"118.12a": |
  25 Unless+Counter ?countered|cost|happens|may|must
  8 Unless -ward!
"119.4": |
  35 pays:Life ?may life ?cost
  25 pays:Life|Life life
"119.3": |
  19 ?many ?life|gain_life GainLife|LoseLife
"119.7": |
  35 CantGainLife
"119.5": |
  45 SetLife
"107.3b": |
  70 pays:x free|CastNow|Cascade|Discover
"107.3a": |
  40 pays:x x|mana ?many
"107.3m": |
  25 pays:x+replaces:own-enters ?many|size|counters
"107.3g": |
  55 pays:x+replaces:own-enters moves:battlefield|blink|returns|EnterAs|with:token-copy
"107.1a": |
  25 @word-round|@word-half
"202.3": |
  40 ?mana_value
  45 with:mana-value alternative|free|additional|SpellCostChange|with:alternative-cost|delve!
  14 mana_value
  35 ?with:mana-value ?may|trigger|many
  25 ?many with:mana-value
"202.3e": |
  75 pays:x with:mana-value|mana_value
"202.3a": |
  30 with:mana-value land|token
"601.2a": |
  20 ?cast|cost graveyard|library MayCast|SpellCostChange|CastsBy
"601.2b": |
  17 ?mode|x|additional response|midway|choose
"601.2c": |
  30 ?may ?aims:spell
  20 ?may ?target
  20 ?may ?aims:at-spell
  10 ?may nothing aims
  16 ?may aims:spell -timing
"601.2d": |
  45 with:division
"601.2g": |
  19 ?paying|mana with:mana-ability ?cast
"601.2h": |
  25 pays:objects response
  20 paying pays:objects|sacrifice|convoke!
  14 paying response
  35 AdditionalCost+pays:objects
"602.2b": |
  14 Activated+pays:objects response
  8 ?may ?Activated+pays:objects
  25 ?may ?aims:ability
"602.1": |
  25 CantActivate|CantBeActivated
"602.2": |
  7 ?may ?activate
"602.5": |
  50 CantActivate|CantBeActivated
"605.1a": |
  40 @mana-ability
  25 with:mana-ability CantActivate|CantBeActivated|aims:at-ability|split-second!
  25 ?with:mana-ability ?mana
"605.3b": |
  30 with:mana-ability ?response|countered ?mana
  45 with:mana-ability aims:at-ability|split-second!
"606.3": |
  35 pays:Loyalty ?may ?loyalty|activate timing|stacking|fresh|response
"606.2": |
  30 pays:Loyalty CantActivate|CantBeActivated|aims:at-ability
"606.4": |
  35 pays:Loyalty ?loyalty ?many
"606.6": |
  40 pays:Loyalty ?may minus
"117.1a": |
  40 ?may MayCast|unread:cast timing
  25 ?may ?cast timing
  16 ?may ?cast response -aims:at-spell
  25 ?may ?cast main_phase|combat
"117.2e": |
  25 ?may ?midway
"117.3b": |
  20 ?may|stop is:planeswalker|enters|@priority ?midway|response
  20 @priority
"307.5": |
  40 CastsOnlyAsSorcery
  25 with:sorcery-timing ?may timing|response -equip!
"307.1": |
  30 ?may is:sorcery timing|combat|main_phase|response
"608.2g": |
  20 CastNow|Cascade|Discover ?cast|timing|may
  20 Triggered+Pay ?paying|mana|cost
"601.3": |
  20 CantCast
  25 CantCast response
"305.1": |
  12 ?land ?response|countered|cast|@stack
  20 ?may land_play
"305.2": |
  50 MoreLands|MayPlayLands ?land
  50 ?may land_play
"302.6": |
  60 ?may ?attack|tapped|activate fresh -@loyalty
  35 ?may|attack ?attack with:animation|crew!|control|GainControl|blink
  60 @summoning-sickness-rule
"302.1": |
  20 ?may ?cast timing|response ?is:creature -flash!
"903.8": |
  70 commander ?cost
  25 command_zone cost
"106.4": |
  35 @mana-pool
  45 SpellText+AddMana step|timing|later_turn|combat
"106.12b": |
  30 replaces:add-mana
"106.12a": |
  35 on:add-mana|on:for-mana

# Targets and resolution.
"608.2b": |
  10 response aims
  65 fizzle
  25 response 2*aims
  35 response aims sacrifice|blink|hexproof!|protection!|shroud!
  7 2*aims ?midway|still|dies|happens
"608.2c": |
  18 ?midway|order SpellText|Activated
  40 forbids:counter aims:at-spell ?still
  9 ?many SpellText+If
  5 ?many ?draw|life|damage SpellText|Activated
"608.2d": |
  14 ?may ?choose|nothing Pick|Choose|May
  25 ?may with:up-to
  7 ?may ?Pick
"608.2h": |
  20 counts:trigger|counts:ability|counts:spell response
  40 ?many|size counts:trigger|counts:ability|counts:spell
  25 counts:trigger|counts:ability removal ?many
  50 @last-known-information
  35 ?many counts:spell|counts:ability sacrifice|pump|ModifySize|pays:sacrifice
"608.2n": |
  55 with:counted-size graveyard DealDamage+is:instant|DealDamage+is:sorcery
"608.3b": |
  50 is:aura response removal|Destroy|DealDamage|moves:hand|moves:exile
"609.3": |
  9 nothing ?still|may
  25 ?still|many Discard|Sacrifice|Mill|Search nothing
"115.10a": |
  25 hexproof!|shroud!|protection!|ward! Choose|Pick|SpellText -aims:spell ?hexproof!|shroud!|protection!|ward!|stop|may|dies
  55 @hexproof|@shroud|@ward ?may|stop|choose
"115.7a": |
  50 ChangeTargets
  25 retarget
"115.7d": |
  30 ChangeTargets
"115.1d": |
  14 ?may aims:trigger
"115.1a": |
  9 ?may aims:spell
"115.1c": |
  19 ?may ?aims:ability -equip!
"115.3": |
  35 ?target stacking
"115.9c": |
  40 on:other-cast ?trigger mode
"700.2": |
  12 Modes mode
"701.6a": |
  10 ?countered
  40 forbids:counter countered|aims:at-spell
"701.6b": |
  14 countered|Counter pays:objects|AdditionalCost
"101.2": |
  80 forbids:counter aims:at-spell|ward!|countered
  40 CantGainLife|CantLose|CantWin|CantCast|CastsOnlyAsSorcery|with:no-triggers|forbids:draw|forbids:put-counters|forbids:enters|forbids:move
"405.5": |
  30 response ?dies|lose_game|order|happens
  9 response ?many|still
"109.5": |
  5 with:sides ?whose -?many
  10 with:sides whose
  12 with:opponents ?whose|own
  10 own with:sides -?many
  25 Static+with:sides whose ?size|pump

# Replacement and prevention.
"616.1": |
  70 2*replaces:damage|2*replaces:put-counters|2*replaces:create|2*replaces:draw|2*replaces:gain-life|2*replaces:dies|replaces:to-graveyard|2*replaces:enters
  35 2*Replacement -replaces:own-enters
  14 2*Replacement
  35 replaces:damage|replaces:create|replaces:put-counters stacking|loop|another
"614.5": |
  35 2*replaces:create|2*replaces:damage
  35 replaces:damage|replaces:create stacking|loop
"614.6": |
  70 replaces:dies|replaces:to-graveyard|replaces:leaves|replaces:own-dies|replaces:own-to-graveyard on:dies|on:to-graveyard|?trigger|?returns
  7 replaces:draw|replaces:damage|replaces:gain-life|replaces:create|replaces:dies|replaces:to-graveyard
  25 Replacement+GoElsewhere ?happens|exile|graveyard|returns
"614.1a": |
  40 ?many replaces:damage|replaces:put-counters|replaces:create|replaces:gain-life|replaces:draw
  20 Replacement+GoElsewhere
  17 replaces:enters|replaces:move|replaces:add-mana
"614.1c": |
  19 replaces:own-enters ?counters|choose|response|midway
  30 replaces:own-enters+with:counters replaces:put-counters|forbids:put-counters|on:other-enters
  20 replaces:own-enters+with:counters|replaces:enters+with:counters ?size|many
"614.12": |
  40 replaces:own-enters static:LoseAbilities|with:land-type|replaces:enters
  19 replaces:enters ?enters|tapped
"614.12a": |
  40 replaces:own-enters+ChooseWord|EnterAs response|midway
"614.16": |
  45 replaces:put-counters pays:Loyalty
  18 replaces:create|replaces:put-counters ?many
"614.1d": |
  65 ?tapped ?enters replaces:enters|replaces:own-enters
  17 replaces:enters
"122.6": |
  25 replaces:put-counters|on:put-counters|forbids:put-counters with:counters|is:planeswalker
  8 with:counters ?size|counters
"615.6": |
  45 Prevent|prevent lifelink!|on:damage|infect!|deathtouch!
"615.12": |
  65 Unpreventable Prevent|protection!|prevent
"615.1a": |
  55 Prevent ?damage|life|dies|stop|may
"615.4": |
  30 Prevent afterwards|midway

# Continuous effects.
"613.4b": |
  65 ?size SetSize -with:counted-size
  60 ?size 2*SetSize
  30 SetSize -with:counted-size ?dies|happens|damage
"613.4c": |
  55 ?size ModifySize|counters|pump
  19 ?size
  25 ModifySize ?dies|pump
"613.4a": |
  45 with:counted-size ?size|dies
"613.4d": |
  80 SwitchSize
"613.1f": |
  35 LoseAbilities
"613.1d": |
  12 ChangeTypes ?type|has|size|land
  6 ChangeTypes
  30 with:animation ?pump|size|has|still|dies
"613.1b": |
  30 GainControl|control ?control|returns|whose
"613.7": |
  60 LoseAbilities GainAbilities|afterwards ?has
  40 2*SetSize
  25 2*ChangeTypes|2*ChangeColors|2*GainControl
"613.8a": |
  50 2*static:ChangeTypes
  16 static:ChangeTypes static:LoseAbilities
"613.6": |
  20 LoseAbilities static:ChangeTypes|static:SetSize 2*static:Change
"611.2c": |
  25 Affect+ModifySize|Affect+GainAbilities afterwards enters|token -aims:spell ?size|pump|has
  10 Affect ?still|has|size
  50 SpellText+ModifySize|SpellText+GainAbilities -aims afterwards
"611.2a": |
  6 Affect removal|later_turn ?still|size
"611.2b": |
  40 with:so-long removal|untap|control
"611.3a": |
  35 static:conditional ?size|has|still
  8 static:ModifySize removal ?size|dies
  12 ?static:conditional
"611.3b": |
  35 static:ModifySize|static:GainAbilities|static:GainControl ?still|returns
"305.7": |
  75 static:ChangeTypes+with:land-type+with:types-replaced
  40 with:land-type
"305.4": |
  40 land_play moves:battlefield
"305.6": |
  25 is:land+AddMana ?mana|color land|type with:land-type|with:basic-land-types
  20 with:basic-land-types 2*is:land
"306.5b": |
  55 is:planeswalker ?loyalty ?many
"301.7a": |
  35 is:vehicle
"301.5a": |
  15 is:equipment ?size|has
"205.1a": |
  19 with:types-replaced -with:land-type ?type|has|legend|still
"205.4b": |
  55 ChangeTypes ?legend
"205.3i": |
  25 with:basic-land-types 2*is:land
"205.3m": |
  20 changeling!|with:animation ?type|pump|size
"201.2a": |
  30 with:same-name
"105.2": |
  25 ?color
  16 color with:color
"707.2": |
  35 EnterAs|BecomeCopy|with:token-copy ?copy|size|has|counters
  18 EnterAs|BecomeCopy|with:token-copy copy
"707.5": |
  50 EnterAs on:own-enters|replaces:own-enters+with:counters|with:token-copy|2*EnterAs
"707.9b": |
  25 EnterAs+Change|with:token-copy+Change ?size|type|legend
"707.10": |
  55 Copy copy on:other-cast|storm!|?cast
  35 Copy copy
"707.12": |
  70 Copy+CastNow
"708.8": |
  55 face_down ?trigger|enters
"708.2": |
  25 face_down
"712.8": |
  12 layout:transform|layout:modal_dfc transform|mana_value|with:mana-value
"712.21": |
  45 @meld removal
"709.4": |
  40 layout:split mana_value|with:mana-value|Cascade
"715.4": |
  25 layout:adventure graveyard|library|mana_value|with:mana-value|Cascade
"715.3d": |
  45 layout:adventure countered|fizzle|exile|response
"714.4": |
  40 is:saga
"730.2a": |
  45 mutate!

# Changes of zone.
"400.7": |
  55 blink
  30 moves:exile+moves:battlefield response|counters|attached|attack -with:until
  12 returns|bounce counters|attached|still|pump
"400.3": |
  55 control|GainControl moves:hand|moves:library|bounce|?graveyard
"610.3": |
  45 with:until removal|response
"610.3b": |
  55 with:until response
"607.2a": |
  30 on:own-leaves+ExiledWith removal|response
"604.2": |
  35 static:Change tapped|Tap ?still
"111.8": |
  60 token blink|bounce|returns|moves:exile+moves:battlefield
"111.1": |
  15 token ?many|trigger
"111.7": |
  40 ?token bounce|blink|graveyard|returns|on:dies|on:to-graveyard|moves:hand
  30 token bounce|blink|graveyard|moves:hand
"110.1": |
  8 @permanent
"110.4a": |
  20 aims:at-card graveyard ?may
"903.9a": |
  65 commander removal command_zone -?cost
"903.9b": |
  40 commander bounce|library -?cost
"702.26b": |
  30 phasing|PhaseOut
"702.26d": |
  55 phasing|PhaseOut ?trigger|enters|token|counters|attached
"701.21a": |
  30 ?sacrifice indestructible!|?may|on:sacrificed|Regenerate
  25 Sacrifice indestructible!
  30 Sacrifice ?happens|sacrifice
"701.27a": |
  30 Transform ?transform
"800.4a": |
  65 leaves_game

# State-based actions.
"704.3": |
  25 ?lose_game life lifelink!|GainLife
  14 ?dies|midway ModifySize|with:counted-size|SetSize
  25 ?dies|happens on:damage
"704.5b": |
  45 ?lose_game library draw|Draw nothing
  40 ?lose_game library
"704.5c": |
  55 ?lose_game poison|infect!|toxic!
"704.5f": |
  65 ?dies|happens indestructible!|Regenerate|@shield-counter ModifySize|minus_counter|SetSize
  20 ?dies|happens ModifySize|minus_counter|SwitchSize
  50 pays:x+replaces:own-enters moves:battlefield|blink|returns
  20 static:ModifySize ?dies -damage -DealDamage
"704.5g": |
  35 ?dies damage|DealDamage|block|Fight
  18 ?happens damage|DealDamage|block|Fight
"120.6": |
  19 ?dies damage|DealDamage afterwards ModifySize|SetSize|pump
  12 ?dies DealDamage -response
"120.3c": |
  35 is:planeswalker loyalty damage|DealDamage
"120.2b": |
  12 DealDamage Prevent|on:combat|prevent
"120.4a": |
  40 @excess-damage
  20 trample! DealDamage+aims:spell -block -attack
"704.5i": |
  25 is:planeswalker ?dies
"704.5j": |
  50 is:legendary|legend another|EnterAs|with:token-copy|BecomeCopy ?happens|legend|dies|has
  70 @legend-rule
  25 is:legendary another
"704.5m": |
  40 is:aura protection!|ChangeTypes|blink ?attached|happens
  35 ?is:aura ?happens|graveyard
"704.5q": |
  65 minus_counter counters persist!|undying!|PutCounters
"704.5a": |
  70 ?lose_game life -?many
  17 ?lose_game -?many
  35 ?dies at_life
"704.5n": |
  50 is:equipment removal|Destroy|DealDamage ?happens ?is:equipment
"104.4a": |
  65 tie
  19 ?lose_game together
"104.4b": |
  40 loop
"104.2b": |
  25 EndGame ?lose_game
"903.10a": |
  40 commander_damage commander
  65 commander damage ?lose_game
"903.4": |
  45 @color-identity
  35 commander deck ?may
"810.9": |
  60 two_headed life|damage
"801.10": |
  40 range

# Combat.
"509.1h": |
  45 block after_blocks
  30 block removal|afterwards|response ?damage|many|unblocked|happens
"510.1c": |
  30 block ?many ?damage|life -trample!
  9 attack block ?dies|many -trample!
"510.1d": |
  9 block ?many ?damage
"510.1a": |
  6 attack ?many ?damage|life
"510.2": |
  12 block ?dies|lose_game|happens
"510.4": |
  35 first-strike!|double-strike! block
"514.2": |
  25 Affect later_turn|timing ?size|still|dies
"513.1": |
  25 on:step-begins|Later ?happens step
"506.4": |
  8 attack|block control|GainControl|blink|phasing|untap|Regenerate
"506.4a": |
  20 block afterwards|after_blocks|response flying!|Cant
"506.4b": |
  40 block tapped|Tap ?dies|damage|happens
  25 attack Tap|Untap response|afterwards
"506.2": |
  40 ?may ?attack ?target|directly
"509.1a": |
  19 ?may ?block
"509.1b": |
  12 ?may ?block
  55 CantBeBlocked|Cant ?block
"509.1c": |
  50 block Lure|MustBeBlocked
  25 ?block ?must
"508.1a": |
  14 ?may ?attack
"508.1c": |
  45 ?may ?attack Cant|Limit|NeedsCompany|Toll|defender!
"508.1m": |
  7 on:attack ?trigger
"508.1h": |
  65 Toll
"508.1d": |
  50 ?attack Must|Goaded|Goad|@goad
  25 ?attack ?must
"701.14a": |
  30 Fight ?dies|damage|happens
"701.19a": |
  30 @regenerate|Regenerate
"701.19c": |
  65 with:no-regeneration @regenerate|Regenerate
"701.8a": |
  17 Destroy ?dies|happens|trigger

# Keywords whose rules have several parts.
"702.2b": |
  55 deathtouch! ?dies|happens|deathtouch! block|damage|Fight|DealDamage
"702.2c": |
  45 deathtouch! trample! block
"702.4b": |
  65 double-strike! attack|block|damage
"702.7b": |
  60 first-strike! block
"702.11b": |
  40 hexproof! ?may|target|stop|hexproof!
"702.11c": |
  40 hexproof! ?may|target|life static:GainAbilities+is:enchantment|Affect+is:instant
"702.12b": |
  55 indestructible! ?dies|happens|stop
  55 indestructible! Destroy
"702.122a": |
  35 crew! ?may
"702.15b": |
  55 lifelink! ?life|gain_life|lose_game|@lifelink
"702.15e": |
  40 lifelink! on:gain-life
"702.16b": |
  25 protection! aims|target
"702.16e": |
  30 protection! damage|DealDamage|block
  25 protection! ?dies|stop
"702.16f": |
  50 protection! ?block
"702.16c": |
  30 protection! is:aura|is:equipment
"702.18a": |
  65 shroud! ?may|target|stop
"702.19b": |
  50 trample! block ?many|damage
"702.19d": |
  35 trample! block removal|after_blocks|double-strike!
"702.19f": |
  55 trample! attack loyalty
"702.21a": |
  55 ward! target|aims ?@ward|cost|countered|trigger
"702.28b": |
  65 shadow! block
"702.20b": |
  25 vigilance! ?tapped|untap
  25 vigilance! attack tapped|with:tapped
"702.6a": |
  65 ?@equip ?may
"702.61a": |
  50 split-second!
"702.9b": |
  55 flying!|reach! ?block ?may
"702.111b": |
  60 menace! ?block
"702.118b": |
  60 skulk! block
"702.79a": |
  65 persist! dies|returns|sacrifice
"702.93a": |
  70 undying! dies|returns|sacrifice
"702.90b": |
  55 infect! poison|life|unblocked
"702.90c": |
  35 infect! block|counters
"702.164c": |
  60 toxic! poison
"702.40a": |
  70 storm!
"702.85a": |
  45 cascade!
"702.8a": |
  40 ?may flash! timing|response|attack|combat
"702.83a": |
  55 exalted! attack
"702.108a": |
  55 prowess! ?trigger|size|pump|@prowess
"702.10b": |
  40 haste! ?may ?attack
"702.14c": |
  65 landwalk! block
"702.13b": |
  60 intimidate! block
"702.17b": |
  55 reach! flying! ?block
"702.33d": |
  35 kicker! additional
"702.36b": |
  65 fear! block
"702.3b": |
  40 defender! ?attack
"702.34a": |
  55 flashback! graveyard|@flashback
"700.5": |
  55 Devotion
