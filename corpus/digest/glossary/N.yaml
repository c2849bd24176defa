# Model-written definitions of the glossary terms under N, not the official text.
"Name":
  en: "The title at the top of a card. In any language it counts as the English name, and text that uses the card's own name means just that object."
  ru: "Название вверху карты, одна из ее характеристик. На каком бы языке карта ни была, в счет идет английское имя, а называя себя по имени, она имеет в виду только этот самый объект."
"Night":
  en: "A state of the whole game, which starts as neither day nor night. If the active player casts two or more spells in a turn while it is night, day comes in the next untap step."
  ru: "Состояние всей партии; в ее начале нет ни дня, ни ночи. Если ночью активный игрок за свой ход разыграл хотя бы два заклинания, на ближайшем шаге разворота наступает день."
"Nightbound":
  en: "A keyword ability. It marks the back face that a double-faced permanent shows by night. The permanent transforms when day comes, and in no other way."
  ru: "Способность с ключевым словом. Она отмечает оборотную сторону, которой двусторонний перманент лежит ночью. С наступлением дня он трансформируется, а иначе трансформироваться не может."
"Ninjutsu":
  en: "An activated ability. Pay the cost, reveal the card in your hand and return an unblocked attacker of yours to its owner's hand. The card, without being cast, enters tapped and attacking whatever that one attacked."
  ru: "Активируемая способность. Заплатите стоимость, покажите карту из руки и верните свое незаблокированное атакующее существо в руку владельца. Карта без разыгрывания выйдет на поле битвы повернутой и атакующей того же, кого атаковало оно."
"Nonbasic Land":
  en: "A land whose type line lacks the word \"basic\", even if it has a type such as Island."
  ru: "Земля без супертипа «базовая», даже если у нее есть тип вроде Острова."
"Nonmodal Double-Faced Card":
  en: "A double-faced card that is normally played as its front. Its back is reached only through an ability or effect that transforms or converts it, or has it cast or enter that way."
  ru: "Двусторонняя карта, которую обычно разыгрывают лицевой стороной. До оборотной можно добраться только способностью или эффектом, которые трансформируют или конвертируют ее либо позволяют ей так разыграться или выйти."
"Nontraditional Magic Card":
  en: "A card that is used from outside the main deck, such as a plane, scheme, vanguard, dungeon or Attraction. It is often larger or has a different back."
  ru: "Карта, которой пользуются вне основной колоды: например, мир, козни, авангард, подземелье или Аттракцион. Она часто крупнее обычной или имеет другую рубашку."
