# A model-written summary of section 712, not the official text.
"712":
  en: "Double-Faced Cards"
  ru: "Двусторонние карты"
"712.1":
  en: "A double-faced card has a second face, or half of a large one, in place of a back. The three kinds are nonmodal (once called transforming), modal and meld."
  ru: "У двусторонней карты вместо рубашки вторая сторона или половина большой карты. Видов три: немодальные (прежде — трансформирующиеся), модальные и соединяемые."
"712.2":
  en: "A nonmodal double-faced card has abilities that turn it over, or let it be cast or enter back face up."
  ru: "У немодальной двусторонней карты есть способности, которые переворачивают ее либо позволяют разыграть или вывести на поле битвы обратной стороной."
"712.3":
  en: "A modal double-faced card's two faces are usually independent, though some can transform or convert."
  ru: "Стороны модальной двусторонней карты обычно независимы, хотя некоторые такие карты могут трансформироваться или конвертироваться."
"712.4":
  en: "A meld card has a normal face, and half of one large face on its back."
  ru: "У соединяемой карты одна сторона обычная, а на обороте — половина большой карты."
"712.4b":
  en: "A meld card's back face has characteristics only as part of the melded permanent on the battlefield; anywhere else, none can be found."
  ru: "Оборот соединяемой карты задает характеристики только соединенного перманента на поле битвы; в остальных случаях определить их нельзя."
"712.11":
  en: "Unless something says otherwise, a double-faced card is cast as its front face."
  ru: "Если не сказано иное, двустороннюю карту разыгрывают лицевой стороной."
"712.11b":
  en: "You pick the face of a modal double-faced card, or a copy of one, before it goes on the stack."
  ru: "Сторону модальной двусторонней карты или ее копии выбирают до помещения в стек."
"712.12":
  en: "To play a modal double-faced card, or a copy, as a land, first pick a land face; it enters with that face showing."
  ru: "Разыгрывая модальную двустороннюю карту или ее копию как землю, сначала выбирают сторону с землей; этой стороной она и выходит на поле битвы."
