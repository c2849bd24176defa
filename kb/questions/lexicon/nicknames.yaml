# What players call well-known cards. Model-written. A word that fits several much-played cards isn't here: it is asked about.
Abrupt Decay: decay, дикей
Aether Vial: vial, виал, вайл
Ajani's Pridemate: pridemate, прайдмейт
Ancestral Recall: ancestral
Baneslayer Angel: baneslayer, бейнслеер, бейнслеерша
Birds of Paradise: bop, birds, райские птички
Blood Artist: блад артист, бладартист
Blood Moon: блад мун, бладмун, бладмуна
Bloodbraid Elf: bbe, bloodbraid, бладбрейд
Brainstorm: брейншторм
Chalice of the Void: chalice, чалис
Collected Company: coco, коко
Colossal Dreadmaw: dreadmaw, дредмо
Counterspell: контрспелл, каунтерспелл
Craterhoof Behemoth: craterhoof, hoof, кратерхуф
Cryptic Command: cryptic, криптик
Cyclonic Rift: cyc rift, cyclonic, циклоник
Dark Confidant: dark bob, конфидант
Dark Ritual: dark rit, дарк ритуал
Death's Shadow: deaths shadow
Deathrite Shaman: deathrite, drs, дезрайт
Delver of Secrets: delver, делвер
Dismember: дисмембер
Dockside Extortionist: dockside, доксайд
Doom Blade: дум блейд, думблейд
Doubling Season: даблинг сизон
Dragon's Rage Channeler: drc, darcy
Eidolon of the Great Revel: great revel
Ensnaring Bridge: ensnaring
Ephemerate: эфемерейт
Eternal Witness: e wit, ewit
Faithless Looting: looting, лутинг
Fatal Push: push, пуш, фатал пуш
Force of Negation: fon
Force of Will: fow, фов, форса
Giant Growth: гигантский рост
Goblin Bombardment: bombardment, бомбардмент
Goblin Electromancer: electromancer, электромант
Grafdigger's Cage: grafdiggers cage
Gray Merchant of Asphodel: gary, gray merchant, grey merchant, гэри, гари
Grizzly Bears: grizzlies, grizzly bear, мишки
Hardened Scales: scales
Heroic Intervention: героик
Humility: хумилити
Inquisition of Kozilek: iok
Jace, the Mind Sculptor: jtms
Kitchen Finks: finks, финксы
Laboratory Maniac: lab man, labman, lab maniac
Leyline of the Void: black leyline
Leyline of Sanctity: white leyline
Lightning Bolt: bolt, болт, молния
Lightning Greaves: greaves, гривсы
Lightning Helix: helix, хеликс
Liliana of the Veil: lotv
Lion's Eye Diamond: lions eye diamond
Llanowar Elves: llanowar elf, лановарцы, лановары
Mana Leak: мана лик
Monastery Swiftspear: swiftspear, свифтспир, свифтспира
Murktide Regent: murktide, мурктайд
Mutavault: мутаволт, мутавольт
Oblivion Ring: o ring, oring, о ринг
Orcish Bowmasters: bowmasters, bowmaster, боумастеры, боумастера
Panharmonicon: панармоникон, пангармоникон
Path to Exile: path, паф, пас ту экзайл
Pithing Needle: needle, нидл, игла
Primeval Titan: prime time, primetime, праймтайм
Prodigal Sorcerer: tim the enchanter
Pyroclasm: пироклазм
Ragavan, Nimble Pilferer: рагаван
Ravenous Chupacabra: chupacabra, chupa, чупакабра
Remand: реманд
Rest in Peace: rip, рип
Rhystic Study: rhystic, ристик
Sakura-Tribe Elder: sakura tribe, sakura elder, ste, сакура
Sensei's Divining Top: divining top, senseis top
Serra Angel: serra
Skullclamp: clamp, скуллкламп, кламп
Smothering Tithe: smothering
Smuggler's Copter: copter, looter scooter, коптер
Snapcaster Mage: snapcaster, snappy, снэпкастер, снапкастер
Sol Ring: сол ринг, солринг
Solemn Simulacrum: sad robot, solemn, грустный робот
Spellskite: skite, спеллскайт
Stoneforge Mystic: stoneforge, sfm, стоунфордж
Supreme Verdict: суприм вердикт
Swiftfoot Boots: swiftfoot
Sword of Fire and Ice: sofi, sofai
Sword of Feast and Famine: sofaf
Swords to Plowshares: swords, stp, plow, свордсы, плуг
Tarmogoyf: goyf, гойф
Teferi, Time Raveler: t3feri, three mana teferi
Teferi's Protection: tef pro, t pro
Thassa's Oracle: thoracle, торакл
Thoughtseize: тотсиз, сотсиз, сиз
Thragtusk: трагтаск
Torpor Orb: torpor, торпор орб
Toxic Deluge: токсик делюж
Trinisphere: 3ball, three ball, тринисфера
Umezawa's Jitte: jitte, джитта, джитте
Viscera Seer: висцера
Walking Ballista: ballista, баллиста
Wrath of God: wrath, wog, врас, враф, гнев бога
Wurmcoil Engine: wurmcoil, вурмкойл
Young Pyromancer: young peezy, young pyro
Zulaport Cutthroat: zulaport, зулапорт
