"""Results as text, JSON, a page or a table. Nothing here starts a process."""
