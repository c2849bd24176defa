# A model-written summary of the examples of section 702, not the official text.
"702.1a/1":
  en: "Varolz, the Scar-Striped gives creature cards a scavenge cost equal to their mana cost. That mana alone is the scavenge cost; the activation cost also includes exiling the card."
  ru: "«Варольц, Изрезанный Шрамами» дает картам существ Утилизацию за их мана-стоимость. Стоимость Утилизации — только эта мана, а в стоимость активации входит еще и изгнание карты."
"702.1b/1":
  en: "Volcano Hellion's echo cost is your life total. If that falls from 10 to 5 while the trigger waits, you pay {5}."
  ru: "Стоимость Эха у «Вулканического Гелиона» равна вашему количеству жизней. Если до разрешения способности оно упало с 10 до 5, платить нужно {5}."
"702.1b/2":
  en: "Past in Flames gives Fire//Ice flashback for its mana cost. That is {2}{U}{R} in the graveyard, but {1}{R} once you cast it as Fire."
  ru: "«Полыхающее Прошлое» дает карте Fire//Ice Воспоминание за ее мана-стоимость. На кладбище это {2}{U}{R}, а у разыгрываемой половины Fire — {1}{R}."
"702.1c/1":
  en: "Concerted Effort shares landwalk and protection, among other keywords. Each of your creatures gains every kind of these that any of them has."
  ru: "«Совместные усилия» раздают, среди прочего, Знание земель и Защиту. Каждое ваше существо получает все их разновидности, какие есть у ваших существ."
"702.14d/1":
  en: "A player with a snow Forest can't block an attacker with snow forestwalk, even if they have a creature with that ability too."
  ru: "Игрок со снежным Лесом не может блокировать атакующего со Знанием снежных лесов, даже имея свое существо с той же способностью."
"702.15e/1":
  en: "Two of your creatures with lifelink deal combat damage at once. Your Ajani's Pridemate triggers twice."
  ru: "Два ваших существа с Цепью жизни одновременно наносят боевые повреждения. Способность вашего «Соплеменника Аджани» срабатывает дважды."
"702.19b/1":
  en: "A 2/2 blocks both a 1/1 and a 3/3 with trample. Each attacker may assign it 1 damage, leaving 2 to trample over to the player."
  ru: "Существо 2/2 блокирует сразу 1/1 и 3/3 с Пробивным ударом. Каждый атакующий может распределить ему по 1 повреждению, и тогда 2 достанутся игроку."
"702.19b/2":
  en: "A 2/2 with protection from green blocks a green 6/6 with trample. It must be assigned at least 2, though that will be prevented; the rest may go to it or to the player."
  ru: "Существо 2/2 с Защитой от зеленого блокирует зеленое 6/6 с Пробивным ударом. Блокирующему нужно распределить не меньше 2 повреждений, хотя они и будут предотвращены; остальное можно делить между ним и игроком."
"702.19c/1":
  en: "A 1/1 and a 7/7 with trample over planeswalkers attack a planeswalker with three loyalty. They may assign it 1 and 2, leaving 5 for the defending player."
  ru: "Существо 1/1 и существо 7/7 с Пробивным ударом через planeswalker'ов атакуют planeswalker'а с тремя жетонами верности. Ему можно распределить 1 и 2 повреждения, а оставшиеся 5 — защищающемуся игроку."
"702.22h/1":
  en: "A flyer and a creature with swampwalk attack as a band into a player with a Swamp. Blocking the flyer blocks the swampwalker too."
  ru: "Существо с Полетом и существо со Знанием болот атакуют группой игрока, у которого есть Болото. Если заблокировать первое, заблокированным станет и второе."
"702.24a/1":
  en: "A creature whose cumulative upkeep is {W} or {U} goes from two age counters to one more. Each counter may be paid for with either color, in any mix."
  ru: "Существо с Накопительной поддержкой «{W} или {U}» получает к двум жетонам возраста еще один. За каждый жетон можно платить любым из этих цветов, в любом сочетании."
"702.24a/2":
  en: "A cumulative upkeep of sacrificing a creature reaches two age counters. It takes two different creatures, or else the creature with the upkeep is sacrificed."
  ru: "У существа с Накопительной поддержкой «пожертвуйте существо» становится два жетона возраста. Нужно пожертвовать два разных существа, иначе жертвуют его самого."
"702.24b/1":
  en: "A creature with no age counters has two cumulative upkeeps of 1 life. The first adds a counter and asks for 1 life; the second adds another and asks for 2."
  ru: "У существа без жетонов возраста две Накопительные поддержки по 1 жизни. Первая добавляет жетон и требует 1 жизнь, вторая добавляет еще один и требует 2."
"702.26b/1":
  en: "One of your three creatures is phased out when you draw a card for each creature you control. You draw two."
  ru: "Одно из трех ваших существ в противофазе, а вы берете по карте за каждое свое существо. Вы возьмете две."
"702.26b/2":
  en: "A spell destroys all creatures while one of yours is phased out. That one survives."
  ru: "Заклинание уничтожает все существа, пока одно из ваших в противофазе. Оно уцелеет."
"702.44c/1":
  en: "With sunburst as its modular number, a permanent enters with one +1/+1 counter per color spent on it. When it dies, a target artifact creature may get as many as it had."
  ru: "Перманент, у которого число Модульности задает Солнечный луч, выходит с жетоном +1/+1 за каждый цвет потраченной на него маны. Когда он умирает, целевому артефактному существу можно дать столько таких жетонов, сколько было на нем."
"702.47a/1":
  en: "A spliced card stays in hand, so it can be cast or spliced again later, or even discarded to pay for that same spell."
  ru: "Сращиваемая карта остается в руке: позже ее можно разыграть или срастить снова, а можно даже сбросить в оплату того же заклинания."
"702.47c/1":
  en: "Red Glacial Ray is spliced onto blue Reach Through Mists. The blue spell deals the 2 damage, so it can target and hurt a creature with protection from red."
  ru: "Красную карту Glacial Ray сращивают с синим заклинанием Reach Through Mists. Эти 2 повреждения наносит синее заклинание, поэтому Защита от красного не мешает ни выбрать цель, ни нанести их."
"702.51b/1":
  en: "Heartless Summoning cuts Siege Wurm from {5}{G}{G} to {3}{G}{G}. After using mana abilities, you may convoke it with as many as two green creatures and three others, paying the rest in mana."
  ru: "«Бессердечный Вызов» снижает стоимость «Осадного Вурма» с {5}{G}{G} до {3}{G}{G}. После активации мана-способностей можно повернуть для Созыва до двух зеленых существ и до трех других, а остаток заплатить маной."
"702.65b/1":
  en: "You activate aura swap, but your only Aura in hand couldn't enchant that permanent. Nothing happens."
  ru: "Вы активируете Обмен ауры, но единственная Аура в вашей руке не может зачаровать этот перманент. Ничего не происходит."
"702.65b/2":
  en: "You activate aura swap on an Aura that someone else owns. Nothing happens."
  ru: "Вы активируете Обмен ауры у Ауры, которой владеет другой игрок. Ничего не происходит."
"702.103d/1":
  en: "Aether Storm forbids creature spells. A creature card can still be cast bestowed."
  ru: "Aether Storm запрещает разыгрывать заклинания существ. Разыграть карту существа как дарованную все равно можно."
"702.103d/2":
  en: "Garruk's Horde lets you cast creature spells off the top of your library. A bestow card there can be cast as a creature, but not bestowed."
  ru: "«Орда Гаррука» позволяет разыгрывать заклинания существ с верха библиотеки. Карту с Даром оттуда можно разыграть как существо, но не как дарованную."
"702.164b/1":
  en: "A creature with toxic 2 gains toxic 1. That makes 3 in total."
  ru: "Существо с Токсичностью 2 получает Токсичность 1. Общее значение равно 3."
"702.177b/1":
  en: "Elvish Refueler lets you reuse an exhaust ability if you have activated none this turn. Once you start activating its own, you can't reuse the spent exhaust mana ability of Loot, the Pathfinder to pay for it."
  ru: "Elvish Refueler позволяет повторить способность с Выхлопом, если в этом ходу вы таких не активировали. Начав активировать его собственную, вы уже не можете оплатить ее, повторив использованную мана-способность с Выхлопом карты Loot, the Pathfinder."
"702.184c/1":
  en: "With Tapestry Warden, your creatures whose toughness exceeds their power station with their toughness."
  ru: "При Tapestry Warden ваши существа, у которых выносливость больше силы, дают Станции жетоны по выносливости."
