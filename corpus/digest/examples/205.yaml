# A model-written summary of the examples of section 205, not the official text.
"205.1b/1":
  en: "All lands become 1/1 creatures that are \"still lands\": an artifact land is now an artifact, a land and a creature, with its land types and supertypes intact."
  ru: "Все земли становятся существами 1/1, оставаясь землями: артефактная земля теперь артефакт, земля и существо сразу, с прежними типами земли и супертипами."
"205.1b/2":
  en: "All artifacts become 1/1 artifact creatures: one that was also an enchantment stays an enchantment too."
  ru: "Все артефакты становятся артефактными существами 1/1: тот, что был еще и чарами, ими и остается."
"205.3b/1":
  en: "After the dash, \"Mountain\" on a land and \"Equipment\" on an artifact are one subtype each, while \"Goblin Wizard\" on a creature is a Goblin and a Wizard."
  ru: "«Гора» у земли и «Снаряжение» у артефакта после тире — по одному подтипу, а «Гоблин Чародей» у существа — это подтипы Гоблин и Чародей."
"205.3c/1":
  en: "Dryad Arbor is a land creature: Forest is its land type and Dryad its creature type."
  ru: "«Жилище Дриад» — земля и существо: Лес у нее тип земли, а Дриада — тип существа."
"205.3e/1":
  en: "Merfolk and Wizard are each a valid choice of creature type; both together aren't, nor is a word such as \"artifact\" or \"Swamp\"."
  ru: "Типом существа можно выбрать Мерфолка или Чародея, но не обоих сразу и не слово вроде «артефакт» или «Болото»."
"205.4b/1":
  en: "All lands become 1/1 creatures that are still lands: the legendary ones stay legendary."
  ru: "Все земли становятся существами 1/1, оставаясь землями: легендарные остаются легендарными."
