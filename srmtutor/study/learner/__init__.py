"""What is known of a learner, and what follows from it. It has no SQL and no clock."""
