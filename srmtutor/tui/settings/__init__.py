"""The settings screen, and the welcome that first asks for them."""
