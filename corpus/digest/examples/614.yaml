# A model-written summary of the examples of section 614, not the official text.
"614.4/1":
  en: "Regeneration saves a creature if it is activated while the destroying spell is still on the stack, and comes too late once that has resolved."
  ru: "Регенерировать существо можно в ответ на уничтожающее его заклинание, но не после того, как оно разрешилось."
"614.5/1":
  en: "Each of two permanents doubles your creatures' damage: each applies once, so 2 damage becomes 8."
  ru: "Каждый из двух перманентов удваивает повреждения от ваших существ: каждый применяется по разу, и 2 повреждения превращаются в 8."
"614.12/1":
  en: "A token copy of Voice of All is created: its controller chooses a color for it as it enters."
  ru: "Создается фишка-копия «Всеобщего Гласа»: контролирующий ее игрок выбирает для нее цвет при выходе."
"614.12/2":
  en: "Yixlid Jailer strips the abilities of cards in graveyards, yet Scarwood Treefolk coming from a graveyard still enters tapped."
  ru: "«Икслидский Тюремщик» лишает способностей карты на кладбищах, но «Скарвудский Лесовик» с кладбища все равно выходит повернутым."
"614.12/3":
  en: "Orb of Dreams makes permanents enter tapped, but enters untapped itself."
  ru: "Orb of Dreams заставляет перманенты выходить повернутыми, но сам выходит развернутым."
"614.13a/1":
  en: "Sutured Ghoul and Runeclaw Bear enter together from your graveyard: neither can be among the cards exiled as the Ghoul enters."
  ru: "«Упырь Зашитых Ран» и «Руннолапый Медведь» вместе выходят с вашего кладбища: ни того, ни другого нельзя изгнать при выходе Упыря."
"614.13b/1":
  en: "Thunder-Thrash Elder has devour 3, and devour 5 from the plane Jund. A lone Runeclaw Bear can be sacrificed to only one of them, so the Elder gets 3 or 5 counters, or none."
  ru: "У «Старейшины Громовой Стаи» есть Пожирание 3 и еще Пожирание 5 от мира Jund. Единственного «Руннолапого Медведя» можно пожертвовать лишь для одного из них, так что жетонов будет 3, 5 или ни одного."
"614.13c/1":
  en: "You play Breeding Pool from your library's top and choose to pay 2 life, which Ashiok, Wicked Manipulator turns into exiling top cards: the Pool is passed over, and the 2 cards under it are exiled."
  ru: "Вы разыгрываете «Нерестовую Лужу» с верха библиотеки и решаете заплатить 2 жизни, а Ashiok, Wicked Manipulator заменяет это изгнанием верхних карт: саму Лужу пропускают и изгоняют 2 карты под ней."
