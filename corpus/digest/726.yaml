# A model-written summary of section 726, not the official text.
"726":
  en: "The Initiative"
  ru: "Инициатива"
"726.1":
  en: "A player can have the initiative; nobody does until an effect has someone take it."
  ru: "У игрока может быть инициатива; пока эффект никому не велел ее захватить, ее нет ни у кого."
"726.2":
  en: "Three sourceless triggers come with it, controlled by whoever had it when they triggered. Its holder ventures into Undercity on taking it and as each of their upkeeps starts, and a player whose creatures deal the holder combat damage takes it."
  ru: "С ней связаны три срабатывающие способности без источника; их контролирует тот, у кого она была при срабатывании. Обладатель углубляется в Подгород при ее захвате и в начале каждого своего шага поддержки, а игрок, чьи существа нанесли ему боевые повреждения, захватывает ее."
"726.3":
  en: "At most one player has the initiative: taking it takes it from the holder."
  ru: "Инициатива может быть только у одного игрока: когда ее захватывают, прежний обладатель ее теряет."
"726.4":
  en: "As its holder leaves the game, the active player takes the initiative; if that player is leaving too or there is none, the next in turn order does."
  ru: "Когда обладатель инициативы покидает партию, ее тут же захватывает активный игрок, а если тот тоже уходит или его нет — следующий в порядке ходов."
"726.5":
  en: "Taking the initiative while already having it triggers the venture into Undercity, but makes no second initiative."
  ru: "Если инициативу захватывает ее же обладатель, углубление в Подгород срабатывает, но второй инициативы не появляется."
