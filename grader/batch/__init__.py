"""Grades a class: collect into the gradebook, judge what has changed, and write the output folder."""
