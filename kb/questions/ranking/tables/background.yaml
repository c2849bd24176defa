# The rules that explain a verdict though play doesn't cite them. Model-written, in the notation of `themes.py`.
#
# The number only orders them: every line that fits is shown, so it must fit nothing else. `?` is the card that is asked
# about, and `asks:`, `does:`, `cites:`, `verdict:` and `answer:` are from the request and its ruling.

# Why an ability did or didn't trigger.
"603.2b": |
  60 asks:triggers ?on:step-begins step
"603.6a": |
  60 asks:triggers ?on:other-enters -cites:603.2g
  55 asks:triggers ?on:own-enters with:no-triggers
  65 cites:603.2g with:no-triggers on:enters -on:dies
  55 asks:triggers answer:no ?on:own-enters cites:613.1b
"700.4": |
  70 asks:triggers ?on:dies cites:614.1a
  60 asks:triggers ?on:dies answer:no -cites:701.8a|cites:701.21a|cites:704.5
  55 asks:triggers ?on:dies token cites:704.5d
  45 ?happens on:own-dies cites:603.10a
"700.5": |
  70 Devotion+counts:trigger|Devotion+counts:ability -asks:triggers -?may
"121.5": |
  70 asks:triggers answer:no ?on:draw moves:hand
"603.2c": |
  55 asks:triggers ?times
"603.2": |
  50 asks:triggers answer:no -cites:603.2g|cites:603.4|cites:614.1a -?on:other-enters|on:step-begins|on:sacrificed|prowess!|exalted!
"603.6c": |
  55 asks:triggers ?on:own-leaves
"603.2a": |
  65 asks:triggers CantActivate|CantBeActivated -answer:no
"115.9c": |
  75 asks:triggers ?with:single-target
"110.1": |
  55 asks:triggers answer:no ?on:put-counters cites:122.1 cites:701.13a
"702.26d": |
  75 cites:702.26 asks:triggers|asks:zone|asks:counters
"603.10a": |
  55 asks:triggers ?on:dies LoseAbilities|with:no-triggers
"608.2h": |
  55 asks:tokens|asks:life_gained|asks:life_lost|asks:damage counts:trigger|counts:spell cites:608.2c|cites:603.6a -cites:608.2b
  50 asks:damage|asks:life_gained|asks:life_lost counts:trigger|counts:spell cites:603.2|cites:120.3a -cites:608.2b
  50 asks:mana counts:ability
"608.3b": |
  70 is:aura does:respond cites:608.2b ?is:aura|happens
"601.2c": |
  50 ?may aims:at-spell does:respond -cites:601.2c|cites:701.6a|cites:101.2 -ChangeTargets
  45 verdict:legal ?may ?aims:spell does:cast -cites:601.2c|cites:115.1a -timing
"113.9": |
  70 verdict:illegal aims:at-spell -aims:at-ability ?trigger|ability cites:601.2c
"118.12a": |
  60 Unless+Counter -ward! asks:countered|asks:resolves
"113.7a": |
  60 on_the_trigger removal|Destroy|DealDamage|moves:exile|moves:hand -verdict:illegal
"610.3b": |
  80 on_the_trigger Triggered+with:until cites:610.3

# Replacement and prevention.
"614.6": |
  70 cites:614.1a asks:triggers|asks:zone|asks:status
"614.5": |
  60 cites:614.1a 2*replaces:create|replaces:damage|replaces:put-counters|replaces:gain-life|replaces:draw
"616.1": |
  70 cites:614.1a 2*replaces:create|replaces:damage|replaces:put-counters|replaces:gain-life|replaces:draw
"614.1a": |
  60 asks:counters replaces:put-counters
  60 asks:tokens replaces:create
  60 asks:damage replaces:damage -Prevent
"614.1d": |
  60 asks:tapped replaces:enters|replaces:own-enters does:cast|does:play_land
"615.6": |
  70 cites:615.1 asks:life_gained|asks:triggers|asks:counters
"615.1a": |
  60 Prevent+replaces:damage DealDamage -cites:615.1

# Characteristics.
"613.4c": |
  70 asks:size ModifySize
  55 asks:zone ?dies static:ModifySize -DealDamage|Destroy|does:attack|does:block
"613.4b": |
  70 asks:size SetSize -with:counted-size
"613.4a": |
  70 asks:size ?with:counted-size
  60 asks:zone ?with:counted-size cites:120.3e
"613.1f": |
  70 asks:size|asks:has|asks:triggers LoseAbilities
  55 asks:has static:GainAbilities
  70 verdict:illegal cites:602.2 LoseAbilities
"613.7": |
  75 asks:has LoseAbilities GainAbilities|afterwards
"611.3a": |
  60 asks:size|asks:has ?static:conditional
"611.3b": |
  55 asks:size|asks:has static:Change still tapped
"611.2c": |
  72 asks:size SpellText+ModifySize -aims does:cast afterwards
  72 asks:has answer:no SpellText+GainAbilities -aims does:cast afterwards
"303.4b": |
  70 asks:size|asks:has Static+with:enchanted
"105.2": |
  65 asks:mana AddManaLike|Variety color|commander
"109.2": |
  60 verdict:legal does:cast Static+LoseAbilities -is:aura
"305.7": |
  75 asks:has static:ChangeTypes+with:land-type+with:types-replaced
  75 verdict:illegal cites:602.2 static:ChangeTypes+with:land-type+with:types-replaced
"202.3e": |
  70 with:mana-value pays:x
"202.3a": |
  45 with:mana-value land -?may asks:life|asks:life_lost
"202.3": |
  50 SpellText+with:mana-value ?may|life -pays:x
  65 asks:triggers ?Triggered+with:mana-value on:cast -pays:x

# Costs and timing.
"118.7a": |
  60 asks:cost cites:118.7
"601.2f": |
  60 does:respond asks:resolves|asks:countered SpellCostChange|affinity! -cites:701.6a
"118.3": |
  50 verdict:legal does:activate nothing paying|cost|discard|sacrifice
"101.2": |
  50 verdict:illegal cites:601.3 CantCast
"118.9d": |
  70 asks:cost alternative SpellCostChange|LeastSpellCost|command_zone
"903.8": |
  70 asks:cost commander
"302.6": |
  60 ?may ?tapped|attack fresh does:activate|does:attack does:cast|does:play_land
  60 verdict:legal does:block fresh
"306.5b": |
  65 asks:counters ?is:planeswalker enters
"115.7a": |
  70 ChangeTargets does:respond
"702.96b": |
  70 cites:702.96a hexproof!|shroud!|protection!|ward!
"115.10a": |
  70 asks:zone ?hexproof!|shroud!|ward! SpellText -aims:spell -@regenerate
  70 asks:zone ?protection! SpellText+Destroy -aims:spell

# Why something lived.
"704.5j": |
  65 each_has is:legendary asks:zone
"704.5f": |
  50 asks:zone ModifySize -DealDamage -Destroy -does:attack -does:block -cites:704.5
"704.5g": |
  60 asks:zone cites:120.3e -cites:704.5|cites:702.16|cites:702.12
"903.10a": |
  70 asks:status commander damage
"702.12b": |
  70 asks:zone ?indestructible! -cites:702.12
  65 asks:zone does:respond GainAbilities+has:indestructible -cites:702.12
"702.16b": |
  65 asks:zone|verdict:futile protection! aims:spell|aims:ability does:respond -cites:702.16|cites:608.2b
"702.16e": |
  70 asks:zone ?protection! DealDamage|does:block -cites:702.16
  70 verdict:futile protection! SpellText+Destroy -aims:spell
"109.5": |
  45 Static+with:sides whose|own asks:size|asks:cost|asks:tapped|asks:drawn|asks:counters|asks:damage|asks:tokens -cites:613.4c|cites:614.1a|cites:614.1d|cites:118.7|cites:601.2f|cites:121.2b|cites:101.2 -Triggered|SpellText+ModifySize
  45 CantCast|CastsOnlyAsSorcery with:opponents verdict:legal -does:play_land
"702.79a": |
  70 asks:zone|asks:triggers ?persist!
"702.93a": |
  70 asks:zone|asks:triggers ?undying!
"702.9b": |
  60 ?block ?may flying! -does:activate
"702.15b": |
  70 asks:life_gained|asks:life|asks:status lifelink! does:attack|does:block
"702.11c": |
  60 ?may does:cast static:GainAbilities+has:hexproof+is:enchantment -cites:702.11
"702.19f": |
  70 trample! does:attack cites:120.3c
"702.108a": |
  70 asks:triggers ?prowess!
"702.83a": |
  70 asks:triggers ?exalted!
"701.6b": |
  55 cites:701.6a AdditionalCost+pays:objects
"701.21a": |
  60 asks:triggers ?on:sacrificed
"509.1h": |
  60 does:block flying! cites:611.2a asks:zone -cites:509.1h LoseAbilities|after_blocks|afterwards
"400.3": |
  65 asks:zone cites:613.1b moves:hand|moves:library
"510.1c": |
  60 asks:damage does:block -trample! answer:no
"508.1c": |
  50 does:attack ?may Cant|Limit|Toll|NeedsCompany
"405.5": |
  55 does:respond asks:zone|asks:status|asks:size -cites:701.6a|cites:608.2b|cites:610.3
