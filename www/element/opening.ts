// When a widget opens its model: once it is near the window, and in a task of its own.
// Printing cannot wait for a download, so a widget far away still fetches what it would need, after the others.
import { running } from "../engine/instance.js";
import { turn } from "../engine/turn.js";
import { isNear, whenNear } from "../figure/sight.js";
import { rehearse } from "./rehearsal.js";

export interface Opener {
  /** Resolves to the box that is watched, once there is one. */
  box: Promise<Element>;
  /** Does all the waiting, and gives what opens the model without any. */
  gather(): Promise<() => void>;
  /** Fetches what the widget would otherwise ask for after its figure. */
  stock(): void;
}

export class Opening {
  private open: (() => void) | undefined;
  private hurried = false;
  private over = false;
  private unwatch: (() => void) | undefined;

  constructor(opener: Opener) {
    void this.run(opener);
  }

  /** Opens the model before it returns if it can, and else as soon as it can. */
  now(): void {
    this.hurried = true;
    if (this.over || !this.open) return;
    this.cancel();
    this.open();
  }

  /** Opens it in its turn, near or not. */
  hurry(): void {
    this.hurried = true;
    if (this.unwatch && !this.over) void turn().then(() => this.now());
  }

  cancel(): void {
    this.over = true;
    this.unwatch?.();
  }

  private async run(opener: Opener): Promise<void> {
    const box = await opener.box;
    const due = () => this.hurried || isNear(box);
    if (!due()) await running().then(turn, turn);
    if (this.over) return;
    const gathering = opener.gather();
    rehearse(box);
    this.open = await gathering;
    await turn();
    if (this.over) return;
    // Asked again, since those above it have grown.
    if (due()) return this.now();
    this.unwatch = whenNear(box, () => this.hurry());
    opener.stock();
  }
}
