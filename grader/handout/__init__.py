"""What a student is given: the lesson with its stubs, and the engine without any solution."""
