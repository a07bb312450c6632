game: arple
name: Reference for the time between fights
reference:
  - name: The shop
    chapter: Between fights
    rules:
      - book: Weapons, armour and shields have their listed prices.
      - house: A regular arrow costs 1P, a regular quarrel 2P, and any other kind 5P. For anything else, the GM says what there is and what it costs.
      - house: A shop buys at half the listed price, rounded down. The GM can change either price.
      - house: In a scene, players trade only at its shops. While no scene is shown, they can buy all common gear. Treasure is for sale only where the GM stocks it.
      - house: Nobody shops or changes armour in the middle of a fight. A suit or shield that is replaced goes into the pack.

  - name: Haggling
    chapter: Between fights
    rules:
      - book: Haggling is the skill of lowering prices.
      - house: A character can make one Medium test a shop a day. Each success moves that shop’s prices 5% in their favour for the day, up to 25%, in buying and in selling. The change is rounded down, and the GM can set another.

  - name: Healing
    keywords: [recovery, long rest]
    chapter: Between fights
    rules:
      - house: A day of rest gives back half of Strength, rounded up.
      - house: Each patient can be treated once a day, with a test of Medicine or Herbalism. It is Medium unless the GM says otherwise, and gives back 1 health for each success. A test that is not passed gives nothing.
      - house: In a fight, treating someone takes the turn’s action.

  - name: Herbalism
    chapter: Between fights
    rules:
      - book: A herbalist knows plants, and brews remedies and poisons from them.
      - house: A day at rest and a Medium test make one dose for each success. A remedy heals 1d6. A poison does 1d4 at each of its victim’s next 3 turns, unless they pass a Strength test.
      - house: It takes Herbalism 1. That day does not count towards study, and it breaks off training.

  - name: Passing days
    chapter: Between fights
    rules:
      - house: The GM moves the calendar on for everyone at once, and sees first what it will do.
      - house: Days at rest heal wounds, fill mana, and count towards study and training. Days of adventuring do none of that, except that quiet nights still fill mana.
      - house: Any day ends the conditions that are counted in turns.
      - house: Adventuring pauses a week of study, but breaks off a month of training.

  - name: Study
    keywords: [leveling, levelling, downtime]
    chapter: Advancement
    rules:
      - book: After a week of study away from adventuring, roll a d6. If it comes to 4 or more with its modifiers, the skill goes up a level.
      - book: Anyone can teach themselves levels 1 and 2. The higher levels take an instructor.
      - book: "These count against the roll: the level that you are trying to reach, 2 for each other skill being studied, 1 for Intelligence of 3 or less, and 1 for being at three quarters of full health or less."
      - ruling: At half of full health or less, that last penalty is 2 instead. The fraction cannot be read in the book.
      - book: "These count for it: 1 for each companion who has the skill at 4 or more, 1 for every time that you have already failed to reach this level, 1 for having at least 8 in the skill’s attribute, and the instructor’s modifier."
      - ruling: Health is judged as the week begins.
      - ruling: Study goes by the levels that were bought, whatever Specialisation makes of them.
      - house: Study goes on week after week until the level is gained, and then stops. Companions are the players’ characters who are not sitting out.

  - name: Instructors
    chapter: Advancement
    table: instructors
    rules:
      - book: An instructor’s level must be higher than the student’s. Good ones are rare, and are found only in a town large enough to hold one.
      - ruling: The fee is for one week.
      - house: It is paid as each week begins. A student who cannot pay stops studying.
      - house: A scene may have a population, which limits the instructors on offer there. Without one, all are on offer. Study that has begun goes on wherever the party is.

  - name: Studying magic
    chapter: Advancement
    rules:
      - book: A minor house is studied like a skill, with the same penalty for each level, except that it is always self-taught, with no instructor, right up to 5.
      - book: A major house ends at level 3. It is taught only at a university or somewhere like one, which counts as an instructor of level 4. Its last level means being apprenticed to a weaver of level 5.
      - ruling: That last level is 3, and no attribute helps with a house.

  - name: Training an attribute
    chapter: Advancement
    rules:
      - book: A month of training without a break, usually between adventures, raises an attribute with no roll. Training that is broken off gives nothing.
      - ruling: The rise is 1. It takes 28 days, in which nothing can be studied. Health follows a change in Strength.
      - book: Each attribute can be raised this way only once, and never above 8.
      - book: Points that have been lost are won back in the same way, as often as it takes, as far as the old score or 8, whichever is the lower. The GM may call for a test of Composure.
      - book: Intelligence cannot be trained.
      - house: The limit of 8 is on the score before any trait changes it.

  - name: Awards
    keywords: [experience, XP]
    chapter: Advancement
    rules:
      - book: A good pace is one advance for every three or four evenings, and a few more when an adventure ends.
      - book: The GM grants a point of Intelligence for an experience that shapes the character, most often the end of a great quest. Traits are likewise granted for what happens in play.
      - house: The GM also awards levels and mana.
