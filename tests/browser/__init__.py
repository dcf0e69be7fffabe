"""The replay pages in real browsers. CONTRIBUTING.md says how to run these tests."""
