"""A problem on the screen: what every feature that asks or shows one builds on."""
