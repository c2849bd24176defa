# A model-written summary of the examples of section 508, not the official text.
"508.1c/1":
  en: "Two creatures that each can't attack alone may attack together."
  ru: "Два существа, каждое из которых не может атаковать в одиночку, могут атаковать вместе."
"508.1d/1":
  en: "At most one creature may attack, and one of a player's two must attack if able: the only legal attack is with that one alone."
  ru: "Атаковать может не больше одного существа, а одно из двух существ игрока атакует, если может: легальна только атака им одним."
"508.2a/1":
  en: "An ability triggers on green creatures attacking: a blue attacker that is turned green afterward doesn't trigger it."
  ru: "Способность срабатывает на атаку зеленого существа: синее атакующее, ставшее зеленым позже, ее не вызывает."
