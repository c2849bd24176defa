# A model-written summary of section 806, not the official text.
"806":
  en: "Free-for-All Variant"
  ru: "Вариант «Каждый сам за себя»"
"806.1":
  en: "Free-for-All has no teams: everyone plays against everyone else."
  ru: "В варианте «Каждый сам за себя» нет команд: все играют против всех."
"806.2":
  en: "Free-for-All options are settled before the game; the subrules give the defaults."
  ru: "Опции варианта «Каждый сам за себя» оговаривают до партии; принятые по умолчанию перечислены в подпунктах."
"806.2a":
  en: "Range of influence is normally unlimited in Free-for-All. A limit, if there is one, is agreed beforehand and is equal for all."
  ru: "В варианте «Каждый сам за себя» радиус влияния обычно не ограничен. Если его ограничивают, то заранее и одинаково для всех."
"806.2b":
  en: "A Free-for-All game needs one, and only one, attack option: left, right or multiple players."
  ru: "В варианте «Каждый сам за себя» нужна ровно одна опция атаки: налево, направо или нескольких игроков."
"806.2c":
  en: "Creatures can't be deployed in Free-for-All."
  ru: "В варианте «Каждый сам за себя» передачи существ нет."
"806.3":
  en: "Free-for-All seating is random."
  ru: "В варианте «Каждый сам за себя» рассадка случайная."
