# What players call well-known cards. Model-written. A word that fits several much-played cards isn't here: it is asked about.
# One that is an English one here in Russian letters needs no place of its own.
Abrupt Decay: decay
Aether Vial: vial, вайл
Ajani's Pridemate: pridemate
Ancestral Recall: ancestral
Baneslayer Angel: baneslayer, бейнслеер, бейнслеерша
Banisher Priest: банишер
Basilisk Collar: коллар
Batterskull: баттерскалл, батерскул
Beast Within: бист визин
Birds of Paradise: bop, birds, райские птички
Blasphemous Act: бласфемус
Blood Artist: блад артист, бладартист
Blood Moon: блад мун, бладмун, бладмуна
Bloodbraid Elf: bbe, bloodbraid, бладбрейд
Bonecrusher Giant: бонкрашер, боункрашер
Bonesplitter: бонсплиттер
Brainstorm: брейншторм
Chalice of the Void: chalice
Cloudshift: клаудшифт
Collected Company: coco
Colossal Dreadmaw: dreadmaw
Counterspell: контрспелл, каунтерспелл
Craterhoof Behemoth: craterhoof, hoof
Cryptic Command: cryptic
Cyclonic Rift: cyc rift, cyclonic, циклоник
Dark Confidant: dark bob, конфидант
Dark Ritual: dark rit, дарк ритуал
Death's Shadow: deaths shadow
Deathrite Shaman: deathrite, drs
Delver of Secrets: delver
Demonic Tutor: демоник
Disfigure: дисфигур, дисфига
Dismember: дисмембер
Dispel: диспел
Dockside Extortionist: dockside
Doom Blade: дум блейд, думблейд
Doubling Season: даблинг сизон
Dragon's Rage Channeler: drc, darcy
Duress: дюресс, дуресс
Eidolon of the Great Revel: great revel
Embercleave: эмберклив
Ensnaring Bridge: ensnaring
Ephemerate: эфемерейт
Esper Sentinel: эспер сентинел
Essence Scatter: скаттер
Eternal Witness: e wit, ewit, витнесс, витнесска
Evolving Wilds: эволвинг
Faithless Looting: looting
Fatal Push: push, пуш, фатал пуш
Fog: фог
Force of Negation: fon
Force of Will: fow, фов, форса
Giant Growth: гигантский рост
Gitaxian Probe: гитаксиан
Goblin Bombardment: bombardment
Goblin Electromancer: electromancer, электромант
Goblin Guide: гайд, гоблин гайд
Grafdigger's Cage: grafdiggers cage
Grapeshot: грейпшот
Grave Titan: грейв титан
Gray Merchant of Asphodel: gary, gray merchant, grey merchant, гэри, гари
Grizzly Bears: grizzlies, grizzly bear, bears, мишки
Gurmag Angler: гурмаг, англер
Guttersnipe: гаттерснайп, гатерснайп
Hardened Scales: scales
Heroic Intervention: героик
Humility: хумилити
Inferno Titan: инферно титан
Inquisition of Kozilek: iok
Jace, the Mind Sculptor: jtms
Kitchen Finks: finks
Laboratory Maniac: lab man, labman, lab maniac
Leyline of Sanctity: white leyline
Leyline of the Void: black leyline
Lightning Bolt: bolt, болт, молния
Lightning Greaves: greaves
Lightning Helix: helix
Liliana of the Veil: lotv
Lingering Souls: лингеринг
Lion's Eye Diamond: lions eye diamond
Llanowar Elves: llanowar elf, лановарцы, лановары
Mana Leak: мана лик
Monastery Mentor: монастырский ментор
Monastery Swiftspear: swiftspear
Mulldrifter: мульдрифтер, маллдрифтер, муллдрифтер
Murder: мердер
Murktide Regent: murktide
Mutavault: мутаволт, мутавольт
Naturalize: натурализ, натуралайз
Negate: негейт
Oblivion Ring: o ring, oring, о ринг
Opt: опт
Orcish Bowmasters: bowmasters, bowmaster
Panharmonicon: панармоникон, пангармоникон
Path to Exile: path, паф, пас ту экзайл
Pithing Needle: needle, игла
Ponder: пондер
Preordain: преордейн
Primeval Titan: prime time, primetime
Prodigal Sorcerer: tim the enchanter
Pyroclasm: пироклазм
Questing Beast: квестинг
Ragavan, Nimble Pilferer: рагаван
Rancor: ранкор
Ravenous Chupacabra: chupacabra, chupa
Reanimate: реанимейт
Remand: реманд
Rest in Peace: rip, рип
Restoration Angel: ресто, рестоангел
Rhystic Study: rhystic
Sakura-Tribe Elder: sakura tribe, sakura elder, ste, сакура
Scavenging Ooze: скуз
Sensei's Divining Top: divining top, senseis top
Serra Angel: serra
Siege Rhino: сидж райно, райно
Skullclamp: clamp, скуллкламп, скуллкламп
Smothering Tithe: smothering
Smuggler's Copter: copter, looter scooter
Snapcaster Mage: snapcaster, snappy
Sol Ring: сол ринг, солринг
Solemn Simulacrum: sad robot, solemn, грустный робот
Solitude: солитюд, солитьюд
Soul Warden: соул варден
Spell Pierce: пирс, спелл пирс
Spell Queller: квеллер
Spell Snare: спелл снейр, снейр
Spellskite: skite, спеллскайт
Stifle: стайфл
Stoneforge Mystic: stoneforge, sfm
Stony Silence: стони
Sun Titan: сан титан
Supreme Verdict: суприм вердикт
Swiftfoot Boots: swiftfoot
Sword of Feast and Famine: sofaf
Sword of Fire and Ice: sofi, sofai
Swords to Plowshares: swords, stp, plow, плуг, свордсы
Tarmogoyf: goyf
Teferi's Protection: tef pro, t pro
Teferi, Time Raveler: t3feri, three mana teferi
Terminate: терминейт
Thassa's Oracle: thoracle
Thoughtseize: тотсиз, сотсиз, сиз
Thragtusk: трагтаск
Tireless Tracker: трекер
Torpor Orb: torpor, торпор орб
Toxic Deluge: токсик делюж
Treasure Cruise: круиз
Trinisphere: 3ball, three ball, тринисфера
Umezawa's Jitte: jitte, джитта
Unholy Heat: анхоли хит
Unsummon: ансаммон, ансамон
Vapor Snag: вейпор снэг
Viscera Seer: висцера
Walking Ballista: ballista, баллиста
Wasteland: вейстленд, вейст
Wrath of God: wrath, wog, гнев бога, врас, враф
Wurmcoil Engine: wurmcoil
Young Pyromancer: young peezy, young pyro, янг пиро
Zulaport Cutthroat: zulaport
