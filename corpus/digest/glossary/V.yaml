# Model-written definitions of the glossary terms under V, not the official text.
"Vanguard":
  en: "1. A casual variant in which each player has a character card that grants abilities and adjusts their hand size and starting life. 2. That card's type; it stays in the command zone and is never cast or a permanent."
  ru: "1. Неформальный вариант, где у каждого игрока есть карта персонажа, которая дает способности и меняет размер руки и начальное количество жизней. 2. Тип такой карты; она остается в зоне командования, не разыгрывается и перманентом не является."
"Vanishing":
  en: "A keyword ability. With vanishing N, the permanent starts with N time counters and loses one in each of your upkeeps. Removing the last one triggers its sacrifice."
  ru: "Способность с ключевым словом. Перманент с Исчезновением N выходит с N жетонами времени и теряет по одному на каждом вашем шаге поддержки. Когда снят последний, срабатывает способность, по которой его жертвуют."
"Variant":
  en: "The kind of multiplayer game being played, such as Free-for-All or Two-Headed Giant. A game has just one, to which options may be added."
  ru: "Вид многопользовательской партии, например Каждый сам за себя или Двухголовый гигант. Такой вариант у партии только один, и к нему можно добавлять опции."
"Vehicle":
  en: "An artifact subtype with a printed power and toughness that count only while it is a creature, usually by being crewed."
  ru: "Подтип артефактов с напечатанными силой и выносливостью, которые действуют, только пока Машина является существом — обычно благодаря Экипажу."
"Venture into [Quality]":
  en: "A keyword action. It is venturing with the dungeon named, such as Undercity: if you aren't in a dungeon you must start that one, and if you are, you advance in your current one."
  ru: "Действие с ключевым словом. Это углубление в подземелье названного вида, например в Подгород. Если вы сейчас не в подземелье, то начинаете именно такое, а если уже в каком-то — продвигаетесь по нему как обычно."
"Venture into the Dungeon":
  en: "A keyword action. If you aren't in a dungeon, you choose one from outside the game and enter its top room; otherwise you follow an arrow to the next room. From the last room you complete it and start a new one."
  ru: "Действие с ключевым словом. Если вы не в подземелье, вы выбираете свою карту подземелья вне игры и входите в верхнюю комнату; иначе переходите по стрелке в следующую. Из последней комнаты вы завершаете подземелье и начинаете новое."
"Venture Marker":
  en: "The piece that shows your place in your dungeon. Moving it into a room triggers that room."
  ru: "Предмет, которым игрок отмечает свое место в подземелье. Когда маркер попадает в комнату, срабатывает ее способность."
"Vibranium Token":
  en: "A colorless, indestructible artifact token that taps for {C}. The mana pays for anything except casting nonartifact spells."
  ru: "Бесцветная фишка артефакта с Неразрушимостью, которая поворачивается за {C}. Эта мана годится на все, кроме разыгрывания неартефактных заклинаний."
"Vigilance":
  en: "A static ability. The creature stays untapped when it attacks. It must still be untapped to attack at all."
  ru: "Статическая способность. Атакуя, существо не поворачивается. Но чтобы атаковать, оно все равно должно быть развернуто."
"Visit":
  en: "A triggered ability. An Attraction does this when your roll to visit matches one of its lit numbers."
  ru: "Срабатывающая способность. Аттракцион выполняет ее, когда при вашем броске на посещение выпадает одно из горящих на нем чисел."
"Vote":
  en: "A keyword action. Starting with the named player and going in turn order, everyone picks one of the offered choices. The card says what the tally does."
  ru: "Действие с ключевым словом. Начиная с названного игрока, все в порядке ходов выбирают один из предложенных вариантов. К чему приводит итог, написано на карте."
