game: arple
name: Reference for characters and tests
reference:
  - name: Points
    chapter: Making a character
    rules:
      - book: A new character has 50 points, to be divided among attributes, skills and traits.
      - house: The option “points” changes the number.
      - ruling: An attribute costs as many points as its score, so five 5s cost 25.
      - house: Going over is an error. Having points left over earns only a notice.
      - house: Whatever is gained in play is free of the 50 points, and leaves the character valid. Their file lists it under “advancement”.
      - house: An attribute or a skill that the GM sets by hand is a correction. Lowering it gives back the points that bought it, once any levels gained in play are gone. Raising it uses any points left over, and the rest is free.
      - house: Only a character’s player and the GM see how the points were spent.

  - name: Attributes
    keywords: [ability scores, stats]
    chapter: Making a character
    rules:
      - book: There are five, each from 1 to 10. Most people have about 5, and only one in a hundred or so passes 8.
      - book: Strength is muscle, hardiness and fending off disease, and it sets health. Intelligence is wit and worldly experience. Dexterity is deftness and agility, and helps with missiles and medicine. Charisma is looks and dealing with people. Composure is steadiness under stress and in the face of the unnatural; someone short of it may panic or faint.
      - book: Among people with other ideas of beauty, the GM may count Charisma as up to 3 lower.
      - book: A character with Strength 1 or 2 is frail, and few people aged 18 to 25 have Intelligence above 7. Both are advice, and forbid nothing.

  - name: Exceptional attributes
    chapter: Making a character
    rules:
      - book: A score of 9 or 10 is exceptional, and helps every skill that uses that attribute.
      - ruling: The help is one die in a skill test, a die each for attack and defence when fighting with the skill, or 1 more to hit when shooting.
      - ruling: Medicine is helped by exceptional Intelligence or Dexterity, but gets only one die from the two.
      - ruling: The help that comes from Dexterity is what the rules mean by Dexterity bonuses, which are lost in a frenzy and in heavy armour.

  - name: Health
    keywords: [hit points, HP]
    chapter: Making a character
    rules:
      - book: At level 1, full health is 5 plus twice Strength. Every later level adds half of Strength.
      - ruling: That half is rounded down, level by level.
      - house: Whatever changes full health, the health that is left moves by as much. This never fells anyone, or raises the fallen.
      - house: If a drop is stopped at 1 health, the rest of it comes off the next rise, unless the character is healed first.

  - name: Skills
    chapter: Making a character
    table: skills
    rules:
      - book: "The levels are 0 unskilled, 1 novice, 2 competent, 3 skilled, 4 expert and 5 elite. Each level costs the skill’s price. A GM may add skills of their own."
      - book: With Sword, Axe, Mace/Club, Dagger and Polearm, every level past 2 adds an attack die and a defence die.
      - ruling: The attribute of Artistic Ability is chosen along with the art.
      - house: It is Charisma unless another is chosen.

  - name: Money
    keywords: [gold, coins, currency]
    chapter: Making a character
    rules:
      - book: Money is counted in P.
      - house: A character has 200P from which to buy their first equipment. The option “starting-money” changes the sum.
      - house: A character file says what is owned and how much money is left. Nothing is charged on loading it, as money is spent in the builder and the shop.
      - house: Loot is split evenly, and any odd coins go one each to the first on the list.
      - house: Loot, pay and sales are income. Money that one character hands to another is not.

  - name: Traits
    keywords: [feats, perks]
    chapter: Traits
    table: traits
    rules:
      - book: Traits are bought with points when a character is made. They cannot be taught afterwards, though the GM may grant one for something that happened in play.
      - house: A trait that the GM prices does nothing until it has its price, and meanwhile counts for the least that it could cost. If the GM overrides the limit on points to allow it, it counts as granted.
      - house: A price in a file that a player brings to the table waits for the GM to agree to it.
      - house: A trait can be taken only once, unless it says otherwise.
      - house: The table’s summaries mix the book with our rulings and house rules. Each trait’s own topic keeps them apart.

  - name: Body Building
    chapter: Traits
    rules:
      - book: A strict diet and four hours of exercise a day give +1 Strength and +4 health.
      - book: A tenth of all income goes on it, without the player having to do anything. If the tenth is held back for over a week in the story, the benefits are lost.
      - ruling: Health rises by 4 and no more, since the extra Strength adds none. Strength still stops at 10.
      - ruling: The tenth is rounded down, and with no income nothing is due. Starting to pay again brings the benefits back.
      - house: The week runs from the first tenth that is held back. Paying again means paying what is owed or, for someone who cannot, the next tenth that falls due.

  - name: Specialisation
    chapter: Traits
    rules:
      - book: It takes level 3 with a type of weapon. For as long as the character stays specialised, that skill counts as 2 higher, and its weapons roll one more attack die and one more defence die. All their other skills count as 1 lower.
      - ruling: A type of weapon means a weapon skill. The raised level goes no higher than 5, and gives the dice that such a level always does. No skill drops below 0, and houses of magic do not drop at all.
      - ruling: A missile skill gains the two levels and nothing more.
      - ruling: Tests, dice and the needs of weapons use the changed levels. Costs and study use the levels that were bought.
      - house: A player may give up specialising at any time. Taking it up again needs the GM’s word.

  - name: Tools of the Trade
    chapter: Traits
    rules:
      - book: Before a test of a thief’s skill, the character may roll a d6 to find the right tool. A 1 is worth +2, a 6 is worth −1, and anything else +1.
      - book: The result changes the skill’s level for that test, so a tool lets someone at level 0 try for two or more successes.
      - house: A 6 puts such a task beyond a novice.
      - ruling: A tool can help with Climb, Lockpicking, Rope Use, Stealth or Trapping.
      - house: No tool is tried in a test that the GM rolls in secret, and a second try keeps the same tool.

  - name: Well Informed
    chapter: Traits
    rules:
      - book: The character can call to mind news and gossip, though not scholarship. The GM rolls out of sight. On 1 to 9 what they remember is true. On a 10 it is the reverse of the truth, and the player is not told so.
      - ruling: The roll is a d10.

  - name: The Go-To Guy
    chapter: Traits
    rules:
      - book: With the GM’s agreement, the character can lay hands on rare or illegal goods. The price should be high enough that they seldom do it more than twice in an adventure.
      - book: The GM rolls out of sight, and on a 10 the goods are a dud. Nobody finds out until they are used.
      - ruling: The roll is a d10.
      - house: The player hears the price before agreeing to it. The goods stay in the pack, marked as untried, until someone uses them. A dud is then thrown away.

  - name: Faerie Blood
    chapter: Traits
    rules:
      - book: When a supernatural creature or deed is near, the character senses it on an 8 on a d8. They resist magic slightly, and now and then they pick up what an NPC is feeling. Most keep their blood to themselves.
      - house: The GM adds 1 to the roll against any spell aimed at them.
      - house: The other players are not shown the trait, or odds that include it, until its owner chooses.
      - house: The GM rolls the d8 in secret, for feelings too, and the player hears only of an 8.

  - name: Superhuman Resistance
    chapter: Traits
    rules:
      - book: The character resists one named harm. The GM sets the cost from 1 to 5, with 1 or 2 for a small matter such as infection, and more for the likes of fire or magic.
      - house: Whatever it cost is the amount by which that harm’s damage is cut, and the bonus to any test to withstand it. The trait can be taken again for a different harm.
      - house: A resistance to “magic” or to “spells” comes off the damage of spells.

  - name: Mutation
    chapter: Traits
    rules:
      - book: The character has claws, a thick skin, wings, sharp senses, spare limbs or the like, at a cost set by the GM. A more useful mutation costs more and frightens people more. NPCs take against a mutant, and both the authorities and cults grow curious.
      - book: A table that wants no mutants switches off the option “mutations”.
      - house: When pricing it, the GM may let it serve as a weapon or as armour, or change one of the character’s numbers. It can be taken more than once.
      - house: Each 3 points of visible mutation cost a die on the skills of Charisma. The GM can mark a mutation as concealed.

  - name: Magically Gifted
    chapter: Traits
    rules:
      - book: Nobody else can cast spells. The gifted may also make sense of enchanted things and arcane writing.
      - book: They begin with exactly 5 points, to divide among the three minor houses and mana.
      - house: Someone who is granted the gift in play divides the 5 points then.

  - name: Skill tests
    keywords: [skill checks, ability checks]
    chapter: Tests
    rules:
      - book: Roll one d6, and another for each level of the skill. Every die that reaches the difficulty is a success. One success will do, unless the GM wants more.
      - book: Someone with level 0 fails any task that takes two or more successes, however many dice they are given.
      - book: With some successes but not enough, the GM may allow a partial success.
      - ruling: A modifier adds or takes away dice. The last die is never taken; each further point of penalty makes the difficulty 1 higher instead, up to 6.
      - house: No test rolls more than 30 dice, and a test does not use up a turn in a fight. The log gives the count of successes.

  - name: Difficulties
    keywords: [difficulty class, DC, target number]
    chapter: Tests
    table: difficulties
    rules:
      - book: There are nine, from Simple to Absurd. The last three call for two, three and four 6s.
      - ruling: The chances here are worked out exactly. The book’s are loosely rounded, and two are misprints. It gives 45% for Hard with two dice, which is really 55.6%, and 58% for Very Hard with three dice, which is really 42.1%.

  - name: Attribute tests
    keywords: [saving throws, saves]
    chapter: Tests
    table: attribute-tests
    rules:
      - book: When no skill suits the task, roll 2d6 against an attribute.
      - ruling: The test is passed if the total is no more than the attribute, with any modifier added.

  - name: Stress
    chapter: Tests
    rules:
      - book: A character with high Composure takes no penalty from stress on a skill or combat roll.
      - ruling: High means 8 or more, and it is for the GM to say which penalties are stress.

  - name: Fear
    chapter: Tests
    rules:
      - book: Someone with low Composure may panic or faint.
      - house: The GM calls for a test of fear, which is one of Composure. A failure is panic for 1d4 rounds, which costs a die on every skill test and in melee, and 1 on a shot or an attribute test.
      - house: A failure by 5 or more is a faint, which puts you out of action for 1d4 rounds.
      - house: The GM can ask for the same test as a month of regaining an attribute point ends. On a failure the month is lost.

  - name: Modifiers
    chapter: Tests
    rules:
      - house: Any roll takes an extra modifier. For a roll that you choose to make, it is on the form.
      - house: For turn order, nerve, Frenzy’s rounds, Die Hard, Pick Weakness and the opening shot, the GM sets it among the character’s values, where it stays until it is changed.

  - name: Ones fail
    keywords: [fumble, critical failure]
    chapter: Tests
    rules:
      - book: With the option “ones-fail”, a 1 is not a success even in a Simple test. When all the dice show 1, roll one more d6. If that is a 1 too, the failure is critical.

  - name: Asking for a test
    chapter: Tests
    rules:
      - house: The GM can ask any number of characters for the same test, but not the fallen. Each player gets a button with their odds, and the GM can roll for whoever is slow. NPCs roll at once.
      - house: A secret test is rolled at once, and only the GM learns that it happened.
