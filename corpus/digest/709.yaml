# A model-written summary of section 709, not the official text.
"709":
  en: "Split Cards"
  ru: "Двойные карты"
"709.3":
  en: "You pick the half of a split card to cast before it goes on the stack."
  ru: "Половину двойной карты выбирают до того, как поместить ее в стек."
