"""The history and the review together, as text, as JSON or as a page."""
