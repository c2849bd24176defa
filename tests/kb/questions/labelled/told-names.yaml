# Names and game words as players type them, under the answers. Model-written and model-labelled.
"2":
  - i have llanowar elves and elvish mystic, i attack with both elves. how much damage do they take
  - I cast Walking Ballista paying {2}{G}{G}. How many counters does it enter with?
"2/3":
  - у меня Monastery Swiftspear, кастую Opt. какого размера свифта?
"3":
  - опп сворднул моего Hill Giant. сколько жизней я получу?
  - у меня Elvish Archdruid и две фишки Эльфов. сколько маны даст Elvish Archdruid?
"3/4":
  - i cast animate dead on serra angel in my graveyard how big is it
"4/2":
  - bonesplitter is on my bears how big are they
"yes":
  - у меня элвиш мистик, опп играет гат шот в него. мистик умрёт?
  - мой вампайр найтхок блочит серра энджел. ангел умрёт?
  - кастую Cyclonic Rift с оверлоудом, у оппа Gladecover Scout. скаут вернётся в руку?
  - у меня Corpse Knight, кастую Grizzly Bears. найт триггерит?
  - дэшнул Zurgo Bellstriker. у него есть хейст?
  - i have bear cub, opp shocks the cub does it die
  - i have land tax and opp casts naturalize on it is it destroyed
  - does my one ring survive naturalize
  - opp fatal pushes my llanowar elves do they die
  - can i chaos warp their sol ring
  - can i murder my opponents creature
  - can i bolt my opponents face
  - can i tap a forest for G
  - can doom blade target a colorless creature
  - can i cast rancor on my general
  - their hill giant is wearing bonesplitter can i shock it
  - i have path of ancestry and i path their serra angel is it exiled
  - i have serra angel, opp has a 3/3 angel. i bolt their angel. does it die
  - на моём командире Swiftfoot Boots. могу дать в него свой Giant Growth?
"no":
  - i have blood artist and a blood token, i sac the blood. does blood artist trigger
  - Darcy casts Opt. Does my Young Pyromancer trigger?
  - можно активировать чужого Prodigal Sorcerer?
  - можно атаковать своего плейнсволкера?
  - my opponent has Ghostly Prison, i have only one Forest. can i attack with Grizzly Bears?
  - опп кинул лайтнинг страйк в мою Serra Angel, она умрёт?
  - у оппа Атракса, я даю в неё Shock. она умрёт?
  - существо с менейсом можно заблокировать одним существом?
  - my 2/2 w/ flying attacks, can a 3/3 w/o reach block it
  - can i tap a forest for U
  - can i cast lightning helix with RR
undecided:
  - i have serra angel and an angel token, opp murders the angel. does serra angel die
  - can only fliers block serra angel
  - can i sac a creature in my hand to viscera seer
  - can my serra angel block their commander
  - у меня Hill Giant. какая сила у Акулы?
  - опп чекнул моего Hill Giant. он умрёт?
  - i am one mana short. does my guttersnipe trigger
