# Themes of zones, life, state-based actions and variants. Model-written. `themes.py` explains the notation.

"104.2b": |
  20 EndGame ?lose_game
"104.4a": |
  65 tie
  17 ?lose_game together
"104.4b": |
  35 loop
"110.1": |
  6 @permanent
"110.4a": |
  14 aims:at-card graveyard ?may
  25 aims:at-card+moves:battlefield ?may
"111.1": |
  14 token ?many|trigger
"111.7": |
  40 ?token bounce|blink|graveyard|returns|on:dies|on:to-graveyard|moves:hand
  30 token bounce|blink|graveyard|moves:hand
"111.8": |
  60 token blink|bounce|returns|moves:exile+moves:battlefield -phasing|PhaseOut
"119.3": |
  18 ?many ?life|gain_life GainLife|LoseLife
"119.4": |
  40 pays:Life ?may life ?cost
  25 pays:Life|Life life
"119.5": |
  45 SetLife
"119.7": |
  40 CantGainLife
"310.12b": |
  45 is:battle ?transform|dies|still|has|exile
"400.3": |
  60 control|GainControl moves:hand|moves:library|bounce|?graveyard
"400.7": |
  65 blink
  30 moves:exile+moves:battlefield response|counters|attached|attack -with:until
  9 returns|bounce counters|attached|still|pump
  19 ?still|counters|size|attack|tapped moves:battlefield removal
  19 on:damage+moves:exile|on:own-dies+moves:battlefield|on:own-dies+moves:hand response|exile
"402.2": |
  55 MaximumHand|@maximum-hand-size
"502.3": |
  40 forbids:untap ?untap
"513.1": |
  25 on:step-begins|Later ?happens step
"514.1": |
  50 MaximumHand|@cleanup-step ?discard|many
"514.2": |
  25 Affect later_turn|timing ?size|still|dies
  55 later_turn DealDamage|damage ?dies
"607.2a": |
  35 on:own-leaves+ExiledWith removal|response
"610.3": |
  40 with:until removal|response
"610.3b": |
  60 with:until response
"704.3": |
  25 ?lose_game life lifelink!|GainLife
  10 ?dies|midway ModifySize|with:counted-size|SetSize
  25 ?dies|happens on:damage
"704.5a": |
  75 ?lose_game life -?many
  20 ?lose_game -?many
  25 ?dies at_life
"704.5b": |
  45 ?lose_game library draw|Draw nothing
  35 ?lose_game library
"704.5c": |
  55 ?lose_game poison|infect!|toxic!
"704.5f": |
  70 ?dies|happens indestructible!|Regenerate|@shield-counter ModifySize|minus_counter|SetSize
  20 ?dies|happens ModifySize|minus_counter|SwitchSize
  55 pays:x+replaces:own-enters moves:battlefield|blink|returns
  25 static:ModifySize ?dies -damage -DealDamage
"704.5g": |
  35 ?dies damage|DealDamage|block|Fight
  19 ?happens damage|DealDamage|block|Fight
"704.5i": |
  20 is:planeswalker ?dies
"704.5j": |
  50 is:legendary|legend another|EnterAs|with:token-copy|BecomeCopy ?happens|legend|dies|has
  70 @legend-rule
  25 is:legendary another
  40 ?is:legendary each_has
"704.5m": |
  45 is:aura protection!|ChangeTypes|blink ?attached|happens
  40 ?is:aura ?happens|graveyard
"704.5n": |
  50 is:equipment removal|Destroy|DealDamage ?happens ?is:equipment
"704.5q": |
  55 minus_counter counters persist!|undying!|PutCounters
"725.2": |
  35 @monarch
"800.4a": |
  55 leaves_game
"801.10": |
  45 range
"810.9": |
  60 two_headed life|damage
"903.3": |
  40 ?may command_zone|commander deck|together
"903.3d": |
  15 commander with:commander ?may|trigger|has
"903.4": |
  45 @color-identity
  30 commander deck ?may
  35 commander color
"903.9a": |
  65 commander removal command_zone -?cost
  35 commander on:dies
"903.9b": |
  40 commander bounce|library -?cost
"903.10a": |
  55 commander_damage commander
  65 commander damage ?lose_game
  40 commander damage copy|control|GainControl|token
