# Model-written definitions of the glossary terms under U, not the official text.
"Umbra Armor":
  en: "A static ability. When the enchanted permanent would be destroyed, the Aura is destroyed in its place, and the permanent's damage is cleared. It was formerly totem armor."
  ru: "Статическая способность. Когда зачарованный перманент должен быть уничтожен, вместо него уничтожается эта Аура, а с перманента снимаются все повреждения."
"Unattach":
  en: "To take an Equipment off its creature, leaving it on the battlefield. Any other way that an attachment ends also counts as becoming unattached."
  ru: "Снять Снаряжение с существа, оставив его на поле битвы. Открепившимся считается и все, что перестало быть прикрепленным по любой другой причине."
"Unblockable (Obsolete)":
  en: "An obsolete term. Cards now say \"can't be blocked\", with the same meaning."
  ru: "Устаревший термин. Вместо «неблокируемый» на картах теперь пишут «не может быть заблокировано»; смысл тот же."
"Unblocked Creature":
  en: "An attacker left with no blocker once blocks have been declared; before that it is neither blocked nor unblocked. It stays so while in combat, unless an effect blocks it. Losing its blockers doesn't make an attacker unblocked."
  ru: "Атакующее существо, которому при объявлении блокирующих не досталось ни одного; до этого оно ни заблокированное, ни незаблокированное. Таким оно остается, пока находится в бою, если его не заблокирует эффект. Потеря блокирующих существо незаблокированным не делает."
"Undaunted":
  en: "A static ability. Each opponent still in the game takes {1} off the spell's cost."
  ru: "Статическая способность. Каждый ваш оппонент, остающийся в партии, удешевляет заклинание на {1}."
"Undying":
  en: "A triggered ability. If the permanent dies with no +1/+1 counter on it, it re-enters with one, controlled by its owner."
  ru: "Срабатывающая способность. Перманент, умерший без жетонов +1/+1, возвращается на поле битвы под контролем владельца с одним таким жетоном."
"Unearth":
  en: "An activated ability. As a sorcery, pay the cost to bring the card from your graveyard onto the battlefield with haste. It is exiled when the next end step begins, or sooner if it would leave the battlefield."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость, чтобы вернуть карту из своего кладбища на поле битвы с Ускорением. Она изгоняется в начале следующего заключительного шага или раньше, если должна покинуть поле битвы."
"Unflipped":
  en: "The status that permanents start with. A flip card that has it uses its upright half."
  ru: "Статус, с которым перманенты выходят на поле битвы. Карта-перевертыш в нем использует свою верхнюю половину."
"Unleash":
  en: "A keyword ability. You may give the creature a +1/+1 counter as it enters. While it has any such counter, from whatever source, it can't block."
  ru: "Способность с ключевым словом. При выходе существа ему можно дать дополнительный жетон +1/+1. Пока на нем есть хоть один такой жетон, откуда бы тот ни взялся, блокировать оно не может."
"Unless":
  en: "In \"do this unless a player does that\", the second action is an optional cost. If the player doesn't pay it, the first thing happens."
  ru: "В обороте «сделайте одно, если только игрок не сделает другое» второе действие — необязательная стоимость. Если игрок ее не платит, происходит первое."
"Unlock":
  en: "To open a locked half of a permanent such as a Room, so that it starts to work. An effect can do it, or you can pay that half's mana cost as a special action at sorcery timing."
  ru: "Открыть запертую половину перманента, например Комнаты, чтобы она заработала. Это делает эффект или сам игрок: особым действием, в свою главную фазу при пустом стеке, за мана-стоимость этой половины."
"Unlocked":
  en: "Said of a half of a Room or similar permanent that was cast or has since been opened. The permanent has that half's name, mana cost and rules text."
  ru: "Отпертой называют половину Комнаты или подобного перманента, которую разыграли или открыли позже. У перманента есть имя, мана-стоимость и текст правил этой половины."
"Unprepared":
  en: "No longer prepared: the permanent loses that mark, and the copy of its prepare spell can't be cast."
  ru: "Переставший быть подготовленным: перманент теряет эту метку, и копию его подготавливаемого заклинания разыграть уже нельзя."
"Untap":
  en: "A keyword action. A tapped permanent is set upright again, ready for use. One that isn't tapped can't be untapped."
  ru: "Действие с ключевым словом. Повернутый перманент снова кладут прямо, и он готов к использованию. Уже развернутый развернуть нельзя."
"Untap Step":
  en: "The step that opens a turn: phasing happens, day or night may change, and the active player untaps their permanents. Nobody gets priority, so triggers wait until upkeep."
  ru: "Шаг, с которого начинается ход: перманенты уходят в противофазу и возвращаются, проверяется смена дня и ночи, и активный игрок разворачивает свои перманенты. Приоритета никто не получает, и сработавшие способности ждут шага поддержки."
"Untap Symbol":
  en: "{Q}: a cost paid by untapping the permanent that has the ability. It must be tapped and, if a creature, not summoning sick."
  ru: "{Q}: стоимость, которую платят, разворачивая сам перманент с этой способностью. Он должен быть повернут, а если это существо — не иметь болезни вызова."
"Untapped":
  en: "The status of an upright permanent, which is how permanents normally enter. Attacking, blocking and paying {T} all require it."
  ru: "Статус перманента, лежащего прямо; обычно перманенты выходят именно развернутыми. Он нужен, чтобы объявить существо атакующим или блокирующим и чтобы заплатить {T}."
"Upkeep Step":
  en: "The step between untapping and drawing. Upkeep triggers go on the stack, and players get their first chance to act in the turn."
  ru: "Шаг между разворотом и взятием карты. В стек идут способности «в начале шага поддержки», и игроки впервые за ход получают приоритет."
