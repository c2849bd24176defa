# A model-written summary of the examples of section 606, not the official text.
"606.5/1":
  en: "Carth the Lion adds [+1] to your loyalty costs. A planeswalker with three loyalty gets two counters for a [+1] ability, and can pay a [−4] one by removing its three."
  ru: "«Карт Лев» добавляет [+1] к стоимости ваших способностей верности. Planeswalker с тремя жетонами за способность [+1] получает два жетона, а способность [−4] может оплатить, сняв свои три."
