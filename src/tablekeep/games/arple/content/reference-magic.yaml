game: arple
name: Reference for magic
reference:
  - name: Casting a spell
    chapter: Magic
    rules:
      - book: Reality is a thread, and a caster, or weaver, twists into it things that would hardly happen by themselves. No spells are listed. The player says what should happen, and which house will do it.
      - book: The weaver rolls a d6 and adds their level in the house and any mana that they put in. The GM rolls a d6 and adds the severity and the strain. The spell works if the weaver’s total is the higher.
      - book: With no level in the house, the spell fails without a roll.
      - ruling: Such a failure adds no strain.
      - house: In a fight, casting takes the turn’s action. Nobody can cast in a frenzy.
      - house: The GM also adds the resistance to magic of whoever the spell is aimed at, and 1 for Faerie Blood.
      - house: The GM’s die is rolled out of sight, so that it gives away nothing that is added to it in secret.

  - name: Severity and strain
    chapter: Magic
    rules:
      - book: The GM rates an effect’s severity from 1 to 3. A beginning character can manage only 1.
      - house: Severity 2 takes a character of level 2, and severity 3 one of level 3. No amount of mana reaches further.
      - book: Every attempt strains the thread at that time and place, and each one adds 1 to the GM’s roll.
      - ruling: The strain counts everyone’s earlier attempts, whether they worked or not, and not the one being made. Each scene has its own, which the GM may clear.
      - house: A scene keeps its strain while another is shown, until a day passes. Players are not shown the strain that hidden NPCs have caused, though it counts.

  - name: The thread breaks
    chapter: Magic
    rules:
      - book: If the weaver’s total falls short of the GM’s by 6 or more, the spell fails and the thread snaps, with spectacular results.
      - house: The GM is offered a mishap that suits the house, with its damage or condition and its victims, to apply, change or skip. One that is still open when a day passes is dropped.

  - name: Spell effects
    chapter: Magic
    table: house effects
    rules:
      - book: Most effects are soon over. A better weaver can reach further, and keep an effect up for longer.
      - house: Where a number is needed, the house and the severity suggest it. The GM can give any other size, when casting or by amending the spell.
      - house: A lasting spell may carry 2 points of modifiers for each point of severity, or 4 in a house that doubles. A point is 1 on any one number, 2 of resistance, or 4 squares of light. A die on everything costs 2, and so does a condition that disables. The GM may allow more.
      - house: Armour does not lessen a spell’s damage, but resistance to its kind or to magic does. A spell that damages, puts someone out of action, or does anything but heal to someone on another side, is hostile.
      - house: A spell cannot be aimed at someone whom walls or shut doors hide altogether.

  - name: Effects
    chapter: Magic
    rules:
      - house: A spell, a mishap, a potion or a poison can do damage, heal, end conditions, or give a condition with modifiers. One roll serves all of its targets.
      - house: Damage has a kind, such as fire. Resistance to that kind is taken off it, and so is resistance to magic if it is magical. Both are added to any test to avoid it.
      - house: Of the bonuses that conditions give to one number, only the largest counts. Penalties all count.
      - house: What lasts for rounds ends with the fight, unless it still does damage each turn. Outside a fight, each test or spell counts as one of that character’s turns, and the GM can let rounds pass for everyone.

  - name: Mana
    keywords: [spell points, spell slots, reroll]
    chapter: Magic
    rules:
      - book: Mana is a pool for the day. A quiet night of rest and meditation fills it again.
      - book: It has three uses. Each point put into a spell adds 1 to it. For a point, any roll of the character’s own can be tried again. For a point, too, the dice can be rolled for something that would otherwise simply fail.
      - ruling: All three draw on the one pool. Mana for a spell is declared before rolling, and still counts in a second try.
      - ruling: A spell that is forced in this way is cast at level 0, and does strain the thread.
      - house: In a second try the character throws all their own dice for that roll again, and must keep the new result. It adds no strain.
      - house: A second try is offered for a test, a spell, a study, an attack or a defence that could have gone better, and for turn order, a tool, a frenzy, damage, a knock-out or an effect that could have been greater. It is also offered for one’s own burns, barbs and panic, but not for a roll that the GM makes. It is not offered when its owner can tell that it has no chance.
      - house: A second try at a study is paid from the pool as it stands when the days have passed.
      - house: Only the GM can make a pool larger.

  - name: Houses
    keywords: [schools of magic]
    chapter: Magic
    table: houses
    rules:
      - book: Magic is Passive, Aggressive or Creative, and each of these has a minor house and a major one. A new weaver knows only minor houses.
      - book: Only Major Creative magic can change the past, by up to about a day. That is the one way to raise the dead, or to restore a broken artefact.
      - house: Minor Passive magic takes effect as the caster’s next turn begins, or at once outside a fight, and is lost if the caster falls first. Onlookers do not see who cast it.
      - house: Major Passive magic takes effect on the next day, at double size, and for good.
      - house: Major Aggressive magic is doubled, and may take in everyone within 1 square of a point on or beside its target, friends too, unless a wall shields them.
      - house: Minor Creative magic lasts a day, and Major Creative up to 28. At severity 3, Major Creative raises one who died that day or the day before, at 1 health.

  - name: Saved spells
    chapter: Magic
    table: spells
    rules:
      - house: A caster may save an effect under a name, and cast it again in one tap. Saving is free, and changes no roll.
      - house: These examples never limit what can be tried.
