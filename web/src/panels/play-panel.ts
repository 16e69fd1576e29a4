import type { App } from "../app";
import { download, element, fill, find, list } from "../dom";
import type { Control, DipSwitch } from "../engine/types";
import { followLink } from "../links";
import { attempt, say } from "../notices";
import { droppedFiles, type GivenFile, pickedFiles } from "../sets/given-files";
import { capitalised, count } from "../words";

function onClick(selector: string, action: () => void): void {
  find(HTMLButtonElement, selector).addEventListener("click", action);
}

function acceptFiles(app: App): void {
  const open = (files: GivenFile[] | Promise<GivenFile[]>) => {
    attempt(async () => {
      await app.own.openFiles(await files);
      followLink(app, true);
    });
  };
  for (const name of ["files", "folder"]) {
    const picker = find(HTMLInputElement, `#${name}-picker`);
    onClick(`#open-${name}`, picker.click.bind(picker));
    picker.addEventListener("change", () => {
      if (picker.files) open(pickedFiles(picker.files));
      picker.value = "";
    });
  }
  const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") === true;
  for (const kind of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(kind, (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", kind === "dragover");
      if (kind === "drop" && event.dataTransfer) open(droppedFiles(event.dataTransfer));
    });
  }
}

function offerSets({ own, stage }: App): void {
  const sets = find(HTMLSelectElement, "#sets");
  sets.addEventListener("change", () => {
    stage.act(() => {
      own.open(own.setNamed(sets.value));
    });
  });
  onClick("#forget", () => {
    const { title } = own.cabinet.info();
    if (!confirm(`Remove ${title} from this browser, with its high score and its game?`)) return;
    stage.act(() => {
      own.forget();
    });
  });
  let listedFor: unknown;
  stage.watch(() => {
    if (listedFor === own.cabinet) return;
    listedFor = own.cabinet;
    list(sets, ["", ...own.names()], (name) => new Option(name || "Glimmer (built in)", name));
    sets.value = own.key;
  });
}

function offerSwitches({ own, stage }: App): void {
  const area = find(HTMLElement, "#switches");
  const control = ({ name, choices }: Omit<DipSwitch, "value">) => {
    const select = element("select", { name }, ...choices.map((choice) => new Option(choice)));
    select.addEventListener("change", () => {
      stage.act(() => {
        own.keeper.setSwitch(name, select.value);
      });
    });
    return element("label", {}, element("span", {}, capitalised(name)), select);
  };
  const details = find(HTMLDetailsElement, "details:has(#switches)");
  details.addEventListener("toggle", stage.changed.bind(stage));
  stage.watch(() => {
    if (!details.open) return;
    const switches = own.cabinet.switches();
    const kinds = switches.map(({ name, choices }) => ({ name, choices }));
    list(area, kinds, control);
    for (const [index, select] of area.querySelectorAll("select").entries()) {
      const value = switches[index]?.value ?? "";
      if (select.value !== value) select.value = value;
    }
  });
}

export function setUpPlayPanel(app: App): void {
  const { own, stage } = app;
  const panel = find(HTMLElement, "[data-panel=play]");
  acceptFiles(app);
  offerSets(app);
  offerSwitches(app);

  onClick("#new-game", app.newGame.bind(app));
  onClick("#reset", () => {
    stage.move(() => {
      own.reset();
    });
  });
  for (const button of panel.querySelectorAll<HTMLElement>("[data-control]")) {
    button.addEventListener("click", () => {
      stage.hands.tap(button.dataset.control as Control);
    });
  }
  for (const kind of ["state", "replay"] as const) {
    onClick(`#save-${kind}`, () => {
      stage.act((cabinet) => {
        const name = `${cabinet.info().name}-${cabinet.history(0).frame}.${kind}`;
        download(name, kind === "state" ? cabinet.saveState() : cabinet.saveReplay());
        say(`Saved ${name}`);
      });
    });
  }

  stage.watch((game) => {
    if (app.tab !== "play") return;
    const info = own.cabinet.info();
    const playing = game?.inGame === true;
    panel.classList.toggle("bundled", info.bundled);
    panel.classList.toggle("unknown", !info.hasProfile);
    fill(panel, {
      title: info.title,
      score: playing ? count(game.score) : "–",
      level: playing ? game.level : "–",
      lives: playing ? game.lives : "–",
      record: count(own.cabinet.record()),
      remark: own.showingOff
        ? "A bot is playing. Steer to start a game of your own."
        : playing && game.assisted
          ? "This game is assisted, so it sets no high score."
          : (info.noGhosts ?? ""),
    });
  });
}
