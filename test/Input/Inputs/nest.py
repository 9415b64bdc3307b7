"""Print `prefix`, `count` times `opening`, `count` times `closing`, `suffix`."""

import sys

count, prefix, opening, closing, suffix = sys.argv[1:]
print(prefix + opening * int(count) + closing * int(count) + suffix)
