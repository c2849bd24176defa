# Themes of combat and damage. Model-written. `themes.py` explains the notation.

"120.2b": |
  8 DealDamage Prevent|on:combat|prevent
  35 SpellText+DealDamage+counts:spell deathtouch!
"120.3c": |
  50 is:planeswalker loyalty damage|DealDamage
"120.3f": |
  12 lifelink! ?lose_game
"120.3h": |
  40 is:battle damage|attack ?counters|many
"120.4a": |
  40 @excess-damage
  15 trample! DealDamage+aims:spell -block -attack
"120.6": |
  25 ?dies damage|DealDamage afterwards ModifySize|SetSize|pump
  14 ?dies DealDamage -response
"120.8": |
  20 on:damage zero
"506.2": |
  35 ?may ?attack ?target|directly
"506.4": |
  7 attack|block control|GainControl|blink|phasing|untap|Regenerate
"506.4a": |
  17 block afterwards|after_blocks|response flying!|Cant
"506.4b": |
  40 block tapped|Tap ?dies|damage|happens
  17 attack Tap|Untap response|afterwards
"508.1a": |
  10 ?may ?attack
  25 ?may ?attack is:battle|tapped
"508.1c": |
  45 ?may ?attack Cant|Limit|NeedsCompany|Toll|defender!
  30 is:aura+Cant ?may|still
"508.1d": |
  50 ?attack Must|Goaded|Goad|@goad
  19 ?attack ?must
"508.1h": |
  70 Toll
"508.4": |
  45 with:attacking attack ?trigger|on:attack|attack
  25 with:attacking attack
  50 put_attacking
"509.1a": |
  19 ?may ?block
"509.1b": |
  9 ?may ?block
  55 CantBeBlocked|Cant ?block
"509.1c": |
  50 block Lure|MustBeBlocked
  25 ?block ?must
"509.1h": |
  40 block after_blocks
  20 block removal|afterwards|response ?damage|many|unblocked|happens
  16 block LoseAbilities|GainAbilities -?may
"510.1a": |
  6 attack ?many ?damage|life
"510.1c": |
  25 block ?many ?damage|life -trample!
  10 attack block ?dies|many -trample!
  30 ?dies block stacking|another attack
"510.1d": |
  6 block ?many ?damage
"510.2": |
  12 block ?dies|lose_game|happens
  35 ?many|times attack on:lose-life|on:gain-life
"510.4": |
  35 first-strike!|double-strike! block
"701.14a": |
  35 Fight ?dies|damage|happens
  45 SpellText+DealDamage+counts:spell deathtouch!
"802.2a": |
  20 multiplayer @defending-player
"802.4b": |
  40 multiplayer ?block Limit
