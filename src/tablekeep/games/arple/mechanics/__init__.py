"""Pure rules over a `DiceSource`, shared by actions, forecasts and the lab."""
