# A model-written summary of section 732, not the official text.
"732":
  en: "Taking Shortcuts"
  ru: "Сокращения"
"732.1":
  en: "Players usually use shortcuts that everyone understands, rather than announcing every action and pass."
  ru: "Обычно игроки пользуются понятными всем сокращениями, а не объявляют каждое действие и каждый пас."
"732.1a":
  en: "Shortcuts are mostly informal: any will do, so long as all the players understand what each means."
  ru: "Сокращения в основном неформальны: годятся любые, лишь бы все игроки понимали намерения друг друга."
"732.1b":
  en: "When actions could repeat without end, in a loop, the shortcut rules settle how many times they do and how it stops, without playing it out."
  ru: "Когда действия можно повторять без конца, образуя петлю, правила сокращений позволяют определить число повторов и выход из нее, не выполняя их на деле."
"732.1c":
  en: "The Tournament Rules have their own version of shortcuts and loops, which prevails at a tournament."
  ru: "В Турнирных правилах сокращения и петли описаны по-своему, и на турнире при расхождении действуют они."
"732.2":
  en: "The subrules give the steps of taking a shortcut."
  ru: "Порядок применения сокращения описан в подпунктах."
"732.2a":
  en: "The player with priority may propose a legal, predictable sequence of everyone's choices, which can include loops repeated a stated number of times and can span turns. It can't depend on how an event turns out, and must end where some player has priority."
  ru: "Игрок с приоритетом может предложить легальную и предсказуемую последовательность решений всех игроков, в том числе с петлями на заданное число повторов и на несколько ходов. Она не может зависеть от исхода событий и должна кончаться там, где у кого-то из игроков есть приоритет."
"732.2b":
  en: "In turn order, each other player accepts the sequence or cuts it short at a point where they will choose differently, without having to say how. That point is its new end."
  ru: "Остальные в порядке ходов либо соглашаются, либо укорачивают последовательность до места, где поступят иначе, не обязательно говоря как. Это место становится ее новым концом."
"732.2c":
  en: "When all have answered, the game moves to the last proposed end, with every choice on the way made. If it was cut short, the player now with priority must depart from the original proposal."
  ru: "Когда все ответили, партия переходит к последней предложенной точке, и все решения до нее считаются принятыми. Если сокращение укоротили, игрок с приоритетом обязан поступить иначе, чем предлагалось сначала."
"732.3":
  en: "If several players' independent actions keep bringing back the same game state, the active player must choose differently to end the loop. If they aren't part of it, the first in turn order who is must."
  ru: "Если независимые действия нескольких игроков раз за разом возвращают игру в то же состояние, прервать петлю другим решением обязан активный игрок. Если он в ней не участвует — первый участник в порядке ходов."
"732.4":
  en: "A loop of nothing but mandatory actions draws the game."
  ru: "Петля из одних обязательных действий означает ничью."
"732.5":
  en: "Nobody has to break a loop by an action that the objects in it don't call for."
  ru: "Никто не обязан прерывать петлю действием, которого не требуют вовлеченные в нее объекты."
"732.6":
  en: "If a loop has something happen \"unless\" a player acts, nobody has to act to break it. If nobody does, that part counts as mandatory."
  ru: "Если в петле что-то происходит, «если только» игрок не совершит действие, совершать его ради выхода из петли никто не обязан. Когда желающих нет, эта часть петли считается обязательной."
