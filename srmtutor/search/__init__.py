"""One search over the lessons, the glossary, the formula sheet, the facts and the templates."""
