"""What instructors and assistants do with a graded class."""
