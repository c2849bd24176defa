# Themes of zones, life, state-based actions and variants. Model-written. `themes.py` explains the notation.

"104.2b": |
  25 EndGame ?lose_game
"104.4a": |
  65 tie
  19 ?lose_game together
"104.4b": |
  40 loop
"110.1": |
  8 @permanent
"110.4a": |
  20 aims:at-card graveyard ?may
"111.1": |
  15 token ?many|trigger
"111.7": |
  40 ?token bounce|blink|graveyard|returns|on:dies|on:to-graveyard|moves:hand
  35 token bounce|blink|graveyard|moves:hand
"111.8": |
  60 token blink|bounce|returns|moves:exile+moves:battlefield
"119.3": |
  19 ?many ?life|gain_life GainLife|LoseLife
"119.4": |
  35 pays:Life ?may life ?cost
  25 pays:Life|Life life
"119.5": |
  45 SetLife
"119.7": |
  35 CantGainLife
"400.3": |
  55 control|GainControl moves:hand|moves:library|bounce|?graveyard
"400.7": |
  55 blink
  30 moves:exile+moves:battlefield response|counters|attached|attack -with:until
  12 returns|bounce counters|attached|still|pump
  16 ?still|counters|size|attack|tapped moves:battlefield removal
  20 on:damage+moves:exile|on:own-dies+moves:battlefield|on:own-dies+moves:hand response|exile
"402.2": |
  55 MaximumHand|@maximum-hand-size
"502.3": |
  35 forbids:untap ?untap
"513.1": |
  25 on:step-begins|Later ?happens step
"514.1": |
  50 MaximumHand|@cleanup-step ?discard|many
"514.2": |
  25 Affect later_turn|timing ?size|still|dies
"607.2a": |
  30 on:own-leaves+ExiledWith removal|response
"610.3": |
  45 with:until removal|response
"610.3b": |
  55 with:until response
"704.3": |
  25 ?lose_game life lifelink!|GainLife
  14 ?dies|midway ModifySize|with:counted-size|SetSize
  25 ?dies|happens on:damage
"704.5a": |
  70 ?lose_game life -?many
  17 ?lose_game -?many
  35 ?dies at_life
"704.5b": |
  45 ?lose_game library draw|Draw nothing
  40 ?lose_game library
"704.5c": |
  55 ?lose_game poison|infect!|toxic!
"704.5f": |
  65 ?dies|happens indestructible!|Regenerate|@shield-counter ModifySize|minus_counter|SetSize
  20 ?dies|happens ModifySize|minus_counter|SwitchSize
  55 pays:x+replaces:own-enters moves:battlefield|blink|returns
  20 static:ModifySize ?dies -damage -DealDamage
"704.5g": |
  35 ?dies damage|DealDamage|block|Fight
  18 ?happens damage|DealDamage|block|Fight
"704.5i": |
  25 is:planeswalker ?dies
"704.5j": |
  50 is:legendary|legend another|EnterAs|with:token-copy|BecomeCopy ?happens|legend|dies|has
  70 @legend-rule
  25 is:legendary another
"704.5m": |
  40 is:aura protection!|ChangeTypes|blink ?attached|happens
  35 ?is:aura ?happens|graveyard
"704.5n": |
  50 is:equipment removal|Destroy|DealDamage ?happens ?is:equipment
"704.5q": |
  65 minus_counter counters persist!|undying!|PutCounters
"725.2": |
  35 @monarch
"800.4a": |
  65 leaves_game
"801.10": |
  40 range
"810.9": |
  60 two_headed life|damage
"903.3d": |
  17 commander with:commander ?may|trigger|has
"903.4": |
  45 @color-identity
  35 commander deck ?may
  35 commander color
"903.9a": |
  65 commander removal command_zone -?cost
  35 commander on:dies
"903.9b": |
  40 commander bounce|library -?cost
"903.10a": |
  40 commander_damage commander
  65 commander damage ?lose_game
  40 commander damage copy|control|GainControl|token
