// Letting go: the engine moves the system in time, and it can be put back where it was held.
import { animate } from "../figure/sight.js";
import type { Session } from "./session.js";

/** How long the motion is shown, in seconds. */
const DURATION = 5;
/** With reduced motion there is one still, this many seconds after letting go. */
const STILL = 0.3;
/** A slow frame must not become a long leap. */
const LONGEST_FRAME = 1 / 30;

export class Motion {
  /** The freedoms' values where the system was let go, until it is put back or taken hold of. */
  private start: { name: string; value: number }[] | undefined;
  private halt: (() => void) | undefined;

  constructor(private readonly session: Session) {}

  /** Whether the system has been let go, and not put back. */
  get away(): boolean {
    return this.start !== undefined;
  }

  letGo(): void {
    const { session } = this;
    this.start = session.outline.freedoms;
    session.model.letGo();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      session.model.advance(STILL);
      session.changed();
    } else this.run(DURATION);
  }

  private run(left: number): void {
    const { session } = this;
    this.halt = animate(session.figure.element, LONGEST_FRAME, (seconds) => {
      left -= seconds;
      const going = session.model.advance(seconds) && left > 0;
      if (going) session.refresh();
      else session.changed();
      return going;
    });
  }

  stop(): void {
    this.halt?.();
  }

  /** Leaves the system where it has got to. */
  forget(): void {
    this.stop();
    this.start = undefined;
  }

  putBack(): void {
    const { start, session } = this;
    if (!start) return;
    this.forget();
    for (const { name, value } of start) session.model.set(name, value);
    session.changed();
  }
}
