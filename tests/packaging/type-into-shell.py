"""Prints each LINE as an interactive shell completes it.

Usage: type-into-shell.py SHELL SET-UP LINE...
"""

import os
import pathlib
import pty
import sys

HOME_KEY, END_KEY = "\x01", "\x05"
shell, set_up, *lines = sys.argv[1:]
process, terminal = pty.fork()
if process == 0:
    os.execvpe(shell.split()[0], shell.split(), dict(os.environ, TERM="vt100"))


def run(number, keys):
    """Waits for the command to end, as keys typed sooner would not reach the line editor."""
    os.write(terminal, f"{keys}; printf 'done-%d\\n' {number}\r".encode())
    shown = b""
    while f"done-{number}".encode() not in shown:
        shown += os.read(terminal, 4096)


run(0, set_up)
for index, line in enumerate(lines, 1):
    run(index, f"{line}\t{HOME_KEY}echo {END_KEY} >>completed")
os.close(terminal)
os.waitpid(process, 0)
print(pathlib.Path("completed").read_text(), end="")
