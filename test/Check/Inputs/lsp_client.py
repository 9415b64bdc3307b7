"""Opens each file in one session of a language server, and prints what it says.

After each file it asks for the symbols, which the server must have parsed the
file to know. A later file of the same name is sent as a change.
"""

import json
import pathlib
import subprocess
import sys

server = subprocess.Popen(
    [*sys.argv[1].split(), "--log=error"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
)


def send(method, params, **more):
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more})
    server.stdin.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
    server.stdin.flush()


def receive():
    length = int(server.stdout.readline().split(b":")[1])
    server.stdout.readline()
    return json.loads(server.stdout.read(length))


def ask(method, params):
    send(method, params, id=method)
    reply = receive()
    assert reply["id"] == method, reply
    return reply["result"]


def get_names(symbols):
    for symbol in symbols:
        yield symbol["name"]
        yield from get_names(symbol.get("children", []))


assert "hoverProvider" in ask("initialize", {"capabilities": {}})["capabilities"]
opened = set()
for version, path in enumerate(map(pathlib.Path, sys.argv[2:])):
    document = {"uri": f"file:///{path.name}", "version": version}
    text = path.read_bytes().decode(errors="replace")
    if document["uri"] in opened:
        changes = {"textDocument": document, "contentChanges": [{"text": text}]}
        send("textDocument/didChange", changes)
    else:
        item = {**document, "languageId": "mlir", "text": text}
        send("textDocument/didOpen", {"textDocument": item})
    opened.add(document["uri"])

    published = receive()["params"]
    assert published["version"] == version, published
    print(path.name)
    for found in published["diagnostics"]:
        place = "{line}:{character}".format(**found["range"]["start"])
        end = found["range"]["end"]["character"]
        print(f"  {place}-{end}", found["severity"], found["code"], found["message"])
    symbols = ask("textDocument/documentSymbol", {"textDocument": document})
    print("  symbols:", *get_names(symbols))

for uri in opened:
    send("textDocument/didClose", {"textDocument": {"uri": uri}})
    assert receive()["params"] == {"uri": uri, "diagnostics": []}
ask("shutdown", None)
send("exit", None)
sys.exit(server.wait())
