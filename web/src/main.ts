import { App } from "./app";
import { startEngine } from "./engine/start";
import { followLink } from "./links";
import { complain } from "./notices";
import { setUpCodePanel } from "./panels/code-panel";
import { setUpConsolePanel } from "./panels/console-panel";
import { setUpGhostsPanel } from "./panels/ghosts-panel";
import { setUpPlayPanel } from "./panels/play-panel";
import { setUpSharePanel } from "./panels/share-panel";
import { setUpTimeline } from "./panels/timeline";
import { setUpTransport } from "./panels/transport";
import { setUpTour } from "./tour/tour";
import { messageOf } from "./words";

async function start(): Promise<void> {
  const app = new App(await startEngine());
  setUpTransport(app);
  setUpTimeline(app);
  setUpPlayPanel(app);
  setUpGhostsPanel(app);
  setUpCodePanel(app);
  setUpConsolePanel(app);
  setUpSharePanel(app);
  setUpTour(app);

  const followAddress = () => {
    if (location.hash === "#learn") app.openTab("learn");
    else followLink(app);
  };
  addEventListener("hashchange", followAddress);
  followAddress();
  document.body.classList.remove("loading");
  Object.assign(globalThis, { waka: app }); // For the tests and the benchmark.

  if ("serviceWorker" in navigator) {
    // Without it the page works as well, but only online.
    navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
  }
}

start().catch((error: unknown) => {
  complain(`waka could not start: ${messageOf(error)}. It needs a browser from 2024 or later.`);
});
