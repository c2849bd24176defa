# A model-written summary of section 101, not the official text.
"101":
  en: "The Magic Golden Rules"
  ru: "Золотые правила Magic"
"101.1":
  en: "A card beats a rule that it directly contradicts, for that situation only. No card can take away the right to concede."
  ru: "Карта сильнее правила, которому прямо противоречит, но только в этой ситуации. Отнять право сдаться не может никакая карта."
"101.2":
  en: "\"Can't\" wins: an effect that forbids something beats any rule or effect that allows or orders it."
  ru: "«Не может» сильнее: запрещающий эффект побеждает любое правило или эффект, которые разрешают или предписывают то же самое."
"101.4":
  en: "When several players choose or act at once, the active player chooses first and the others follow in turn order; the actions then happen together. This is APNAP order."
  ru: "Когда несколько игроков выбирают или действуют одновременно, первым выбирает активный, за ним остальные в порядке ходов, а затем все действия происходят разом. Это порядок «активный игрок, неактивный игрок»."
