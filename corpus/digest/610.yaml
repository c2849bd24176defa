# A model-written summary of section 610, not the official text.
"610":
  en: "One-Shot Effects"
  ru: "Однократные эффекты"
"610.1":
  en: "A one-shot effect, such as dealing damage or making a token, happens once and has no duration."
  ru: "Однократный эффект, например нанесение повреждений или создание фишки, происходит один раз и не имеет длительности."
"610.2":
  en: "A one-shot effect may set up a delayed trigger, so that something is done later rather than on resolution (see 603.7)."
  ru: "Однократный эффект может создать отложенную способность, чтобы что-то было сделано позже, а не при разрешении (см. 603.7)."
"610.3":
  en: "When an object is moved to another zone \"until\" some event, a second one-shot effect returns it to its previous zone right after that event."
  ru: "Если объект перемещен в другую зону «до тех пор, пока» не случится некое событие, сразу после этого события второй однократный эффект возвращает его в прежнюю зону."
"610.3a":
  en: "The object doesn't move at all if the \"until\" event has already happened since the spell or activated ability went on the stack."
  ru: "Объект вообще не перемещается, если это событие уже случилось после того, как заклинание или активируемая способность попали в стек."
"610.3b":
  en: "The object doesn't move at all if the \"until\" event has already happened since the triggered ability triggered."
  ru: "Объект вообще не перемещается, если это событие уже случилось после того, как способность сработала."
"610.3c":
  en: "An object that comes back to the battlefield this way is under its owner's control, unless the effect says otherwise."
  ru: "На поле битвы такой объект возвращается под контролем владельца, если не сказано иное."
"610.3d":
  en: "Returns set off by one event, or by simultaneous ones, happen together."
  ru: "Возвращения, вызванные одним событием или несколькими одновременными, происходят одновременно."
"610.4":
  en: "When a permanent phases out \"until\" some event, a second one-shot effect phases it in right after that event."
  ru: "Если перманент ушел в противофазу «до тех пор, пока» не случится некое событие, сразу после этого события второй однократный эффект выводит его из противофазы."
"610.4a":
  en: "Such a permanent doesn't phase in during the untap step. Another effect can phase it in, and then the \"until\" event no longer does, even if it has phased out again."
  ru: "На шаге разворота такой перманент из противофазы не выходит. Вывести его может другой эффект, и тогда второго однократного эффекта уже не будет, даже если перманент снова ушел в противофазу."
"610.4b":
  en: "The permanent doesn't phase out at all if the \"until\" event has already happened since the spell or activated ability went on the stack."
  ru: "Перманент вообще не уходит в противофазу, если это событие уже случилось после того, как заклинание или активируемая способность попали в стек."
"610.4c":
  en: "The permanent doesn't phase out at all if the \"until\" event has already happened since the triggered ability triggered."
  ru: "Перманент вообще не уходит в противофазу, если это событие уже случилось после того, как способность сработала."
"610.4d":
  en: "Permanents that phase in this way after one event, or simultaneous ones, do so together."
  ru: "Перманенты, которые так выходят из противофазы после одного события или нескольких одновременных, выходят одновременно."
"610.5":
  en: "A static ability that has spells gain an ability as they are cast makes a one-shot effect, which applies from the moment that such a spell is put on the stack."
  ru: "Статическая способность, по которой заклинания получают способность при разыгрывании, создает однократный эффект; он действует с момента, когда такое заклинание кладут в стек."
