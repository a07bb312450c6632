plots:
  - name: The jam
    phrases:
      fruit: <damson|gooseberry|bramble>
      thing: the jam
      title: <Setting Point|A Rolling Boil|Do Not Let It Catch>
      blurb: Stir the jam until the master gets back. Clockwise. It did say clockwise.
      chore: Stir the $fruit jam, clockwise, and pot it when it sets. It will tell you that it is not
        ready. Use your judgement.
      truth: Stirred the wrong way, the jam has begun to unmake itself, and remembers being fruit. It
        is trying to get back to where it was picked. It will set as soon as it has seen the place.
      victory: $master tries a spoonful. “It tastes as if it had been somewhere,” is the verdict, and
        you are allowed to scrape the pan.
    mishaps:
      - name: The Pan
        place: the kitchen
        text: It depends which side of the pan you stand, is what you will say afterwards. The jam stops
          bubbling, thinks, and puts out a long $fruit arm. It has taken hold of the spoon, and is
          stirring you.
        challenge: Let go of the spoon
        approaches: {body: Brace a foot on the range and pull, mind: Work out which way is clockwise from inside}
        simplification: Butter your hands
        solved: You come off with a pop. The pan tips, and twelve pounds of jam land on their feet.
        evidence: jam on the ceiling
        tidy: Scrape the ceiling
        tidy_attribute: body
        noticed: Something drips on $master, who tastes it, and looks up.
      - name: The Wasps
        place: the lane
        text: Every wasp in the county has had the same wonderful idea. They hang over the jam in a cloud
          the shape of a much larger wasp, and it is cowering against a stile.
        challenge: Call off the wasps
        approaches: {soul: Ask to speak to the queen, mind: Build a smoky fire upwind}
        simplification: Sacrifice your own lunch
        solved: The wasps accept terms. The jam, which you had hoped would be grateful, bolts.
        evidence: a treaty with some wasps
        tidy: Find a loophole in the treaty
        tidy_attribute: mind
        noticed: Four hundred wasps are waiting for $master, about their Sunday teas.
      - name: The Old Orchard
        place: the old orchard
        text: The jam has found where it was picked, and is trying to climb back on. It hangs from the
          twigs in hopeful, $fruit-sized drops. One by one they fall off.
        challenge: Talk the jam into the jars
        approaches: {soul: Tell it that it is better as jam, body: Catch every drop as it falls}
        simplification: Write it a really handsome label
        solved: It takes a last look round, sighs, and sets. It comes to eleven jars.
        evidence: eleven jars, where there should be twelve
        tidy: Share eleven jars among twelve
        tidy_attribute: mind
        noticed: $master counts the jars, and then counts them at you.
  - name: The kettle
    phrases:
      thing: the kettle
      title: <A Watched Pot|Just Off the Boil|Tea at $hour>
      blurb: All you have to do is watch the kettle. Somebody blinked.
      chore: Watch the kettle. I mean that literally. It has not boiled in forty years, and I do not
        wish to find out why it wants to.
      truth: The kettle holds a small storm, which the master caught young and has kept from boiling by
        having it watched. Now it has forty years of steam up. It needs to whistle once, somewhere high.
      victory: $master has a cup of tea, the first from that kettle in forty years, and remarks that it
        is fresher out this evening.
    mishaps:
      - name: The Blink
        place: the kitchen
        text: You had a rota. But there was a very interesting beetle, and now the lid is chattering, and
          it has begun to rain under the table. The kettle lifts off the hob.
        challenge: Hold down the lid
        approaches: {body: Sit on it, soul: Stare at it harder than you have ever stared}
        simplification: Use the thick oven gloves
        solved: The lid stays on, so the steam goes out by the spout, and the kettle by the window.
        evidence: a small cloud in the pantry
        tidy: Shoo the cloud out of the pantry
        tidy_attribute: soul
        noticed: $master opens the pantry, and is rained on.
      - name: The Fog
        place: the crossroads
        text: The kettle has laid a fog over the crossroads, hot and smelling of tea. Inside it are the
          carrier, a flock of sheep and a wedding, all apologising.
        challenge: Sort out the traffic
        approaches: {mind: Map it by the noises, soul: Take charge in a loud voice}
        simplification: Follow the sheep, who know the way
        solved: Everyone gets out, and the bride has very nearly the right man. The kettle has not waited.
        evidence: a spare sheep
        tidy: Carry the sheep back to its flock
        tidy_attribute: body
        noticed: $master sits down in the usual chair, and it says “Baa”.
      - name: Beacon Hill
        place: Beacon Hill
        text: The kettle sits on the top of the hill, red hot and as round as a pig. It is trying to
          whistle, but after forty years it has forgotten how. The rivets are starting to go.
        challenge: Teach the kettle to whistle
        approaches: {soul: Whistle first so that it is not shy, mind: Find what is stuck in the spout}
        simplification: Take it gently, from a hum
        solved: They hear it at sea. The storm goes up in one white streak, and the kettle drops into your
          arms, just right for tea.
        evidence: a dent in the kettle
        tidy: Knock out the dent
        tidy_attribute: body
        noticed: $master turns the kettle round, to the side that you had put to the wall.
