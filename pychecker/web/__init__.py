"""The local page of `pychecker serve`. The browser holds the scenario; the server keeps none."""
