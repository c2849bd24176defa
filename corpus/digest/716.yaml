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
"716.2b":
  en: "Any permanent can have a level, and keeps it even after ceasing to be a Class. Levels aren't copied."
  ru: "Уровень может быть у любого перманента и сохраняется, даже если тот перестал быть Классом. Уровень не копируется."
"716.2c":
  en: "\"To gain a Class level\" is to activate a level bar's ability."
  ru: "«Получить уровень Класса» — значит активировать способность полосы уровня."
"716.2d":
  en: "A permanent with no level counts as level 1."
  ru: "Перманент без уровня считается имеющим уровень 1."
"716.3":
  en: "Abilities not under a level bar work as usual. So a Class always has the one in its top section, of whatever kind."
  ru: "Способности, перед которыми нет полосы уровня, работают как обычно. В частности, способность из верхней части текста, какого бы вида она ни была, есть у Класса всегда."
"716.4":
  en: "Class levels and leveler cards are unrelated: level up and level counters do nothing for a Class, nor class levels for a leveler."
  ru: "Уровни Класса и карты с уровнями никак не связаны: Повышение уровня и жетоны уровня не действуют на Класс, а уровни Класса — на такие карты."
