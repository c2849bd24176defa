# A model-written summary of section 702, not the official text.
"702":
  en: "Keyword Abilities"
  ru: "Способности с ключевыми словами"
"702.1":
  en: "A keyword ability is a name that stands for a common or lengthy ability, sometimes with reminder text."
  ru: "Способность с ключевым словом — название, заменяющее частую или длинную способность; иногда к нему дан текст-напоминание."
"702.1a":
  en: "A keyword's \"cost\", such as a scavenge cost, is only the part that varies from card to card."
  ru: "«Стоимость» способности с ключевым словом, например стоимость Утилизации, — только та ее часть, что меняется от карты к карте."
"702.1b":
  en: "If a granted keyword's variable depends on the object or the game state, its value is kept up to date at all times."
  ru: "Если переменная в полученной способности с ключевым словом зависит от объекта или состояния игры, ее значение постоянно пересчитывается."
"702.1c":
  en: "When \"the same is true for\" a list of keywords grants one of them, or its counters, it grants every fitting variant and value of that keyword."
  ru: "Если эффект со словами «то же относится к» дает способность из списка или ее жетоны, он дает все подходящие ее разновидности и значения."
"702.1d":
  en: "An object \"with\" a keyword, or that \"has\" it, is one with any ability of that keyword."
  ru: "Объект «с» ключевым словом или «имеющий» его — это объект с любой способностью этого вида."
"702.2":
  en: "Deathtouch"
  ru: "Смертельное касание"
"702.2a":
  en: "Deathtouch belongs to the static abilities."
  ru: "Смертельное касание относится к статическим способностям."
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
"702.2f":
  en: "Having deathtouch more than once adds nothing."
  ru: "Несколько экземпляров способности Смертельное касание действуют так же, как один."
"702.3":
  en: "Defender"
  ru: "Защитник"
"702.3a":
  en: "Defender belongs to the static abilities."
  ru: "Защитник относится к статическим способностям."
"702.3b":
  en: "Defender stops a creature from attacking."
  ru: "Защитник не позволяет существу атаковать."
"702.3c":
  en: "Having defender more than once adds nothing."
  ru: "Несколько экземпляров способности Защитник действуют так же, как один."
"702.4":
  en: "Double Strike"
  ru: "Двойной удар"
"702.4a":
  en: "Double strike is a static ability that changes how combat damage steps go."
  ru: "Двойной удар — статическая способность, меняющая правила шага боевых повреждений."
"702.4b":
  en: "If any creature in combat has first or double strike as combat damage begins, only such creatures deal damage in that step. A second step follows for those that had neither when the first began, and those that now have double strike."
  ru: "Если к началу шага боевых повреждений у кого-то в бою есть Первый или Двойной удар, на этом шаге бьют только такие существа. Затем идет второй шаг — для тех, у кого к началу первого не было ни того ни другого, и тех, у кого сейчас есть Двойной удар."
"702.4c":
  en: "A creature that loses double strike in the first combat damage step deals no damage in the second."
  ru: "Существо, потерявшее Двойной удар на первом шаге боевых повреждений, на втором повреждений не наносит."
"702.4d":
  en: "A first striker that gains double strike after dealing its damage deals damage again in the second step."
  ru: "Существо с Первым ударом, которое уже нанесло повреждения и затем получило Двойной удар, бьет еще раз на втором шаге."
"702.4e":
  en: "Having double strike more than once adds nothing."
  ru: "Несколько экземпляров способности Двойной удар действуют так же, как один."
"702.5":
  en: "Enchant"
  ru: "Зачаровать"
"702.5a":
  en: "Enchant says what an Aura can target as a spell and what it can be attached to."
  ru: "Способность Зачаровать задает, что Аура может выбрать целью как заклинание и к чему может быть прикреплена."
"702.5b":
  en: "For Auras, points to the section on enchantments (303.1 onward)."
  ru: "Об Аурах отсылает к разделу о чарах (303.1 и далее)."
"702.5c":
  en: "An Aura with several enchant abilities can target and enchant only what fits them all."
  ru: "Аура с несколькими способностями Зачаровать может выбрать целью и зачаровать лишь то, что подходит под них все."
"702.5d":
  en: "An Aura that enchants players targets and attaches to players, never permanents."
  ru: "Аура, зачаровывающая игрока, выбирает целью игроков и прикрепляется к ним, но не к перманентам."
"702.6":
  en: "Equip"
  ru: "Снарядить"
"702.6a":
  en: "For the equip cost, at sorcery timing, the Equipment attaches to a target creature of yours."
  ru: "За стоимость способности Снарядить, только как волшебство, Снаряжение прикрепляется к целевому существу под вашим контролем."
"702.6b":
  en: "For Equipment, points to the section on artifacts (301.1 onward)."
  ru: "О Снаряжении отсылает к разделу об артефактах (301.1 и далее)."
"702.6c":
  en: "An equip ability that names a quality can target only your creatures with it. That limits the ability, not what the Equipment may be attached to."
  ru: "Способность Снарядить с названным свойством может выбрать целью только ваше существо с этим свойством. Это ограничивает саму способность, а не то, к чему Снаряжение может быть прикреплено."
"702.6d":
  en: "With several equip abilities on a permanent, you may use whichever you like."
  ru: "Если у перманента несколько способностей Снарядить, активировать можно любую."
"702.6e":
  en: "Equip planeswalker attaches the Equipment, at sorcery timing, to a target planeswalker of yours as if it were a creature."
  ru: "«Снарядить planeswalker'а» прикрепляет Снаряжение к вашему целевому planeswalker'у, как если бы он был существом; активируется только как волшебство."
"702.7":
  en: "First Strike"
  ru: "Первый удар"
"702.7a":
  en: "First strike is a static ability that changes how combat damage steps go."
  ru: "Первый удар — статическая способность, меняющая правила шага боевых повреждений."
"702.7b":
  en: "If any creature in combat has first or double strike, only such creatures deal damage in the first combat damage step. A second step follows for those that had neither when the first began, and those that now have double strike."
  ru: "Если у кого-то в бою есть Первый или Двойной удар, на первом шаге боевых повреждений бьют только такие существа. Затем идет второй шаг — для тех, у кого к началу первого не было ни того ни другого, и тех, у кого сейчас есть Двойной удар."
"702.7c":
  en: "Gaining first strike after the first step's damage doesn't cost a creature its damage in the second. Losing it after dealing damage doesn't earn another hit, unless the creature has double strike."
  ru: "Первый удар, полученный после повреждений первого шага, не мешает существу ударить на втором. Потеряв его после своего удара, существо снова не бьет, если у него нет Двойного удара."
"702.7d":
  en: "Having first strike more than once adds nothing."
  ru: "Несколько экземпляров способности Первый удар действуют так же, как один."
"702.8":
  en: "Flash"
  ru: "Миг"
"702.8a":
  en: "Flash gives a card instant timing, from any zone where you could play it."
  ru: "Миг позволяет разыграть карту в то же время, что и мгновенное заклинание, из любой зоны, откуда ее можно разыграть."
"702.8b":
  en: "Having flash more than once adds nothing."
  ru: "Несколько экземпляров способности Миг действуют так же, как один."
"702.9":
  en: "Flying"
  ru: "Полет"
"702.9a":
  en: "Flying belongs to the evasion abilities."
  ru: "Полет относится к способностям уклонения."
"702.9b":
  en: "Only creatures with flying or reach can block a flyer. Flying doesn't limit what a creature itself can block."
  ru: "Существо с Полетом могут блокировать только существа с Полетом или Захватом. Самому ему Полет блокировать не мешает."
"702.9c":
  en: "Having flying more than once adds nothing."
  ru: "Несколько экземпляров способности Полет действуют так же, как один."
"702.10":
  en: "Haste"
  ru: "Ускорение"
"702.10a":
  en: "Haste belongs to the static abilities."
  ru: "Ускорение относится к статическим способностям."
"702.10b":
  en: "Haste lets a creature attack however recently it came under its controller's control."
  ru: "Ускорение позволяет существу атаковать, как бы недавно оно ни попало под контроль игрока."
"702.10c":
  en: "Haste lets a creature's {T} and {Q} abilities be used however recently it came under its controller's control."
  ru: "Ускорение позволяет использовать способности существа с {T} и {Q} в стоимости, как бы недавно оно ни попало под контроль игрока."
"702.10d":
  en: "Having haste more than once adds nothing."
  ru: "Несколько экземпляров способности Ускорение действуют так же, как один."
"702.11":
  en: "Hexproof"
  ru: "Порчеустойчивость"
"702.11a":
  en: "Hexproof belongs to the static abilities."
  ru: "Порчеустойчивость относится к статическим способностям."
"702.11b":
  en: "Opponents' spells and abilities can't target your permanent with hexproof."
  ru: "Заклинания и способности оппонентов не могут выбирать целью ваш перманент с Порчеустойчивостью."
"702.11c":
  en: "Opponents' spells and abilities can't target a player with hexproof."
  ru: "Заклинания и способности оппонентов не могут выбирать целью игрока с Порчеустойчивостью."
"702.11d":
  en: "Hexproof from a quality is a kind of hexproof that stops only opponents' spells with that quality and their abilities from sources with it."
  ru: "Порчеустойчивость от какого-то свойства — более узкая ее разновидность: перманент не могут выбирать целью заклинания оппонентов с этим свойством и их способности от источников с ним."
"702.11e":
  en: "Hexproof from a quality counts as hexproof for effects that remove hexproof, let a player target despite it, or look for a card with it."
  ru: "Порчеустойчивость от свойства считается Порчеустойчивостью для эффектов, которые ее отнимают, позволяют выбирать цель вопреки ей или ищут карту с ней."
"702.11f":
  en: "Hexproof from one quality and from another is two separate abilities."
  ru: "Порчеустойчивость от одного свойства и от другого — две отдельные способности."
"702.11g":
  en: "Hexproof from each of a characteristic, such as each color, is a separate ability for every possible value."
  ru: "Порчеустойчивость от каждого значения характеристики, например от каждого цвета, — отдельная способность для всякого возможного значения."
"702.11h":
  en: "Having the same hexproof ability more than once adds nothing."
  ru: "Несколько экземпляров одной и той же Порчеустойчивости действуют так же, как один."
"702.12":
  en: "Indestructible"
  ru: "Неразрушимость"
"702.12a":
  en: "Indestructible belongs to the static abilities."
  ru: "Неразрушимость относится к статическим способностям."
"702.12b":
  en: "Nothing destroys an indestructible permanent, not even lethal damage."
  ru: "Перманент с Неразрушимостью нельзя уничтожить ничем, даже смертельными повреждениями."
"702.12c":
  en: "Having indestructible more than once adds nothing."
  ru: "Несколько экземпляров способности Неразрушимость действуют так же, как один."
"702.13":
  en: "Intimidate"
  ru: "Устрашение"
"702.13a":
  en: "Intimidate belongs to the evasion abilities."
  ru: "Устрашение относится к способностям уклонения."
"702.13b":
  en: "Only artifact creatures and creatures with a color in common with it can block a creature with intimidate."
  ru: "Существо с Устрашением могут блокировать только артефактные существа и существа, у которых есть общий с ним цвет."
"702.13c":
  en: "Having intimidate more than once adds nothing."
  ru: "Несколько экземпляров способности Устрашение действуют так же, как один."
"702.14":
  en: "Landwalk"
  ru: "Знание земель"
"702.14a":
  en: "Landwalk is the family name for abilities like islandwalk, each naming a land type or some other kind of land."
  ru: "Знание земель — общее название способностей вроде Знания островов; каждая называет тип земли или иной вид земель."
"702.14b":
  en: "Landwalk belongs to the evasion abilities."
  ru: "Знание земель относится к способностям уклонения."
"702.14c":
  en: "A creature with landwalk is unblockable while the defending player controls a land of the kind it names, such as an Island, a nonbasic land or a snow Swamp."
  ru: "Существо со Знанием земель нельзя заблокировать, пока защищающийся игрок контролирует землю названного вида, например Остров, небазовую землю или снежное Болото."
"702.14d":
  en: "A defender's own landwalk doesn't offset an attacker's."
  ru: "Знание земель у защищающейся стороны не отменяет Знания земель атакующего."
"702.14e":
  en: "Having the same kind of landwalk more than once adds nothing."
  ru: "Несколько экземпляров одного и того же Знания земель действуют так же, как один."
"702.15":
  en: "Lifelink"
  ru: "Цепь жизни"
"702.15a":
  en: "Lifelink belongs to the static abilities."
  ru: "Цепь жизни относится к статическим способностям."
"702.15b":
  en: "Damage from a lifelink source also gains as much life for its controller, or for its owner if nobody controls it."
  ru: "Повреждения от источника с Цепью жизни вдобавок приносят столько же жизней контролирующему его игроку, а если такого нет — владельцу."
"702.15c":
  en: "For a source that has left its expected zone, last known information says whether it had lifelink."
  ru: "Если источник покинул зону, где должен был быть, наличие Цепи жизни определяют по последней известной информации."
"702.15d":
  en: "Lifelink works from any zone."
  ru: "Цепь жизни действует из любой зоны."
"702.15e":
  en: "Several lifelink sources dealing damage at once each cause their own life gain event."
  ru: "Несколько источников с Цепью жизни, наносящих повреждения одновременно, дают отдельные события получения жизней."
"702.15f":
  en: "Having lifelink more than once adds nothing."
  ru: "Несколько экземпляров способности Цепь жизни действуют так же, как один."
"702.16":
  en: "Protection"
  ru: "Защита"
"702.16a":
  en: "Protection is a static ability, always from some quality: usually a color, but any characteristic or other information, and a card name only if it says that a name is meant. Protection from a card type, subtype or supertype covers such sources in every zone."
  ru: "Защита — статическая способность, и всегда от какого-то свойства: обычно от цвета, но годится любая характеристика или иной признак, а имя карты — только если сказано, что это имя. Защита от типа карты, подтипа или супертипа действует против таких источников в любой зоне."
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
"702.16g":
  en: "Protection from one quality and from another is two separate abilities."
  ru: "Защита от одного свойства и от другого — две отдельные способности."
"702.16h":
  en: "Protection from each of a characteristic, such as each color, is a separate ability for every possible value."
  ru: "Защита от каждого значения характеристики, например от каждого цвета, — отдельная способность для всякого возможного значения."
"702.16i":
  en: "Protection from each of a set of characteristics, qualities or players is a separate ability for every member of the set."
  ru: "Защита от каждого из набора характеристик, свойств или игроков — отдельная способность для каждого из них."
"702.16j":
  en: "Protection from everything works against every object: no targeting, attaching or blocking, and all damage is prevented."
  ru: "Защита от всего действует против любого объекта: обладателя нельзя выбрать целью, зачаровать, снарядить, укрепить или заблокировать, а все повреждения ему предотвращаются."
"702.16k":
  en: "Protection from a player works against every object that they control, and those they own that nobody else controls."
  ru: "Защита от игрока действует против всех объектов под его контролем, а также тех, которыми он владеет и которые не контролирует никто другой."
"702.16m":
  en: "Having protection from the same quality more than once adds nothing."
  ru: "Несколько экземпляров Защиты от одного свойства действуют так же, как один."
"702.16n":
  en: "If an Aura says that the protection it gives doesn't remove that Aura, or any Aura, state-based actions leave those in place. Any other protection from the same quality removes them as usual."
  ru: "Если Аура говорит, что даваемая ею Защита не удаляет ее саму или любые Ауры, действия, вызванные состоянием, их не трогают. Другая Защита от того же свойства удаляет их как обычно."
"702.16p":
  en: "The protection from Benevolent Blessing spares the stated permanents that were already attached when it began, itself included, but no new ones with the quality can be attached. Any other protection from the same quality works as usual."
  ru: "Защита от карты Benevolent Blessing не удаляет указанные перманенты, уже прикрепленные к началу ее действия, включая саму эту Ауру, но новые с тем же свойством прикрепить нельзя. Другая Защита от того же свойства действует как обычно."
"702.17":
  en: "Reach"
  ru: "Захват"
"702.17a":
  en: "Reach belongs to the static abilities."
  ru: "Захват относится к статическим способностям."
"702.17b":
  en: "Reach lets a creature block flyers, which otherwise only other flyers can."
  ru: "Захват позволяет существу блокировать существ с Полетом, что иначе могут лишь другие летающие."
"702.17c":
  en: "Having reach more than once adds nothing."
  ru: "Несколько экземпляров способности Захват действуют так же, как один."
"702.18":
  en: "Shroud"
  ru: "Пелена"
"702.18a":
  en: "Nobody's spells or abilities can target a permanent or player with shroud."
  ru: "Перманент или игрока с Пеленой не могут выбирать целью ничьи заклинания и способности."
"702.18b":
  en: "Having shroud more than once adds nothing."
  ru: "Несколько экземпляров способности Пелена действуют так же, как один."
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
"702.19f":
  en: "Without trample over planeswalkers, a creature attacking a planeswalker assigns nothing to the defending player, even with damage to spare or with the planeswalker out of combat."
  ru: "Без Пробивного удара через planeswalker'ов существо, атакующее planeswalker'а, ничего не распределяет защищающемуся игроку, даже если повреждений больше верности или planeswalker удален из боя."
"702.19g":
  en: "Having trample more than once adds nothing, and the same goes for trample over planeswalkers."
  ru: "Несколько экземпляров Пробивного удара действуют так же, как один; то же верно для Пробивного удара через planeswalker'ов."
"702.20":
  en: "Vigilance"
  ru: "Бдительность"
"702.20a":
  en: "Vigilance is a static ability that changes how attackers are declared."
  ru: "Бдительность — статическая способность, меняющая правила шага объявления атакующих."
"702.20b":
  en: "A creature with vigilance stays untapped when it attacks."
  ru: "Существо с Бдительностью не поворачивается при атаке."
"702.20c":
  en: "Having vigilance more than once adds nothing."
  ru: "Несколько экземпляров способности Бдительность действуют так же, как один."
"702.21":
  en: "Ward"
  ru: "Оберег"
"702.21a":
  en: "Ward triggers when an opponent's spell or ability targets the permanent, and counters it unless that opponent pays the ward cost."
  ru: "Оберег срабатывает, когда перманент становится целью заклинания или способности оппонента, и отменяет их, если тот не заплатит стоимость Оберега."
"702.21b":
  en: "A defined X in a ward cost is worked out on resolution, not when ward triggers."
  ru: "Заданное текстом значение X в стоимости Оберега определяют при разрешении, а не при срабатывании."
"702.22":
  en: "Banding"
  ru: "Объединение"
"702.22a":
  en: "Banding is a static ability that changes how combat works for its creatures."
  ru: "Объединение — статическая способность, которая меняет для существ правила боя."
"702.22b":
  en: "\"Bands with other\" is a kind of banding, and is lost whenever banding is."
  ru: "«Объединение с другими» — разновидность Объединения, и эффект, отнимающий Объединение, отнимает и его."
"702.22c":
  en: "As attackers are declared, those with banding may form bands, each joined by at most one creature without it; one with \"bands with other\" and the named quality may band with any others of that quality. A creature can be in only one band, and blockers form none."
  ru: "При объявлении атакующих существа с Объединением могут составить группы, взяв в каждую не больше одного существа без него; существо с «объединением с другими» и названным свойством объединяется с любыми другими с этим свойством. Существо входит лишь в одну группу, а блокирующие групп не составляют."
"702.22d":
  en: "A band attacks a single player, planeswalker or battle together."
  ru: "Вся группа атакует одного и того же игрока, planeswalker'а или битву."
"702.22e":
  en: "A declared band holds until combat ends, even if its members lose banding or \"bands with other\"."
  ru: "Объявленная группа сохраняется до конца боя, даже если ее существа потеряют Объединение или «объединение с другими»."
"702.22f":
  en: "Leaving combat takes a creature out of its band."
  ru: "Удаленное из боя существо выбывает и из своей группы."
"702.22g":
  en: "Members of a band remain separate permanents, and neither share nor lose abilities."
  ru: "Существа в группе остаются отдельными перманентами, не делятся способностями и не теряют их."
"702.22h":
  en: "A creature that blocks one member of a band blocks every member."
  ru: "Существо, заблокировавшее одного из группы, блокирует всю группу."
"702.22i":
  en: "An effect that makes one member blocked makes the whole band blocked."
  ru: "Если эффект делает заблокированным одного из группы, заблокирована вся группа."
"702.22j":
  en: "The defending player divides an attacker's combat damage among its blockers, at will, if one of them has banding. The same goes if a blocker has \"bands with other\" and both it and another blocker have the named quality."
  ru: "Боевые повреждения атакующего как угодно делит между блокирующими защищающийся игрок, если у одного из них есть Объединение. Так же и когда у блокирующего есть «объединение с другими», а названное свойство есть и у него, и у другого блокирующего."
"702.22k":
  en: "The active player divides a blocker's combat damage among the creatures it blocks, at will, if one of them has banding. The same goes if one has \"bands with other\" and both it and another of them have the named quality."
  ru: "Боевые повреждения блокирующего как угодно делит между блокируемыми им существами активный игрок, если у одного из них есть Объединение. Так же и когда у одного есть «объединение с другими», а названное свойство есть и у него, и у другого из них."
"702.22m":
  en: "Having banding, or the same \"bands with other\", more than once adds nothing."
  ru: "Несколько экземпляров Объединения или одинакового «объединения с другими» действуют так же, как один."
"702.23":
  en: "Rampage"
  ru: "Ярость"
"702.23a":
  en: "When a creature with rampage N is blocked, it gets +N/+N for the turn per blocker after the first."
  ru: "Когда существо с Яростью N заблокировано, оно получает +N/+N до конца хода за каждого блокирующего сверх первого."
"702.23b":
  en: "The bonus is fixed when rampage resolves; blockers that come or go later don't alter it."
  ru: "Прибавку считают один раз, при разрешении Ярости; позднейшие перемены в числе блокирующих на нее не влияют."
"702.23c":
  en: "Each instance of rampage triggers on its own."
  ru: "Каждый экземпляр способности Ярость срабатывает отдельно."
"702.24":
  en: "Cumulative Upkeep"
  ru: "Накопительная поддержка"
"702.24a":
  en: "In each of your upkeeps the permanent, if still on the battlefield, gets an age counter. You then pay the cost once per age counter, making any choice separately for each and paying all or nothing, or else sacrifice it."
  ru: "В начале каждого вашего шага поддержки перманент, если он еще на поле битвы, получает жетон возраста. Затем вы либо целиком платите стоимость за каждый такой жетон, делая выбор для каждого отдельно, либо ничего не платите и жертвуете перманент."
"702.24b":
  en: "Each cumulative upkeep on a permanent triggers on its own, and each counts all of its age counters on resolution."
  ru: "Каждая Накопительная поддержка перманента срабатывает отдельно, и каждая при разрешении считает все его жетоны возраста."
"702.25":
  en: "Flanking"
  ru: "Обход"
"702.25a":
  en: "A triggered ability: a creature without flanking that blocks one with it gets -1/-1 for the turn."
  ru: "Срабатывающая способность: существо без Обхода, заблокировавшее существо с Обходом, получает -1/-1 до конца хода."
"702.25b":
  en: "Each instance of flanking triggers on its own."
  ru: "Каждый экземпляр способности Обход срабатывает отдельно."
"702.26":
  en: "Phasing"
  ru: "Противофаза"
"702.26a":
  en: "In your untap step, before you untap, your permanents with phasing phase out, and at the same moment those that phased out under your control phase in."
  ru: "На вашем шаге разворота, до самого разворота, ваши перманенты с Противофазой уходят в противофазу, и одновременно возвращаются те, что ушли в нее под вашим контролем."
"702.26b":
  en: "A phased-out permanent leaves combat and counts as not existing, except for rules and effects that mention such permanents."
  ru: "Перманент в противофазе удаляется из боя и считается несуществующим для всех правил и эффектов, кроме тех, где такие перманенты прямо упомянуты."
"702.26c":
  en: "A permanent that phases in exists for the game again."
  ru: "Вернувшийся из противофазы перманент снова существует для игры."
"702.26d":
  en: "Phasing changes neither zone nor controller, so no zone-change trigger or look at a permanent's history sees it leave or enter. Tokens survive it, and counters and stickers stay on."
  ru: "Уход в противофазу и возвращение не меняют ни зону, ни контроль, поэтому ни срабатывания при смене зоны, ни проверки истории перманента не видят ухода или выхода. Фишки при этом не исчезают, жетоны и наклейки остаются."
"702.26e":
  en: "A resolving spell's or ability's continuous effect that changes characteristics or control passes over phased-out permanents. That holds even for one it refers to specifically, unless it speaks of it as phased out."
  ru: "Продолжительный эффект разрешающегося заклинания или способности, меняющий характеристики или контроль, не охватывает перманенты в противофазе. Это верно даже для прямо указанного перманента, если не сказано, что он в противофазе."
"702.26f":
  en: "Effects can run out while a permanent is phased out, and don't resume. A \"for as long as\" effect that tracks it ends as it phases out."
  ru: "Эффекты могут истечь, пока перманент в противофазе, и по возвращении уже не действуют. Эффект «до тех пор, пока», следящий за этим перманентом, заканчивается с его уходом в противофазу."
"702.26g":
  en: "Auras, Equipment and Fortifications phase out \"indirectly\" with their host. They come back only when it does."
  ru: "Ауры, Снаряжение и Укрепления уходят в противофазу «косвенно», вместе с носителем. Возвращаются они только вместе с ним."
"702.26h":
  en: "Phasing out directly and indirectly at once counts as indirectly only."
  ru: "Уход в противофазу одновременно напрямую и косвенно считается только косвенным."
"702.26i":
  en: "An Aura, Equipment or Fortification that phased out directly returns on its old host, if that is still in the same zone or, for a player, in the game. Otherwise it returns unattached, and state-based actions apply."
  ru: "Аура, Снаряжение или Укрепление, ушедшие в противофазу напрямую, возвращаются на прежнего носителя, если объект остался в той же зоне, а игрок — в партии. Иначе они возвращаются неприкрепленными, и к ним применяются действия, вызванные состоянием."
"702.26j":
  en: "Phasing in or out sets off no triggers on becoming attached or unattached."
  ru: "От ухода в противофазу и возвращения не срабатывают способности, следящие за прикреплением и откреплением."
"702.26k":
  en: "A departing player's phased-out permanents leave the game with their owner, setting off no zone-change triggers."
  ru: "Перманенты в противофазе покидают партию вместе со своим владельцем, не вызывая срабатываний при смене зоны."
"702.26m":
  en: "A skipped untap step means no phasing that turn."
  ru: "Если шаг разворота пропущен, обычные для него уход в противофазу и возвращение из нее в этом ходу не происходят."
"702.26n":
  en: "When a player leaves a multiplayer game, phased-out permanents may leave or be exiled under rules 800.4a and 800.4c. One that phased out under their control phases in at the first untap step after their next turn would have started."
  ru: "Когда игрок покидает многопользовательскую партию, перманенты в противофазе могут уйти из нее или быть изгнаны по правилам 800.4a и 800.4c. Ушедший в противофазу под его контролем возвращается на первом шаге разворота после момента, когда начался бы следующий ход этого игрока."
"702.26p":
  en: "Having phasing more than once adds nothing."
  ru: "Несколько экземпляров способности Противофаза действуют так же, как один."
"702.27":
  en: "Buyback"
  ru: "Выкуп"
"702.27a":
  en: "Buyback is an optional additional cost. If it was paid, the resolving spell returns to its owner's hand instead of going to the graveyard."
  ru: "Выкуп — необязательная дополнительная стоимость. Если она уплачена, заклинание при разрешении возвращается в руку владельца, а не идет на кладбище."
"702.28":
  en: "Shadow"
  ru: "Тень"
"702.28a":
  en: "Shadow belongs to the evasion abilities."
  ru: "Тень относится к способностям уклонения."
"702.28b":
  en: "Creatures with shadow and creatures without it can't block each other."
  ru: "Существа с Тенью и существа без нее не могут блокировать друг друга."
"702.28c":
  en: "Having shadow more than once adds nothing."
  ru: "Несколько экземпляров способности Тень действуют так же, как один."
"702.29":
  en: "Cycling"
  ru: "Цикл"
"702.29a":
  en: "Cycling is an activated ability: pay its cost and discard the card from your hand to draw another."
  ru: "Цикл — активируемая способность: заплатите ее стоимость и сбросьте эту карту из руки, чтобы взять новую."
"702.29b":
  en: "Cycling can be activated only from hand, but the object has it in every zone, so effects that look for activated abilities see it."
  ru: "Активировать Цикл можно только из руки, но у объекта он есть во всех зонах, и эффекты, которым важно наличие активируемых способностей, его видят."
"702.29c":
  en: "\"When you cycle this card\" triggers on discarding it to pay for cycling, from whichever zone it lands in."
  ru: "Способность «когда вы совершаете Цикл этой карты» срабатывает, когда ее сбрасывают в оплату Цикла, из той зоны, куда она попала."
"702.29d":
  en: "Cycling a card sets off a \"cycles or discards\" trigger just once."
  ru: "Способность «совершает Цикл или сбрасывает карту» срабатывает от Цикла только один раз."
"702.29e":
  en: "Typecycling is cycling that, instead of drawing, fetches a card of the named type from your library to your hand, revealing it and shuffling. Any type, subtype, supertype or mix can be named."
  ru: "Цикл типа — это Цикл, при котором вместо взятия карты вы находите в библиотеке карту названного типа, показываете ее, кладете в руку и тасуете библиотеку. Назван может быть любой тип, подтип, супертип или их сочетание."
"702.29f":
  en: "Typecycling is cycling for every purpose: triggers, prohibitions, cost changes and searches for cards with cycling."
  ru: "Цикл типа считается Циклом во всем: для срабатываний, запретов, изменений стоимости и поиска карт с Циклом."
"702.30":
  en: "Echo"
  ru: "Эхо"
"702.30a":
  en: "A triggered ability: in your first upkeep after gaining control of a permanent with echo, pay the echo cost or sacrifice it."
  ru: "Срабатывающая способность: на первом своем шаге поддержки после получения контроля над перманентом с Эхом заплатите стоимость Эха или пожертвуйте его."
"702.30b":
  en: "Urza block cards were printed with no echo cost; Oracle gives them one equal to their mana cost."
  ru: "На картах блока Урзы стоимость Эха не напечатана; по Ораклу она равна их мана-стоимости."
"702.31":
  en: "Horsemanship"
  ru: "Верховая езда"
"702.31a":
  en: "Horsemanship belongs to the evasion abilities."
  ru: "Верховая езда относится к способностям уклонения."
"702.31b":
  en: "Only creatures with horsemanship can block a creature that has it. It doesn't limit what that creature itself can block."
  ru: "Существо с Верховой ездой могут блокировать только существа с Верховой ездой. Самому ему она блокировать не мешает."
"702.31c":
  en: "Having horsemanship more than once adds nothing."
  ru: "Несколько экземпляров способности Верховая езда действуют так же, как один."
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
  ru: "Усилитель — необязательная дополнительная стоимость, которую платят при разыгрывании заклинания."
"702.33b":
  en: "A kicker with two costs joined by \"and/or\" is two kickers."
  ru: "Усилитель с двумя стоимостями через «и (или)» — это два Усилителя."
"702.33c":
  en: "Multikicker is a kicker that may be paid as many times as you like."
  ru: "Мультиусилитель — это Усилитель, который можно оплатить сколько угодно раз."
"702.33d":
  en: "A spell is kicked once its controller announces paying a kicker cost. Two kickers, or multikicker, allow kicking it more than once."
  ru: "Заклинание получает Усилитель, как только игрок объявил, что оплатит его. При двух Усилителях или Мультиусилителе это возможно несколько раз."
"702.33e":
  en: "An object's \"if it was kicked\" abilities are linked to the kicker or multikicker printed on it, and see no other."
  ru: "Способности объекта «если он получил Усилитель» связаны с напечатанным на нем Усилителем или Мультиусилителем и других не учитывают."
"702.33f":
  en: "With several kicker costs, an ability may name one of them, and is then linked to that kicker."
  ru: "Если стоимостей Усилителя несколько, способность может называть одну из них и тогда связана именно с этим Усилителем."
"702.33g":
  en: "Targets in the part of a spell that needs kicker are chosen only if it was kicked; otherwise it doesn't have them."
  ru: "Цели той части заклинания, что действует только с Усилителем, выбирают, лишь если оно его получило; иначе этих целей у него нет."
"702.33h":
  en: "Sticker kicker is a kicker that, when paid, also gets you a ticket counter and lets you sticker the spell."
  ru: "Усилитель с наклейкой — это Усилитель, при оплате которого вы еще получаете жетон билета и можете поместить на заклинание наклейку."
"702.34":
  en: "Flashback"
  ru: "Воспоминание"
"702.34a":
  en: "For its flashback cost, an alternative cost, a card can be cast from your graveyard, provided that the spell is an instant or a sorcery. If that cost was paid, it is exiled whenever it would leave the stack for anywhere else."
  ru: "За стоимость Воспоминания вместо мана-стоимости карту можно разыграть из своего кладбища, если получившееся заклинание — мгновенное заклинание или волшебство. Если эта стоимость уплачена, карта изгоняется, как бы она ни покидала стек."
"702.35":
  en: "Madness"
  ru: "Бешенство"
"702.35a":
  en: "A card with madness is discarded into exile, which triggers a chance for its owner to cast it for the madness cost. If they don't, it goes to the graveyard."
  ru: "Карта с Бешенством сбрасывается в изгнание, и срабатывает способность, позволяющая владельцу разыграть ее за стоимость Бешенства. Если он этого не делает, она идет на кладбище."
"702.35b":
  en: "The madness cost is an alternative cost, under the usual rules for those."
  ru: "Стоимость Бешенства — альтернативная стоимость и подчиняется обычным для них правилам."
"702.35c":
  en: "If the madness trigger resolves and the uncast card goes to a public zone, effects about the discarded card can find it there."
  ru: "Если после разрешения Бешенства неразыгранная карта попала в открытую зону, эффекты, говорящие о сброшенной карте, находят ее там."
"702.36":
  en: "Fear"
  ru: "Страх"
"702.36a":
  en: "Fear belongs to the evasion abilities."
  ru: "Страх относится к способностям уклонения."
"702.36b":
  en: "Only black creatures and artifact creatures can block a creature with fear."
  ru: "Существо со Страхом могут блокировать только черные и артефактные существа."
"702.36c":
  en: "Having fear more than once adds nothing."
  ru: "Несколько экземпляров способности Страх действуют так же, как один."
"702.37":
  en: "Morph"
  ru: "Оборотень"
"702.37a":
  en: "Morph lets you pay {3} to cast the card face down, as a 2/2 creature that lacks text, a name, subtypes and a mana cost."
  ru: "Оборотень позволяет за {3} разыграть карту рубашкой вверх как существо 2/2 без текста, имени, подтипов и мана-стоимости."
"702.37b":
  en: "Megamorph is morph with a bonus: turning the permanent face up for its megamorph cost gives it a +1/+1 counter."
  ru: "Мегаоборотень — это Оборотень с прибавкой: перманент, перевернутый рубашкой вниз за эту стоимость, получает жетон +1/+1."
"702.37c":
  en: "Announce morph and turn the card face down before casting it, from any zone you could cast it from, for the alternative cost {3}; effects and prohibitions see only a 2/2 creature without text, name, subtypes or mana cost. Those are its copiable values, on the stack and the battlefield, until it is turned face up."
  ru: "Объявите Оборотня, переверните карту рубашкой вверх и разыграйте за альтернативную стоимость {3} из любой зоны, откуда могли бы ее разыграть; эффекты и запреты видят лишь существо 2/2 без текста, имени, подтипов и мана-стоимости. Таковы ее копируемые значения в стеке и на поле битвы, пока ее не перевернут рубашкой вниз."
"702.37d":
  en: "A card can't be cast face down without a permission such as morph."
  ru: "Без особого разрешения, такого как Оборотень, разыграть карту рубашкой вверх нельзя."
"702.37e":
  en: "With priority, you may turn your face-down permanent face up as a special action, by showing and paying the morph cost that it would have face up; if it would have none, you can't. This isn't entering the battlefield."
  ru: "Имея приоритет, можно особым действием перевернуть свой перманент рубашкой вниз, показав и заплатив стоимость Оборотня, которая была бы у него в открытом виде; если ее не было бы, так сделать нельзя. Выходом на поле битвы это не считается."
"702.37f":
  en: "With X in a morph cost, the X in the permanent's other abilities is the value chosen when turning it face up that way."
  ru: "Если в стоимости Оборотня есть X, то в других способностях перманента X равен значению, выбранному при перевороте за эту стоимость."
"702.37g":
  en: "For casting with morph, points to the section on face-down spells and permanents (708.1 onward)."
  ru: "О разыгрывании карт с Оборотнем отсылает к разделу о заклинаниях и перманентах рубашкой вверх (708.1 и далее)."
"702.38":
  en: "Amplify"
  ru: "Приумножение"
"702.38a":
  en: "As a permanent with amplify N enters, reveal any other cards in hand that share a creature type with it and aren't entering too; it gets N +1/+1 counters per card."
  ru: "При выходе перманента с Приумножением N покажите из руки любые другие карты с общим типом существа, не выходящие вместе с ним; за каждую он получает N жетонов +1/+1."
"702.38b":
  en: "Each instance of amplify applies on its own."
  ru: "Каждый экземпляр способности Приумножение действует отдельно."
"702.39":
  en: "Provoke"
  ru: "Раздразнить"
"702.39a":
  en: "When a creature with provoke attacks, you may untap a target creature of the defending player and make it block this one if it can."
  ru: "Когда существо со способностью Раздразнить атакует, можно развернуть целевое существо защищающегося игрока и обязать его блокировать это существо, если оно может."
"702.39b":
  en: "Each instance of provoke triggers on its own."
  ru: "Каждый экземпляр способности Раздразнить срабатывает отдельно."
"702.40":
  en: "Storm"
  ru: "Шторм"
"702.40a":
  en: "Casting a spell with storm triggers one copy for every spell cast earlier in the turn. The copies may have new targets."
  ru: "Срабатывающая способность: при разыгрывании заклинания со Штормом оно копируется за каждое заклинание, разыгранное в этом ходу до него. Копиям можно выбрать новые цели."
"702.40b":
  en: "Each instance of storm triggers on its own."
  ru: "Каждый экземпляр способности Шторм срабатывает отдельно."
"702.41":
  en: "Affinity"
  ru: "Родство"
"702.41a":
  en: "Affinity takes {1} off the spell's cost for every thing of the named kind that you control."
  ru: "Родство снижает стоимость заклинания на {1} за каждый объект названного вида под вашим контролем."
"702.41b":
  en: "Each instance of affinity applies on its own."
  ru: "Каждый экземпляр способности Родство действует отдельно."
"702.42":
  en: "Entwine"
  ru: "Сплетение"
"702.42a":
  en: "Paying the entwine cost as an additional cost lets you choose every mode of the spell."
  ru: "Доплатив стоимость Сплетения, можно выбрать все режимы заклинания."
"702.42b":
  en: "An entwined spell carries out its modes in printed order."
  ru: "Если стоимость Сплетения уплачена, режимы выполняются в том порядке, в каком напечатаны."
"702.43":
  en: "Modular"
  ru: "Модульность"
"702.43a":
  en: "A permanent with modular N enters with N +1/+1 counters. When it dies, you may give a target artifact creature as many as it had."
  ru: "Перманент с Модульностью N выходит с N жетонами +1/+1. Когда он умирает, можно дать целевому артефактному существу столько таких жетонов, сколько было на нем."
"702.43b":
  en: "Each instance of modular applies on its own."
  ru: "Каждый экземпляр способности Модульность действует отдельно."
"702.44":
  en: "Sunburst"
  ru: "Солнечный луч"
"702.44a":
  en: "With sunburst, a permanent enters with one counter per color of mana spent casting it: +1/+1 counters if it enters as a creature, type-changing effects aside, and charge counters otherwise."
  ru: "Перманент с Солнечным лучом выходит с жетоном за каждый цвет маны, потраченной на его разыгрывание: с жетонами +1/+1, если он выходит существом без учета эффектов изменения типа, иначе — с жетонами заряда."
"702.44b":
  en: "Sunburst gives counters only to a resolving spell on which colored mana was spent; additional and alternative costs count."
  ru: "Солнечный луч дает жетоны, только если объект выходит как разрешающееся заклинание и на него потрачена цветная мана, считая дополнительные и альтернативные стоимости."
"702.44c":
  en: "Sunburst may supply the number for another ability, and then being a creature or not makes no difference."
  ru: "Солнечный луч может задавать число для другой способности, и тогда неважно, заклинание существа это или нет."
"702.44d":
  en: "Each instance of sunburst applies on its own."
  ru: "Каждый экземпляр способности Солнечный луч действует отдельно."
"702.45":
  en: "Bushido"
  ru: "Бусидо"
"702.45a":
  en: "A triggered ability: blocking or being blocked gives a creature with bushido N +N/+N for the turn."
  ru: "Срабатывающая способность: блокируя или становясь заблокированным, существо с Бусидо N получает +N/+N до конца хода."
"702.45b":
  en: "Each instance of bushido triggers on its own."
  ru: "Каждый экземпляр способности Бусидо срабатывает отдельно."
"702.46":
  en: "Soulshift"
  ru: "Переселение душ"
"702.46a":
  en: "When a permanent with soulshift N dies, you may take a target Spirit card of mana value up to N from your graveyard into hand."
  ru: "Когда перманент с Переселением душ N умирает, можно вернуть из своего кладбища в руку целевую карту Духа с мановой ценностью не больше N."
"702.46b":
  en: "Each instance of soulshift triggers on its own."
  ru: "Каждый экземпляр способности Переселение душ срабатывает отдельно."
"702.47":
  en: "Splice"
  ru: "Сращивание"
"702.47a":
  en: "While casting a spell of the named kind, you may reveal a splice card from hand and pay its splice cost to add its rules text to that spell."
  ru: "Разыгрывая заклинание названного вида, можно показать из руки карту со Сращиванием и доплатить ее стоимость Сращивания, чтобы добавить заклинанию ее текст правил."
"702.47b":
  en: "You can splice a card only if you can make the choices, such as targets, that its text needs, and only once per spell. Reveal all spliced cards together and order their effects, which come after the main spell's."
  ru: "Срастить карту можно, только если для ее текста удается выбрать цели и прочее, и лишь один раз на заклинание. Все сращиваемые карты показывают разом и задают порядок их эффектов, которые идут после эффектов основного заклинания."
"702.47c":
  en: "Splice is a text-changing effect that adds rules text and no other characteristic. A spliced card's name in that text means the spell on the stack."
  ru: "Сращивание — эффект изменения текста: заклинание получает текст правил и никаких других характеристик. Имя сращенной карты в этом тексте означает само заклинание в стеке."
"702.47d":
  en: "Spliced text gets its targets in the usual way. If all the spell's targets become illegal, none of it resolves."
  ru: "Цели для добавленного текста выбирают как обычно. Если все цели заклинания стали нелегальны, оно не разрешается целиком."
"702.47e":
  en: "Spliced text is gone once the spell leaves the stack, however it does."
  ru: "Как бы заклинание ни покинуло стек, добавленный Сращиванием текст оно теряет."
"702.48":
  en: "Offering"
  ru: "Подношение"
"702.48a":
  en: "You may sacrifice a permanent of the named kind as an additional cost. Its mana cost then comes off the spell's total cost, and the spell gets instant timing."
  ru: "В качестве дополнительной стоимости можно пожертвовать перманент названного вида. Тогда общая стоимость снижается на его мана-стоимость, а заклинание можно разыграть как мгновенное."
"702.48b":
  en: "The permanent to sacrifice is picked with the spell's other choices, and sacrificed when the total cost is paid."
  ru: "Перманент для жертвы выбирают вместе с прочими решениями по заклинанию, а жертвуют при оплате общей стоимости."
"702.48c":
  en: "The sacrificed permanent's generic mana comes off generic mana. Its colored and colorless mana comes off the same type, and any left over comes off generic."
  ru: "Немаркированная мана в стоимости пожертвованного перманента уменьшает немаркированную. Цветная и бесцветная уменьшает ману того же типа, а ее излишек — немаркированную."
"702.49":
  en: "Ninjutsu"
  ru: "Ниндзюцу"
"702.49a":
  en: "Pay the ninjutsu cost, reveal the card from your hand and return an unblocked attacker of yours to its owner's hand: the card enters tapped and attacking."
  ru: "Заплатите стоимость Ниндзюцу, покажите карту из руки и верните свое незаблокированное атакующее существо в руку владельца: карта выходит на поле битвы повернутой и атакующей."
"702.49b":
  en: "The ninjutsu card stays revealed from the announcement for as long as the ability is on the stack."
  ru: "Карта с Ниндзюцу остается показанной с объявления способности и до ее ухода из стека."
"702.49c":
  en: "The new creature attacks whichever player, planeswalker or battle the returned one was attacking."
  ru: "Вышедшее существо атакует того же игрока, planeswalker'а или битву, что и возвращенное в руку."
"702.49d":
  en: "Commander ninjutsu is ninjutsu that works from the command zone as well as the hand."
  ru: "Командирское ниндзюцу — это Ниндзюцу, которое работает не только из руки, но и из зоны командования."
"702.50":
  en: "Epic"
  ru: "Эпос"
"702.50a":
  en: "After an epic spell resolves you can never cast spells again, but a delayed triggered ability copies it, without epic, in each of your upkeeps, with new targets if you like."
  ru: "После разрешения заклинания с Эпосом вы до конца партии не можете разыгрывать заклинания, зато на каждом вашем шаге поддержки отложенная срабатывающая способность копирует его без Эпоса; копии можно выбрать новые цели."
"702.50b":
  en: "Once your epic spell has resolved you can't cast spells, but effects, epic included, can still put copies on the stack."
  ru: "После разрешения вашего заклинания с Эпосом вы не можете разыгрывать заклинания, но эффекты, включая сам Эпос, по-прежнему могут помещать в стек копии."
"702.51":
  en: "Convoke"
  ru: "Созыв"
"702.51a":
  en: "With convoke, each untapped creature of yours that you tap pays one mana of the spell's total cost, either generic or of that creature's color."
  ru: "При Созыве каждое ваше развернутое существо, которое вы повернете, оплачивает одну ману в общей стоимости заклинания: немаркированную или своего цвета."
"702.51b":
  en: "Convoke is a way of paying once the total cost is fixed, and is neither an additional nor an alternative cost."
  ru: "Созыв — способ оплатить уже определенную общую стоимость, а не дополнительная и не альтернативная стоимость."
"702.51c":
  en: "A creature tapped for convoke has \"convoked\" the spell."
  ru: "Существо, повернутое в оплату заклинания с Созывом, считается созвавшим его."
"702.51d":
  en: "Having convoke more than once adds nothing."
  ru: "Несколько экземпляров способности Созыв действуют так же, как один."
"702.52":
  en: "Dredge"
  ru: "Перетягивание"
"702.52a":
  en: "With dredge N, you may replace a draw by milling N cards and taking this card from your graveyard into hand. Your library must hold at least N."
  ru: "Перетягивание N позволяет вместо взятия карты скрутить N карт и вернуть эту карту из кладбища в руку. В библиотеке должно быть не меньше N карт."
"702.52b":
  en: "With too few cards in the library for a dredge ability, a player can't mill any with it."
  ru: "Если карт в библиотеке меньше, чем требует Перетягивание, скрутить по нему нельзя ни одной."
"702.53":
  en: "Transmute"
  ru: "Трансмутация"
"702.53a":
  en: "At sorcery timing, pay the transmute cost and discard the card to fetch one of equal mana value from your library to your hand, revealing it and shuffling."
  ru: "Только как волшебство заплатите стоимость Трансмутации и сбросьте эту карту, чтобы найти в библиотеке карту с той же мановой ценностью, показать ее, положить в руку и перетасовать библиотеку."
"702.53b":
  en: "Transmute can be activated only from hand, but the object has it in every zone, so effects that look for activated abilities see it."
  ru: "Активировать Трансмутацию можно только из руки, но у объекта она есть во всех зонах, и эффекты, которым важно наличие активируемых способностей, ее видят."
"702.54":
  en: "Bloodthirst"
  ru: "Кровожадность"
"702.54a":
  en: "A permanent with bloodthirst N enters with N +1/+1 counters if an opponent has taken damage this turn."
  ru: "Перманент с Кровожадностью N выходит с N жетонами +1/+1, если в этом ходу оппонент получал повреждения."
"702.54b":
  en: "With bloodthirst X, the permanent enters with a +1/+1 counter for each point of damage that your opponents have taken this turn."
  ru: "Перманент с Кровожадностью X выходит с жетоном +1/+1 за каждое повреждение, полученное вашими оппонентами в этом ходу."
"702.54c":
  en: "Each instance of bloodthirst applies on its own."
  ru: "Каждый экземпляр способности Кровожадность действует отдельно."
"702.55":
  en: "Haunt"
  ru: "Преследование"
"702.55a":
  en: "When a permanent with haunt dies, or a spell with it resolves into the graveyard, it is exiled and haunts a target creature."
  ru: "Когда перманент с Преследованием умирает или такое заклинание, разрешившись, идет на кладбище, карта изгоняется и преследует целевое существо."
"702.55b":
  en: "A card exiled by haunt haunts that ability's target, which remains \"the creature it haunts\" even after ceasing to be a creature."
  ru: "Карта, изгнанная Преследованием, преследует цель этой способности, и та остается «преследуемым существом», даже перестав быть существом."
"702.55c":
  en: "A haunt card's triggers about the haunted creature work from exile."
  ru: "Способности карты с Преследованием, говорящие о преследуемом существе, срабатывают из изгнания."
"702.56":
  en: "Replicate"
  ru: "Копия"
"702.56a":
  en: "You may pay the replicate cost as many times as you like while casting. A triggered ability then makes a copy for each payment, and the copies may have new targets."
  ru: "Стоимость Копии можно доплатить при разыгрывании сколько угодно раз. Тогда срабатывает способность, которая копирует заклинание за каждую оплату; копиям можно выбрать новые цели."
"702.56b":
  en: "Each instance of replicate is paid on its own, and triggers only for its own payments."
  ru: "Каждый экземпляр способности Копия оплачивается отдельно и при срабатывании учитывает только свои оплаты."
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
"702.58b":
  en: "Each instance of graft applies on its own."
  ru: "Каждый экземпляр способности Прививка действует отдельно."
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
  en: "A triggered ability: on casting a spell with ripple N, you may reveal your top N library cards, or all if there are fewer, and cast any with its name without paying their mana costs. The others go to the bottom in any order."
  ru: "Срабатывающая способность: разыграв заклинание с Рябью N, можно показать N верхних карт своей библиотеки (или все, если их меньше) и без уплаты мана-стоимости разыграть любые одноименные с ним. Прочие уходят вниз в любом порядке."
"702.60b":
  en: "Each instance of ripple triggers on its own."
  ru: "Каждый экземпляр способности Рябь срабатывает отдельно."
"702.61":
  en: "Split Second"
  ru: "Мгновение ока"
"702.61a":
  en: "While a spell with split second is on the stack, nobody can cast another spell or activate anything but mana abilities."
  ru: "Пока в стеке заклинание с Мгновением ока, никто не может разыгрывать другие заклинания и активировать что-либо, кроме мана-способностей."
"702.61b":
  en: "Split second doesn't stop mana abilities, special actions or triggered abilities."
  ru: "Мгновение ока не мешает мана-способностям, особым действиям и срабатывающим способностям."
"702.61c":
  en: "Having split second more than once adds nothing."
  ru: "Несколько экземпляров способности Мгновение ока действуют так же, как один."
"702.62":
  en: "Suspend"
  ru: "Отсрочка"
"702.62a":
  en: "When you could start casting the card from hand, you may pay its suspend cost and exile it with N time counters, off the stack; one comes off in each of your upkeeps. When the last is removed you may play it without its mana cost, or else it stays exiled, and a creature cast so has haste until you lose control of it."
  ru: "Когда карту можно было бы начать разыгрывать из руки, ее можно, минуя стек, изгнать за стоимость Отсрочки с N жетонами времени; на каждом вашем шаге поддержки снимается один. Когда снят последний, ее можно разыграть без уплаты мана-стоимости, иначе она остается в изгнании; разыгранное так существо имеет Ускорение, пока вы не потеряете контроль над ним."
"702.62b":
  en: "A suspended card is an exiled card with both suspend and a time counter."
  ru: "Отсроченная карта — карта в изгнании, у которой есть и Отсрочка, и жетон времени."
"702.62c":
  en: "Effects that forbid casting a card count in deciding whether you could start casting it, and so suspend it."
  ru: "Решая, можно ли было бы начать разыгрывать карту, а значит и отсрочить ее, учитывают эффекты, запрещающие ее разыгрывание."
"702.62d":
  en: "Casting through suspend counts as casting for an alternative cost."
  ru: "Разыгрывание по Отсрочке подчиняется правилам альтернативных стоимостей."
"702.63":
  en: "Vanishing"
  ru: "Исчезновение"
"702.63a":
  en: "A permanent with vanishing N enters with N time counters and loses one in each of your upkeeps. Sacrifice it when the last comes off."
  ru: "Перманент с Исчезновением N выходит с N жетонами времени и теряет по одному на каждом вашем шаге поддержки. Когда снят последний, его жертвуют."
"702.63b":
  en: "Vanishing with no number adds no counters. A time counter, if there is one, still comes off in each of your upkeeps, and removing the last triggers the sacrifice."
  ru: "Исчезновение без числа жетонов не дает. Жетон времени, если он есть, все так же снимается на каждом вашем шаге поддержки, а когда снят последний, перманент жертвуют."
"702.63c":
  en: "Each instance of vanishing applies on its own."
  ru: "Каждый экземпляр способности Исчезновение действует отдельно."
"702.64":
  en: "Absorb"
  ru: "Поглощение"
"702.64a":
  en: "Absorb N prevents N damage each time a source would damage the creature."
  ru: "Поглощение N предотвращает N повреждений всякий раз, когда источник должен нанести их этому существу."
"702.64b":
  en: "Absorb stops at most N from one source at one time, and applies afresh to each other source and each later occasion."
  ru: "Поглощение предотвращает не больше N повреждений от одного источника за раз и заново применяется к каждому другому источнику и каждому новому случаю."
"702.64c":
  en: "Each instance of absorb applies on its own."
  ru: "Каждый экземпляр способности Поглощение действует отдельно."
"702.65":
  en: "Aura Swap"
  ru: "Обмен ауры"
"702.65a":
  en: "For the aura swap cost, you may trade the Aura on the battlefield for an Aura card from your hand."
  ru: "Заплатив стоимость Обмена ауры, можно поменять эту Ауру на поле битвы на карту Ауры из своей руки."
"702.65b":
  en: "Aura swap does nothing unless both sides of the exchange are possible."
  ru: "Обмен ауры ничего не делает, если невозможна хотя бы одна из сторон обмена."
"702.66":
  en: "Delve"
  ru: "Выкапывание"
"702.66a":
  en: "With delve, each card you exile from your graveyard pays one generic mana of the spell's total cost."
  ru: "При Выкапывании каждая карта, изгнанная из вашего кладбища, оплачивает одну немаркированную ману в общей стоимости заклинания."
"702.66b":
  en: "Delve is a way of paying once the total cost is fixed, and is neither an additional nor an alternative cost."
  ru: "Выкапывание — способ оплатить уже определенную общую стоимость, а не дополнительная и не альтернативная стоимость."
"702.66c":
  en: "Having delve more than once adds nothing."
  ru: "Несколько экземпляров способности Выкапывание действуют так же, как один."
"702.67":
  en: "Fortify"
  ru: "Укрепить"
"702.67a":
  en: "For the fortify cost, at sorcery timing, the Fortification attaches to a target land of yours."
  ru: "За стоимость способности Укрепить, только как волшебство, Укрепление прикрепляется к целевой земле под вашим контролем."
"702.67b":
  en: "For Fortifications, points to the section on artifacts (301.1 onward)."
  ru: "Об Укреплениях отсылает к разделу об артефактах (301.1 и далее)."
"702.67c":
  en: "With several fortify abilities on a Fortification, you may use whichever you like."
  ru: "Если у Укрепления несколько способностей Укрепить, использовать можно любую."
"702.68":
  en: "Frenzy"
  ru: "Безумие"
"702.68a":
  en: "A triggered ability: an unblocked attacker with frenzy N gets +N/+0 for the turn."
  ru: "Срабатывающая способность: незаблокированное атакующее существо с Безумием N получает +N/+0 до конца хода."
"702.68b":
  en: "Each instance of frenzy triggers on its own."
  ru: "Каждый экземпляр способности Безумие срабатывает отдельно."
"702.69":
  en: "Gravestorm"
  ru: "Могильный шторм"
"702.69a":
  en: "Casting a spell with gravestorm triggers one copy for every permanent that has died this turn. The copies may have new targets."
  ru: "Срабатывающая способность: при разыгрывании заклинания с Могильным штормом оно копируется за каждый перманент, попавший в этом ходу с поля битвы на кладбище. Копиям можно выбрать новые цели."
"702.69b":
  en: "Each instance of gravestorm triggers on its own."
  ru: "Каждый экземпляр способности Могильный шторм срабатывает отдельно."
"702.70":
  en: "Poisonous"
  ru: "Ядовитость"
"702.70a":
  en: "Combat damage to a player from a creature with poisonous N triggers N poison counters for that player."
  ru: "Когда существо с Ядовитостью N наносит боевые повреждения игроку, тот получает N жетонов яда."
"702.70b":
  en: "Each instance of poisonous triggers on its own."
  ru: "Каждый экземпляр способности Ядовитость срабатывает отдельно."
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
"702.72b":
  en: "Champion's two abilities are linked to each other."
  ru: "Две способности, из которых состоит Заступиться, связаны между собой."
"702.72c":
  en: "A permanent is \"championed\" by the one whose champion ability directly exiled it."
  ru: "За перманент «заступился» тот перманент, который изгнал его непосредственно своей способностью Заступиться."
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
"702.75b":
  en: "Old cards with a bare \"hideaway\" now have hideaway 4 in Oracle, with entering tapped as a separate ability. The keyword no longer taps anything."
  ru: "Старые карты с Укрытием без числа по Ораклу имеют Укрытие 4 и отдельную способность выходить повернутыми. Само Укрытие перманент больше не поворачивает."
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
"702.77b":
  en: "Reinforce can be activated only from hand, but the object has it in every zone, so effects that look for activated abilities see it."
  ru: "Активировать Упрочнение можно только из руки, но у объекта оно есть во всех зонах, и эффекты, которым важно наличие активируемых способностей, его видят."
"702.78":
  en: "Conspire"
  ru: "Заговор"
"702.78a":
  en: "While casting a spell with conspire, you may tap two untapped creatures of yours, each sharing a color with it, as an additional cost. A triggered ability then makes a copy, which may have new targets."
  ru: "Разыгрывая заклинание с Заговором, можно в качестве дополнительной стоимости повернуть два своих развернутых существа, у каждого из которых есть общий с ним цвет. Тогда срабатывает способность, создающая копию; копии можно выбрать новые цели."
"702.78b":
  en: "Each instance of conspire is paid on its own, and triggers only for its own payment."
  ru: "Каждый экземпляр Заговора оплачивается отдельно и срабатывает только от своей оплаты."
"702.79":
  en: "Persist"
  ru: "Упорство"
"702.79a":
  en: "A triggered ability: a permanent with persist that dies without -1/-1 counters comes back with one, under its owner's control."
  ru: "Срабатывающая способность: перманент с Упорством, умерший без жетонов -1/-1, возвращается под контролем владельца с одним таким жетоном."
"702.80":
  en: "Wither"
  ru: "Увядание"
"702.80a":
  en: "A source with wither damages creatures in the form of -1/-1 counters, put on by its controller, instead of marked damage."
  ru: "Источник с Увяданием наносит повреждения существам в виде жетонов -1/-1, которые кладет контролирующий его игрок; на существе повреждения не отмечаются."
"702.80b":
  en: "For a source that has left its expected zone, last known information says whether it had wither."
  ru: "Если источник покинул зону, где должен был быть, наличие Увядания определяют по последней известной информации."
"702.80c":
  en: "Wither works from any zone."
  ru: "Увядание действует из любой зоны."
"702.80d":
  en: "Having wither more than once adds nothing."
  ru: "Несколько экземпляров способности Увядание действуют так же, как один."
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
"702.82b":
  en: "What a permanent \"devoured\" is what was sacrificed to its devour ability as it entered."
  ru: "Перманент «пожрал» тех, кого пожертвовали по его Пожиранию при выходе на поле битвы."
"702.82c":
  en: "Devour with a named quality lets you sacrifice permanents of that kind instead of creatures, for N +1/+1 counters each."
  ru: "Пожирание с названным свойством позволяет жертвовать вместо существ перманенты этого вида, за N жетонов +1/+1 каждый."
"702.83":
  en: "Exalted"
  ru: "Повышение"
"702.83a":
  en: "A triggered ability: exalted gives a creature of yours that attacks alone +1/+1 for the turn."
  ru: "Срабатывающая способность: повышение дает вашему существу, атакующему в одиночку, +1/+1 до конца хода."
"702.83b":
  en: "A creature attacks alone when no other was declared as an attacker in that combat."
  ru: "Существо атакует в одиночку, если в этой фазе боя атакующим объявлено только оно."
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
  en: "A triggered ability: casting a spell with cascade exiles from the top of your library until a nonland card of lower mana value appears, which you may cast without its mana cost as a spell that is also lower. Whatever isn't cast goes to the bottom at random."
  ru: "Срабатывающая способность: разыграв заклинание с Каскадом, изгоняйте верхние карты библиотеки, пока не встретится не земля с меньшей мановой ценностью; ее можно разыграть без уплаты мана-стоимости, если и ценность заклинания будет меньше. Неразыгранные карты уходят вниз в случайном порядке."
"702.85b":
  en: "An \"as you cascade\" action comes once the exiling has stopped: before you decide whether to cast the last card or, if none qualified, before the cards go to the bottom."
  ru: "Действие «при использовании Каскада» совершают, когда карты уже изгнаны: до решения, разыгрывать ли последнюю, а если подходящей не нашлось — до того, как убрать их вниз."
"702.85c":
  en: "Each instance of cascade triggers on its own."
  ru: "Каждый экземпляр способности Каскад срабатывает отдельно."
"702.86":
  en: "Annihilator"
  ru: "Аннигилятор"
"702.86a":
  en: "An attack by a creature with annihilator N makes the defending player sacrifice N permanents."
  ru: "Когда атакует существо с Аннигилятором N, защищающийся игрок жертвует N перманентов."
"702.86b":
  en: "Each instance of annihilator triggers on its own."
  ru: "Каждый экземпляр способности Аннигилятор срабатывает отдельно."
"702.87":
  en: "Level Up"
  ru: "Повышение уровня"
"702.87a":
  en: "For the level up cost, at sorcery timing, the permanent gets a level counter."
  ru: "За стоимость Повышения уровня, только как волшебство, перманент получает жетон уровня."
"702.87b":
  en: "A card printed with level up is a leveler card, whose two level symbols are keyword abilities too (711.1 onward)."
  ru: "Карта с напечатанным Повышением уровня — карта с уровнями; два ее символа уровня тоже являются способностями с ключевым словом (711.1 и далее)."
"702.87c":
  en: "A Class's levels have nothing to do with level up or level counters (see 716.1 onward)."
  ru: "Уровни Класса никак не связаны с Повышением уровня и жетонами уровня (см. 716.1 и далее)."
"702.88":
  en: "Rebound"
  ru: "Отскок"
"702.88a":
  en: "A spell with rebound that was cast from hand is exiled as it resolves, and you may cast it again without its mana cost as your next upkeep starts."
  ru: "Разыгранное из руки заклинание с Отскоком при разрешении изгоняется, и в начале вашего следующего шага поддержки его можно без уплаты мана-стоимости разыграть снова."
"702.88b":
  en: "Casting through rebound counts as casting for an alternative cost."
  ru: "Разыгрывание по Отскоку подчиняется правилам альтернативных стоимостей."
"702.88c":
  en: "Having rebound more than once adds nothing."
  ru: "Несколько экземпляров способности Отскок действуют так же, как один."
"702.89":
  en: "Umbra Armor"
  ru: "Тотемная броня"
"702.89a":
  en: "An Aura with umbra armor is destroyed in place of the permanent it enchants, and that permanent's damage is wiped."
  ru: "Аура с Тотемной броней уничтожается вместо зачарованного перманента, а с него снимаются все повреждения."
"702.89b":
  en: "\"Totem armor\" on older cards is now umbra armor in Oracle."
  ru: "На старых английских картах Тотемная броня называлась иначе; в Оракле прежнее название заменено нынешним."
"702.90":
  en: "Infect"
  ru: "Инфекция"
"702.90a":
  en: "Infect belongs to the static abilities."
  ru: "Инфекция относится к статическим способностям."
"702.90b":
  en: "A source with infect damages players in the form of poison counters, given by its controller, instead of life loss."
  ru: "Источник с Инфекцией наносит повреждения игрокам в виде жетонов яда, которые дает контролирующий его игрок; жизни при этом не теряются."
"702.90c":
  en: "A source with infect damages creatures in the form of -1/-1 counters, put on by its controller, instead of marked damage."
  ru: "Источник с Инфекцией наносит повреждения существам в виде жетонов -1/-1, которые кладет контролирующий его игрок; на существе повреждения не отмечаются."
"702.90d":
  en: "For a source that has left its expected zone, last known information says whether it had infect."
  ru: "Если источник покинул зону, где должен был быть, наличие Инфекции определяют по последней известной информации."
"702.90e":
  en: "Infect works from any zone."
  ru: "Инфекция действует из любой зоны."
"702.90f":
  en: "Having infect more than once adds nothing."
  ru: "Несколько экземпляров способности Инфекция действуют так же, как один."
"702.91":
  en: "Battle Cry"
  ru: "Боевой клич"
"702.91a":
  en: "When a creature with battle cry attacks, the other attackers get +1/+0 for the turn."
  ru: "Когда атакует существо с Боевым кличем, остальные атакующие получают +1/+0 до конца хода."
"702.91b":
  en: "Each instance of battle cry triggers on its own."
  ru: "Каждый экземпляр способности Боевой клич срабатывает отдельно."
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
  en: "A triggered ability: a permanent with undying that dies without +1/+1 counters comes back with one, under its owner's control."
  ru: "Срабатывающая способность: перманент с Нетленностью, умерший без жетонов +1/+1, возвращается под контролем владельца с одним таким жетоном."
"702.94":
  en: "Miracle"
  ru: "Чудо"
"702.94a":
  en: "If the card is your first draw of the turn, you may reveal it as you draw it. That triggers a chance to cast it for its miracle cost."
  ru: "Если это первая взятая вами за ход карта, ее можно показать в момент взятия. Тогда срабатывает способность, позволяющая разыграть ее за стоимость Чуда."
"702.94b":
  en: "A card revealed for miracle stays revealed until it leaves the hand or the trigger leaves the stack, resolved or not."
  ru: "Карта, показанная по Чуду, остается на виду, пока не покинет руку или пока способность не разрешится либо иначе не уйдет из стека."
"702.95":
  en: "Soulbond"
  ru: "Духовная связь"
"702.95a":
  en: "When a creature with soulbond enters you may pair it with another of yours, and when another of yours enters you may pair it with that one; both must be unpaired. The pair lasts while both stay your creatures on the battlefield."
  ru: "По срабатывающим способностям существо с Духовной связью можно при его выходе поставить в пару с другим вашим существом, а при выходе другого — с вышедшим; оба должны быть без пары. Пара держится, пока оба остаются вашими существами на поле битвы."
"702.95b":
  en: "Soulbond makes creatures \"paired\", and abilities can refer to that and to the partner in the pair. Any other creature is \"unpaired\"."
  ru: "Духовная связь ставит существ «в пару», и способности могут ссылаться на это и на второе существо пары. Все прочие существа — «без пары»."
"702.95c":
  en: "No pair forms if, on resolution, either one has stopped being a creature, left the battlefield or left the control of the ability's controller."
  ru: "Пара не образуется, если к разрешению хотя бы один из объектов перестал быть существом, покинул поле битвы или вышел из-под контроля игрока, контролирующего способность."
"702.95d":
  en: "A creature is never in more than one pair."
  ru: "Существо может состоять только в одной паре."
"702.95e":
  en: "A pair breaks when either member changes controller, stops being a creature or leaves the battlefield."
  ru: "Пара распадается, когда любое из ее существ переходит к другому игроку, перестает быть существом или покидает поле битвы."
"702.96":
  en: "Overload"
  ru: "Перегрузка"
"702.96a":
  en: "Overload is an alternative cost. Choosing it turns every \"target\" in the spell's text into \"each\"."
  ru: "Перегрузка — альтернативная стоимость. Если выбрать ее, все слова «целевой» в тексте заклинания меняются на «каждый»."
"702.96b":
  en: "An overloaded spell has no targets, so it can affect things that it couldn't have targeted."
  ru: "У заклинания, разыгранного за стоимость Перегрузки, нет целей, поэтому оно может подействовать и на то, что нельзя было бы выбрать целью."
"702.96c":
  en: "Overload's change of words is a text-changing effect."
  ru: "Замена слов при Перегрузке — эффект изменения текста."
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
"702.99b":
  en: "\"Encoded\" names the tie between the exiled cipher card and the creature picked as it resolved."
  ru: "Слово «закодирована» обозначает связь между изгнанной картой с Шифром и существом, выбранным при ее разрешении."
"702.99c":
  en: "The card stays encoded while it is in exile and the creature is on the battlefield, even if that changes controller or stops being a creature."
  ru: "Карта остается закодированной, пока она в изгнании, а существо на поле битвы, даже если оно сменит контролирующего игрока или перестанет быть существом."
"702.100":
  en: "Evolve"
  ru: "Эволюция"
"702.100a":
  en: "A creature with evolve gets a +1/+1 counter whenever a creature of yours with greater power or greater toughness enters."
  ru: "Существо с Эволюцией получает жетон +1/+1 всякий раз, когда выходит ваше существо с большей силой или большей выносливостью."
"702.100b":
  en: "A creature \"evolves\" when its resolving evolve ability gives it at least one +1/+1 counter."
  ru: "Существо «эволюционирует», когда при разрешении своей Эволюции получает хотя бы один жетон +1/+1."
"702.100c":
  en: "Compared with a noncreature permanent, a creature's power or toughness is never greater."
  ru: "При сравнении с перманентом, не являющимся существом, сила или выносливость существа никогда не считается большей."
"702.100d":
  en: "Each instance of evolve triggers on its own."
  ru: "Каждый экземпляр способности Эволюция срабатывает отдельно."
"702.101":
  en: "Extort"
  ru: "Вымогательство"
"702.101a":
  en: "A triggered ability: with extort, each spell you cast lets you pay {W/B} to make every opponent lose 1 life; you gain all that they lose."
  ru: "Срабатывающая способность: при Вымогательстве за каждое разыгранное вами заклинание можно заплатить {W/B}: каждый оппонент теряет 1 жизнь, а вы получаете столько, сколько они потеряли."
"702.101b":
  en: "Each instance of extort triggers on its own."
  ru: "Каждый экземпляр способности Вымогательство срабатывает отдельно."
"702.102":
  en: "Fuse"
  ru: "Слияние"
"702.102a":
  en: "From your hand, a split card with fuse may be cast as both halves in one spell. You decide before it goes on the stack."
  ru: "Из руки двойную карту со Слиянием можно разыграть обеими половинами как одно заклинание. Решают это до помещения в стек."
"702.102b":
  en: "A fused spell has the characteristics of both halves together."
  ru: "У слитого двойного заклинания характеристики обеих половин вместе."
"702.102c":
  en: "Both halves' mana costs go into a fused spell's total cost."
  ru: "В общую стоимость слитого двойного заклинания входят мана-стоимости обеих половин."
"702.102d":
  en: "A fused spell resolves its left half first, then its right."
  ru: "При разрешении слитого двойного заклинания сначала выполняют левую половину, затем правую."
"702.103":
  en: "Bestow"
  ru: "Дар"
"702.103a":
  en: "Bestow is an alternative cost for casting the card bestowed, from any zone where you could play it."
  ru: "Дар — альтернативная стоимость, за которую карту разыгрывают как дарованную из любой зоны, откуда ее можно разыграть."
"702.103b":
  en: "Cast bestowed, the spell is an Aura with enchant creature, so it needs a target. It stays one, on the battlefield too, until it stops being bestowed."
  ru: "Разыгранное как дарованное заклинание — Аура, зачаровывающая существо, поэтому ему нужна цель. Аурой оно остается и на поле битвы, пока не перестанет быть дарованным."
"702.103c":
  en: "A copy of a bestowed Aura spell is bestowed too, and counts for the rules as cast that way."
  ru: "Копия дарованного заклинания Ауры тоже дарованная, и к ней относятся все правила о заклинаниях, разыгранных как дарованные."
"702.103d":
  en: "Whether a spell can be cast bestowed is judged only by what bestow makes of it."
  ru: "Можно ли разыграть заклинание как дарованное, определяют только по характеристикам, измененным Даром."
"702.103e":
  en: "A bestowed spell whose target is illegal as it starts to resolve stops being a bestowed Aura, and resolves as a creature spell."
  ru: "Дарованное заклинание, чья цель к началу разрешения нелегальна, перестает быть дарованной Аурой и разрешается как заклинание существа."
"702.103f":
  en: "A bestowed Aura that comes unattached, or is attached illegally, ends up unattached and no longer bestowed, instead of going to the graveyard."
  ru: "Дарованная Аура, которая открепилась или прикреплена нелегально, не идет на кладбище, а остается открепленной и перестает быть дарованной."
"702.103g":
  en: "A bestowed Aura that phases in attached to nothing is no longer bestowed."
  ru: "Дарованная Аура, вернувшаяся из противофазы неприкрепленной, перестает быть дарованной."
"702.104":
  en: "Tribute"
  ru: "Дань"
"702.104a":
  en: "As a creature with tribute N enters, an opponent you choose decides whether it gets N extra +1/+1 counters."
  ru: "При выходе существа с Данью N выбранный вами оппонент решает, получит ли оно N дополнительных жетонов +1/+1."
"702.104b":
  en: "Tribute \"wasn't paid\" if the chosen opponent didn't have the creature enter with its tribute's +1/+1 counters."
  ru: "Дань «не была заплачена», если выбранный оппонент не дал существу выйти с положенными по ней жетонами +1/+1."
"702.105":
  en: "Dethrone"
  ru: "Свержение"
"702.105a":
  en: "A creature with dethrone gets a +1/+1 counter when it attacks a player whose life total is the highest, ties included."
  ru: "Существо со Свержением получает жетон +1/+1, когда атакует игрока с наибольшим количеством жизней или одного из таких."
"702.105b":
  en: "Each instance of dethrone triggers on its own."
  ru: "Каждый экземпляр способности Свержение срабатывает отдельно."
"702.106":
  en: "Hidden Agenda"
  ru: "Тайный замысел"
"702.106a":
  en: "A conspiracy with hidden agenda starts face down in the command zone, with a card name that you pick in secret."
  ru: "Карту заговора с Тайным замыслом кладут в зону командования рубашкой вверх, втайне загадав имя карты."
"702.106b":
  en: "The secret name is written on paper and kept with the face-down conspiracy."
  ru: "Загаданное имя записывают на листке и держат его вместе с закрытой картой заговора."
"702.106c":
  en: "With priority, you may turn your face-down conspiracy in the command zone face up as a special action, which reveals the name."
  ru: "Имея приоритет, можно особым действием открыть свою карту заговора в зоне командования; при этом раскрывается загаданное имя."
"702.106d":
  en: "\"The chosen name\" in the card's other ability means only the name picked for its own hidden agenda: the abilities are linked."
  ru: "«Выбранное имя» в другой способности карты — только то, что загадано по ее собственному Тайному замыслу: эти способности связаны."
"702.106e":
  en: "A player's face-down conspiracies are shown to all when that player leaves, and everyone's when the game ends."
  ru: "Закрытые карты заговоров игрока показывают всем, когда он покидает партию, а по окончании партии показывают все такие карты."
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
  en: "A triggered ability: each noncreature spell you cast gives your creature with prowess +1/+1 for the turn."
  ru: "Срабатывающая способность: каждое разыгранное вами заклинание, не являющееся существом, дает вашему существу с Искусностью +1/+1 до конца хода."
"702.108b":
  en: "Each instance of prowess triggers on its own."
  ru: "Каждый экземпляр способности Искусность срабатывает отдельно."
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
"702.110b":
  en: "A creature \"exploits\" the creature that is sacrificed as its exploit ability resolves."
  ru: "Существо «угнетает» то существо, которое жертвуют при разрешении его Угнетения."
"702.111":
  en: "Menace"
  ru: "Угроза"
"702.111a":
  en: "Menace belongs to the evasion abilities."
  ru: "Угроза относится к способностям уклонения."
"702.111b":
  en: "Blocking a creature with menace takes at least two creatures."
  ru: "Чтобы заблокировать существо с Угрозой, нужны хотя бы два существа."
"702.111c":
  en: "Having menace more than once adds nothing."
  ru: "Несколько экземпляров способности Угроза действуют так же, как один."
"702.112":
  en: "Renown"
  ru: "Прославленность"
"702.112a":
  en: "When a creature with renown N that isn't yet renowned deals combat damage to a player, it becomes renowned and gets N +1/+1 counters."
  ru: "Когда еще не прославленное существо с Прославленностью N наносит боевые повреждения игроку, оно получает N жетонов +1/+1 и становится прославленным."
"702.112b":
  en: "Renowned is only a marker on a permanent for abilities to check, and lasts until it leaves the battlefield. It isn't an ability and isn't copied."
  ru: "«Прославленный» — лишь метка перманента, которую проверяют способности; она держится, пока он не покинет поле битвы. Это не способность, и она не копируется."
"702.112c":
  en: "Each instance of renown triggers, but the first to resolve makes the creature renowned, so the rest do nothing."
  ru: "Срабатывает каждый экземпляр Прославленности, но первый же разрешившийся делает существо прославленным, и остальные ничего не дают."
"702.113":
  en: "Awaken"
  ru: "Пробуждение"
"702.113a":
  en: "Awaken is an alternative cost. If it was paid, a target land of yours also gets N +1/+1 counters and becomes a hasty 0/0 Elemental creature, while staying a land."
  ru: "Пробуждение — альтернативная стоимость. Если она уплачена, ваша целевая земля вдобавок получает N жетонов +1/+1 и становится существом 0/0 Элементаль с Ускорением, оставаясь землей."
"702.113b":
  en: "The land is targeted only if the awaken cost was chosen; otherwise the spell lacks that target."
  ru: "Землю выбирают целью, только если решено платить стоимость Пробуждения; иначе этой цели у заклинания нет."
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
  en: "A triggered ability: a player dealt combat damage by a creature with ingest exiles their top library card."
  ru: "Срабатывающая способность: игрок, получивший боевые повреждения от существа с Заглатыванием, изгоняет верхнюю карту своей библиотеки."
"702.115b":
  en: "Each instance of ingest triggers on its own."
  ru: "Каждый экземпляр способности Заглатывание срабатывает отдельно."
"702.116":
  en: "Myriad"
  ru: "Мириады"
"702.116a":
  en: "When a creature with myriad attacks, for each opponent but the defending player you may make a tapped token copy attacking them or a planeswalker of theirs. The tokens are exiled at end of combat."
  ru: "Когда атакует существо с Мириадами, на каждого оппонента, кроме защищающегося игрока, можно создать повернутую фишку-копию, атакующую его или его planeswalker'а. В конце боя фишки изгоняются."
"702.116b":
  en: "Each instance of myriad triggers on its own."
  ru: "Каждый экземпляр способности Мириады срабатывает отдельно."
"702.117":
  en: "Surge"
  ru: "Всплеск"
"702.117a":
  en: "Surge is an alternative cost, available once you or a teammate has cast a different spell this turn."
  ru: "Всплеск — альтернативная стоимость, доступная, если в этом ходу вы или ваш напарник уже разыграли другое заклинание."
"702.118":
  en: "Skulk"
  ru: "Скрытность"
"702.118a":
  en: "Skulk belongs to the evasion abilities."
  ru: "Скрытность относится к способностям уклонения."
"702.118b":
  en: "Only creatures of equal or lower power can block a creature with skulk."
  ru: "Существо со Скрытностью могут блокировать лишь существа с такой же или меньшей силой."
"702.118c":
  en: "Having skulk more than once adds nothing."
  ru: "Несколько экземпляров способности Скрытность действуют так же, как один."
"702.119":
  en: "Emerge"
  ru: "Явление"
"702.119a":
  en: "Emerge is an alternative cost that includes sacrificing a creature. That creature's mana value comes off the generic part of the total cost."
  ru: "Явление — альтернативная стоимость, включающая жертву существа. Немаркированная часть общей стоимости снижается на его мановую ценность."
"702.119b":
  en: "Emerge from a quality has you sacrifice a permanent of that kind instead of a creature. Its mana value comes off the generic part of the total cost."
  ru: "Явление из названного вида требует пожертвовать вместо существа перманент этого вида. Немаркированная часть общей стоимости снижается на его мановую ценность."
"702.119c":
  en: "The permanent to sacrifice is picked when you opt for emerge, and sacrificed when the total cost is paid."
  ru: "Перманент для жертвы выбирают, решая платить стоимость Явления, а жертвуют при оплате общей стоимости."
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
  en: "A triggered ability: an attacker with melee gets +1/+1 for the turn per opponent that you attacked in this combat."
  ru: "Срабатывающая способность: атакующее существо с Потасовкой получает +1/+1 до конца хода за каждого оппонента, которого вы атаковали в этом бою."
"702.121b":
  en: "Each instance of melee triggers on its own."
  ru: "Каждый экземпляр способности Потасовка срабатывает отдельно."
"702.122":
  en: "Crew"
  ru: "Экипаж"
"702.122a":
  en: "Crew N makes the Vehicle an artifact creature for the turn. Its cost is tapping other untapped creatures of yours whose power adds up to at least N."
  ru: "Экипаж N делает Машину артефактным существом до конца хода. Для этого поворачивают другие свои развернутые существа с общей силой не меньше N."
"702.122b":
  en: "A creature \"crews\" a Vehicle by being tapped for its crew cost."
  ru: "Существо «входит в экипаж» Машины, когда его поворачивают в оплату ее Экипажа."
"702.122c":
  en: "A Vehicle is \"crewed by\" each creature that was tapped for its crew cost."
  ru: "Экипаж Машины составляют существа, повернутые в оплату ее способности Экипаж."
"702.122d":
  en: "A creature that \"can't crew Vehicles\" can't be tapped for a crew cost."
  ru: "Существо, которое «не может входить в экипаж Машин», нельзя повернуть в оплату Экипажа."
"702.122e":
  en: "A Vehicle \"becomes crewed\" when a crew ability of it resolves. An intervening \"if\" about its crew looks only at the creatures tapped for that activation."
  ru: "Срабатывание «когда используется способность Экипажа» Машины происходит при разрешении этой способности. Промежуточное условие «если» о ее экипаже учитывает только существ, повернутых для этой активации."
"702.123":
  en: "Fabricate"
  ru: "Производство"
"702.123a":
  en: "When a permanent with fabricate N enters, either give it N +1/+1 counters or make N colorless 1/1 Servo artifact creature tokens."
  ru: "Когда выходит перманент с Производством N, либо положите на него N жетонов +1/+1, либо создайте N бесцветных фишек артефактных существ 1/1 Сервотрон."
"702.123b":
  en: "Each instance of fabricate triggers on its own."
  ru: "Каждый экземпляр способности Производство срабатывает отдельно."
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
  ru: "Две легендарные карты могут вместе быть командирами, если у их Партнера одна и та же пометка: «Выбор персонажа», «Отец и сын», «Друзья навеки» или «Выжившие»."
"702.124j":
  en: "Two legendary cards whose \"partner with\" abilities name each other may be commanders together. When one enters, a target player may fetch the other from their library to their hand, revealing it and shuffling."
  ru: "Две легендарные карты, названные партнерами друг друга, могут вместе быть командирами. Когда одна выходит на поле битвы, целевой игрок может найти вторую в своей библиотеке, показать, положить в руку и перетасовать библиотеку."
"702.124k":
  en: "A commander with \"choose a Background\" may be paired with a legendary Background enchantment, and by that ability with nothing else. A Background can be a commander only in such a pair."
  ru: "Командиру со способностью «Выберите предысторию» она позволяет взять в пару только легендарные чары Предыстории. Сама Предыстория может быть командиром лишь в такой паре."
"702.124m":
  en: "A legendary creature with Doctor's companion may be paired as commander with a legendary creature whose only creature types are Time Lord and Doctor."
  ru: "Легендарное существо со Спутником Доктора может быть командиром в паре с легендарным существом, у которого из типов существа только Повелитель Времени и Доктор."
"702.124n":
  en: "An effect that names one partner ability means that one alone. Just \"partner\" covers plain partner, partner with a label and partner with a name, and no other variant."
  ru: "Эффект, называющий конкретную способность партнерства, относится только к ней. Просто «Партнер» охватывает простого Партнера, Партнера с пометкой и Партнера с названной картой, но не прочие разновидности."
"702.125":
  en: "Undaunted"
  ru: "Неустрашимость"
"702.125a":
  en: "Undaunted takes {1} off the spell's cost per opponent."
  ru: "Неустрашимость снижает стоимость заклинания на {1} за каждого вашего оппонента."
"702.125b":
  en: "Opponents who have left the game don't count."
  ru: "Оппоненты, покинувшие партию, не считаются."
"702.125c":
  en: "Each instance of undaunted applies on its own."
  ru: "Каждый экземпляр способности Неустрашимость действует отдельно."
"702.126":
  en: "Improvise"
  ru: "Импровизация"
"702.126a":
  en: "With improvise, each untapped artifact of yours that you tap pays one generic mana of the spell's total cost."
  ru: "При Импровизации каждый ваш развернутый артефакт, который вы повернете, оплачивает одну немаркированную ману в общей стоимости заклинания."
"702.126b":
  en: "Improvise is a way of paying once the total cost is fixed, and is neither an additional nor an alternative cost."
  ru: "Импровизация — способ оплатить уже определенную общую стоимость, а не дополнительная и не альтернативная стоимость."
"702.126c":
  en: "Having improvise more than once adds nothing."
  ru: "Несколько экземпляров способности Импровизация действуют так же, как один."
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
"702.128b":
  en: "An \"embalmed\" token is one that an embalm ability made."
  ru: "«Забальзамированная» фишка — та, что создана при разрешении Бальзамирования."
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
"702.130b":
  en: "Each instance of afflict triggers on its own."
  ru: "Каждый экземпляр способности Страдание срабатывает отдельно."
"702.131":
  en: "Ascend"
  ru: "Возвышение"
"702.131a":
  en: "A resolving instant or sorcery with ascend gives you the city's blessing, for good, if you have at least ten permanents."
  ru: "Разрешаясь, мгновенное заклинание или волшебство с Возвышением дает вам благословение города до конца партии, если вы контролируете не меньше десяти перманентов."
"702.131b":
  en: "A permanent with ascend gives you the city's blessing, for good, as soon as you have at least ten permanents."
  ru: "Перманент с Возвышением дает вам благословение города до конца партии, как только вы контролируете не меньше десяти перманентов."
"702.131c":
  en: "The city's blessing is only a marker for rules and effects to check. Several players can have it at once."
  ru: "Благословение города — лишь метка, которую проверяют правила и эффекты. Оно может быть у нескольких игроков сразу."
"702.131d":
  en: "When a player gets the city's blessing, continuous effects are updated first, and only then are triggers checked."
  ru: "Когда игрок получает благословение города, сначала заново применяются продолжительные эффекты и лишь затем проверяются условия срабатывания."
"702.132":
  en: "Assist"
  ru: "Помощь"
"702.132a":
  en: "If the total cost of a spell with assist has generic mana, you may pick another player before using mana abilities. They use theirs first, then you yours, and they may pay any part of the generic mana before you pay."
  ru: "Если в общей стоимости заклинания с Помощью есть немаркированная мана, до активации мана-способностей можно выбрать другого игрока. Сначала мана-способности активирует он, затем вы, и до вашей оплаты он может внести любую часть немаркированной маны."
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
"702.134b":
  en: "Each instance of mentor triggers on its own."
  ru: "Каждый экземпляр способности Наставник срабатывает отдельно."
"702.134c":
  en: "One creature \"mentors\" another when its mentor ability targeting that one resolves."
  ru: "Существо «наставляет» другое, когда разрешается его способность Наставник, выбравшая то существо целью."
"702.135":
  en: "Afterlife"
  ru: "Посмертие"
"702.135a":
  en: "A triggered ability: a dying permanent with afterlife N leaves N flying 1/1 Spirit tokens, white and black."
  ru: "Срабатывающая способность: умирая, перманент с Посмертием N оставляет N фишек существа 1/1 белый и черный Дух с Полетом."
"702.135b":
  en: "Each instance of afterlife triggers on its own."
  ru: "Каждый экземпляр способности Посмертие срабатывает отдельно."
"702.136":
  en: "Riot"
  ru: "Беспорядки"
"702.136a":
  en: "A permanent with riot enters with your choice of an extra +1/+1 counter or haste."
  ru: "Перманент с Беспорядками выходит, на ваш выбор, с дополнительным жетоном +1/+1 или с Ускорением."
"702.136b":
  en: "Each instance of riot applies on its own."
  ru: "Каждый экземпляр способности Беспорядки действует отдельно."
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
"702.138b":
  en: "A spell \"escaped\" if it was cast from a graveyard through escape, and so did the permanent that it becomes."
  ru: "Заклинание «совершило Побег», если разыграно с кладбища по этой способности; то же верно для перманента, которым оно стало."
"702.138c":
  en: "\"Escapes with\" counters means entering with them if it escaped. A linked \"when it enters this way\" trigger happens whenever that replacement was applied, even to no effect."
  ru: "«Совершает Побег с жетонами» значит, что после Побега перманент выходит с ними. Связанная способность «когда он выходит таким образом» срабатывает, если это замещение применилось, пусть и безрезультатно."
"702.138d":
  en: "\"Escapes with\" an ability means having that ability if it escaped."
  ru: "«Совершает Побег со способностью» значит, что она есть у перманента, если он совершил Побег."
"702.139":
  en: "Companion"
  ru: "Компаньон"
"702.139a":
  en: "Before play you may reveal one companion that you own outside the game, if your starting deck meets its condition. Once in the game, with priority and an empty stack in your main phase, you may pay {3} as a special action to take it into your hand."
  ru: "До партии можно показать одного своего компаньона вне игры, если начальная колода отвечает его условию. Один раз за партию, имея приоритет в свою главную фазу при пустом стеке, можно особым действием заплатить {3} и положить его в руку."
"702.139b":
  en: "For a companion's condition, the starting deck excludes the sideboard but includes the commander."
  ru: "Для условия компаньона в начальную колоду не входит дополнительная, но входит командир."
"702.139c":
  en: "A companion taken into hand stays in the game to its end."
  ru: "Взятый в руку компаньон остается в партии до ее конца."
"702.139d":
  en: "Companions do work in Commander: their special action can bring the card in from outside the game."
  ru: "В Командире компаньоны работают: их особое действие позволяет ввести карту в партию извне."
"702.140":
  en: "Mutate"
  ru: "Мутация"
"702.140a":
  en: "Mutate is an alternative cost. Paying it makes a mutating creature spell, which targets a non-Human creature that has the spell's owner."
  ru: "Мутация — альтернативная стоимость. За нее заклинание становится мутирующим и выбирает целью существо того же владельца, не являющееся Человеком."
"702.140b":
  en: "A mutating spell whose target is illegal as it starts to resolve becomes an ordinary creature spell, and enters under its controller's control."
  ru: "Мутирующее заклинание, чья цель к началу разрешения нелегальна, становится обычным заклинанием существа и выходит на поле битвы под контролем того, кто его контролировал."
"702.140c":
  en: "A mutating spell whose target is legal merges with it, on top or underneath as its controller likes, rather than entering the battlefield."
  ru: "Мутирующее заклинание с легальной целью не выходит на поле битвы, а сливается с ней — сверху или снизу по выбору контролирующего игрока."
"702.140d":
  en: "A creature \"mutates\", for triggers, when a resolving mutating spell merges with it."
  ru: "Для срабатывающих способностей существо «мутирует», когда с ним сливается разрешающееся мутирующее заклинание."
"702.140e":
  en: "A mutated permanent takes its characteristics from the top card or token, but has the abilities of them all."
  ru: "Мутировавший перманент берет характеристики у верхней карты или фишки, но способности имеет от всех."
"702.140f":
  en: "Effects that refer to or change a mutating spell carry over to the permanent that it merges into."
  ru: "Эффекты, которые ссылаются на мутирующее заклинание или меняют его, переходят на перманент, с которым оно слилось."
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
"702.142b":
  en: "Effects can refer to boast abilities; a creature \"boasts\" when one of its own is activated."
  ru: "Эффекты могут ссылаться на способности с Похвальбой; существо «похваляется», когда активируют такую его способность."
"702.143":
  en: "Foretell"
  ru: "Пророчество"
"702.143a":
  en: "With priority in your own turn, you may pay {2} to exile the card from your hand face down, where you can still look at it. On a later turn you may cast it for its foretell cost."
  ru: "Имея приоритет в свой ход, можно заплатить {2} и изгнать карту из руки рубашкой вверх; смотреть ее вы можете. В последующие ходы ее можно разыграть за стоимость Пророчества."
"702.143b":
  en: "Foretelling a card is a special action, off the stack."
  ru: "Изгнание карты по Пророчеству — особое действие, оно идет мимо стека."
"702.143c":
  en: "To foretell is to take that special action. A card exiled by it is foretold, and so is a spell cast from a foretold card, whatever cost was paid."
  ru: "Напророчить карту — значит совершить это особое действие. Изгнанная им карта считается напророченной, как и заклинание, которое до разыгрывания было такой картой, за какую бы стоимость его ни разыграли."
"702.143d":
  en: "An effect can make an exiled card foretold, and may give it a foretell cost. Its owner may look at it there, and after that turn it can be cast for any foretell cost it has, even if the spell lacks foretell."
  ru: "Эффект может сделать карту в изгнании напророченной и дать ей стоимость Пророчества. Владелец может ее там смотреть, а по окончании этого хода ее можно разыграть за любую ее стоимость Пророчества, даже если у заклинания нет этой способности."
"702.143e":
  en: "A player must keep their foretold cards distinct from each other and from their other face-down exiled cards, tracking the order of exile and any unprinted foretell costs."
  ru: "Игрок обязан держать свои напророченные карты так, чтобы их легко было отличить друг от друга и от других его закрытых карт в изгнании, и знать порядок их изгнания и все ненапечатанные стоимости Пророчества."
"702.143f":
  en: "A player's face-down foretold cards are shown to all when that player leaves, and everyone's when the game ends."
  ru: "Закрытые напророченные карты игрока показывают всем, когда он покидает партию, а по окончании партии показывают все такие карты."
"702.144":
  en: "Demonstrate"
  ru: "Демонстрация"
"702.144a":
  en: "A triggered ability: on casting a spell with demonstrate you may copy it, and then an opponent you pick copies it too. Each copy may have new targets."
  ru: "Срабатывающая способность: разыграв заклинание с Демонстрацией, вы можете его скопировать, и тогда его копирует еще и выбранный вами оппонент. Каждой копии можно выбрать новые цели."
"702.145":
  en: "Daybound and Nightbound"
  ru: "Дневная и ночная формы"
"702.145a":
  en: "Some double-faced cards have daybound on one face and nightbound on the other."
  ru: "У некоторых двусторонних карт на одной стороне Дневная форма, а на другой — Ночная."
"702.145b":
  en: "A daybound permanent enters transformed at night if it is a double-faced card, transforms from its front face as night falls, and can't transform except through daybound."
  ru: "Перманент с Дневной формой ночью выходит трансформированным, если это двусторонняя карта, с наступлением ночи трансформируется с лицевой стороны и иначе как по Дневной форме трансформироваться не может."
"702.145c":
  en: "At night, a daybound permanent showing its front face is transformed at once, without waiting for state-based actions."
  ru: "Ночью перманент с Дневной формой, лежащий лицевой стороной вверх, трансформируется немедленно; это не действие, вызванное состоянием."
"702.145d":
  en: "If it is neither day nor night while someone controls a daybound permanent, day begins."
  ru: "Если нет ни дня, ни ночи, а кто-то контролирует перманент с Дневной формой, наступает день."
"702.145e":
  en: "A nightbound permanent transforms from its back face as day breaks, and can't transform except through nightbound."
  ru: "Перманент с Ночной формой с наступлением дня трансформируется с оборотной стороны и иначе как по Ночной форме трансформироваться не может."
"702.145f":
  en: "By day, a nightbound permanent showing its back face is transformed at once, without waiting for state-based actions."
  ru: "Днем перманент с Ночной формой, лежащий оборотной стороной вверх, трансформируется немедленно; это не действие, вызванное состоянием."
"702.145g":
  en: "If it is neither day nor night while someone controls a nightbound permanent and nobody a daybound one, night begins."
  ru: "Если нет ни дня, ни ночи, кто-то контролирует перманент с Ночной формой, а перманентов с Дневной на поле битвы нет, наступает ночь."
"702.146":
  en: "Disturb"
  ru: "Разупокоение"
"702.146a":
  en: "For its disturb cost, a double-faced card can be cast from your graveyard, transformed."
  ru: "За стоимость Разупокоения двустороннюю карту можно разыграть из своего кладбища трансформированной."
"702.146b":
  en: "A double-faced spell cast through disturb enters back face up."
  ru: "Двустороннее заклинание, разыгранное по Разупокоению, выходит на поле битвы оборотной стороной вверх."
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
"702.148b":
  en: "Cleave's removal of words is a text-changing effect."
  ru: "Удаление слов при Отсечении — эффект изменения текста."
"702.149":
  en: "Training"
  ru: "Тренировка"
"702.149a":
  en: "A creature with training gets a +1/+1 counter when it attacks alongside a creature with greater power."
  ru: "Существо с Тренировкой получает жетон +1/+1, когда атакует вместе с существом большей силы."
"702.149b":
  en: "Each instance of training triggers on its own."
  ru: "Каждый экземпляр способности Тренировка срабатывает отдельно."
"702.149c":
  en: "A creature \"trains\" when a resolving training ability gives it at least one +1/+1 counter."
  ru: "Существо «тренируется», когда при разрешении Тренировки получает хотя бы один жетон +1/+1."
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
"702.151b":
  en: "Equipment with reconfigure isn't a creature from when it is attached to another creature until it comes off."
  ru: "Снаряжение с Реконфигурацией, прикрепленное к другому существу, перестает быть существом, пока не открепится от него."
"702.152":
  en: "Blitz"
  ru: "Блиц"
"702.152a":
  en: "Blitz is an alternative cost. If it was paid, the permanent has haste, draws you a card when it dies, and is sacrificed when the next end step starts."
  ru: "Блиц — альтернативная стоимость. Если она уплачена, перманент имеет Ускорение, дает взять карту, когда умирает, и приносится в жертву в начале следующего заключительного шага."
"702.152b":
  en: "Only one instance of blitz can be used to cast a spell, and each instance on a permanent looks only at whether its own cost was paid."
  ru: "Для разыгрывания можно использовать только один экземпляр Блица, и каждый экземпляр у перманента учитывает лишь оплату своей стоимости."
"702.153":
  en: "Casualty"
  ru: "Потери"
"702.153a":
  en: "While casting a spell with casualty N, you may sacrifice a creature of power at least N as an additional cost. A triggered ability then makes a copy, which may have new targets."
  ru: "Разыгрывая заклинание с Потерями N, можно в качестве дополнительной стоимости пожертвовать существо с силой не меньше N. Тогда срабатывает способность, создающая копию; копии можно выбрать новые цели."
"702.153b":
  en: "Each instance of casualty is paid on its own, and triggers only for its own payment."
  ru: "Каждый экземпляр Потерь оплачивается отдельно и срабатывает только от своей оплаты."
"702.154":
  en: "Enlist"
  ru: "Призыв в строй"
"702.154a":
  en: "As a creature with enlist attacks, you may tap one untapped, nonattacking creature of yours that has haste or has been yours since the turn began. That triggers adding its power to the attacker's for the turn."
  ru: "Объявляя атакующим существо с Призывом в строй, можно повернуть одно свое развернутое неатакующее существо, которое имеет Ускорение или было вашим с начала хода. Тогда срабатывает способность, прибавляющая его силу к силе атакующего до конца хода."
"702.154b":
  en: "Tapping for enlist is an optional attack cost, and enlist's trigger is linked to it."
  ru: "Поворот существа для Призыва в строй — необязательная стоимость атаки, и срабатывающая часть способности связана с ней."
"702.154c":
  en: "A creature \"enlists\" the one tapped for its enlist cost, which can never be itself."
  ru: "Существо «призывает в строй» то, которое повернули в оплату этой его способности; призвать само себя оно не может."
"702.154d":
  en: "Each instance of enlist works on its own, and triggers once, for its own cost alone."
  ru: "Каждый экземпляр Призыва в строй действует отдельно и срабатывает один раз, только от своей стоимости."
"702.155":
  en: "Read Ahead"
  ru: "Забежать вперед"
"702.155a":
  en: "In the turn a Saga with read ahead enters, a chapter triggers only if the lore counters match its number exactly."
  ru: "В ход выхода Саги со способностью Забежать вперед глава срабатывает, только если число жетонов знаний в точности равно ее номеру."
"702.155b":
  en: "As a Saga with read ahead enters, you pick a number from one to its last chapter, and it enters with that many lore counters."
  ru: "При выходе Саги со способностью Забежать вперед вы выбираете число от единицы до номера ее последней главы, и она выходит с таким числом жетонов знаний."
"702.155c":
  en: "Having read ahead more than once adds nothing."
  ru: "Несколько экземпляров способности Забежать вперед действуют так же, как один."
"702.156":
  en: "Ravenous"
  ru: "Ненасытность"
"702.156a":
  en: "A ravenous creature enters with X +1/+1 counters, and its entering triggers a card draw if X is at least 5."
  ru: "Существо с Ненасытностью выходит с X жетонами +1/+1, а если X не меньше 5, при выходе срабатывает способность, по которой вы берете карту."
"702.157":
  en: "Squad"
  ru: "Взвод"
"702.157a":
  en: "You may pay the squad cost as many times as you like while casting. When the creature enters, each payment gives a token copy."
  ru: "Стоимость Взвода можно доплатить при разыгрывании сколько угодно раз. Когда существо выходит, за каждую оплату создается его фишка-копия."
"702.157b":
  en: "Each instance of squad is paid on its own, and triggers only for its own payments."
  ru: "Каждый экземпляр Взвода оплачивается отдельно и при срабатывании учитывает только свои оплаты."
"702.158":
  en: "Space Sculptor"
  ru: "Скульптор пространства"
"702.158a":
  en: "Space sculptor, found only on Space Beleren, assigns creatures to sectors."
  ru: "Скульптор пространства, который есть только у Space Beleren, распределяет существ по секторам."
"702.158b":
  en: "A permanent can be designated to the alpha, beta or gamma sector; this isn't copied. It lasts until nobody controls a permanent with space sculptor or an ability from such a source."
  ru: "Перманент может быть отнесен к сектору альфа, бета или гамма; это обозначение не копируется. Оно держится, пока хоть кто-то контролирует перманент со Скульптором пространства или способность такого источника."
"702.158c":
  en: "While a permanent with space sculptor is on the battlefield, a state-based action has players pick a sector for each of their creatures that lacks one. Those who control no such permanent pick first."
  ru: "Пока на поле битвы есть перманент со Скульптором пространства, игроки действием, вызванным состоянием, выбирают сектор каждому своему существу без сектора. Первыми выбирают те, у кого такого перманента нет."
"702.158d":
  en: "To act on the creatures in a chosen sector, pick one of the three and do it to every creature designated to it."
  ru: "Чтобы подействовать на существ в выбранном секторе, выберите один из трех и выполните действие с каждым отнесенным к нему существом."
"702.158e":
  en: "Permanents share a sector when their designations match."
  ru: "Перманенты находятся в одном секторе, если их обозначения сектора совпадают."
"702.159":
  en: "Visit"
  ru: "Посещение"
"702.159a":
  en: "An Attraction's visit ability triggers when your roll to visit matches one of its lit numbers."
  ru: "Способность посещения срабатывает, когда при вашем броске на посещение выпадает число, которое горит на этом Аттракционе."
"702.159b":
  en: "An Attraction's \"Prize\" paragraph belongs to its visit ability, and claiming the prize means doing what it says."
  ru: "Абзац «Приз» у Аттракциона — часть его способности посещения; получить приз — значит выполнить написанное в нем."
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
"702.164b":
  en: "A creature's total toxic value is the numbers of all its toxic abilities added up."
  ru: "Общее значение Токсичности существа — сумма чисел всех его способностей Токсичность."
"702.164c":
  en: "On top of its usual results, a toxic creature's combat damage gives the player as many poison counters as its toxic values add up to."
  ru: "Помимо обычных последствий, боевые повреждения от существа с Токсичностью дают игроку жетоны яда по сумме его значений Токсичности."
"702.165":
  en: "Backup"
  ru: "Подстраховка"
"702.165a":
  en: "When a creature with backup N enters, a target creature gets N +1/+1 counters. A different creature also gains, for the turn, the other abilities printed below backup."
  ru: "Когда выходит существо с Подстраховкой N, целевое существо получает N жетонов +1/+1. Если это другое существо, оно еще и получает до конца хода прочие способности, напечатанные под Подстраховкой."
"702.165b":
  en: "A copy of a permanent with backup, token or not, keeps its abilities in their printed order."
  ru: "У копии перманента с Подстраховкой, в том числе у фишки, сохраняется напечатанный порядок способностей."
"702.165c":
  en: "Backup grants only printed abilities, not any that the permanent gained from a copy effect, another effect, or the effect that made it as a token."
  ru: "Подстраховка дает только напечатанные способности, но не те, что перманент приобрел от эффекта копирования, иного эффекта или эффекта, создавшего его как фишку."
"702.165d":
  en: "What backup grants is fixed when the trigger goes on the stack, even if its source then loses abilities."
  ru: "Какие способности даст Подстраховка, определяется при ее помещении в стек, даже если источник потом их потеряет."
"702.166":
  en: "Bargain"
  ru: "Сделка"
"702.166a":
  en: "Bargain is an optional additional cost: sacrificing a token, an artifact or an enchantment."
  ru: "Сделка — необязательная дополнительная стоимость: жертва фишки, артефакта или чар."
"702.166b":
  en: "A spell is \"bargained\" once its controller announces paying the bargain cost."
  ru: "Сделка для заклинания заключена, как только контролирующий его игрок объявил, что оплатит ее."
"702.166c":
  en: "An object's \"if it was bargained\" abilities are linked to the bargain printed on it, and see no other."
  ru: "Способности объекта, проверяющие, заключена ли Сделка, связаны с напечатанной на нем Сделкой и других не учитывают."
"702.166d":
  en: "Targets in the part of a spell that needs bargain are chosen only if it was bargained; otherwise it doesn't have them."
  ru: "Цели той части заклинания, что действует только при Сделке, выбирают, лишь если она заключена; иначе этих целей у него нет."
"702.167":
  en: "Craft"
  ru: "Изготовление"
"702.167a":
  en: "At sorcery timing, pay the craft cost and exile the permanent along with the named materials from your permanents or graveyard. It returns transformed, under its owner's control."
  ru: "Только как волшебство заплатите стоимость Изготовления и изгоните перманент вместе с названными материалами из своих перманентов или кладбища. Он возвращается трансформированным под контролем владельца."
"702.167b":
  en: "Materials named just by a type or subtype, without the word \"card\", may be permanents or cards in a graveyard, despite rule 109.2."
  ru: "Материалами, названными только по типу или подтипу, без слова «карта», вопреки правилу 109.2 могут быть и перманенты, и карты на кладбище."
"702.167c":
  en: "The cards \"used to craft\" a permanent are those in exile that paid for the craft ability that brought it in."
  ru: "Карты, «использованные для Изготовления» перманента, — те карты в изгнании, которыми оплатили выведшую его способность."
"702.168":
  en: "Disguise"
  ru: "Маскировка"
"702.168a":
  en: "Disguise lets you pay {3} to cast the card face down, as a 2/2 creature that has ward {2} and lacks a name, subtypes and mana cost."
  ru: "Маскировка позволяет за {3} разыграть карту рубашкой вверх как существо 2/2 с Оберегом {2}, без имени, подтипов и мана-стоимости."
"702.168b":
  en: "Announce disguise and turn the card face down before casting it, from any zone you could cast it from, for the alternative cost {3}; effects and prohibitions see only a 2/2 creature with ward {2} and without name, subtypes or mana cost. Those are its copiable values, on the stack and the battlefield, until it is turned face up."
  ru: "Объявите Маскировку, переверните карту рубашкой вверх и разыграйте за альтернативную стоимость {3} из любой зоны, откуда могли бы ее разыграть; эффекты и запреты видят лишь существо 2/2 с Оберегом {2}, без имени, подтипов и мана-стоимости. Таковы ее копируемые значения в стеке и на поле битвы, пока ее не перевернут рубашкой вниз."
"702.168c":
  en: "A card can't be cast face down without a permission such as disguise."
  ru: "Без особого разрешения, такого как Маскировка, разыграть карту рубашкой вверх нельзя."
"702.168d":
  en: "With priority, you may turn your face-down permanent face up as a special action, by showing and paying the disguise cost that it would have face up; if it would have none, you can't. This isn't entering the battlefield."
  ru: "Имея приоритет, можно особым действием перевернуть свой перманент рубашкой вниз, показав и заплатив стоимость Маскировки, которая была бы у него в открытом виде; если ее не было бы, так сделать нельзя. Выходом на поле битвы это не считается."
"702.168e":
  en: "With X in a disguise cost, the X in the permanent's other abilities is the value chosen when turning it face up that way."
  ru: "Если в стоимости Маскировки есть X, то в других способностях перманента X равен значению, выбранному при перевороте за эту стоимость."
"702.168f":
  en: "For casting with disguise, points to the section on face-down spells and permanents (708.1 onward)."
  ru: "О разыгрывании карт с Маскировкой отсылает к разделу о заклинаниях и перманентах рубашкой вверх (708.1 и далее)."
"702.169":
  en: "Solved"
  ru: "Раскрыто"
"702.169a":
  en: "On a Case, \"Solved\" introduces a static, triggered or activated ability."
  ru: "На карте Дела слово «Раскрыто» вводит статическую, срабатывающую или активируемую способность."
"702.169b":
  en: "A static ability after \"Solved\" applies only while the Case is solved."
  ru: "Статическая способность после слова «Раскрыто» действует, только пока Дело раскрыто."
"702.169c":
  en: "A triggered ability after \"Solved\" triggers only while the Case is solved."
  ru: "Срабатывающая способность после слова «Раскрыто» срабатывает, только если Дело раскрыто."
"702.169d":
  en: "An activated ability after \"Solved\" can be activated only while the Case is solved."
  ru: "Активируемую способность после слова «Раскрыто» можно активировать, только если Дело раскрыто."
"702.170":
  en: "Plot"
  ru: "Замыслить"
"702.170a":
  en: "In your main phase, with priority and an empty stack, you may pay the plot cost to exile the card from your hand, plotted."
  ru: "В свою главную фазу, имея приоритет при пустом стеке, можно заплатить стоимость способности Замыслить и изгнать карту из руки; она становится замысленной."
"702.170b":
  en: "Plotting a card is a special action, off the stack."
  ru: "Изгнание карты по способности Замыслить — особое действие, оно идет мимо стека."
"702.170c":
  en: "Spells and abilities can also make an exiled card plotted, without that special action."
  ru: "Карту в изгнании могут сделать замысленной и заклинания или способности, без этого особого действия."
"702.170d":
  en: "On any later turn, a plotted card's owner may cast it from exile without its mana cost, in their own main phase with an empty stack. It needn't have plot itself."
  ru: "В любой из последующих ходов владелец может без уплаты мана-стоимости разыграть замысленную карту из изгнания в свою главную фазу при пустом стеке. Самой способности Замыслить у нее может и не быть."
"702.170e":
  en: "\"Plotting\" a card means taking the plot ability's special action."
  ru: "«Замыслить карту» в тексте эффекта — значит совершить особое действие этой способности."
"702.170f":
  en: "If an effect lets plot work from somewhere other than the hand, the card is exiled from there."
  ru: "Если эффект позволяет замыслить карту не из руки, она изгоняется из той зоны, где находится."
"702.171":
  en: "Saddle"
  ru: "Оседлать"
"702.171a":
  en: "Saddle N, at sorcery timing, makes the permanent saddled for the turn. Its cost is tapping other untapped creatures of yours whose power adds up to at least N."
  ru: "Оседлать N, только как волшебство, делает перманент оседланным до конца хода. Для этого поворачивают другие свои развернутые существа с общей силой не меньше N."
"702.171b":
  en: "Saddled is only a marker on a permanent for abilities to check, and isn't copied. It lasts until the turn ends or the permanent leaves the battlefield."
  ru: "«Оседланный» — лишь метка перманента, которую проверяют способности, и она не копируется. Она держится до конца хода или до его ухода с поля битвы."
"702.171c":
  en: "A creature \"saddles\" a permanent by being tapped for its saddle cost."
  ru: "Существо «седлает» перманент, когда его поворачивают в оплату способности Оседлать этого перманента."
"702.172":
  en: "Spree"
  ru: "Разгул"
"702.172a":
  en: "With spree you pick at least one mode, and pay each chosen mode's cost on top."
  ru: "При Разгуле вы выбираете хотя бы один режим и доплачиваете стоимость каждого выбранного."
"702.172b":
  en: "The plus signs on a spree card only remind you of its additional costs, and mean nothing in the rules."
  ru: "Знаки «плюс» на карте с Разгулом лишь напоминают о дополнительной стоимости и для правил ничего не значат."
"702.173":
  en: "Freerunning"
  ru: "Паркур"
"702.173a":
  en: "Freerunning is an alternative cost, available if this turn an Assassin or commander creature that you controlled dealt combat damage to a player; what counts is what it was, and whose, at that moment."
  ru: "Паркур — альтернативная стоимость, доступная, если в этом ходу ваше существо — Убийца или командир — нанесло боевые повреждения игроку; важно, каким и чьим оно было в тот момент."
"702.174":
  en: "Gift"
  ru: "Подарок"
"702.174a":
  en: "Gift is an optional additional cost: picking an opponent to promise the gift to. What follows depends on the gift named."
  ru: "Подарок — необязательная дополнительная стоимость: вы выбираете оппонента, которому его обещаете. Дальнейшее зависит от того, какой подарок назван."
"702.174b":
  en: "A promised gift is given as an instant or sorcery resolves, or through a trigger when a permanent enters."
  ru: "Обещанный подарок вручают при разрешении мгновенного заклинания или волшебства, а у перманента — по способности, срабатывающей при его выходе."
"702.174c":
  en: "A player \"gives a gift\" when their instant or sorcery with its gift cost paid resolves, or when their permanent's gift trigger does."
  ru: "Игрок «дарит подарок», когда разрешается его мгновенное заклинание или волшебство с оплаченным Подарком либо сработавшая способность Подарка его перманента."
"702.174d":
  en: "With a gift of a Food, the chosen player makes a Food token."
  ru: "Если подарок — Еда, выбранный игрок создает фишку Еды."
"702.174e":
  en: "With a gift of a card, the chosen player draws one."
  ru: "Если подарок — карта, выбранный игрок берет карту."
"702.174f":
  en: "With a gift of a tapped Fish, the chosen player makes a blue 1/1 Fish creature token, tapped."
  ru: "Если подарок — повернутая Рыба, выбранный игрок создает повернутую фишку существа 1/1 синяя Рыба."
"702.174g":
  en: "With a gift of an extra turn, the chosen player gets one after the current turn."
  ru: "Если подарок — дополнительный ход, выбранный игрок делает его вслед за текущим."
"702.174h":
  en: "With a gift of a Treasure, the chosen player makes a Treasure token."
  ru: "Если подарок — Клад, выбранный игрок создает фишку Клада."
"702.174i":
  en: "With a gift of an Octopus, the chosen player makes a blue 8/8 Octopus creature token."
  ru: "Если подарок — Спрут, выбранный игрок создает фишку существа 8/8 синий Спрут."
"702.174j":
  en: "An instant's or sorcery's gift comes before its other effects, and isn't given if the spell is countered or otherwise doesn't resolve."
  ru: "Подарок мгновенного заклинания или волшебства вручают раньше прочих его эффектов; если оно отменено или иначе не разрешилось, подарка нет."
"702.174k":
  en: "A gift is \"promised\" once the spell's controller announces paying the gift cost."
  ru: "Подарок «обещан», как только контролирующий заклинание игрок объявил, что оплатит его стоимость."
"702.174m":
  en: "Targets in the part of a spell that needs a promised gift are chosen only if it was promised."
  ru: "Цели той части заклинания, что действует только при обещанном подарке, выбирают, лишь если он обещан."
"702.175":
  en: "Offspring"
  ru: "Потомство"
"702.175a":
  en: "Offspring is an optional additional cost. If it was paid, the permanent makes a 1/1 token copy of itself when it enters."
  ru: "Потомство — необязательная дополнительная стоимость. Если она уплачена, при выходе перманента создается его фишка-копия 1/1."
"702.175b":
  en: "Each instance of offspring is paid on its own, and triggers only for its own payment."
  ru: "Каждый экземпляр Потомства оплачивается отдельно и срабатывает только от своей оплаты."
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
"702.177b":
  en: "A permission that lasts while you haven't activated an exhaust ability this turn ends as soon as you start activating one."
  ru: "Разрешение, действующее, пока вы не активировали в этом ходу способность с Выхлопом, пропадает, едва вы начали такую активацию."
"702.178":
  en: "Max Speed"
  ru: "Максимальная скорость"
"702.178a":
  en: "An object has its max speed ability only while your speed is 4."
  ru: "Способность с Максимальной скоростью есть у объекта, только пока ваша скорость равна 4."
"702.178b":
  en: "If the granted ability says which zones it works from, max speed works from those too."
  ru: "Если даваемая способность указывает, из каких зон она работает, оттуда же работает и Максимальная скорость."
"702.179":
  en: "Start Your Engines!"
  ru: "Заводите моторы!"
"702.179a":
  en: "A player with no speed who controls a permanent with \"Start your engines!\" gets speed 1, as a state-based action."
  ru: "Игрок без скорости, контролирующий перманент со способностью «Заводите моторы!», получает скорость 1; это действие, вызванное состоянием."
"702.179b":
  en: "A player has no speed at all until a rule or effect sets it."
  ru: "У игрока вообще нет скорости, пока ее не задаст правило или эффект."
"702.179c":
  en: "Raising the speed of a player who has none sets it to the amount of the rise."
  ru: "Если увеличить скорость игроку, у которого ее нет, она становится равна величине прибавки."
"702.179d":
  en: "A player with speed controls a sourceless trigger: when an opponent loses life in that player's turn, if their speed is under 4, it rises by 1. It triggers once a turn at most."
  ru: "Игрок со скоростью контролирует срабатывающую способность без источника: когда в его ход оппонент теряет жизни, его скорость, если она меньше 4, растет на 1. Срабатывает она не чаще раза за ход."
"702.179e":
  en: "Max speed is a speed of 4."
  ru: "Максимальная скорость — это скорость 4."
"702.179f":
  en: "Effects that ask for the speed of a player who has none get 0."
  ru: "Для эффектов скорость игрока, у которого ее нет, равна 0."
"702.180":
  en: "Harmonize"
  ru: "Гармонизация"
"702.180a":
  en: "For its harmonize cost the card can be cast from your graveyard, and you may tap one creature of yours to take its power off the generic cost. The card is then exiled whenever it leaves the stack."
  ru: "За стоимость Гармонизации карту можно разыграть из своего кладбища; при этом можно повернуть одно свое существо и снизить немаркированную часть стоимости на его силу. Покидая стек, карта затем изгоняется."
"702.180b":
  en: "The creature to tap is picked when you opt for harmonize, and tapped when the total cost is paid."
  ru: "Существо выбирают, решая платить стоимость Гармонизации, а поворачивают при оплате общей стоимости."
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
"702.184b":
  en: "A card printed with station is a station card, whose station symbols are keyword abilities too (721.1 onward)."
  ru: "Карта с напечатанной способностью Станция — карта станции; ее символы станции тоже являются способностями с ключевым словом (721.1 и далее)."
"702.184c":
  en: "A static ability can make station count some characteristic of the tapped creature other than its power."
  ru: "Статическая способность может заставить Станцию считать жетоны не по силе повернутого существа, а по другой характеристике."
"702.185":
  en: "Warp"
  ru: "Варп"
"702.185a":
  en: "Warp is an alternative cost for casting from hand. If it was paid, the permanent is exiled when the next end step starts, and on a later turn its owner may cast it from there."
  ru: "Варп — альтернативная стоимость для разыгрывания из руки. Если она уплачена, перманент изгоняется в начале следующего заключительного шага, и в последующие ходы владелец может разыграть его из изгнания."
"702.185b":
  en: "A \"warped\" card in exile is one put there by warp's delayed trigger."
  ru: "Карта в изгнании «ушла в варп», если ее изгнала отложенная срабатывающая способность Варпа."
"702.185c":
  en: "A spell \"was warped this turn\" if it was cast this turn for its warp cost."
  ru: "Заклинание «прошло через варп в этом ходу», если в этом ходу его разыграли за стоимость Варпа."
"702.186":
  en: "∞ (Infinity)"
  ru: "∞ (бесконечность)"
"702.186a":
  en: "On an Infinity card, the ∞ sign and the text after it form a static ability."
  ru: "На карте Бесконечности знак ∞ и текст после него образуют статическую способность."
"702.186b":
  en: "A permanent has the ability after ∞ only while it is harnessed."
  ru: "Способность после знака ∞ есть у перманента, только пока он обуздан."
"702.187":
  en: "Mayhem"
  ru: "Погром"
"702.187a":
  en: "Mayhem is a static ability that works from the graveyard."
  ru: "Погром — статическая способность, которая работает на кладбище."
"702.187b":
  en: "A card that you discarded this turn can be cast from your graveyard for its mayhem cost."
  ru: "Карту, сброшенную вами в этом ходу, можно разыграть из своего кладбища за стоимость Погрома."
"702.187c":
  en: "Mayhem with no cost lets you play the card from your graveyard in the turn you discarded it."
  ru: "Погром без стоимости позволяет разыграть карту из своего кладбища в тот ход, когда вы ее сбросили."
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
"702.189b":
  en: "A player \"firebends\" when a firebending ability that they control resolves."
  ru: "Игрок «использует Магию огня», когда разрешается такая способность под его контролем."
"702.190":
  en: "Sneak"
  ru: "Прокрасться"
"702.190a":
  en: "In your declare blockers step, at instant timing, you may cast the spell for its sneak cost plus returning an unblocked attacker of yours to its owner's hand."
  ru: "На своем шаге объявления блокирующих, как мгновенное заклинание, карту можно разыграть за стоимость способности Прокрасться, вернув свое незаблокированное существо в руку владельца."
"702.190b":
  en: "A permanent cast for its sneak cost enters tapped, attacking whichever player, planeswalker or battle the returned creature was attacking."
  ru: "Перманент, разыгранный за стоимость способности Прокрасться, выходит повернутым и атакует того же игрока, planeswalker'а или битву, что и возвращенное в руку существо."
"702.191":
  en: "Increment"
  ru: "Приращение"
"702.191a":
  en: "A creature with increment gets a +1/+1 counter whenever you cast a spell for more mana than its power or than its toughness."
  ru: "Существо с Приращением получает жетон +1/+1 всякий раз, когда вы тратите на заклинание больше маны, чем его сила или чем его выносливость."
"702.191b":
  en: "Each instance of increment triggers on its own."
  ru: "Каждый экземпляр способности Приращение срабатывает отдельно."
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
"702.193b":
  en: "The permanent's generic mana comes off the generic part of the power-up cost. Its colored and colorless mana comes off the same type, and any left over comes off generic."
  ru: "Немаркированная мана в стоимости перманента уменьшает немаркированную часть стоимости Прилива сил. Цветная и бесцветная уменьшает ману того же типа, а ее излишек — немаркированную."
"702.194":
  en: "Teamwork"
  ru: "Командная работа"
"702.194a":
  en: "Teamwork N is an optional additional cost: tapping creatures of yours whose power adds up to at least N."
  ru: "Командная работа N — необязательная дополнительная стоимость: поворот ваших существ с общей силой не меньше N."
"702.194b":
  en: "A spell was cast \"using teamwork\" if its caster announced paying the teamwork cost."
  ru: "Заклинание разыграно «с Командной работой», если при разыгрывании игрок объявил, что оплатит ее стоимость."
"702.194c":
  en: "Targets in the part of a spell that needs teamwork are chosen only if it was used; otherwise the spell doesn't have them."
  ru: "Цели той части заклинания, что действует только при Командной работе, выбирают, лишь если она использована; иначе этих целей у него нет."
"702.195":
  en: "Storied"
  ru: "Овеянный преданиями"
"702.195a":
  en: "Storied gives you an enduring story, for good, once at least three of your permanents are artifacts, Sagas or legendary."
  ru: "«Овеянный преданиями» дает вам вечное предание до конца партии, как только вы контролируете хотя бы три перманента из числа артефактов, Саг и легендарных."
"702.195b":
  en: "An enduring story is only a marker for rules and effects to check. Several players can have it at once."
  ru: "Вечное предание — лишь метка, которую проверяют правила и эффекты. Оно может быть у нескольких игроков сразу."
"702.195c":
  en: "When a player gets an enduring story, continuous effects are updated first, and only then are triggers checked."
  ru: "Когда игрок получает вечное предание, сначала заново применяются продолжительные эффекты и лишь затем проверяются условия срабатывания."
