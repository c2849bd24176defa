# A model-written summary of section 612, not the official text.
"612":
  en: "Text-Changing Effects"
  ru: "Эффекты изменения текста"
"612.1":
  en: "A text-changing effect is a continuous effect that alters an object's words or symbols, usually in its rules text or type line."
  ru: "Эффект изменения текста — продолжительный эффект, меняющий слова или символы на объекте, обычно в тексте правил или строке типа."
