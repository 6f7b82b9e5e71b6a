// During a drag the figure follows in every frame, and the panels about as often as their numbers can be read.
// Laying out the panels as well would not fit in a slow phone's frame.

/** Milliseconds between the panels' updates. */
const INTERVAL = 120;

export class Pace {
  private owed: (() => void) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private last = 0;

  constructor(
    private readonly dragging: () => boolean,
    private readonly drawFigure: () => void,
  ) {}

  /** Runs `update`, which redraws everything; or redraws the figure alone and leaves `update` for later. */
  step(update: () => void): void {
    this.owed = update;
    clearTimeout(this.timer);
    if (this.dragging() && performance.now() - this.last < INTERVAL) {
      this.drawFigure();
      this.timer = setTimeout(() => this.catchUp(), INTERVAL);
    } else this.catchUp();
  }

  forget(): void {
    this.owed = undefined;
  }

  catchUp(): void {
    const { owed } = this;
    [this.owed, this.last] = [undefined, performance.now()];
    owed?.();
  }
}
