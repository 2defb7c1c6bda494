"""Just enough of the Language Server Protocol to open a file and read its diagnostics."""

import json
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

Message = dict[str, Any]


class Editor:
    def __init__(self, server: Path | str, source: Path, *options: str) -> None:
        self.uri = source.as_uri()
        self.version = 0
        self.process = subprocess.Popen([server, "--background-index=false", *options], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, cwd="/")
        capabilities = {"textDocument": {"publishDiagnostics": {"codeActionsInline": True}}}
        self.send({"id": 0, "method": "initialize", "params": {"capabilities": capabilities}})
        self.wait(lambda message: message.get("id") == 0)

    def __enter__(self) -> "Editor":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def send(self, message: Message) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def wait(self, wanted: Callable[[Message], bool]) -> Message:
        assert self.process.stdout
        while header := self.process.stdout.readline():
            self.process.stdout.readline()
            message: Message = json.loads(self.process.stdout.read(int(header.split()[1])))
            if wanted(message):
                return message
        raise EOFError("the server has ended")

    def show(self, text: str) -> list[Message]:
        """Opens or replaces the file's text, and returns its diagnostics."""
        self.version += 1
        document = {"uri": self.uri, "version": self.version}
        if self.version == 1:
            self.send({"method": "textDocument/didOpen",
                       "params": {"textDocument": {**document, "languageId": "cpp", "text": text}}})
        else:
            self.send({"method": "textDocument/didChange",
                       "params": {"textDocument": document, "contentChanges": [{"text": text}], "wantDiagnostics": True}})
        return self.diagnostics()

    def diagnostics(self) -> list[Message]:
        """The next that are published for the latest version."""
        published = self.wait(lambda message: message.get("method") == "textDocument/publishDiagnostics"
                              and message["params"].get("version") == self.version)
        return list(published["params"]["diagnostics"])
