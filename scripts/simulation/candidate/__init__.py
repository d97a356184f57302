"""A made-up candidate: what they start with, and how they answer, learn and forget."""
