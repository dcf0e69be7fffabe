"""The replay pages in headless Chromium. docs/judge.md says how to run these tests."""
