"""Reading a lesson, free of any screen: the place in it, and the work on its exercises."""
