"""Copy standard input to a file, in an encoding and with CRLF line ends."""

import sys

encoding, path = sys.argv[1:]
with open(path, "w", encoding=encoding, newline="\r\n") as output:
    output.write(sys.stdin.read())
