# Themes of triggered abilities. Model-written. `themes.py` explains the notation.

"113.3b": |
  16 aims:at-ability Activated -trigger
  25 ?may aims:at-ability Activated activate -trigger
"113.6": |
  6 graveyard|command_zone|exile ?trigger|ability static:Change|Triggered
"113.6b": |
  19 with:other-zone graveyard|command_zone
"113.7a": |
  30 on_the_trigger removal|aims:spell
  14 response Triggered|activate removal|Destroy|DealDamage|moves:exile|moves:hand ?still|stop|happens
  19 on:cast countered|aims:at-spell
  6 response Triggered|activate
  40 response Activated+aims activate|tapped DealDamage|Destroy|removal ?many|still
  40 response ?may ?stop|so_that on:own-enters
  40 on_the_trigger ?still
"113.9": |
  30 aims:at-ability -ChangeTargets
  30 ?aims:at-spell trigger|activate|ability ?may
"119.9": |
  55 on:gain-life ?times|many|trigger
  25 on:gain-life lifelink!
"508.1m": |
  6 on:attack ?trigger
"508.3a": |
  16 on:attack with:attacking
  19 on:attack ?trigger attack
  17 on:own-attack ?trigger
"601.2i": |
  15 on:other-cast ?trigger
  30 on:cast countered|aims:at-spell
  30 on:cast paying|pays:objects|convoke!
  35 ?trigger on:cast paying
"603.2": |
  20 ?trigger
  16 with:no-triggers
  25 on:own-cast countered|aims:at-spell
  12 ?many Triggered
  30 on:own-target target|aims
  6 ?happens Triggered
"603.2a": |
  35 CantActivate|CantBeActivated Triggered ?trigger|Triggered
"603.2b": |
  20 on:step-begins ?step ?trigger
  25 on:step-begins step ?trigger|lose_game
"603.2c": |
  35 ?times Triggered
  40 on:one-or-more ?many|times|trigger
  40 ?many on:other-enters|on:other-dies|on:draw|on:gain-life|on:sacrificed|on:other-leaves
"603.2d": |
  80 with:more-triggers -with:no-triggers
  20 with:more-triggers
"603.2e": |
  25 on:other-target|on:tap|on:untap|on:attach ?trigger
"603.2g": |
  14 ?trigger Replacement|prevent -replaces:own-enters
"603.2h": |
  40 OnceEachTurn ?trigger|times|many
"603.3": |
  20 Triggered ?midway
  6 Triggered response
  12 Triggered aims:at-spell ?may|stop
  30 on:other-cast lose_game
  35 ?may ?midway on:to-graveyard|on:action|on:dies|on:move
  30 ?may Triggered Search|Mill -aims:trigger on:action|on:to-graveyard
"603.3a": |
  20 Triggered control|GainControl ?trigger|many
"603.3b": |
  70 ?order Triggered|trigger
  30 2*on:step-begins step
  30 2*on:dies dies|sacrifice
  35 2*on:target
  20 2*on:attack attack
  25 2*Triggered together trigger
"603.3d": |
  30 ?aims:trigger ?target|must|choose
  12 aims:trigger ?may
  15 aims:trigger target
  20 on:own-enters+aims:trigger nothing|graveyard ?happens|target|may|returns
  35 ?may ?trigger aims:trigger
"603.4": |
  17 with:intervening-if -?cost|size|may
  17 ?with:intervening-if
  40 with:intervening-if response|on_the_trigger
  30 with:intervening-if ?trigger
"603.5": |
  15 Triggered+May ?must
"603.6a": |
  65 on:other-enters ?trigger|times
  50 on:other-enters ?many|size
  14 ?on:enters ?trigger enters|phasing|face_down|animate|transform|control
  50 with:no-triggers
  12 on:other-enters
  12 on:own-enters ?trigger
  20 on:other-enters cast ?many
  35 on:own-enters moves:battlefield|returns ?still|trigger
"603.6b": |
  18 on:other-enters static:Change|with:counters ?trigger
"603.6c": |
  30 on:own-leaves removal
  12 on:own-dies|on:own-leaves|on:own-to-graveyard ?happens|returns|trigger
  20 on:own-leaves+ExiledWith
  25 on:own-leaves ?happens
  25 is:aura+on:own-leaves ?happens
"603.6d": |
  50 with:no-triggers|aims:at-ability replaces:own-enters
"603.7": |
  25 Later ?happens|trigger|step|still|returns step
"603.7a": |
  25 SpellText+Later
"603.7c": |
  25 Later blink
"603.8": |
  65 on:state
"603.10a": |
  25 on:other-dies ?trigger|times|many dies|sacrifice|Destroy
  8 on:dies|on:leaves|on:to-graveyard ?trigger removal
  30 on:dies|on:leaves LoseAbilities|with:no-triggers
  50 on:other-dies together|SpellText+Destroy|SpellText+DealDamage -aims:spell ?trigger|many|times
"603.12": |
  30 @reflexive-triggered-ability
"700.4": |
  50 on:dies replaces:dies|replaces:to-graveyard|replaces:leaves
  40 on:dies exile|commander|bounce ?trigger
  65 on:dies ?trigger moves:exile|moves:hand|discard|Discard
  18 on:dies ?trigger|happens
  25 @morbid
