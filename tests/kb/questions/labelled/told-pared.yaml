# Stories with words that must be pared away, and with words that only look so. Model-written and model-labelled.
"yes":
  - My opponent has a Wall of Omens gumming up the ground. I attack with Craw Wurm and he blocks with the Wall. Does the Wall die?
  - My friend who was keeping score had wandered off to get pizza. I cast Shock on my opponent's Grizzly Bears. Do they die?
  - His Hill Giant has been chewing through my blockers. I cast Lightning Bolt on it to clear the way. Does it die?
  - I'm at 2. My opponent casts Shock at me at the worst possible time, and I have nothing to stop it. Do I lose?
  - After a long race, with me at 2 life, he casts Shock at me. Do I lose?
  - My opponent has Darksteel Myr, which is supposedly impossible to kill. I cast Swords to Plowshares on it. Is it exiled?
  - I have a Giant Spider, the bane of his existence, and he attacks with Wind Drake. Can the Spider block it?
  - My whole deck is burn and my opponent is on tokens. I cast Shock on his Grizzly Bears. Do they die?
  - He attacks with Bog Wraith and says it's unblockable because of swampwalk. I have only Plains and a Hill Giant. Can the Giant block?
  - They attack with Boggart Brute. I have a Hill Giant and a Wall of Omens, both untapped. Can I block the Brute with both?
  - I cast Swords to Plowshares on Hill Giant. It is my own Giant. Do I gain life?
  - I Bolted my opponent. He was at 2. Does he lose?
  - I attack with Carnage Tyrant and they cast Settle the Wreckage on me. Does he get exiled?
  - My opponent put Arrest on my Serra Angel last turn. I cast Disenchant on the Arrest in my main phase. He thinks it's too early. Can she attack?
"no":
  - My opponent has a Gladecover Scout that is slowly killing me. Can I target the Scout with Shock?
  - I had Soul Warden until my opponent cast Shock on her. I cast Hill Giant. Do I gain life?
  - My Hill Giant is under a Pacifism. He attacks with Grizzly Bears. Can my Giant block?
  - I cast Shock on his Hill Giant, which he has been protecting all game. In our league you get a point for killing a creature. Does it die?
  - I'm putting together my first Commander deck around Talrand, Sky Summoner and I found a Lightning Bolt in a shoebox. Can I have it in the deck?
"2":
  - I had three artifacts out when I cast Galvanic Blast at my opponent. In response he cast Naturalize on one of the three, my Sol Ring. How much damage does the Blast deal?
"4/4":
  - I have Nightmare out with six lands. Four of them are Swamps and the other two are Mountains. How big is it?
  - My Grizzly Bears have been growing all game. They have two +1/+1 counters. How big are they?
"{4}":
  - There are seven artifacts on the table, but four of those are my opponent's and three are mine. What does Myr Enforcer cost me?
"undecided":
  - I Bolted my opponent. He is at 2. Does he lose?
  - I cast Lightning Bolt at my opponent. He is at 17. Then I cast Shock at him. What is his life total?
  - I have three artifacts. I cast Galvanic Blast at him, and in response he casts Naturalize on my Sol Ring. How much damage does the Blast deal?
  - I cast Cruel Edict hoping to get rid of my opponent's Craw Wurm. He also has a Hill Giant. Does the Wurm die?
  - I've been feeding my Scavenging Ooze all game. My opponent casts Shock on it. Does it die?
  - I have Soul Warden. My opponent obliterated my whole team. I cast Hill Giant. How much life do I gain?
  - I have Soul Warden, a distant memory. I cast Hill Giant. How much life do I gain?
  - I have Soul Warden in my binder. I cast Hill Giant. How much life do I gain?
  - I have Soul Warden. I thought she was on the battlefield, but I was wrong. I cast Hill Giant. Do I gain life?
  - I cast Shock on his Grizzly Bears. I thought he might pump them, and that's exactly what happened. Do the Bears die?
  - I cast Shock on his Grizzly Bears. He would not allow that, thanks to a timely Negate. Do the Bears die?
  - I cast Shock on his Grizzly Bears. Sorry, wrong way round. Do the Bears die?
  - I have a huge Grizzly Bears. He casts Shock on them. Do they die?
  - I have Grizzly Bears, and I'm glad they are airborne. He attacks with Wind Drake. Can the Bears block?
  - I have Lava Axe in hand, and my opponent is agonizing over his attackers. Can I cast it?
  - I have Hill Giant in hand but I can't afford it. Can I cast it?
  - I cast Burst Lightning on his Hill Giant, happy to splurge on the kicker. Does it die?
  - I cast Grapeshot at my opponent after a long string of spells. How much damage does he take?
  - I was hoping to draw my Soul Warden. I cast Hill Giant. Do I gain life?
