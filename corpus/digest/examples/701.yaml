# A model-written summary of the examples of section 701, not the official text.
"701.12a/1":
  en: "A spell would exchange control of two creatures, but one is destroyed first. The other stays where it is."
  ru: "Заклинание должно обменять контроль над двумя существами, но одно из них уничтожают до его разрешения. Со вторым ничего не происходит."
"701.20c/1":
  en: "Telepathy keeps a player's hand revealed. They can still reveal a Merfolk card from it to pay for Silvergill Adept."
  ru: "Из-за «Телепатии» рука игрока открыта. Он все равно может показать из нее карту Мерфолка в оплату «Среброжаберного Адепта»."
"701.23b/1":
  en: "Splinter exiles Howling Mine, whose controller has one more in the graveyard and two in the library. The one in the graveyard must be found; those in the library are optional."
  ru: "Splinter изгоняет «Воющую Шахту», а у контролировавшего ее игрока есть еще одна на кладбище и две в библиотеке. Ту, что на кладбище, найти обязательно, а те, что в библиотеке, — по желанию."
"701.23c/1":
  en: "Lobotomy resolves against a player with an empty hand, so no card name is chosen. Its caster still searches the zones, and exiles nothing."
  ru: "Lobotomy разрешается против игрока с пустой рукой, так что карта не выбрана. Разыгравший все равно просматривает зоны, но ничего не изгоняет."
"701.23f/1":
  en: "Aven Mindcensor limits an opponent's search for Veteran Explorer to the top four cards. That opponent still shuffles the whole library."
  ru: "«Воздушный Блюститель Мыслей» ограничивает поиск оппонента по способности Veteran Explorer четырьмя верхними картами. Тасует оппонент все равно всю библиотеку."
"701.24c/1":
  en: "Guile is exiled from the graveyard in response to the trigger that would shuffle it in. The library is shuffled anyway."
  ru: "«Коварство» изгоняют с кладбища в ответ на способность, которая должна его втасовать. Библиотеку все равно тасуют."
"701.24c/2":
  en: "Black Sun's Zenith, which shuffles itself into the library, is cast with flashback. It is exiled, and the library is shuffled anyway."
  ru: "«Зенит Черного Солнца», который втасовывает себя в библиотеку, разыгран через Воспоминание. Он изгоняется, а библиотеку все равно тасуют."
"701.24d/1":
  en: "Loaming Shaman's trigger targets a player but no cards in their graveyard. That player shuffles all the same."
  ru: "Способность «Шамана-Могильщика» выбирает целью игрока, но ни одной карты на его кладбище. Этот игрок все равно тасует библиотеку."
"701.24g/1":
  en: "Darksteel Colossus, which is shuffled in instead of dying, and Gravebane Zombie, which goes on top instead, would die together. The Colossus is shuffled in and the Zombie ends up on top."
  ru: "Одновременно должны умереть «Колосс Темной Стали», который вместо этого втасовывается, и Gravebane Zombie, который ложится на верх библиотеки. Колосса втасовывают, а зомби оказывается сверху."
"701.42c/1":
  en: "Midnight Scavengers and a token copy of Graf Rats are exiled to meld, and can't. The card stays in exile and the token vanishes."
  ru: "«Полночные Мародеры» и фишка-копия «Крыс с Могильника» изгоняются для соединения, но соединиться не могут. Карта остается в изгнании, а фишка исчезает."
"701.67b/1":
  en: "Spirit Water Revival costs {1}{U}{U}, plus waterbend {6}. Tapping artifacts and creatures can cover the {6}, but none of the {1}{U}{U}."
  ru: "Spirit Water Revival стоит {1}{U}{U} и еще Магию воды {6}. Поворотом артефактов и существ можно оплатить эти {6}, но ничего из {1}{U}{U}."
