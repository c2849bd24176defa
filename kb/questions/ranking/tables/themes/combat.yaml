# Themes of combat and damage. Model-written. `themes.py` explains the notation.

"120.2b": |
  12 DealDamage Prevent|on:combat|prevent
"120.3c": |
  35 is:planeswalker loyalty damage|DealDamage
"120.3f": |
  14 lifelink! ?lose_game
"120.4a": |
  40 @excess-damage
  20 trample! DealDamage+aims:spell -block -attack
"120.6": |
  19 ?dies damage|DealDamage afterwards ModifySize|SetSize|pump
  12 ?dies DealDamage -response
"120.8": |
  20 on:damage zero
"506.2": |
  40 ?may ?attack ?target|directly
"506.4": |
  9 attack|block control|GainControl|blink|phasing|untap|Regenerate
"506.4a": |
  20 block afterwards|after_blocks|response flying!|Cant
"506.4b": |
  40 block tapped|Tap ?dies|damage|happens
  20 attack Tap|Untap response|afterwards
"508.1a": |
  12 ?may ?attack
  25 ?may ?attack is:battle|tapped
"508.1c": |
  45 ?may ?attack Cant|Limit|NeedsCompany|Toll|defender!
"508.1d": |
  50 ?attack Must|Goaded|Goad|@goad
  25 ?attack ?must
"508.1h": |
  65 Toll
"508.4": |
  55 with:attacking attack ?trigger|on:attack|attack
  20 with:attacking attack
"509.1a": |
  19 ?may ?block
"509.1b": |
  12 ?may ?block
  55 CantBeBlocked|Cant ?block
"509.1c": |
  50 block Lure|MustBeBlocked
  25 ?block ?must
"509.1h": |
  45 block after_blocks
  30 block removal|afterwards|response ?damage|many|unblocked|happens
  18 block LoseAbilities|GainAbilities -?may
"510.1a": |
  6 attack ?many ?damage|life
"510.1c": |
  30 block ?many ?damage|life -trample!
  9 attack block ?dies|many -trample!
"510.1d": |
  9 block ?many ?damage
"510.2": |
  12 block ?dies|lose_game|happens
"510.4": |
  35 first-strike!|double-strike! block
"701.14a": |
  30 Fight ?dies|damage|happens
"802.2a": |
  20 multiplayer @defending-player
"802.4b": |
  40 multiplayer ?block Limit
