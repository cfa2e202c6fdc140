"""The course's memory, in SQLite: every attempt with its files, its results, and what people have changed."""
