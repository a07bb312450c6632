game: apprentice
name: Rules reference
reference:
  - name: The game
    chapter: Making an apprentice
    rules:
      - book: >-
          Everyone but the GM plays a pupil of a wizard, aged eleven or twelve unless the GM decides
          otherwise. They are given chores, and the chores go wrong. One six-sided die is all it takes.
  - name: The seven questions
    chapter: Making an apprentice
    rules:
      - book: >-
          Say what you are called, what you are like, how you look, how you met your master, how the
          two of you get on, how you stand with family and neighbours, and what you think of the Dark
          Arts. The answers never touch the dice.
      - ruling: You need a name. The other six can wait, or stay blank.
  - name: Attributes
    keywords: [ability scores, stats]
    chapter: Making an apprentice
    rules:
      - book: >-
          Body is how quick, healthy and strong you are. Mind is what you know and how well you learn.
          Soul is your character and will, and what you resist magic with.
      - book: Put 1 in each, then share out 4 more. Jack, for example, has Body 3, Mind 2 and Soul 2.
      - house: You may leave points unspent. More than 4 takes a gift of extra points from the GM.
  - name: Little details
    keywords: [equipment, inventory]
    chapter: Making an apprentice
    rules:
      - book: Own whatever you please. No possession, fortune or title ever alters a roll.
  - name: Challenges
    keywords: [checks, tests, difficulty class, DC, initiative, turn order]
    chapter: Challenges
    rules:
      - book: >-
          The GM says what is in the way and gives it a difficulty. First look for a way to make it
          simpler, then compare and roll, and only when all else fails cast a spell.
      - book: >-
          If your attribute is as high as the difficulty, you succeed and no die is thrown. If it is
          lower, throw a plain d6. Matching or beating the difficulty succeeds. Anything less fails,
          and you lose 1 Fate.
      - house: There is no turn order. Whoever has an idea goes next.
      - ruling: >-
          A difficulty can be 7 or more, out of reach of one apprentice’s die. You are told so before
          you roll.
  - name: Approaches
    chapter: Challenges
    rules:
      - book: >-
          You say how you go about it, and the GM decides which attribute that uses. The GM need not
          name one at all.
      - house: >-
          With no attribute named there is nothing to compare, alone or as a group, so the die is
          always thrown.
      - house: Once the GM has allowed an approach, anyone may use it.
  - name: Simplifying
    chapter: Challenges
    rules:
      - book: >-
          Suggest something that would make the job easier. A GM who agrees lowers the difficulty or
          lets you off the roll. Carrying out the idea may itself be a challenge.
      - house: A difficulty never drops below 1.
      - house: >-
          A challenge may come with prepared approaches and simplifications. You take those with no
          ruling, and each simplification once.
  - name: Working together
    keywords: [help, assist, group check]
    chapter: Challenges
    rules:
      - book: >-
          Two or more can try as a group. Take the lowest of their attributes as they now stand, and
          add 1 for each member, or 2 for a member who has 3 or more. If that reaches the difficulty,
          they succeed with no roll.
      - book: >-
          Otherwise one d6 is thrown for them all, adding how many they are. If that falls short, each
          of them loses 1 Fate. A weak helper can turn a certainty into a gamble, so compare the odds.
      - house: Nobody is counted into a group until their player offers to help.
  - name: Trying again
    chapter: Challenges
    rules:
      - house: >-
          A challenge that you fail is still there, until somebody overcomes it or the GM closes it.
          The same apprentices cannot try the same approach twice: change one or the other.
      - house: A simplification that takes effect counts as a new approach for everyone.
  - name: Resisting magic
    keywords: [saving throws, saves]
    chapter: Challenges
    rules:
      - ruling: Standing up to magic is an ordinary challenge.
      - house: >-
          The GM can call on any number of apprentices at once. Each tries alone and once, with Soul,
          before doing anything else.
  - name: Fate
    keywords: [hit points, HP, health]
    chapter: Fate and harm
    rules:
      - book: You begin with 5 Fate. Each failed roll at a challenge takes 1, and so does each spell.
      - book: Running down to 0 does not hurt. The loss after that does.
  - name: Harm
    keywords: [damage, wounds]
    chapter: Fate and harm
    rules:
      - book: >-
          When you must lose Fate and have none, the challenge’s attribute drops by 1 and your Fate
          goes back to 5. If no attribute was named, your highest drops. From a full store, then, it is
          the sixth loss that harms you, and challenges are harder afterwards.
      - ruling: If several attributes are highest, you choose which drops.
  - name: Dropping out
    keywords: [death, dying]
    chapter: Fate and harm
    rules:
      - book: >-
          An attribute at 0 takes you out of play. That need not mean dead: the GM tells what became
          of you.
      - house: When the last apprentice drops out, the chapter is over.
  - name: Chapters
    chapter: Fate and harm
    rules:
      - book: In career play, an apprentice who drops out misses only the rest of that chapter.
      - house: >-
          Each new chapter starts everyone with whole attributes and 5 Fate. With the career option
          off, the story is a single chapter.
      - house: Challenges still open when a chapter ends are closed.
  - name: Spells
    chapter: Spells
    rules:
      - book: >-
          Magic is for when nothing else will do. A spell takes 1 Fate, so your Fate is the number that
          you can cast before disaster.
      - house: >-
          You may cast at a challenge once a roll at it has failed and been paid for, or if those taking
          part have no chance on the die. At any other time you need the GM’s leave.
      - house: >-
          Say what the spell does and lose the Fate. That always beats the challenge, though the cost
          may put you out of play.
      - house: >-
          Anyone’s failed roll opens the way for anyone’s spell. If a spell harms you, the attribute is
          that of the approach that failed last, even before a simplification, or else the one that the
          challenge was posed with.
  - name: Side effects
    chapter: Spells
    rules:
      - house: >-
          After a spell throw a d6, adding however much the difficulty exceeds 6. If that is more than
          your Soul as it was before you cast, something unintended happens too, which the GM narrates.
      - house: >-
          Cast with no Fate left and you take harm as usual. No die is thrown: there is a side effect,
          and it is a disaster.
      - house: >-
          A disaster takes 1 Fate from every other apprentice in play. If that harms them, the
          attribute is the same as for the caster.
  - name: Complications
    chapter: Spells
    rules:
      - house: >-
          Every side effect leaves the caster a complication: a challenge of difficulty 3, 4 or 5, at
          random. The caster gets one try, alone or with help, and no spell can be cast at it. A miss
          costs Fate as usual, and then it is over.
      - house: >-
          It is stray magic, so it uses Soul unless the GM allows another approach. The caster deals
          with it before any other challenge. A caster who has dropped out gets none.
  - name: Growing up
    keywords: [experience, XP, leveling, levelling]
    chapter: A career
    rules:
      - house: >-
          In career play, you have seen a chapter through if you are still in play when it ends. Every
          third one lets you add 1 to an attribute, as far as 5.
  - name: The master
    chapter: A career
    rules:
      - house: >-
          The apprentices share a master, who has a name, a field of magic, a temper and a sanctum, and
          who sets a chore for each chapter. Whatever the GM leaves blank is drawn from a random table.
  - name: The table as GM
    keywords: [solo, no GM, companions, auto-play]
    chapter: Without a GM
    rules:
      - house: >-
          The table reads each scene out, and runs its events. Where no event says otherwise, it
          gives the handouts, and you choose when to go on. A choice at a place on the map is
          noticed once you have seen that place.
      - house: >-
          The table poses a scene’s challenges one at a time, in order. In a scene with no events,
          you go on when none is left. Each prepared check can be tried once.
      - house: >-
          A prepared approach or simplification needs no ruling. Any other idea goes to the oracle
          at even odds, and it hears 2 for each challenge. On a yes, an approach uses the attribute
          that you named, and a simplification lowers the difficulty by 1.
      - house: >-
          The table gives no leave for an early spell. A side effect is drawn at random, and whoever
          drops out is given the usual reason. A change in the builder is approved if it is legal.
      - house: >-
          Companions on auto-play join whichever team has the best chance, and try their own
          complications at once.
      - house: >-
          The chapter ends with the adventure, and the next adventure begins another. If every
          apprentice drops out, the adventure is lost, unless an event says what happens instead.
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
