"""What the end-to-end tests stand on: the real binary, its server and a guarded browser."""
