# A model-written summary of the examples of section 101, not the official text.
"101.2/1":
  en: "One effect grants an extra land play this turn and another forbids playing lands: no land can be played."
  ru: "Один эффект разрешает разыграть в этом ходу дополнительную землю, другой запрещает разыгрывать земли: разыграть землю нельзя."
"101.4/1":
  en: "Everyone must sacrifice a creature: the active player picks first, the others pick in turn order, and only then are all the creatures sacrificed together."
  ru: "Каждый должен пожертвовать существо: первым выбирает активный игрок, за ним остальные в порядке ходов, и лишь потом всех существ жертвуют одновременно."
