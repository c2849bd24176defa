# A model-written summary of the examples of section 107, not the official text.
"107.1b/1":
  en: "A 3/4 given -5/-0 is a -2/4: it assigns no combat damage, its power and toughness total 2, and +3/+0 brings its power only to 1."
  ru: "Существо 3/4, получив -5/-0, становится -2/4: боевых повреждений оно не распределяет, сумма силы и выносливости равна 2, а +3/+0 поднимет силу лишь до 1."
"107.1b/2":
  en: "Viridian Joiner, a 1/2 that taps for as much {G} as its power, gets -2/-0: the ability adds nothing."
  ru: "Viridian Joiner, существо 1/2, дающее столько {G}, какова его сила, получает -2/-0: способность ничего не добавляет."
"107.1b/3":
  en: "Chameleon Colossus, shrunk to -2/4, activates its +X/+X, where X is its power: it stays -2/4."
  ru: "«Колосс-Хамелеон», ослабленный до -2/4, получает от своей способности +X/+X, где X — его сила: он остается -2/4."
"107.4e/1":
  en: "{G}{G}, {G}{W} and {W}{W} each pay a cost of {G/W}{G/W}."
  ru: "Для стоимости {G/W}{G/W} подойдут и {G}{G}, и {G}{W}, и {W}{W}."
"107.4f/1":
  en: "A cost of {W/P}{W/P} takes {W}{W}, or {W} and 2 life, or 4 life."
  ru: "За {W/P}{W/P} платят либо {W}{W}, либо {W} и 2 жизни, либо 4 жизни."
