# A model-written summary of the examples of section 111, not the official text.
"111.3/1":
  en: "Jade Mage's token is a green 1/1 Saproling creature and no more: no mana cost, supertype, rules text or ability."
  ru: "Фишка «Нефритового Мага» — зеленое существо Сапролинг 1/1 и только: ни мана-стоимости, ни супертипов, ни текста правил, ни способностей."
"111.4/1":
  en: "Dwarven Reinforcements doesn't name its tokens, so each is called Dwarf Berserker Token, and is a Dwarf and a Berserker."
  ru: "«Гномье Подкрепление» не дает своим фишкам имени, поэтому каждая зовется «Фишка Гном Берсерк» и имеет типы Гном и Берсерк."
"111.4/2":
  en: "Minsc, Beloved Ranger creates a Hamster and names it Boo: the name is just Boo, without \"Hamster\" or \"Token\"."
  ru: "«Минск, Любимый Следопыт» создает Хомяка по имени Бу: имя фишки — просто Бу, без слов «Хомяк» и «Фишка»."
"111.4/3":
  en: "Spitting Image makes a token copy of Doomed Dissenter: the name is copied too, so it is Doomed Dissenter, without \"Token\"."
  ru: "«Разительное Сходство» создает фишку-копию «Обреченного Инакомыслящего»: имя тоже копируется, и слова «Фишка» в нем нет."
"111.11/1":
  en: "Disa the Restless creates \"a Tarmogoyf token\": it has the Oracle characteristics of the card Tarmogoyf."
  ru: "Disa the Restless создает фишку Тармогойфа: у той будут характеристики карты «Тармогойф» по Ораклу."
"111.12/1":
  en: "Mimic Vat is activated when it has exiled no card: there is nothing to copy, so no token appears."
  ru: "«Чан Подражания» активируют, когда он не изгнал ни одной карты: копировать нечего, и фишка не появляется."
