site: camp
details:
  - A black circle shows where charcoal burners were. Their kettle is still waiting for them.
  - Moles and stoats hang along a branch as a warning. At the end hangs a keeper’s hat.
  - The mud holds the print of something that lay down here. You pace it out, and wish that you had not.
  - Every twig of one bush has a wish tied to it. Most concern the same young man.
  - A stone says that the parish ends here. On the other side it says “Good”.
  - Some bees go quiet as you pass, and then discuss you.
  - A ring of grass has been danced flat. One shoe has been left, worn through.
  - A hermit’s sign says “Gone to be alone somewhere else”.
plots:
  - name: The honest outlaw
    villains: [Marksman, Black knight, Poacher, Hired blade, Footpad]
    minions: [Poacher, Hired blade, Footpad, Wolf, Marksman]
    phrases:
      outlaw: $man
      villain: <Merry|Bold|Gentle> $outlaw
      site: <Hangman’s|Tod’s|Lantern|Gallows> <Wood|Chase|Holt>
      title: <The Deserving Poor|To Give to the Poor|The Last Verse> of $town
      blurb: An outlaw robs the rich to give to the poor, and has run out of rich.
      villain_look: A stout, grey man in green, who holds his stomach in when looked at.
      trouble: Everyone is in rags, and competing at it. Whoever looks best off on Friday is robbed,
        and the proceeds are left with whoever looks worst, who is robbed the Friday after.
      patron_role: the last person with a hat
      request: “The same eleven shillings have been round this village nine times, and someone gets
        hurt each time. It’s $villain, in $site. We were proud of him once.”
      truth: $villain drove out the last rich man twenty years ago. He would love to stop, but the
        ballad about him ends with his death in the greenwood, and he does not know how else an
        outlaw leaves off. His newer men are simply thieves.
      gossip: “There’s a ballad, with forty verses. He used to come down and correct it. He always
        left before the end.”
      hint: “He sends down for liniment, and seed catalogues. He’s sixty-four and he wants an
        allotment. But the song says he dies in the wood, and he’s never let the song down.”
      approach: An arrow thuds into a tree at the edge of $site, with a message on it. The tree has a
        great many holes, and the message has been used before.
      signs:
        - A rope hangs from a bough, for swinging on. A stepladder has been put beside it.
        - A row of leeks has been planted here, furtively, behind a bush.
        - A reward poster is nailed up, thirty years old. Someone has kept it dusted.
      clue_title: Verse forty, with corrections
      clue: Then $outlaw he fell in the good green wood, with an arrow in his side. (Crossed out.) Then
        $outlaw he took a small cottage. (Crossed out.) Nothing rhymes with cottage. It is no use.
      lair: Under the biggest oak a feast is laid, of one rabbit. $villain puts his fists on his hips
        and throws back his head, carefully, to laugh.
      speech: “Ho, travellers! You look prosperous,” he says, and more quietly, “Is it today, then?”
      fall: $villain lies under the oak in the attitude described in the song. One eye opens, to see
        whether he is dead.
      force: Take his horn as proof
      force_text: You leave him to the greenwood and the fortieth verse. It is coming on to rain.
      mercy: Offer him “pottage”
      mercy_text: His lips move. “Cottage,” he says. “Pottage. Oh, that’s good.” He gives you the horn
        and the eleven shillings, and asks for a hand up.
      force_ending: The horn is hung up at $inn, where they sing all forty verses and feel dreadful.
        People begin, cautiously, to wear shoes.
      mercy_ending: The ballad has a new last verse, which nobody likes. A stout man takes the plot
        behind $inn, and leaves leeks on the doorsteps of the poor.
  - name: The boundary
    villains: [Faerie knight, Walking oak, Winter hag, Hedge witch, Marsh light, Expelled student]
    minions: [Wolf, Wild boar, Hangman’s ivy, Brown bear, Gallows crow]
    phrases:
      villain: the <Holly|Alder|Blackthorn|Elder> <Warden|Bailiff|Reeve>
      site: <Old Man’s|Nobody’s|Tithe|Candlemas> <Wood|Thicket|Hanger>
      title: <Beating the Bounds|The Wood Comes|Notice to Quit> at $town
      blurb: The wood is forty yards nearer than it was on Monday.
      villain_look: Tall, barked and formal, with a wren in one ear.
      trouble: There is an ash tree in the smithy that was not there last night. The wood has crossed
        two fields this week, and has been seen looking at the church.
      patron_role: a farmer until Monday
      request: “We cut it back and it comes on. There’s something in $site giving the orders, that the
        old people call $villain. I had forty acres. I’ve got a window box.”
      truth: $town stands on land leased from $site, at one acorn a year, to be planted. The custom
        was dropped as childish seven years ago. $Villain has sent three reminders, by owl, and is
        now taking possession.
      gossip: “There was some game we played as children, going up there with an acorn and saying a
        rhyme. We do sums instead now. And we’ve had a plague of owls.”
      hint: “That acorn was the rent. My gran said so. One a year, planted, and say ‘Paid’. It’s been
        seven years. I’d take seven acorns, if I were you.”
      approach: You reach $site sooner than you expected, since it has come to meet you. A gate
        stands among the trees, still shut, with its field gone.
      signs:
        - A scarecrow has been taken prisoner here, and is held by brambles.
        - Oaks stand in a row, each a year younger than the last. Then there are seven gaps.
        - An owl looks at you like someone who has delivered three letters and had no tip.
      clue_title: A lease, on birch bark
      clue: The Wood lets to the People all that clearing called $town, for as long as they shall plant
        one acorn yearly and say “Paid”. In default, the Wood may come in. Arrears accepted.
      lair: The trees stand round a clearing like a bench of magistrates. One of them steps forward,
        and is $villain.
      speech: “You were written to,” it says. “Remove these persons.”
      fall: $Villain goes over with a long creak. All round you the wood stands still, waiting to
        hear how the matter is left.
      force: Blaze a new boundary with the axe
      force_text: You cut the mark deep. The trees draw back from it, and you can feel them making
        a note.
      mercy: Plant seven acorns, and say “Paid”
      mercy_text: There is a rustle, as of a great many pages being turned. A leaf drops into your
        hand. It is a receipt.
      force_ending: The wood stops where it is. $patron_given gets back thirty acres and a great deal
        of firewood, which spits.
      mercy_ending: By morning the fields are back, a little creased. The ash stays in the smithy, as
        a deposit, and the children of $town get a day off each autumn.
