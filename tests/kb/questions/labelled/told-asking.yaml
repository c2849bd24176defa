# Ways to ask about a story, under their answers. Model-written and model-labelled.
"yes":
  - does doubling season double the tokens from raise the alarm
  - I have Leyline of Sanctity. Does it stop Thoughtseize?
  - I cast Sun Titan targeting Pacifism in my graveyard. My opponent has Sacred Wolf. Can I put Pacifism on the Wolf?
  - I have Hardened Scales and cast Walking Ballista with X=2. Does it get an extra counter?
  - I control Blood Artist and Grizzly Bears. My opponent cast Wrath of God. Does the Artist trigger for itself?
  - My opponent attacks with Hill Giant and I block with Wall of Omens. Before damage I cast Unsummon on my Wall. Does it stay blocked?
  - I cast Hill Giant and my opponent cast Counterspell on it. Does the Giant go to the graveyard?
  - I cast Hill Giant and my opponent cast Counterspell on it. Is that a legal target?
  - Does Amulet of Vigor untap Bojuka Bog when I play it?
  - I have Deathreap Ritual out. I Murder my opponent's Centaur Courser. Does the Ritual trigger?
  - My opponent casts Silence. Does it stop me from casting Opt?
  - I have Grizzly Bears. My opponent casts Diabolic Edict on me. Do I have to sacrifice a creature?
  - My opponent has Troll Ascetic and I hold Murder. Does hexproof stop me from casting it on the Troll?
  - My Arcbound Worker died and I have Ornithopter. Can I put the counter on the Ornithopter?
  - I cast Raise the Alarm, then Wrath of God. Do the tokens die?
  - I'm at 10 and my opponent Bolts me. Do I have at least 7 life?
  - My opponent has Thalia, Guardian of Thraben. I want to cast Divination. Does it cost one more?
  - I cast Ulamog, the Ceaseless Hunger. Does its cast trigger resolve before Ulamog?
  - does hexproof stop unsummon
  - does wrath of god get around hexproof
  - does leyline of sanctity stop thoughtseize
  - does leyline of the void stop doomed traveler's trigger
  - does sigarda, host of herons stop diabolic edict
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
  - He Bolts my Serra Angel, and then Shocks her. Is that lethal?
  - I have Dark Confidant and Bitterblossom. It is my upkeep. Can I choose the order?
  - He has Gladecover Scout. I hold Diabolic Edict. Can I get rid of it?
  - He has Sol Ring. I have Icy Manipulator. Can I tap his Sol Ring?
  - I have Grizzly Bears with two +1/+1 counters. I cast Cloudshift on them. Do they lose the counters?
  - I have Giada, Font of Hope. I want to cast Serra Angel, so can I pay for it with her mana?
"no":
  - does summoning sickness stop my Grizzly Bears from blocking
  - does torbran, thane of red fell double the damage from lightning bolt
  - does hexproof save a creature from Pyroclasm?
  - I control Pitiless Plunderer and Grizzly Bears. My opponent cast Wrath of God. Does the Plunderer trigger for itself?
  - He attacked with Wind Drake and I blocked with Grizzly Bears. Can the Bears block the Drake?
  - I cast Hill Giant and my opponent cast Counterspell on it. Does it count as dying?
  - I have Juggernaut. Can I keep it home?
  - I have Guttersnipe and cast Shock, then Twincast on it. Does Guttersnipe trigger for the copy?
  - I cast Watchwolf. I hold Mind Rot. I felt sad. Can I cast it now while the Wolf is still on the stack?
  - My opponent Shocks my Grizzly Bears. Does it die and come back?
  - I cast Reclamation Sage and I have Sol Ring. Am I forced to destroy it?
  - My opponent casts Murder on my Grizzly Bears. I sacrifice it to Viscera Seer in response. Is it destroyed by Murder?
  - My Archetype of Courage died before combat. Does my Glory Seeker still have first strike from it?
  - My opponent has Troll Ascetic and I hold Murder. Can I cast it on the Troll so I can attack?
  - I have Grizzly Bears in hand. Can I cast it and attack with it right away?
  - I cast Ravenous Chupacabra. My opponent has Troll Ascetic. Can I choose the Troll?
  - My Grizzly Bears has Bonesplitter on it. I cast Cloudshift on the Bears. Does Bonesplitter stay on it?
  - My opponent has Thalia, Guardian of Thraben. I want to cast Divination. Does it cost two more?
  - I control Elvish Piper. Can I play Sol Ring during my opponent's turn?
  - does doom blade get around hexproof
  - does indestructible stop swords to plowshares
  - does torpor orb stop doomed traveler's trigger
  - I Duress my opponent and see two lands and a Tarmogoyf. Can I take the Goyf?
  - He casts Pacifism on my Grizzly Bears. I cast Giant Growth on them in response. Does that save them?
  - I have Rest in Peace. I Murder his Doomed Traveler. Does he get a token out of it?
  - I have Young Pyromancer and cast Opt. He casts Shock on me in response. Does his Shock trigger my Pyromancer?
  - He has Sandswirl Wanderglyph. I cast Opt in my main phase. Can I attack him with Hill Giant this turn?
  - My friends all groan when I talk about it. Can I have Serra Angel and Craw Wurm as my commanders?
  - I have Leyline of Sanctity. My opponent casts Siege Rhino. Does the Leyline protect me from the drain?
  - I have Worship and Grizzly Bears and am at 2. He casts Exsanguinate for X = 3. Does Worship work against that?
  - I Shock their Craw Wurm. Is that enough to kill it?
  - I have Young Pyromancer and cast Divination. Does Divination resolve first?
  - I have Phyrexian Arena. Does my draw for the turn come before the Arena trigger?
  - I cast Threaten on his Craw Wurm. Do I get to keep it?
  - My opponent has Propaganda. Can I attack him with Craw Wurm without paying?
  - He has Blood Moon. I play Evolving Wilds. Can I tap the Wilds for B?
  - He has Gladecover Scout. I hold Murder. Is the Scout a legal target?
"3":
  - I cast Lightning Bolt on my opponent. How much damage is dealt?
  - I Bolt my opponent's Phyrexian Obliterator. How many permanents do I have to sacrifice?
"2":
  - My opponent casts Mulldrifter. How many cards does it draw?
  - I have Guttersnipe and cast Shock on my opponent. How much life does he lose from Guttersnipe?
  - I attacked with Vampire Nighthawk and he didn't block. How much does he get hit for?
  - My opponent casts Divination. How many cards are drawn?
  - I control Syndic of Tithes and Basilica Screecher and cast Duress. How many extort triggers do I get?
  - I cast Gray Merchant of Asphodel. How much do I drain?
"1":
  - How many times does Essence Warden trigger if I cast Hill Giant?
  - I have Exploration and played a Forest. How many more lands can I play?
  - I have Chandra, Torch of Defiance with 4 loyalty. My opponent cast Lightning Bolt on her. What is she at?
  - I have Serra Angel, Hill Giant and Grizzly Bears. My opponent casts Earthquake with X=3. How many of my creatures survive?
  - I have Impact Tremors. I cast Grizzly Bears. How much damage does he take from the Bears?
"4":
  - In Two-Headed Giant I cast Gray Merchant of Asphodel. How much life does their team lose?
  - I cast Opt, then Sol Ring, then Aetherflux Reservoir, and then I cast Ornithopter. How much life do I gain off the Thopter?
  - I have Bruvac the Grandiloquent. I cast Thought Scour on my opponent. How many cards does she mill?
"{4}":
  - My opponent has Propaganda. I want to attack him with two Grizzly Bears. What do I have to pay?
"{3}{R}":
  - How much does Banefire cost with X=3?
  - I have Goblin Electromancer. I want to cast Burst Lightning kicked. What does it cost?
"undecided":
  - I have Kiln Fiend and I destroy his Hill Giant. How big is the Fiend?
  - does rule of law stop shock
  - does mark of asylum stop lightning bolt
  - My opponent cast Mind Control on my Shivan Dragon. I have Grizzly Bears and Ashnod's Altar. Can I sacrifice the Dragon to my Altar?
  - I have Blood Artist. My opponent Shocks my Grizzly Bears. Does the Artist trigger and dome everyone for 5?
  - My opponent has Craw Wurm and I hold Shock. Can I cast it on the Wurm so I can attack?
  - I attacked with Hill Giant and he didn't block. How much does that cost him?
  - I control Elvish Piper. Can I play Hill Giant during my opponent's turn?
  - does hexproof stop shatterstorm
  - I cast Opt and he casts Mana Leak on it. What do I have to pay?
  - I cast Pacifism on his Hill Giant. Does that deal with it?
  - I have Young Pyromancer and cast Opt. He casts Shock on me in response. Does that trigger my Pyromancer?
  - He casts Opt. I hold Grizzly Bears. I have Prodigal Pyromancer. Can I respond?
  - I have Soul Warden and cast Wall of Omens. Does the Warden's trigger resolve before the Wall's trigger?
  - I have Torpor Orb. My opponent casts Grizzly Bears. Does the Orb stop the draw?
  - My opponent casts Murder on my Kitchen Finks. He says it dies, and I say it comes back. Does it?
  - I Shock their Craw Wurm. Does that work?
  - I have Thalia, Guardian of Thraben. He casts Opt. Does Thalia work on that?
"open":
  - My opponent casts Mind Control on my Serra Angel and I Disenchant it. Who controls the Angel?
"12":
  - I'm at 10. I attacked with Vampire Nighthawk and he didn't block. How much life do I end up with?
"2/2":
  - I cast Giant Growth on my Grizzly Bears. How big is it after the Growth wears off?
"3/1":
  - My Adanto Vanguard attacks and is blocked by Hill Giant. How big is it?
"futile":
  - I cast Shock on his Hill Giant. Can I kill it?
"{1}":
  - My opponent has Lodestone Golem. I want to cast Fireblast at him, sacrificing two Mountains. What do I pay?
