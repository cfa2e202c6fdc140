"""Wrong solutions. One that calls the right solution is also tried on top of those declared after it."""
