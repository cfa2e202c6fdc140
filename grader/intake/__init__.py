"""From files as people save them to the few statements that a graded function needs."""
