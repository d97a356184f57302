"""The course: lessons in reading order, their exercises, and the glossary gathered from them."""
