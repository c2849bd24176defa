# A model-written summary of section 708, not the official text.
"708":
  en: "Face-Down Spells and Permanents"
  ru: "Заклинания и перманенты рубашкой вверх"
"708.1":
  en: "Some cards let a spell or permanent be face down."
  ru: "Некоторые карты позволяют заклинанию или перманенту лежать рубашкой вверх."
"708.2":
  en: "A face-down spell or permanent has only the characteristics given by whatever let it be face down, and those are what a copy gets."
  ru: "У заклинания или перманента рубашкой вверх есть только те характеристики, которые задало позволившее это правило или способность; они же и копируются."
