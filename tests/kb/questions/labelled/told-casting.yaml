# Ways to tell how a spell is cast, paid for and aimed, under their answers. Model-written and model-labelled.
"yes":
  - I cast Raise the Alarm. Can I cast Stoke the Flames tapping the tokens?
  - I use Bite Down with my Craw Wurm on their Hill Giant. Does the Giant die?
  - I cast Tragic Slip with morbid on their Craw Wurm. Does it die?
  - I cast Unholy Heat with delirium on Craw Wurm. Does it die?
  - opp counterspells my flashbacked lingering souls is it exiled
  - Can Phyrexian Metamorph copy Sol Ring?
  - Can Raise Dead get back my Hill Giant?
  - Can Farseek find Watery Grave?
  - Can I return my Island to cast Daze on their Hill Giant?
  - My opponent cracks Arid Mesa. Can I Stifle it?
  - I have Blood Artist and Grizzly Bears. Wrath of God is cast. Does the Artist trigger?
  - I cast Village Rites sacrificing Doomed Traveler. Do I get a Spirit?
  - I cast Burst Lightning kicked on their Hill Giant. Does it die?
"no":
  - I have Young Pyromancer. My Grizzly Bears gets Turn to Frog. Does the Pyromancer trigger?
  - Can I cast Force of Will on their Opt by pitching a red card?
  - I take Craw Wurm with Mind Control and it dies. Does it go to my graveyard?
  - Can Goryo's Vengeance get back Craw Wurm?
  - Can Farseek find Sol Ring?
  - Can Rampant Growth get Watery Grave?
  - Can I return my Mountain to cast Daze on their Hill Giant?
  - I cast Burst Lightning without kicker on their Hill Giant. Does it die?
  - my thragtusk was exiled with path to exile does my guttersnipe trigger
"4":
  - I cast Galvanic Blast with metalcraft at my opponent. How much damage does he take?
  - My opponent has Ghostly Prison. How much mana do I pay to attack with two creatures?
"{1}{B}":
  - I cast Gurmag Angler delving five cards. What do I pay?
"{4}{U}":
  - I have two Goblin Electromancers. How much is Cyclonic Rift overloaded?
"{2}":
  - opp has suppression field how much to crack polluted delta
undecided:
  - I Shock my Favored Hoplite. The Hoplite is being targeted by a spell. How many times does it trigger?
  - Opt is cast. Does my Young Pyromancer trigger?
  - Wrath of God resolves. Does my Guttersnipe trigger?
  - I cast Treasure Cruise delving nine cards. What do I pay?
  - I have Puresteel Paladin and three artifacts. What does it cost to equip Colossus Hammer?
  - Can I copy my opponent's Hill Giant with Glasspool Mimic?
  - Can I Counterspell a creature that already resolved?
  - I cast Army of the Damned. Can I cast Stoke the Flames tapping the tokens?
  - I Naturalize his Sol Ring with Reclamation Sage. Does my Young Pyromancer trigger?
  - How much does Wear // Tear cost?
