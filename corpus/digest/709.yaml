# A model-written summary of section 709, not the official text.
"709":
  en: "Split Cards"
  ru: "Двойные карты"
"709.1":
  en: "A split card has two faces on its front and an ordinary back."
  ru: "У двойной карты лицевая сторона разделена на две половины, а рубашка обычная."
"709.3":
  en: "You pick the half of a split card to cast before it goes on the stack."
  ru: "Половину двойной карты выбирают до того, как поместить ее в стек."
"709.4":
  en: "Off the stack, a split card has both halves' characteristics together."
  ru: "Вне стека у двойной карты характеристики обеих половин вместе."
"709.5":
  en: "A split permanent card with a shared type line has, on the battlefield, the name, mana cost and rules text of its unlocked halves only."
  ru: "У двойной карты перманента с общей строкой типа на поле битвы есть имя, мана-стоимость и текст правил только отпертых половин."
"709.5f":
  en: "To unlock, pick a locked half of the permanent; it becomes unlocked."
  ru: "Отпереть — значит выбрать запертую половину перманента; она становится отпертой."
"709.5g":
  en: "To lock, pick an unlocked half of the permanent; it stops being unlocked."
  ru: "Запереть — значит выбрать отпертую половину перманента; она перестает быть отпертой."
"709.5j":
  en: "A Room's doors are its halves."
  ru: "Двери Комнаты — это ее половины."
