# A model-written summary of section 112, not the official text.
"112":
  en: "Spells"
  ru: "Заклинания"
"112.1":
  en: "A card is a spell while it is on the stack: from the start of casting until it resolves, is countered or otherwise leaves."
  ru: "Карта является заклинанием, пока находится в стеке: с начала разыгрывания и до тех пор, пока не разрешится, не будет отменена или не покинет стек иначе."
"112.1a":
  en: "A spell's copy is itself a spell, card or no card."
  ru: "Копия заклинания — тоже заклинание, даже если за ней нет карты."
"112.1b":
  en: "A copy of a card becomes a spell too when an effect lets a player cast it and they do."
  ru: "Копия карты тоже становится заклинанием, если игрок разыгрывает ее с разрешения эффекта."
"112.2":
  en: "A spell's owner is its card's owner, or for a copy the player it was put on the stack under. Its controller is by default whoever put it there."
  ru: "Заклинанием владеет владелец карты, а копией — тот, под чьим контролем она попала в стек. Контролирует заклинание по умолчанию тот, кто его туда поместил."
"112.2a":
  en: "A player who is told to copy a card and allowed to cast the copy owns that copy."
  ru: "Копией карты владеет игрок, которому велено ее создать и разрешено разыграть."
"112.3":
  en: "A spell that isn't a copy has its card's printed characteristics, with continuous effects applied."
  ru: "У заклинания, не являющегося копией, характеристики те, что напечатаны на карте, с поправкой на продолжительные эффекты."
"112.4":
  en: "A change that a resolving spell or ability makes to a permanent spell's characteristics carries over to the permanent."
  ru: "Изменение характеристик заклинания перманента, внесенное разрешившимся заклинанием или способностью, переходит и на сам перманент."
