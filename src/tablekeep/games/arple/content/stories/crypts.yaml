site: crypt
details:
  - Skulls are stacked in a corner, sorted by size. Someone has begun again, by expression.
  - A marble dog lies at the feet of a marble knight. The dog has been patted smooth, and the knight has not.
  - Ten thousand candle ends have been saved here, in case they should come in useful.
  - Spare headstones lean on the wall, all finished but for the names. One has your initial.
  - Forty niches were bricked up here in one week. You can see the bricklayer getting worse.
  - A perpetual lamp hangs on a hook, with a note of the dates on which it was out.
  - A tablet remembers an alderman and four wives. Each is described as his only comfort.
  - Cords run out of the wall to little bells, in case of mistakes. All the clappers have been tied.
plots:
  - name: The rent collector
    villains: [Barrow wight, Salt king, Ghoul, Drowned one, Rattlebones]
    minions: [Rattlebones, Drowned one, Ghoul, Barrow wight, Tomb beetle]
    phrases:
      family: "[[Family names]]"
      villain: Steward $family
      years: <sixty|eighty|ninety>
      site: the $family Vault
      title: <Arrears|Quarter Day|The Last Account> at $town
      blurb: A steward who has been dead for $years years is collecting the rent again.
      villain_look: A dry, stooped thing with a pen behind what was its ear.
      trouble: There is a chalk figure on every door. Each night the figure goes up, and where it
        passes a pound, something comes and takes the furniture.
      patron_role: the churchwarden
      request: “It’s $villain. We buried him $years years ago, and he’s doing his rounds. Last night
        he took the Widow Pike’s bed, with the widow in it. Go down to $site and close his account.”
      truth: $villain died with his books one penny out, and cannot lie still until they balance. He
        has concluded that somebody in $town owes it, with interest. The error is his own, a seven
        that he read as a one.
      gossip: “Never took a bribe or a holiday. They found him dead at his desk, and it was two days
        before anyone was sure.”
      hint: “My gran did his floors. His last books were a penny out, and it killed him. She always
        said it was only his own sevens. He made them just like ones.”
      approach: The door of $site stands open, and the path to it is scored by the legs of tables.
        Just inside, someone has ticketed the doormat.
      signs:
        - A kitchen chair stands here, with a label that says “On account”.
        - A column of figures runs down the wall, is crossed out, and starts again.
        - Somebody’s mangle has been dragged this far, and valued.
      clue_title: The last page of the ledger
      clue: Brought forward, and checked, and checked. One penny short. I have never been short. It is
        not in the desk. It is not in the lining of my coat. I shall not lie down until I have it.
        (Halfway up the column is a seven, which has been added as a one.)
      lair: All the furniture of $town is stacked here in order of value. On top, in her bed, the
        Widow Pike is knitting. Below her, $villain looks up from his ledger.
      speech: “You are not on the roll,” he says. “That will be a supplement.”
      fall: $villain comes apart like an old file. One hand goes on creeping down the column.
      force: Burn the ledger
      force_text: It burns like any other book. The hand beats at the flames for a while, and then
        lies down.
      mercy: Show him the seven
      mercy_text: You put a finger on the place. There is a long silence. The hand takes the pen,
        rules two neat lines under the total, and is dust before the ink is dry.
      force_ending: The chalk washes off. With the ledger gone nobody can prove whose furniture is
        whose, and $town has something to talk about for a generation.
      mercy_ending: In the morning every stick is back in its place, and on each table is a receipt.
        The Widow Pike says that it was nice to get out.
  - name: The understudy
    villains: [Company weaver, Hedge witch, Expelled student, Grave robber, Duellist]
    minions: [Rattlebones, Grave robber, Drowned one, Ghoul, Barrow wight]
    phrases:
      villain_given: $woman
      villain: $villain_given [[Family names]]
      saint: Saint <Orrin|Wilgot|Ebba|Osyth>
      site: $saint’s Undercroft
      title: <The Full Choir|A Voice Short|Evensong> at $town
      blurb: Somebody is digging up the churchyard, and taking only the good singers.
      villain_look: A small, upright woman with earth on her cuffs and a tuning fork.
      trouble: Nine graves are open in the churchyard, and after dark the ground hums in four parts.
      patron_role: the sexton
      request: “I put them in, and I expect them to stay. It’s all the old choir, and now a living
        tenor’s gone too, out of his own bath. The noise comes from $site. So does $villain, when
        she comes out at all.”
      truth: $villain led the choir for thirty years, and spent them writing one anthem. The fever
        took her singers a week before it was to be sung. She has raised them to hear it once, but
        the dead cannot hold the last note, so she has begun on the living.
      gossip: “She had the choir until the fever year. She could hear a flat note through a wall,
        and she’d come through it.”
      hint: “She bought ruled paper here for thirty years, all for one anthem. They were to sing it
        at Easter, and by Easter they were dead. She only wants to hear how it ends.”
      approach: Steps go down under the church to $site. A note on the door says that latecomers
        will be admitted at a suitable pause.
      signs:
        - A jawbone lies on a ledge, with a label that says “Sharp”.
        - From further in comes one long chord, a rattle, and a woman’s voice saying “Again.”
        - There is a dish of throat lozenges here. They have been tried, and have fallen through.
      clue_title: An anthem, last page
      clue: For my dear choir, who will grumble. Breathe at the comma, basses. Hold the last note for
        eight, and it will all come right, you will see, it is what the whole thing is for. (Below,
        in newer ink) They cannot breathe at the comma.
      lair: The dead stand in two rows, tallest at the back. Among them is a wet man in a towel,
        singing for his life. $villain raps on a coffin lid.
      speech: “We are rehearsing,” she says. “Altos, see to the door.”
      fall: $villain drops her baton, and the back row sits down in a heap. The tenor asks if he
        may go.
      force: Tear up the score
      force_text: It is thirty years thick, and takes several goes. The humming stops.
      mercy: Sing the last line for her
      mercy_text: You and the tenor breathe at the comma, and hold it for eight. It does all come
        right. “Flat,” whispers $villain_given, with the tears running into her ears.
      force_ending: The choir goes back into the ground, more or less as it came out. Hymns in $town
        are spoken from now on, to be safe.
      mercy_ending: The choir is buried again, and $town sings the anthem over them, badly, every
        year. The tenor bolts the door when he has a bath.
