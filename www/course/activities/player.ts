import { html, type ReactiveElement } from "lit";

/** A slow frame must not become a long leap. */
const LONGEST_FRAME = 0.1;

/** An animation that the student starts and stops. */
export class Player {
  private frame: number | undefined;

  constructor(private readonly host: ReactiveElement) {}

  /** `begin` gives the step, which is called with the seconds that have passed until it returns false. */
  button(play: string, pause: string, begin: () => (seconds: number) => boolean) {
    const playing = this.frame !== undefined;
    const press = () => (playing ? this.stop() : this.run(begin(), performance.now()));
    return html`<button class="primary" @click=${press}>${playing ? pause : play}</button>`;
  }

  stop(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.host.requestUpdate();
  }

  private run(step: (seconds: number) => boolean, then: number): void {
    this.frame = requestAnimationFrame((now) => {
      if (step(Math.min(Math.max(0, now - then) / 1000, LONGEST_FRAME))) this.run(step, now);
      else this.stop();
    });
    this.host.requestUpdate();
  }
}
