# A model-written summary of the examples of section 510, not the official text.
"510.1c/1":
  en: "Elvish Regrower, a 4/3, is blocked by the 2/3 Vampire Spawn and the 1/1 Helpful Hunter: its 4 damage can be split between them in any way, or all go to either."
  ru: "Elvish Regrower, существо 4/3, заблокировано «Вампирским Отродьем» 2/3 и Helpful Hunter 1/1: его 4 повреждения можно поделить между ними как угодно или все отдать любому."
