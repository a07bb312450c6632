"""The journal: editing, rendering, linking and searching pages, and the recap of an evening."""
