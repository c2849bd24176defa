# A model-written summary of section 700, not the official text.
"700":
  en: "General"
  ru: "Общие положения"
"700.1":
  en: "An event is anything that happens in the game. What one ability sees as a single event, another may see as several."
  ru: "Событие — все, что происходит в игре. То, что для одной способности одно событие, для другой может быть несколькими."
"700.2":
  en: "A modal spell or ability tells a player to choose from two or more bulleted options, its modes."
  ru: "Модальное заклинание или способность предлагает выбрать из двух или более пунктов списка — режимов."
"700.2a":
  en: "Modes are chosen by the controller while casting or activating. A mode that would be illegal, say for lack of targets, is off limits."
  ru: "Режимы выбирает контролирующий игрок при розыгрыше или активации. Режим, который был бы нелегален, например из-за отсутствия целей, выбрать нельзя."
"700.2d":
  en: "A mode can be chosen only once, unless the spell allows repeats. A repeated mode counts as written that many times, with the same or different targets."
  ru: "Каждый режим выбирают не больше раза, если заклинание не разрешает повторов. Повторенный режим считается записанным столько же раз, а цели у него могут совпадать или различаться."
"700.2i":
  en: "On some modal spells each mode is priced in pawprints, and you may pick any modes whose total is within the stated number."
  ru: "У некоторых модальных заклинаний режимы оценены в символах лапы, и выбрать можно любые, сумма которых не превышает указанного числа."
"700.3":
  en: "Some effects sort objects into piles for a while."
  ru: "Некоторые эффекты на время раскладывают объекты по стопкам."
"700.4":
  en: "To die is to go from the battlefield to a graveyard."
  ru: "Умереть — значит попасть с поля битвы на кладбище."
"700.5":
  en: "Your devotion to a color is how many symbols of it are in your permanents' mana costs. For two colors, count each symbol that is either or both."
  ru: "Ваша преданность цвету — число символов этого цвета в мана-стоимостях ваших перманентов. Для двух цветов считают каждый символ, имеющий хотя бы один из них."
"700.6":
  en: "Historic objects are artifacts, Sagas and anything legendary."
  ru: "Исторические объекты — это артефакты, Саги и все легендарное."
"700.8":
  en: "Your party is made of your creatures: at most one each of Cleric, Rogue, Warrior and Wizard."
  ru: "Ваш отряд состоит из ваших существ: в нем не больше одного Священника, одного Бродяги, одного Воина и одного Чародея."
"700.9":
  en: "A permanent is modified if it has a counter, Equipment, or an Aura that its own controller controls."
  ru: "Перманент считается измененным, если на нем есть жетон, Снаряжение или Аура под контролем того же игрока."
"700.12":
  en: "Outlaws are Assassins, Mercenaries, Pirates, Rogues and Warlocks."
  ru: "Изгои — это Убийцы, Наемники, Пираты, Бродяги и Колдуны."
"700.13":
  en: "You commit a crime by putting on the stack, through casting, activating or a trigger, something that targets an opponent, their permanent, spell or ability, or a card in their graveyard."
  ru: "Вы совершаете преступление, когда разыгрываете, активируете или кладете в стек как срабатывание то, что выбирает целью оппонента, его перманент, заклинание, способность или карту на его кладбище."
"700.14":
  en: "You expend N when paying for a spell brings the mana you have spent on spells this turn from below N to N or more."
  ru: "Вы расходуете N, когда после оплаты заклинания потраченная вами за ход на заклинания мана впервые достигает N."
"700.16":
  en: "A worthy creature is a red or white legendary creature that is no Villain."
  ru: "Достойное существо — красное или белое легендарное существо, не являющееся Злодеем."
