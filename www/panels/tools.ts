// The buttons in the corner: reset, save, full screen.
import { html, nothing } from "lit";
import { download } from "./download.js";
import type { Session } from "./session.js";

const ICONS = {
  reset: "M4.2 8.2a6.2 6.2 0 1 1-.1 3.6M3.7 3.8v4.5h4.5",
  save: "M10 3v9.5M6.2 9l3.8 3.8L13.8 9M4 16.5h12",
  enlarge: "M3.5 7.5v-4h4m5 0h4v4m0 5v4h-4m-5 0h-4v-4",
  shrink: "M7.5 3.5v4h-4m9-4v4h4m0 5h-4v4m-5 0v-4h-4",
};

const icon = (name: keyof typeof ICONS) =>
  html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

const tool = (name: keyof typeof ICONS, label: string, act: (event: Event) => void) =>
  html`<button class="tool" aria-label=${label} title=${label} @click=${act}>${icon(name)}</button>`;

async function save(session: Session, format: "svg" | "png"): Promise<void> {
  download(await session.figure.export(format), `${session.title ?? "virtual-work"}.${format}`);
}

function saveMenu(session: Session) {
  const { strings } = session;
  const leave = ({ currentTarget, relatedTarget }: FocusEvent) => {
    const menu = currentTarget as HTMLDetailsElement;
    if (!menu.contains(relatedTarget as Node | null)) menu.open = false;
  };
  const close = ({ currentTarget }: Event) => {
    const menu = (currentTarget as Element).closest("details");
    menu?.querySelector("summary")?.focus();
    menu?.removeAttribute("open");
  };
  const item = (format: "svg" | "png") => {
    const choose = (event: Event) => {
      close(event);
      void save(session, format);
    };
    return html`<button tabindex="0" @click=${choose}>${strings.saveAs(format.toUpperCase())}</button>`;
  };
  return html`<details class="menu" @focusout=${leave}
      @keydown=${(event: KeyboardEvent) => event.key === "Escape" && close(event)}>
    <summary class="tool" aria-label=${strings.save} title=${strings.save}>${icon("save")}</summary>
    <div>${item("svg")}${item("png")}</div>
  </details>`;
}

export function renderTools(session: Session) {
  const { strings, host } = session;
  const enlarge = ({ currentTarget }: Event) => (currentTarget as Element).closest(".root")?.requestFullscreen();
  const full = Boolean(host.shadowRoot?.fullscreenElement);
  const fullScreen = full
    ? tool("shrink", strings.leaveFullScreen, () => document.exitFullscreen())
    : tool("enlarge", strings.fullScreen, enlarge);
  return html`<div class="tools" part="tools">
    ${tool("reset", strings.reset, () => session.reset())}${saveMenu(session)}
    ${document.fullscreenEnabled ? fullScreen : nothing}
  </div>`;
}
