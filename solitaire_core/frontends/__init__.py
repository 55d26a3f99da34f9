"""The ways to play: command line, terminal, browser, protocol and Gymnasium."""
