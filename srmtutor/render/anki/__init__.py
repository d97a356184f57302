"""Facts, formulas and terms as an Anki deck, in HTML with MathJax."""
