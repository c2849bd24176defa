# A model-written summary of section 202, not the official text.
"202":
  en: "Mana Cost and Color"
  ru: "Мана-стоимость и цвет"
"202.1":
  en: "The mana cost is the row of mana symbols near a card's top, usually at the right."
  ru: "Мана-стоимость — ряд мана-символов в верхней части карты, обычно справа."
"202.1a":
  en: "A mana cost is the mana spent to cast the card: each colored or colorless symbol takes mana of its type, and the generic part is paid besides. Phyrexian symbols are an exception (107.4f)."
  ru: "Мана-стоимость — это мана, которую тратят на разыгрывание карты: за цветные и бесцветные символы платят маной того же типа, а сверх того оплачивают немаркированную часть. Исключение — фирексийские символы (107.4f)."
"202.1b":
  en: "Lands, other cards with no symbols in that place, nontraditional cards, and tokens not given one normally have no mana cost, which is an unpayable cost. Lands are played without paying anything."
  ru: "Мана-стоимости обычно нет у земель, других карт без символов на ее месте, нетрадиционных карт и фишек, которым ее не задали; такая стоимость неоплачиваемая. Земли разыгрывают, ничего не платя."
"202.2":
  en: "An object's colors are those of its mana cost's symbols, not of its frame."
  ru: "Цвета объекта определяются символами его мана-стоимости, а не рамкой."
"202.2a":
  en: "The symbols of the five colors are {W} for white, {U} for blue, {B} for black, {R} for red and {G} for green."
  ru: "Символы пяти цветов: {W} — белый, {U} — синий, {B} — черный, {R} — красный, {G} — зеленый."
"202.2b":
  en: "A mana cost without colored symbols gives no color, so by its cost such an object is colorless."
  ru: "Мана-стоимость без цветных символов цвета не дает: по стоимости такой объект бесцветный."
"202.2c":
  en: "Symbols of several colors in a mana cost give the object all those colors, with or without a gold frame."
  ru: "Символы нескольких цветов в мана-стоимости дают объекту все эти цвета, даже если рамка не золотая."
"202.2d":
  en: "Hybrid and Phyrexian symbols in a mana cost give the object all their colors."
  ru: "Гибридные и фирексийские символы в мана-стоимости дают объекту все свои цвета."
"202.2e":
  en: "A color indicator, left of the type line, gives the object every color that it shows."
  ru: "Индикатор цвета слева от строки типа дает объекту все показанные на нем цвета."
"202.2f":
  en: "Effects can add, change or remove colors, as 105.3 describes."
  ru: "Эффекты могут давать, менять и отнимать цвета; см. 105.3."
"202.3":
  en: "Mana value is how much mana an object's mana cost adds up to, whatever the colors."
  ru: "Мановая ценность — общее количество маны в мана-стоимости объекта без учета цветов."
"202.3a":
  en: "With no mana cost, mana value is 0, except for melded permanents and the back faces of nonmodal double-faced permanents and spells."
  ru: "Без мана-стоимости мановая ценность равна 0; исключения — соединенные перманенты и оборотные стороны немодальных двусторонних перманентов и заклинаний."
"202.3b":
  en: "A nonmodal back face takes its mana value from the front face's cost, but a copy of that back face has mana value 0."
  ru: "Мановая ценность оборотной стороны немодальной карты считается по стоимости лицевой, а у копии такой стороны она равна 0."
"202.3c":
  en: "A melded permanent's mana value is that of its cards' front faces added together. Any copy of it has mana value 0, even one that is itself melded."
  ru: "Мановая ценность соединенного перманента — сумма по лицевым сторонам его карт. У любой его копии она равна 0, даже если копия сама состоит из соединенных карт."
"202.3d":
  en: "A split card's mana value adds up both halves off the stack, and on the stack when fused. Otherwise, on the stack only the half being cast counts."
  ru: "Мановая ценность двойной карты вне стека и слитого двойного заклинания — сумма по обеим половинам. В остальных случаях в стеке считают только разыгранную половину."
"202.3e":
  en: "For mana value, X is the chosen number on the stack and 0 everywhere else."
  ru: "При подсчете мановой ценности X в стеке равен выбранному числу, а в остальных зонах — 0."
"202.3f":
  en: "For mana value, a hybrid symbol counts as its larger half."
  ru: "При подсчете мановой ценности гибридный символ считают по большей половине."
"202.3g":
  en: "For mana value, a Phyrexian symbol counts as 1."
  ru: "При подсчете мановой ценности фирексийский символ считают за 1."
"202.4":
  en: "Additional costs, whether from the text or from an effect, are paid along with the others but are no part of the mana cost."
  ru: "Дополнительные стоимости, из текста или от эффекта, платят вместе с остальными, но в мана-стоимость они не входят."
