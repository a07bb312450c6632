award: 0
single-try-policy: no-spells
tables: {treasure: Odd possessions}
phrases:
  master: "[[Masters’ names]]"
  field: "[[Masters’ fields]]"
  temper: "[[Masters’ tempers]]"
  sanctum: "[[Sanctums]]"
  hour: <four|five|six>
  neighbour: <Widow Tansy|Mrs Pargeter|Mr Sloe|Miss Quince>
  rival: <Cuthbert Prigg|Lavinia Smugg|Peregrine Toady>
  leaving:
    - $master has gone to a funeral, to make sure, and will be back at $hour.
    - $master has gone to have words with another wizard, and expects to have won by $hour.
    - $master is at the dentist’s until $hour, and will not be coming home in a forgiving mood.
    - $master has gone to return a borrowed thunderstorm, and will be back at $hour.
    - $master is giving a talk on Responsibility at the institute, which ends at $hour.
  stakes:
    - The master always overlooks a little. But $limit things out of place will be noticed, and then
      it is the cellar, with a toothbrush.
    - You know from experience that it takes $limit odd things to make the master look up from supper.
    - If the master finds $limit things wrong, you are not going to the fair.
  onward:
    - $Thing makes for $next_place.
    - When you look round, $thing is halfway to $next_place.
    - There is a short silence, and then a crash from the direction of $next_place.
    - You are still congratulating yourselves when somebody screams, over by $next_place.
    - The trail of $thing is not hard to follow. It leads to $next_place.
  tidied:
    - You stand back. Nobody would know, unless they knew.
    - It is as good as new, and in one respect slightly better.
    - Done. You agree never to speak of it.
    - That will pass, in a poor light, and you can arrange a poor light.
  botched:
    - You have made it worse, and there is no time to make it worse again.
    - It will have to do. It does not do.
    - You stand something in front of it. The something falls over.
  homecoming:
    - The clock strikes $hour. The gate squeaks. $master comes in, hangs up a hat, and stands quite
      still, in the way of someone listening to a house.
    - At $hour exactly $master is in the doorway, sniffing. You are all reading improving books, one
      of them upside down.
    - It is $hour, and here is $master, with wet boots and a parcel. “Anything happen?” You have never
      heard a shorter question take so long.
  defeat:
    - “Sit down,” says $master, “and begin at the beginning.” It takes until midnight, and the cellar
      takes until spring.
    - $master says nothing at all, but goes to the cupboard and takes out the toothbrush.
    - “I am not angry,” says $master. You had been hoping for angry.
mishaps:
  - name: The Washing Line
    place: next door’s garden
    text: It is washday for $neighbour, who keeps a diary of your noises. $Thing has gone through the
      line from end to end, and is now wearing most of it. The back door is opening.
    challenge: Get the washing back before $neighbour looks up
    approaches: {body: Run alongside and unpeg it, soul: Keep $neighbour talking about knees}
    simplification: Knock at the front door and run
    solved: Everything is back on the line but one pair of long drawers, which got away over the roofs.
    evidence: a pair of drawers on the weathercock
    tidy: Climb up for the drawers
    tidy_attribute: body
    noticed: “Whose,” says $master, looking up at the weathercock, “are those?”
  - name: The Law
    place: the high street
    text: Constable Dunnock had been hoping for a quiet week. He has stopped $thing in the high street,
      and is looking through his book for what it is an offence against.
    challenge: Stop the constable from making an arrest
    approaches: {mind: Quote a by-law that might exist, soul: Look very small and sorry}
    simplification: Point out that it would mean a form
    solved: He lets you off with a caution. While he is spelling it, the prisoner leaves.
    evidence: a caution, made out to the master
    tidy: Word the caution so that it reads as a compliment
    tidy_attribute: mind
    noticed: $master finds the constable’s caution on the mat, and reads it twice.
  - name: The Rival
    place: the village green
    text: $rival, who is apprenticed across the valley and has a badge for it, has seen $thing. “Is that
      yours? Does your master know? I think that somebody ought to say, don’t you?”
    challenge: Persuade $rival not to tell
    approaches: {soul: Hint that it is advanced work, mind: Remember what $rival did at the picnic}
    simplification: Ask to see the badge
    solved: $rival backs off, straight into $thing, and is carried some way before dropping into a hedge.
    evidence: a sneak’s letter, already in the post
    tidy: Coax the letter out of the postmistress
    tidy_attribute: soul
    noticed: There is a letter for $master, in very neat writing, signed “A Friend”.
  - name: The Millpond
    place: the millpond
    text: $Thing is in the middle of the millpond, going slowly round, and getting nearer to the wheel
      each time. The ducks have come out and are standing on the bank with you.
    challenge: Fish it out before the wheel does
    approaches: {body: Make a chain and wade in, mind: Work out which lever shuts the sluice}
    simplification: Borrow the miller’s long rake
    solved: Out it comes, and shakes itself. A good deal of magic has come off in the water.
    evidence: a duck that can talk
    tidy: Swear the duck to silence
    tidy_attribute: soul
    noticed: “Evening,” says a duck, to $master. “You’ll never guess.”
  - name: The Vicar’s Tea
    place: the vicarage
    text: The Reverend Amble believes the best of everyone. He has taken $thing for a new parishioner,
      and given it the good chair. He is about to hand it the good teapot.
    challenge: Get it away from the tea table
    approaches: {soul: Explain that it has another engagement, body: Catch the china as it comes}
    simplification: Ask the vicar about his fossils
    solved: It leaves by the French window, which was not one before. The vicar hopes to see it on Sunday.
    evidence: the vicar’s teapot, in nine pieces
    tidy: Piece the teapot together
    tidy_attribute: mind
    noticed: $master has met the vicar, who was carrying a spout and being nice about it.
  - name: The Prize Marrow
    place: the allotments
    text: Alderman Suet’s marrow has its own blanket and a night nurse. $Thing is bearing down on it
      between the bean rows, and the show is on Saturday.
    challenge: Save the marrow
    approaches: {body: Roll it clear, mind: Rig the bean poles as a fence}
    simplification: Leave a lesser marrow as a decoy
    solved: The marrow is missed by an inch. The fright has turned it white.
    evidence: a white marrow
    tidy: Talk the colour back into the marrow
    tidy_attribute: soul
    noticed: $master has had the alderman on the subject of marrows, all the way up the lane.
  - name: The School
    place: the schoolhouse
    text: $Thing has got into the infants’ class and sat down at the back. Miss Ferrule, who has never
      yet let anyone leave before the bell, has asked it for the capital of somewhere.
    challenge: Get it excused
    approaches: {mind: Whisper it the answer, soul: Claim to be its mother}
    simplification: Put the school clock on
    solved: It is let out, with a gold star. The infants follow as far as the gate, cheering.
    evidence: thirty drawings of What I Saw Today
    tidy: Get the drawings down from the school railings
    tidy_attribute: body
    noticed: $master has come by the school railings, and thought the infants’ drawings very like.
  - name: The Belfry
    place: the church tower
    text: $Thing has gone up the tower and is tangled in the bell ropes. So far it has rung a wedding,
      half a funeral, and the first two strokes of Invasion.
    challenge: Stop the bells before the militia turns out
    approaches: {body: Swarm up and sit on the clapper, mind: Work out which rope is which}
    simplification: Muffle the big bell with a hassock
    solved: The last stroke is caught in somebody’s jumper. The church clock has had a shock, and is
      going backwards.
    evidence: a church clock that runs backwards
    tidy: Put the clock’s wheels back in order
    tidy_attribute: mind
    noticed: “By the church,” says $master, “I have not left yet.”
  - name: The Bull
    place: the ten-acre field
    text: There is a sign on the gate, with a hole through it at horn height. $Thing has not read it.
      The bull, whose name is Clarence, is getting to his feet one end at a time.
    challenge: Get across the field
    approaches: {body: Run as you have never run, soul: Look Clarence in the eye}
    simplification: Turn anything red inside out
    solved: Everyone is over the far gate. So is Clarence, who has decided that he likes you.
    evidence: a bull who wants to come in
    tidy: Haul Clarence home
    tidy_attribute: body
    noticed: $master would like to know why there is a bull in the porch, wiping its feet.
  - name: The Bakery
    place: the baker’s
    text: $Thing has gone in at the front of the baker’s, and the customers have come out. Lettice Bunce
      is behind the counter with a tray of cream horns. She will tell, unless she is included.
    challenge: Flush it out of the shop
    approaches: {mind: Lay a trail of currants, body: Go in behind a tea tray}
    simplification: Include Lettice
    solved: It comes out in a cloud of flour, like a ghost leaving a wedding.
    evidence: floury footprints, all the way home
    tidy: Sweep the whole lane, at a run
    tidy_attribute: body
    noticed: $master has followed a line of white footprints from the baker’s, and is now looking at
      your feet.
