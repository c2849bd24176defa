# A model-written summary of section 726, not the official text.
"726":
  en: "The Initiative"
  ru: "Инициатива"
"726.1":
  en: "A player can have the initiative; nobody does until an effect has someone take it."
  ru: "У игрока может быть инициатива; пока эффект никому не велел ее захватить, ее нет ни у кого."
"726.2":
  en: "Three sourceless triggers come with it: its holder ventures into Undercity on taking it and in each of their upkeeps, and a player whose creatures deal the holder combat damage takes it."
  ru: "С ней связаны три срабатывающие способности без источника: обладатель углубляется в подземелье Undercity при ее захвате и на каждом своем шаге поддержки, а игрок, чьи существа нанесли ему боевые повреждения, захватывает ее."
