# A model-written summary of the examples of section 723, not the official text.
"723.4/1":
  en: "Controlling a player lets you see their hand and what their face-down creatures are."
  ru: "Контролируя игрока, вы видите его руку и лицевые стороны его закрытых существ."
"723.5/1":
  en: "Controlling a player, you pick their spells, the targets, and the choices on resolution."
  ru: "Контролируя игрока, вы выбираете, какие заклинания он разыграет, их цели и все, что решается при разрешении."
"723.5/2":
  en: "Controlling a player, you pick their attackers, what each attacks, and how they assign combat damage."
  ru: "Контролируя игрока, вы решаете, какие его существа атакуют, кого именно и как распределят боевые повреждения."
"723.5a/1":
  en: "You have a controlled player cast a spell that costs a discard. The cards come from their hand."
  ru: "Вы велите подконтрольному игроку разыграть заклинание со сбросом карт в стоимости. Карты сбрасываются из его руки."
"723.5b/1":
  en: "A controlled player still decides for themselves on leaving the table, trading cards, an intentional draw or calling a judge."
  ru: "Подконтрольный игрок по-прежнему сам решает, отойти ли от стола, обменять ли карту, согласиться ли на ничью и позвать ли судью."
