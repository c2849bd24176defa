# A model-written summary of section 701, not the official text.
"701":
  en: "Keyword Actions"
  ru: "Действия с ключевыми словами"
"701.8":
  en: "Destroy"
  ru: "Уничтожить"
"701.8a":
  en: "A destroyed permanent goes to its owner's graveyard."
  ru: "Уничтоженный перманент отправляется с поля битвы на кладбище владельца."
"701.12":
  en: "Exchange"
  ru: "Поменять"
"701.12c":
  en: "In an exchange of life totals, each player gains or loses enough to reach the other's old total, which can be replaced or trigger abilities. Nobody who can't gain life goes up, and nobody who can't lose it goes down."
  ru: "При обмене количеством жизней каждый получает или теряет столько, чтобы выйти на прежний счет другого; это можно заместить, и от этого срабатывают способности. Кто не может получать жизни, не поднимется, а кто не может терять — не опустится."
"701.15":
  en: "Goad"
  ru: "Разъярить"
"701.15b":
  en: "A goaded creature must attack in every combat if it can, and if possible attack a player other than the one who goaded it. Being goaded isn't an ability and isn't copied."
  ru: "Разъяренное существо обязано атаковать в каждом бою, если может, и по возможности игрока, отличного от разъярившего. Это не способность, и оно не копируется."
"701.31":
  en: "Planeswalk"
  ru: "Перейти в другой мир"
"701.31b":
  en: "When you planeswalk, every face-up plane and phenomenon goes face down under its owner's planar deck, and you turn up the top card of yours."
  ru: "При переходе все открытые миры и феномены уходят рубашкой вверх в низ колод своих владельцев, а вы открываете верхнюю карту своей колоды миров."
"701.67":
  en: "Waterbend"
  ru: "Магия воды"
"701.67a":
  en: "To waterbend is to pay the stated cost, where each untapped artifact or creature of yours that you tap covers one generic mana."
  ru: "Магия воды — это оплата указанной стоимости, при которой каждый повернутый для этого ваш развернутый артефакт или существо заменяет одну немаркированную ману."
