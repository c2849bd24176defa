# A model-written summary of section 732, not the official text.
"732":
  en: "Taking Shortcuts"
  ru: "Сокращения"
"732.1":
  en: "Players usually use shortcuts that everyone understands, rather than announcing every action and pass."
  ru: "Обычно игроки пользуются понятными всем сокращениями, а не объявляют каждое действие и каждый пас."
