"""Past problems, with their solutions, notes and suspensions."""
