# A model-written summary of section 603, not the official text.
"603":
  en: "Handling Triggered Abilities"
  ru: "Порядок работы срабатывающих способностей"
"603.1":
  en: "A triggered ability is a condition, opening with \"when\", \"whenever\" or \"at\", followed by an effect."
  ru: "Срабатывающая способность — это условие со словами «когда», «каждый раз, когда» или «в начале», за которым следует эффект."
"603.2":
  en: "An ability triggers by itself each time its event or game state occurs, but does nothing yet."
  ru: "Способность срабатывает сама всякий раз, когда наступает ее событие или состояние игры, но пока ничего не делает."
"603.2c":
  en: "An ability triggers once per occurrence of its event, and one event can hold several occurrences."
  ru: "Способность срабатывает по разу на каждый подходящий случай, а в одном событии таких случаев может быть несколько."
"603.2e":
  en: "A \"becomes\" trigger fires only at the moment of change, not while the state lasts. Entering tapped or untapped isn't becoming so."
  ru: "Способность со словом «становится» срабатывает только в момент перемены, а не пока состояние длится. Выйти повернутым или развернутым — не значит стать таким."
"603.2g":
  en: "Only an event that really happens triggers anything, not one that was prevented or replaced."
  ru: "Срабатывание вызывает только действительно произошедшее событие, но не предотвращенное или замещенное."
"603.3":
  en: "Just before anyone next gets priority, a triggered ability's controller puts it on top of the stack, as a non-card object with only its text. It stays until it resolves, is countered or is otherwise removed."
  ru: "Перед тем как кто-либо получит приоритет, контролирующий игрок кладет сработавшую способность на верх стека как объект, у которого есть только текст. Там она лежит, пока не разрешится, не будет отменена или убрана иначе."
"603.3a":
  en: "A triggered ability belongs to whoever controlled its source when it triggered. Delayed triggers have rules of their own."
  ru: "Сработавшую способность контролирует тот, кто контролировал ее источник в момент срабатывания. Для отложенных есть отдельные правила."
"603.3b":
  en: "Players stack their waiting triggers in APNAP order, each ordering their own; those triggered by another ability triggering go in a second round. State-based actions and new triggers are then handled until there are none, and someone gets priority."
  ru: "Сработавшие способности игроки кладут в стек в порядке «активный игрок, неактивный игрок», каждый свои как хочет; сработавшие от срабатывания другой способности идут вторым кругом. Затем обрабатывают действия, вызванные состоянием, и новые срабатывания, пока они не кончатся, и лишь потом дают приоритет."
"603.3d":
  en: "A trigger's targets and divisions are chosen as for a spell. With no legal choice, or if it is otherwise illegal, it just leaves the stack."
  ru: "Цели и деление для сработавшей способности выбирают как для заклинания. Если легального выбора нет или она нелегальна по иной причине, ее просто убирают из стека."
"603.4":
  en: "An \"if\" right after the trigger event is checked twice. If it is false at the event, the ability doesn't trigger; if false on resolution, it does nothing."
  ru: "Условие «если», стоящее сразу после события срабатывания, проверяют дважды. Если оно ложно в момент события, способность не срабатывает; если при разрешении — ничего не делает."
"603.6":
  en: "A zone-change trigger looks for its object in the zone it went to. If it never got there, has left since (even to return) or is hidden there, that part of the ability does nothing."
  ru: "Способность, сработавшая от смены зоны, ищет объект там, куда он переместился. Если он туда не попал, уже ушел оттуда (пусть и вернулся) или скрыт там, эта часть способности ничего не делает."
"603.6a":
  en: "\"Enters\" abilities trigger when a permanent comes onto the battlefield. All permanents are checked for them, including those arriving at that moment."
  ru: "Способности со словом «выходит» срабатывают, когда перманент появляется на поле битвы. Их проверяют у всех перманентов, включая выходящие в этот же момент."
"603.6c":
  en: "Leaves-the-battlefield abilities trigger when a permanent goes to another zone or, phased in, leaves with its owner, and find the card only in the first zone it reached. A \"from anywhere\" trigger is never one of them."
  ru: "Способности ухода с поля битвы срабатывают, когда перманент переходит в другую зону или, не будучи в противофазе, покидает партию с владельцем; карту они находят только в первой зоне, куда она попала. Срабатывания со словами «откуда угодно» к ним не относятся."
"603.7":
  en: "A delayed triggered ability is set up by an effect, to do something later."
  ru: "Отложенную срабатывающую способность создает эффект, чтобы она сделала что-то позже."
"603.8":
  en: "A state trigger fires as soon as the game is in the state it names, and not again until it has left the stack. If the state still holds then, it fires anew."
  ru: "Способность, следящая за состоянием, срабатывает, как только оно наступило, и не повторяется, пока не покинет стек. Если состояние к тому времени сохраняется, она срабатывает снова."
"603.10":
  en: "Triggers are normally judged on the game just after the event. Those in the subrules look back, and are judged on the game just before it."
  ru: "Обычно срабатывание проверяют по состоянию игры сразу после события. Способности из подпунктов «оглядываются назад», и их проверяют по состоянию прямо перед ним."
"603.10a":
  en: "Triggers look back when they watch for leaving the battlefield, a sacrifice, a card leaving a graveyard, or a publicly visible object going to a hand or library."
  ru: "Назад оглядываются способности, следящие за уходом с поля битвы, жертвой, уходом карты с кладбища и попаданием видимого всем объекта в руку или библиотеку."
"603.12":
  en: "A reflexive trigger (\"when you do\") is a delayed trigger made during a resolution and checked straight away against what happened earlier in it."
  ru: "Рефлексивная способность («когда вы это делаете») — отложенное срабатывание, которое создается при разрешении и сразу проверяется по тому, что уже произошло в его ходе."
