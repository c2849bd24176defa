# A model-written summary of the examples of section 903, not the official text.
"903.3/1":
  en: "A commander turned face down, or made a copy of something else, is still a commander. A permanent that copies a commander isn't one."
  ru: "Командир, перевернутый рубашкой вверх или ставший копией другой карты, остается командиром. Перманент, копирующий командира, командиром не является."
"903.4/1":
  en: "Bosh, Iron Golem costs {8} but has an ability that costs {3}{R}. Its color identity is red."
  ru: "«Бош, Железный Голем» стоит {8}, но у него есть способность за {3}{R}. Его цветовая принадлежность — красная."
"903.4d/1":
  en: "Civilized Scholar costs {2}{U}, and its back, Homicidal Brute, has a red color indicator. The card's identity is blue and red."
  ru: "«Учтивый Ученый» стоит {2}{U}, а у его оборота, «Жестокого Смертоубийцы», красный индикатор цвета. Цветовая принадлежность карты — синяя и красная."
"903.5c/1":
  en: "Wort, the Raidmother has a red and green identity. No card in her deck may have any other color, in itself or in a mana symbol in its cost or rules text."
  ru: "У командира «Бражка, Мамаша Налетчиков» красная и зеленая принадлежность. Других цветов не может быть ни у карт ее колоды, ни у мана-символов в их стоимости и тексте правил."
"903.5d/1":
  en: "A deck led by red and green Wort, the Raidmother may have lands of type Mountain or Forest. It may have none of type Plains, Island or Swamp."
  ru: "В колоде с красно-зеленым командиром «Бражка, Мамаша Налетчиков» допустимы земли с типами Гора и Лес. Земли с типами Равнина, Остров или Болото недопустимы."
