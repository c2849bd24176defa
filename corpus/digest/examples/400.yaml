# A model-written summary of the examples of section 400, not the official text.
"400.6/1":
  en: "A spell deals 5 damage both to a player at 5 life and to their Exquisite Archangel, which exiles itself to stop their loss. Their life resets to its starting total, and they choose whether the Archangel goes to the graveyard or to exile."
  ru: "Заклинание наносит по 5 повреждений игроку с 5 жизнями и его «Изысканному Архангелу», который изгоняется вместо поражения игрока. Количество жизней становится начальным, а игрок выбирает, пойдет Архангел на кладбище или в изгнание."
