# A model-written summary of the examples of section 729, not the official text.
"729.5/1":
  en: "A card brought into the subgame, from the main game or from outside it, ends up in its owner's main-game library."
  ru: "Карта, введенная в подыгру из основной партии или извне, в итоге оказывается в библиотеке владельца в основной партии."
