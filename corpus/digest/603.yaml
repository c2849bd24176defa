# A model-written summary of section 603, not the official text.
"603":
  en: "Handling Triggered Abilities"
  ru: "Порядок работы срабатывающих способностей"
"603.1":
  en: "A triggered ability is a condition, opening with \"when\", \"whenever\" or \"at\", followed by an effect."
  ru: "Срабатывающая способность — это условие со словами «когда», «каждый раз, когда» или «в начале», за которым следует эффект."
"603.1a":
  en: "Text after a trigger's effect may limit its targets or say that it can't be countered. That is no part of the effect, and works while the ability is on the stack."
  ru: "После эффекта срабатывающей способности могут стоять указания, ограничивающие ее цели или запрещающие ее отменять. В эффект они не входят и действуют, пока способность в стеке."
"603.1b":
  en: "When an ability with several trigger conditions asks whether \"all\" of them happened in some period, it is the events that count, whether or not it triggered on them."
  ru: "Когда способность с несколькими условиями срабатывания проверяет, выполнились ли за какой-то срок они «все», важны сами события, а не то, срабатывала ли она на них."
"603.2":
  en: "An ability triggers by itself each time its event or game state occurs, but does nothing yet."
  ru: "Способность срабатывает сама всякий раз, когда наступает ее событие или состояние игры, но пока ничего не делает."
"603.2a":
  en: "Triggers aren't cast or activated, so they happen even when those actions aren't allowed, and bans on activating don't stop them."
  ru: "Срабатывающие способности не разыгрывают и не активируют, поэтому они срабатывают и тогда, когда это делать нельзя, а запреты на активацию их не касаются."
"603.2b":
  en: "Every \"at the beginning of\" ability triggers as its step or phase starts."
  ru: "Все способности со словами «в начале» срабатывают, когда начинаются их шаг или фаза."
"603.2c":
  en: "An ability triggers once per occurrence of its event, and one event can hold several occurrences."
  ru: "Способность срабатывает по разу на каждый подходящий случай, а в одном событии таких случаев может быть несколько."
"603.2d":
  en: "With effects that make an ability trigger additional times, work out the total and it triggers that often; such effects don't apply to themselves or to one another. One about an object's abilities doesn't cover the delayed or reflexive triggers that they create."
  ru: "Если по эффектам способность срабатывает дополнительно, подсчитывают общее число раз, и столько она и срабатывает; ни к себе, ни друг к другу такие эффекты не применяются. Эффект, говорящий о способностях объекта, не касается созданных ими отложенных и рефлексивных."
"603.2e":
  en: "A \"becomes\" trigger fires only at the moment of change, not while the state lasts. Entering tapped or untapped isn't becoming so."
  ru: "Способность со словом «становится» срабатывает только в момент перемены, а не пока состояние длится. Выйти повернутым или развернутым — не значит стать таким."
"603.2f":
  en: "An ability doesn't trigger, even with its condition met, if its object is never visible to all players."
  ru: "Способность не срабатывает даже при выполненном условии, если ее объект ни в какой момент не виден всем игрокам."
"603.2g":
  en: "Only an event that really happens triggers anything, not one that was prevented or replaced."
  ru: "Срабатывание вызывает только действительно произошедшее событие, но не предотвращенное или замещенное."
"603.2h":
  en: "An ability with \"Do this only once each turn\" triggers only as long as its source's controller hasn't taken that action this turn."
  ru: "Способность со словами «делайте это только один раз за ход» срабатывает, лишь пока контролирующий ее источник игрок не совершил в этом ходу указанного действия."
"603.3":
  en: "Just before anyone next gets priority, a triggered ability's controller puts it on top of the stack, as a non-card object with only its text. It stays until it resolves, is countered or is otherwise removed."
  ru: "Перед тем как кто-либо получит приоритет, контролирующий игрок кладет сработавшую способность на верх стека как объект, у которого есть только текст. Там она лежит, пока не разрешится, не будет отменена или убрана иначе."
"603.3a":
  en: "A triggered ability's controller is whoever controlled its source when it triggered. For delayed triggers see 603.7d–f."
  ru: "Сработавшую способность контролирует тот, кто контролировал ее источник в момент срабатывания. Об отложенных см. 603.7d–f."
"603.3b":
  en: "Players stack their waiting triggers in APNAP order, each ordering their own; those triggered by another ability triggering go in a second round. State-based actions and new triggers are then handled until there are none, and someone gets priority."
  ru: "Сработавшие способности игроки кладут в стек в порядке «активный игрок, неактивный игрок», каждый свои как хочет; сработавшие от срабатывания другой способности идут вторым кругом. Затем обрабатывают действия, вызванные состоянием, и новые срабатывания, пока они не кончатся, и лишь потом дают приоритет."
"603.3c":
  en: "A modal trigger's mode is announced as it goes on the stack, and can't be an illegal one, such as one lacking legal targets. With no mode chosen, it leaves the stack."
  ru: "Режим модальной сработавшей способности объявляют при помещении в стек; нелегальный, например без легальных целей, выбрать нельзя. Если режим не выбран, способность убирают из стека."
"603.3d":
  en: "A trigger's targets and divisions are chosen as for a spell. With no legal choice, or if it is otherwise illegal, it just leaves the stack."
  ru: "Цели и деление для сработавшей способности выбирают как для заклинания. Если легального выбора нет или она нелегальна по иной причине, ее просто убирают из стека."
"603.4":
  en: "An \"if\" right after the trigger event is checked twice. If it is false at the event, the ability doesn't trigger; if false on resolution, it does nothing."
  ru: "Условие «если», стоящее сразу после события срабатывания, проверяют дважды. Если оно ложно в момент события, способность не срабатывает; если при разрешении — ничего не делает."
"603.5":
  en: "A trigger with \"may\" or \"unless\" goes on the stack regardless; the choice is made, or the condition checked, on resolution."
  ru: "Сработавшая способность со словами «можете» или «если только не» идет в стек в любом случае; выбор делают и условие проверяют при разрешении."
"603.6":
  en: "A zone-change trigger looks for its object in the zone it went to. If it never got there, has left since (even to return) or is hidden there, that part of the ability does nothing."
  ru: "Способность, сработавшая от смены зоны, ищет объект там, куда он переместился. Если он туда не попал, уже ушел оттуда (пусть и вернулся) или скрыт там, эта часть способности ничего не делает."
"603.6a":
  en: "\"Enters\" abilities trigger when a permanent comes onto the battlefield. All permanents are checked for them, including those arriving at that moment."
  ru: "Способности со словом «выходит» срабатывают, когда перманент появляется на поле битвы. Их проверяют у всех перманентов, включая выходящие в этот же момент."
"603.6b":
  en: "Continuous effects change a permanent from the instant it is on the battlefield, so it is never there unmodified, but they don't apply any earlier."
  ru: "Продолжительные эффекты меняют перманент с того самого мгновения, как он оказался на поле битвы, так что неизмененным он там не бывает; но раньше они не действуют."
"603.6c":
  en: "Leaves-the-battlefield abilities trigger when a permanent goes to another zone or, phased in, leaves with its owner, and find the card only in the first zone it reached. A \"from anywhere\" trigger is never one of them."
  ru: "Способности ухода с поля битвы срабатывают, когда перманент переходит в другую зону или, не будучи в противофазе, покидает партию с владельцем; карту они находят только в первой зоне, куда она попала. Срабатывания со словами «откуда угодно» к ним не относятся."
"603.6d":
  en: "\"Enters with\", \"as this enters\", \"enters as\" and \"enters tapped\" are static abilities, not triggers: they take effect as part of the entering."
  ru: "«Выходит с», «при выходе», «выходит как» и «выходит повернутым» — статические способности, а не срабатывающие: их эффект входит в само событие выхода."
"603.6e":
  en: "An Aura's trigger on the enchanted permanent leaving the battlefield can find that card in its new zone, and the Aura itself in its owner's graveyard after state-based actions."
  ru: "Способность Ауры, сработавшая на уход зачарованного перманента с поля битвы, может найти его карту в новой зоне, а саму Ауру — на кладбище владельца после действий, вызванных состоянием."
"603.7":
  en: "A delayed triggered ability is set up by an effect, to do something later."
  ru: "Отложенную срабатывающую способность создает эффект, чтобы она сделала что-то позже."
"603.7a":
  en: "A delayed trigger is created by a resolution, a replacement effect, or a static ability that lets a player act. It can't trigger on what happened before it existed, and earlier events may leave it unable to trigger at all."
  ru: "Отложенную способность создает разрешение, эффект замещения или статическая способность, позволяющая игроку совершить действие. На случившееся до ее создания она не срабатывает, а более ранние события могут и вовсе лишить ее повода сработать."
"603.7b":
  en: "Without a stated duration, such as \"this turn\", a delayed ability triggers just once, on its next event. If several such events come together, its controller picks which one triggers it."
  ru: "Если не указан срок, например «в этом ходу», отложенная способность срабатывает лишь раз, на ближайшее свое событие. Если таких событий сразу несколько, одно из них выбирает тот, кто ее контролирует."
"603.7c":
  en: "A delayed trigger still affects its object after a change of characteristics, but not if the object has left the expected zone by resolution, even if it came back."
  ru: "Отложенная способность действует на свой объект и после смены его характеристик, но не действует, если к ее разрешению он покинул ожидаемую зону, пусть даже и вернулся."
"603.7d":
  en: "A delayed trigger made by a spell has that spell as its source, and is controlled by whoever controlled the spell as it resolved."
  ru: "Источник отложенной способности, созданной заклинанием, — это заклинание, а контролирует ее тот, кто контролировал его при разрешении."
"603.7e":
  en: "A delayed trigger made by an activated or triggered ability shares that ability's source, and is controlled by whoever controlled that ability as it resolved."
  ru: "У отложенной способности, созданной активируемой или срабатывающей, тот же источник, что у создавшей, а контролирует ее тот, кто контролировал создавшую при разрешении."
"603.7f":
  en: "A delayed trigger made by a static ability's replacement effect has that ability's object as its source, and is controlled by whoever controlled the object when the effect applied."
  ru: "Источник отложенной способности, созданной эффектом замещения от статической способности, — объект с этой статической способностью, а контролирует ее тот, кто контролировал его при применении эффекта."
"603.7g":
  en: "A delayed trigger made by taking an action that a static ability allows has that ability's object as its source, and is controlled by whoever controlled the object when the action was taken."
  ru: "Источник отложенной способности, созданной действием, которое разрешает статическая способность, — объект с этой статической способностью, а контролирует ее тот, кто контролировал его в момент действия."
"603.7h":
  en: "A delayed trigger for when its parent ability has resolved a given number of times in a turn is created just once, in the resolution that reaches that number."
  ru: "Отложенная способность, срабатывающая, когда создавшая ее способность разрешилась за ход заданное число раз, создается лишь однажды — при том разрешении, на котором это число достигнуто."
"603.8":
  en: "A state trigger fires as soon as the game is in the state it names, and not again until it has left the stack. If its object is then in the same zone and the state still holds, it fires anew."
  ru: "Способность, следящая за состоянием, срабатывает, как только оно наступило, и не повторяется, пока не покинет стек. Если к тому времени ее объект в той же зоне, а состояние сохраняется, она срабатывает снова."
"603.9":
  en: "A trigger on a player losing fires whenever they lose or leave the game, for any reason but a draw."
  ru: "Способность, следящая за поражением игрока, срабатывает, когда он проигрывает или выбывает из партии по любой причине, кроме ничьей."
"603.10":
  en: "Triggers are normally judged on the game just after the event. Those in the subrules look back, and are judged on the game just before it."
  ru: "Обычно срабатывание проверяют по состоянию игры сразу после события. Способности из подпунктов «оглядываются назад», и их проверяют по состоянию прямо перед ним."
"603.10a":
  en: "Triggers look back when they watch for leaving the battlefield, a sacrifice, a card leaving a graveyard, or a publicly visible object going to a hand or library."
  ru: "Назад оглядываются способности, следящие за уходом с поля битвы, жертвой, уходом карты с кладбища и попаданием видимого всем объекта в руку или библиотеку."
"603.10b":
  en: "Triggers on a permanent phasing out look back."
  ru: "Способности, следящие за уходом перманента в противофазу, оглядываются назад."
"603.10c":
  en: "Triggers specifically on becoming unattached look back."
  ru: "Способности, следящие именно за откреплением объекта, оглядываются назад."
"603.10d":
  en: "Triggers on a player losing control of an object, or on an opponent taking it from them, look back."
  ru: "Способности, следящие за тем, что игрок теряет контроль над объектом или контроль у него забирает оппонент, оглядываются назад."
"603.10e":
  en: "Triggers on a spell being countered look back."
  ru: "Способности, следящие за отменой заклинания, оглядываются назад."
"603.10f":
  en: "Triggers on a player losing the game look back."
  ru: "Способности, следящие за поражением игрока, оглядываются назад."
"603.10g":
  en: "Triggers on planeswalking away from a plane look back."
  ru: "Способности, следящие за уходом игрока из мира, оглядываются назад."
"603.11":
  en: "A static ability and the triggers linked to it share a paragraph, with the static one first. On a very few objects a trigger's condition stands mid-ability."
  ru: "Статическая способность и связанные с ней срабатывающие печатаются одним абзацем, статическая — первой. Изредка условие срабатывания стоит не в начале способности, а в середине."
"603.12":
  en: "A reflexive trigger (\"when you do\") is made during a resolution and works like a delayed one, except that it is checked straight away against what happened earlier in that resolution."
  ru: "Рефлексивная способность («когда вы это делаете») создается при разрешении и работает как отложенная, только проверяется сразу, по тому, что уже произошло в ходе этого разрешения."
"603.12a":
  en: "A reflexive ability normally triggers once for each time its event happened in that resolution. But one tied to a cost that may be paid several times triggers just once, however often it was paid."
  ru: "Обычно рефлексивная способность срабатывает столько раз, сколько ее событие произошло за это разрешение. Но если она привязана к стоимости, которую можно оплатить несколько раз, то срабатывает лишь однажды, сколько бы раз ни заплатили."
