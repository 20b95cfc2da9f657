"""A USB lead: a pseudo-terminal under a fixed name, which carries standard input until that ends."""

import os
import pty
import sys
import tty
from pathlib import Path

name = Path(sys.argv[1])
board, port = pty.openpty()
tty.setraw(port)
name.symlink_to(os.ttyname(port))
print("plugged", flush=True)
with os.fdopen(board, "wb") as wire:
    while chunk := os.read(0, 4096):
        wire.write(chunk)
        wire.flush()
    name.unlink()
