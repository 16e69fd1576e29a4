#!/usr/bin/env python3
"""Does what a reader does in an editor: stops at a line, and steps back.

    step_back.py FOLDER/.vscode/launch.json FILE:LINE [EXPRESSION...]

It starts the first configuration. FILE is within FOLDER. For each of the two
stops it prints a line, and one for each expression:

    breakpoint main.c:52 in add_points
      score = 10
    step main.c:51 in add_points
      score = 0
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any


class Editor:
    def __init__(self, waka: str) -> None:
        self.adapter = subprocess.Popen(
            [waka, "dap", "--headless"], stdin=subprocess.PIPE,
            stdout=subprocess.PIPE)
        self.sent = 0

    def wait_for(self, field: str, value: object) -> Any:
        """Returns the body of the next message that has this field."""
        output = self.adapter.stdout
        assert output
        while header := output.readline():
            output.readline()
            message = json.loads(output.read(int(header.split(b":")[1])))
            if message.get("success") is False:
                sys.exit(f"{message['command']}: {message['message']}")
            if message.get(field) == value:
                return message.get("body")
            if message.get("event") == "terminated":
                break
        sys.exit("the program ended without stopping")

    def ask(self, command: str, /, **arguments: object) -> Any:
        self.sent += 1
        body = json.dumps({"seq": self.sent, "type": "request",
                           "command": command, "arguments": arguments})
        assert self.adapter.stdin
        self.adapter.stdin.write(
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
        self.adapter.stdin.flush()
        return self.wait_for("request_seq", self.sent)

    def show_stop(self, expressions: list[str]) -> None:
        reason = self.wait_for("event", "stopped")["reason"]
        frame = self.ask("stackTrace", threadId=1)["stackFrames"][0]
        name = frame.get("source", {}).get("name", "?")
        print(f"{reason} {name}:{frame['line']} in {frame['name']}")
        for text in expressions:
            value = self.ask("evaluate", expression=text, frameId=frame["id"])
            print(f"  {text} = {value['result']}")


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    launch_file, place, *expressions = sys.argv[1:]
    file, line = place.split(":")
    folder = Path(launch_file).absolute().parent.parent
    text = Path(launch_file).read_text()
    launch = json.loads(text.replace(
        "${workspaceFolder}", folder.as_posix()))["configurations"][0]
    editor = Editor(launch["waka"])
    editor.ask("initialize", adapterID="waka")
    # Ten minutes, so that a breakpoint that is never reached is no hang.
    editor.ask("launch", **{"frames": 36_000, **launch})
    [placed] = editor.ask(
        "setBreakpoints", source={"path": str(folder / file)},
        breakpoints=[{"line": int(line)}])["breakpoints"]
    if not placed["verified"]:
        sys.exit(placed["message"])
    editor.ask("configurationDone")
    editor.show_stop(expressions)
    editor.ask("stepBack", threadId=1)
    editor.show_stop(expressions)
    editor.ask("disconnect")
    sys.exit(editor.adapter.wait())


if __name__ == "__main__":
    main()
