"""Turn-based fights: turns, movement, targeting, the GM's effects, and the lab's interface."""
