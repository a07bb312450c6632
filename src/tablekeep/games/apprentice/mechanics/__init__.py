"""Pure rules over a `DiceSource`, shared by play, forecasts and the lab."""
