# A model-written summary of section 802, not the official text.
"802":
  en: "Attack Multiple Players Option"
  ru: "Опция «Атака нескольких игроков»"
"802.1":
  en: "Where attacking multiple players is allowed, the active player may attack several players in one combat, or just one."
  ru: "Если разрешена атака нескольких игроков, активный игрок может в одном бою атаковать нескольких игроков, а может и одного."
"802.2":
  en: "When multiple players can be attacked, no single defending player is picked when combat starts: every opponent of the attacker is one for the whole phase."
  ru: "При атаке нескольких игроков в начале боя одного защищающегося игрока не выбирают: всю фазу защищающимися считаются все оппоненты атакующего."
"802.2a":
  en: "\"Defending player\" always means one player: for an attacking creature, by default the one it attacks (or attacked before leaving combat), or whose planeswalker or protected battle it attacks, worked out creature by creature. If several could be meant, the controller of the spell or ability picks one."
  ru: "«Защищающийся игрок» — всегда кто-то один: для атакующего существа это по умолчанию тот, кого оно атакует (или атаковало до удаления из боя), либо тот, чьего planeswalker'а или обороняемую битву оно атакует; для каждого существа он свой. Если подходят несколько, выбирает тот, кто контролирует заклинание или способность."
"802.3":
  en: "Each attacker is declared against something of its own: a defending player, their planeswalker, or a battle they protect."
  ru: "Для каждого атакующего существа отдельно объявляют, кого оно атакует: защищающегося игрока, его planeswalker'а или обороняемую им битву."
"802.3a":
  en: "General restrictions and requirements are checked against all the attackers together; those about attacking a particular player, only against the creatures attacking that player. The attack as a whole has to be legal."
  ru: "Общие ограничения и требования проверяют по всем атакующим сразу, а относящиеся к атаке на определенного игрока — только по атакующим его существам. Вся атака в целом должна быть легальной."
"802.3b":
  en: "A band can't be split between players when it attacks."
  ru: "Существа из одной группы, собранной по Объединению, не могут атаковать разных игроков."
"802.4":
  en: "When several players are under attack, in person or through a planeswalker or battle, they declare blockers one after another in APNAP order, each finishing before the next starts."
  ru: "Если атакованы несколько игроков (сами, их planeswalker'ы или обороняемые битвы), блокирующих они объявляют по очереди в порядке «активный игрок, неактивный игрок», каждый всех своих сразу."
"802.4a":
  en: "You block only with your own creatures, and only those attackers that are aimed at you, your planeswalker or a battle you protect."
  ru: "Блокировать можно лишь существами под своим контролем и лишь тех, кто атакует вас, вашего planeswalker'а или обороняемую вами битву."
"802.4b":
  en: "One player's blocks are judged without regard to attackers aimed at other players or to other players' blockers."
  ru: "Легальность блока одного игрока проверяют без учета существ, атакующих других игроков, и чужих блокирующих."
"802.5":
  en: "Players assign combat damage in APNAP order; the step is otherwise the same as with two players."
  ru: "Боевые повреждения игроки распределяют в порядке «активный игрок, неактивный игрок»; в остальном шаг такой же, как при игре вдвоем."
