# A model-written summary of section 406, not the official text.
"406":
  en: "Exile"
  ru: "Изгнание"
"406.1":
  en: "Exile is a zone where objects are set aside, for good or for a while."
  ru: "Изгнание — зона, куда объекты откладывают насовсем или на время."
"406.8":
  en: "\"Remove from the game\" and \"set aside\" on old cards mean exile."
  ru: "Слова «удалите из игры» и «отложите в сторону» на старых картах означают изгнание."
