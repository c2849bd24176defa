# A model-written summary of section 716, not the official text.
"716":
  en: "Class Cards"
  ru: "Карты Классов"
"716.1":
  en: "A Class has a banded text box with two level bars, beside an upright picture."
  ru: "У Класса текстовое поле разбито на части с двумя полосами уровня, а рядом вертикальная иллюстрация."
"716.2":
  en: "A Class's level bar, showing a cost and a level, is both an activated ability and a static one that grants the abilities in its section."
  ru: "Полоса уровня Класса со стоимостью и номером — это сразу активируемая способность и статическая, дающая способности из своей части текста."
"716.2a":
  en: "At sorcery timing, pay a level's cost to reach it from the level just below. The Class has that level's abilities from then on, at higher levels too."
  ru: "Только как волшебство заплатите стоимость уровня, чтобы перейти на него с предыдущего. Способности этого уровня есть у Класса и на нем, и на более высоких."
