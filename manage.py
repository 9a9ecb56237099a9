#!/usr/bin/env python
from counterplay.cli import main

if __name__ == "__main__":
    main()
