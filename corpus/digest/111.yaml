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
"111.3":
  en: "A token has just the characteristics that the spell or ability creating it gives. They are its text, work like printed ones, and are what a copy of it gets."
  ru: "У фишки есть только те характеристики, которые задали создавшие ее заклинание или способность. Они составляют ее текст, равносильны напечатанным и копируются."
"111.4":
  en: "Whatever creates a token gives it its name and subtypes; with no name stated, the name is the subtypes followed by \"Token\". Later changes to the name don't touch the subtypes, nor the reverse."
  ru: "Имя и подтипы фишке задает то, что ее создает; если имя не указано, оно состоит из подтипов и слова «Фишка». Дальнейшая смена имени не меняет подтипов, и наоборот."
"111.5":
  en: "No token is created if a rule or effect bars permanents with any of its characteristics from entering, or if it would copy an instant or sorcery card."
  ru: "Фишка не создается, если правило или эффект не пускает на поле битвы перманенты с какой-либо из ее характеристик или если она была бы копией карты мгновенного заклинания или волшебства."
"111.6":
  en: "What affects permanents, or a token's card type or subtype, affects the token. It is still no card, whatever is used to show it."
  ru: "На фишку действует все, что действует на перманенты вообще или на ее тип либо подтип. Но картой она не является, чем бы ее ни обозначали."
"111.7":
  en: "A token off the battlefield vanishes as a state-based action, though its zone change still triggers abilities first."
  ru: "Фишка вне поля битвы исчезает действием, вызванным состоянием, но от ее смены зоны успевают сработать способности."
"111.8":
  en: "Once off the battlefield, a token can't return or change zones again. It stays put until the next check of state-based actions, when it vanishes."
  ru: "Покинув поле битвы, фишка не может ни вернуться, ни снова сменить зону. Она остается на месте и исчезает при ближайшей проверке действий, вызванных состоянием."
"111.9":
  en: "Where an effect creates a legendary token by giving a name and then a description, the token has that name and those characteristics."
  ru: "Если эффект создает легендарную фишку, называя сначала имя, а затем описание, у фишки будут это имя и эти характеристики."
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
"111.10j":
  en: "The Role token named Cursed is a colorless Aura with enchant creature; it sets the creature's base power and toughness to 1/1."
  ru: "Фишка Роли с именем «Проклятый» — бесцветная Аура, зачаровывающая существо; его базовые сила и выносливость становятся 1/1."
"111.10k":
  en: "The Role token named Monster is a colorless Aura with enchant creature; it gives +1/+1 and trample."
  ru: "Фишка Роли с именем «Чудовище» — бесцветная Аура, зачаровывающая существо; она дает ему +1/+1 и Пробивной удар."
"111.10m":
  en: "The Role token named Royal is a colorless Aura with enchant creature; it gives +1/+1 and ward {1}."
  ru: "Фишка Роли с именем «Королевская особа» — бесцветная Аура, зачаровывающая существо; она дает ему +1/+1 и Оберег {1}."
"111.10n":
  en: "The Role token named Sorcerer is a colorless Aura with enchant creature; it gives +1/+1 and an ability to scry 1 each time the creature attacks."
  ru: "Фишка Роли с именем «Колдун» — бесцветная Аура, зачаровывающая существо; она дает ему +1/+1 и способность предсказывать 1 при каждой его атаке."
"111.10p":
  en: "The Role token named Virtuous is a colorless Aura with enchant creature; it gives +1/+1 per enchantment that the Role's controller controls."
  ru: "Фишка Роли с именем «Добродетельный» — бесцветная Аура, зачаровывающая существо; она дает ему +1/+1 за каждые чары у того, кто контролирует Роль."
"111.10q":
  en: "The Role token named Wicked is a colorless Aura with enchant creature; it gives +1/+1, and on going from the battlefield to a graveyard it triggers to make each opponent lose 1 life."
  ru: "Фишка Роли с именем «Злодей» — бесцветная Аура, зачаровывающая существо; она дает ему +1/+1, а когда попадает с поля битвы на кладбище, каждый оппонент теряет 1 жизнь."
"111.10r":
  en: "The Role token named Young Hero is a colorless Aura with enchant creature; it gives the creature an attack trigger that puts a +1/+1 counter on it if its toughness is at most 3."
  ru: "Фишка Роли с именем «Юный герой» — бесцветная Аура, зачаровывающая существо; оно получает способность: при каждой атаке, если его выносливость не больше 3, на него кладется жетон +1/+1."
"111.10s":
  en: "A Map is a colorless artifact token: at sorcery timing, pay {1}, tap and sacrifice it to have a target creature of yours explore."
  ru: "Карта местности — бесцветная фишка артефакта: только как волшебство заплатите {1}, поверните и пожертвуйте ее, чтобы ваше целевое существо провело разведку."
"111.10t":
  en: "A Junk is a colorless artifact token: at sorcery timing, tap and sacrifice it to exile your top library card, which you may play this turn."
  ru: "Хлам — бесцветная фишка артефакта: только как волшебство поверните и пожертвуйте ее, чтобы изгнать верхнюю карту своей библиотеки; в этом ходу ее можно разыграть."
"111.10u":
  en: "A Lander is a colorless artifact token: pay {2}, tap and sacrifice it to fetch a basic land from your library onto the battlefield tapped, then shuffle."
  ru: "Посадочный модуль — бесцветная фишка артефакта: заплатите {2}, поверните и пожертвуйте ее, чтобы вывести из библиотеки базовую землю повернутой и перетасовать библиотеку."
"111.10v":
  en: "A Mutagen is a colorless artifact token: at sorcery timing, pay {1}, tap and sacrifice it to give a target creature a +1/+1 counter."
  ru: "Мутаген — бесцветная фишка артефакта: только как волшебство заплатите {1}, поверните и пожертвуйте ее, чтобы положить жетон +1/+1 на целевое существо."
"111.10w":
  en: "A Vibranium is an indestructible colorless artifact token that taps for {C}, which can't go toward nonartifact spells."
  ru: "Вибраниум — бесцветная фишка артефакта с Неразрушимостью, которая поворачивается за {C}; эту ману нельзя тратить на неартефактные заклинания."
"111.11":
  en: "A token given only by a name, and not one of the predefined ones, takes the Oracle characteristics of the card with that name."
  ru: "Фишка, заданная одним лишь именем и не входящая в число описанных в правилах, получает характеристики одноименной карты по Ораклу."
"111.12":
  en: "A token copy of an object that doesn't exist isn't created, unless the effect uses that object's last known information."
  ru: "Фишка-копия несуществующего объекта не создается, если только эффект не опирается на последнюю известную информацию о нем."
"111.13":
  en: "A resolving copy of a permanent spell turns into a token with the spell's characteristics. Triggers and replacement effects that watch for creating tokens don't see it as created."
  ru: "Копия заклинания перманента при разрешении превращается в фишку с теми же характеристиками. Для срабатываний и эффектов замещения, следящих за созданием фишек, она не считается созданной."
