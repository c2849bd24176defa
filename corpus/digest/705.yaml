# A model-written summary of section 705, not the official text.
"705":
  en: "Flipping a Coin"
  ru: "Подбрасывание монеты"
"705.1":
  en: "A flip needs a fair coin with two distinct sides. If everyone agrees, any other even chance will do."
  ru: "Для подбрасывания нужна честная монета с двумя различимыми сторонами. С общего согласия годится любой другой способ с равными шансами."
