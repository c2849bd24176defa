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
  en: "A keyword counter gives its keyword to the permanent or card it is on. The possible ones, variants included, are deathtouch, decayed, double strike, exalted, first strike, flying, haste, hexproof, indestructible, lifelink, menace, reach, shadow, trample and vigilance."
  ru: "Жетон ключевого слова дает эту способность перманенту или карте, на которых лежит. Жетонами бывают Бдительность, Двойной удар, Захват, Неразрушимость, Первый удар, Повышение, Полет, Порчеустойчивость, Пробивной удар, Смертельное касание, Тень, Трупная гниль, Угроза, Ускорение, Цепь жизни и их разновидности."
"122.1c":
  en: "A permanent with shield counters loses one instead of being destroyed by an effect. Damage to it is prevented, which also removes one."
  ru: "Перманент с жетонами щита вместо уничтожения эффектом теряет один такой жетон. Повреждения ему предотвращаются, и при этом тоже снимается один жетон."
"122.1d":
  en: "A permanent with stun counters loses one instead of untapping."
  ru: "Перманент с жетонами оглушения вместо разворота теряет один такой жетон."
"122.1e":
  en: "On the battlefield a planeswalker's loyalty is its number of loyalty counters; at 0, a state-based action sends it to its owner's graveyard."
  ru: "На поле битвы верность planeswalker'а равна числу его жетонов верности; при 0 он отправляется на кладбище владельца действием, вызванным состоянием."
"122.1f":
  en: "One poison counter makes a player poisoned, and ten make them lose, as a state-based action. Two-Headed Giant has its own rules."
  ru: "С одним жетоном яда игрок считается отравленным, а с десятью проигрывает; это действие, вызванное состоянием. В Двухголовом гиганте правила свои."
"122.1g":
  en: "On the battlefield a battle's defense is its number of defense counters. At 0 a state-based action sends it to its owner's graveyard, unless an ability of it has triggered and has yet to leave the stack."
  ru: "На поле битвы оборона битвы равна числу ее жетонов обороны. При 0 она отправляется на кладбище владельца действием, вызванным состоянием, если только у нее нет сработавшей способности, еще не покинувшей стек."
"122.1h":
  en: "A permanent with a finality counter is exiled instead of going from the battlefield to a graveyard."
  ru: "Перманент с жетоном окончательности изгоняется вместо того, чтобы попасть с поля битвы на кладбище."
"122.1i":
  en: "Having any rad counters triggers an ability as that player's precombat main phase begins (see 728.1)."
  ru: "Если у игрока есть жетоны радиации, в начале его предбоевой главной фазы срабатывает способность (см. 728.1)."
"122.1j":
  en: "Each hone counter on Equipment gives the equipped creature +1/+0."
  ru: "Каждый жетон заточки на Снаряжении дает снаряженному существу +1/+0."
"122.2":
  en: "When an object changes zones its counters vanish, which doesn't count as removing them."
  ru: "При смене зоны жетоны на объекте исчезают, причем удаленными они не считаются."
"122.3":
  en: "On one permanent, +1/+1 and -1/-1 counters are removed in pairs as a state-based action, until at most one kind is left."
  ru: "Жетоны +1/+1 и -1/-1 на одном перманенте попарно удаляются действием, вызванным состоянием, пока не кончится хотя бы один вид."
"122.4":
  en: "When a permanent's ability caps its counters of some kind, a state-based action removes those over the cap."
  ru: "Если способность перманента ограничивает число жетонов какого-то вида на нем, лишние удаляются действием, вызванным состоянием."
"122.5":
  en: "Moving a counter is taking it off one object and putting it on another. If either half is impossible, nothing happens: say, the objects are the same, the counter is missing or can't be placed, or an object has left its zone."
  ru: "Переместить жетон — значит снять его с одного объекта и положить на другой. Если невозможно хотя бы одно из двух, не происходит ничего: например, объект один и тот же, жетона нет, его нельзя положить или объект покинул свою зону."
"122.6":
  en: "Counters count as put on an object both while it is on the battlefield and when it enters with them."
  ru: "Жетоны считаются положенными на объект и тогда, когда он уже на поле битвы, и тогда, когда он с ними выходит."
"122.6a":
  en: "The counters that an object enters with are put on it by its controller, unless the effect names another player."
  ru: "Жетоны, с которыми объект выходит на поле битвы, кладет контролирующий его игрок, если в эффекте не назван другой."
"122.7":
  en: "A trigger on \"the Nth counter\" fires when counters of that kind are put on the object and take the count from below N to N or above."
  ru: "Способность, ждущая жетона с номером N, срабатывает, когда на объект кладут жетоны этого вида и их число, прежде меньшее N, достигает N или превышает его."
"122.8":
  en: "When a trigger that checks for an object leaving the battlefield puts that object's counters on another, nothing is moved: the other gets new counters, as many of each kind as the first had, or only of the kinds named."
  ru: "Когда сработавшая способность, проверяющая уход объекта с поля битвы, кладет его жетоны на другой объект, они не перемещаются: тот получает новые, столько же каждого вида или только названных видов."
"122.9":
  en: "When an object is sacrificed to activate its ability that puts its counters on another, nothing is moved: the other gets new counters, as many of each kind as the first had, or only of the kinds named."
  ru: "Когда объект жертвуют для активации его способности, кладущей его жетоны на другой объект, они не перемещаются: тот получает новые, столько же каждого вида или только названных видов."
