import { draws } from "../engine/index.js";

/** Choices that a seed fixes. The numbers are the engine's, so it must have been loaded. */
export class Dice {
  private numbers: number[] = [];

  constructor(private seed: number) {}

  /** A whole number from `low` to `high`. */
  between(low: number, high: number): number {
    if (!this.numbers.length) {
      this.numbers = [...draws(this.seed, 64)];
      this.seed = (this.numbers.pop() ?? 0) * 2 ** 32;
    }
    return low + Math.floor((this.numbers.pop() ?? 0) * (high - low + 1));
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
