# Whom "he" and "she" would ordinarily mean, where a story has several opponents. Model-written.

he: >-
  brother husband boyfriend fiance nephew son dad father uncle grandpa grandfather man guy dude boy aaron adam ahmed andrew andy anton ben bill bob boris brian
  carl carlos dan daniel dave david dev diego dmitri ed eric felix frank fred george greg harry hugo ian ivan jack jake james jason jim joe john jon jonas josh
  kevin kofi kyle leo liam luis luke marco marcus mark matt mike nate nick noah oliver omar owen paul paulo pete peter raj rob ryan sean steve theo tim tom
  tomas tony victor
she: >-
  sister wife girlfriend fiancee niece daughter mom mum mother aunt grandma grandmother woman lady girl aisha alice amy ana ann anna anne bea beth carla carol
  claire clara diana elena emily emma erin eve hana hannah ines jane jen jess julia kate laura lena lisa lucy maria mary maya mei mia nadia nina olga priya
  rachel rosa sara sarah sofia sue tina vera zoe
