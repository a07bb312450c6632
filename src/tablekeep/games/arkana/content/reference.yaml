game: arkana
name: Rules reference
reference:
  - name: Attributes
    keywords: [ability scores, stats]
    chapter: Making a character
    rules:
      - book: >-
          Agility (AGL) is grace and fleetness. Awareness (AWA) is how much you notice. Dexterity (DEX)
          is hand, eye and touch. Health (HEA) is fitness. Intellect (INT) is reason and memory.
          Strength (STR) is sheer force. Willpower (WIL) holds out against fear and spells.
      - book: >-
          Beauty (BEA) is looks, as a human would judge them. Charisma (CHA) is how well you lead and
          are liked. Luck (LUC) touches nearly every roll.
      - ruling: >-
          Characters grow, so a score that its dice could not have given draws only a notice. A score
          below 1 is an error.
      - ruling: >-
          Where a formula adds two attributes and then divides or multiplies, the sum comes first.
          Round down, except for movement.
  - name: Rolling attributes
    chapter: Making a character
    rules:
      - book: >-
          Throw 8d10 seven times, and share the totals out as you please among AGL, AWA, DEX, HEA, INT,
          STR and WIL.
      - book: >-
          The last three stay where they fall, plus whatever your race adds: 9d10 for Beauty, 35 + 1d10
          for Charisma, and 9d10 for Luck.
      - house: The table rolls where all can see. To roll again you need the GM’s leave.
  - name: Races
    keywords: [species, ancestry]
    chapter: Making a character
    table: races
    rules:
      - ruling: A race can change any of the ten attributes. A character’s file has them unchanged.
      - house: >-
          We supply the human and, as hardly one human in 800 could otherwise cast, the Gifted human.
          The starter pack has six more, and a GM can add others.
      - house: No race takes an attribute below 1, or a sense below 0%.
  - name: Occupations
    keywords: [classes, professions, backgrounds]
    chapter: Making a character
    table: occupations
    rules:
      - house: >-
          An occupation is a ready choice of your three skills and your gear, paid for from your 100
          coins. A magical one needs its arkana. You may have none, and choose your own.
  - name: The starter pack
    chapter: Making a character
    rules:
      - house: >-
          The levels, occupations, listed spells, potions and scrolls are ours, with every race but the
          two humans and the creatures that depend on them. A table leaves them all out by turning off
          the option `starter-pack`, once nothing at the table uses them.
  - name: Skills
    chapter: Making a character
    table: skills
    rules:
      - house: >-
          A skill is any name that you and the GM agree on, with a percentage. You begin with three, at
          50, 40 and 30. These are only suggestions, and each weapon has a skill too.
  - name: Vision
    keywords: [darkvision, line of sight]
    chapter: What follows from attributes
    rules:
      - book: >-
          Your race gives you a distance for day vision and one for night vision. The first tells the GM
          how much of the map to draw; you may well see farther. The second needs some light, and is no
          help in utter darkness.
      - house: >-
          The GM says whether there is daylight, a little light or none. If the map is darker than that,
          it prevails. You see whatever is lit, if no wall or shut door hides it, and always know who is
          next to you.
      - house: >-
          A torch lights 20 ft around its bearer, and a lantern 30 ft. Lighting one or putting it out is
          free. A torch burns out after an hour, of which a fight takes 10 minutes.
  - name: Hearing and smell
    chapter: What follows from attributes
    rules:
      - book: >-
          A quarter of your AWA, plus your race’s modifier, is your percent chance to hear something
          without listening for it. Smell and taste work the same way.
      - house: >-
          The GM can roll a sense for the whole party unseen. Luck does not count, and no face passes or
          fails by itself.
  - name: Movement
    keywords: [speed]
    chapter: What follows from attributes
    table: movement
    rules:
      - book: Each of the four paces is a share of AGL + HEA, in feet a round, to the nearest 5.
      - ruling: Round each from its exact figure, with halves going up. No pace is under 5 feet.
      - house: >-
          On your turn you may move at any pace that your load allows. A move is as long as its path.
          Walls and standing enemies are in the way, and the fallen are not. You can pass a friend, but
          not stop on their square.
  - name: Actions
    chapter: What follows from attributes
    rules:
      - book: You have 1 action a round, or 2 if AGL + DEX is over 150. More come with experience.
      - house: Levels 5 and 10 each bring one, and the GM can award others.
  - name: Encumbrance
    keywords: [carrying capacity]
    chapter: What follows from attributes
    table: encumbrance
    rules:
      - book: The pounds that you carry, set against STR + HEA, limit your pace and can cost actions.
      - ruling: With more than STR + HEA pounds you cannot move or act.
      - house: >-
          Left with 0 actions, you act once every two rounds; left with −1, once every three. Either way
          you act in your first round, and can still move in the others.
  - name: Injury points
    keywords: [hit points, HP, health]
    chapter: Injury and healing
    rules:
      - book: >-
          You have as many injury points (IP) as HEA. At certain levels you gain 1d10 more, plus a tenth
          of your HEA.
      - house: They rise at each even level, or when the GM says. They never fall below 0.
      - house: >-
          Whatever changes your maximum, the IP that you have left move by as much. That never begins or
          ends a coma. If a drop is stopped at 1, the rest of it comes off the next rise, unless you are
          healed first.
  - name: Coma
    keywords: [death, dying, unconscious]
    chapter: Injury and healing
    rules:
      - book: With no IP left, you sink into a coma and die.
      - house: At 0 you are in the coma. Any healing wakes you, and you die only when the GM says so.
  - name: Accumulated injury
    chapter: Injury and healing
    rules:
      - book: >-
          All the damage that you take in an adventure is added up. When the adventure is over, take
          your HEA off the total. You are fully fit again only when it reaches 0.
      - book: All of it counts, even what goes beyond the IP that you had left.
      - ruling: >-
          HEA comes off just once, from that adventure’s total, and stops at 0. Whatever remains from
          earlier adventures is counted separately, as lingering injury.
  - name: Fatigue
    keywords: [exhaustion]
    chapter: Injury and healing
    rules:
      - house: >-
          While you have any lingering injury, your attacks and your checks of AGL, DEX, HEA and STR are
          at −5.
  - name: First Aid
    chapter: Injury and healing
    rules:
      - house: >-
          Pass a check of the First Aid skill to heal 1d10 IP, once for each patient in a fight.
          Accumulated injury does not change.
      - house: >-
          It takes an action, and you must reach the patient. A failed try counts as the one. The patient
          can be treated again once a new fight begins, or after a night’s rest.
  - name: Magical healing
    chapter: Injury and healing
    rules:
      - book: Magic restores IP but leaves you stiff and weary, so accumulated injury does not change.
  - name: Potions and poisons
    keywords: [consumables, scrolls]
    chapter: Injury and healing
    rules:
      - house: >-
          Using an item takes an action and uses it up. It needs no check. You can give a potion to
          anyone whom you can reach, even in a coma. It restores IP, and never accumulated injury.
      - house: A poison coats your weapon, and comes with your next hit that gets through armour.
      - house: >-
          An item with no effect of its own does what its name or description says in the words “heals
          2d6” or “deals 2d6 fire damage”. The second is thrown, up to 30 ft.
  - name: Rest
    keywords: [long rest, recovery]
    chapter: Injury and healing
    rules:
      - book: >-
          Each day of doing nothing but rest gives 1d10 points, plus a tenth of your HEA. They restore
          IP first, and only then reduce accumulated injury.
      - ruling: Points that a day has to spare after your IP are full go on to accumulated injury.
      - house: The GM says when days of rest pass.
      - house: Lingering injury heals before that of the present adventure.
  - name: Magical aptitude
    chapter: Magic
    table: aptitude
    rules:
      - book: >-
          INT + WIL sets how many arkana you can start with. To cast in one, you also need its own Cast
          Spells skill.
      - house: Any more arkana later on are the GM’s gift.
  - name: The four arkana
    keywords: [schools of magic]
    chapter: Magic
    table: arkana
    rules:
      - book: All magic belongs to one of four arkana.
  - name: Spells
    chapter: Magic
    rules:
      - house: >-
          Say what you want to happen, within an arkana that you hold, and check its Cast Spells skill.
          A target who does not want it may save. The GM names any dice of damage or healing.
      - house: >-
          A spell takes an action. Those on another side always try to save, and a friend’s player is
          asked. A save undoes the spell for whoever makes it. Armour helps only if the GM says so.
      - house: >-
          You cannot cast on someone whom walls or shut doors hide altogether. A spell may also take in
          everyone within some feet of its targets, unless a wall shields them.
  - name: The cost of casting
    keywords: [mana, spell slots]
    chapter: Magic
    rules:
      - house: >-
          Each cast, even one that fails, puts −5 on all your later casts until a night’s rest. The GM
          says when a night passes.
  - name: Listed spells
    keywords: [spell list]
    chapter: Magic
    table: spells
    rules:
      - house: >-
          A listed spell carries its own range, targets, save, dice and duration, and needs no ruling.
          You can cast every one in an arkana that you hold and have the skill for. Add its “To cast” to
          your check.
      - house: >-
          Anyone saves against a harmful spell, friends included. Against any other but healing, only
          those of another side do. Nobody in a coma saves.
      - house: >-
          On a map, an area spell takes in everyone near its target. Without a map, you choose a few
          targets. A touch walks you to the target first.
      - house: >-
          Teleport takes you to a free square in sight, beside someone or away from your enemies.
          Crumble Lock opens the nearest door in sight that is not secret. A flyer passes over enemies,
          and walls still stop them. Permanence makes the latest timed spell on its target last until it
          is lifted, and ends any other magical condition that has no duration.
  - name: Effects
    keywords: [damage types, immunity]
    chapter: Magic
    rules:
      - house: >-
          Spells, potions, poisons and enchanted weapons work alike. The target saves, and then the dice
          are rolled for that target. A save avoids everything, or takes half the damage, rounded down,
          and nothing else. Armour then comes off, unless the effect goes through it.
      - house: >-
          An effect is of force, fire, cold, lightning, poison or the mind. It does nothing to a target
          that is immune to its kind.
  - name: Checks
    keywords: [skill tests, ability checks]
    chapter: Playing
    rules:
      - house: >-
          Add the GM’s modifier and your luck modifier to the attribute or skill, and roll that or less
          on a d100. Whatever the number, 1 passes and 100 fails.
      - house: >-
          A skill that you lack counts as 0. If the GM calls for a skill or an attribute, use whichever
          is higher.
  - name: Luck
    chapter: Playing
    rules:
      - book: Luck bears on almost every roll.
      - house: Add (LUC − 50) ÷ 2 to the number that any check must roll under, attacks and saves included.
      - house: >-
          A player character adds (LUC − 50) ÷ 10 to their rolls for turn order, damage, healing, rest and
          a rise in IP. Both round toward zero. The extra dice of a poison or an enchanted weapon get none.
  - name: Saves
    keywords: [saving throws]
    chapter: Playing
    rules:
      - book: Willpower is what you resist fear and spells with.
      - house: A save is a check of WIL.
  - name: Turn order
    keywords: [initiative]
    chapter: Playing
    rules:
      - house: >-
          Everyone rolls a d10 once, adding a tenth of their AGL, and the highest goes first. Lots settle
          ties. On your turn you move at any pace that your load allows, and take your actions.
      - house: >-
          Whoever arrives or comes back from sitting out during a fight rolls for a place in the order,
          and so does a player’s character who was in a coma when it began and is healed.
      - house: An attack or a spell takes an action. Changing weapons or dropping something does not.
  - name: Attacks
    keywords: [attack roll, to hit, melee, ranged]
    chapter: Playing
    rules:
      - house: >-
          Check the weapon’s skill or your DEX, whichever is higher. On a hit, roll the weapon’s dice
          and take off the target’s protection. What is left comes off their IP.
      - house: >-
          A melee attack on a distant enemy walks you there first. It is refused if the rest of your move
          is too short, and so is a shot beyond its range or through a wall. The GM can override either.
      - house: >-
          An attack on a target that you cannot see is at −30. A shot through a window, or past the
          corner of a wall, is at −20 for cover. The map fills both in, and they can be changed.
      - house: Bare hands do 1d6, with the Brawling skill.
  - name: Dodge
    keywords: [defend, parry]
    chapter: Playing
    rules:
      - house: >-
          Dodging takes an action. Until your next turn, half your AGL comes off the chance of every
          attack on you. It is no help against spells, or while you are helpless.
  - name: Running NPCs
    chapter: Playing
    rules:
      - house: The GM can run the NPC whose turn it is, its group, or all who are up before the next player. An NPC that a player has been given is never run.
      - house: With no map, each attacks an enemy chosen by lot, the weakest, or the one whom the GM names. It uses every action that it has.
      - house: On a map, an NPC knows the walls and doors, and the enemies whom it sees or stands beside. Its side remembers where each enemy was last seen, or last attacked from.
      - house: An NPC that sees no enemy walks to the nearest such square, and stops as soon as one comes into sight. With nowhere to look, it waits. It opens no locked or secret door.
      - house: It moves at its fastest pace, and attacks with its best weapon that is in range.
      - house: It casts a spell or uses an item when that is worth more than its attack. It heals itself or an ally at half health or less, and revives the fallen.
  - name: Tactics
    chapter: Playing
    rules:
      - house: On a map, a creature that charges takes the shortest path to an enemy. One that holds attacks from where it stands.
      - house: One that skirmishes shoots from as far as it can get, up to 2 squares more than its own move, and fights hand to hand only when cornered.
      - house: It goes for the nearest enemy, or for the one with least IP among those it can attack this turn.
      - house: Unless its tactics say otherwise, it skirmishes if its best weapon has a range, and opens doors with INT 15 or more.
  - name: Nerve
    keywords: [morale]
    chapter: Playing
    rules:
      - house: On a map, an NPC that is being run tests its nerve once a fight, as it is about to act with an enemy in sight. A timid one does so at half its IP or less, a steady one at a quarter, and a fearless one never.
      - house: The test is a check of WIL. On a failure it moves as far from its enemies as it can, and has fled. The fight ends when only one side is left.
      - house: No test is made while it is cornered. Unless its tactics say otherwise, it is timid with WIL 30 or less, and fearless with 70 or more.
  - name: Conditions
    keywords: [status effects]
    chapter: Playing
    table: conditions
    rules:
      - house: >-
          The GM can put a condition on anyone, for some of their turns or until it is lifted. The turn
          in which it is gained does not count. One that is counted in turns ends at the latest when its
          bearer’s fight does, or with a night’s rest. A condition that the GM types in changes no roll.
      - house: Turns are counted only in a fight. A changed attribute leaves IP and aptitude as they are.
  - name: Levels
    keywords: [level up]
    chapter: Growing
    table: levels
    rules:
      - house: You start at level 1, with no skill slots. The GM awards each level after that, up to 10.
  - name: Awards
    keywords: [experience, XP]
    chapter: Growing
    rules:
      - book: Charisma changes as the GM sees fit.
      - house: The GM also hands out skill slots, rises in injury points and further actions.
  - name: Skill slots
    chapter: Growing
    rules:
      - book: Skill slots cannot improve Beauty or Luck.
      - house: >-
          One slot adds 5 to a skill, or starts a new one at 20, or adds 1 to one of the seven attributes
          that you placed. A new weapon skill starts at DEX + 5.
  - name: Weapons
    chapter: Equipment
    table: weapons
    rules:
      - house: A weapon has dice of damage, a skill and a weight. Arrows and bolts are not counted.
      - house: >-
          Each point of enchantment gives +5 to hit and +1 damage. Any weapon or armour can be enchanted
          by its name alone, as “Long Sword +1” or “Chain mail +2”. Only the GM can add treasure.
  - name: Armour
    keywords: [armor class, AC, damage reduction]
    chapter: Equipment
    table: armour
    rules:
      - house: You can wear one armour. Its protection comes off every hit, and its weight is carried.
      - house: Each point of enchantment adds 1 to its protection.
  - name: Gear
    keywords: [equipment, inventory]
    chapter: Equipment
    table: gear
    rules:
      - house: >-
          You start with 100 coins to spend. Coins weigh nothing. You can carry anything else that you
          give a name and a weight.
      - house: An item’s bonus applies while you carry it, and only once however many you have.
  - name: The table as GM
    keywords: [solo, no GM, companions, auto-play, flee]
    chapter: Without a GM
    rules:
      - house: >-
          The table reads each scene out, and runs its events. Where no event says otherwise, it
          gives the handouts, and you choose when to go on. A choice at a place on the map is
          noticed once you have seen that place.
      - house: >-
          In a scene with no events, you go on once you have explored the map. You can force a
          locked door, you find all hidden treasure, and the hurt can rest once. Whoever is best can try each
          prepared check once.
      - house: >-
          An enemy in sight starts a fight. In a scene with no events, hidden enemies attack when
          you come within 3 squares of one, or try to leave.
      - house: >-
          The table plays NPCs, and the companions that you leave on auto-play, as under Running
          NPCs. They roll the checks that they are asked for, and give the usual answer to a
          question. Outside a fight, companions follow their player’s first character.
      - house: >-
          On your turn you can call on the party to flee. The oracle allows it 4 times in 6, and
          everyone falls back to where they entered the scene. Otherwise you lose the turn.
      - house: >-
          A fight ends after 3 rounds with no enemy in sight. After 10 rounds in which nobody is
          hurt or healed, or 100 in all, the enemy withdraws.
      - house: >-
          Outside a fight, the fallen come round with 1 IP. If the whole party falls, the adventure
          is lost, unless an event says what happens instead.
      - house: >-
          A victory earns everyone a level, or a skill slot if there is no next level, unless the
          adventure makes its own awards. Between adventures the party recovers fully. A helpful spell
          that was made permanent stays.
      - house: >-
          A listed spell needs no ruling. An improvised one that is cast goes to the oracle, which
          allows it 4 times in 6. It then deals 1d10 damage, past armour, to each foe who did not
          save, and heals each friend whom it targets by 1d10.
      - house: >-
          Asking to roll your attributes again is allowed. A change in the builder is approved if it
          is legal.
  - name: The oracle
    keywords: [yes or no, twist]
    chapter: Without a GM
    rules:
      - house: >-
          Ask anything that has a yes or a no, and say how likely a yes is: from very unlikely, 1 in
          6, to very likely, 5 in 6. One d6 answers. If a second d6 shows 1, there is also a twist,
          from the table Oracle twists.
      - house: >-
          The answer and the twist are yours to weave into the story. They change no number.
