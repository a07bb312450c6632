site: cave
details:
  - Water drips on a miner’s lunch, which it has been turning to stone for years.
  - The rock is polished at hip height where it narrows. A number of buttons lie on the near side.
  - Red hunters chase a red elk across the wall. Further on, the elk has brought friends.
  - Pale caps grow in rows, with a stick at the end of each. One stick says “NO”.
  - Whatever you say here comes back a moment later, in a more sarcastic voice.
  - A pick is stuck in the wall, a hand’s breadth from a seam of something bright.
  - A coin of daylight shows far overhead. Under it lies the skeleton of a surprised sheep.
  - The floor is soft and deep. You look up, understand why, and close your mouth.
plots:
  - name: The goblin with a charter
    villains: [Goblin cook, Goblin slinger, Goblin bonesetter, Ogre, Footpad]
    minions: [Goblin slinger, Goblin cook, Cave bat, Ogre, Sewer rat]
    phrases:
      villain: Mayor <Snagget|Grizzle|Old Nubbin|Skrimp>
      site: <Hob’s|Gaping|Tinker’s|Rushlight> <Hole|Delve|Swallet>
      title: <The Other|Lower|The Borough of Under> $town
      blurb: Goblins are stealing a village, one fixture at a time.
      villain_look: He wears a well chain as a chain of office, with the bucket still on.
      trouble: The pump has gone. So have the weathercock, the pound, and both ends of the bench.
        Small muddy footprints lead away from each.
      patron_role: the parish clerk
      request: “It’s the goblins from $site. They used to take hens, and one knew where one was. Now
        there’s one calling himself $villain, and on Tuesday they took the schoolmistress.”
      truth: $villain wrote to $town three times, asking to trade at its market. The clerk replied, as
        a joke, that only a proper borough might apply. He is now assembling one, from the only
        parts that he knows to be proper.
      gossip: “I believe that he sent some letters. One gets so many. I may have replied in a light
        vein.”
      hint: “He only wanted a stall, for mushrooms. $patron_given wrote back that they’d need to be a
        proper borough first, with a pump and a school. Read it out at $inn. We all laughed.”
      approach: A board has been nailed up at the mouth of $site. It says WELCOM, and under that,
        PLEASE DRIVE CARFULY.
      signs:
        - A street name has been screwed to the rock, upside down.
        - Half of the bench from $town is here. It has already been carved with initials.
        - Somewhere ahead, small harsh voices are chanting the seven times table.
      clue_title: A letter on parish paper
      clue: Sir, or whatever is correct. Stalls are let only to residents of a proper borough, having
        a pump, a pound, a school and a mayor. Do apply again when you have these. Yours, with
        difficulty keeping a straight face, $patron.
      lair: Here is the green of $town, rebuilt from memory. The pump stands in the middle, joined to
        nothing. The schoolmistress is hearing spellings. $villain rises from the stocks, which he
        takes for a throne.
      speech: “Vagrants,” he says, with deep satisfaction. “We never had vagrants before. Get them.”
      fall: $villain goes down with a clank of bucket. The schoolmistress tells the rest to put
        their hands on their heads, and they do.
      force: Make them carry it all back
      force_text: It takes nine trips. They are very careful with the pump.
      mercy: Declare it a proper borough
      mercy_text: You go down the list aloud. Pump, pound, school, mayor. It is all there, and the
        offer is in writing. The goblins cheer, and somebody is fined for it.
      force_ending: $town has its pump again. The hens start going missing within the week, and
        everyone feels that things are back to normal.
      mercy_ending: $patron_given has to let them the stall. The mushrooms are excellent, and the
        schoolmistress goes down on Thursdays, since they are the only class that ever wanted her.
  - name: The stopped spring
    villains: [Winter hag, Bog troll, Company weaver, Hedge witch, Expelled student]
    minions: [Giant eel, Drowned one, Blind cave crab, Cave bat, Cellar jelly]
    phrases:
      villain: <Mother|Granny|Old Nan> <Greenteeth|Sallow|Dripstone|Cress>
      site: the <Weeping|Lady|Kettle|Whispering> <Caves|Springs>
      gift: <a cheese|a honey cake|a new loaf>
      title: <The Dry Year|Not a Drop|What Was Owed the Water> at $town
      blurb: The spring has stopped, in a wet year, and something underground is sulking.
      villain_look: Long, green and wet, in a shawl that was a present.
      trouble: The millwheel is still and the wells are dry. People are washing in beer, and have
        stopped enjoying it.
      patron_role: the miller
      request: “The water comes out of $site, and something has put a stone in it. The old folk say
        it’s $villain. I don’t hold with her, but I’d like her stopped.”
      truth: For sixty years the miller’s mother took $gift to $villain each spring, and stayed to
        talk. She died last winter, and nobody thought to send word. $villain believes that she has
        been dropped, and has shut off the water until she gets an apology.
      gossip: “A story to frighten children. My late mother used to walk up there every spring with
        $gift, and I put a stop to the expense.”
      hint: “The miller’s mother had $gift off me every spring, and was gone all day with it. Came
        back hoarse from talking. I don’t suppose anyone’s been up to say she’s dead.”
      approach: A dry stream bed leads into $site. By the entrance is a flat rock, worn by sitting,
        and another opposite.
      signs:
        - Sixty plates are stacked on a ledge, all washed, all from the same kitchen.
        - Behind the rock you can hear a great weight of water, being patient.
        - A trout lies in the last puddle, and gives you a look.
      clue_title: A slate, much rubbed out
      clue: Dear Joan, I waited all day. Dear Joan, if it is what I said about your knees. Dear
        Madam. Dear Joan, I do not care about $gift, I never liked it, only come.
      lair: A boulder has been rammed into the throat of the spring. $villain sits against it with
        her arms folded, beside a table laid for two.
      speech: “So she sends strangers,” she says. “She can come herself, or she can drink dust.”
      fall: $villain subsides into a heap of wet weed, with two eyes in it. Behind her the boulder
        has begun to weep.
      force: Lever out the boulder
      force_text: It goes like a cork. You leave the caves a good deal faster than you came in.
      mercy: Tell her that Joan is dead
      mercy_text: The eyes shut. “She might have said,” says the weed, at last. The boulder rolls
        aside, and more water comes than the spring could account for.
      force_ending: The wheel turns again. The water in $town is very hard from now on, and so cold
        that it seems personal.
      mercy_ending: The wheel turns again, and one grave in $town is always green. Next spring
        $patron_given is seen going up the hill with $gift, not holding with it.
