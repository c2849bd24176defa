# A model-written summary of section 306, not the official text.
"306":
  en: "Planeswalkers"
  ru: "Planeswalker'ы"
"306.1":
  en: "A planeswalker is cast from hand in your own main phase, with priority and an empty stack. It goes on the stack as a spell."
  ru: "Planeswalker'а разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Он идет в стек как заклинание."
"306.2":
  en: "A resolving planeswalker spell enters the battlefield under its controller's control."
  ru: "Разрешаясь, заклинание planeswalker'а выходит на поле битвы под контролем того, кто его контролировал."
"306.3":
  en: "A planeswalker's subtypes, called planeswalker types, follow the dash, one word each, and it may have several. They are listed in 205.3j."
  ru: "Подтипы planeswalker'а, или типы planeswalker'ов, стоят после тире, по слову на каждый; их может быть несколько. Список — в 205.3j."
"306.4":
  en: "The old rule against controlling two planeswalkers of one type is gone. Planeswalkers from that time are now legendary, and follow the legend rule."
  ru: "Старое правило, запрещавшее контролировать двух planeswalker'ов одного типа, отменено. Карты того времени стали легендарными и подчиняются правилу легенд."
"306.5":
  en: "Only planeswalkers have loyalty."
  ru: "Верность есть только у planeswalker'ов."
"306.5a":
  en: "Off the battlefield, a planeswalker card's loyalty is its printed number."
  ru: "Вне поля битвы верность карты planeswalker'а равна напечатанному на ней числу."
"306.5b":
  en: "A planeswalker enters with as many loyalty counters as its printed loyalty, through a built-in replacement effect."
  ru: "Planeswalker выходит на поле битвы с жетонами верности по напечатанному на нем числу; это присущий ему эффект замещения."
"306.5c":
  en: "On the battlefield, a planeswalker's loyalty is its count of loyalty counters."
  ru: "На поле битвы верность planeswalker'а равна числу его жетонов верности."
"306.5d":
  en: "A planeswalker's activated abilities that cost a loyalty symbol are loyalty abilities. You can use one of your permanent's with priority and an empty stack in your own main phase, if none of them was used this turn."
  ru: "Активируемые способности planeswalker'а с символом верности в стоимости — это способности верности. У своего перманента такую способность активируют с приоритетом при пустом стеке в свою главную фазу, если в этом ходу ни одну из них еще не активировали."
"306.6":
  en: "Creatures may attack planeswalkers."
  ru: "Planeswalker'ов можно атаковать."
"306.7":
  en: "Noncombat damage to an opponent can no longer be redirected to their planeswalker. Some old cards were reworded to damage planeswalkers directly."
  ru: "Небоевые повреждения оппоненту больше нельзя перенаправить его planeswalker'у. Текст некоторых старых карт исправлен, чтобы они наносили повреждения planeswalker'ам напрямую."
"306.8":
  en: "A planeswalker loses one loyalty counter per point of damage."
  ru: "Planeswalker теряет по жетону верности за каждое повреждение."
"306.9":
  en: "State-based actions put a planeswalker at 0 loyalty into its owner's graveyard."
  ru: "Planeswalker'а с верностью 0 действия, вызванные состоянием, отправляют на кладбище владельца."
"2014-02-01/306.7":
  en: "When your source would deal noncombat damage to an opponent, you may redirect it to one of their planeswalkers. You decide as this replacement effect applies, in the usual order."
  ru: "Небоевые повреждения, которые ваш источник должен нанести оппоненту, можно перенаправить его planeswalker'у. Решение принимают, когда этот эффект замещения применяется в обычном порядке."
