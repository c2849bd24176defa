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
  en: "The controller picks modes while casting a spell or activating an ability. A mode that would be illegal, say for lack of targets, is off limits."
  ru: "Режимы заклинания или активируемой способности контролирующий игрок выбирает при разыгрывании или активации. Режим, который был бы нелегален, например из-за отсутствия целей, выбрать нельзя."
"700.2b":
  en: "A trigger's controller picks its modes while putting it on the stack, and can't pick one that would be illegal, say for lack of targets. With no mode picked, it is taken off the stack."
  ru: "Режимы сработавшей способности контролирующий игрок выбирает, помещая ее в стек; нелегальный режим, например без возможных целей, выбрать нельзя. Если не выбран ни один, способность удаляется из стека."
"700.2c":
  en: "Targets are needed only for the modes that were picked; those of the other modes don't exist."
  ru: "Цели нужны только для выбранных режимов; целей остальных режимов как бы нет."
"700.2d":
  en: "A mode can be chosen only once, unless the spell allows repeats. A repeated mode counts as written that many times, with the same or different targets."
  ru: "Каждый режим выбирают не больше раза, если заклинание не разрешает повторов. Повторенный режим считается записанным столько же раз, а цели у него могут совпадать или различаться."
"700.2e":
  en: "When another player is to pick the mode, they do it at the usual moment. If several players qualify, the controller says which one picks."
  ru: "Если режим должен выбрать другой игрок, он делает это в обычный для выбора момент. Когда таких игроков несколько, выбирающего назначает тот, кто контролирует заклинание или способность."
"700.2f":
  en: "Each mode may ask for its own kind of target, and a change of target never changes the mode."
  ru: "У каждого режима могут быть свои требования к целям, а смена цели никогда не меняет режим."
"700.2g":
  en: "A copy keeps the original's modes; its controller can't pick others."
  ru: "Копия сохраняет режимы оригинала; выбрать ей другие нельзя."
"700.2h":
  en: "A cost printed before a mode is an additional cost for picking it. The costs of all picked modes are paid while casting."
  ru: "Стоимость, указанная перед режимом, — дополнительная стоимость за его выбор. При разыгрывании платят такие стоимости всех выбранных режимов."
"700.2i":
  en: "On some modal spells each mode is priced in pawprints, and you may pick any modes whose total is within the stated number."
  ru: "У некоторых модальных заклинаний режимы оценены в символах лапы, и выбрать можно любые, сумма которых не превышает указанного числа."
"700.3":
  en: "Some effects sort objects into piles for a while."
  ru: "Некоторые эффекты на время раскладывают объекты по стопкам."
"700.3a":
  en: "Each object goes in one pile and only one, unless the effect says differently."
  ru: "Каждый объект попадает ровно в одну стопку, если эффект не говорит иного."
"700.3b":
  en: "A pile is no object; the things in it remain separate objects."
  ru: "Стопка — не объект; все, что в ней лежит, остается отдельными объектами."
"700.3c":
  en: "Making piles moves nothing to another zone, and a graveyard's order has to be kept."
  ru: "Раскладывание по стопкам не меняет зону объектов, а порядок карт на кладбище при этом нужно сохранить."
"700.3d":
  en: "A pile may be of any size, even empty."
  ru: "В стопке может быть сколько угодно объектов, она может быть и пустой."
"700.4":
  en: "To die is to go from the battlefield to a graveyard."
  ru: "Умереть — значит попасть с поля битвы на кладбище."
"700.5":
  en: "Your devotion to a color is how many symbols of it are in your permanents' mana costs. For two colors, count each symbol that is either or both."
  ru: "Ваша преданность цвету — число символов этого цвета в мана-стоимостях ваших перманентов. Для двух цветов считают каждый символ, имеющий хотя бы один из них."
"700.5a":
  en: "Devotion, with effects that adjust it, is counted after copy, control and text-changing effects but before all other changes to permanents' characteristics. This departs from rule 613.10."
  ru: "Преданность, с учетом меняющих ее эффектов, считают после эффектов копирования, смены контроля и изменения текста, но до всех прочих изменений характеристик перманентов. Это исключение из правила 613.10."
"700.6":
  en: "Historic objects are artifacts, Sagas and anything legendary."
  ru: "Исторические объекты — это артефакты, Саги и все легендарное."
"700.7":
  en: "A phrase like \"this creature\" picks out one particular object, and still means it when the description no longer fits."
  ru: "Оборот вроде «это существо» указывает на конкретный объект и относится к нему, даже если тот уже не подходит под описание."
"700.8":
  en: "Your party is made of your creatures: at most one each of Cleric, Rogue, Warrior and Wizard."
  ru: "Ваш отряд состоит из ваших существ: в нем не больше одного Священника, одного Бродяги, одного Воина и одного Чародея."
"700.8a":
  en: "The game itself counts a party, from zero to four. Players don't name its members."
  ru: "Размер отряда, от нуля до четырех, игра определяет сама. Игроки не объявляют, кто в него входит."
"700.8b":
  en: "A creature with several party types fills only one place, whichever makes the party largest."
  ru: "Существо с несколькими подходящими типами занимает в отряде только одно место — то, при котором отряд выйдет наибольшим."
"700.8c":
  en: "A party of four creatures is full."
  ru: "Полный отряд — это отряд из четырех существ."
"700.8d":
  en: "To choose a party for Stick Together, each player picks at most one of their creatures for each party type."
  ru: "Выбирая отряд для карты Stick Together, каждый игрок выбирает не больше одного своего существа каждого из типов отряда."
"700.9":
  en: "A permanent is modified if it has any counter, is equipped (by anyone's Equipment), or is enchanted by an Aura that its own controller controls."
  ru: "Перманент считается измененным, если на нем есть любой жетон, чье угодно Снаряжение или же Аура под контролем того же игрока, что и он сам."
"700.10":
  en: "A permanent \"was activated this turn\" if an ability of it was, even if it has since lost that ability or the activating player has left the game."
  ru: "Перманент «был активирован в этом ходу», если в этом ходу активировали его способность, даже если он ее уже потерял или активировавший игрок покинул партию."
"700.11":
  en: "A player has descended once for each permanent card that reached their graveyard this turn, from any zone. The cards needn't still be there."
  ru: "Игрок спустился столько раз, сколько карт перманентов попало в этом ходу на его кладбище из любых зон. Оставаться там эти карты не обязаны."
"700.12":
  en: "Outlaws are Assassins, Mercenaries, Pirates, Rogues and Warlocks."
  ru: "Изгои — это Убийцы, Наемники, Пираты, Бродяги и Колдуны."
"700.12a":
  en: "Outlaws that a player controls means permanents only, unless the effect says more."
  ru: "Изгои под контролем игрока — это только перманенты, если не сказано иное."
"700.13":
  en: "You commit a crime by putting on the stack, through casting, activating or a trigger, something that targets an opponent, a permanent, spell or ability they control, or a card in their graveyard."
  ru: "Вы совершаете преступление, когда разыгрываете заклинание, активируете способность или помещаете в стек сработавшую, если среди целей есть оппонент, перманент, заклинание или способность под его контролем либо карта на его кладбище."
"700.14":
  en: "You expend N when paying for a spell brings the mana you have spent on spells this turn from below N to N or more."
  ru: "Вы расходуете N, когда после оплаты заклинания потраченная вами за ход на заклинания мана впервые достигает N."
"700.15":
  en: "\"Enters\", on its own, means entering the battlefield."
  ru: "Слово «выходит» без уточнения означает выход на поле битвы."
"700.16":
  en: "A worthy creature is a legendary creature that is red, white or both, and is no Villain."
  ru: "Достойное существо — легендарное существо красного, белого или обоих этих цветов, не являющееся Злодеем."
