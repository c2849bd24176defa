# A model-written summary of section 500, not the official text.
"500":
  en: "General"
  ru: "Общие положения"
"500.1":
  en: "Every turn runs through five phases: beginning, precombat main, combat, postcombat main, ending. All but the main phases are divided into steps."
  ru: "Каждый ход проходит пять фаз: начальную, предбоевую главную, боевую, послебоевую главную и завершающую. Все они, кроме главных, делятся на шаги."
"500.2":
  en: "A step or phase with priority ends only when everyone passes in a row on an empty stack; the stack emptying isn't enough."
  ru: "Шаг или фаза, где игроки получают приоритет, кончается, только когда все подряд спасовали при пустом стеке; одного опустевшего стека мало."
"500.4":
  en: "Effects that last until a step or phase end as it starts."
  ru: "Эффекты, длящиеся до какого-то шага или фазы, кончаются с их началом."
"500.5":
  en: "At the close of a step or phase, effects lasting until then end, and then mana pools empty, off the stack."
  ru: "По окончании шага или фазы кончаются длившиеся до этого момента эффекты, а затем, минуя стек, пустеют хранилища маны."
"500.7":
  en: "Extra turns are inserted one by one right after the stated turn, in APNAP order if several players get them. The one created last is taken first."
  ru: "Дополнительные ходы вставляются по одному сразу после указанного хода, а для нескольких игроков — в порядке «активный игрок, неактивный игрок». Созданный последним делается первым."
