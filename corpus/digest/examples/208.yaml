# A model-written summary of the examples of section 208, not the official text.
"208.2a/1":
  en: "Lost Order of Jarkeld's size is 1 plus the number of creatures of a player chosen as it enters. Off the battlefield nobody is chosen, so it is 1/1."
  ru: "Сила и выносливость Lost Order of Jarkeld равны 1 плюс число существ у игрока, выбранного при его выходе. Вне поля битвы никто не выбран, и это существо 1/1."
"208.3a/1":
  en: "Veteran Motorist crews a Vehicle, and its +1/+1 trigger resolves before the Vehicle is a creature. The bonus applies once it is one."
  ru: "«Водитель-Ветеран» входит в экипаж Машины, и его способность, дающая +1/+1, разрешается, пока Машина еще не существо. Бонус подействует, как только она им станет."
