"""The built-in course's solutions, right variants and known mistakes, as plain functions."""
