# A model-written summary of the examples of section 709, not the official text.
"709.4b/1":
  en: "Assault//Battery is a red and green card that costs {3}{R}{G}, mana value 5. Cast as Assault, it is a red spell of mana value 1."
  ru: "Assault//Battery — красная и зеленая карта со стоимостью {3}{R}{G} и мановой ценностью 5. Разыгранная как Assault, она — красное заклинание с мановой ценностью 1."
"709.4b/2":
  en: "Fire//Ice costs {2}{U}{R}, like Steam Augury. But Jegantha, the Wellspring sees {1} in it twice."
  ru: "Fire//Ice стоит {2}{U}{R}, как и «Гадание по Пару». Но «Джеганта, Источник» видит в этой стоимости символ {1} дважды."
