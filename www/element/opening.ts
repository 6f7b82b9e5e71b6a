// When a widget opens its model: once it is near the window, and in a task of its own.
// Printing cannot wait for a download, so a widget far away still fetches what it would need, after the others.
import { running } from "../engine/instance.js";
import { isNear, whenNear } from "../figure/sight.js";

let queue: Promise<unknown> | undefined;

/** Callers go on one at a time, and the browser can paint between them. With nobody ahead, there is no wait. */
export function turn(): Promise<unknown> {
  const own = queue ?? Promise.resolve();
  // A message, since a timer is slowed to one a second in a tab that is not in front.
  const after = own
    .then(
      () =>
        new Promise((done) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => done(port1.close());
          port2.postMessage(0);
        }),
    )
    .then(() => {
      if (queue === after) queue = undefined;
    });
  queue = after;
  return own;
}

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
    this.open = await opener.gather();
    await turn();
    if (this.over) return;
    // Asked again, since those above it have grown.
    if (due()) return this.now();
    this.unwatch = whenNear(box, () => this.hurry());
    opener.stock();
  }
}
