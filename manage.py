#!/usr/bin/env python
"""The same program as the installed `tenquiz` command."""

from quizapp.site.cli import main

if __name__ == "__main__":
    main()
