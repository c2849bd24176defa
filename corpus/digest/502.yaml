# A model-written summary of section 502, not the official text.
"502":
  en: "Untap Step"
  ru: "Шаг разворота"
"502.1":
  en: "The untap step opens with phasing, all at once and off the stack: the active player's permanents with phasing phase out, and those that phased out under their control phase in."
  ru: "Шаг разворота начинается с того, что одновременно и минуя стек перманенты активного игрока с Противофазой уходят в противофазу, а ушедшие в нее под его контролем возвращаются."
"502.2":
  en: "After phasing, off the stack, day turns to night if last turn's active player cast no spell in it, and night to day if they cast at least two. If it is neither day nor night, nothing changes."
  ru: "После противофазы, минуя стек, день сменяется ночью, если активный игрок прошлого хода не разыграл в нем ни одного заклинания, а ночь днем — если разыграл хотя бы два. Если нет ни дня, ни ночи, ничего не меняется."
"502.2a":
  en: "With shared team turns, day turns to night if nobody on last turn's active team cast a spell in it, and night to day if any one of them cast at least two. This skips the stack, and does nothing if it is neither day nor night."
  ru: "При общих ходах день сменяется ночью, если никто из активной команды прошлого хода не разыграл в нем заклинаний, а ночь днем — если кто-то один из нее разыграл хотя бы два. Стек не используется, а если нет ни дня, ни ночи, ничего не меняется."
"502.3":
  en: "In the untap step the active player untaps all their permanents at once, off the stack, except any that effects keep tapped."
  ru: "На шаге разворота активный игрок, минуя стек, разом разворачивает все свои перманенты, кроме тех, которым это запрещают эффекты."
"502.4":
  en: "Nobody gets priority in the untap step, so nothing is cast, activated or resolved. Abilities that trigger wait for the next priority, normally in the upkeep."
  ru: "На шаге разворота приоритета ни у кого нет, поэтому ничего не разыгрывают, не активируют и не разрешают. Сработавшие способности ждут ближайшего приоритета, обычно на шаге поддержки."
