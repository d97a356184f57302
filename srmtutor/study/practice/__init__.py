"""A sitting of questions, guided steps, and the one rule for what to ask next."""
