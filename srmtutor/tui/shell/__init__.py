"""What can lie over any page: its menu of actions, its advice, and notices."""
