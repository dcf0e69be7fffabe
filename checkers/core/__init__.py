"""What every game and tool builds on: what a game is, text, and the film of a replay."""
