// The first layout of a font or of a native control is slow. It is got over with while the engine is on its way.
import { html, render } from "lit";
import { FONT, Typesetter } from "../figure/labels/typeset.js";
import { symbol } from "../panels/symbol.js";

let done = false;

export function rehearse(box: Element): void {
  if (done) return;
  done = true;
  const specimen = box.appendChild(document.createElement("div"));
  specimen.className = "frame unseen";
  render(
    html`<p class="title">A</p><button>A</button><details><summary>A</summary></details>
      <div class="slider">${symbol("2 phi_A")}<input type="range"><input type="number" value="1"></div>
      <svg font-family=${FONT}><text>1δ<tspan font-style="italic">Aφ</tspan></text></svg>`,
    specimen,
  );
  specimen.getClientRects();
  specimen.remove();
  for (const size of [15, 17.5]) new Typesetter(new Set()).set("2 δphi_A P1", size);
}
