"""The commands, a module for each subject. `GROUPS`, in the package above, lists them."""
