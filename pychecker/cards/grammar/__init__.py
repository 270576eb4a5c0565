"""The Oracle text grammar. docs/wordings.md explains how to add to it."""
