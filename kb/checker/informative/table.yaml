"106.1": Says what mana is for; paying with it is the matter of 118.3 and 601.2.
"800.3": Points to the Tournament Rules.
"801.5": Introduces its subrules.
"805.10": Introduces its subrules.
"806.2": Introduces the variant's options, which its subrules give.
"807.2": Introduces the variant's options, which its subrules give.
"808.3": Introduces the variant's options, which its subrules give.
"809.3": Introduces the variant's options, which its subrules give.
"811.2": Introduces the variant's options, which its subrules give.
"900.1": Says what the chapter holds.
"900.2": Describes the casual variants in general.
"901.1": Describes the variant and introduces its rules.
"901.3a": Describes the die as an object; what each face does is in 901.9a-c.
"901.12": Introduces its subrules.
"902.1": Describes the variant and introduces its rules.
"903.1": Describes the variant and introduces its rules.
"903.13a": Describes the option and names its usual boosters.
"903.13g": Points to the rules of Commander.
"904.1": Describes the variant and introduces its rules.
