"""Text, math and figures in characters."""
