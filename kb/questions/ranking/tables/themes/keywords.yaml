# Themes of keywords whose rules have several parts, or that most games have. Model-written. `themes.py` explains the notation.

"700.5": |
  65 Devotion
"701.3a": |
  9 ?attached Attach ?may
"701.8a": |
  14 Destroy ?dies|happens|trigger
"701.10b": |
  35 Double ?size
"701.12a": |
  25 ExchangeControl response|removal
"701.17b": |
  30 Mill library ?lose_game|many
"701.19a": |
  30 @regenerate|Regenerate
"701.19c": |
  65 with:no-regeneration @regenerate|Regenerate
"701.21a": |
  25 ?sacrifice indestructible!|?may|on:sacrificed|Regenerate
  25 Sacrifice indestructible!
  25 Sacrifice ?happens|sacrifice
  45 SpellText+Sacrifice ?dies|happens
"701.23b": |
  40 Search ?must|nothing
  25 SpellText+Search+aims nothing
"701.27a": |
  30 Transform ?transform
"701.34a": |
  40 Proliferate ?counters|poison|loyalty|choose
"701.54a": |
  45 @ring-bearer
"702.2b": |
  50 deathtouch! ?dies|happens|deathtouch! block|damage|Fight|DealDamage
"702.2c": |
  50 deathtouch! trample! block
"702.3b": |
  50 defender! ?attack
"702.4b": |
  65 double-strike! attack|block|damage
"702.6a": |
  60 ?@equip ?may
"702.7b": |
  55 first-strike! block
"702.8a": |
  35 ?may flash! timing|response|attack|combat
"702.9b": |
  45 flying!|reach! ?block ?may -?dies
"702.10b": |
  50 haste! ?attack fresh
"702.11b": |
  45 hexproof! ?may|target|stop|hexproof!
"702.11c": |
  30 hexproof! ?may|target|life static:GainAbilities+is:enchantment|Affect+is:instant
  45 hexproof! Triggered|aims:spell ?stop|life is:enchantment+has:hexproof
"702.12b": |
  60 indestructible! ?dies|happens|stop
  65 indestructible! Destroy
"702.13b": |
  60 intimidate! block
"702.14c": |
  65 landwalk! block
"702.15b": |
  55 lifelink! ?life|gain_life|lose_game|@lifelink
"702.15e": |
  45 lifelink! on:gain-life
"702.16b": |
  40 ?protection! aims:spell ?may|target|dies
  14 protection! aims|target
  55 protection! response
  40 protection! SpellText+Destroy -aims:spell
"702.16c": |
  30 protection! is:aura|is:equipment
"702.16e": |
  19 protection! damage|DealDamage|block
  25 protection! ?dies|stop
"702.16f": |
  55 protection! ?block
"702.17b": |
  45 has:reach flying! ?block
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
  30 vigilance! attack tapped|with:tapped
"702.21a": |
  60 ward! target|aims ?@ward|cost|countered|trigger
"702.26b": |
  25 phasing|PhaseOut
  25 PhaseOut
"702.26d": |
  55 phasing|PhaseOut ?trigger|enters|token|counters|attached
  35 phasing ?token|returns|attached
"702.26g": |
  40 phasing attached|is:aura|is:equipment
"702.28b": |
  65 shadow! block
"702.33d": |
  35 has:kicker additional
"702.34a": |
  60 @flashback
"702.36b": |
  65 fear! block
"702.40a": |
  70 storm!
"702.51a": |
  45 convoke!
"702.61a": |
  55 split-second!
"702.61b": |
  40 split-second! face_down|with:mana-ability|?trigger
"702.66a": |
  35 delve! ?cost|many|mana_value
"702.79a": |
  70 persist! dies|returns|sacrifice
"702.80a": |
  45 wither! ?size|dies|counters
"702.83a": |
  55 exalted! attack
"702.85a": |
  35 cascade!
"702.90b": |
  55 infect! poison|life|unblocked
"702.90c": |
  30 infect! block|counters
"702.90d": |
  17 infect! Prevent|prevent
"702.93a": |
  75 undying! dies|returns|sacrifice
"702.96b": |
  45 @overload hexproof!|protection!|shroud!|ward!|target
"702.108a": |
  55 prowess! ?trigger|size|pump|@prowess
"702.111b": |
  60 menace! ?block
"702.118b": |
  60 skulk! block
"702.122a": |
  35 crew! ?may
"702.164c": |
  65 toxic! poison
