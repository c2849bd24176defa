# A model-written summary of section 712, not the official text.
"712":
  en: "Double-Faced Cards"
  ru: "Двусторонние карты"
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
