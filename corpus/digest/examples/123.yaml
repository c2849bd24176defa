# A model-written summary of the examples of section 123, not the official text.
"123.6b/1":
  en: "The sticker \"Dark\" goes on Bear Cub: its controller puts the word first, in the middle or last, and announces the result."
  ru: "На Bear Cub помещают наклейку со словом Dark: контролирующий игрок ставит его в начало, середину или конец имени и объявляет результат."
"123.6c/1":
  en: "An exiled Fae of Wishes has \"Mana\" stuck after its second word. Cast as its one-word Adventure it is \"Granted Mana\", and back in exile it is \"Fae of Mana Wishes\" again."
  ru: "У изгнанной «Феи Желаний» наклейка стоит после второго слова английского имени. У ее Приключения «Исполнено» имя из одного слова, и наклейка оказывается в конце, а в изгнании снова встает после второго слова."
"123.6c/2":
  en: "It That Betrays has \"Eldrazi\" stuck after its third word, and becomes a copy of Seeker of the Way: it is \"Seeker of the Eldrazi Way\"."
  ru: "Существо «Тот, Кто Предает» с наклейкой после третьего слова английского имени становится копией «Искателя Пути»: слово с наклейки стоит после третьего слова нового имени."
"123.6c/3":
  en: "Witness Protection renames a creature that already has a name sticker. Being the later text change, it leaves the name as just \"Legitimate Businessperson\"."
  ru: "«Защита Свидетеля» переименовывает существо, на котором уже есть наклейка имени. Это более позднее изменение текста, поэтому слова с наклейки в новом имени нет."
