# A model-written summary of section 702, not the official text.
"702":
  en: "Keyword Abilities"
  ru: "Способности с ключевыми словами"
"702.1":
  en: "A keyword ability is a name that stands for a common or lengthy ability, sometimes with reminder text."
  ru: "Способность с ключевым словом — название, заменяющее частую или длинную способность; иногда к нему дан текст-напоминание."
"702.2":
  en: "Deathtouch"
  ru: "Смертельное касание"
"702.2b":
  en: "Any damage from a deathtouch source destroys a creature with positive toughness at the next check of state-based actions."
  ru: "Любые повреждения от источника со Смертельным касанием уничтожают существо с положительной выносливостью при ближайшей проверке действий, вызванных состоянием."
"702.2c":
  en: "In working out excess damage, even one combat damage assigned to a creature by a deathtouch source counts as lethal."
  ru: "При подсчете избыточных повреждений даже одно боевое повреждение, распределенное существу источником со Смертельным касанием, считается смертельным."
"702.2d":
  en: "Deathtouch works from any zone."
  ru: "Смертельное касание действует из любой зоны."
"702.2e":
  en: "For a source that has left its expected zone, last known information says whether it had deathtouch."
  ru: "Если источник покинул зону, где должен был быть, наличие Смертельного касания определяют по последней известной информации."
"702.3":
  en: "Defender"
  ru: "Защитник"
"702.3b":
  en: "Defender stops a creature from attacking."
  ru: "Защитник не позволяет существу атаковать."
"702.4":
  en: "Double Strike"
  ru: "Двойной удар"
"702.4b":
  en: "If any creature in combat has first or double strike, only such creatures deal damage in the first combat damage step. Those that still have double strike deal damage again in the second, along with those that had neither."
  ru: "Если у кого-то в бою есть Первый или Двойной удар, на первом шаге боевых повреждений бьют только такие существа. Те, у кого остался Двойной удар, бьют еще раз на втором, вместе с теми, у кого не было ни того ни другого."
"702.5":
  en: "Enchant"
  ru: "Зачаровать"
"702.5a":
  en: "Enchant says what an Aura can target as a spell and what it can be attached to."
  ru: "Способность Зачаровать задает, что Аура может выбрать целью как заклинание и к чему может быть прикреплена."
"702.6":
  en: "Equip"
  ru: "Снарядить"
"702.6a":
  en: "For the equip cost, at sorcery timing, the Equipment attaches to a target creature of yours."
  ru: "За стоимость способности Снарядить, только как волшебство, Снаряжение прикрепляется к целевому существу под вашим контролем."
"702.7":
  en: "First Strike"
  ru: "Первый удар"
"702.7b":
  en: "If any creature in combat has first or double strike, only such creatures deal damage in the first combat damage step. A second step follows for those that had neither when the first began, and those that now have double strike."
  ru: "Если у кого-то в бою есть Первый или Двойной удар, на первом шаге боевых повреждений бьют только такие существа. Затем идет второй шаг — для тех, у кого к началу первого не было ни того ни другого, и тех, у кого сейчас есть Двойной удар."
"702.8":
  en: "Flash"
  ru: "Миг"
"702.8a":
  en: "Flash gives a card instant timing, from any zone where you could play it."
  ru: "Миг позволяет разыграть карту в то же время, что и мгновенное заклинание, из любой зоны, откуда ее можно разыграть."
"702.9":
  en: "Flying"
  ru: "Полет"
"702.9b":
  en: "Only creatures with flying or reach can block a flyer. Flying doesn't limit what a creature itself can block."
  ru: "Существо с Полетом могут блокировать только существа с Полетом или Захватом. Самому ему Полет блокировать не мешает."
"702.10":
  en: "Haste"
  ru: "Ускорение"
"702.10b":
  en: "Haste lets a creature attack however recently it came under its controller's control."
  ru: "Ускорение позволяет существу атаковать, как бы недавно оно ни попало под контроль игрока."
"702.10c":
  en: "Haste lets a creature's {T} and {Q} abilities be used however recently it came under its controller's control."
  ru: "Ускорение позволяет использовать способности существа с {T} и {Q} в стоимости, как бы недавно оно ни попало под контроль игрока."
"702.11":
  en: "Hexproof"
  ru: "Порчеустойчивость"
"702.11b":
  en: "Opponents' spells and abilities can't target your permanent with hexproof."
  ru: "Заклинания и способности оппонентов не могут выбирать целью ваш перманент с Порчеустойчивостью."
"702.11c":
  en: "Opponents' spells and abilities can't target a player with hexproof."
  ru: "Заклинания и способности оппонентов не могут выбирать целью игрока с Порчеустойчивостью."
"702.11d":
  en: "Hexproof from a quality is a kind of hexproof that stops only opponents' spells with that quality and their abilities from sources with it."
  ru: "Порчеустойчивость от какого-то свойства — более узкая ее разновидность: перманент не могут выбирать целью заклинания оппонентов с этим свойством и их способности от источников с ним."
"702.12":
  en: "Indestructible"
  ru: "Неразрушимость"
"702.12b":
  en: "Nothing destroys an indestructible permanent, not even lethal damage."
  ru: "Перманент с Неразрушимостью нельзя уничтожить ничем, даже смертельными повреждениями."
"702.13":
  en: "Intimidate"
  ru: "Устрашение"
"702.13b":
  en: "Only artifact creatures and creatures with a color in common with it can block a creature with intimidate."
  ru: "Существо с Устрашением могут блокировать только артефактные существа и существа, у которых есть общий с ним цвет."
"702.14":
  en: "Landwalk"
  ru: "Знание земель"
"702.14a":
  en: "Landwalk is the family name for abilities like islandwalk, each naming a land type or some other kind of land."
  ru: "Знание земель — общее название способностей вроде Знания островов; каждая называет тип земли или иной вид земель."
"702.14c":
  en: "A creature with landwalk is unblockable while the defending player controls a land of the kind it names, such as an Island, a nonbasic land or a snow Swamp."
  ru: "Существо со Знанием земель нельзя заблокировать, пока защищающийся игрок контролирует землю названного вида, например Остров, небазовую землю или снежное Болото."
"702.15":
  en: "Lifelink"
  ru: "Цепь жизни"
"702.15b":
  en: "Damage from a lifelink source also gains as much life for its controller, or for its owner if nobody controls it."
  ru: "Повреждения от источника с Цепью жизни вдобавок приносят столько же жизней контролирующему его игроку, а если такого нет — владельцу."
"702.15d":
  en: "Lifelink works from any zone."
  ru: "Цепь жизни действует из любой зоны."
"702.15e":
  en: "Several lifelink sources dealing damage at once each cause their own life gain event."
  ru: "Несколько источников с Цепью жизни, наносящих повреждения одновременно, дают отдельные события получения жизней."
"702.16":
  en: "Protection"
  ru: "Защита"
"702.16a":
  en: "Protection is always from some quality: usually a color, but any characteristic or other information will do. Protection from a type covers sources of that type in every zone."
  ru: "Защита всегда бывает от какого-то свойства: обычно от цвета, но годится любая характеристика или иной признак. Защита от типа действует против источников этого типа в любой зоне."
"702.16b":
  en: "Protection stops targeting by spells that have the quality and by abilities whose source has it."
  ru: "Защита не дает выбирать своего обладателя целью заклинаниям с указанным свойством и способностям от источников с ним."
"702.16c":
  en: "Protection keeps off Auras that have the quality; state-based actions put any already attached into their owners' graveyards."
  ru: "Защита не дает зачаровывать своего обладателя Аурами с указанным свойством; уже прикрепленные идут на кладбища владельцев действием, вызванным состоянием."
"702.16d":
  en: "Protection keeps off Equipment and Fortifications that have the quality; state-based actions unattach any already there, and they stay on the battlefield."
  ru: "Защита не дает прикреплять к перманенту Снаряжение и Укрепления с указанным свойством; уже прикрепленные открепляются действием, вызванным состоянием, и остаются на поле битвы."
"702.16e":
  en: "Protection prevents all damage to its holder from sources that have the quality."
  ru: "Защита предотвращает все повреждения своему обладателю от источников с указанным свойством."
"702.16f":
  en: "Creatures that have the quality can't block an attacker with protection from it."
  ru: "Существа с указанным свойством не могут блокировать атакующего с Защитой от него."
"702.16j":
  en: "Protection from everything works against every object: no targeting, attaching or blocking, and all damage is prevented."
  ru: "Защита от всего действует против любого объекта: обладателя нельзя выбрать целью, зачаровать, снарядить, укрепить или заблокировать, а все повреждения ему предотвращаются."
"702.16k":
  en: "Protection from a player works against every object that they control, and those they own that nobody else controls."
  ru: "Защита от игрока действует против всех объектов под его контролем, а также тех, которыми он владеет и которые не контролирует никто другой."
"702.17":
  en: "Reach"
  ru: "Захват"
"702.17b":
  en: "Reach lets a creature block flyers, which otherwise only other flyers can."
  ru: "Захват позволяет существу блокировать существ с Полетом, что иначе могут лишь другие летающие."
"702.18":
  en: "Shroud"
  ru: "Пелена"
"702.18a":
  en: "Nobody's spells or abilities can target a permanent or player with shroud."
  ru: "Перманент или игрока с Пеленой не могут выбирать целью ничьи заклинания и способности."
"702.19":
  en: "Trample"
  ru: "Пробивной удар"
"702.19a":
  en: "Trample changes how an attacker assigns combat damage. It does nothing for a blocker or for noncombat damage."
  ru: "Пробивной удар меняет то, как атакующее существо распределяет боевые повреждения. При блоке и для небоевых повреждений он не действует."
"702.19b":
  en: "Once every blocker is assigned lethal damage, and only then, an attacker with trample may assign the rest to what it is attacking. Lethal counts damage already marked or being assigned in this step, but not effects that would change the amount dealt."
  ru: "Когда всем блокирующим распределены смертельные повреждения, и только тогда, существо с Пробивным ударом может отдать остаток тому, кого атакует. При этом учитывают уже отмеченные и распределяемые на этом шаге повреждения, но не эффекты, меняющие их количество."
"702.19c":
  en: "Trample over planeswalkers goes one further: once the blockers have lethal damage and the attacked planeswalker has damage equal to its loyalty, the rest may go to its controller. Other creatures' damage in this step counts, but not effects that would change the amount dealt."
  ru: "Пробивной удар через planeswalker'ов идет дальше: когда блокирующим распределены смертельные повреждения, а атакуемому planeswalker'у — равные его верности, остаток можно отдать контролирующему его игроку. Повреждения других существ на этом шаге учитываются, а эффекты, меняющие количество, — нет."
"702.19d":
  en: "A blocked trampler with no blockers left assigns its damage to what it is attacking, as if they had all taken lethal damage."
  ru: "Заблокированное существо с Пробивным ударом, у которого не осталось блокирующих, распределяет повреждения тому, кого атакует, как если бы всем им уже достались смертельные."
"702.19e":
  en: "If the planeswalker it attacked has left combat, a creature with trample over planeswalkers may still assign damage past its blockers to the defending player, and with no blockers assigns all of it there. It isn't attacking that player."
  ru: "Если атакованный planeswalker удален из боя, существо с Пробивным ударом через planeswalker'ов все равно может отдать защищающемуся игроку остаток сверх смертельных для блокирующих, а без блокирующих отдает ему все. Самого игрока оно при этом не атакует."
"702.20":
  en: "Vigilance"
  ru: "Бдительность"
"702.20b":
  en: "A creature with vigilance stays untapped when it attacks."
  ru: "Существо с Бдительностью не поворачивается при атаке."
"702.21":
  en: "Ward"
  ru: "Оберег"
"702.21a":
  en: "Ward triggers when an opponent's spell or ability targets the permanent, and counters it unless that opponent pays the ward cost."
  ru: "Оберег срабатывает, когда перманент становится целью заклинания или способности оппонента, и отменяет их, если тот не заплатит стоимость Оберега."
"702.22":
  en: "Banding"
  ru: "Объединение"
"702.22a":
  en: "Banding is a static ability that changes how combat works for its creatures."
  ru: "Объединение — статическая способность, которая меняет для существ правила боя."
"702.22c":
  en: "Attackers with banding may form a band, joined by at most one without it; \"bands with other\" forms a band of creatures with the named quality. A creature can be in only one band."
  ru: "Атакующие с Объединением могут выступить одной группой, взяв в нее не больше одного существа без него; «объединение с другими» собирает группу из существ с названным свойством. Существо может входить лишь в одну группу."
"702.23":
  en: "Rampage"
  ru: "Ярость"
"702.23a":
  en: "When a creature with rampage N is blocked, it gets +N/+N for the turn per blocker after the first."
  ru: "Когда существо с Яростью N заблокировано, оно получает +N/+N до конца хода за каждого блокирующего сверх первого."
"702.24":
  en: "Cumulative Upkeep"
  ru: "Накопительная поддержка"
"702.24a":
  en: "In each of your upkeeps the permanent gets an age counter. You then pay the cost once per age counter, in full, or sacrifice it."
  ru: "На каждом вашем шаге поддержки перманент получает жетон возраста. Затем вы либо полностью платите стоимость за каждый такой жетон, либо жертвуете его."
"702.25":
  en: "Flanking"
  ru: "Обход"
"702.25a":
  en: "A creature without flanking that blocks one with it gets -1/-1 for the turn."
  ru: "Существо без Обхода, заблокировавшее существо с Обходом, получает -1/-1 до конца хода."
"702.26":
  en: "Phasing"
  ru: "Противофаза"
"702.26a":
  en: "In your untap step, before you untap, your permanents with phasing phase out, and at the same moment those that phased out under your control phase in."
  ru: "На вашем шаге разворота, до самого разворота, ваши перманенты с Противофазой уходят в противофазу, и одновременно возвращаются те, что ушли в нее под вашим контролем."
"702.26b":
  en: "A phased-out permanent leaves combat and counts as not existing, except for rules and effects that mention such permanents."
  ru: "Перманент в противофазе удаляется из боя и считается несуществующим для всех правил и эффектов, кроме тех, где такие перманенты прямо упомянуты."
"702.27":
  en: "Buyback"
  ru: "Выкуп"
"702.27a":
  en: "Buyback is an optional additional cost. If it was paid, the resolving spell returns to its owner's hand instead of going to the graveyard."
  ru: "Выкуп — необязательная дополнительная стоимость. Если она уплачена, заклинание при разрешении возвращается в руку владельца, а не идет на кладбище."
"702.28":
  en: "Shadow"
  ru: "Тень"
"702.28b":
  en: "Creatures with shadow and creatures without it can't block each other."
  ru: "Существа с Тенью и существа без нее не могут блокировать друг друга."
"702.29":
  en: "Cycling"
  ru: "Цикл"
"702.29a":
  en: "Cycling is an activated ability: pay its cost and discard the card from your hand to draw another."
  ru: "Цикл — активируемая способность: заплатите ее стоимость и сбросьте эту карту из руки, чтобы взять новую."
"702.29e":
  en: "Typecycling is cycling that, instead of drawing, fetches a card of the named type from your library to your hand, revealing it and shuffling. Any type, subtype, supertype or mix can be named."
  ru: "Цикл типа — это Цикл, при котором вместо взятия карты вы находите в библиотеке карту названного типа, показываете ее, кладете в руку и тасуете библиотеку. Назван может быть любой тип, подтип, супертип или их сочетание."
"702.30":
  en: "Echo"
  ru: "Эхо"
"702.30a":
  en: "In your first upkeep after gaining control of a permanent with echo, pay the echo cost or sacrifice it."
  ru: "На первом своем шаге поддержки после получения контроля над перманентом с Эхом заплатите стоимость Эха или пожертвуйте его."
"702.31":
  en: "Horsemanship"
  ru: "Верховая езда"
"702.31b":
  en: "Only creatures with horsemanship can block a creature that has it. It doesn't limit what that creature itself can block."
  ru: "Существо с Верховой ездой могут блокировать только существа с Верховой ездой. Самому ему она блокировать не мешает."
"702.32":
  en: "Fading"
  ru: "Угасание"
"702.32a":
  en: "A permanent with fading N enters with N fade counters and loses one in each of your upkeeps. When there is none to remove, sacrifice it."
  ru: "Перманент с Угасанием N выходит с N жетонами угасания и теряет по одному на каждом вашем шаге поддержки. Когда снять нечего, его жертвуют."
"702.33":
  en: "Kicker"
  ru: "Усилитель"
"702.33a":
  en: "Kicker is an optional additional cost, paid while casting the spell."
  ru: "Усилитель — необязательная дополнительная стоимость, которую платят при розыгрыше заклинания."
"702.33c":
  en: "Multikicker is a kicker that may be paid as many times as you like."
  ru: "Мультиусилитель — это Усилитель, который можно оплатить сколько угодно раз."
"702.33d":
  en: "A spell is kicked once its controller announces paying a kicker cost. Two kickers, or multikicker, allow kicking it more than once."
  ru: "Заклинание получает Усилитель, как только игрок объявил, что оплатит его. При двух Усилителях или Мультиусилителе это возможно несколько раз."
"702.33h":
  en: "Sticker kicker is a kicker that, when paid, also gets you a ticket counter and lets you sticker the spell."
  ru: "Усилитель с наклейкой — это Усилитель, при оплате которого вы еще получаете жетон билета и можете поместить на заклинание наклейку."
"702.34":
  en: "Flashback"
  ru: "Воспоминание"
"702.34a":
  en: "For its flashback cost, an instant or sorcery can be cast from your graveyard. It is then exiled whenever it leaves the stack."
  ru: "За стоимость Воспоминания мгновенное заклинание или волшебство можно разыграть из своего кладбища. Покидая стек, оно затем изгоняется."
"702.35":
  en: "Madness"
  ru: "Бешенство"
"702.35a":
  en: "A card with madness is discarded into exile, which triggers a chance for its owner to cast it for the madness cost. If they don't, it goes to the graveyard."
  ru: "Карта с Бешенством сбрасывается в изгнание, и срабатывает способность, позволяющая владельцу разыграть ее за стоимость Бешенства. Если он этого не делает, она идет на кладбище."
"702.36":
  en: "Fear"
  ru: "Страх"
"702.36b":
  en: "Only black creatures and artifact creatures can block a creature with fear."
  ru: "Существо со Страхом могут блокировать только черные и артефактные существа."
"702.37":
  en: "Morph"
  ru: "Оборотень"
"702.37a":
  en: "Morph lets you pay {3} to cast the card face down, as a 2/2 creature that lacks text, a name, subtypes and a mana cost."
  ru: "Оборотень позволяет за {3} разыграть карту рубашкой вверх как существо 2/2 без текста, имени, подтипов и мана-стоимости."
"702.37b":
  en: "Megamorph is morph with a bonus: turning the permanent face up for its megamorph cost gives it a +1/+1 counter."
  ru: "Мегаоборотень — это Оборотень с прибавкой: перманент, перевернутый лицом вверх за эту стоимость, получает жетон +1/+1."
"702.37e":
  en: "With priority, you may show and pay your face-down permanent's morph cost to turn it face up, as a special action off the stack. This isn't entering the battlefield."
  ru: "Имея приоритет, можно особым действием, минуя стек, показать и заплатить стоимость Оборотня и перевернуть свой перманент лицом вверх. Выходом на поле битвы это не считается."
"702.38":
  en: "Amplify"
  ru: "Приумножение"
"702.38a":
  en: "As a permanent with amplify N enters, reveal any other cards in hand that share a creature type with it and aren't entering too; it gets N +1/+1 counters per card."
  ru: "При выходе перманента с Приумножением N покажите из руки любые другие карты с общим типом существа, не выходящие вместе с ним; за каждую он получает N жетонов +1/+1."
"702.39":
  en: "Provoke"
  ru: "Раздразнить"
"702.39a":
  en: "When a creature with provoke attacks, you may untap a target creature of the defending player and make it block this one if it can."
  ru: "Когда существо со способностью Раздразнить атакует, можно развернуть целевое существо защищающегося игрока и обязать его блокировать это существо, если оно может."
"702.40":
  en: "Storm"
  ru: "Шторм"
"702.40a":
  en: "Casting a spell with storm triggers one copy for every spell cast earlier in the turn. The copies may have new targets."
  ru: "При розыгрыше заклинания со Штормом оно копируется за каждое заклинание, разыгранное в этом ходу до него. Копиям можно выбрать новые цели."
"702.41":
  en: "Affinity"
  ru: "Родство"
"702.41a":
  en: "Affinity takes {1} off the spell's cost for every thing of the named kind that you control."
  ru: "Родство снижает стоимость заклинания на {1} за каждый объект названного вида под вашим контролем."
"702.42":
  en: "Entwine"
  ru: "Сплетение"
"702.42a":
  en: "Paying the entwine cost as an additional cost lets you choose every mode of the spell."
  ru: "Доплатив стоимость Сплетения, можно выбрать все режимы заклинания."
"702.43":
  en: "Modular"
  ru: "Модульность"
"702.43a":
  en: "A permanent with modular N enters with N +1/+1 counters. When it dies, you may give a target artifact creature as many as it had."
  ru: "Перманент с Модульностью N выходит с N жетонами +1/+1. Когда он умирает, можно дать целевому артефактному существу столько таких жетонов, сколько было на нем."
"702.44":
  en: "Sunburst"
  ru: "Солнечный луч"
"702.44a":
  en: "With sunburst, a permanent enters with one counter per color of mana spent casting it: +1/+1 counters for a creature, and charge counters otherwise."
  ru: "Перманент с Солнечным лучом выходит с жетоном за каждый цвет маны, потраченной на его розыгрыш: существо — с жетонами +1/+1, прочие — с жетонами заряда."
"702.45":
  en: "Bushido"
  ru: "Бусидо"
"702.45a":
  en: "Blocking or being blocked gives a creature with bushido N +N/+N for the turn."
  ru: "Блокируя или становясь заблокированным, существо с Бусидо N получает +N/+N до конца хода."
"702.46":
  en: "Soulshift"
  ru: "Переселение душ"
"702.46a":
  en: "When a permanent with soulshift N dies, you may take a target Spirit card of mana value up to N from your graveyard into hand."
  ru: "Когда перманент с Переселением душ N умирает, можно вернуть из своего кладбища в руку целевую карту Духа с мановой ценностью не больше N."
"702.47":
  en: "Splice"
  ru: "Сращивание"
"702.47a":
  en: "While casting a spell of the named kind, you may reveal a splice card from hand and pay its splice cost to add its rules text to that spell."
  ru: "Разыгрывая заклинание названного вида, можно показать из руки карту со Сращиванием и доплатить ее стоимость Сращивания, чтобы добавить заклинанию ее текст правил."
"702.48":
  en: "Offering"
  ru: "Подношение"
"702.48a":
  en: "You may sacrifice a permanent of the named kind as an additional cost. Its mana cost then comes off the spell's total cost, and the spell gets instant timing."
  ru: "В качестве дополнительной стоимости можно пожертвовать перманент названного вида. Тогда общая стоимость снижается на его мана-стоимость, а заклинание можно разыграть как мгновенное."
"702.49":
  en: "Ninjutsu"
  ru: "Ниндзюцу"
"702.49a":
  en: "Pay the ninjutsu cost, reveal the card from your hand and return an unblocked attacker of yours to its owner's hand: the card enters tapped and attacking."
  ru: "Заплатите стоимость Ниндзюцу, покажите карту из руки и верните свое незаблокированное атакующее существо в руку владельца: карта выходит на поле битвы повернутой и атакующей."
"702.49d":
  en: "Commander ninjutsu is ninjutsu that works from the command zone as well as the hand."
  ru: "Командирское ниндзюцу — это Ниндзюцу, которое работает не только из руки, но и из зоны командования."
"702.50":
  en: "Epic"
  ru: "Эпос"
"702.50a":
  en: "After an epic spell resolves you can never cast spells again, but you copy it, without epic, in each of your upkeeps, with new targets if you like."
  ru: "После разрешения заклинания с Эпосом вы до конца партии не можете разыгрывать заклинания, зато на каждом своем шаге поддержки копируете его без Эпоса и можете выбрать новые цели."
"702.51":
  en: "Convoke"
  ru: "Созыв"
"702.51a":
  en: "With convoke, each untapped creature of yours that you tap pays one mana of the spell's total cost, either generic or of that creature's color."
  ru: "При Созыве каждое ваше развернутое существо, которое вы повернете, оплачивает одну ману в общей стоимости заклинания: немаркированную или своего цвета."
"702.52":
  en: "Dredge"
  ru: "Перетягивание"
"702.52a":
  en: "With dredge N, you may replace a draw by milling N cards and taking this card from your graveyard into hand. Your library must hold at least N."
  ru: "Перетягивание N позволяет вместо взятия карты скрутить N карт и вернуть эту карту из кладбища в руку. В библиотеке должно быть не меньше N карт."
"702.53":
  en: "Transmute"
  ru: "Трансмутация"
"702.53a":
  en: "At sorcery timing, pay the transmute cost and discard the card to fetch one of equal mana value from your library to your hand, revealing it and shuffling."
  ru: "Только как волшебство заплатите стоимость Трансмутации и сбросьте эту карту, чтобы найти в библиотеке карту с той же мановой ценностью, показать ее, положить в руку и перетасовать библиотеку."
"702.54":
  en: "Bloodthirst"
  ru: "Кровожадность"
"702.54a":
  en: "A permanent with bloodthirst N enters with N +1/+1 counters if an opponent has taken damage this turn."
  ru: "Перманент с Кровожадностью N выходит с N жетонами +1/+1, если в этом ходу оппонент получал повреждения."
"702.55":
  en: "Haunt"
  ru: "Преследование"
"702.55a":
  en: "When a permanent with haunt dies, or a spell with it resolves into the graveyard, it is exiled and haunts a target creature."
  ru: "Когда перманент с Преследованием умирает или такое заклинание, разрешившись, идет на кладбище, карта изгоняется и преследует целевое существо."
"702.56":
  en: "Replicate"
  ru: "Копия"
"702.56a":
  en: "You may pay the replicate cost as many times as you like while casting. Each payment gives a copy, which may have new targets."
  ru: "Стоимость Копии можно доплатить при розыгрыше сколько угодно раз. За каждую оплату создается копия заклинания, которой можно выбрать новые цели."
"702.57":
  en: "Forecast"
  ru: "Предвидение"
"702.57a":
  en: "Forecast is an activated ability that works only from the hand."
  ru: "Предвидение — активируемая способность, которая работает только из руки."
"702.57b":
  en: "Forecast can be activated once a turn, in the card's owner's upkeep. The card is revealed from hand, and stays so until it leaves the hand or the upkeep is over."
  ru: "Предвидение можно активировать раз за ход, на шаге поддержки владельца карты. Карту показывают из руки, и она остается на виду, пока не покинет руку или не кончится поддержка."
"702.58":
  en: "Graft"
  ru: "Прививка"
"702.58a":
  en: "A permanent with graft N enters with N +1/+1 counters, and you may move one to each other creature as a trigger when that creature enters."
  ru: "Перманент с Прививкой N выходит с N жетонами +1/+1; когда выходит другое существо, на него можно переместить один из них."
"702.59":
  en: "Recover"
  ru: "Восстановление"
"702.59a":
  en: "When a creature dies into your graveyard while this card is there, either pay the recover cost to take the card into hand or exile it."
  ru: "Когда существо попадает с поля битвы на ваше кладбище, где лежит эта карта, либо заплатите стоимость Восстановления и верните ее в руку, либо изгоните ее."
"702.60":
  en: "Ripple"
  ru: "Рябь"
"702.60a":
  en: "On casting a spell with ripple N, you may reveal your top N library cards and cast those with its name without its mana cost. The others go to the bottom in any order."
  ru: "Разыграв заклинание с Рябью N, можно показать N верхних карт своей библиотеки и без уплаты мана-стоимости разыграть одноименные с ним. Прочие уходят вниз в любом порядке."
"702.61":
  en: "Split Second"
  ru: "Мгновение ока"
"702.61a":
  en: "While a spell with split second is on the stack, nobody can cast another spell or activate anything but mana abilities."
  ru: "Пока в стеке заклинание с Мгновением ока, никто не может разыгрывать другие заклинания и активировать что-либо, кроме мана-способностей."
"702.61b":
  en: "Split second doesn't stop mana abilities, special actions or triggered abilities."
  ru: "Мгновение ока не мешает мана-способностям, особым действиям и срабатывающим способностям."
"702.62":
  en: "Suspend"
  ru: "Отсрочка"
"702.62a":
  en: "When you could start casting the card from hand, you may pay its suspend cost and exile it with N time counters, off the stack. One comes off in each of your upkeeps; after the last you may play it without its mana cost, and a creature cast so has haste while you control it."
  ru: "Когда карту можно было бы начать разыгрывать из руки, ее можно, минуя стек, изгнать за стоимость Отсрочки с N жетонами времени. На каждом вашем шаге поддержки снимается один; после последнего ее можно разыграть без уплаты мана-стоимости, и существо получает Ускорение, пока вы его контролируете."
"702.63":
  en: "Vanishing"
  ru: "Исчезновение"
"702.63a":
  en: "A permanent with vanishing N enters with N time counters and loses one in each of your upkeeps. Sacrifice it when the last comes off."
  ru: "Перманент с Исчезновением N выходит с N жетонами времени и теряет по одному на каждом вашем шаге поддержки. Когда снят последний, его жертвуют."
"702.64":
  en: "Absorb"
  ru: "Поглощение"
"702.64a":
  en: "Absorb N prevents N damage each time a source would damage the creature."
  ru: "Поглощение N предотвращает N повреждений всякий раз, когда источник должен нанести их этому существу."
"702.65":
  en: "Aura Swap"
  ru: "Обмен ауры"
"702.65a":
  en: "For the aura swap cost, you may trade the Aura on the battlefield for an Aura card from your hand."
  ru: "Заплатив стоимость Обмена ауры, можно поменять эту Ауру на поле битвы на карту Ауры из своей руки."
"702.66":
  en: "Delve"
  ru: "Выкапывание"
"702.66a":
  en: "With delve, each card you exile from your graveyard pays one generic mana of the spell's total cost."
  ru: "При Выкапывании каждая карта, изгнанная из вашего кладбища, оплачивает одну немаркированную ману в общей стоимости заклинания."
"702.67":
  en: "Fortify"
  ru: "Укрепить"
"702.67a":
  en: "For the fortify cost, at sorcery timing, the Fortification attaches to a target land of yours."
  ru: "За стоимость способности Укрепить, только как волшебство, Укрепление прикрепляется к целевой земле под вашим контролем."
"702.68":
  en: "Frenzy"
  ru: "Безумие"
"702.68a":
  en: "An unblocked attacker with frenzy N gets +N/+0 for the turn."
  ru: "Незаблокированное атакующее существо с Безумием N получает +N/+0 до конца хода."
"702.69":
  en: "Gravestorm"
  ru: "Могильный шторм"
"702.69a":
  en: "Casting a spell with gravestorm triggers one copy for every permanent that has died this turn. The copies may have new targets."
  ru: "При розыгрыше заклинания с Могильным штормом оно копируется за каждый перманент, попавший в этом ходу с поля битвы на кладбище. Копиям можно выбрать новые цели."
"702.70":
  en: "Poisonous"
  ru: "Ядовитость"
"702.70a":
  en: "Combat damage to a player from a creature with poisonous N triggers N poison counters for that player."
  ru: "Когда существо с Ядовитостью N наносит боевые повреждения игроку, тот получает N жетонов яда."
"702.71":
  en: "Transfigure"
  ru: "Преображение"
"702.71a":
  en: "At sorcery timing, pay the transfigure cost and sacrifice the permanent to fetch a creature of equal mana value from your library onto the battlefield, then shuffle."
  ru: "Только как волшебство заплатите стоимость Преображения и пожертвуйте перманент, чтобы найти в библиотеке существо с той же мановой ценностью, положить его на поле битвы и перетасовать библиотеку."
"702.72":
  en: "Champion"
  ru: "Заступиться"
"702.72a":
  en: "When a permanent with champion enters, exile another of yours of the named kind or sacrifice it. When it leaves, the exiled card returns under its owner's control."
  ru: "Когда выходит перманент со способностью Заступиться, изгоните другой свой перманент названного вида или пожертвуйте этот. Когда он уходит, изгнанная карта возвращается под контролем владельца."
"702.73":
  en: "Changeling"
  ru: "Перевертыш"
"702.73a":
  en: "An object with changeling has all creature types, in every zone and outside the game."
  ru: "У объекта с Перевертышем есть все типы существ — в любой зоне и вне игры."
"702.74":
  en: "Evoke"
  ru: "Вызывание"
"702.74a":
  en: "Evoke is an alternative cost. If it was paid, the permanent's entering triggers its sacrifice."
  ru: "Вызывание — альтернативная стоимость. Если она уплачена, при выходе перманента срабатывает способность, по которой его жертвуют."
"702.75":
  en: "Hideaway"
  ru: "Укрытие"
"702.75a":
  en: "When a permanent with hideaway N enters, see your top N library cards, exile one face down and send the others to the bottom at random. The permanent's controller may look at the exiled card."
  ru: "Когда выходит перманент с Укрытием N, посмотрите N верхних карт библиотеки, одну изгоните рубашкой вверх, а прочие уберите вниз в случайном порядке. Контролирующий перманент игрок может смотреть изгнанную карту."
"702.76":
  en: "Prowl"
  ru: "Мародерство"
"702.76a":
  en: "Prowl is an alternative cost, available if this turn a source of yours that shared a creature type with the spell dealt combat damage to a player."
  ru: "Мародерство — альтернативная стоимость, доступная, если в этом ходу ваш источник, имевший общий с заклинанием тип существа, нанес боевые повреждения игроку."
"702.77":
  en: "Reinforce"
  ru: "Упрочнение"
"702.77a":
  en: "Pay the reinforce cost and discard the card from your hand to give a target creature N +1/+1 counters."
  ru: "Заплатите стоимость Упрочнения и сбросьте эту карту из руки, чтобы положить N жетонов +1/+1 на целевое существо."
"702.78":
  en: "Conspire"
  ru: "Заговор"
"702.78a":
  en: "While casting a spell with conspire, you may tap two untapped creatures of yours, each sharing a color with it, to get a copy, which may have new targets."
  ru: "Разыгрывая заклинание с Заговором, можно повернуть два своих развернутых существа, у каждого из которых есть общий с ним цвет, и получить копию; ей можно выбрать новые цели."
"702.79":
  en: "Persist"
  ru: "Упорство"
"702.79a":
  en: "A permanent with persist that dies without -1/-1 counters comes back with one, under its owner's control."
  ru: "Перманент с Упорством, умерший без жетонов -1/-1, возвращается под контролем владельца с одним таким жетоном."
"702.80":
  en: "Wither"
  ru: "Увядание"
"702.80a":
  en: "A source with wither damages creatures in the form of -1/-1 counters, put on by its controller, instead of marked damage."
  ru: "Источник с Увяданием наносит повреждения существам в виде жетонов -1/-1, которые кладет контролирующий его игрок; на существе повреждения не отмечаются."
"702.81":
  en: "Retrace"
  ru: "Возвращение"
"702.81a":
  en: "Retrace lets you cast the card from your graveyard, at the additional cost of discarding a land card."
  ru: "Возвращение позволяет разыграть карту из своего кладбища, сбросив карту земли в качестве дополнительной стоимости."
"702.82":
  en: "Devour"
  ru: "Пожирание"
"702.82a":
  en: "As a permanent with devour N enters, you may sacrifice creatures; it gets N +1/+1 counters for each."
  ru: "При выходе перманента с Пожиранием N можно пожертвовать существ; за каждое он получает N жетонов +1/+1."
"702.83":
  en: "Exalted"
  ru: "Повышение"
"702.83a":
  en: "Exalted gives a creature of yours that attacks alone +1/+1 for the turn."
  ru: "Повышение дает вашему существу, атакующему в одиночку, +1/+1 до конца хода."
"702.84":
  en: "Unearth"
  ru: "Откопать"
"702.84a":
  en: "For the unearth cost, at sorcery timing, the card returns from your graveyard to the battlefield with haste. It is exiled when the next end step starts, or if it would leave the battlefield in any other way."
  ru: "За стоимость способности Откопать, только как волшебство, карта возвращается из вашего кладбища на поле битвы с Ускорением. Она изгоняется в начале следующего заключительного шага или если должна покинуть поле битвы иначе."
"702.85":
  en: "Cascade"
  ru: "Каскад"
"702.85a":
  en: "Casting a spell with cascade exiles from the top of your library until a nonland card of lower mana value appears, which you may cast without its mana cost as a spell that is also lower. Whatever isn't cast goes to the bottom at random."
  ru: "Разыграв заклинание с Каскадом, изгоняйте верхние карты библиотеки, пока не встретится не земля с меньшей мановой ценностью; ее можно разыграть без уплаты мана-стоимости, если и ценность заклинания будет меньше. Неразыгранные карты уходят вниз в случайном порядке."
"702.86":
  en: "Annihilator"
  ru: "Аннигилятор"
"702.86a":
  en: "An attack by a creature with annihilator N makes the defending player sacrifice N permanents."
  ru: "Когда атакует существо с Аннигилятором N, защищающийся игрок жертвует N перманентов."
"702.87":
  en: "Level Up"
  ru: "Повышение уровня"
"702.87a":
  en: "For the level up cost, at sorcery timing, the permanent gets a level counter."
  ru: "За стоимость Повышения уровня, только как волшебство, перманент получает жетон уровня."
"702.88":
  en: "Rebound"
  ru: "Отскок"
"702.88a":
  en: "A spell with rebound that was cast from hand is exiled as it resolves, and you may cast it again without its mana cost as your next upkeep starts."
  ru: "Разыгранное из руки заклинание с Отскоком при разрешении изгоняется, и в начале вашего следующего шага поддержки его можно без уплаты мана-стоимости разыграть снова."
"702.89":
  en: "Umbra Armor"
  ru: "Тотемная броня"
"702.89a":
  en: "An Aura with umbra armor is destroyed in place of the permanent it enchants, and that permanent's damage is wiped."
  ru: "Аура с Тотемной броней уничтожается вместо зачарованного перманента, а с него снимаются все повреждения."
"702.90":
  en: "Infect"
  ru: "Инфекция"
"702.90b":
  en: "A source with infect damages players in the form of poison counters, given by its controller, instead of life loss."
  ru: "Источник с Инфекцией наносит повреждения игрокам в виде жетонов яда, которые дает контролирующий его игрок; жизни при этом не теряются."
"702.90c":
  en: "A source with infect damages creatures in the form of -1/-1 counters, put on by its controller, instead of marked damage."
  ru: "Источник с Инфекцией наносит повреждения существам в виде жетонов -1/-1, которые кладет контролирующий его игрок; на существе повреждения не отмечаются."
"702.91":
  en: "Battle Cry"
  ru: "Боевой клич"
"702.91a":
  en: "When a creature with battle cry attacks, the other attackers get +1/+0 for the turn."
  ru: "Когда атакует существо с Боевым кличем, остальные атакующие получают +1/+0 до конца хода."
"702.92":
  en: "Living Weapon"
  ru: "Живое оружие"
"702.92a":
  en: "When Equipment with living weapon enters, it makes a black 0/0 Phyrexian Germ token and attaches to it."
  ru: "Когда выходит Снаряжение с Живым оружием, создается черная фишка 0/0 Фирексиец Микроб, и оно прикрепляется к ней."
"702.93":
  en: "Undying"
  ru: "Нетленность"
"702.93a":
  en: "A permanent with undying that dies without +1/+1 counters comes back with one, under its owner's control."
  ru: "Перманент с Нетленностью, умерший без жетонов +1/+1, возвращается под контролем владельца с одним таким жетоном."
"702.94":
  en: "Miracle"
  ru: "Чудо"
"702.94a":
  en: "If the card is your first draw of the turn, you may reveal it as you draw it. That triggers a chance to cast it for its miracle cost."
  ru: "Если это первая взятая вами за ход карта, ее можно показать в момент взятия. Тогда срабатывает способность, позволяющая разыграть ее за стоимость Чуда."
"702.95":
  en: "Soulbond"
  ru: "Духовная связь"
"702.95a":
  en: "When a creature with soulbond enters you may pair it with another of yours, and when another of yours enters you may pair it with that one; both must be unpaired. The pair lasts while both stay your creatures on the battlefield."
  ru: "Существо с Духовной связью можно при его выходе поставить в пару с другим вашим существом, а при выходе другого — с вышедшим; оба должны быть без пары. Пара держится, пока оба остаются вашими существами на поле битвы."
"702.96":
  en: "Overload"
  ru: "Перегрузка"
"702.96a":
  en: "Overload is an alternative cost. Choosing it turns every \"target\" in the spell's text into \"each\"."
  ru: "Перегрузка — альтернативная стоимость. Если выбрать ее, все слова «целевой» в тексте заклинания меняются на «каждый»."
"702.97":
  en: "Scavenge"
  ru: "Утилизация"
"702.97a":
  en: "At sorcery timing, pay the scavenge cost and exile the card from your graveyard to give a target creature as many +1/+1 counters as the card's power."
  ru: "Только как волшебство заплатите стоимость Утилизации и изгоните карту из своего кладбища, чтобы дать целевому существу столько жетонов +1/+1, какова сила этой карты."
"702.98":
  en: "Unleash"
  ru: "Безудержность"
"702.98a":
  en: "A permanent with unleash may enter with an extra +1/+1 counter, and can't block while it has any such counter."
  ru: "Перманент с Безудержностью может выйти с дополнительным жетоном +1/+1 и не может блокировать, пока на нем есть такой жетон."
"702.99":
  en: "Cipher"
  ru: "Шифр"
"702.99a":
  en: "A resolving card with cipher may be exiled, encoded on a creature of yours. Each time that creature deals combat damage to a player, its controller may cast a copy without its mana cost."
  ru: "Карту с Шифром при разрешении можно изгнать, закодировав ее в своем существе. Всякий раз, когда оно наносит боевые повреждения игроку, контролирующий его игрок может без уплаты мана-стоимости разыграть ее копию."
"702.100":
  en: "Evolve"
  ru: "Эволюция"
"702.100a":
  en: "A creature with evolve gets a +1/+1 counter whenever a creature of yours with greater power or greater toughness enters."
  ru: "Существо с Эволюцией получает жетон +1/+1 всякий раз, когда выходит ваше существо с большей силой или большей выносливостью."
"702.101":
  en: "Extort"
  ru: "Вымогательство"
"702.101a":
  en: "With extort, each spell you cast lets you pay {W/B} to make every opponent lose 1 life; you gain all that they lose."
  ru: "При Вымогательстве за каждое разыгранное вами заклинание можно заплатить {W/B}: каждый оппонент теряет 1 жизнь, а вы получаете столько, сколько они потеряли."
"702.102":
  en: "Fuse"
  ru: "Слияние"
"702.102a":
  en: "From your hand, a split card with fuse may be cast as both halves in one spell. You decide before it goes on the stack."
  ru: "Из руки двойную карту со Слиянием можно разыграть обеими половинами как одно заклинание. Решают это до помещения в стек."
"702.103":
  en: "Bestow"
  ru: "Дар"
"702.103a":
  en: "Bestow is an alternative cost for casting the card bestowed, from any zone where you could play it."
  ru: "Дар — альтернативная стоимость, за которую карту разыгрывают как дарованную из любой зоны, откуда ее можно разыграть."
"702.103b":
  en: "Cast bestowed, the spell is an Aura with enchant creature, so it needs a target. It stays one, on the battlefield too, until it stops being bestowed."
  ru: "Разыгранное как дарованное заклинание — Аура, зачаровывающая существо, поэтому ему нужна цель. Аурой оно остается и на поле битвы, пока не перестанет быть дарованным."
"702.103f":
  en: "A bestowed Aura that comes unattached, or is attached illegally, ends up unattached and no longer bestowed, instead of going to the graveyard."
  ru: "Дарованная Аура, которая открепилась или прикреплена нелегально, не идет на кладбище, а остается открепленной и перестает быть дарованной."
"702.104":
  en: "Tribute"
  ru: "Дань"
"702.104a":
  en: "As a creature with tribute N enters, an opponent you choose decides whether it gets N extra +1/+1 counters."
  ru: "При выходе существа с Данью N выбранный вами оппонент решает, получит ли оно N дополнительных жетонов +1/+1."
"702.105":
  en: "Dethrone"
  ru: "Свержение"
"702.105a":
  en: "A creature with dethrone gets a +1/+1 counter when it attacks a player whose life total is the highest, ties included."
  ru: "Существо со Свержением получает жетон +1/+1, когда атакует игрока с наибольшим количеством жизней или одного из таких."
"702.106":
  en: "Hidden Agenda"
  ru: "Тайный замысел"
"702.106a":
  en: "A conspiracy with hidden agenda starts face down in the command zone, with a card name that you pick in secret."
  ru: "Карту заговора с Тайным замыслом кладут в зону командования рубашкой вверх, втайне загадав имя карты."
"702.106f":
  en: "Double agenda is hidden agenda with two different secret names. That there are two stays secret until they are revealed."
  ru: "Двойной замысел — это Тайный замысел с двумя разными загаданными именами. То, что их два, скрывают, пока их не покажут."
"702.107":
  en: "Outlast"
  ru: "Стойкость"
"702.107a":
  en: "At sorcery timing, pay the outlast cost and {T} to give the creature a +1/+1 counter."
  ru: "Только как волшебство заплатите стоимость Стойкости и {T}, чтобы положить на это существо жетон +1/+1."
"702.108":
  en: "Prowess"
  ru: "Искусность"
"702.108a":
  en: "Each noncreature spell you cast gives your creature with prowess +1/+1 for the turn."
  ru: "Каждое разыгранное вами заклинание, не являющееся существом, дает вашему существу с Искусностью +1/+1 до конца хода."
"702.109":
  en: "Dash"
  ru: "Рывок"
"702.109a":
  en: "Dash is an alternative cost. If it was paid, the permanent has haste and goes back to its owner's hand when the next end step starts."
  ru: "Рывок — альтернативная стоимость. Если она уплачена, перманент имеет Ускорение и возвращается в руку владельца в начале следующего заключительного шага."
"702.110":
  en: "Exploit"
  ru: "Угнетение"
"702.110a":
  en: "A creature with exploit lets you sacrifice a creature when it enters."
  ru: "Когда выходит существо с Угнетением, вы можете пожертвовать существо."
"702.111":
  en: "Menace"
  ru: "Угроза"
"702.111b":
  en: "Blocking a creature with menace takes at least two creatures."
  ru: "Чтобы заблокировать существо с Угрозой, нужны хотя бы два существа."
"702.112":
  en: "Renown"
  ru: "Прославленность"
"702.112a":
  en: "When a creature with renown N that isn't yet renowned deals combat damage to a player, it becomes renowned and gets N +1/+1 counters."
  ru: "Когда еще не прославленное существо с Прославленностью N наносит боевые повреждения игроку, оно получает N жетонов +1/+1 и становится прославленным."
"702.113":
  en: "Awaken"
  ru: "Пробуждение"
"702.113a":
  en: "Awaken is an alternative cost. If it was paid, a target land of yours also gets N +1/+1 counters and becomes a hasty 0/0 Elemental creature, while staying a land."
  ru: "Пробуждение — альтернативная стоимость. Если она уплачена, ваша целевая земля вдобавок получает N жетонов +1/+1 и становится существом 0/0 Элементаль с Ускорением, оставаясь землей."
"702.114":
  en: "Devoid"
  ru: "Лишение"
"702.114a":
  en: "An object with devoid is colorless, in every zone and outside the game."
  ru: "Объект с Лишением бесцветен — в любой зоне и вне игры."
"702.115":
  en: "Ingest"
  ru: "Заглатывание"
"702.115a":
  en: "A player dealt combat damage by a creature with ingest exiles their top library card."
  ru: "Игрок, получивший боевые повреждения от существа с Заглатыванием, изгоняет верхнюю карту своей библиотеки."
"702.116":
  en: "Myriad"
  ru: "Мириады"
"702.116a":
  en: "When a creature with myriad attacks, you may make a tapped token copy attacking each other opponent or a planeswalker of theirs. The tokens are exiled at end of combat."
  ru: "Когда атакует существо с Мириадами, на каждого из остальных оппонентов можно создать повернутую фишку-копию, атакующую его или его planeswalker'а. В конце боя фишки изгоняются."
"702.117":
  en: "Surge"
  ru: "Всплеск"
"702.117a":
  en: "Surge is an alternative cost, available once you or a teammate has cast a different spell this turn."
  ru: "Всплеск — альтернативная стоимость, доступная, если в этом ходу вы или ваш напарник уже разыграли другое заклинание."
"702.118":
  en: "Skulk"
  ru: "Скрытность"
"702.118b":
  en: "Only creatures of equal or lower power can block a creature with skulk."
  ru: "Существо со Скрытностью могут блокировать лишь существа с такой же или меньшей силой."
"702.119":
  en: "Emerge"
  ru: "Явление"
"702.119a":
  en: "Emerge is an alternative cost that includes sacrificing a creature. That creature's mana value comes off the generic part of the total cost."
  ru: "Явление — альтернативная стоимость, включающая жертву существа. Немаркированная часть общей стоимости снижается на его мановую ценность."
"702.120":
  en: "Escalate"
  ru: "Эскалация"
"702.120a":
  en: "Every mode after the first costs the escalate cost extra."
  ru: "За каждый режим сверх первого доплачивают стоимость Эскалации."
"702.121":
  en: "Melee"
  ru: "Потасовка"
"702.121a":
  en: "An attacker with melee gets +1/+1 for the turn per opponent that you attacked in this combat."
  ru: "Атакующее существо с Потасовкой получает +1/+1 до конца хода за каждого оппонента, которого вы атаковали в этом бою."
"702.122":
  en: "Crew"
  ru: "Экипаж"
"702.122a":
  en: "Crew N makes the Vehicle an artifact creature for the turn. Its cost is tapping other untapped creatures of yours whose power adds up to at least N."
  ru: "Экипаж N делает Машину артефактным существом до конца хода. Для этого поворачивают другие свои развернутые существа с общей силой не меньше N."
"702.123":
  en: "Fabricate"
  ru: "Производство"
"702.123a":
  en: "When a permanent with fabricate N enters, either give it N +1/+1 counters or make N colorless 1/1 Servo artifact creature tokens."
  ru: "Когда выходит перманент с Производством N, либо положите на него N жетонов +1/+1, либо создайте N бесцветных фишек артефактных существ 1/1 Сервотрон."
"702.124":
  en: "Partner"
  ru: "Партнер"
"702.124a":
  en: "Partner abilities let a Commander deck have two legendary commanders, each ability on its own terms. They are partner, partner with a label, partner with a name, choose a Background and Doctor's companion."
  ru: "Способности партнерства позволяют колоде иметь двух легендарных командиров, каждая на своих условиях. Это Партнер, Партнер с пометкой, Партнер с названной картой, Выберите предысторию и Спутник Доктора."
"702.124b":
  en: "The two commanders count toward the deck's exact 100 cards, and both start in the command zone."
  ru: "Оба командира входят в ровно 100 карт колоды, и оба начинают партию в зоне командования."
"702.124c":
  en: "With two commanders, your commander's color identity is the two identities together."
  ru: "При двух командирах их цветовые принадлежности объединяются."
"702.124d":
  en: "Apart from color identity, two commanders are separate: each has its own commander tax and its own count toward 21 combat damage."
  ru: "Во всем, кроме цветовой принадлежности, два командира независимы: у каждого свой налог и свой счет до 21 боевого повреждения."
"702.124e":
  en: "With two commanders, \"your commander\" means either. If an action could apply to both, you pick one as the effect applies."
  ru: "При двух командирах «ваш командир» — любой из них. Если действие применимо к обоим, вы выбираете одного, когда применяется эффект."
"702.124f":
  en: "The kinds of partner ability don't mix: plain partner can't pair with \"partner with\", for example."
  ru: "Разные способности партнерства не сочетаются: например, простой Партнер не образует пару с Партнером с названной картой."
"702.124g":
  en: "A card with several partner abilities uses only one of them, and partner abilities never allow more than two commanders."
  ru: "Карта с несколькими способностями партнерства использует только одну из них, и больше двух командиров они не дают ни в каком сочетании."
"702.124h":
  en: "Two legendary cards that both have plain partner may be your commanders together."
  ru: "Две легендарные карты с простым Партнером могут вместе быть вашими командирами."
"702.124i":
  en: "Two legendary cards may be commanders together if their partner abilities carry the same label: Character select, Father & son, Friends forever or Survivors."
  ru: "Две легендарные карты могут вместе быть командирами, если у их Партнера одна и та же пометка: Character select, Father & son, Friends forever или Survivors."
"702.124j":
  en: "Two legendary cards whose \"partner with\" abilities name each other may be commanders together. When one enters, a target player may fetch the other from their library to their hand, revealing it and shuffling."
  ru: "Две легендарные карты, названные партнерами друг друга, могут вместе быть командирами. Когда одна выходит на поле битвы, целевой игрок может найти вторую в своей библиотеке, показать, положить в руку и перетасовать библиотеку."
"702.124k":
  en: "A commander with \"choose a Background\" may be paired with a legendary Background enchantment, and by that ability with nothing else. A Background can be a commander only in such a pair."
  ru: "Командиру со способностью «Выберите предысторию» она позволяет взять в пару только легендарные чары Предыстории. Сама Предыстория может быть командиром лишь в такой паре."
"702.124m":
  en: "A legendary creature with Doctor's companion may be paired as commander with a legendary creature whose only creature types are Time Lord and Doctor."
  ru: "Легендарное существо со Спутником Доктора может быть командиром в паре с легендарным существом, у которого из типов существа только Повелитель Времени и Доктор."
"702.125":
  en: "Undaunted"
  ru: "Неустрашимость"
"702.125a":
  en: "Undaunted takes {1} off the spell's cost per opponent."
  ru: "Неустрашимость снижает стоимость заклинания на {1} за каждого вашего оппонента."
"702.126":
  en: "Improvise"
  ru: "Импровизация"
"702.126a":
  en: "With improvise, each untapped artifact of yours that you tap pays one generic mana of the spell's total cost."
  ru: "При Импровизации каждый ваш развернутый артефакт, который вы повернете, оплачивает одну немаркированную ману в общей стоимости заклинания."
"702.127":
  en: "Aftermath"
  ru: "Последствия"
"702.127a":
  en: "The aftermath half of a split card can be cast from your graveyard, and from no other zone. Cast that way, the card is exiled whenever it leaves the stack."
  ru: "Половину двойной карты с Последствиями можно разыграть из своего кладбища, но не из других зон. Разыгранная так карта, покидая стек, изгоняется."
"702.128":
  en: "Embalm"
  ru: "Бальзамирование"
"702.128a":
  en: "At sorcery timing, pay the embalm cost and exile the card from your graveyard to make a token copy that is white, also a Zombie, and without a mana cost."
  ru: "Только как волшебство заплатите стоимость Бальзамирования и изгоните карту из своего кладбища, чтобы создать ее фишку-копию: белую, без мана-стоимости и вдобавок Зомби."
"702.129":
  en: "Eternalize"
  ru: "Увековечивание"
"702.129a":
  en: "At sorcery timing, pay the eternalize cost and exile the card from your graveyard to make a token copy that is a black 4/4, also a Zombie, and without a mana cost."
  ru: "Только как волшебство заплатите стоимость Увековечивания и изгоните карту из своего кладбища, чтобы создать ее фишку-копию: черную, 4/4, без мана-стоимости и вдобавок Зомби."
"702.130":
  en: "Afflict"
  ru: "Страдание"
"702.130a":
  en: "When a creature with afflict N is blocked, the defending player loses N life."
  ru: "Когда существо со Страданием N заблокировано, защищающийся игрок теряет N жизней."
"702.131":
  en: "Ascend"
  ru: "Возвышение"
"702.131a":
  en: "A resolving instant or sorcery with ascend gives you the city's blessing, for good, if you have at least ten permanents."
  ru: "Разрешаясь, мгновенное заклинание или волшебство с Возвышением дает вам благословение города до конца партии, если вы контролируете не меньше десяти перманентов."
"702.131b":
  en: "A permanent with ascend gives you the city's blessing, for good, as soon as you have at least ten permanents."
  ru: "Перманент с Возвышением дает вам благословение города до конца партии, как только вы контролируете не меньше десяти перманентов."
"702.132":
  en: "Assist"
  ru: "Помощь"
"702.132a":
  en: "While casting a spell with assist, you may pick another player, who may then pay any part of its generic mana."
  ru: "Разыгрывая заклинание с Помощью, можно выбрать другого игрока, и он сможет оплатить любую часть немаркированной маны."
"702.133":
  en: "Jump-Start"
  ru: "Импульс"
"702.133a":
  en: "Jump-start lets you cast an instant or sorcery from your graveyard, at the additional cost of discarding a card. It is then exiled whenever it leaves the stack."
  ru: "Импульс позволяет разыграть мгновенное заклинание или волшебство из своего кладбища, дополнительно сбросив карту. Покидая стек, оно затем изгоняется."
"702.134":
  en: "Mentor"
  ru: "Наставник"
"702.134a":
  en: "When a creature with mentor attacks, a target attacker with lower power gets a +1/+1 counter."
  ru: "Когда атакует существо с Наставником, целевое атакующее существо с меньшей силой получает жетон +1/+1."
"702.135":
  en: "Afterlife"
  ru: "Посмертие"
"702.135a":
  en: "A dying permanent with afterlife N leaves N flying 1/1 Spirit tokens, white and black."
  ru: "Умирая, перманент с Посмертием N оставляет N белых и черных фишек Духов 1/1 с Полетом."
"702.136":
  en: "Riot"
  ru: "Беспорядки"
"702.136a":
  en: "A permanent with riot enters with your choice of an extra +1/+1 counter or haste."
  ru: "Перманент с Беспорядками выходит, на ваш выбор, с дополнительным жетоном +1/+1 или с Ускорением."
"702.137":
  en: "Spectacle"
  ru: "Зрелище"
"702.137a":
  en: "Spectacle is an alternative cost, available once an opponent has lost life this turn."
  ru: "Зрелище — альтернативная стоимость, доступная, если в этом ходу оппонент терял жизни."
"702.138":
  en: "Escape"
  ru: "Побег"
"702.138a":
  en: "Escape is an alternative cost for casting the card from your graveyard."
  ru: "Побег — альтернативная стоимость, за которую карту можно разыграть из своего кладбища."
"702.139":
  en: "Companion"
  ru: "Компаньон"
"702.139a":
  en: "Before play you may reveal one companion from outside the game, if your starting deck meets its condition. Once in the game, as a special action at sorcery timing, you may pay {3} to take it into your hand."
  ru: "До партии можно показать одного компаньона вне игры, если начальная колода отвечает его условию. Один раз за партию, особым действием в то же время, что и волшебство, можно заплатить {3} и положить его в руку."
"702.139b":
  en: "For a companion's condition, the starting deck excludes the sideboard but includes the commander."
  ru: "Для условия компаньона в начальную колоду не входит дополнительная, но входит командир."
"702.139d":
  en: "Companions do work in Commander: their special action can bring the card in from outside the game."
  ru: "В Командире компаньоны работают: их особое действие позволяет ввести карту в партию извне."
"702.140":
  en: "Mutate"
  ru: "Мутация"
"702.140a":
  en: "Mutate is an alternative cost. Paying it makes a mutating creature spell, which targets a non-Human creature that has the spell's owner."
  ru: "Мутация — альтернативная стоимость. За нее заклинание становится мутирующим и выбирает целью существо того же владельца, не являющееся Человеком."
"702.140c":
  en: "A mutating spell whose target is legal merges with it, on top or underneath as its controller likes, rather than entering the battlefield."
  ru: "Мутирующее заклинание с легальной целью не выходит на поле битвы, а сливается с ней — сверху или снизу по выбору контролирующего игрока."
"702.141":
  en: "Encore"
  ru: "Реприза"
"702.141a":
  en: "At sorcery timing, pay the encore cost and exile the card from your graveyard to make one hasty token copy per opponent, which must attack that opponent this turn if it can. They are sacrificed when the next end step starts."
  ru: "Только как волшебство заплатите стоимость Репризы и изгоните карту из своего кладбища: на каждого оппонента создается фишка-копия с Ускорением, которая в этом ходу атакует его, если может. В начале следующего заключительного шага фишки жертвуют."
"702.142":
  en: "Boast"
  ru: "Похвальба"
"702.142a":
  en: "A boast ability can be activated once a turn, and only if its creature has attacked that turn."
  ru: "Способность с Похвальбой можно активировать раз за ход и только если это существо в этом ходу атаковало."
"702.143":
  en: "Foretell"
  ru: "Пророчество"
"702.143a":
  en: "With priority in your own turn, you may pay {2} to exile the card from your hand face down, where you can still look at it. On a later turn you may cast it for its foretell cost."
  ru: "Имея приоритет в свой ход, можно заплатить {2} и изгнать карту из руки рубашкой вверх; смотреть ее вы можете. В последующие ходы ее можно разыграть за стоимость Пророчества."
"702.144":
  en: "Demonstrate"
  ru: "Демонстрация"
"702.144a":
  en: "On casting a spell with demonstrate you may copy it, and then an opponent you pick copies it too. Each copy may have new targets."
  ru: "Разыграв заклинание с Демонстрацией, вы можете его скопировать, и тогда его копирует еще и выбранный вами оппонент. Каждой копии можно выбрать новые цели."
"702.145":
  en: "Daybound and Nightbound"
  ru: "Дневная и ночная формы"
"702.145a":
  en: "Some double-faced cards have daybound on one face and nightbound on the other."
  ru: "У некоторых двусторонних карт на одной стороне Дневная форма, а на другой — Ночная."
"702.145b":
  en: "A daybound permanent enters transformed at night, transforms as night falls, and can't transform in any other way."
  ru: "Перманент с Дневной формой ночью выходит трансформированным, трансформируется с наступлением ночи и никак иначе трансформироваться не может."
"702.145e":
  en: "A nightbound permanent transforms as day breaks, and can't transform in any other way."
  ru: "Перманент с Ночной формой трансформируется с наступлением дня и никак иначе трансформироваться не может."
"702.146":
  en: "Disturb"
  ru: "Разупокоение"
"702.146a":
  en: "For its disturb cost, a double-faced card can be cast from your graveyard, transformed."
  ru: "За стоимость Разупокоения двустороннюю карту можно разыграть из своего кладбища трансформированной."
"702.147":
  en: "Decayed"
  ru: "Трупная гниль"
"702.147a":
  en: "A creature with decayed can't block, and if it attacks it is sacrificed at end of combat."
  ru: "Существо с Трупной гнилью не может блокировать, а если атакует, его жертвуют в конце боя."
"702.148":
  en: "Cleave"
  ru: "Отсечение"
"702.148a":
  en: "Cleave is an alternative cost. Paying it deletes the words in square brackets from the spell."
  ru: "Отсечение — альтернативная стоимость. Если она уплачена, из текста заклинания убираются слова в квадратных скобках."
"702.149":
  en: "Training"
  ru: "Тренировка"
"702.149a":
  en: "A creature with training gets a +1/+1 counter when it attacks alongside a creature with greater power."
  ru: "Существо с Тренировкой получает жетон +1/+1, когда атакует вместе с существом большей силы."
"702.150":
  en: "Compleated"
  ru: "Завершение"
"702.150a":
  en: "A compleated planeswalker enters with two fewer loyalty counters per Phyrexian symbol paid with life."
  ru: "Planeswalker с Завершением выходит с числом жетонов верности, меньшим на два за каждый фирексийский символ, оплаченный жизнями."
"702.151":
  en: "Reconfigure"
  ru: "Реконфигурация"
"702.151a":
  en: "For the reconfigure cost, at sorcery timing, either attach the permanent to another target creature of yours or unattach it from the creature it is on."
  ru: "За стоимость Реконфигурации, только как волшебство, перманент можно прикрепить к другому вашему целевому существу или открепить от существа."
"702.152":
  en: "Blitz"
  ru: "Блиц"
"702.152a":
  en: "Blitz is an alternative cost. If it was paid, the permanent has haste, draws you a card when it dies, and is sacrificed when the next end step starts."
  ru: "Блиц — альтернативная стоимость. Если она уплачена, перманент имеет Ускорение, дает взять карту, когда умирает, и приносится в жертву в начале следующего заключительного шага."
"702.153":
  en: "Casualty"
  ru: "Потери"
"702.153a":
  en: "While casting a spell with casualty N, you may sacrifice a creature of power at least N to get a copy, which may have new targets."
  ru: "Разыгрывая заклинание с Потерями N, можно пожертвовать существо с силой не меньше N и получить копию; ей можно выбрать новые цели."
"702.154":
  en: "Enlist"
  ru: "Призыв в строй"
"702.154a":
  en: "As a creature with enlist attacks, you may tap one untapped, nonattacking creature of yours that isn't summoning sick. Its power is added to the attacker's for the turn."
  ru: "Когда атакует существо с Призывом в строй, можно повернуть одно свое развернутое неатакующее существо без болезни вызова. Его сила прибавляется к силе атакующего до конца хода."
"702.155":
  en: "Read Ahead"
  ru: "Забежать вперед"
"702.155a":
  en: "In the turn a Saga with read ahead enters, a chapter triggers only if the lore counters match its number exactly."
  ru: "В ход выхода Саги со способностью Забежать вперед глава срабатывает, только если число жетонов знаний в точности равно ее номеру."
"702.156":
  en: "Ravenous"
  ru: "Ненасытность"
"702.156a":
  en: "A ravenous creature enters with X +1/+1 counters, and draws you a card if X is at least 5."
  ru: "Существо с Ненасытностью выходит с X жетонами +1/+1 и дает взять карту, если X не меньше 5."
"702.157":
  en: "Squad"
  ru: "Взвод"
"702.157a":
  en: "You may pay the squad cost as many times as you like while casting. When the creature enters, each payment gives a token copy."
  ru: "Стоимость Взвода можно доплатить при розыгрыше сколько угодно раз. Когда существо выходит, за каждую оплату создается его фишка-копия."
"702.158":
  en: "Space Sculptor"
  ru: "Скульптор пространства"
"702.158a":
  en: "Space sculptor, found only on Space Beleren, assigns creatures to sectors."
  ru: "Скульптор пространства, который есть только у Space Beleren, распределяет существ по секторам."
"702.159":
  en: "Visit"
  ru: "Посещение"
"702.159a":
  en: "An Attraction's visit ability triggers when your roll to visit matches one of its lit numbers."
  ru: "Способность посещения срабатывает, когда при вашем броске на посещение выпадает число, которое горит на этом Аттракционе."
"702.160":
  en: "Prototype"
  ru: "Прототип"
"702.160a":
  en: "A card with prototype may be cast with its second mana cost, power and toughness in place of the main ones."
  ru: "Карту с Прототипом можно разыграть со вторым набором мана-стоимости, силы и выносливости вместо основного."
"702.161":
  en: "Living Metal"
  ru: "Живой металл"
"702.161a":
  en: "A Vehicle with living metal is also an artifact creature on your turn."
  ru: "Машина с Живым металлом в ваш ход является еще и артефактным существом."
"702.162":
  en: "More Than Meets the Eye"
  ru: "Больше, чем кажется"
"702.162a":
  en: "More Than Meets the Eye is an alternative cost for casting the card converted."
  ru: "«Больше, чем кажется» — альтернативная стоимость, за которую карту разыгрывают конвертированной."
"702.163":
  en: "For Mirrodin!"
  ru: "За Мирродин!"
"702.163a":
  en: "When Equipment with \"For Mirrodin!\" enters, it makes a red 2/2 Rebel token and attaches to it."
  ru: "Когда выходит Снаряжение со способностью «За Мирродин!», создается красная фишка Повстанца 2/2, и оно прикрепляется к ней."
"702.164":
  en: "Toxic"
  ru: "Токсичность"
"702.164a":
  en: "Toxic is a static ability that always comes with a number."
  ru: "Токсичность — статическая способность, при которой всегда указано число."
"702.164c":
  en: "On top of its usual results, a toxic creature's combat damage gives the player as many poison counters as its toxic values add up to."
  ru: "Помимо обычных последствий, боевые повреждения от существа с Токсичностью дают игроку жетоны яда по сумме его значений Токсичности."
"702.165":
  en: "Backup"
  ru: "Подстраховка"
"702.165a":
  en: "When a creature with backup N enters, a target creature gets N +1/+1 counters. A different creature also gains, for the turn, the other abilities printed below backup."
  ru: "Когда выходит существо с Подстраховкой N, целевое существо получает N жетонов +1/+1. Если это другое существо, оно еще и получает до конца хода прочие способности, напечатанные под Подстраховкой."
"702.166":
  en: "Bargain"
  ru: "Сделка"
"702.166a":
  en: "Bargain is an optional additional cost: sacrificing a token, an artifact or an enchantment."
  ru: "Сделка — необязательная дополнительная стоимость: жертва фишки, артефакта или чар."
"702.167":
  en: "Craft"
  ru: "Изготовление"
"702.167a":
  en: "At sorcery timing, pay the craft cost and exile the permanent along with the named materials from your permanents or graveyard. It returns transformed, under its owner's control."
  ru: "Только как волшебство заплатите стоимость Изготовления и изгоните перманент вместе с названными материалами из своих перманентов или кладбища. Он возвращается трансформированным под контролем владельца."
"702.168":
  en: "Disguise"
  ru: "Маскировка"
"702.168a":
  en: "Disguise lets you pay {3} to cast the card face down, as a 2/2 creature that has ward {2} and lacks a name, subtypes and mana cost."
  ru: "Маскировка позволяет за {3} разыграть карту рубашкой вверх как существо 2/2 с Оберегом {2}, без имени, подтипов и мана-стоимости."
"702.168d":
  en: "With priority, you may show and pay your face-down permanent's disguise cost to turn it face up, as a special action off the stack. This isn't entering the battlefield."
  ru: "Имея приоритет, можно особым действием, минуя стек, показать и заплатить стоимость Маскировки и перевернуть свой перманент лицом вверх. Выходом на поле битвы это не считается."
"702.169":
  en: "Solved"
  ru: "Раскрыто"
"702.169a":
  en: "On a Case, \"Solved\" introduces a static, triggered or activated ability."
  ru: "На карте Дела слово «Раскрыто» вводит статическую, срабатывающую или активируемую способность."
"702.170":
  en: "Plot"
  ru: "Замыслить"
"702.170a":
  en: "In your main phase, with priority and an empty stack, you may pay the plot cost to exile the card from your hand, plotted."
  ru: "В свою главную фазу, имея приоритет при пустом стеке, можно заплатить стоимость способности Замыслить и изгнать карту из руки; она становится замысленной."
"702.170d":
  en: "On any later turn, a plotted card's owner may cast it from exile without its mana cost, in their own main phase with an empty stack. It needn't have plot itself."
  ru: "В любой из последующих ходов владелец может без уплаты мана-стоимости разыграть замысленную карту из изгнания в свою главную фазу при пустом стеке. Самой способности Замыслить у нее может и не быть."
"702.171":
  en: "Saddle"
  ru: "Оседлать"
"702.171a":
  en: "Saddle N, at sorcery timing, makes the permanent saddled for the turn. Its cost is tapping other untapped creatures of yours whose power adds up to at least N."
  ru: "Оседлать N, только как волшебство, делает перманент оседланным до конца хода. Для этого поворачивают другие свои развернутые существа с общей силой не меньше N."
"702.172":
  en: "Spree"
  ru: "Разгул"
"702.172a":
  en: "With spree you pick at least one mode, and pay each chosen mode's cost on top."
  ru: "При Разгуле вы выбираете хотя бы один режим и доплачиваете стоимость каждого выбранного."
"702.173":
  en: "Freerunning"
  ru: "Паркур"
"702.173a":
  en: "Freerunning is an alternative cost, available if this turn an Assassin or commander creature that you controlled dealt combat damage to a player."
  ru: "Паркур — альтернативная стоимость, доступная, если в этом ходу ваше существо — Убийца или командир — нанесло боевые повреждения игроку."
"702.174":
  en: "Gift"
  ru: "Подарок"
"702.174a":
  en: "Gift is an optional additional cost: picking an opponent to promise the gift to. What follows depends on the gift named."
  ru: "Подарок — необязательная дополнительная стоимость: вы выбираете оппонента, которому его обещаете. Дальнейшее зависит от того, какой подарок назван."
"702.174b":
  en: "A promised gift is given as an instant or sorcery resolves, or through a trigger when a permanent enters."
  ru: "Обещанный подарок вручают при разрешении мгновенного заклинания или волшебства, а у перманента — по способности, срабатывающей при его выходе."
"702.175":
  en: "Offspring"
  ru: "Потомство"
"702.175a":
  en: "Offspring is an optional additional cost. If it was paid, the permanent makes a 1/1 token copy of itself when it enters."
  ru: "Потомство — необязательная дополнительная стоимость. Если она уплачена, при выходе перманента создается его фишка-копия 1/1."
"702.176":
  en: "Impending"
  ru: "Надвигающийся"
"702.176a":
  en: "Impending is an alternative cost. If it was paid, the permanent enters with N time counters, isn't a creature while it has any, and loses one as each of your end steps starts."
  ru: "Надвигающийся — альтернативная стоимость. Если она уплачена, перманент выходит с N жетонами времени, не является существом, пока они есть, и теряет по одному в начале каждого вашего заключительного шага."
"702.177":
  en: "Exhaust"
  ru: "Выхлоп"
"702.177a":
  en: "An exhaust ability can be activated just once."
  ru: "Способность с Выхлопом можно активировать лишь один раз."
"702.178":
  en: "Max Speed"
  ru: "Максимальная скорость"
"702.178a":
  en: "An object has its max speed ability only while your speed is 4."
  ru: "Способность с Максимальной скоростью есть у объекта, только пока ваша скорость равна 4."
"702.179":
  en: "Start Your Engines!"
  ru: "Заводите моторы!"
"702.179a":
  en: "A player with no speed who controls a permanent with \"Start your engines!\" gets speed 1, as a state-based action."
  ru: "Игрок без скорости, контролирующий перманент со способностью «Заводите моторы!», получает скорость 1; это действие, вызванное состоянием."
"702.179d":
  en: "Once you have speed, an opponent losing life in your turn triggers a rise of 1, once a turn, up to 4."
  ru: "Если у вас есть скорость, то раз за ваш ход, когда оппонент теряет жизни, она растет на 1, но не выше 4."
"702.180":
  en: "Harmonize"
  ru: "Гармонизация"
"702.180a":
  en: "For its harmonize cost the card can be cast from your graveyard, and you may tap one creature of yours to take its power off the generic cost. The card is then exiled whenever it leaves the stack."
  ru: "За стоимость Гармонизации карту можно разыграть из своего кладбища; при этом можно повернуть одно свое существо и снизить немаркированную часть стоимости на его силу. Покидая стек, карта затем изгоняется."
"702.181":
  en: "Mobilize"
  ru: "Мобилизация"
"702.181a":
  en: "An attack by a creature with mobilize N makes N red 1/1 Warrior tokens, tapped and attacking. They are sacrificed when the next end step starts."
  ru: "Когда атакует существо с Мобилизацией N, создаются N красных фишек Воинов 1/1, повернутых и атакующих. В начале следующего заключительного шага их жертвуют."
"702.182":
  en: "Job Select"
  ru: "Выбор профессии"
"702.182a":
  en: "When Equipment with job select enters, it makes a colorless 1/1 Hero token and attaches to it."
  ru: "Когда выходит Снаряжение с Выбором профессии, создается бесцветная фишка Героя 1/1, и оно прикрепляется к ней."
"702.183":
  en: "Tiered"
  ru: "Ступенчатость"
"702.183a":
  en: "With tiered you pick one mode, and pay its cost on top."
  ru: "При Ступенчатости вы выбираете один режим и доплачиваете его стоимость."
"702.184":
  en: "Station"
  ru: "Станция"
"702.184a":
  en: "At sorcery timing, tap another untapped creature of yours to give the permanent as many charge counters as that creature's power."
  ru: "Только как волшебство поверните другое свое развернутое существо, чтобы положить на перманент столько жетонов заряда, какова сила этого существа."
"702.185":
  en: "Warp"
  ru: "Варп"
"702.185a":
  en: "Warp is an alternative cost for casting from hand. If it was paid, the permanent is exiled when the next end step starts, and on a later turn its owner may cast it from there."
  ru: "Варп — альтернативная стоимость для розыгрыша из руки. Если она уплачена, перманент изгоняется в начале следующего заключительного шага, и в последующие ходы владелец может разыграть его из изгнания."
"702.186":
  en: "∞ (Infinity)"
  ru: "∞ (бесконечность)"
"702.186a":
  en: "On an Infinity card, the ∞ sign and the text after it form a static ability."
  ru: "На карте Бесконечности знак ∞ и текст после него образуют статическую способность."
"702.187":
  en: "Mayhem"
  ru: "Погром"
"702.187a":
  en: "Mayhem is a static ability that works from the graveyard."
  ru: "Погром — статическая способность, которая работает на кладбище."
"702.187b":
  en: "A card that you discarded this turn can be cast from your graveyard for its mayhem cost."
  ru: "Карту, сброшенную вами в этом ходу, можно разыграть из своего кладбища за стоимость Погрома."
"702.188":
  en: "Web-slinging"
  ru: "Полет на паутине"
"702.188a":
  en: "Web-slinging is an alternative cost that includes returning one of your tapped creatures to its owner's hand."
  ru: "Полет на паутине — альтернативная стоимость, включающая возврат вашего повернутого существа в руку владельца."
"702.189":
  en: "Firebending"
  ru: "Магия огня"
"702.189a":
  en: "An attack by a creature with firebending N adds N red mana, which lasts until end of combat."
  ru: "Когда атакует существо с Магией огня N, вы добавляете N красной маны, и она сохраняется до конца боя."
"702.190":
  en: "Sneak"
  ru: "Прокрасться"
"702.190a":
  en: "In your declare blockers step, at instant timing, you may cast the spell for its sneak cost plus returning an unblocked attacker of yours to its owner's hand."
  ru: "На своем шаге объявления блокирующих, как мгновенное заклинание, карту можно разыграть за стоимость способности Прокрасться, вернув свое незаблокированное существо в руку владельца."
"702.191":
  en: "Increment"
  ru: "Приращение"
"702.191a":
  en: "A creature with increment gets a +1/+1 counter whenever you cast a spell for more mana than its power or than its toughness."
  ru: "Существо с Приращением получает жетон +1/+1 всякий раз, когда вы тратите на заклинание больше маны, чем его сила или чем его выносливость."
"702.192":
  en: "Paradigm"
  ru: "Парадигма"
"702.192a":
  en: "A spell with paradigm exiles itself. After the first of that name that you resolve, you may cast a copy without its mana cost as each of your precombat main phases starts."
  ru: "Заклинание с Парадигмой изгоняет себя. После первого разрешения вашего заклинания с этим именем вы можете без уплаты мана-стоимости разыгрывать его копию в начале каждой своей предбоевой главной фазы."
"702.193":
  en: "Power-up"
  ru: "Прилив сил"
"702.193a":
  en: "A power-up ability can be activated just once. In the turn its permanent entered, it is cheaper by that permanent's mana cost."
  ru: "Способность с Приливом сил можно активировать лишь раз. В ход выхода перманента на поле битвы она дешевле на его мана-стоимость."
"702.194":
  en: "Teamwork"
  ru: "Командная работа"
"702.194a":
  en: "Teamwork N is an optional additional cost: tapping creatures of yours whose power adds up to at least N."
  ru: "Командная работа N — необязательная дополнительная стоимость: поворот ваших существ с общей силой не меньше N."
"702.195":
  en: "Storied"
  ru: "Овеянный преданиями"
"702.195a":
  en: "Storied gives you an enduring story, for good, once at least three of your permanents are artifacts, Sagas or legendary."
  ru: "«Овеянный преданиями» дает вам вечное предание до конца партии, как только вы контролируете хотя бы три перманента из числа артефактов, Саг и легендарных."
