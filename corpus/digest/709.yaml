# A model-written summary of section 709, not the official text.
"709":
  en: "Split Cards"
  ru: "Двойные карты"
"709.1":
  en: "A split card has two faces on its front and an ordinary back."
  ru: "У двойной карты лицевая сторона разделена на две половины, а рубашка обычная."
"709.2":
  en: "A split card counts as one card, for drawing, discarding and all else, despite its two halves."
  ru: "Двойная карта, несмотря на две половины, — одна карта: при взятии, сбросе и во всем остальном."
"709.3":
  en: "You pick the half of a split card to cast before it goes on the stack."
  ru: "Половину двойной карты выбирают до того, как поместить ее в стек."
"709.3a":
  en: "Whether it can be cast depends on the chosen half alone, and only that half goes on the stack."
  ru: "Можно ли разыграть карту, определяют только по выбранной половине, и только она считается помещенной в стек."
"709.3b":
  en: "On the stack, the spell has the cast half's characteristics and none of the other's."
  ru: "В стеке у заклинания есть только характеристики разыгранной половины; другой как бы нет."
"709.3c":
  en: "A copy of a split card made to be cast is divided into the same two halves."
  ru: "Копия двойной карты, которую эффект позволяет разыграть, делится на те же две половины."
"709.4":
  en: "Off the stack, a split card has both halves' characteristics together."
  ru: "Вне стека у двойной карты характеристики обеих половин вместе."
"709.4a":
  en: "A split card has two names, and naming a card means picking just one. An object matches if any of its names does."
  ru: "У двойной карты два имени, и, называя карту, выбирают только одно. Объект имеет названное имя, если совпало любое из его имен."
"709.4b":
  en: "A split card's mana cost is both halves' together, which gives its colors and mana value. Effects that look at the symbols see each half's separately."
  ru: "Мана-стоимость двойной карты складывается из стоимостей половин и задает ее цвета и мановую ценность. Эффекты, которым важны сами символы, видят их по отдельности, а не в сумме."
"709.4c":
  en: "A split card has the card types and abilities of both halves."
  ru: "У двойной карты есть типы карты и способности обеих половин."
"709.4d":
  en: "A fused spell has both halves' characteristics on the stack too."
  ru: "У слитого двойного заклинания и в стеке характеристики обеих половин вместе."
"709.5":
  en: "A split permanent card with a shared type line has, on the battlefield, the name, mana cost and rules text of its unlocked halves only. The static abilities that do this, and which half holds what, are copiable."
  ru: "У двойной карты перманента с общей строкой типа на поле битвы есть имя, мана-стоимость и текст правил только отпертых половин. Отвечающие за это статические способности и деление характеристик по половинам копируются."
"709.5a":
  en: "The types and subtypes on a shared type line belong to both halves."
  ru: "Типы и подтипы из общей строки типа относятся к обеим половинам."
"709.5b":
  en: "With a shared type line, having both halves is copiable even on the stack, despite rule 709.3b."
  ru: "У объекта с общей строкой типа наличие обеих половин входит в копируемые значения даже в стеке, вопреки правилу 709.3b."
"709.5c":
  en: "A permanent can be designated as having its left or its right half unlocked. A half without its designation is locked."
  ru: "Перманент может иметь обозначения «левая половина отперта» и «правая половина отперта». Половина без своего обозначения заперта."
"709.5d":
  en: "Such a permanent enters with the half that was cast unlocked. If neither was cast, both are locked."
  ru: "Такой перманент выходит с отпертой разыгранной половиной. Если не разыгрывали ни одну, обе заперты."
"709.5e":
  en: "With priority and an empty stack in your main phase, you may unlock a locked half of your permanent as a special action, by paying that half's mana cost (its unlock cost)."
  ru: "Имея приоритет в свою главную фазу при пустом стеке, можно особым действием отпереть запертую половину своего перманента, заплатив ее мана-стоимость (стоимость отпирания)."
"709.5f":
  en: "To unlock, pick a locked half of the permanent; it becomes unlocked."
  ru: "Отпереть — значит выбрать запертую половину перманента; она становится отпертой."
"709.5g":
  en: "To lock, pick an unlocked half of the permanent; it stops being unlocked."
  ru: "Запереть — значит выбрать отпертую половину перманента; она перестает быть отпертой."
"709.5h":
  en: "A trigger on unlocking a half happens whether it is unlocked as the permanent enters or later."
  ru: "Способность, следящая за отпиранием половины, срабатывает и когда ее отпирают при выходе перманента, и когда позже."
"709.5i":
  en: "A permanent is \"fully unlocked\", for triggers, when its remaining half is unlocked, or both at once."
  ru: "Для срабатывающих способностей перманент «полностью отпирают», когда отпирают его оставшуюся половину или обе сразу."
"709.5j":
  en: "A Room's doors are its halves."
  ru: "Двери Комнаты — это ее половины."
