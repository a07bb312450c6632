site: keep
details:
  - A broom is still sweeping one corner, and has worn it into a bowl.
  - A window here looks out on a summer some centuries ago.
  - A stone has fallen from the roof, and is still on its way down. You walk round it.
  - A tapestry shows a hunt. The stag has got out by the frayed end.
  - Ivy has grown over a portrait, all but the eyes, which are grateful for the company.
  - A mouse goes by, in what is unmistakably livery.
  - A motto over the door says FOR EVER, or did until the R came down.
  - There is a scorch on the floor with a pair of slippers in the middle of it.
plots:
  - name: The weather-keeper
    villains: [Storm hermit, Hedge sorcerer, Fairground mesmerist, Cutpurse, Gallows crow]
    minions: [Gutter gargoyle, Gallows crow, Bandit archer, Bandit, Bronze doorkeeper]
    phrases:
      villain_given: $woman
      villain: $villain_given <Stormcrow|Rainwright|of the Vane>
      sailor: $man
      site: <Heron|Gale|Vane|Kestrel> <Keep|Tower>
      title: <A Fair Wind for|The Long Gale at|Wind in the West at> $town
      blurb: The wind has blown from the west for a year, and somebody is holding it there.
      villain_look: Her hair streams eastward, even indoors.
      trouble: Everything leans. The wind has blown hard from the west for a year and a day, and the
        hens have to be tethered.
      patron_role: the miller
      request: “I liked it at first. Then the sails went, and I hear they’ve been seen abroad. It’s
        $villain, up at $site. She has the other three winds in a sack.”
      truth: $villain sold her son $sailor an east wind, and he sailed west on it and did not come back.
        She is blowing him home. In fact he is well, and has been trying to send word, but no bird
        can land in the gale.
      gossip: “She sold winds to sailors, in knotted string. Very fair prices. Then her boy went to
        sea, and she shut up shop.”
      hint: “Pigeons keep going over, very fast, with letters on. One hit my chimney. It’s from her
        $sailor. He’s married out there, and he’d visit, only no ship can make port in this.”
      approach: You do the last mile to $site on hands and knees. In the lee of the wall is a drift of
        other people’s hats.
      signs:
        - A sack is tied to a ring here. It is cold, and struggling, and smells of the north.
        - A stunned pigeon sits in a corner, with the look of one who has been past several times.
        - A boy’s coat hangs on a peg. It has been aired every day.
      clue_title: A letter, off a pigeon
      clue: Dear Mother, this is my ninth. I am well, and you are a grandmother. We have been off the
        coast since March, but it would wreck us to come in. Could you have a word with whoever is
        doing this wind? Your $sailor.
      lair: The west wall is gone, and the whole sky comes in by it. $villain stands in the gap with a
        rope round the wind’s neck, hauling.
      speech: “Not until he’s home,” she shouts. “I don’t care if it takes the roofs off the world.”
      fall: $villain falls, with the rope still round her wrist. It drags her a little way.
      force: Cut the rope, and slit the sacks
      force_text: All four winds go off at once, and you are some time finding each other.
      mercy: Tell her that $sailor is waiting for a calm
      mercy_text: She looks at the rope for a good while. Then she opens her hand. In the silence,
        eleven pigeons land.
      force_ending: Everyone in $town falls over, and then gets up and cheers. The weather is spiteful
        for years, having nobody to keep it in order.
      mercy_ending: Three days later a man comes up the road through $town with a baby, asking for
        $site. It is a lovely drying day, and so is every washday after.
  - name: The faithful servant
    villains: [Bronze doorkeeper, Gutter gargoyle, Skeleton, Shroud-walker, Crawling hand]
    minions: [Gutter gargoyle, Skeleton, Crawling hand, Loom spider, Bronze doorkeeper]
    phrases:
      villain: the <Seneschal|Chamberlain|Major-Domo>
      wizard: $man the <Magnificent|Absent|Many-Coloured>
      site: <Lantern|Peacock|Orrery|Amaranth> <Court|Hall>
      title: <Dinner Is Served|Twelve at Table|The Guests> at $site
      blurb: Travellers are being carried off to dinner, and nobody may leave before the host comes.
      villain_look: A made thing, in the remains of white gloves.
      trouble: The coach came in empty again today. On each seat was a card, regretting that the
        passenger was dining out.
      patron_role: the carrier
      request: “That’s eleven, and my wife’s one. They’re at $site. You can see them through the
        window, sitting round a table. It’s that thing the wizard left, $villain.”
      truth: Two centuries ago $wizard told $villain to seat twelve for dinner and let nobody go until
        he came down. Then he blew himself up, dressing. It has lately been struck by lightning and
        resumed its duties. It will accept his apologies from anyone who brings them in due form.
      gossip: “It stood in the nettles for two hundred years, and we used to put hats on it. Then there
        was that thunderstorm, and it coughed.”
      hint: “My people supplied the house. It’s waiting for $wizard, who is all over the county. But
        it’s a stickler. Say ‘The master sends his regrets’, and it would have to clear.”
      approach: The path to $site has been raked. There is no roof, and no door, but something has
        polished the knocker and hung it on a bush.
      signs:
        - Eleven travelling cloaks hang in a row, each with a ticket.
        - A tureen goes by at waist height, full of rainwater and a newt.
        - A napkin has been folded into a swan here. Written on its wing is HELP.
      clue_title: Rules for the household
      clue: Nobody rises before the host. The soup is not to be discussed. Should I be detained, someone
        will say “The master sends his regrets”, whereupon clear, and take the evening off. $wizard.
      lair: Eleven thin people sit before eleven plates of gravel, making conversation. The chair at
        the head is empty. $Villain glides forward, and counts you.
      speech: “One more was wanted,” it says. “Any remainder will be put out with the bottles.”
      fall: $Villain lies on its back, running down. One glove is still trying to pass the salt.
      force: Pull out its mainspring
      force_text: It is forty feet long. The guests go over you in a body.
      mercy: Say “The master sends his regrets”
      mercy_text: “Very good,” it says. A pause. “I believe that I have the evening off.” It turns its
        head to where the sun is setting, and watches with attention.
      force_ending: The guests are fed on broth, by degrees. None of them can hear a gong again without
        sitting down.
      mercy_ending: The guests are fed on broth, by degrees. A month later something limps into $inn
        and asks if there is a place, and the service there is now famous.
