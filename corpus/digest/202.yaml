# A model-written summary of section 202, not the official text.
"202":
  en: "Mana Cost and Color"
  ru: "Мана-стоимость и цвет"
"202.1":
  en: "The mana cost is the row of mana symbols near a card's top, usually at the right."
  ru: "Мана-стоимость — ряд мана-символов в верхней части карты, обычно справа."
"202.2":
  en: "An object's colors are those of its mana cost's symbols, not of its frame."
  ru: "Цвета объекта определяются символами его мана-стоимости, а не рамкой."
"202.2d":
  en: "Hybrid and Phyrexian symbols in a mana cost give the object all their colors."
  ru: "Гибридные и фирексийские символы в мана-стоимости дают объекту все свои цвета."
"202.3":
  en: "Mana value is how much mana an object's mana cost adds up to, whatever the colors."
  ru: "Мановая ценность — общее количество маны в мана-стоимости объекта без учета цветов."
"202.3a":
  en: "With no mana cost, mana value is 0, except for melded permanents and the back faces of nonmodal double-faced permanents and spells."
  ru: "Без мана-стоимости мановая ценность равна 0; исключения — соединенные перманенты и обратные стороны немодальных двусторонних перманентов и заклинаний."
"202.3b":
  en: "A nonmodal back face takes its mana value from the front face's cost, but a copy of that back face has mana value 0."
  ru: "Мановая ценность обратной стороны немодальной карты считается по стоимости лицевой, а у копии такой стороны она равна 0."
"202.3e":
  en: "For mana value, X is the chosen number on the stack and 0 everywhere else."
  ru: "При подсчете мановой ценности X в стеке равен выбранному числу, а в остальных зонах — 0."
