import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rally, scenario, thread } from "./editor";

const xdotool = (...args: string[]) => execFileSync("xdotool", args).toString().trim();

scenario(
  "the game plays in its window, whose keys reach the editor",
  async (editor) => {
    await editor.stopAt("ball.x += ball.dx");
    const window = xdotool(
      "search",
      "--sync",
      "--onlyvisible",
      "--pid",
      String(editor.adapter.pid),
    );
    xdotool("windowfocus", "--sync", window);
    await editor.ask("setBreakpoints", { source: (await editor.stack())[0]?.source });
    await editor.setFunctionBreakpointsRequest({ breakpoints: [{ name: "play_game" }] });
    xdotool("keydown", "1");
    assert.equal((await editor.go("continue")).frame.name, "play_game");
    xdotool("keyup", "1");

    const resumed = editor.event("continued");
    xdotool("key", "p");
    await resumed;
    const paused = editor.event<Dap.StoppedEvent>("stopped");
    xdotool("key", "p");
    assert.equal((await paused).reason, "pause");
    assert.equal((await editor.go("reverseContinue")).frame.name, "play_game");

    assert.equal(
      (await editor.go("restart", { arguments: { ...rally, stopOnEntry: true } })).reason,
      "entry",
    );
    await editor.continueRequest(thread);
    const ended = editor.event("terminated");
    xdotool("key", "Escape");
    await ended;
  },
  [],
  { SDL_AUDIODRIVER: "dummy", SDL_RENDER_DRIVER: "software", SDL_VIDEODRIVER: "x11" },
);

scenario(
  "with no display it runs headless, and says so",
  async (editor) => {
    await editor.stopAt("ball.x += ball.dx");
    assert.match(editor.output, /no display/);
  },
  [],
  { DISPLAY: undefined, WAYLAND_DISPLAY: undefined, XDG_RUNTIME_DIR: undefined },
);
