"""Runs students' code in a confined child process, which gets arguments and gives back plain values."""
