# A model-written summary of the examples of section 710, not the official text.
"710.2/1":
  en: "Akki Lavarunner flips into the legendary Tok-Tok, Volcano Born. A search for a legendary card can't find it, and a bonus for legendary creatures applies only once it has flipped."
  ru: "Akki Lavarunner переворачивается в легендарное существо Tok-Tok, Volcano Born. Поиск легендарной карты его не найдет, а прибавку для легендарных существ он получит только перевернутым."
