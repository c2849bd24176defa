# A model-written summary of the examples of section 712, not the official text.
"712.9/1":
  en: "Clone copies Wildblood Pack, a back face. It is the Pack, but can't transform, since the Clone card has one face."
  ru: "«Клон» копирует «Стаю Дикой Крови», оборотную сторону карты. Он становится Стаей, но трансформироваться не может: сама карта Клона односторонняя."
"712.9/2":
  en: "Cytoshape makes the double-faced Kruin Outlaw a copy of Elite Vanguard, and Moonmist transforms all Humans. The card turns to its back face, but is still Elite Vanguard for the turn."
  ru: "«Цитоформа» делает двустороннюю «Круинскую Разбойницу» копией «Элитного Авангарда», а «Лунный Туман» трансформирует всех Людей. Карта переворачивается оборотом вверх, но до конца хода остается Элитным Авангардом."
"712.13a/1":
  en: "At night, Invasion of Kylem, made a creature by other effects, is to enter through Mystic Reflection as a copy of the daybound Bird Admirer. Daybound would bring it in back face up, but that face is a sorcery, so it goes to the graveyard."
  ru: "Ночью Invasion of Kylem, ставшая из-за других эффектов существом, должна по «Таинственному Отражению» выйти копией существа Bird Admirer с Дневной формой. Та вывела бы ее оборотом вверх, но на обороте волшебство, и карта идет на кладбище."
"712.18/1":
  en: "Village Ironsmith gets +2/+2 for the turn and transforms into Ironfang. The bonus stays."
  ru: "«Деревенский Кузнец» получает +2/+2 до конца хода и трансформируется в «Железного Клыка». Прибавка остается."
"712.21/1":
  en: "The melded Chittering Host dies. A trigger on a creature dying happens once; one on a card reaching a graveyard happens twice."
  ru: "Соединенная «Верещащая Куча» умирает. Способность, следящая за смертью существа, срабатывает один раз, а следящая за попаданием карты на кладбище — дважды."
"712.21b/1":
  en: "Duplicant, which takes after the last creature card it exiled, exiles Chittering Host. Its controller says whether that is Midnight Scavengers or Graf Rats."
  ru: "«Дубликант», перенимающий черты последней изгнанной им карты существа, изгоняет «Верещащую Кучу». Контролирующий его игрок решает, какая карта последняя: «Полночные Мародеры» или «Крысы с Могильника»."
"712.21c/1":
  en: "Otherworldly Journey exiles Chittering Host. Both its cards return at the next end step, each with a +1/+1 counter."
  ru: "Otherworldly Journey изгоняет «Верещащую Кучу». На ближайшем заключительном шаге возвращаются обе ее карты, каждая с жетоном +1/+1."
"712.21c/2":
  en: "Chittering Host dies with False Demise on it. The Aura brings both its cards back."
  ru: "«Верещащая Куча» умирает с Аурой False Demise. Аура возвращает на поле битвы обе ее карты."
"712.21c/3":
  en: "Chittering Host dies and Mimic Vat triggers. One decision exiles both cards or neither."
  ru: "«Верещащая Куча» умирает, и срабатывает «Чан Подражания». Решение одно: изгнать обе карты или ни одной."
"712.21d/1":
  en: "Leyline of the Void and Wheel of Sun and Moon both apply to a dying Chittering Host. Its controller picks one, and both cards go where that one sends them."
  ru: "К умирающей «Верещащей Куче» применимы и «Лучи Пустоты», и «Колесо Солнца и Луны». Контролирующий ее игрок выбирает один эффект, и обе карты идут туда, куда он велит."
