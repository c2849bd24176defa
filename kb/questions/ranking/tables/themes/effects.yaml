# Themes of continuous and replacement effects, copies and characteristics. Model-written. `themes.py` explains the notation.

"101.2": |
  80 forbids:counter aims:at-spell|ward!|countered -?cost|size
  45 CantGainLife|CantLose|CantWin|CantCast|CastsOnlyAsSorcery|with:no-triggers|forbids:draw|forbids:put-counters|forbids:enters|forbids:move
"101.4": |
  30 together ?order|choose By
"105.2": |
  25 ?color
  25 color with:color
  35 color commander
"107.1a": |
  25 @word-round|@word-half
"107.1b": |
  25 @word-negative
"109.2": |
  25 with:animation ?dies SpellText+Destroy -aims:spell
"109.5": |
  9 with:sides whose
  9 with:opponents ?whose|own
  12 own with:sides -?many
  25 Static+with:sides whose ?size|pump
"121.2": |
  50 on:draw ?many|times|trigger
  19 replaces:draw|forbids:draw
"121.2b": |
  60 forbids:draw
"121.5": |
  40 on:draw|replaces:draw|forbids:draw moves:hand
"121.6": |
  25 replaces:draw
"122.1a": |
  20 ?size PutCounters
"122.1c": |
  65 @shield-counter
"122.1d": |
  60 @stun-counter
"122.1h": |
  60 @finality-counter
"122.2": |
  25 counters blink|bounce|returns ?counters|size
"122.6": |
  35 replaces:put-counters|on:put-counters|forbids:put-counters with:counters|is:planeswalker
  8 with:counters ?size|counters
"201.2a": |
  25 with:same-name
"202.2": |
  25 ?color|protection! color is:land|is:artifact|devoid!
"205.1a": |
  17 with:types-replaced -with:land-type ?type|has|legend|still
"205.2b": |
  35 ?may|exile|dies is:artifact+is:creature|is:enchantment+is:creature type|artifact
"205.3i": |
  20 with:basic-land-types 2*is:land
"205.3m": |
  19 changeling!|with:animation ?type|pump|size
"205.4b": |
  55 ChangeTypes ?legend
"208.2a": |
  14 with:counted-size ?size
"301.5a": |
  12 is:equipment ?size|has
"301.5d": |
  45 is:equipment control|GainControl
"301.7a": |
  30 is:vehicle
"303.4b": |
  19 ?enchanted
  50 with:enchanted ?size|pump|has
"303.4e": |
  12 is:aura control|GainControl
"303.4f": |
  45 is:aura moves:battlefield hexproof!|shroud!|protection!|target
"305.6": |
  25 is:land+AddMana ?mana|color land|type with:land-type|with:basic-land-types
  16 with:basic-land-types 2*is:land
"305.7": |
  70 static:ChangeTypes+with:land-type+with:types-replaced
  40 with:land-type
"306.5b": |
  45 is:planeswalker ?loyalty ?many
"604.2": |
  35 static:Change tapped|Tap ?still
"604.3": |
  45 with:counted-size graveyard|library|LoseAbilities
"611.2b": |
  40 with:so-long removal|untap|control
"611.2c": |
  35 Affect+ModifySize|Affect+GainAbilities afterwards enters|token -aims:spell ?size|pump|has
  55 SpellText+ModifySize|SpellText+GainAbilities -aims afterwards
  35 Affect+ModifySize|Affect+GainAbilities afterwards 2*is:creature ?size|has|pump -aims:spell
"611.3a": |
  30 static:conditional ?size|has|still
  9 static:ModifySize removal ?size|dies
  9 ?static:conditional
"611.3b": |
  25 static:ModifySize|static:GainAbilities|static:GainControl ?still|returns
"612.1": |
  25 @text-changing-effect
"613.1a": |
  35 BecomeCopy Affect+ChangeTypes|Affect+ModifySize|with:animation
"613.1b": |
  25 GainControl|control ?control|returns|whose
"613.1d": |
  12 ChangeTypes ?type|has|size|land
  10 ChangeTypes
  30 with:animation ?pump|size|has|still|dies
"613.1e": |
  20 ChangeColors ?color|may|has
"613.1f": |
  35 LoseAbilities
"613.4a": |
  55 with:counted-size ?size|dies
"613.4b": |
  65 ?size SetSize -with:counted-size
  60 ?size 2*SetSize
  25 SetSize -with:counted-size ?dies|happens|damage
"613.4c": |
  60 ?size ModifySize|counters|pump
  16 ?size
  20 ModifySize ?dies|pump
  25 ModifySize SetSize
"613.4d": |
  80 SwitchSize
"613.6": |
  18 LoseAbilities static:ChangeTypes|static:SetSize 2*static:Change
"613.7": |
  55 LoseAbilities GainAbilities|afterwards ?has
  40 2*SetSize
  25 2*ChangeTypes|2*ChangeColors|2*GainControl
  20 GainAbilities LoseAbilities
  35 LoseAbilities|GainAbilities+LoseAbilities afterwards ?still|has
"613.8a": |
  50 2*static:ChangeTypes
  14 static:ChangeTypes static:LoseAbilities
"613.9": |
  16 GainAbilities LoseAbilities ?has
"614.1a": |
  40 ?many replaces:damage|replaces:put-counters|replaces:create|replaces:gain-life|replaces:draw
  30 Replacement+GoElsewhere
  14 replaces:enters|replaces:move|replaces:add-mana
  20 replaces:damage|replaces:put-counters|replaces:create|replaces:gain-life|replaces:draw
"614.1c": |
  16 replaces:own-enters ?counters|choose|response|midway
  40 replaces:own-enters+with:counters replaces:put-counters|forbids:put-counters|on:other-enters
  16 replaces:own-enters+with:counters|replaces:enters+with:counters ?size|many
  40 replaces:enters+with:counters ?size|counters|many
"614.1d": |
  65 ?tapped ?enters replaces:enters|replaces:own-enters
  25 replaces:enters
"614.4": |
  20 Affect+Replacement afterwards|midway ?many
"614.5": |
  35 2*replaces:create|2*replaces:damage
  35 replaces:damage|replaces:create stacking|loop
"614.6": |
  60 replaces:dies|replaces:to-graveyard|replaces:leaves|replaces:own-dies|replaces:own-to-graveyard on:dies|on:to-graveyard|?trigger|?returns
  6 replaces:draw|replaces:damage|replaces:gain-life|replaces:create|replaces:dies|replaces:to-graveyard
  20 Replacement+GoElsewhere ?happens|exile|graveyard|returns
"614.12": |
  40 replaces:own-enters static:LoseAbilities|with:land-type|replaces:enters
  19 replaces:enters ?enters|tapped
"614.12a": |
  40 replaces:own-enters+ChooseWord|EnterAs response|midway
"614.16": |
  50 replaces:put-counters pays:Loyalty
  15 replaces:create|replaces:put-counters ?many
"614.17": |
  17 forbids:put-counters|forbids:enters replaces:own-enters
"615.1a": |
  45 Prevent ?damage|life|dies|stop|may
"615.4": |
  25 Prevent afterwards|midway
"615.6": |
  50 Prevent|prevent lifelink!|on:damage|infect!|deathtouch!
"615.12": |
  75 Unpreventable Prevent|protection!|prevent
"616.1": |
  75 2*replaces:damage|2*replaces:put-counters|2*replaces:create|2*replaces:draw|2*replaces:gain-life|2*replaces:dies|replaces:to-graveyard|2*replaces:enters
  30 2*Replacement -replaces:own-enters
  10 2*Replacement
  30 replaces:damage|replaces:create|replaces:put-counters stacking|loop|another
"707.2": |
  40 EnterAs|BecomeCopy|with:token-copy ?copy|size|has|counters
  19 EnterAs|BecomeCopy|with:token-copy copy
  16 EnterAs|BecomeCopy
"707.5": |
  50 EnterAs on:own-enters|replaces:own-enters+with:counters|with:token-copy|2*EnterAs
"707.8": |
  30 EnterAs|BecomeCopy|with:token-copy layout:transform|layout:modal_dfc
"707.9a": |
  45 EnterAs+GainAbilities
"707.9b": |
  25 EnterAs+Change|with:token-copy+Change ?size|type|legend
"707.10": |
  60 Copy copy on:other-cast|storm!|?cast
  30 Copy copy
"707.10c": |
  25 Copy ?target
"707.10f": |
  25 Copy ?token|enters
"707.12": |
  70 Copy+CastNow
"708.2": |
  20 face_down
"708.8": |
  60 face_down ?trigger|enters
"709.4": |
  40 layout:split mana_value|with:mana-value|Cascade
"709.4b": |
  40 layout:split Cascade|Discover|with:mana-value
"712.4a": |
  12 layout:meld
"712.8": |
  12 layout:transform|layout:modal_dfc transform|mana_value|with:mana-value
"712.8e": |
  40 layout:transform ?mana_value|color|cost transform
"712.21": |
  45 @meld removal
  50 layout:meld|@meld dies|removal|Destroy|blink
"714.3c": |
  25 is:saga ?trigger|counters|step|main_phase
"714.4": |
  40 is:saga
"715.3a": |
  40 layout:adventure ?may ?cast
"715.3d": |
  50 layout:adventure countered|fizzle|exile|response
"715.4": |
  25 layout:adventure graveyard|library|mana_value|with:mana-value|Cascade
"716.2a": |
  25 is:class
"730.2a": |
  45 mutate!
