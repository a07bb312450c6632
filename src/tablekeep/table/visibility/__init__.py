"""Which images and which parts of a map a viewer may see."""
