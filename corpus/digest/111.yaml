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
"111.10d":
  en: "A Walker is a black 2/2 Zombie token with that name."
  ru: "Ходячий — черная фишка Зомби 2/2 с этим именем."
"111.10e":
  en: "A Shard is a colorless enchantment token: pay {2} and sacrifice it to scry 1 and then draw a card."
  ru: "Осколок — бесцветная фишка чар: заплатите {2} и пожертвуйте ее, чтобы предсказать 1, а затем взять карту."
"111.10f":
  en: "A Clue is a colorless artifact token: pay {2} and sacrifice it to draw a card."
  ru: "Улика — бесцветная фишка артефакта: заплатите {2} и пожертвуйте ее, чтобы взять карту."
"111.10g":
  en: "A Blood is a colorless artifact token: pay {1}, tap it, discard a card and sacrifice it to draw a card."
  ru: "Кровь — бесцветная фишка артефакта: заплатите {1}, поверните ее, сбросьте карту и пожертвуйте фишку, чтобы взять карту."
"111.10h":
  en: "A Powerstone is a colorless artifact token that taps for {C}, which can't go toward nonartifact spells."
  ru: "Камень силы — бесцветная фишка артефакта, которая поворачивается за {C}; эту ману нельзя тратить на неартефактные заклинания."
"111.10i":
  en: "An Incubator is a colorless double-faced artifact token that transforms for {2} into a 0/0 Phyrexian artifact creature."
  ru: "Инкубатор — бесцветная двусторонняя фишка артефакта, которая за {2} трансформируется в артефактное существо 0/0 Фирексиец."
"111.10s":
  en: "A Map is a colorless artifact token: at sorcery timing, pay {1}, tap and sacrifice it to have a target creature of yours explore."
  ru: "Карта местности — бесцветная фишка артефакта: только как волшебство заплатите {1}, поверните и пожертвуйте ее, чтобы ваше целевое существо провело разведку."
"111.10t":
  en: "A Junk is a colorless artifact token: at sorcery timing, tap and sacrifice it to exile your top library card, which you may play this turn."
  ru: "Хлам — бесцветная фишка артефакта: только как волшебство поверните и пожертвуйте ее, чтобы изгнать верхнюю карту своей библиотеки; в этом ходу ее можно разыграть."
"111.10u":
  en: "A Lander is a colorless artifact token: pay {2}, tap and sacrifice it to fetch a basic land from your library onto the battlefield tapped, then shuffle."
  ru: "Посадочный модуль — бесцветная фишка артефакта: заплатите {2}, поверните и пожертвуйте ее, чтобы вывести из библиотеки базовую землю повернутой и перетасовать библиотеку."
"111.10w":
  en: "A Vibranium is an indestructible colorless artifact token that taps for {C}, which can't go toward nonartifact spells."
  ru: "Вибраниум — бесцветная фишка артефакта с Неразрушимостью, которая поворачивается за {C}; эту ману нельзя тратить на неартефактные заклинания."
