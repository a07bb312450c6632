game: apprentice
name: Random tables
tables:
  - name: Masters
    entries:
      - "[[Masters’ names]]. Field: [[Masters’ fields]] Temper: [[Masters’ tempers]] Sanctum: [[Sanctums]]"
  - name: Masters’ names
    entries: [Master Quillfeather, Mistress Oddbody, Doctor Marrowfat, Old Mother Tench,
              Master Halfpenny the Grey, Dame Perpetua Slype, Professor Ninian Fogg, Mistress Vetch,
              Magister Crumb, Granny Widdershins, The Dowager Snell, Master Obadiah Thrum,
              Doctor Ottoline Bask, Erasmus the Adequate, Mistress Gallowglass, Uncle Tertius]
  - name: Masters’ fields
    entries:
      - Weather, mostly drizzle.
      - Turning things into other things, and sometimes back.
      - Prophecy, up to a quarter of an hour ahead.
      - The languages of poultry.
      - Doors, and what they get up to.
      - Bottling things that cannot be bottled.
      - Summoning, with a sideline in apologies.
      - Curses, by appointment.
      - Invisibility. The results are hard to find.
      - Clocks, calendars and the recovery of lost afternoons.
      - Enchanted cookery.
      - Raising the dead, who are not morning people.
  - name: Masters’ tempers
    entries:
      - Never angry, only disappointed, at great length.
      - Roars like a furnace, and then leaves toffee on your pillow.
      - Forgets everything, except on the one occasion.
      - Delighted by all explosions, until the bill comes.
      - Speaks only in notes, even across the breakfast table.
      - Believes that every disaster is a lesson, and sets an essay.
      - Asleep for most of the day, with one eye open.
      - Terrified of the neighbours’ opinion.
      - Takes the credit, but to be fair also the blame.
      - Very calm. The furniture trembles instead.
  - name: Sanctums
    entries:
      - A tower that leans away from whichever side you are on.
      - A windmill that turns on still days and grinds nobody knows what.
      - A narrowboat with [[2d6+3]] floors.
      - The back half of a bakery. The baker has not been told.
      - A cottage on hen’s legs, presently broody.
      - A lighthouse, [[4d10+20]] miles from the sea.
      - A hollow oak, with a lodger in every branch.
      - A castle that was shrunk for the move and never let out again.
      - The inside of a grandfather clock. Mind the pendulum.
      - A perfectly ordinary house, which is trying very hard.
      - A cave with wallpaper.
      - A library that has been overdue somewhere else for [[3d20+40]] years.
  - name: Chores
    entries:
      - Dust the top shelf, and wake nothing on it.
      - Return this library book. It knows the way, but it dawdles.
      - Wash [[2d6+6]] cauldrons, keeping the blue one well away from the red one.
      - Take the toad to have his portrait painted. He is to look dignified.
      - Fetch a pint of moonlight before it turns.
      - Mind the shop until three, and sell nothing that asks to be sold.
      - Air the spare room. My sister was in it last, and may still be.
      - Count the bees. There should be an even number.
      - Deliver this parcel to the vicar. If it ticks, walk faster. If it stops, run.
      - Weed the herb garden. The ones that scream are meant to be there.
      - Polish the mirror, and do not agree to swap.
      - Wind the clock [[1d6+6]] turns exactly. We cannot afford another Thursday.
      - Sweep the chimney, and be polite to whoever is in it.
      - Take my shadow to be let out at the waist.
      - Sit on this egg until I get back.
      - Lay the table for [[1d6+2]] guests. One is invisible and one is allergic to iron.
      - Put the cat out. It is only a small fire.
      - Find my spectacles. They were last seen heading north.
      - Sort the jars into Harmless, Mostly Harmless and Cellar.
      - Give the gargoyle his bath.
  - name: Complications
    entries:
      - Talk the leftover magic down off the ceiling
      - Persuade your own feet to come back
      - Say no to the spell, which wants another go
      - Keep a straight face until the sparks wear off
      - Remember which one of you is the real one
      - Make the wand let go
      - Calm the furniture
      - Ignore the voice that offers three more wishes
      - Apologise to the laws of nature
      - Stay the right way up
      - Stop speaking in rhyme while there’s time
      - Refuse the crown that the mice have brought
      - Hold in a sneeze with a thunderstorm in it
      - Shoo the spell’s little brother back through the crack
      - Convince your reflection to keep quiet
      - Stay awake through the lullaby that you started
      - Stop being a little bit of a newt
      - Look innocent while glowing
      - Send back whatever answered
      - Tell the echo of the spell that it is over
  - name: Mishaps on the way
    gives: challenge
    entries:
      - Cross the millpond with dry notes (Body [[1d3+3]]). The stepping stones are frogs, and know it.
      - Read the master’s handwriting (Mind [[1d3+3]]). It says either “stir” or “flee”.
      - Explain yourselves to the constable (Soul [[1d3+3]]). He has licked his pencil.
      - Catch the runaway barrow (Body [[1d4+3]]). It is a long hill, and market day at the bottom.
      - Find the right jar (Mind [[1d4+3]]). All [[3d10+20]] labels have come off in the steam.
      - Borrow a ladder from next door (Soul [[1d4+3]]). They remember what happened to the last one.
      - Squeeze through the cat flap (Body [[1d3+2]]). The key is on the inside, gloating.
      - Work out which stair is lying (Mind [[1d3+4]]). They all say that they go up.
      - Hush the baby basilisk (Soul [[1d3+4]]). Its eyes are still shut. For now.
      - Hold the lid on (Body [[1d4+4]]). Whatever is in the pot has started to use both hands.
  - name: Odd possessions
    gives: loot
    entries:
      - A compass that points to the nearest cake
      - One glove, still warm
      - A candle that burns only in daylight
      - A library ticket for a library that sank
      - A snail who has seen things
      - A bottled cough
      - The master’s second-best eyebrow
      - A coin with two tails
      - An umbrella that is afraid of water
      - A map of this exact spot
      - A spoon bent by an admirer
      - Nine inches of spare rainbow
      - A pebble that purrs
      - A certificate for Trying
      - Chalk that squeaks in tune
      - A sandwich from next week
      - A mirror that runs a little slow
      - A very small anvil
      - An acorn with big plans
      - A left-handed bootlace
      - A pressed ghost
      - A pair of spectacles for seeing other people’s side of things
      - A bell with the ring taken out
      - The ring from a bell
      - A handkerchief knotted to remind somebody of something
      - A dragon’s milk tooth
      - A jam jar of fog
      - A pencil that only writes the truth, badly spelt
      - A tame draught
      - An invitation to your own surprise party
      - A doorknob that fits any wall and opens none
      - A beetle in a waistcoat
      - Half of a magic word
      - A sock that always comes back
      - A marble with weather in it
      - A feather from something enormous
      - A lock of troll’s hair, in a locket
      - A toffee that has outlasted three owners
      - An hourglass that holds about a minute, give or take an hour
      - A kite that would rather walk
  - name: Villagers
    gives: npc
    entries:
      - Mrs Pargeter, postmistress, has read it already
      - Constable Dunnock, the law, would like a quiet week
      - Mr Sloe, undertaker, measures people by eye
      - Lettice Bunce, baker’s daughter, will tell unless included
      - The Reverend Amble, vicar, believes the best of everyone at ruinous cost
      - Old Noll, mole-catcher, is on first-name terms with the moles
      - Lady Fenugreek, of the Hall, has never opened a door
      - Cuthbert Prigg, a rival’s apprentice, has a badge for it
      - Widow Tansy, next door, keeps a diary of the noises
      - Alderman Suet, judge of marrows, can be bought but not cheaply
  - name: Oracle twists
    entries:
      - The cat saw, and will want something for keeping quiet.
      - It is also, on closer inspection, slightly on fire.
      - The master has left a note about exactly this. Half of it has been eaten.
      - It is only so on Tuesdays. Nobody is sure what day it is.
      - A neighbour picks this moment to return a ladder.
      - It has feelings on the subject, and you have hurt them.
      - There turn out to be two, and they are not on speaking terms.
      - A previous apprentice tried this. That is what the stain is.
      - Someone’s mother is coming up the path.
      - The furniture has taken sides.
      - It begins to hum, and the tune is very hard to get rid of.
      - It is much bigger on the way out than it was on the way in.
      - The label was on the wrong jar.
      - A goose becomes involved.
      - Everything within ten feet now smells of kippers.
      - The clock strikes, thinks better of it, and strikes something later.
