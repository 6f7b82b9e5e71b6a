// The panels that the first figure does not need. Each brings its own styles.
import type { CSSResult } from "lit";
import type { Host, Tab } from "./session.js";
import type { SolutionModule } from "./solution.js";

export function adopt(root: ShadowRoot, styles: readonly CSSResult[]): void {
  const sheets = styles.flatMap(({ styleSheet }) => styleSheet ?? []);
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...sheets])];
}

interface Modules {
  work: typeof import("./work.js");
  plots: typeof import("./plots/index.js");
  solution: SolutionModule;
}
type Name = keyof Modules;

const SOURCES: { [N in Name]: () => Promise<Modules[N]> } = {
  work: () => import("./work.js"),
  plots: () => import("./plots/index.js"),
  solution: () => import("../steps/index.js"),
};

/** Shared by the page's widgets, so that one which opens as it is printed has its panels at once. */
const arrived: Partial<Modules> = {};

/** A tab's panel, and the solution's in any case, since it sets the answers' formulas. */
const neededBy = (tab: string | null | undefined): Name[] =>
  tab === "work" || tab === "plots" ? ["solution", tab] : ["solution"];

async function fetchPanel<N extends Name>(name: N): Promise<void> {
  arrived[name] ??= await SOURCES[name]().catch(() => undefined);
}

export const fetchPanels = (tab: string | null) => Promise.all(neededBy(tab).map(fetchPanel));

export class LazyPanels implements Partial<Modules> {
  work: Modules["work"] | undefined;
  plots: Modules["plots"] | undefined;
  solution: Modules["solution"] | undefined;
  /** Whether the last download failed. */
  failed = false;

  constructor(private readonly host: Host) {}

  load(tab: Tab | undefined): void {
    this.failed = false;
    for (const name of neededBy(tab)) {
      if (this[name]) continue;
      if (arrived[name]) this.take(name);
      else void fetchPanel(name).then(() => this.take(name));
    }
  }

  private take(name: Name): void {
    const [module, root] = [arrived[name], this.host.shadowRoot];
    if (module && root) {
      adopt(root, [module.styles]);
      Object.assign(this, { [name]: module });
    } else this.failed = true;
    this.host.requestUpdate();
  }
}
