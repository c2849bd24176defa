# A model-written summary of section 730, not the official text.
"730":
  en: "Merging with Permanents"
  ru: "Слияние с перманентами"
"730.1":
  en: "Mutate is the keyword that merges an object with a permanent."
  ru: "Объект сливается с перманентом благодаря Мутации."
"730.2":
  en: "Merging puts an object over or under a permanent, which is then a merged permanent made of that card or copy along with its earlier components."
  ru: "При слиянии объект кладут на перманент или под него; тот становится слитым перманентом, состоящим из прежних частей и этой карты или копии."
"730.2a":
  en: "A merged permanent has just its top component's characteristics, unless the merging effect says otherwise. This is a copiable effect, timestamped at the merge."
  ru: "У слитого перманента характеристики только верхней части, если вызвавший слияние эффект не говорит иного. Это копируемый эффект с временной меткой момента слияния."
"730.2b":
  en: "The merging object leaves its zone and joins something on the battlefield, but nothing counts as entering."
  ru: "Сливающийся объект покидает свою зону и становится частью объекта на поле битвы, но выходом на поле битвы это не считается."
"730.2c":
  en: "The permanent is the same object after a merge: it isn't newly under anyone's control, and effects on it carry on."
  ru: "После слияния перманент остается тем же объектом: он не считается только что попавшим под контроль, и эффекты на нем сохраняются."
"730.2d":
  en: "A merged permanent is a token only when its top component is."
  ru: "Слитый перманент является фишкой, только если фишка — его верхняя часть."
"730.2e":
  en: "The top component decides whether a merged permanent is face up or face down. Becoming face up through a merge isn't being turned face up."
  ru: "Лежит ли слитый перманент рубашкой вверх или вниз, определяет верхняя часть. Если он стал открытым из-за слияния, переворотом рубашкой вниз это не считается."
"730.2f":
  en: "Turning a merged permanent face down or face up turns all its components that way."
  ru: "Когда слитый перманент переворачивают рубашкой вверх или вниз, так же ложатся все его части."
"730.2g":
  en: "A face-down merged permanent with an instant or sorcery card in it can't turn face up: it is revealed and stays down, and nothing triggers as if it had turned."
  ru: "Закрытый слитый перманент с картой мгновенного заклинания или волшебства в составе нельзя перевернуть рубашкой вниз: его показывают и оставляют закрытым, а следящие за переворотом способности не срабатывают."
"730.2h":
  en: "If a merged permanent is flipped, a flip card in it uses its alternative characteristics."
  ru: "Если слитый перманент перевернут, входящая в него карта-перевертыш использует альтернативные характеристики."
"730.2i":
  en: "A merged permanent is never itself double-faced. Transforming or converting it turns over each double-faced component that can transform."
  ru: "Сам слитый перманент никогда не считается двусторонним. При его трансформации или конвертации переворачивается каждая двусторонняя часть, способная трансформироваться."
"730.2j":
  en: "A face-up merged permanent with a double-faced component can't be turned face down. Trying does nothing, and changes neither its characteristics nor its copiable values."
  ru: "Открытый слитый перманент с двусторонней частью нельзя перевернуть рубашкой вверх. Попытка ничего не дает и не меняет ни его характеристик, ни копируемых значений."
"730.3":
  en: "A merged permanent leaves the battlefield as one permanent, and its components arrive in the new zone separately."
  ru: "Слитый перманент покидает поле битвы как один перманент, а в новую зону его части попадают по отдельности."
"730.3a":
  en: "The owner orders the components going to their graveyard or library, and for a library keeps the order secret."
  ru: "Порядок частей, идущих на кладбище или в библиотеку, выбирает владелец; в случае библиотеки он его не раскрывает."
"730.3b":
  en: "The player who exiles a merged permanent orders its cards' timestamps, despite rule 613.7m."
  ru: "Порядок временных меток карт, вопреки правилу 613.7m, определяет игрок, изгоняющий слитый перманент."
"730.3c":
  en: "An effect that can follow a merged permanent off the battlefield finds all its components, and does the same to each."
  ru: "Эффект, способный найти слитый перманент после его ухода с поля битвы, находит все его части и делает с каждой одно и то же."
"730.3d":
  en: "Of several replacement effects on a merged permanent's leaving, the one applied covers every component. A commander may be an exception, under rules 903.9b and 903.9c."
  ru: "Из нескольких эффектов замещения ухода слитого перманента примененный действует на все его части. Исключением может быть командир, по правилам 903.9b и 903.9c."
"730.3e":
  en: "A replacement effect for cards, but not tokens, going to a zone moves every component of a nontoken merged permanent, tokens included. If the permanent is a token, it moves only the cards, and the permanent and its token components go where they were headed."
  ru: "Эффект, замещающий попадание в зону карт, но не фишек, перемещает все части слитого перманента, включая фишки, если сам перманент не фишка. Если же он фишка, эффект перемещает только карты, а перманент и его части-фишки идут туда, куда направлялись."
