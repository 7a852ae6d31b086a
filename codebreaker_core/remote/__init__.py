"""The duel on two boards: what they tell each other, and what each knows. It knows no wire."""
