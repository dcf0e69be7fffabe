"""The recording of an answer, shown as text or as a page."""
