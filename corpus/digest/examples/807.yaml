# A model-written summary of the examples of section 807, not the official text.
"807.4a/1":
  en: "Sixteen players use four turn markers, and fifteen use three."
  ru: "На шестнадцать игроков приходится четыре маркера хода, а на пятнадцать — три."
"807.4j/1":
  en: "You cast Time Walk, but that turn your left-hand neighbour leaves and your marker is removed when the turn ends. You take the extra turn just before your normal one, when a marker next reaches you."
  ru: "Вы разыгрываете Time Walk, но в том же ходу выбывает ваш сосед слева, и по окончании хода ваш маркер убирают. Дополнительный ход вы сделаете перед своим обычным, когда до вас снова дойдет маркер."
