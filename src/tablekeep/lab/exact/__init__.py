"""The exact Markov chain solver for duels."""
