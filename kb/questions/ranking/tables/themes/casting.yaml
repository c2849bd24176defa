# Themes of costs, timing, targets and resolution. Model-written. `themes.py` explains the notation.

"106.4": |
  35 @mana-pool
  45 SpellText+AddMana step|timing|later_turn|combat
"106.6": |
  40 AddRestrictedMana ?may|mana
"106.12a": |
  35 on:add-mana|on:for-mana
"106.12b": |
  30 replaces:add-mana
"107.3a": |
  35 pays:x x|mana ?many
"107.3b": |
  70 pays:x free|CastNow|Cascade|Discover ?x|many|cast|cost
"107.3g": |
  60 pays:x+replaces:own-enters moves:battlefield|blink|returns|EnterAs|with:token-copy
"107.3m": |
  20 pays:x+replaces:own-enters ?many|size|counters
"107.4c": |
  60 ?color ?mana|paying @colorless
"112.1": |
  16 ?may aims:at-spell -aims:at-ability trigger|ability|activate|land
  25 ?may aims:at-spell -aims:at-ability Triggered step
"115.1a": |
  7 ?may aims:spell
"115.1c": |
  18 ?may ?aims:ability -equip!
"115.1d": |
  9 ?may aims:trigger
"115.2": |
  17 ?may ?target graveyard|exile
"115.3": |
  30 ?target stacking
"115.4": |
  30 ?target DealDamage+aims is:planeswalker|is:battle ?may
"115.6": |
  20 ?must|nothing ?target with:optional-target
"115.7a": |
  50 ChangeTargets
  25 retarget
"115.7d": |
  30 ChangeTargets
  55 with:new-targets
"115.9c": |
  40 on:other-cast ?trigger mode
  70 with:single-target ?trigger
"115.10a": |
  30 hexproof!|shroud!|protection!|ward! Choose|Pick|SpellText -aims:spell ?hexproof!|shroud!|protection!|ward!|stop|may|dies
  45 @hexproof|@shroud|@ward ?may|stop|choose
"116.2b": |
  55 face_down ?may|response split-second!|response
"117.1a": |
  40 ?may MayCast|unread:cast timing
  25 ?may ?cast timing
  16 ?may ?cast response -aims:at-spell
  20 ?may ?cast main_phase|combat
"117.2e": |
  25 ?may ?midway
"117.3b": |
  18 ?may|stop is:planeswalker|enters|@priority ?midway|response
  20 @priority
  40 is:planeswalker ?may ?midway
"118.3": |
  12 ?may pays:objects|pays:Life nothing|paying
  25 2*pays:sacrifice sacrifice together|stacking
  14 ?may ?cast mana
  25 nothing ?may paying|cost pays:objects
"118.6": |
  20 with:no-mana-cost ?cast|cost
"118.7a": |
  17 ?cost SpellCostChange
  9 SpellCostChange ?many|cost
"118.8": |
  25 AdditionalCost free|CastNow|Cascade
"118.9": |
  18 free|alternative with:alternative-cost|CastNow
  30 with:alternative-cost ?may ?cast
"118.9a": |
  60 alternative|additional free|CastNow|Cascade|Discover ?alternative
  50 2*with:alternative-cost|CastsBy|CastNow|Cascade|Discover ?may
"118.9d": |
  40 alternative|free|with:alternative-cost|CastNow|Cascade SpellCostChange|LeastSpellCost|command_zone|additional ?cost|many|additional
"118.12a": |
  19 Unless+Counter ?countered|cost|happens|may|must
  10 Unless -ward!
  19 Unless+Counter cost|countered
"202.3": |
  40 ?mana_value
  45 with:mana-value alternative|free|additional|SpellCostChange|with:alternative-cost|delve!
  15 mana_value
  25 ?with:mana-value ?may|trigger|many
  25 ?many with:mana-value
  30 with:mana-value+Destroy ?dies|may
"202.3a": |
  30 with:mana-value land|token
  55 with:mana-value ?token
"202.3b": |
  55 layout:transform mana_value|with:mana-value transform
"202.3e": |
  80 pays:x with:mana-value|mana_value -token
"302.1": |
  20 ?may ?cast timing|response ?is:creature -flash!
"302.6": |
  50 ?may ?attack|tapped|activate fresh -loyalty
  35 ?may|attack ?attack with:animation|crew!|control|GainControl|blink
  60 @summoning-sickness-rule
"305.1": |
  10 ?land ?response|countered|cast|@stack
  20 ?may land_play
  40 ?is:land aims:at-spell -aims:at-ability -activate|trigger|ability
"305.2": |
  50 MoreLands|MayPlayLands ?land
  50 ?may land_play
"305.4": |
  40 land_play moves:battlefield
"307.1": |
  25 ?may is:sorcery timing|combat|main_phase|response
"307.5": |
  40 CastsOnlyAsSorcery
  25 with:sorcery-timing ?may timing|response -equip!
"405.5": |
  25 response ?dies|lose_game|order|happens
  12 response ?many|still
"601.2a": |
  25 ?cast|cost graveyard|library MayCast|SpellCostChange|CastsBy
"601.2b": |
  17 ?mode|x|additional response|midway|choose
  20 Modes ?response|midway
"601.2c": |
  25 ?may ?aims:spell
  20 ?may ?target
  20 ?may ?aims:at-spell
  8 ?may nothing aims
  12 ?may aims:spell -timing
  20 ?may aims:at-spell
"601.2d": |
  40 with:division -?trigger
"601.2f": |
  75 ?cost SpellCostChange|LeastSpellCost|unread:cost|affinity!
  30 ?cost ?many|happens
  6 ?cost
  17 SpellCostChange|LeastSpellCost|affinity! cost|mana
  40 SpellCostChange|LeastSpellCost ?many -?damage|life|draw
  35 SpellCostChange|LeastSpellCost ?may ?cast mana|land
"601.2g": |
  16 ?paying|mana with:mana-ability ?cast
"601.2h": |
  16 pays:objects response
  25 paying pays:objects|sacrifice|convoke!
  12 paying response
  35 AdditionalCost+pays:objects
  25 response pays:objects|sacrifice ?may
  25 cost|paying|mana response SpellCostChange|affinity!|convoke!
"601.3": |
  20 CantCast
  25 CantCast response
"602.1": |
  25 CantActivate|CantBeActivated
"602.2": |
  25 ?activate ?may CantCast|CastsOnlyAsSorcery
  30 is:aura+Cant Activated ?activate|ability|tapped|sacrifice
"602.2b": |
  12 Activated+pays:objects response
  7 ?may ?Activated+pays:objects
  25 ?may ?aims:ability
  17 ?may ?activate pays:objects|pays:Life
"602.5": |
  50 CantActivate|CantBeActivated
"605.1a": |
  40 @mana-ability
  30 with:mana-ability CantActivate|CantBeActivated|aims:at-ability|split-second!
  25 ?with:mana-ability ?mana
  30 2*with:mana-ability ?may|legend mana
  16 with:mana-ability mana ?may
"605.3b": |
  30 with:mana-ability ?response|countered ?mana
  40 with:mana-ability aims:at-ability|split-second!
"606.2": |
  25 pays:Loyalty CantActivate|CantBeActivated|aims:at-ability
"606.3": |
  45 pays:Loyalty ?may ?loyalty|activate timing|stacking|fresh|response
  30 pays:Loyalty ?may blink|stacking|another
"606.4": |
  40 pays:Loyalty ?loyalty ?many
"606.6": |
  40 pays:Loyalty ?may minus
"608.2b": |
  12 response aims
  65 fizzle
  25 response 2*aims
  35 response aims sacrifice|blink|hexproof!|protection!|shroud!
  9 2*aims ?midway|still|dies|happens
  35 response aims:at-spell ?still ?countered
"608.2c": |
  18 ?midway|order SpellText|Activated
  40 forbids:counter aims:at-spell ?still
  12 ?many SpellText+If
  30 SpellText+If|Activated+If|Triggered+If ?dies|many|size
  9 ?dies|exile aims:spell -response -DealDamage
"608.2d": |
  12 ?may ?choose|nothing Pick|Choose|May
  25 ?may with:up-to
  6 ?may ?Pick
  16 ?may ?whose|own Pick -aims
  30 SpellText+Sacrifice ?dies|happens
"608.2f": |
  14 together ?trigger|dies SpellText -aims:spell
"608.2g": |
  18 CastNow|Cascade|Discover ?cast|timing|may
  14 Triggered+Pay ?paying|mana|cost
"608.2h": |
  25 counts:trigger|counts:ability|counts:spell response
  35 ?many|size counts:trigger|counts:ability|counts:spell
  25 counts:trigger|counts:ability removal ?many
  50 @last-known-information
  50 ?many counts:spell|counts:ability sacrifice|pump|ModifySize|pays:sacrifice
"608.2i": |
  8 Happened ?trigger|many|still
"608.2n": |
  55 with:counted-size graveyard DealDamage+is:instant|DealDamage+is:sorcery
"608.3b": |
  50 is:aura response removal|Destroy|DealDamage|moves:hand|moves:exile
"609.3": |
  7 nothing ?still|may
  25 ?still|many Discard|Sacrifice|Mill|Search nothing
"609.7a": |
  50 ChooseSource
"700.2": |
  12 Modes mode
"700.2a": |
  15 Modes ?may mode
"700.2d": |
  35 Modes stacking|times mode
"701.6a": |
  16 ?countered
  40 forbids:counter countered|aims:at-spell
"701.6b": |
  12 countered|Counter pays:objects|AdditionalCost
"903.8": |
  75 commander ?cost
  25 command_zone cost
