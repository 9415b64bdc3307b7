"""Print a module that uses the last of a chain of `count` aliases after `first`.

In `link`, each `@` stands for the alias before.
"""

import sys

count, first, link = sys.argv[1:]
print(f"#a0 = {first}")
for index in range(int(count)):
    print(f"#a{index + 1} = {link.replace('@', f'#a{index}')}")
print(f"module attributes {{test.value = #a{count}}} {{}}")
