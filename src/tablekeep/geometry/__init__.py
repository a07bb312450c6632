"""Walls, doors and lights, and the sight and movement that they allow. Units are squares."""
