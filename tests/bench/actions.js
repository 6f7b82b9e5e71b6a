// What the `widget` benchmark does in the page. Each function is sent there, so it can use nothing from outside itself.

/** Gives the page `act(name, action)`, which marks the action and all that follows from it in the trace. */
export function prepare() {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.once = (target, type) =>
    new Promise((heard) => {
      for (const each of [type, "vw-error"]) target.addEventListener(each, heard, { once: true });
    });
  window.act = async (name, action) => {
    await painted();
    console.timeStamp(`action:${name}`);
    await new Promise((done) => setTimeout(done));
    await action();
    await painted();
    await painted();
    console.timeStamp("action:");
  };
  window.mount = async (source, attributes) => {
    const widget = Object.assign(document.createElement("virtual-work"), attributes);
    widget.append(Object.assign(document.createElement("script"), { type: "text/virtual-work", text: source }));
    document.querySelector("main").replaceChildren(widget);
    const { type, detail } = await window.once(widget, "vw-ready");
    if (type === "vw-error") throw new Error(detail.messages.join());
    return widget;
  };
}

export async function explore(source) {
  const { act, mount } = window;
  let widget;
  await act("mount", async () => {
    widget = await mount(source);
  });
  const find = (selector) => widget.shadowRoot.querySelector(selector);
  const press = (name, selector) => find(selector) && act(name, () => find(selector).click());
  const slider = [...widget.shadowRoot.querySelectorAll('input[type="range"]')].at(-1);
  if (slider)
    await act("given", () => {
      slider.stepUp(5);
      slider.dispatchEvent(new Event("input"));
    });
  // A new width fits the view and places every label afresh.
  await act("labels", () => widget.style.setProperty("width", "700px"));
  await press("work", "#tab-work");
  await press("plots", "#tab-plots");
  await press("steps", "#tab-solution");
  await press("all steps", '[part="show-all"]');
  await press("release", '[part="gestures"] button:nth-child(3)');
  for (const [name, item] of [
    ["SVG", ":first-child"],
    ["PNG", ":last-child"],
  ])
    await act(name, () => {
      find(`.menu div ${item}`).click();
      return new Promise((saved) => {
        HTMLAnchorElement.prototype.click = saved;
      });
    });
}

export async function quiz(source) {
  const { act, mount } = window;
  await act("quiz", () => mount(source, { mode: "quiz", seed: "7", quizState: "" }));
  const { shadowRoot } = await mount(source, { mode: "quiz", questions: "formula number", quizState: "" });
  const field = shadowRoot.querySelector('[part="field"]');
  if (!field) return;
  await act("typing", () => Object.assign(field, { value: "12.3" }).dispatchEvent(new Event("input")));
  await act("marking", () => shadowRoot.querySelector('[part="check"]').click());
}

/** In the studio's page. The keystroke's time includes reading the model again, and the preview. */
export async function studio(source) {
  const { act, once } = window;
  const own = document.querySelector("teacher-studio");
  own.edit(`${source}\n# `);
  await once(own, "vw-ready");
  await act("keystroke", () => {
    const { view } = own.editor;
    view.dispatch({ changes: { from: view.state.doc.length, insert: "a" }, userEvent: "input.type" });
    return once(own, "vw-ready");
  });
  await own.share.show();
  for (const form of ["link", "iframe", "element"]) await act(`export ${form}`, () => own.share.choose({ form }));
  HTMLAnchorElement.prototype.click = () => {};
  for (const form of ["html", "scorm", "worksheet"]) await act(`export ${form}`, () => own.share.saveFile(form, 0));
  own.shadowRoot.querySelector("dialog[open]").close();
}
