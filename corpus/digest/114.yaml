# A model-written summary of section 114, not the official text.
"114":
  en: "Emblems"
  ru: "Эмблемы"
"114.1":
  en: "An emblem is an object in the command zone that has abilities and, as a rule, nothing else."
  ru: "Эмблема — объект в зоне командования, у которого есть способности и, как правило, больше ничего."
"114.2":
  en: "A player who gets an emblem puts it in the command zone, and owns and controls it."
  ru: "Игрок, получивший эмблему, кладет ее в зону командования, владеет ею и контролирует ее."
