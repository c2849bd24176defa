# A model-written summary of section 504, not the official text.
"504":
  en: "Draw Step"
  ru: "Шаг взятия карты"
"504.1":
  en: "The draw step opens with the active player drawing a card, a turn-based action that skips the stack."
  ru: "Шаг взятия карты начинается с того, что активный игрок берет карту; это действие, обусловленное ходом, идет мимо стека."
"504.2":
  en: "After the draw, priority goes to the active player."
  ru: "После взятия карты приоритет получает активный игрок."
