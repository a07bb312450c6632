"""The API that a game is written against, starting at `game.Game`. It does no I/O."""
