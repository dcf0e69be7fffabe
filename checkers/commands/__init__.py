"""The commands. Each has a function that adds its options, beside the one that carries it out."""
