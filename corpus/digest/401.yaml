# A model-written summary of section 401, not the official text.
"401":
  en: "Library"
  ru: "Библиотека"
"401.1":
  en: "Your library is your deck, once the game has started."
  ru: "Библиотека — это колода игрока после начала партии."
