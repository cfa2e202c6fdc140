"""The course server: a thin layer over the same gradebook, grading function and templates."""
