# A model-written summary of section 705, not the official text.
"705":
  en: "Flipping a Coin"
  ru: "Подбрасывание монеты"
"705.1":
  en: "A flip needs a fair coin with two distinct sides, named heads and tails if that isn't obvious. If everyone agrees, any other method with two equally likely outcomes will do."
  ru: "Нужна честная монета с двумя различимыми сторонами; если неясно, где орел и где решка, об этом договариваются. С общего согласия годится любой другой способ с двумя равновероятными исходами."
"705.2":
  en: "If an effect cares only about heads or tails, nobody wins or loses the flip. Otherwise the flipping player calls it, winning if right and losing if wrong; no other player wins or loses it."
  ru: "Если эффекту важно лишь, выпал орел или решка, подбрасывание никто не выигрывает и не проигрывает. Иначе подбрасывающий называет сторону и выигрывает, если угадал, а если нет — проигрывает; других игроков это не касается."
"705.3":
  en: "An effect that dictates a flip's result or winner overrides the coin, even for a flip that normally has no winner."
  ru: "Эффект, задающий исход или победителя подбрасывания, важнее того, что выпало, даже если иначе это подбрасывание выиграть было бы нельзя."
