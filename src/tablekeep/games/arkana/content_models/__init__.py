"""The models of the items in a pack.

Every special property is data, so that homebrew can use it. A model's docstring is shown to
users as the help text of its form and schema.
"""
