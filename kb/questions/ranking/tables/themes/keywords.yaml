# Themes of keywords whose rules have several parts, or that most games have. Model-written. `themes.py` explains the notation.

"700.5": |
  55 Devotion
"701.3a": |
  9 ?attached Attach ?may
"701.8a": |
  18 Destroy ?dies|happens|trigger
"701.10b": |
  40 Double ?size
"701.12a": |
  25 ExchangeControl response|removal
"701.17b": |
  30 Mill library ?lose_game|many
"701.19a": |
  35 @regenerate|Regenerate
"701.19c": |
  65 with:no-regeneration @regenerate|Regenerate
"701.21a": |
  30 ?sacrifice indestructible!|?may|on:sacrificed|Regenerate
  25 Sacrifice indestructible!
  30 Sacrifice ?happens|sacrifice
"701.23b": |
  40 Search ?must|nothing
"701.27a": |
  30 Transform ?transform
"701.34a": |
  40 Proliferate ?counters|poison|loyalty|choose
"702.2b": |
  55 deathtouch! ?dies|happens|deathtouch! block|damage|Fight|DealDamage
"702.2c": |
  45 deathtouch! trample! block
"702.3b": |
  40 defender! ?attack
"702.4b": |
  65 double-strike! attack|block|damage
"702.6a": |
  65 ?@equip ?may
"702.7b": |
  60 first-strike! block
"702.8a": |
  40 ?may flash! timing|response|attack|combat
"702.9b": |
  55 flying!|reach! ?block ?may
"702.10b": |
  40 haste! ?may ?attack
"702.11b": |
  40 hexproof! ?may|target|stop|hexproof!
"702.11c": |
  40 hexproof! ?may|target|life static:GainAbilities+is:enchantment|Affect+is:instant
"702.12b": |
  55 indestructible! ?dies|happens|stop
  55 indestructible! Destroy
"702.13b": |
  60 intimidate! block
"702.14c": |
  65 landwalk! block
"702.15b": |
  55 lifelink! ?life|gain_life|lose_game|@lifelink
"702.15e": |
  40 lifelink! on:gain-life
"702.16b": |
  20 protection! aims|target
  50 protection! response
"702.16c": |
  30 protection! is:aura|is:equipment
"702.16e": |
  30 protection! damage|DealDamage|block
  30 protection! ?dies|stop
"702.16f": |
  50 protection! ?block
"702.17b": |
  55 reach! flying! ?block
"702.18a": |
  65 shroud! ?may|target|stop
"702.19b": |
  50 trample! block ?many|damage
"702.19d": |
  35 trample! block removal|after_blocks|double-strike!
  65 trample! block sacrifice|response
"702.19f": |
  55 trample! attack loyalty
"702.20b": |
  25 vigilance! ?tapped|untap
  25 vigilance! attack tapped|with:tapped
"702.21a": |
  55 ward! target|aims ?@ward|cost|countered|trigger
"702.26b": |
  30 phasing|PhaseOut
  25 PhaseOut
"702.26d": |
  55 phasing|PhaseOut ?trigger|enters|token|counters|attached
"702.28b": |
  65 shadow! block
"702.33d": |
  35 kicker! additional
"702.34a": |
  55 flashback! graveyard|@flashback
"702.36b": |
  65 fear! block
"702.40a": |
  70 storm!
"702.51a": |
  40 convoke!
"702.61a": |
  50 split-second!
"702.61b": |
  45 split-second! face_down|with:mana-ability|?trigger
"702.66a": |
  35 delve! ?cost|many|mana_value
"702.79a": |
  65 persist! dies|returns|sacrifice
"702.80a": |
  45 wither! ?size|dies|counters
"702.83a": |
  55 exalted! attack
"702.85a": |
  45 cascade!
"702.90b": |
  55 infect! poison|life|unblocked
"702.90c": |
  35 infect! block|counters
"702.90d": |
  17 infect! Prevent|prevent
"702.93a": |
  70 undying! dies|returns|sacrifice
"702.108a": |
  55 prowess! ?trigger|size|pump|@prowess
"702.111b": |
  60 menace! ?block
"702.118b": |
  60 skulk! block
"702.122a": |
  35 crew! ?may
"702.164c": |
  60 toxic! poison
