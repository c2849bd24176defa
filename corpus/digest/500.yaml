# A model-written summary of section 500, not the official text.
"500":
  en: "General"
  ru: "Общие положения"
"500.2":
  en: "A step or phase with priority ends only when everyone passes in a row on an empty stack; the stack emptying isn't enough."
  ru: "Шаг или фаза, где игроки получают приоритет, кончается, только когда все подряд спасовали при пустом стеке; одного опустевшего стека мало."
"500.7":
  en: "Extra turns are inserted one by one right after the stated turn, in APNAP order if several players get them. The one created last is taken first."
  ru: "Дополнительные ходы вставляются по одному сразу после указанного хода, а для нескольких игроков — в порядке «активный игрок, неактивный игрок». Созданный последним делается первым."
