"106.1":
  en: Says what mana is for; paying with it is the matter of 118.3 and 601.2.
  ru: Говорит, для чего нужна мана; об оплате — правила 118.3 и 601.2.
"800.3":
  en: Points to the Tournament Rules.
  ru: Отсылает к Турнирным правилам.
"801.5":
  en: Introduces its subrules.
  ru: Вводит свои подпункты.
"805.10":
  en: Introduces its subrules.
  ru: Вводит свои подпункты.
"806.2":
  en: Introduces the variant's options, which its subrules give.
  ru: Вводит опции варианта, перечисленные в подпунктах.
"807.2":
  en: Introduces the variant's options, which its subrules give.
  ru: Вводит опции варианта, перечисленные в подпунктах.
"808.3":
  en: Introduces the variant's options, which its subrules give.
  ru: Вводит опции варианта, перечисленные в подпунктах.
"809.3":
  en: Introduces the variant's options, which its subrules give.
  ru: Вводит опции варианта, перечисленные в подпунктах.
"811.2":
  en: Introduces the variant's options, which its subrules give.
  ru: Вводит опции варианта, перечисленные в подпунктах.
"900.1":
  en: Says what the chapter holds.
  ru: Говорит, о чём эта глава.
"900.2":
  en: Describes the casual variants in general.
  ru: Описывает казуальные варианты в целом.
"901.1":
  en: Describes the variant and introduces its rules.
  ru: Описывает вариант и вводит его правила.
"901.3a":
  en: Describes the die as an object; what each face does is in 901.9a-c.
  ru: Описывает сам кубик; что делает каждая грань, сказано в 901.9a-c.
"901.12":
  en: Introduces its subrules.
  ru: Вводит свои подпункты.
"902.1":
  en: Describes the variant and introduces its rules.
  ru: Описывает вариант и вводит его правила.
"903.1":
  en: Describes the variant and introduces its rules.
  ru: Описывает вариант и вводит его правила.
"903.13a":
  en: Describes the option and names its usual boosters.
  ru: Описывает опцию и называет обычные для неё бустеры.
"903.13g":
  en: Points to the rules of Commander.
  ru: Отсылает к правилам «Командира».
"904.1":
  en: Describes the variant and introduces its rules.
  ru: Описывает вариант и вводит его правила.
