"""Results as pages, terminal text and sheets."""
