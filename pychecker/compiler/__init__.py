"""Oracle text in, terms of the ability language out. docs/wordings.md explains how to add to it."""
