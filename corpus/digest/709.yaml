# A model-written summary of section 709, not the official text.
"709":
  en: "Split Cards"
  ru: "Двойные карты"
"709.1":
  en: "A split card has two faces on its front and an ordinary back."
  ru: "У двойной карты на лицевой стороне две карты, а рубашка обычная."
"709.3":
  en: "You pick the half of a split card to cast before it goes on the stack."
  ru: "Половину двойной карты выбирают до того, как поместить ее в стек."
"709.4":
  en: "Off the stack, a split card has both halves' characteristics together."
  ru: "Вне стека у двойной карты характеристики обеих половин вместе."
