# A model-written summary of the examples of section 202, not the official text.
"202.2a/1":
  en: "A cost of {2} leaves an object colorless, {2}{W} makes it white, and {2}{W}{B} white and black."
  ru: "Со стоимостью {2} объект бесцветный, с {2}{W} — белый, с {2}{W}{B} — белый и черный."
"202.3/1":
  en: "A card costing {3}{U}{U} has mana value 5."
  ru: "У карты со стоимостью {3}{U}{U} мановая ценность равна 5."
"202.3b/1":
  en: "Huntmaster of the Fells costs {2}{R}{G}, so its mana value is 4, and still 4 once it transforms into Ravager of the Fells."
  ru: "«Ловчий Каменистых Холмов» стоит {2}{R}{G}: его мановая ценность равна 4 и остается 4 после трансформации в «Опустошителя Каменистых Холмов»."
"202.3b/2":
  en: "A Clone copying Ravager of the Fells, a back face, has mana value 0."
  ru: "У «Клона», скопировавшего оборотную сторону «Опустошитель Каменистых Холмов», мановая ценность равна 0."
"202.3b/3":
  en: "Insectile Aberration, itself a back face, becomes a copy of Ravager of the Fells: its mana value is now 0."
  ru: "«Насекомовидная Тварь», сама оборотная сторона карты, становится копией «Опустошителя Каменистых Холмов»: ее мановая ценность теперь равна 0."
"202.3f/1":
  en: "A cost of {1}{W/U}{W/U} gives mana value 3."
  ru: "Стоимость {1}{W/U}{W/U} дает мановую ценность 3."
"202.3f/2":
  en: "A cost of {2/B}{2/B}{2/B} gives mana value 6."
  ru: "Стоимость {2/B}{2/B}{2/B} дает мановую ценность 6."
"202.3g/1":
  en: "A cost of {1}{W/P}{W/P} gives mana value 3."
  ru: "Стоимость {1}{W/P}{W/P} дает мановую ценность 3."
