# A model-written summary of section 122, not the official text.
"122":
  en: "Counters"
  ru: "Жетоны"
"122.1":
  en: "A counter is a marker on an object or player that changes it or matters to a rule, ability or effect. It is neither an object nor a token, has no characteristics, and is the same as any other of its name."
  ru: "Жетон — отметка на объекте или игроке, которая меняет его или важна для правила, способности либо эффекта. Это не объект и не фишка, характеристик у него нет, а одноименные жетоны взаимозаменяемы."
"122.1a":
  en: "A counter written as two signed numbers adds them to, or takes them from, the power and toughness of a creature, or of a creature card in another zone."
  ru: "Жетон с двумя числами со знаком прибавляет их к силе и выносливости существа или карты существа в другой зоне либо вычитает их."
"122.1b":
  en: "A keyword counter gives its keyword, such as flying, trample or lifelink, to the permanent or card it is on. Only the keywords on a fixed list, and their variants, come as counters."
  ru: "Жетон ключевого слова дает перманенту или карте эту способность, например Полет, Пробивной удар или Цепь жизни. Жетонами бывают только слова из закрытого списка и их разновидности."
"122.1c":
  en: "A permanent with shield counters loses one instead of being destroyed by an effect. Damage to it is prevented, which also removes one."
  ru: "Перманент с жетонами щита вместо уничтожения эффектом теряет один такой жетон. Повреждения ему предотвращаются, и при этом тоже снимается один жетон."
"122.1d":
  en: "A permanent with stun counters loses one instead of untapping."
  ru: "Перманент с жетонами оглушения вместо разворота теряет один такой жетон."
"122.1f":
  en: "One poison counter makes a player poisoned, and ten make them lose, as a state-based action. Two-Headed Giant has its own rules."
  ru: "С одним жетоном яда игрок считается отравленным, а с десятью проигрывает; это действие, вызванное состоянием. В Двухголовом гиганте правила свои."
"122.1h":
  en: "A permanent with a finality counter is exiled instead of going from the battlefield to a graveyard."
  ru: "Перманент с жетоном окончательности изгоняется вместо того, чтобы попасть с поля битвы на кладбище."
"122.1j":
  en: "Each hone counter on Equipment gives the equipped creature +1/+0."
  ru: "Каждый жетон заточки на Снаряжении дает снаряженному существу +1/+0."
"122.5":
  en: "Moving a counter is taking it off one object and putting it on another. If either half is impossible, nothing happens."
  ru: "Переместить жетон — значит снять его с одного объекта и положить на другой. Если невозможно хотя бы одно из двух, не происходит ничего."
"122.6":
  en: "Counters count as put on an object both while it is on the battlefield and when it enters with them."
  ru: "Жетоны считаются положенными на объект и тогда, когда он уже на поле битвы, и тогда, когда он с ними выходит."
