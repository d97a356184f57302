"""The figures of a learner's progress, and the page that shows them."""
