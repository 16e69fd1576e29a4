import { element } from "../dom";
import type { Ghost } from "../engine/types";
import { cssColour } from "../words";

/** Its name, after the shape that marks its target on the overlay. */
export function ghostName({ name, colour }: Pick<Ghost, "name" | "colour">, index: number) {
  const shape = element("i", { className: `shape shape-${index}` });
  shape.style.color = cssColour(colour);
  return element("b", { className: "ghost-name" }, shape, name);
}
