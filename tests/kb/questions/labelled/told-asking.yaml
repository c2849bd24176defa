# Ways to ask about a story, under their answers. Model-written and model-labelled.
"yes":
  - They cast Shock on my Savannah Lions and I respond with Giant Growth on it. Does that save the Lions?
  - I am at 3 with Platinum Angel. My opponent casts Lava Spike on me. Does the Angel stop me from losing?
  - My opponent attacks with Craw Wurm. I have Fog in hand. Will that stop the damage?
  - I have Leyline of Sanctity. My opponent wants to cast Lava Spike on me. Does the Leyline stop it?
  - I have Grafdigger's Cage. My opponent casts Zombify on his Craw Wurm. Does the Cage stop that?
  - I have Torpor Orb. My opponent casts Elvish Visionary. Does the Orb stop the draw?
  - I cast Unsummon on their Darksteel Myr. Does that get it off the board?
  - His only creature is Gladecover Scout. I cast Diabolic Edict on him. Does that get around the hexproof?
  - My opponent casts Murder on my Kitchen Finks. I assumed that my Finks comes back. Does it?
  - I have Young Pyromancer and cast Divination. Do I get the token before Divination resolves?
  - I have Soul Warden and cast Wall of Omens. Can I draw before I gain the life?
  - I have Juggernaut. Does it have to attack?
  - I control my commander Krenko, Mob Boss. My opponent casts Divination. Can I cast Fierce Guardianship for free?
  - I have Viscera Seer and Hill Giant. He casts Murder on the Giant. Can I sacrifice it?
  - I have Blood Artist. He casts Wrath of God. Does he get drained?
"no":
  - I have Leyline of Sanctity. My opponent casts Siege Rhino. Does the Leyline protect me from the drain?
  - I have Worship and Grizzly Bears and am at 2. He casts Exsanguinate for X = 3. Does Worship work against that?
  - I Shock their Craw Wurm. Is that enough to kill it?
  - I have Young Pyromancer and cast Divination. Does Divination resolve first?
  - I have Phyrexian Arena. Does my draw for the turn come before the Arena trigger?
  - I cast Threaten on his Craw Wurm. Do I get to keep it?
  - My opponent has Propaganda. Can I attack him with Craw Wurm without paying?
  - He has Blood Moon. I play Evolving Wilds. Can I tap the Wilds for B?
  - He has Gladecover Scout. I hold Murder. Is the Scout a legal target?
"4":
  - I cast Opt, then Sol Ring, then Aetherflux Reservoir, and then I cast Ornithopter. How much life do I gain off the Thopter?
  - I have Bruvac the Grandiloquent. I cast Thought Scour on my opponent. How many cards does she mill?
"{4}":
  - My opponent has Propaganda. I want to attack him with two Grizzly Bears. What do I have to pay?
"{3}{R}":
  - I have Goblin Electromancer. I want to cast Burst Lightning kicked. What does it cost?
"undecided":
  - I have Soul Warden and cast Wall of Omens. Does the Warden's trigger resolve before the Wall's trigger?
  - I have Torpor Orb. My opponent casts Grizzly Bears. Does the Orb stop the draw?
  - My opponent casts Murder on my Kitchen Finks. He says it dies, and I say it comes back. Does it?
  - I Shock their Craw Wurm. Does that work?
  - I have Thalia, Guardian of Thraben. He casts Opt. Does Thalia work on that?
