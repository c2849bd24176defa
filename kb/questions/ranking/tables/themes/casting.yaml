# Themes of costs, timing, targets and resolution. Model-written. `themes.py` explains the notation.

"106.4": |
  35 @mana-pool
  45 SpellText+AddMana step|timing|later_turn|combat
"106.6": |
  30 AddRestrictedMana ?may|mana
"106.12a": |
  35 on:add-mana|on:for-mana
"106.12b": |
  30 replaces:add-mana
"107.3a": |
  40 pays:x x|mana ?many
"107.3b": |
  70 pays:x free|CastNow|Cascade|Discover
"107.3g": |
  60 pays:x+replaces:own-enters moves:battlefield|blink|returns|EnterAs|with:token-copy
"107.3m": |
  25 pays:x+replaces:own-enters ?many|size|counters
"112.1": |
  18 ?may aims:at-spell -aims:at-ability trigger|ability|activate|land
"115.1a": |
  9 ?may aims:spell
"115.1c": |
  19 ?may ?aims:ability -equip!
"115.1d": |
  15 ?may aims:trigger
"115.2": |
  19 ?may ?target graveyard|exile
"115.3": |
  35 ?target stacking
"115.4": |
  30 ?target DealDamage+aims is:planeswalker|is:battle ?may
"115.6": |
  20 ?must|nothing ?target with:optional-target
"115.7a": |
  50 ChangeTargets
  25 retarget
"115.7d": |
  30 ChangeTargets
"115.9c": |
  40 on:other-cast ?trigger mode
"115.10a": |
  25 hexproof!|shroud!|protection!|ward! Choose|Pick|SpellText -aims:spell ?hexproof!|shroud!|protection!|ward!|stop|may|dies
  55 @hexproof|@shroud|@ward ?may|stop|choose
"116.2b": |
  55 face_down ?may|response split-second!|response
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
"118.3": |
  14 ?may pays:objects|pays:Life nothing|paying
  25 2*pays:sacrifice sacrifice together|stacking
  16 ?may ?cast mana
  25 nothing ?may paying|cost pays:objects
"118.6": |
  25 with:no-mana-cost ?cast|cost
"118.7a": |
  17 ?cost SpellCostChange
  8 SpellCostChange ?many|cost
"118.8": |
  25 AdditionalCost free|CastNow|Cascade
"118.9": |
  20 free|alternative with:alternative-cost|CastNow
"118.9a": |
  65 alternative|additional free|CastNow|Cascade|Discover ?alternative
  55 2*with:alternative-cost|CastsBy|CastNow|Cascade|Discover ?may
"118.9d": |
  45 alternative|free|with:alternative-cost|CastNow|Cascade SpellCostChange|LeastSpellCost|command_zone|additional ?cost|many|additional
"118.12a": |
  25 Unless+Counter ?countered|cost|happens|may|must
  9 Unless -ward!
"202.3": |
  40 ?mana_value
  45 with:mana-value alternative|free|additional|SpellCostChange|with:alternative-cost|delve!
  14 mana_value
  35 ?with:mana-value ?may|trigger|many
  25 ?many with:mana-value
"202.3a": |
  30 with:mana-value land|token
"202.3b": |
  55 layout:transform mana_value|with:mana-value transform
"202.3e": |
  75 pays:x with:mana-value|mana_value
"302.1": |
  20 ?may ?cast timing|response ?is:creature -flash!
"302.6": |
  60 ?may ?attack|tapped|activate fresh -@loyalty
  35 ?may|attack ?attack with:animation|crew!|control|GainControl|blink
  60 @summoning-sickness-rule
"305.1": |
  12 ?land ?response|countered|cast|@stack
  20 ?may land_play
"305.2": |
  50 MoreLands|MayPlayLands ?land
  50 ?may land_play
"305.4": |
  40 land_play moves:battlefield
"307.1": |
  30 ?may is:sorcery timing|combat|main_phase|response
"307.5": |
  40 CastsOnlyAsSorcery
  25 with:sorcery-timing ?may timing|response -equip!
"405.5": |
  25 response ?dies|lose_game|order|happens
  15 response ?many|still
"601.2a": |
  20 ?cast|cost graveyard|library MayCast|SpellCostChange|CastsBy
"601.2b": |
  17 ?mode|x|additional response|midway|choose
  20 Modes ?response|midway
"601.2c": |
  30 ?may ?aims:spell
  19 ?may ?target
  20 ?may ?aims:at-spell
  12 ?may nothing aims
  15 ?may aims:spell -timing
  20 ?may aims:at-spell
"601.2d": |
  45 with:division
"601.2f": |
  70 ?cost SpellCostChange|LeastSpellCost|unread:cost|affinity!
  40 ?cost ?many|happens
  14 ?cost
  18 SpellCostChange|LeastSpellCost|affinity! cost|mana
  40 SpellCostChange|LeastSpellCost ?many -?damage|life|draw
  35 SpellCostChange|LeastSpellCost ?may ?cast mana|land
"601.2g": |
  19 ?paying|mana with:mana-ability ?cast
"601.2h": |
  20 pays:objects response
  20 paying pays:objects|sacrifice|convoke!
  14 paying response
  35 AdditionalCost+pays:objects
  30 response pays:objects|sacrifice ?may
  25 cost|paying|mana response SpellCostChange|affinity!|convoke!
"601.3": |
  20 CantCast
  25 CantCast response
"602.1": |
  25 CantActivate|CantBeActivated
"602.2": |
  20 ?activate ?may CantCast|CastsOnlyAsSorcery
"602.2b": |
  15 Activated+pays:objects response
  9 ?may ?Activated+pays:objects
  25 ?may ?aims:ability
  14 ?may ?activate pays:objects|pays:Life
"602.5": |
  50 CantActivate|CantBeActivated
"605.1a": |
  40 @mana-ability
  25 with:mana-ability CantActivate|CantBeActivated|aims:at-ability|split-second!
  25 ?with:mana-ability ?mana
  30 2*with:mana-ability ?may|legend mana
  20 with:mana-ability mana ?may
"605.3b": |
  30 with:mana-ability ?response|countered ?mana
  45 with:mana-ability aims:at-ability|split-second!
"606.2": |
  30 pays:Loyalty CantActivate|CantBeActivated|aims:at-ability
"606.3": |
  35 pays:Loyalty ?may ?loyalty|activate timing|stacking|fresh|response
  30 pays:Loyalty ?may blink|stacking|another
"606.4": |
  35 pays:Loyalty ?loyalty ?many
"606.6": |
  45 pays:Loyalty ?may minus
"608.2b": |
  12 response aims
  65 fizzle
  25 response 2*aims
  35 response aims sacrifice|blink|hexproof!|protection!|shroud!
  7 2*aims ?midway|still|dies|happens
"608.2c": |
  18 ?midway|order SpellText|Activated
  40 forbids:counter aims:at-spell ?still
  9 ?many SpellText+If
"608.2d": |
  14 ?may ?choose|nothing Pick|Choose|May
  25 ?may with:up-to
  7 ?may ?Pick
  18 ?may ?whose|own Pick -aims
"608.2f": |
  14 together ?trigger|dies SpellText -aims:spell
"608.2g": |
  20 CastNow|Cascade|Discover ?cast|timing|may
  20 Triggered+Pay ?paying|mana|cost
"608.2h": |
  20 counts:trigger|counts:ability|counts:spell response
  40 ?many|size counts:trigger|counts:ability|counts:spell
  25 counts:trigger|counts:ability removal ?many
  50 @last-known-information
  35 ?many counts:spell|counts:ability sacrifice|pump|ModifySize|pays:sacrifice
"608.2i": |
  8 Happened ?trigger|many|still
"608.2n": |
  55 with:counted-size graveyard DealDamage+is:instant|DealDamage+is:sorcery
"608.3b": |
  50 is:aura response removal|Destroy|DealDamage|moves:hand|moves:exile
"609.3": |
  9 nothing ?still|may
  25 ?still|many Discard|Sacrifice|Mill|Search nothing
"700.2": |
  12 Modes mode
"700.2a": |
  15 Modes ?may mode
"700.2d": |
  35 Modes stacking|times mode
"701.6a": |
  10 ?countered
  40 forbids:counter countered|aims:at-spell
"701.6b": |
  14 countered|Counter pays:objects|AdditionalCost
"903.8": |
  70 commander ?cost
  25 command_zone cost
