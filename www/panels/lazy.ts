// The panels that the first figure does not need. Each brings its own styles.
import type { CSSResult } from "lit";
import type { Host, Tab } from "./session.js";
import type { SolutionModule } from "./solution.js";

export function adopt(root: ShadowRoot, styles: readonly CSSResult[]): void {
  const sheets = styles.flatMap(({ styleSheet }) => styleSheet ?? []);
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...sheets])];
}

export class LazyPanels {
  work: typeof import("./work.js") | undefined;
  plots: typeof import("./plots/index.js") | undefined;
  solution: SolutionModule | undefined;
  /** Whether the last download failed. */
  failed = false;

  constructor(private readonly host: Host) {}

  /** Fetches a tab's panel, and the solution's in any case, since it sets the answers' formulas. */
  load(tab: Tab | undefined): void {
    this.failed = false;
    this.fetch("solution", import("../steps/index.js"), (module) => module.solutionStyles);
    if (tab === "work") this.fetch("work", import("./work.js"), (module) => [module.styles]);
    if (tab === "plots") this.fetch("plots", import("./plots/index.js"), (module) => [module.styles]);
  }

  private async fetch<Name extends "work" | "plots" | "solution">(
    name: Name,
    arriving: Promise<NonNullable<this[Name]>>,
    styles: (module: NonNullable<this[Name]>) => readonly CSSResult[],
  ): Promise<void> {
    const module = await arriving.catch(() => undefined);
    const root = this.host.shadowRoot;
    if (module && root) {
      adopt(root, styles(module));
      this[name] = module;
    } else this.failed = true;
    this.host.requestUpdate();
  }
}
