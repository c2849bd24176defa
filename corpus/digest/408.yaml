# A model-written summary of section 408, not the official text.
"408":
  en: "Command"
  ru: "Зона командования"
"408.1":
  en: "The command zone holds special objects that affect the whole game but aren't permanents and can't be destroyed."
  ru: "В зоне командования находятся особые объекты, которые влияют на всю партию, но не являются перманентами и не могут быть уничтожены."
