# A model-written summary of section 712, not the official text.
"712":
  en: "Double-Faced Cards"
  ru: "Двусторонние карты"
"712.1":
  en: "A double-faced card has a second face, or half of a large one, in place of a back. The three kinds are nonmodal (once called transforming), modal and meld."
  ru: "У двусторонней карты вместо рубашки вторая сторона или половина большой карты. Видов три: немодальные (прежде — трансформирующиеся), модальные и соединяемые."
"712.2":
  en: "A nonmodal double-faced card has abilities that turn it over, or let it be cast or enter back face up."
  ru: "У немодальной двусторонней карты есть способности, которые переворачивают ее либо позволяют разыграть или вывести на поле битвы оборотной стороной."
"712.2a":
  en: "A nonmodal card's front is marked at top left: since The Brothers' War by an upward white triangle in a black circle, and earlier by a sun, full moon, compass rose, closed fan or altered Planeswalker icon, depending on the set."
  ru: "Лицевая сторона немодальной карты помечена слева вверху: начиная с выпуска «Война Братьев» — белым треугольником вершиной вверх в черном круге, а раньше, смотря по выпуску, — солнцем, полной луной, розой ветров, сложенным веером или измененным значком planeswalker'а."
"712.2b":
  en: "A nonmodal card's back is marked in a top corner: since The Brothers' War by a downward white triangle in a black circle, and earlier by a crescent moon, Emrakul, a land icon, an open fan or the full Planeswalker icon, depending on the set."
  ru: "Оборотная сторона немодальной карты помечена в верхнем углу: начиная с выпуска «Война Братьев» — белым треугольником вершиной вниз в черном круге, а раньше, смотря по выпуску, — полумесяцем, силуэтом Эмракул, значком земли, раскрытым веером или полным значком planeswalker'а."
"712.2c":
  en: "If the back face is a creature, the front shows its power and toughness in gray, as a reminder only."
  ru: "Если на обороте существо, его сила и выносливость напечатаны серым на лицевой стороне; это лишь напоминание."
"712.3":
  en: "A modal double-faced card's two faces are usually independent, though some can transform or convert."
  ru: "Стороны модальной двусторонней карты обычно независимы, хотя некоторые такие карты могут трансформироваться или конвертироваться."
"712.3a":
  en: "A modal card's front is marked at top left by one black triangle in a teardrop lying sideways."
  ru: "Лицевая сторона модальной карты помечена слева вверху одним черным треугольником в лежащей на боку капле."
"712.3b":
  en: "A modal card's back is marked at top left by two white triangles in a teardrop lying sideways."
  ru: "Оборотная сторона модальной карты помечена слева вверху двумя белыми треугольниками в лежащей на боку капле."
"712.3c":
  en: "Each face of a modal card has a hint about the other at bottom left, as a reminder only."
  ru: "На каждой стороне модальной карты слева внизу есть подсказка о другой стороне; это лишь напоминание."
"712.4":
  en: "A meld card has a normal face, and half of one large face on its back."
  ru: "У соединяемой карты одна сторона обычная, а на обороте — половина большой карты."
"712.4a":
  en: "An ability on one card of a meld pair exiles both and melds them: they enter back faces up as one permanent made of two cards."
  ru: "Способность одной из карт пары изгоняет обе и соединяет их: они выходят оборотами вверх как один перманент из двух карт."
"712.4b":
  en: "A meld card's back face has characteristics only as part of the melded permanent on the battlefield; anywhere else, none can be found."
  ru: "Оборот соединяемой карты задает характеристики только соединенного перманента на поле битвы; в остальных случаях определить их нельзя."
"712.4c":
  en: "Meld cards never transform or convert; such instructions are ignored."
  ru: "Соединяемые карты не трансформируются и не конвертируются; такие указания игнорируют."
"712.5":
  en: "The subrules list the seven meld pairs."
  ru: "Семь пар соединяемых карт перечислены в подпунктах."
"712.5a":
  en: "Chittering Host is melded from Graf Rats and Midnight Scavengers."
  ru: "«Крысы с Могильника» и «Полночные Мародеры» соединяются в «Верещащую Кучу»."
"712.5b":
  en: "Hanweir, the Writhing Township is melded from Hanweir Battlements and Hanweir Garrison."
  ru: "Из карт «Ханвирские Укрепления» и «Ханвирский Гарнизон» при соединении получается «Ханвир, Змеящийся Городок»."
"712.5c":
  en: "Brisela, Voice of Nightmares is melded from Gisela, the Broken Blade and Bruna, the Fading Light."
  ru: "Из карт «Гизела, Сломанный Клинок» и «Бруна, Затухающий Светоч» при соединении получается «Бризела, Голос Кошмаров»."
"712.5d":
  en: "Mishra, Lost to Phyrexia is melded from Mishra, Claimed by Gix and Phyrexian Dragon Engine."
  ru: "Из карт Mishra, Claimed by Gix и Phyrexian Dragon Engine при соединении получается Mishra, Lost to Phyrexia."
"712.5e":
  en: "Urza, Planeswalker is melded from Urza, Lord Protector and The Mightstone and Weakstone."
  ru: "Из карт Urza, Lord Protector и The Mightstone and Weakstone при соединении получается Urza, Planeswalker."
"712.5f":
  en: "Titania, Gaea Incarnate is melded from Titania, Voice of Gaea and Argoth, Sanctum of Nature."
  ru: "Из карт Titania, Voice of Gaea и Argoth, Sanctum of Nature при соединении получается Titania, Gaea Incarnate."
"712.5g":
  en: "Ragnarok, Divine Deliverance is melded from Vanille, Cheerful l'Cie and Fang, Fearless l'Cie."
  ru: "Из карт Vanille, Cheerful l'Cie и Fang, Fearless l'Cie при соединении получается Ragnarok, Divine Deliverance."
"712.6":
  en: "Anyone who may look at a double-faced card may see both faces."
  ru: "Кому разрешено смотреть двустороннюю карту, тот может смотреть обе ее стороны."
"712.7":
  en: "In a hidden zone, a double-faced card must look like the rest, by means of opaque sleeves, a substitute card or both. Sanctioned tournaments add rules of their own."
  ru: "В скрытой зоне двусторонняя карта не должна отличаться от прочих; для этого служат непрозрачные протекторы и карты-заменители. На санкционированных турнирах есть дополнительные правила."
"712.8":
  en: "Each face has characteristics of its own. For meld cards, the faces are each front and the pair's combined back."
  ru: "У каждой стороны свой набор характеристик. У соединяемых карт такие стороны — каждая лицевая и общий оборот пары."
"712.8a":
  en: "Anywhere but the battlefield and the stack, outside the game included, only a double-faced card's front counts."
  ru: "Везде, кроме поля битвы и стека, в том числе вне игры, у двусторонней карты характеристики только лицевой стороны."
"712.8b":
  en: "On the stack, only a meld card's front counts."
  ru: "В стеке у соединяемой карты характеристики только лицевой стороны."
"712.8c":
  en: "A nonmodal double-faced spell normally has just its front's characteristics. Cast transformed or converted, it has just its back's, but takes its mana value from the front's mana cost."
  ru: "У немодального двустороннего заклинания обычно характеристики только лицевой стороны. Разыгранное трансформированным или конвертированным, оно имеет только характеристики оборотной, но мановую ценность считают по мана-стоимости лицевой."
"712.8d":
  en: "A double-faced permanent showing its front has just that face's characteristics."
  ru: "У двустороннего перманента, лежащего лицевой стороной вверх, характеристики только этой стороны."
"712.8e":
  en: "A nonmodal permanent showing its back has just that face's characteristics, but takes its mana value from the front's mana cost. A copy of that back face has mana value 0, even if the copy is double-faced itself."
  ru: "У немодального перманента, лежащего оборотной стороной вверх, характеристики только этой стороны, но мановую ценность считают по мана-стоимости лицевой. У копии такого оборота мановая ценность 0, даже если она сама двусторонняя."
"712.8f":
  en: "On the stack or the battlefield, a modal double-faced card has just the characteristics of the face it shows."
  ru: "В стеке и на поле битвы у модальной двусторонней карты характеристики только той стороны, что сверху."
"712.8g":
  en: "A melded permanent has just the combined back's characteristics, with the two fronts' mana values added up as its own. A copy of it has mana value 0."
  ru: "У соединенного перманента характеристики только общего оборота, а мановая ценность — сумма ценностей обеих лицевых сторон. У его копии мановая ценность 0."
"712.9":
  en: "Only a permanent that really is a double-faced token or card, and no meld card, can transform or convert. Telling any other to does nothing."
  ru: "Трансформироваться и конвертироваться может лишь перманент, представленный двусторонней фишкой или картой, кроме соединяемых. Для любого другого такое указание ничего не делает."
"712.10":
  en: "A card or token doesn't transform or convert if the face that would come up is an instant or sorcery."
  ru: "Карта или фишка не трансформируется и не конвертируется, если сверху оказалась бы сторона мгновенного заклинания или волшебства."
"712.11":
  en: "Unless something says otherwise, a double-faced card is cast as its front face."
  ru: "Если не сказано иное, двустороннюю карту разыгрывают лицевой стороной."
"712.11a":
  en: "A double-faced card, or a copy of one, cast transformed or converted goes on the stack back face up."
  ru: "Двусторонняя карта или ее копия, разыгранная трансформированной или конвертированной, попадает в стек оборотной стороной вверх."
"712.11b":
  en: "You pick the face of a modal double-faced card, or a copy of one, before it goes on the stack."
  ru: "Сторону модальной двусторонней карты или ее копии выбирают до помещения в стек."
"712.11c":
  en: "Whether it can be cast depends only on the face that will be up, and only that face goes on the stack."
  ru: "Можно ли разыграть карту, определяют только по стороне, которая будет сверху, и только она считается помещенной в стек."
"712.11d":
  en: "Despite rule 712.11c, a front-face ability that allows casting the card transformed or converted counts in deciding whether it can be cast."
  ru: "Вопреки правилу 712.11c, способность лицевой стороны, позволяющую разыграть карту трансформированной или конвертированной, при проверке возможности разыгрывания учитывают."
"712.12":
  en: "To play a modal double-faced card, or a copy, as a land, first pick a land face; it enters with that face showing."
  ru: "Разыгрывая модальную двустороннюю карту или ее копию как землю, сначала выбирают сторону с землей; этой стороной она и выходит на поле битвы."
"712.13":
  en: "A double-faced permanent spell normally enters showing the face that it showed on the stack."
  ru: "Двустороннее заклинание перманента обычно выходит на поле битвы той же стороной вверх, какой лежало в стеке."
"712.13a":
  en: "An ability can make a spell that is front face up enter transformed or converted. If the back of that card or copy is an instant or sorcery, it goes to its owner's graveyard instead of entering."
  ru: "Способность может заставить заклинание, лежащее лицевой стороной вверх, выйти трансформированным или конвертированным. Если на обороте этой карты или копии мгновенное заклинание или волшебство, оно вместо выхода идет на кладбище владельца."
"712.14":
  en: "A double-faced card that enters from anywhere but the stack normally shows its front."
  ru: "Двусторонняя карта, выходящая на поле битвы не из стека, обычно выходит лицевой стороной вверх."
"712.14a":
  en: "A double-faced card put onto the battlefield transformed or converted shows its back. Any other card told to enter that way stays where it is."
  ru: "Двусторонняя карта, которую кладут на поле битвы трансформированной или конвертированной, выходит оборотом вверх. Любая другая карта при таком указании остается в своей зоне."
"712.14b":
  en: "A modal double-faced card whose front is no permanent stays where it is when told to be put onto the battlefield."
  ru: "Модальная двусторонняя карта, у которой на лицевой стороне не перманент, при указании положить ее на поле битвы остается в своей зоне."
"712.14c":
  en: "Cards being melded enter as one permanent, backs up."
  ru: "Соединяемые друг с другом карты выходят как один перманент, оборотами вверх."
"712.15":
  en: "A double-faced card that is cast or enters face down has the characteristics given by whatever made it so. It is kept hidden with a face-down substitute card or opaque sleeves."
  ru: "Двусторонняя карта, разыгранная или вышедшая рубашкой вверх, имеет характеристики, заданные вызвавшим это правилом или эффектом. Ее скрывают с помощью закрытой карты-заменителя или непрозрачного протектора."
"712.15a":
  en: "A face-down double-faced permanent can't transform or convert, and shows its front if turned up."
  ru: "Лежащий рубашкой вверх двусторонний перманент не может трансформироваться и конвертироваться, а открывается лицевой стороной."
"712.16":
  en: "A double-faced permanent, melded or not, can't be turned face down. Trying does nothing, and changes neither its characteristics nor its copiable values."
  ru: "Двусторонний перманент, в том числе соединенный, нельзя перевернуть рубашкой вверх. Попытка ничего не дает и не меняет ни его характеристик, ни копируемых значений."
"712.17":
  en: "A double-faced card exiled face down is kept hidden with a face-down substitute card or opaque sleeves."
  ru: "Двустороннюю карту, изгнанную рубашкой вверх, скрывают с помощью закрытой карты-заменителя или непрозрачного протектора."
"712.18":
  en: "A permanent that transforms or converts is the same object, and effects on it carry on."
  ru: "После трансформации или конвертации перманент остается тем же объектом, и эффекты на нем сохраняются."
"712.19":
  en: "In naming a card, you may pick either face of a double-faced card, but only one, or a meld pair's combined back."
  ru: "Называя имя карты, можно выбрать любую, но только одну сторону двусторонней карты, а также общий оборот соединяемой пары."
"712.20":
  en: "An \"as it transforms\" ability on the face coming up applies during the transforming or converting, not after it."
  ru: "Способность «при трансформации» на стороне, которая окажется сверху, применяется во время трансформации или конвертации, а не после."
"712.21":
  en: "A melded permanent leaves the battlefield as one permanent, and arrives in the new zone as two cards."
  ru: "Соединенный перманент покидает поле битвы как один перманент, а в новую зону попадает как две карты."
"712.21a":
  en: "The owner orders the two cards going to their graveyard or library, and for a library keeps the order secret."
  ru: "Порядок двух карт, идущих на кладбище или в библиотеку, выбирает владелец; в случае библиотеки он его не раскрывает."
"712.21b":
  en: "The player who exiles a melded permanent orders the two cards' timestamps, despite rule 613.7m."
  ru: "Порядок временных меток двух карт, вопреки правилу 613.7m, определяет игрок, изгоняющий соединенный перманент."
"712.21c":
  en: "An effect that can follow a melded permanent off the battlefield finds both cards, and does the same to each."
  ru: "Эффект, способный найти соединенный перманент после его ухода с поля битвы, находит обе карты и делает с каждой одно и то же."
"712.21d":
  en: "Of several replacement effects on a melded permanent's leaving, the one applied to either card covers both. A commander may be an exception, under rules 903.9b and 903.9c."
  ru: "Из нескольких эффектов замещения ухода соединенного перманента примененный к одной карте действует на обе. Исключением может быть командир, по правилам 903.9b и 903.9c."
"712.21e":
  en: "A melded permanent that changes zones counts as one object, but as two cards."
  ru: "Сменивший зону соединенный перманент считается за один объект, но за две карты."
