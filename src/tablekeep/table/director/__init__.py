"""The table as GM: what it does after each action, and what it offers the players."""
