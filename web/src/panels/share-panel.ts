import type { App } from "../app";
import { find } from "../dom";
import { linkTo } from "../links";
import { say } from "../notices";

export function setUpSharePanel(app: App): void {
  const field = find(HTMLInputElement, "#link");
  find(HTMLButtonElement, "#make-link").addEventListener("click", () => {
    app.stage.move(async (cabinet) => {
      cabinet.pause();
      field.value = linkTo(app);
      field.hidden = false;
      field.select();
      try {
        await navigator.clipboard.writeText(field.value);
        say("The link is copied");
      } catch {
        say("Copy the link from the box");
      }
    });
  });
}
