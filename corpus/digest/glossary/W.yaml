# Model-written definitions of the glossary terms under W, not the official text.
"Walker Token":
  en: "A creature token called Walker, which is a black Zombie, 2/2."
  ru: "Фишка существа по имени Ходячий: черный Зомби 2/2."
"Wall":
  en: "An ordinary creature type. Being a Wall no longer stops a creature from attacking: defender does that, and old Walls were given it."
  ru: "Обычный тип существа. Сам по себе он больше не запрещает атаковать: это делает Защитник, которого старым Стенам добавили в Оракле."
"Ward":
  en: "A triggered ability. When an opponent's spell or ability targets the permanent, it is countered unless that player pays the ward cost. Targeting it is still legal, and what can't be countered gets through."
  ru: "Срабатывающая способность. Когда перманент становится целью заклинания или способности оппонента, они отменяются, если тот не заплатит стоимость Оберега. Выбирать такой перманент целью не запрещено, а то, что не может быть отменено, подействует и без оплаты."
"Warp":
  en: "A keyword ability. Cast from your hand for this alternative cost, the permanent is exiled when the next end step begins. On a later turn its owner can cast it from exile at its usual cost."
  ru: "Способность с ключевым словом. Перманент, разыгранный из руки за эту альтернативную стоимость, изгоняется в начале следующего заключительного шага. В последующие ходы владелец может разыграть его из изгнания за обычную стоимость."
"Waterbend":
  en: "A keyword action. You pay the stated cost, and each of your artifacts or creatures that you tap for it covers {1} of that cost's generic mana."
  ru: "Действие с ключевым словом. Вы платите указанную стоимость, причем каждый ваш артефакт или существо, повернутые для этого, заменяют в ней одну немаркированную ману."
"Web-slinging":
  en: "A static ability. You may cast the spell for this alternative cost if you also return one of your tapped creatures to its owner's hand."
  ru: "Статическая способность. Заклинание можно разыграть за эту альтернативную стоимость, если при этом вернуть свое повернутое существо в руку владельца."
"Win the Game":
  en: "You win when no opponent is left in the game, or when an effect says so. Teams win together: in Two-Headed Giant when either player does, in Emperor when the emperor does."
  ru: "Игрок побеждает, когда в партии не осталось его оппонентов или когда так говорит эффект. Команда побеждает целиком: в Двухголовом гиганте — с победой любого из двоих, в Императоре — с победой императора."
"Wither":
  en: "A static ability. The source's damage to creatures takes the form of -1/-1 counters, which don't wear off. Its other damage is normal."
  ru: "Статическая способность. Повреждения от такого источника ложатся на существ жетонами -1/-1 и в конце хода не проходят. Всем остальным он наносит повреждения как обычно."
"Wizardcycling":
  en: "A form of cycling: pay the cost and discard this card to fetch a Wizard card from your library into your hand, revealing it, and shuffle."
  ru: "Разновидность Цикла: заплатите стоимость и сбросьте эту карту, чтобы найти в своей библиотеке карту Чародея, показать ее, положить в руку и перетасовать библиотеку."
"World":
  en: "A supertype of certain old enchantments. Under the world rule, only the newest world permanent stays on the battlefield."
  ru: "Супертип некоторых старых чар. По правилу мировых чар на поле битвы остается только самый новый перманент с ним."
"World Rule":
  en: "A state-based action: of all world permanents, whoever controls them, only the one that became world most recently stays, and the rest go to the graveyard. If there is a tie for newest, all go."
  ru: "Действие, вызванное состоянием: из всех мировых перманентов, чьи бы они ни были, остается тот, что стал мировым последним, а прочие идут на кладбища владельцев. Если самых новых несколько, уходят все."
"Worthy":
  en: "Said of a legendary creature that is red, white or both, unless it is a Villain."
  ru: "Так называют легендарное существо, у которого есть красный или белый цвет и нет типа Злодей."
