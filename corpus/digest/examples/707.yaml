# A model-written summary of the examples of section 707, not the official text.
"707.2/1":
  en: "Clone copies a Chimeric Staff that has made itself a 5/5 creature. It is just the artifact, with the Staff's ability to become a creature."
  ru: "«Клон» копирует «Посох-Химеру», ставший по своей способности существом 5/5. Получается просто артефакт с той же способностью становиться существом."
"707.2/2":
  en: "Clone copies a face-down Grinning Demon. It is a face-up, colorless 2/2 creature with no name, creature types, abilities or mana cost, and has no morph cost to pay."
  ru: "«Клон» копирует Grinning Demon, лежащего рубашкой вверх. Получается лежащее рубашкой вниз бесцветное существо 2/2 без имени, типов существа, способностей и мана-стоимости; заплатить за него стоимость Оборотня нельзя."
"707.3/1":
  en: "Vesuvan Doppelganger copies Runeclaw Bear, keeping its own color and upkeep trigger, and Clone copies the Doppelganger. Clone is a blue 2/2 Runeclaw Bear with that trigger."
  ru: "Vesuvan Doppelganger копирует «Руннолапого Медведя», сохраняя свой цвет и способность шага поддержки, а его самого копирует «Клон». Клон становится синим Руннолапым Медведем 2/2 с этой способностью."
"707.3/2":
  en: "Tomoya the Revealer, which is flipped, becomes a copy of the unflipped Nezumi Shortfang. It is that card's flipped version, Stabwhisker the Odious."
  ru: "Перевернутый Tomoya the Revealer становится копией неперевернутого Nezumi Shortfang. Он получает характеристики перевернутой версии той карты — Stabwhisker the Odious."
"707.3/3":
  en: "A face-down Grinning Demon becomes a copy of Branchsnap Lorian, which has morph {G}. It stays a blank 2/2, but can be turned face up for {G}, and is then the Lorian."
  ru: "Лежащий рубашкой вверх Grinning Demon становится копией карты Branchsnap Lorian с Оборотнем {G}. Он остается безликим 2/2, но за {G} его можно перевернуть, и тогда у него будут скопированные характеристики."
"707.3/4":
  en: "A face-down Grinning Demon becomes a copy of Wandering Ones, which lacks morph. It stays a blank 2/2 that no special action can turn up; if an effect does, it is Wandering Ones."
  ru: "Лежащий рубашкой вверх Grinning Demon становится копией карты Wandering Ones без Оборотня. Он остается безликим 2/2, и особым действием его не перевернуть; если это сделает эффект, у него будут скопированные характеристики."
"707.4/1":
  en: "Unstable Shapeshifter gets Giant Growth, then becomes a copy of a creature that enters that turn. It keeps the +3/+3."
  ru: "Unstable Shapeshifter получает «Исполинский Рост», а затем в том же ходу становится копией вышедшего существа. Прибавка +3/+3 остается."
"707.5/1":
  en: "Clone enters as a copy of Skyshroud Behemoth. Like the Behemoth, it enters tapped and with two fade counters."
  ru: "«Клон» выходит как копия Skyshroud Behemoth. Как и оригинал, он выходит повернутым и с двумя жетонами угасания."
"707.5/2":
  en: "Clone enters as a copy of Wall of Omens. The Wall's enters trigger happens, and Clone's controller draws."
  ru: "«Клон» выходит как копия «Стены Предзнаменований». Ее способность срабатывает, и контролирующий Клона игрок берет карту."
"707.6/1":
  en: "Clone enters as a copy of Adaptive Automaton. Its controller chooses a creature type anew, whatever the Automaton's was."
  ru: "«Клон» выходит как копия «Адаптивного Автомата». Тип существа для него выбирают заново, что бы ни было выбрано для оригинала."
"707.8a/1":
  en: "A token is created as a copy of Afflicted Deserter, whose back is Werewolf Ransacker. It has both faces, enters with the same one up, and can transform."
  ru: "Создается фишка-копия «Одержимого Дезертира», у которого на обороте «Вервольф-Погромщик». У нее обе стороны, она выходит той же стороной вверх и может трансформироваться."
"707.8a/2":
  en: "A token created as a copy of Clone has one face, whatever it then copies through Clone's ability."
  ru: "Фишка, созданная как копия «Клона», односторонняя, что бы она затем ни скопировала по его способности."
"707.9a/1":
  en: "Unstable Shapeshifter copies Quirion Elves, keeping its own copying ability, and Clone copies the Shapeshifter. Clone is the Elves with that ability too."
  ru: "Unstable Shapeshifter копирует Quirion Elves, сохраняя свою способность копирования, а его самого копирует «Клон». Клон становится этими эльфами, причем тоже с этой способностью."
"707.9b/1":
  en: "Copy Artifact, which stays an enchantment, copies Juggernaut. Its copiable types are artifact, creature and enchantment."
  ru: "Copy Artifact, оставаясь чарами, копирует карту «Джаггернаут». Его копируемые типы — артефакт, существо и чары."
"707.9d/1":
  en: "Quicksilver Gargantuan, which copies as a 7/7, copies Tarmogoyf. It lacks the ability that defines Tarmogoyf's size, and is 7/7."
  ru: "«Исполин Живого Серебра», остающийся при копировании 7/7, копирует «Тармогойфа». Способности, задающей силу и выносливость, он не получает и будет 7/7."
"707.9d/2":
  en: "Glasspool Mimic, which adds Shapeshifter Rogue to its types, copies a creature with changeling. It has changeling, and so every creature type."
  ru: "«Подражательница Недвижного Озера», добавляющая себе типы Имитатор и Бродяга, копирует существо с Перевертышем. Она получает Перевертыша, а с ним и все типы существ."
"707.9e/1":
  en: "Altered Ego copies a Clone that copied nothing, then uses Clone's ability to copy a creature. It doesn't get its extra +1/+1 counters."
  ru: "«Второе Я» копирует «Клона», который никого не скопировал, а затем по способности Клона копирует существо. Своих дополнительных жетонов +1/+1 оно не получает."
"707.9f/1":
  en: "Moritte of the Frost copies a land that is a creature only for the turn. The copy is no creature, so it gets neither the counters nor changeling, even if it is animated later."
  ru: "«Моритт Мороза» копирует землю, ставшую существом до конца хода. Копия — не существо, поэтому не получает ни жетонов, ни Перевертыша, даже если позже станет существом."
"707.10/1":
  en: "Fork copies Emerald Charm. The copy is red and has the same mode; its target may differ only because Fork says so."
  ru: "Fork копирует Emerald Charm. Копия красная и с тем же режимом; цель у нее может быть другой лишь потому, что это разрешает Fork."
"707.10/2":
  en: "A copy of Fling deals damage by the power of the creature sacrificed for the original."
  ru: "Копия «Швырка» наносит повреждения по силе существа, пожертвованного для оригинала."
"707.10/3":
  en: "Dawnglow Infusion gives life by the colors of mana spent on it. A copy gives none, since mana is no object and isn't copied."
  ru: "«Настой Зарецвета» дает жизни в зависимости от цветов потраченной маны. Копия не дает ничего: мана — не объект и не копируется."
"707.10e/1":
  en: "Frontline Heroism makes a Soldier and a copy of Moment of Triumph aimed at it, but Anointed Procession makes that two Soldiers. The copy targets just one, of your choice."
  ru: "Frontline Heroism создает Солдата и направленную на него копию «Момента Триумфа», но из-за «Умащенной Процессии» Солдат выходит два. Целью копии становится лишь один, по вашему выбору."
"707.11/1":
  en: "Unstable Shapeshifter, as a copy of Olivia Voldaren, activates her ability. It deals the damage and gets the counter even if it is something else by resolution."
  ru: "Unstable Shapeshifter, будучи копией «Оливии Волдарен», активирует ее способность. Он нанесет повреждение и получит жетон, даже если к разрешению уже не будет ее копией."
