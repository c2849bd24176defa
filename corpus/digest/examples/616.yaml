# A model-written summary of the examples of section 616, not the official text.
"616.1f/1":
  en: "A destroyed creature would be exiled by an enchantment and shuffled into its owner's library by its own ability: its controller picks one, and the other then does nothing."
  ru: "Уничтоженное существо должно быть изгнано по эффекту чар и втасовано в библиотеку владельца по своей способности: контролирующий его игрок выбирает одно, и другое уже не действует."
"616.1f/2":
  en: "Rusted Sentinel normally enters tapped, but its controller's Essence of the Wild makes it enter as a copy. Copying applies first and removes that ability, so it enters untapped."
  ru: "«Ржавый Часовой» обычно выходит повернутым, но из-за «Сущности Дикой Природы» того же игрока выходит ее копией. Копирование применяется первым и убирает ту способность, так что он выходит развернутым."
"616.1g/1":
  en: "A token copy of Voice of All is created under Doubling Season. The doubling applies first, as entering is part of creating, and then the colors for the two tokens are chosen in either order."
  ru: "Фишка-копия «Всеобщего Гласа» создается при «Сезоне удвоения». Сначала применяется удвоение, ведь выход — часть создания, а затем цвета для двух фишек выбирают в любом порядке."
"616.2/1":
  en: "One effect turns your life gain into draws, and another your draws into returning cards from your graveyard. Whichever came first, gaining 1 life returns a card to your hand."
  ru: "Один эффект заменяет получение жизней взятием карт, другой — взятие карты возвращением карты с кладбища. Какой бы ни возник раньше, вместо 1 жизни вы вернете карту с кладбища в руку."
