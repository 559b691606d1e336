"""The sounds of a level's switches, plates, doors, barricades and characters."""
