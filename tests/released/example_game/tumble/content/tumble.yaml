game: tumble
name: Tumble
characters:
  - {name: Zita, about: Has never been seen to wobble., poise: 3}
reference:
  - name: Stunts
    chapter: The ring
    rules:
      - book: Roll a d6 for each point of poise. Each 5 or 6 earns a cheer.
      - house: After any cheer you may risk an encore, which doubles them on 4 or more, or loses them.
