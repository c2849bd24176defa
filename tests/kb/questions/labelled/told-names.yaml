# Names and game words as players type them, under the answers. Model-written and model-labelled.
"2":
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
"no":
  - опп кинул лайтнинг страйк в мою Serra Angel, она умрёт?
  - у оппа Атракса, я даю в неё Shock. она умрёт?
  - существо с менейсом можно заблокировать одним существом?
  - my 2/2 w/ flying attacks, can a 3/3 w/o reach block it
  - can i tap a forest for U
  - can i cast lightning helix with RR
undecided:
  - can my serra angel block their commander
  - у меня Hill Giant. какая сила у Акулы?
  - опп чекнул моего Hill Giant. он умрёт?
  - i am one mana short. does my guttersnipe trigger
