"""Scenario files in, typed scenarios out."""
