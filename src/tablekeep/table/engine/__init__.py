"""Offer lookup, action execution, undo history and chat. It computes transactions."""
