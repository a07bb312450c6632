"""View models and log text: sheets, the situation panel and reference tables."""
