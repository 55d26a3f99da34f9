"""Runs the command line as `python -m solitaire_core`."""

from solitaire_core.frontends.cli import main

if __name__ == "__main__":
    main(prog_name="solitaire")
