# A model-written summary of the examples of section 611, not the official text.
"611.2b/1":
  en: "Master Thief takes an artifact for as long as you control the Thief. If you lose the Thief before its trigger resolves, the trigger does nothing."
  ru: "«Искусный Похититель» дает контроль над артефактом, пока вы контролируете самого Похитителя. Если потерять контроль над ним до разрешения способности, она ничего не сделает."
"611.2c/1":
  en: "A spell gives all white creatures +1/+1 for the turn: those white at resolution keep it through a change of color, and those that enter or turn white later get nothing."
  ru: "Заклинание дает всем белым существам +1/+1 до конца хода: бывшие белыми при разрешении сохраняют бонус и при смене цвета, а вышедшие или побелевшие позже его не получают."
"611.2c/2":
  en: "Preventing all damage from creatures this turn changes the rules, not characteristics, so it covers creatures that enter, or permanents that become creatures, later on."
  ru: "Предотвращение всех повреждений от существ в этом ходу меняет правила, а не характеристики, поэтому касается и тех, кто выйдет или станет существом позже."
"611.2e/1":
  en: "Arbiter of the Ideal puts a permanent onto the battlefield that \"is\" an enchantment too: it enters as one, and triggers abilities that watch for enchantments entering."
  ru: "«Судья Идеалов» кладет на поле битвы перманент, который «является» еще и чарами: он выходит уже чарами, и на него срабатывают способности, следящие за выходом чар."
"611.3b/1":
  en: "A static ability gives all white creatures +1/+1: a creature gets the bonus on turning white, and loses it on ceasing to be."
  ru: "Статическая способность дает всем белым существам +1/+1: став белым, существо получает бонус, а перестав — теряет."
"611.3c/1":
  en: "With a static +1/+1 for white creatures in force, a white 1/1 enters as a 2/2, and is never there as a 1/1."
  ru: "При статическом бонусе +1/+1 для белых существ белое существо 1/1 выходит сразу как 2/2 и ни мгновения не бывает на поле битвы 1/1."
