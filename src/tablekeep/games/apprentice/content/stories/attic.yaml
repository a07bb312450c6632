plots:
  - name: The bath
    phrases:
      thing: the bath
      title: <Claw Feet|Bath Night|Running Water>
      blurb: Bring the old bath down from the attic. It has feet, so that should be easy.
      chore: Fetch down the old bath and scrub it. It is going for scrap. Do not say so in front of it.
      truth: Somebody said so in front of it. The bath has run away to sea, which it has heard about from a
        sponge. It would settle for being useful, and for anything that floats.
      victory: $master looks at the bath, and the bath looks at its feet. “I suppose that it might do for
        newts.” It is never mentioned again, and neither is scrap.
    mishaps:
      - name: The Stairs
        place: the attic
        text: “Shame about the scrap,” says somebody. The four brass feet uncurl. The bath backs up to the far
          wall, paws the boards, and takes the stairs with you in it.
        challenge: Steer the bath down three flights
        approaches: {body: Lean into the corners, mind: Work out which tap is left}
        simplification: Throw out the plug as an anchor
        solved: You are tipped out on the mat. The bath wipes its feet, and gallops off.
        evidence: no banisters
        tidy: Put the banisters back
        tidy_attribute: body
        noticed: $master puts out a hand for the banister, and continues sideways.
      - name: The Mayor
        place: the town hall
        text: The bath has scooped up the mayor, in his chain, and from force of habit is washing him. It has
          got as far as the ears. The council is waiting to know whether to minute this.
        challenge: Get the mayor out with his dignity
        approaches: {soul: Announce it as an ancient ceremony, body: Go in after him with a towel}
        simplification: Let it finish the ears
        solved: The mayor is stood on the steps, pink and fragrant. The bath has smelt salt on the wind.
        evidence: a mayor’s chain in the plughole
        tidy: Work the chain out of the plughole
        tidy_attribute: mind
        noticed: $master would like to know who has been elected, and holds up a chain.
      - name: The Ford
        place: the ford
        text: The bath has reached the ford, and thinks that it is the sea. It is standing in four inches of
          water with its plug out, sinking, and being very brave.
        challenge: Bring the bath home
        approaches: {soul: Tell it that it is needed, body: Get underneath and heave}
        simplification: Give it a toy boat
        solved: It has seen the sea, and did not think much of it. It trots home with its chain in your hand.
        evidence: a tidemark, with weed
        tidy: Get it to hold still for scrubbing
        tidy_attribute: soul
        noticed: $master looks into the bath, and so does a trout.
  - name: The nightshirt
    phrases:
      thing: the nightshirt
      aunt: Great-Aunt <Hecate|Morgana|Sycorax|Endora>
      title: <A Good Airing|Mothballs|The Trunk Marked No>
      blurb: Air the things in the attic. One of them has not been out for years.
      chore: Air everything in the blue trunk. If anything of $aunt’s is still warm, leave it.
      truth: The nightshirt belonged to $aunt, who walked in her sleep for sixty years, and it has kept up the
        habit. It is doing her old round, and will lie down when somebody says good night to it properly.
      victory: $master lifts the lid of the trunk, listens to the snoring, and lowers it softly. “She always
        slept better for a walk.”
    mishaps:
      - name: The Blue Trunk
        place: the attic
        text: It was only slightly warm. The nightshirt sits up, puts out its sleeves, and walks through you
          towards the skylight. Behind it, sixty years of moths wake up hungry, and you are wearing wool.
        challenge: Get out with your clothes on
        approaches: {body: Beat a path with the carpet beater, mind: Find the mothballs in the dark}
        simplification: Light a candle at the other end
        solved: You are decent, just. The nightshirt has stepped off the roof, and not noticed.
        evidence: holes in the master’s best robe
        tidy: Darn the holes as if they were stars
        tidy_attribute: mind
        noticed: $master holds up the best robe, and looks at you through it.
      - name: The Haunting
        place: the churchyard
        text: The nightshirt is drifting among the graves, where the real ghost has the pitch. He has been
          here since the plague, and has never been so upstaged. He is working up to a wail.
        challenge: Soothe the resident ghost
        approaches: {soul: Be terrified of him instead, mind: Read his stone and ask about his career}
        simplification: Let your teeth chatter
        solved: He is mollified, and does his head for you. The nightshirt has gone through the hedge.
        evidence: a ghost who has been asked to tea
        tidy: Put the ghost off, tactfully
        tidy_attribute: soul
        noticed: There is somebody in the master’s chair, and the chair can be seen through him.
      - name: The Ridgepole
        place: the roof of the tithe barn
        text: The nightshirt is walking along the very top of the barn, with its sleeves out. Everybody knows
          that you must not wake them. It is running out of barn.
        challenge: Turn it round without waking it
        approaches: {body: Creep along the ridge, soul: Sing it the right lullaby}
        simplification: Bring some cocoa
        solved: It turns, yawns from neck to hem, and folds itself. You say good night, and it goes limp.
        evidence: tar on the hem
        tidy: Scrub out the tar
        tidy_attribute: body
        noticed: “She has been on the barn again,” says $master, with one look at the hem.
