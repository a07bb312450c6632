"""Map import from text, images and Universal VTT files, and tile rendering."""
