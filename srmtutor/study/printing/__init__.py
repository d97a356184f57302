"""What is studied away from the app: papers, the book, its summary and the Anki deck."""
