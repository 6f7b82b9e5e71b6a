import { html, type ReactiveElement } from "lit";
import { animate } from "../../figure/sight.js";

/** A slow frame must not become a long leap. */
const LONGEST_FRAME = 0.1;

/** An animation that the student starts and stops. */
export class Player {
  private halt: (() => void) | undefined;

  constructor(private readonly host: ReactiveElement) {}

  /** `begin` gives the step, which is called with the seconds that have passed until it returns false. */
  button(play: string, pause: string, begin: () => (seconds: number) => boolean) {
    const playing = this.halt !== undefined;
    const press = () => (playing ? this.stop() : this.run(begin()));
    return html`<button class="primary" @click=${press}>${playing ? pause : play}</button>`;
  }

  stop(): void {
    this.halt?.();
    this.halt = undefined;
    this.host.requestUpdate();
  }

  private run(step: (seconds: number) => boolean): void {
    this.halt = animate(this.host, LONGEST_FRAME, (seconds) => {
      const going = step(seconds);
      if (going) this.host.requestUpdate();
      else this.stop();
      return going;
    });
    this.host.requestUpdate();
  }
}
