"""Map geometry that rules can read, and maps written as text."""
