# A model-written summary of the examples of section 608, not the official text.
"608.2b/1":
  en: "Sorin's Thirst's only target gains protection from black or leaves the battlefield: the spell doesn't resolve, so no life is gained either."
  ru: "Единственная цель «Жажды Сорина» получает Защиту от черного или покидает поле битвы: заклинание не разрешается, и жизней игрок тоже не получает."
"608.2b/2":
  en: "Plague Spores targets one creature land as both its nonblack creature and its land, which then turns black. It is still legal as the land, so the spell resolves and destroys it, with no regeneration."
  ru: "Целями Plague Spores, и нечерным существом, и землей, выбрана одна земля-существо, которая затем становится черной. Как земля она остается легальной целью, так что заклинание разрешается и уничтожает ее без возможности регенерации."
"608.2d/1":
  en: "A spell has you either sacrifice a creature or lose 4 life: with no creature, you can't choose the sacrifice."
  ru: "Заклинание предлагает пожертвовать существо, а иначе потерять 4 жизни: без существ выбрать жертву нельзя."
"608.2f/1":
  en: "Blatant Thievery takes a permanent from each opponent: control of them all changes at the same moment."
  ru: "Blatant Thievery забирает по перманенту у каждого оппонента: контроль над всеми переходит одновременно."
"608.2f/2":
  en: "Soulfire Eruption targets an opponent and their creature, and exiles a top card for each, which can't be done at once. Its caster picks a target, exiles a card and deals the damage, and then does so for the other."
  ru: "Цели Soulfire Eruption — оппонент и его существо, и за каждую изгоняется верхняя карта библиотеки, чего нельзя сделать разом. Игрок выбирает одну цель, изгоняет карту, повреждения наносятся, а затем то же повторяется для другой."
"608.2i/1":
  en: "Bear Cub attacks and later stops being a creature. Search Party Captain, which is {1} cheaper per creature you attacked with this turn, still gets that discount."
  ru: "Bear Cub атакует, а позже перестает быть существом. «Капитан Искателей», который дешевле на {1} за каждое атаковавшее в этом ходу ваше существо, все равно получает скидку."
"608.2j/1":
  en: "A white and black creature is destroyed along with \"all black creatures\", but not with \"all nonblack creatures\"."
  ru: "Бело-черное существо уничтожается вместе со «всеми черными существами», но не со «всеми нечерными»."
"608.2k/1":
  en: "Wall of Tears blocks a creature, which then stops being one: the Wall's ability still returns it to its owner's hand."
  ru: "Wall of Tears блокирует существо, и оно перестает быть существом: способность Стены все равно вернет этот перманент в руку владельца."
"608.3e/1":
  en: "Worms of the Earth keeps lands from entering, and a resolving Clone chooses to copy the land creature Dryad Arbor: it goes to its owner's graveyard instead."
  ru: "Worms of the Earth не пускает земли на поле битвы, а разрешающийся «Клон» копирует землю-существо «Жилище Дриад»: вместо выхода он идет на кладбище владельца."
