# A model-written summary of the examples of section 305, not the official text.
"305.5/1":
  en: "A basic land with \"Mountain\" after the dash has the land type Mountain."
  ru: "У базовой земли со словом «Гора» после тире есть тип земли Гора."
