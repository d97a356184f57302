"""Figures as scenes of lines, markers and labels, for any medium that is not made of cells."""
