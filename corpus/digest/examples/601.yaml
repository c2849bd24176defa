# A model-written summary of the examples of section 601, not the official text.
"601.2c/1":
  en: "\"Two target creatures\" needs two different ones, but \"target artifact and target land\" can pick one artifact land for both."
  ru: "Для «двух целевых существ» нужны два разных, а «целевым артефактом и целевой землей» может быть одна и та же артефактная земля."
"601.2h/1":
  en: "You cast Altar's Reap, normally {1}{B}, sacrificing the Thunderscape Familiar that makes it {1} cheaper. The cost was locked in first, so you pay just {B}."
  ru: "Вы разыгрываете «Алтарную Жатву», обычно стоящую {1}{B}, и жертвуете для нее Thunderscape Familiar, который удешевляет ее на {1}. Стоимость зафиксирована раньше, так что вы платите только {B}."
"601.3a/1":
  en: "Void Winnower bars opponents' spells of even mana value. An opponent may still start casting Rolling Thunder, since X can make its value odd."
  ru: "«Веятель Пустоты» запрещает оппонентам заклинания с четной мановой ценностью. Оппонент все же может начать разыгрывать «Наступление Бури»: выбор X способен сделать ее нечетной."
"601.3b/1":
  en: "Your Auras may be cast as though they had flash: you can start casting a creature card with bestow that way, since bestowing makes it an Aura spell."
  ru: "Вам разрешено разыгрывать Ауры, как если бы у них был Миг: так можно начать разыгрывать и карту существа с Даром, ведь за стоимость Дара она станет заклинанием Ауры."
"601.3e/1":
  en: "Garruk's Horde lets you cast creature spells from your library's top: a noncreature card with morph there can be cast face down."
  ru: "«Орда Гаррука» позволяет разыгрывать заклинания существ с верха библиотеки: лежащую там карту с Оборотнем можно разыграть рубашкой вверх, даже если она не существо."
"601.3e/2":
  en: "Giant Killer is on top of your library. Melek, Izzet Paragon lets you cast only its instant Adventure, Chop Down, and Garruk's Horde only the creature."
  ru: "На верху вашей библиотеки лежит «Убийца Великанов». «Мелек, Эталон Иззетов» позволяет разыграть только его Приключение, мгновенное заклинание «Срубить», а «Орда Гаррука» — только само существо."
"601.4/1":
  en: "Inscription of Abundance allows any number of modes if kicked: you may pick several, though the kicker is announced after the modes."
  ru: "«Письмена Изобилия» с Усилителем позволяют выбрать сколько угодно режимов: можно назвать несколько, хотя об Усилителе объявляют после режимов."
