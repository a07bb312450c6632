game: arple
name: Example spells
spells:
  - name: Loose Flagstone
    house: Minor Passive
    effect: lasting
    modifiers: {attack: -1, defence: -1}
    about: Wherever they put a foot, the ground was just about to give.
  - name: Only a Scratch
    house: Minor Passive
    effect: healing
    about: With the blood wiped away, it was never as deep as it looked.
  - name: Nobody in Particular
    house: Minor Passive
    effect: lasting
    modifiers: {skills: {Stealth: 1, Blend In: 1}}
    about: Every eye in the room finds something better to look at.
  - name: Heavy Eyelids
    house: Minor Passive
    effect: sleep
    about: It has been a long watch, and the wall is surprisingly comfortable.
  - name: Following Wind
    house: Minor Passive
    effect: lasting
    modifiers: {missile: 1, dodge: 1}
    about: The breeze takes your side, and leans on every arrow in the air.
  - name: The Old Wound
    house: Minor Passive
    severity: 2
    effect: damage
    about: Something that healed badly, years ago, picks this moment to say so.

  - name: Hearth Spark
    house: Minor Aggressive
    effect: damage
    kind: fire
    about: A coal spits from a fire three counties away, and lands here.
  - name: Small Hours
    house: Minor Aggressive
    effect: sleep
    about: For one person, it is suddenly four in the morning.
  - name: Near Miss
    house: Minor Aggressive
    effect: lasting
    modifiers: {armour: 2}
    about: Of all the places where a blow might land, it keeps choosing the buckle.
  - name: Borrowed Noon
    house: Minor Aggressive
    effect: lasting
    modifiers: {light: 8}
    about: A scrap of some other day’s sunshine, which will be wanted back.
  - name: Forget to Fall
    house: Minor Aggressive
    effect: lasting
    condition: Flying
    about: They step off the edge, and the ground is too polite to mention it.
  - name: Bolt from the Blue
    house: Minor Aggressive
    severity: 2
    effect: damage
    kind: lightning
    about: Lightning has to strike somewhere, and it does not insist on a cloud.

  - name: Darning
    house: Minor Creative
    effect: healing
    about: The two edges of the wound are drawn together with a thread that was not there.
  - name: Oakskin
    house: Minor Creative
    effect: lasting
    modifiers: {armour: 2}
    about: Until tomorrow, one of their grandmothers was a tree.
  - name: Unpick the Venom
    house: Minor Creative
    effect: cure
    condition: Poisoned
    about: It comes out of the bite in one green strand, and is wound round a finger.
  - name: Pocket Moon
    house: Minor Creative
    effect: lasting
    modifiers: {light: 6}
    about: It is the size of an apple, follows at the shoulder, and has waned by morning.
  - name: The Spare Key
    house: Minor Creative
    effect: lasting
    modifiers: {skills: {Lockpicking: 2}}
    about: The locksmith made one more than he remembers, and it very nearly fits.
  - name: Salamander’s Cousin
    house: Minor Creative
    severity: 2
    effect: lasting
    modifiers: {resist: {fire: 8}}
    about: For a day, fire takes them for family.

  - name: Seven Fat Years
    house: Major Passive
    about: By morning the worst field in the parish has made up its mind to be the best.
  - name: The Wall Remembers
    house: Major Passive
    about: Overnight, each fallen stone climbs back to where the mason left it.
  - name: Green Wood
    house: Major Passive
    effect: healing
    about: They sleep like a felled willow, and wake with new growth where the axe went in.
  - name: Miller’s Lungs
    house: Major Passive
    effect: lasting
    modifiers: {resist: {poison: 3, disease: 3}}
    about: They will bury the whole village, and complain of the draught at every funeral.
  - name: Slow Rust
    house: Major Passive
    severity: 2
    effect: lasting
    modifiers: {armour: -3, damage: -2}
    about: No iron that they own will ever again be quite dry.
  - name: Heart of Oak
    house: Major Passive
    severity: 3
    effect: lasting
    modifiers: {strength: 1, composure: 2, armour: 1}
    about: They put on one ring in the night, and have it for life.

  - name: Midsummer All at Once
    house: Major Aggressive
    effect: damage
    kind: fire
    area: yes
    about: A whole season’s heat is delivered to one spot in a single breath.
  - name: Dead of Winter
    house: Major Aggressive
    effect: damage
    kind: cold
    about: The coldest night that anyone’s grandfather remembers, and all of it for you.
  - name: Up Is a Custom
    house: Major Aggressive
    effect: lasting
    modifiers: {attack: -2, defence: -2}
    area: yes
    about: For a few yards around, nobody can agree which way things fall.
  - name: Elsewhere by Inches
    house: Major Aggressive
    effect: lasting
    condition: Invisible
    about: They are still here, but the light has been told otherwise.
  - name: The Stopped Clock
    house: Major Aggressive
    severity: 2
    effect: sleep
    area: yes
    about: One moment declines to be followed by the next. A dropped coin hangs in the air.
  - name: Fallen Star
    house: Major Aggressive
    severity: 3
    effect: damage
    kind: impact
    area: yes
    about: It has been on its way for ten thousand years, and it is exactly on time.

  - name: The Blow Went Wide
    house: Major Creative
    severity: 2
    effect: healing
    about: Everyone remembers the wound, but the shirt is whole and so is the skin.
  - name: A Misspent Youth
    house: Major Creative
    effect: lasting
    modifiers: {attack: 1, defence: 1}
    about: For a month they have had a fencing master, and can name all his dogs.
  - name: A Good Family
    house: Major Creative
    effect: lasting
    modifiers: {skills: {Etiquette: 2}}
    about: Portraits with their nose turn up in the best houses.
  - name: The Door We Left Open
    house: Major Creative
    severity: 2
    about: Last night, it turns out, somebody forgot the bolt.
  - name: Never Broken
    house: Major Creative
    severity: 3
    about: The pieces of the relic are swept up, and found to be one piece.
  - name: Not Today
    house: Major Creative
    severity: 3
    effect: raise
    about: Yesterday is unpicked as far as the last breath, and sewn up with another after it.
