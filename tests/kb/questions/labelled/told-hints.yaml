# Stories that hint at a fact, leave one out, or have two cards of one name, under their answers. Model-written and model-labelled.
"undecided":
  - I cast Opt with Guttersnipe out. Does it trigger when Opt resolves?
  - I cast Opt with Guttersnipe out. Am I wrong that it triggers?
  - I cast Flickerwisp on her Gray Ogre. Is it gone for good?
  - I have Sram, Senior Edificer and cast Short Sword. Does the Sword draw me a card?
  - I cast Opt and then Grapeshot at her. How much damage does Grapeshot deal?
  - I have three creatures and activate Krenko, Mob Boss. How many Goblins do I get?
  - I have my Essence Wardens out. I cast Gray Ogre. How much life do I gain?
  - I attack with Shivan Dragon with six Mountains untapped. What is the most damage she can take?
  - I have Thalia, Guardian of Thraben. I want to cast Opt for free. What do I pay?
  - I attack with Craw Wurm. She has Runeclaw Bear and decides to be brave. How much damage does she take?
  - I attack with Craw Wurm. She sighs and gives up her Runeclaw Bear. How much damage does she take?
  - I attack with Gray Ogre and my friends come along too. How much damage does he take?
  - I attack with Gray Ogre. He has a blocker. How much damage does he take?
  - I attack with Gray Ogre but nothing comes of it. How much damage does he take?
  - I cast Shock on her Canyon Minotaur to finish it off. Does it die?
  - I have Gray Ogre. I was chanted. Can I cast Shock?
  - We are playing zorbmagic. I have Gray Ogre. Can it attack?
  - I have Essence Warden, not that she does anything any more. I cast Gray Ogre. Do I gain life?
  - My Runeclaw Bear is tapped, and my Gray Ogre too. Can the Ogre block?
  - I cast Galvanic Blast on Air Elemental. Does it die?
  - I cast Unholy Heat on Air Elemental. Does it die?
  - I Shock her Kird Ape. Does it die?
  - I cast Tribal Flames at her. How much damage does it deal?
  - I play Glacial Fortress. Does it enter tapped?
  - I have Bloodghast. Does it have haste?
  - I play Icy Manipulator on her Gray Ogre. Is the Ogre tapped?
  - I have two Guttersnipes and cast Opt. How much damage does Guttersnipe deal?
  - I have Gray Ogre. How big was it before I cast Glorious Anthem?
  - I have Gray Ogre. Can I cast Runeclaw Bear from there?
  - I cast Gray Ogre and without passing the turn I attack with it. Is that legal?
  - Can I Shock Gravedigger in response to its trigger so my opponent doesn't get the card back?
  - I have six lands, and Gray Ogre is in exile where it should stay. Can I cast it?
"yes":
  - I have a tapped Devoted Druid. Can I untap it?
  - I cast Titanic Growth on my Gray Ogre. On her turn she Shocks it. Does it die?
  - I cast Shock on her Gray Ogre to finish it off. Does it die?
  - I cast Galvanic Blast on Gray Ogre. Does it die?
  - I have two Swamps and cast Defile on her Gray Ogre. Does it die?
  - He casts Murder on my Gray Ogre. Is it toast?
  - Does Doomed Traveler trigger from being sacrificed?
  - I cast Gray Ogre and next turn I attack with it. Is that legal?
  - I cast Gray Ogre. On turn five I attack with it. Is that legal?
  - I cast Gray Ogre. He takes his turn, then I attack with it. Is that legal?
  - I cast Gray Ogre. He passes back and I attack with it. Is that legal?
  - I Sneak Attack in Gray Ogre. Does my Essence Warden trigger?
  - He cast Path to Exile on my Gray Ogre and I searched for a basic land. Does my Lotus Cobra trigger?
  - He played Glorious Anthem. I cast Bloodbraid Elf and cascade into Divination. Can I cast it?
"no":
  - I cast Flickerwisp on her Gray Ogre. Does it stay in exile?
  - I have Young Pyromancer and Gray Ogre. She laughs and Bolts the Ogre. Does the Pyromancer trigger?
  - I have Young Pyromancer and attack with Gray Ogre. She doesn't block and casts Opt. Does the Pyromancer trigger?
  - I already passed. Can I cast Divination?
  - I have no artifacts and cast Galvanic Blast on Air Elemental. Does it die?
  - I have no delirium and cast Unholy Heat on Air Elemental. Does it die?
"1":
  - I have Blood Artist, and so does my opponent. I cast Murder on his Gray Ogre. How much life do I lose?
  - I have Essence Warden. Then I cast another. How much life do I gain?
"2":
  - I attack with Gray Ogre and right after combat she Shocks it. How much damage does she take?
  - I have two Essence Wardens and cast Gray Ogre. How many Essence Warden triggers do I get?
  - I have Wild Growth on my Forest and tap the Forest. How much mana does it make?
  - I have Mayhem Devil. My opponent cracked two Treasures to pay for one spell. How many triggers do I get?
  - She casts Raise the Alarm. How many tokens is that?
"4":
  - I have Gray Ogre and Runeclaw Bear. The Ogre attacks alongside the Bear. How much damage does she take?
  - I have Thought Reflection and cast Divination. How many cards do I draw from Divination?
  - I attack with Air Elemental. She has Gray Ogre and looks worried. How much damage does she take?
  - У меня Mana Reflection. Сколько маны я получу, повернув два Леса?
"5":
  - Avenger of Zendikar enters with 5 lands. How many Plants do I get?
