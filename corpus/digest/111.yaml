# A model-written summary of section 111, not the official text.
"111":
  en: "Tokens"
  ru: "Фишки"
"111.1":
  en: "A token stands for a permanent that has no card; effects put it onto the battlefield."
  ru: "Фишка обозначает перманент, у которого нет карты; на поле битвы ее выводят эффекты."
"111.2":
  en: "A token is owned by its creator, and enters under their control."
  ru: "Фишкой владеет создавший ее игрок, и под его контролем она выходит на поле битвы."
"111.7":
  en: "A token off the battlefield vanishes as a state-based action, though its zone change still triggers abilities first."
  ru: "Фишка вне поля битвы исчезает действием, вызванным состоянием, но от ее смены зоны успевают сработать способности."
"111.10":
  en: "Some tokens are defined in the subrules, so cards only name them. The effect making one may alter it."
  ru: "Некоторые фишки описаны в подпунктах, и карты их только называют. Создающий эффект может изменить такую фишку."
"111.10a":
  en: "A Treasure is a colorless artifact token: tap and sacrifice it for one mana of any color."
  ru: "Клад — бесцветная фишка артефакта: поверните и пожертвуйте ее, чтобы добавить одну ману любого цвета."
"111.10b":
  en: "A Food is a colorless artifact token: pay {2}, tap and sacrifice it to gain 3 life."
  ru: "Еда — бесцветная фишка артефакта: заплатите {2}, поверните и пожертвуйте ее, чтобы получить 3 жизни."
"111.10c":
  en: "A Gold is a colorless artifact token: sacrifice it for one mana of any color."
  ru: "Золото — бесцветная фишка артефакта: пожертвуйте ее, чтобы добавить одну ману любого цвета."
"111.10f":
  en: "A Clue is a colorless artifact token: pay {2} and sacrifice it to draw a card."
  ru: "Улика — бесцветная фишка артефакта: заплатите {2} и пожертвуйте ее, чтобы взять карту."
"111.10g":
  en: "A Blood is a colorless artifact token: pay {1}, tap it, discard a card and sacrifice it to draw a card."
  ru: "Кровь — бесцветная фишка артефакта: заплатите {1}, поверните ее, сбросьте карту и пожертвуйте фишку, чтобы взять карту."
"111.10h":
  en: "A Powerstone is a colorless artifact token that taps for {C}, which can't go toward nonartifact spells."
  ru: "Камень силы — бесцветная фишка артефакта, которая поворачивается за {C}; эту ману нельзя тратить на неартефактные заклинания."
