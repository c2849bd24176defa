# Model-written. `key` is kb.editions.wording.key_of(the faulty Russian text); `rule` is for the reader.
- rule: 2008-10-01/600.1
  key: "ST70y9UP"
  en: "The translation says two or more players. A multiplayer game starts with more than two."
  ru: "В переводе сказано «2 и более». На самом деле многопользовательская игра начинается, когда игроков больше двух."
- rule: 2014-02-01/104.4f
  key: "EZd96UvH"
  en: "The translation drops the word for influence and breaks off. The draw reaches everyone within those players’ range of influence."
  ru: "В переводе пропущено слово «влияния». Ничья распространяется на всех, кто находится в области влияния этих игроков."
- rule: 2014-02-01/807.4a
  key: "mD5kbp7P"
  en: "The translation loses the word “full”. Round down: seven players get one turn marker, eight get two."
  ru: "В переводе пропущено слово «полных». Округляйте вниз: на семерых игроков один маркер хода, на восьмерых два."
- rule: 2014-02-01/901.3a
  key: "EHCw08Im"
  en: "The translation spells the chaos symbol {C} here and {Ch} in its 901.9b, and writes (PW) for {PW}. Both spellings mean the same face of the planar die."
  ru: "Символ хаоса записан здесь как {C}, а в 901.9b перевода как {Ch}; вместо {PW} стоит (PW). Обе записи означают одну и ту же грань кубика."
- rule: 2014-02-01/901.4
  key: "S-6ohGvw"
  en: "The translation puts the planar deck into the library. It goes next to the library and stays a deck of its own."
  ru: "В переводе колода измерений помещается в библиотеку. На самом деле её кладут рядом с библиотекой, отдельной колодой."
- rule: 2014-02-01/901.9b
  key: "0OxP-_8q"
  en: "The translation spells the chaos symbol {Ch} here and {C} in its 901.3a. Both mean the same face of the planar die."
  ru: "Символ хаоса записан здесь как {Ch}, а в 901.3a перевода как {C}. Обе записи означают одну и ту же грань кубика."
- rule: 2014-02-01/901.14b
  key: "LrKdaGJF"
  en: "The translation sends the card to the bottom of the library. It goes to the bottom of the planar deck."
  ru: "В переводе карта кладётся в низ библиотеки. На самом деле её кладут в низ колоды измерений."
- rule: 2014-02-01/902.4
  key: "sPUhc1kI"
  en: "The translation drops the word for life. The rule is about the starting life total."
  ru: "В переводе пропущено слово «жизней». Речь идёт о стартовом количестве жизней."
