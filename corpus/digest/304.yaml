# A model-written summary of section 304, not the official text.
"304":
  en: "Instants"
  ru: "Мгновенные заклинания"
"304.1":
  en: "An instant is cast from hand whenever you have priority. It goes on the stack as a spell."
  ru: "Мгновенное заклинание разыгрывают из руки в любой момент, когда есть приоритет. Оно идет в стек."
