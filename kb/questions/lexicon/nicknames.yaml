# What players call well-known cards. Model-written. A word that fits several much-played cards isn't here: it is asked about.
Abrupt Decay: decay, дикей
Aether Vial: vial, виал, вайл
Ajani's Pridemate: pridemate, прайдмейт
Ancestral Recall: ancestral, анцестрал, ансестрал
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
Chalice of the Void: chalice, чалис
Cloudshift: клаудшифт
Collected Company: coco, коко
Colossal Dreadmaw: dreadmaw, дредмо, дредмоу, дредмау
Counterspell: контрспелл, каунтерспелл
Craterhoof Behemoth: craterhoof, hoof, кратерхуф
Cryptic Command: cryptic, криптик
Cyclonic Rift: cyc rift, cyclonic, циклоник
Dark Confidant: dark bob, конфидант
Dark Ritual: dark rit, дарк ритуал
Death's Shadow: deaths shadow
Deathrite Shaman: deathrite, drs, дезрайт
Delver of Secrets: delver, делвер
Demonic Tutor: демоник
Disfigure: дисфигур, дисфига
Dismember: дисмембер
Dispel: диспел
Dockside Extortionist: dockside, доксайд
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
Faithless Looting: looting, лутинг
Fatal Push: push, пуш, фатал пуш
Fog: фог
Force of Negation: fon
Force of Will: fow, фов, форса
Giant Growth: гигантский рост
Gitaxian Probe: гитаксиан
Goblin Bombardment: bombardment, бомбардмент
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
Kitchen Finks: finks, финксы
Laboratory Maniac: lab man, labman, lab maniac
Leyline of Sanctity: white leyline
Leyline of the Void: black leyline
Lightning Bolt: bolt, болт, молния
Lightning Greaves: greaves, гривсы
Lightning Helix: helix, хеликс
Liliana of the Veil: lotv
Lingering Souls: лингеринг
Lion's Eye Diamond: lions eye diamond
Llanowar Elves: llanowar elf, лановарцы, лановары
Mana Leak: мана лик
Monastery Mentor: монастырский ментор
Monastery Swiftspear: swiftspear, свифтспир, свифтспира
Mulldrifter: мульдрифтер, маллдрифтер, муллдрифтер
Murder: мердер
Murktide Regent: murktide, мурктайд
Mutavault: мутаволт, мутавольт
Naturalize: натурализ, натуралайз
Negate: негейт
Oblivion Ring: o ring, oring, о ринг
Opt: опт
Orcish Bowmasters: bowmasters, bowmaster, боумастеры, боумастера
Panharmonicon: панармоникон, пангармоникон
Path to Exile: path, паф, пас ту экзайл
Pithing Needle: needle, нидл, игла
Ponder: пондер
Preordain: преордейн
Primeval Titan: prime time, primetime, праймтайм
Prodigal Sorcerer: tim the enchanter
Pyroclasm: пироклазм
Questing Beast: квестинг
Ragavan, Nimble Pilferer: рагаван
Rancor: ранкор
Ravenous Chupacabra: chupacabra, chupa, чупакабра
Reanimate: реанимейт
Remand: реманд
Rest in Peace: rip, рип
Restoration Angel: ресто, рестоангел
Rhystic Study: rhystic, ристик
Sakura-Tribe Elder: sakura tribe, sakura elder, ste, сакура
Scavenging Ooze: скуз
Sensei's Divining Top: divining top, senseis top
Serra Angel: serra
Siege Rhino: сидж райно, райно
Skullclamp: clamp, скуллкламп, кламп
Smothering Tithe: smothering
Smuggler's Copter: copter, looter scooter, коптер
Snapcaster Mage: snapcaster, snappy, снэпкастер, снапкастер
Sol Ring: сол ринг, солринг
Solemn Simulacrum: sad robot, solemn, грустный робот
Solitude: солитюд, солитьюд
Soul Warden: соул варден
Spell Pierce: пирс, спелл пирс
Spell Queller: квеллер
Spell Snare: спелл снейр, снейр
Spellskite: skite, спеллскайт
Stifle: стайфл
Stoneforge Mystic: stoneforge, sfm, стоунфордж
Stony Silence: стони
Sun Titan: сан титан
Supreme Verdict: суприм вердикт
Swiftfoot Boots: swiftfoot
Sword of Feast and Famine: sofaf
Sword of Fire and Ice: sofi, sofai
Swords to Plowshares: swords, stp, plow, свордсы, плуг
Tarmogoyf: goyf, гойф
Teferi's Protection: tef pro, t pro
Teferi, Time Raveler: t3feri, three mana teferi
Terminate: терминейт
Thassa's Oracle: thoracle, торакл
Thoughtseize: тотсиз, сотсиз, сиз
Thragtusk: трагтаск
Tireless Tracker: трекер
Torpor Orb: torpor, торпор орб
Toxic Deluge: токсик делюж
Treasure Cruise: круиз
Trinisphere: 3ball, three ball, тринисфера
Umezawa's Jitte: jitte, джитта, джитте
Unholy Heat: анхоли хит
Unsummon: ансаммон, ансамон
Vapor Snag: вейпор снэг
Viscera Seer: висцера
Walking Ballista: ballista, баллиста
Wasteland: вейстленд, вейст
Wrath of God: wrath, wog, врас, враф, гнев бога
Wurmcoil Engine: wurmcoil, вурмкойл
Young Pyromancer: young peezy, young pyro, янг пиро
Zulaport Cutthroat: zulaport, зулапорт
