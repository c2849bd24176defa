# A model-written summary of section 614, not the official text.
"614":
  en: "Replacement Effects"
  ru: "Эффекты замещения"
"614.1":
  en: "A replacement effect is a continuous effect that waits for an event and, as it is about to happen, swaps all or part of it for another."
  ru: "Эффект замещения — продолжительный эффект, который ждет определенного события и, когда оно должно произойти, целиком или частично заменяет его другим."
"614.1a":
  en: "The word \"instead\" marks a replacement effect, and most of them use it."
  ru: "Слово «вместо» — признак эффекта замещения; оно есть в большинстве из них."
"614.1b":
  en: "\"Skip\" marks a replacement effect, which swaps an event, step, phase or turn for nothing."
  ru: "Слово «пропустите» — признак эффекта замещения, который заменяет событие, шаг, фазу или ход ничем."
"614.1c":
  en: "\"Enters with\", \"as this enters\" and \"enters as\" all mark replacement effects."
  ru: "Обороты «выходит с», «при выходе» и «выходит как» обозначают эффекты замещения."
"614.1d":
  en: "A continuous effect that says how permanents enter is a replacement effect."
  ru: "Продолжительный эффект, который указывает, как перманенты выходят на поле битвы, — эффект замещения."
"614.1e":
  en: "\"As this is turned face up\" marks a replacement effect."
  ru: "Оборот «при переворачивании рубашкой вниз» обозначает эффект замещения."
"614.2":
  en: "For replacement effects on damage from a source, see 609.7."
  ru: "Об эффектах замещения повреждений от источника см. 609.7."
"614.3":
  en: "Spells and abilities that make replacement effects are cast and activated like any others. The effects last until they are used or their time runs out."
  ru: "Заклинания и способности, создающие эффекты замещения, разыгрывают и активируют без особых ограничений. Такие эффекты длятся, пока не израсходованы или не истек их срок."
"614.4":
  en: "A replacement effect has to be in place before its event, and can't undo the past. So it is often set up in response to what would cause the event."
  ru: "Эффект замещения должен существовать до своего события и уже случившегося не меняет. Поэтому его часто создают в ответ на то, что это событие вызовет."
"614.5":
  en: "A replacement effect applies once at most to an event and whatever that event turns into."
  ru: "Эффект замещения применяется к событию и ко всему, во что оно превратилось, не больше одного раза."
"614.6":
  en: "A replaced event doesn't happen; the new one does, and can trigger abilities. Its impossible parts are ignored."
  ru: "Замещенное событие не происходит; происходит новое, и от него могут срабатывать способности. Невыполнимые его части пропускают."
"614.7":
  en: "A replacement effect does nothing if its event never comes."
  ru: "Эффект замещения ничего не делает, если его событие не происходит."
"614.7a":
  en: "Dealing 0 damage is dealing none, so effects that would increase or redirect it have nothing to replace."
  ru: "Нанести 0 повреждений — значит не нанести их вовсе, так что эффектам увеличения и перенаправления нечего замещать."
"614.8":
  en: "Regeneration replaces a permanent's next destruction this turn: instead its damage is removed, its controller taps it, and it leaves combat if attacking or blocking. Abilities that watch for the damage still trigger."
  ru: "Регенерация замещает ближайшее в этом ходу уничтожение перманента: вместо этого с него снимаются повреждения, контролирующий игрок поворачивает его, а атакующее или блокирующее существо удаляется из боя. Способности, следящие за повреждениями, все равно срабатывают."
"614.9":
  en: "Redirection sends the same damage to another recipient. It does nothing if either end is a departed player, or a permanent that has left the battlefield or is no longer a creature, planeswalker or battle."
  ru: "Перенаправление переносит те же повреждения на другого получателя. Оно не действует, если один из двоих — выбывший игрок либо перманент, который покинул поле битвы или перестал быть существом, planeswalker'ом или битвой."
"614.10":
  en: "Skipping replaces something with nothing. A step, phase or turn already under way can't be skipped, so the effect waits for the next."
  ru: "Пропустить — значит заместить что-то ничем. Уже начавшиеся шаг, фазу или ход пропустить нельзя, и эффект ждет следующих."
"614.10a":
  en: "What was due in a skipped step, phase or turn doesn't happen, but what was due in the \"next\" one waits for the first that isn't skipped. Two effects that each skip the next one make the player skip two."
  ru: "Назначенное на пропущенные шаг, фазу или ход не происходит, а назначенное на «следующие» ждет первых непропущенных. Два эффекта, каждый из которых велит пропустить следующий, заставляют пропустить два."
"614.10b":
  en: "An action to be taken after a skip is the first thing done in the next step, phase or turn that really happens."
  ru: "Действие, которое велено совершить после пропуска, выполняют первым в ближайших шаге, фазе или ходе, которые действительно наступят."
"614.11":
  en: "A draw can be replaced even when the library is empty."
  ru: "Взятие карты замещается, даже если библиотека пуста."
"614.11a":
  en: "When one draw in a series is replaced, the replacement is carried out, as far as possible, before the next draw."
  ru: "Если замещено одно из нескольких взятий подряд, замещение выполняют, насколько возможно, и лишь потом берут следующую карту."
"614.11b":
  en: "When an effect would do something more with the drawn card and the draw is replaced, it isn't done to cards drawn through the replacement."
  ru: "Если эффект должен еще что-то сделать со взятой картой, а взятие замещено, с картами, взятыми по замещению, этого не делают."
"614.12":
  en: "A replacement effect on entering may come from the permanent itself, if it affects that one alone, or from elsewhere. It is judged on the permanent as it would be on the battlefield, with earlier replacements, its own static abilities and existing effects."
  ru: "Эффект, замещающий выход перманента, может исходить от него самого, если касается только его, или от другого источника. Перманент при этом рассматривают таким, каким он был бы на поле битвы, с учетом прежних замещений, его статических способностей и действующих эффектов."
"614.12a":
  en: "Any choice that an entering replacement effect calls for is made before the permanent enters."
  ru: "Выбор, которого требует эффект замещения выхода, делают до того, как перманент выйдет на поле битвы."
"614.12b":
  en: "When several permanents enter together, a player's choices for their replacement effects must leave the combined costs payable."
  ru: "Если несколько перманентов выходят одновременно, выбор по их эффектам замещения должен быть таким, чтобы игрок мог оплатить все их стоимости вместе."
"614.12c":
  en: "Anchor words label two abilities, one of which is chosen as the permanent enters. It has only the chosen one, and both are linked to the ability that offers the choice."
  ru: "Слова-якоря помечают две способности, одну из которых выбирают при выходе перманента. У него есть только выбранная, и обе связаны со способностью, дающей этот выбор."
"614.13":
  en: "An effect on how a permanent enters can move other objects between zones."
  ru: "Эффект, меняющий выход перманента, может перемещать в другие зоны и прочие объекты."
"614.13a":
  en: "The objects chosen to change zones for such an effect can't include the entering one, or any other that is entering with it."
  ru: "Выбирая для такого эффекта объекты, которые сменят зону, нельзя взять ни сам выходящий объект, ни выходящие одновременно с ним."
"614.13b":
  en: "Across all the replacement effects on permanents entering, an object can be chosen to change zones only once."
  ru: "По всем эффектам замещения выхода одного или нескольких перманентов один объект можно выбрать для смены зоны лишь раз."
"614.13c":
  en: "If applying an entering replacement effect leads another replacement to mill or exile a library's top cards, it passes over any card that is entering from that library."
  ru: "Если при замещении выхода другой эффект замещения велит скрутить или изгнать верхние карты библиотеки, он пропускает карты, которые сами выходят из нее на поле битвы."
"614.14":
  en: "An object's printed ability that exiles cards by a replacement effect is linked to its ability about the exiled cards, which sees only those in exile directly through that replacement. Another object that gains the pair has them linked to each other and to nothing else."
  ru: "Напечатанная на объекте способность, изгоняющая карты эффектом замещения, связана с его способностью об изгнанных картах: та видит лишь карты, попавшие в изгнание прямо из-за этого замещения. У другого объекта, получившего эту пару, они связаны друг с другом и больше ни с чем."
"614.15":
  en: "A self-replacement effect is a resolving spell or ability replacing some or all of its own effect; it isn't continuous, and its text may be a separate ability. It applies before any other replacement effect."
  ru: "Самозамещение — это когда разрешающееся заклинание или способность целиком или частично замещает собственный эффект; оно не продолжительное и может быть записано отдельной способностью. Применяется оно раньше прочих эффектов замещения."
"614.16":
  en: "Replacement effects for when \"an effect\" would create tokens or put counters on a permanent cover resolving spells and abilities. They also cover other replacement and prevention effects that do so, even where the original event was no effect."
  ru: "Замещения со словами «если эффект должен» создать фишки или положить жетоны на перманент действуют на эффекты разрешающихся заклинаний и способностей. Действуют они и тогда, когда это делает другой эффект замещения или предотвращения, даже если исходное событие эффектом не было."
"614.17":
  en: "\"Can't\" effects aren't replacement effects, but work in much the same way."
  ru: "Запрещающие эффекты («не может») — не эффекты замещения, но работают по схожим правилам."
"614.17a":
  en: "A \"can't\" effect has to be in place before its event, and can't undo the past."
  ru: "Запрещающий эффект должен существовать до своего события и уже случившегося не меняет."
"614.17b":
  en: "You can't choose to pay a cost that involves an event that can't happen."
  ru: "Нельзя выбрать оплату стоимости, в которую входит запрещенное событие."
"614.17c":
  en: "Only a self-replacement effect can replace an event that can't happen; other replacement and prevention effects don't touch it."
  ru: "Запрещенное событие может заместить только самозамещение; прочие эффекты замещения и предотвращения к нему не применяются."
"614.17d":
  en: "A \"can't\" effect on how or whether a permanent enters may come from the permanent itself, if it affects that one alone, or from elsewhere. It is judged on the permanent as it would be on the battlefield, with earlier replacements, its own static abilities and existing effects."
  ru: "Запрет, касающийся того, как перманент выходит и может ли выйти, может исходить от него самого, если касается только его, или от другого источника. Перманент при этом рассматривают таким, каким он был бы на поле битвы, с учетом прежних замещений, его статических способностей и действующих эффектов."
