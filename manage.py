#!/usr/bin/env python
from vibe_site.cli import main

if __name__ == "__main__":
    main()
