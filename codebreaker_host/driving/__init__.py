"""Works a simulated toy by its buttons: as a person does, from a script, or for a month."""
