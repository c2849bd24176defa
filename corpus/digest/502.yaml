# A model-written summary of section 502, not the official text.
"502":
  en: "Untap Step"
  ru: "Шаг разворота"
"502.1":
  en: "The untap step opens with phasing, all at once and off the stack: the active player's permanents with phasing phase out, and those that phased out under their control phase in."
  ru: "Шаг разворота начинается с того, что одновременно и минуя стек перманенты активного игрока с Противофазой уходят в противофазу, а ушедшие в нее под его контролем возвращаются."
"502.3":
  en: "In the untap step the active player untaps all their permanents at once, off the stack, except any that effects keep tapped."
  ru: "На шаге разворота активный игрок, минуя стек, разом разворачивает все свои перманенты, кроме тех, которым это запрещают эффекты."
"502.4":
  en: "Nobody gets priority in the untap step, so nothing is cast, activated or resolved. Abilities that trigger wait for the next priority, normally in the upkeep."
  ru: "На шаге разворота приоритета ни у кого нет, поэтому ничего не разыгрывают, не активируют и не разрешают. Сработавшие способности ждут ближайшего приоритета, обычно на шаге поддержки."
