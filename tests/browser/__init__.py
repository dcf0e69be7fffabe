"""The replay pages in real browsers. docs/replay.md says how to run these tests."""
