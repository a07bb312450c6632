game: arple
name: Reference for combat
reference:
  - name: Turn order
    keywords: [initiative]
    chapter: Combat
    rules:
      - house: When a fight begins, everyone rolls d6 and adds Dexterity. The highest goes first, and that order holds for the whole fight. A tie goes to the higher Dexterity, and after that to a lot. The GM may change the order.
      - house: On your turn you move and take one action. You defend as often as you are attacked.
      - house: Whoever arrives or comes back from sitting out during a fight rolls for a place in the order, and so does a player’s character who was down when it began and is healed.
      - house: The fight ends when only one side is standing, or whenever the GM says so.
  - name: Moving
    keywords: [movement, speed]
    chapter: Combat
    rules:
      - house: A move is up to 6 squares. Spend your action as well and you can go 6 more.
      - house: A diagonal step costs 1, and diagonal neighbours are within reach, unless a wall, a window or a shut door is between them.
      - house: A move is as long as its path. Walls and standing enemies are in the way, and the fallen are not. You can pass a friend, but not stop on their square.
      - house: Attacking a distant enemy walks you there by the shortest path first. If the rest of your move is too short, the attack is refused. A GM who overrides that has you strike from where you stand.
      - house: A token that is moved further than a turn allows only draws a warning.
  - name: Light and sight
    keywords: [vision, darkness, line of sight]
    chapter: Combat
    rules:
      - house: A scene is bright, dim or dark. You see whatever is lit, if no wall or shut door hides it. You see what is not lit within 12 squares in dim light, and not at all in the dark. You always know who is next to you.
      - house: A torch lights 4 squares around its bearer, and a lantern 6. Lighting one or putting it out is free, and needs no hand.
      - house: A torch burns for 60 minutes and a candle for 180, and then it is gone. A lantern does not burn out. A fight takes 10 minutes, counted as it ends, and the GM passes any other time.
  - name: Surprise
    keywords: [ambush]
    chapter: Combat
    rules:
      - house: Surprise is the GM’s call. It costs you your first turn, and you can be backstabbed until the round of that turn ends, wherever you come in the order. Your defence dice are not affected.
  - name: Conditions
    keywords: [status effects]
    chapter: Combat
    rules:
      - house: Being stunned or put out of action leaves you helpless. Your turns are skipped, you have no dice against blows or missiles, and no stalemate goes your way.
      - house: A condition counts down by 1 as each of its bearer's turns ends, even a turn that was lost, but not the turn in which it was gained. Only a frenzy begun as the turn starts counts that turn. If the same thing happens to you twice, the longer one holds.
      - house: When the fight ends, so do frenzy, stunning, being out of action, fire, being knocked down or pinned, and anything else that is counted in turns. Lodged arrows stay until they are pulled.
  - name: Falling
    keywords: [death, dying, unconscious]
    chapter: Combat
    rules:
      - book: A fighter whose health reaches 0 falls.
      - house: Whether the fallen are dead is for the GM to say. One who is healed is on their feet again, and takes their old place in the order.
  - name: Leaving a fight
    keywords: [flee, retreat, disengage]
    chapter: Combat
    rules:
      - house: Fleeing and surrendering each take your action, and each takes you out of the fight. The GM can have a whole side do either at once.
      - house: An NPC who has fled or surrendered stays out of later fights until the GM takes that condition off.
  - name: Melee
    keywords: [attack roll, to hit, defense]
    chapter: Combat
    rules:
      - book: Two fighters side by side have an exchange. The attacker throws attack dice and the defender defence dice, all d6.
      - book: Both read their dice the same way. A 5 or 6 is offensive, a 3 or 4 is defensive, and a 1 or 2 is a fumble that counts for nothing.
      - book: Take the other fighter's defensive dice from your offensive ones. If any are left, they are through, and you hit. So the defender can hit too. If nobody hits, it is a stalemate.
      - ruling: When both hit, the blows land at the same moment, and both fighters may fall.
  - name: Melee dice
    chapter: Combat
    rules:
      - book: Start from the weapon's dice. Add one of each kind for every level above 2 in its skill, and then what traits, a shield and penalties give or take.
      - ruling: An exceptional attribute that the weapon's skill names adds an attack die and a defence die.
      - book: A weapon lists the level of skill that it takes to use it well.
      - house: Anyone may pick it up all the same, at the cost of an attack die and a defence die for each level that they lack.
      - house: You always roll at least 1 die, unless you are helpless or Die Hard has taken it, and never more than 20.
      - house: With empty hands, or with a bow or crossbow in them, you attack and defend with a single die, and a hit does 1d3.
      - house: With the option “outnumbering”, every exchange that you have defended since your last turn costs you a defence die.
  - name: Stress in a fight
    chapter: Combat
    rules:
      - book: High Composure shrugs off penalties to combat rolls that come from stress.
      - ruling: High means 8 or more, and the GM says which penalties are stress.
      - house: In melee each point of stress is one die. It is −1 to a shot, and to the test for a Backstab, and still counts in the exchange if that test fails.
  - name: Damage
    chapter: Combat
    rules:
      - book: Roll the weapon's damage, add the flat bonuses, and take off the target's armour.
      - book: With the option “realistic-damage”, the dice rolled for damage are multiplied by the number of dice that got through, before any bonus.
      - ruling: That option never multiplies a missile’s damage, or a Backstab’s.
      - ruling: Multipliers come after the bonuses and before armour. First is the light dagger's, then Backstab's, and last Pick Weakness.
      - ruling: Damage never goes below 0, whether before the multipliers or after armour. Strength adds nothing to it.
      - ruling: A hit that does no damage is a hit even so. It spoils aim, stuns and knocks down, but Die Hard does not count it as a wound.
      - house: Superhuman Resistance comes off with armour, even when armour is ignored. It can name fire, poison, melee, missiles, arrows, quarrels, a weapon or a weapon skill. A fire arrow counts as fire.
      - house: A trait's bonus to damage is for melee. A magical weapon adds its bonus to damage whether it is swung or shot.
  - name: NPCs
    keywords: [monsters, stat blocks]
    chapter: Combat
    rules:
      - book: A monster or an NPC needs no build. The GM gives its dice, its damage, its armour and its health.
      - house: The GM can add traits, a size and attributes, which are otherwise 5. Its blows can be made to ignore armour, and it can have missiles, which never run out.
      - house: An NPC's own blow serves for Backstab as a dagger does, and its own missile serves for Deadly Aim.
      - house: Its attack, defence and damage dice are rolled in the open. Until the GM shows its numbers, its rolls for traits are made behind the screen.
  - name: Running NPCs
    chapter: Combat
    rules:
      - house: The GM can run the NPC whose turn it is, its group, or all who are up before the next player. An NPC that a player has been given is never run.
      - house: With no map, each attacks an enemy chosen by lot, the weakest, or the one whom the GM names. One with a missile shoots, unless the GM says not to.
      - house: On a map, an NPC knows the walls and doors, and the enemies whom it sees or stands beside. Its side remembers where each enemy was last seen, or last attacked from.
      - house: An NPC that sees no enemy walks to the nearest such square, and stops as soon as one comes into sight. With nowhere to look, it waits. It opens no locked or secret door.
      - house: It draws its best weapon for the attack, and never shoots out of range or with an enemy beside it. If it cannot attack, it runs, or else gets up if it is down or pinned.
      - house: It casts a spell or uses an item when that is worth more than its attack. It heals itself or an ally at half health or less, and revives the fallen. It never risks breaking the thread.
  - name: Tactics
    chapter: Combat
    rules:
      - house: On a map, a creature that charges takes the shortest path to an enemy. One that holds attacks from where it stands.
      - house: One that skirmishes shoots from as far as it can get, up to 2 squares more than its own move, and fights hand to hand only when cornered.
      - house: It goes for the nearest enemy, or for the one with least health among those it can attack this turn.
      - house: Unless its tactics say otherwise, it skirmishes if its shot does as much damage on average as its blow, and opens doors with Intelligence 3 or more.
  - name: Nerve
    keywords: [morale]
    chapter: Combat
    rules:
      - house: On a map, an NPC that is being run tests its nerve once a fight, as it is about to act with an enemy in sight. A timid one does so at half its health or less, a steady one at a quarter, and a fearless one never.
      - house: The test is one of Composure. On a failure it moves as far from its enemies as it can, and has fled. The fight ends when only one side is left.
      - house: No test is made while it is cornered or in a frenzy. Unless its tactics say otherwise, it is timid with Composure 3 or less, and fearless with 8 or more.
  - name: Standing orders
    chapter: Combat
    rules:
      - house: Each choice that a trait gives you in a fight has a standing order of always, never or ask, so that the table need not wait for you.
      - house: To begin with, you always pick weaknesses, die hard and take an opening shot, and you are asked about a dirty knock-out.
      - house: Frenzy asks by putting a button on your screen at the start of your turn. An NPC is never asked anything.
  - name: Missiles
    keywords: [ranged attacks]
    chapter: Combat
    rules:
      - book: The shooter rolls d6, and adds their skill and any magic in the weapon. The target rolls d6. Only a higher total hits.
      - book: The target adds 1 for each thing in its favour that the GM grants, such as cover, darkness, being on the move, being out of range, or the shooter being in melee.
      - book: You can shoot once a turn, since reloading is free, and each shot uses an arrow or a quarrel. The ammunition sets the damage, and the weapon may add to it.
      - ruling: An exceptional attribute that the skill names adds 1 to the roll.
      - ruling: A throw is rolled with Throwing and does the weapon's own damage. Hit or miss, the weapon has left your hand, and nothing more comes of a miss.
      - house: Each level that you lack of what the weapon needs is −1 to hit.
      - house: A throw carries 6 squares, a hand crossbow 10, a short bow 20, and a long bow or a crossbow 30. Any farther is out of range.
      - house: You cannot shoot at someone whom walls or shut doors hide altogether.
      - house: The map fills in the target’s circumstances, and they can be changed. It has cover behind a window or the corner of a wall, and darkness when no light reaches it in a dim or dark scene. It is moving if it ran, or went 3 squares or more, on its last turn. The shooter is in melee when a standing enemy is within reach.
  - name: Recovering missiles
    chapter: Combat
    rules:
      - house: After a fight you can search the field. You find every weapon that you threw, and half of each kind of arrow or quarrel, rounded up. Whatever burnt or exploded is gone.
  - name: Weapons
    chapter: Equipment
    table: weapons
    rules:
      - book: Each weapon has its own attack dice, defence dice and damage, and needs a level in its skill.
      - book: Two light daggers, one in each hand, give 3 attack dice, and a light dagger does double damage to a target with no armour. A horseman's mace gives 4 from the saddle.
      - ruling: No armour means neither a suit nor natural armour. Whatever gets past armour gets past a shield as well.
      - ruling: A weapon's need for Throwing matters only when it is thrown.
      - ruling: The book gives the Great Axe both 2d6 and 1d12. It does 2d6 here, since no d12 turns up anywhere else.
      - house: Changing weapons, mounting and dismounting are free on your own turn. When you throw a weapon, the next comes to hand.
      - house: The ranges in the table are ours, and so is counting a bow or a crossbow as two-handed. So are the numbers of the Sap and the Dart.
  - name: Armour
    keywords: [armor class, AC, damage reduction]
    chapter: Equipment
    table: armour
    rules:
      - book: A suit's rating comes off the damage of every hit.
      - book: Its movement penalty counts against skill tests that call for speed, movement, suppleness or stealth.
      - ruling: It always hinders Climb, Rope Use, Seamanship and Stealth, and the GM can apply it to other tests. A suit's penalty and a shield's are added together.
      - book: You keep your Dexterity bonuses only in armour rated 3 or less.
      - ruling: For that, only the suit's rating counts.
      - book: Missiles and daggers pass through ring mail. Plate armour costs an attack die. Studded leather can be spiked, for a bear hug of 1d4.
      - ruling: A shield still counts when ring mail does not. The spikes' 1d4 is the damage of your unarmed hit.
  - name: Shields
    chapter: Equipment
    table: shields
    rules:
      - book: Whatever you wear, you can carry a shield as well. It counts as armour or adds to your defence dice, never both at once.
      - ruling: The book's text gives every shield one die, but its table gives the body shield two, and the table is followed.
      - ruling: You choose which, and can change on your turn. It is armour until you say otherwise.
      - house: Taking the dice needs Shield 1.
      - house: A shield does nothing while both your hands are full, as with a two-handed weapon, two daggers, a bow, or any crossbow but the hand crossbow.
  - name: Ammunition
    chapter: Equipment
    table: ammunition
    rules:
      - book: A fire arrow sets a flammable target alight half the time.
      - house: Every target is flammable unless the GM says not. The fire does 1d4 as each of its turns begins, whatever its armour, until it spends an action on putting it out.
      - book: A barbed arrow costs its victim an attack die until it is pulled out, and pulling does 1d4 more.
      - ruling: It lodges only if it did damage, and every arrow counts. Pulling one takes an action, and armour is no help.
      - book: Armour counts double against a hollow quarrel, which can hold poison.
      - ruling: That holds although the crossbow would ignore armour, and a shield is doubled too. Ring mail still stops nothing.
      - house: It takes a dose of any poison. The GM can instead give dice, which are added if the quarrel does any damage.
      - book: A whistler shrieks in flight, as a signal. A silent quarrel makes no sound.
      - house: A shot gives away a shooter who is out of sight. NPCs on the target’s side learn the square, and players the direction. A silent quarrel gives nothing away. Everyone in the scene hears a whistler, and every other side learns where it came from.
      - book: An exploding quarrel stuns its target and everyone next to it, friend or foe, for 1 turn.
      - house: It bursts only on a hit, and stuns only those who are in the fight. A wall or a shut door shields those behind it. With no map, the GM marks who else was caught.
      - book: A man-stopper knocks its target down, or pins it to whatever is behind.
      - house: The target is a die short in attack and in defence. Getting up or free takes an action. A second one adds nothing.
      - house: On the map, a target with a wall or a shut door right behind it is pinned, and cannot move until it is free. Any other is knocked down.
      - house: A regular arrow costs 1P, a regular quarrel 2P, and every other kind 5P.
  - name: Gear
    chapter: Equipment
    table: gear
    rules:
      - house: All of this gear is ours. A tool or a charm works while it is carried, armour while it is worn, and a weapon while it is in hand. If several items help with one thing, only the best counts. Every penalty counts.
  - name: Using items
    chapter: Equipment
    rules:
      - house: A potion or a remedy has its effect on you or on a companion, and is used up. In a fight it takes your action, and the companion must be next to you.
      - house: A flask is thrown like a weapon, with Throwing and a range of 6 squares. It has its effect only on a hit, and is gone either way.
      - house: An item whose description or name says “heals 2d6”, “restores 2 mana” or “deals 1d6 fire damage” does that.
  - name: Treasure
    chapter: Equipment
    table: treasure
    rules:
      - house: All of this treasure is ours. No shop has it in its ordinary stock.
      - house: Any weapon, suit, shield or ammunition can be enchanted by its name, as in “Long Sword +1”. The bonus is added to a weapon’s damage and missile roll, to a suit’s rating, and to whichever a shield gives. It does not make a suit heavy.
      - house: A bonus of +1 adds 300P to the price, or 15P for ammunition. +2 adds four times as much, and +3 nine times.
  - name: Poison
    chapter: Equipment
    rules:
      - house: A blade or a hollow quarrel takes one dose. Putting it on is an action in a fight. The dose is spent on the blade’s next hit, or when the missile is loosed.
      - house: A victim who is wounded tests Strength. On a failure, common poison does 1d4 as each of their next 3 turns begins, whatever their armour. Rarer ones have numbers of their own.
      - house: Someone who swallows a dose makes the same test. That is done outside a fight, so all its damage comes at once.
      - house: A venomous creature has a dose for every hit.
  - name: Horses
    chapter: Equipment
    rules:
      - house: Mounting takes a horse, and is free on your turn. A rider’s move is 12 squares, and running adds 12 more.
  - name: Frenzy
    keywords: [rage, berserk]
    chapter: Traits in combat
    rules:
      - book: A frenzy lasts 1d6 rounds, or to the end of the fight. You gain an attack die and 1 damage, and lose a defence die and your Dexterity bonuses. You cannot communicate.
      - house: You begin it for free as your turn starts, once in a fight. The extra damage is for melee only.
      - house: While it lasts, you cannot cast a spell or use a skill of Charisma.
  - name: Dirty Fighting
    chapter: Traits in combat
    rules:
      - book: You win stalemates in melee. When you win an exchange, you can give up the damage, and have your opponent spend 1d6 rounds out of action.
      - ruling: It works whether you attack or defend. A stalemate that you win counts as getting one die through, and can only do damage. Between two dirty fighters a stalemate stands.
      - ruling: To put someone out, you must hit on the dice and not be hit.
      - house: You can put each opponent out once in a fight.
  - name: Die Hard
    chapter: Traits in combat
    rules:
      - book: At 0 health you may take a test to fight on with 1. You take it again in every later round and at every new wound, at −1 for each one that you have passed, and fall when you fail.
      - book: Every pass costs you an attack die, until you have none.
      - ruling: The book tests constitution, which is read as Strength. Each round's test comes as your turn starts. With no attack dice you can still defend.
      - ruling: Healing ends the tests, but your passes count until the fight is over. If you are not healed by then, you fall.
      - ruling: Outside a fight the test is made too, and again at each further wound.
      - house: There, your passes count until you are healed or fall. A standing order of ask is for the first test, and the rest follow unasked.
  - name: Pick Weakness
    chapter: Traits in combat
    rules:
      - book: When you have hit, and before damage is rolled, you may roll d20. If it is below your Intelligence, weapon skill and level added together, the damage is tripled. If not, it is divided by 3 and rounded down.
      - ruling: Any hit made on the dice will do, in defence or with a missile as well. A Backstab or a won stalemate will not.
      - house: For a throw, the weapon skill is Throwing. An unarmed blow, or an NPC's own, has none.
  - name: Deadly Aim
    chapter: Traits in combat
    rules:
      - book: Before anyone acts in a fight, you get a free shot at the nearest enemy with a dart, a dagger or an arrow, even in melee. It is +2 to hit and +4 damage.
      - book: Each round that you spend aiming in peace is +1 to hit and +2 damage. You lose all of it if you are hit, or a hostile spell takes hold of you.
      - ruling: You need a bow or a throwing dagger. If several fighters have the trait, they shoot in turn order.
      - house: A dart serves too. The weapon for the opening shot need only be carried, but there is no such shot if you are surprised. With no map, the nearest enemy is found by lot, or you choose if your standing order is ask.
      - house: Aiming is an action, at one enemy whom you can see. It ends when you move, shoot or do anything else.
  - name: Backstab
    keywords: [sneak attack]
    chapter: Traits in combat
    rules:
      - book: Test Dexterity against someone who is surprised. If you pass with a dagger, you hit without a roll, for triple damage that ignores armour.
      - book: If you pass with a sap or a small club, you knock them out for 1d8 rounds if they are smaller than you, 1d6 if they are your size, and 1d4 if they are larger.
      - book: It works best on humanoids. There is no knocking out a slime.
      - house: A creature can be marked as having no vitals, against a dagger, or as impossible to knock out, even by Dirty Fighting. A Backstab that cannot work is an ordinary exchange.
      - ruling: If you fail, you have an ordinary exchange. The Club and the Throwing Club are small clubs.
      - house: So is the Sap.
  - name: Lightning Fast
    chapter: Traits in combat
    rules:
      - book: In a fight you can move through squares where others stand, and pull off feats like a sprint up a wall.
      - house: On the map, you pass through standing enemies, where anyone else must go round. You cannot stop on their squares, and walls still stop you.
  - name: Infravision
    keywords: [darkvision]
    chapter: Traits in combat
    rules:
      - book: You see heat in the dark, so long as nothing is in the way.
      - house: Darkness is no help to those whom you shoot at. On the map, you see at any distance in any light.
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
          Outside a fight, the fallen come round with 1 health. If the whole party falls, the
          adventure is lost, unless an event says what happens instead.
      - house: >-
          A victory earns everyone a level, unless the adventure makes its own awards. Between
          adventures the party recovers fully. A spell that lasts for good stays, unless it is harmful.
      - house: >-
          When the thread breaks, the mishap that is drawn applies as written. When a fight ends,
          conditions that are counted in rounds run out.
      - house: >-
          A spell needs no ruling: it does what its house and severity say. If it only changes the
          story, ask the oracle what comes of it.
      - house: >-
          Rare goods cost twice their listed price, and at least 100P. A trait that needs pricing
          costs the least that it can, but at least 1 point if it may; a price from a character file
          stands. The trait is refused if the points are lacking. A change in the builder is
          approved if it is legal.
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
