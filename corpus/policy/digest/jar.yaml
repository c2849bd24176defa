# Model-written summaries, not the official text.
JAR Introduction:
  title: Introduction | Введение
  en: Regular REL is about fun and teaching, and the IPG's penalties and fixes don't apply. Fix an accident with common sense, or as both players agree, remind the player and give extra time. A player who keeps repeating a mistake can be told that the next one is a Game Loss. One who upsets others is asked to stop, may get a Game Loss if they don't try, and after that is a Serious Problem.
  ru: На обычном уровне главное — удовольствие от игры и обучение; наказания и исправления из IPG здесь не применяются. Случайную ошибку исправляют по здравому смыслу или так, как согласны оба игрока, напоминают правило и добавляют время. Того, кто раз за разом повторяет ошибку, можно предупредить, что следующая обернётся поражением в партии. Того, кто мешает другим, просят прекратить; если он и не пытается, можно дать поражение в партии, а дальше это уже серьёзная проблема.
JAR Common Issues:
  title: Common Issues | Частые ситуации
  en: The fixes at Regular REL for a forgotten trigger, a card seen, an extra card drawn, any other play error and a wrong deck. None of them carries a penalty.
  ru: Как на обычном уровне исправлять забытый триггер, случайно увиденную карту, лишнюю взятую карту, прочие игровые ошибки и ошибки в колоде. Наказаний за них не предусмотрено.
JAR A player forgets a triggered ability:
  title: A player forgets a triggered ability | Игрок забыл о срабатывающей способности
  parent: JAR Common Issues
  en: A forgotten "may" is taken as declined. Any other trigger goes on the stack now, unless important decisions have been made since without it. Opponents needn't point it out.
  ru: Если в способности есть слово «можете», считается, что игрок отказался. Любой другой триггер кладут в стек сейчас, если только с тех пор без него не были приняты важные решения. Оппонент напоминать о нём не обязан.
JAR A player sees a card in a library that they shouldn’t have seen:
  title: A player sees a card in a library that they shouldn’t have seen | Игрок увидел карту библиотеки, которую не должен был видеть
  parent: JAR Common Issues
  en: The card is shuffled into the random part of the library, and cards with known places stay in them.
  ru: Карту втасовывают в случайную часть библиотеки; карты, положение которых известно, остаются на своих местах.
JAR A player accidentally draws more cards or has more cards in their hand than they were supposed to:
  title: A player accidentally draws more cards or has more cards in their hand than they were supposed to | Игрок случайно взял лишние карты
  parent: JAR Common Issues
  en: If everyone knows which cards are extra, they go back. Otherwise as many random cards from the hand go on top of the library, with no shuffle. From an opening hand they are shuffled in, and the mulligans go on.
  ru: Если всем известно, какие карты лишние, их возвращают на место. Иначе столько же случайных карт из руки кладут на верх библиотеки и не тасуют её. Лишние карты стартовой руки втасовывают в колоду, после чего пересдачи продолжаются.
JAR A player makes an in-game error not mentioned above:
  title: A player makes an in-game error not mentioned above | Прочие игровые ошибки
  parent: JAR Common Issues
  en: Usually, correct whatever is illegal right now and play on. A forgotten draw or discard is done now. If the error was caught soon and is easy to undo, the judge may back up to it.
  ru: Обычно устраняют то, что недопустимо прямо сейчас, и играют дальше. Если игрок забыл взять или сбросить карту, он делает это сейчас. Когда ошибку заметили быстро и откатить несложно, судья может сделать откат.
JAR A player has illegal, insufficient, or another player’s cards in their deck:
  title: A player has illegal, insufficient, or another player’s cards in their deck | В колоде нелегальные или чужие карты либо карт не хватает
  parent: JAR Common Issues
  en: Take out the cards that don't belong, shuffle in those that do, and make up a short deck with basic lands that the player picks. A draw that showed the error is finished afterwards.
  ru: Посторонние карты убирают, недостающие втасовывают, а если колода меньше минимума, игрок добавляет базовые земли по своему выбору. Если ошибка вскрылась при взятии карты, карту берут после исправления.
JAR General Unwanted Behaviors:
  title: General Unwanted Behaviors | Нежелательное поведение
  en: For poor shuffling, slow play, advice in a match or draft, lateness, bets, and results bought or left to chance, teach the player first; a Game Loss may follow if it goes on. More than ten minutes late forfeits the match. Doing any of these on purpose, knowing the rule, is a Serious Problem.
  ru: При плохом тасовании, медленной игре, подсказках в матче или на драфте, опоздании, ставках, покупке результата или определении его жребием игроку прежде всего объясняют правило; если он продолжает, можно дать поражение в партии. Опоздавшему больше чем на десять минут засчитывают поражение в матче. Если игрок делает что-то из этого нарочно, зная о запрете, это серьёзная проблема.
JAR Serious Problems:
  title: Serious Problems | Серьёзные проблемы
  en: Aggression, harassment, theft, and knowingly breaking rules or lying for an advantage get a player disqualified, and the organizer may send them out of the venue. Bluffing about hidden cards is fine. Explain the reason, and report the Disqualification to Wizards of the Coast.
  ru: За агрессию, травлю, кражу, а также за сознательное нарушение правил или ложь ради преимущества игрока дисквалифицируют, и организатор может удалить его с площадки. Блефовать о скрытых картах можно. Игроку объясняют причину, а о дисквалификации сообщают в Wizards of the Coast.
JAR Resources:
  title: Resources | Где спросить
  en: Where to ask other judges, and where the Tournament Rules are published.
  ru: Где задать вопрос другим судьям и где опубликованы Турнирные правила.
