# A model-written summary of the examples of section 800, not the official text.
"800.4a/1":
  en: "Your Mind Control is on an opponent's Assault Griffin. If you leave, the Aura goes with you and they get the Griffin back; if they leave, the Griffin goes and the Aura is put in your graveyard."
  ru: "Ваш «Контроль Разума» зачаровывает «Штурмового Грифона» оппонента. Если выбываете вы, Аура уходит с вами и Грифон возвращается к оппоненту; если он — уходит Грифон, а Аура идет на ваше кладбище."
"800.4a/2":
  en: "You take an opponent's creature with Act of Treason and then leave the game. The effect ends, and they get it back."
  ru: "Вы забираете существо оппонента «Актом Измены» и выбываете из партии. Эффект кончается, и существо возвращается к оппоненту."
"800.4a/3":
  en: "Your Bribery puts an opponent's Serra Angel onto the battlefield under your control. If they leave, it leaves with them; if you leave, it is exiled."
  ru: "Ваше заклинание Bribery выводит «Ангела Серры» из библиотеки оппонента под вашим контролем. Если выбывает оппонент, Ангел уходит с ним, а если вы — изгоняется."
"800.4a/4":
  en: "You leave the game after your Genesis Chamber has given several players Myr tokens. Those that entered under your control leave too; the others stay."
  ru: "Вы выбываете после того, как ваш артефакт Genesis Chamber дал нескольким игрокам фишки Миэров. Вышедшие под вашим контролем уходят с вами, остальные остаются."
"800.4d/1":
  en: "A player exiles your Hypnotic Specter with Astral Slide and leaves before the end step. Their delayed trigger never reaches the stack, so the Specter doesn't return."
  ru: "Игрок изгоняет вашего «Усыпляющего Призрака» способностью Astral Slide и выбывает до заключительного шага. Его отложенная способность в стек не попадает, и Призрак не возвращается."
