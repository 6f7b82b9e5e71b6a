// A drag in the whole widget, with the processor slowed fourfold: the pointer moves once in every frame.
// The time is the main thread's for each frame, from the pointer event to the end of painting. 60 a second allows 16.7 ms.

import { loadavg } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { serve } from "../../scripts/serve.js";
import { findChromium } from "../../scripts/setup/browser.js";
import { sourceOf } from "../support/figures.js";
import { median } from "./table.js";

const FRAMES = 240;
/** Each model, and which of the gestures to choose first. */
const DRAGS = [
  ["ellipsograph", 0],
  ["ellipsograph", 1],
  ["two-rods", 0],
  ["sleeve-and-spring", 0],
  ["multi-span-beam", 1],
  ["scissor-lift", 0],
  ["particle-on-surface", 0],
  ["pratt-truss", 1],
];

/** Runs in the page, while the real mouse holds the handle. */
async function wiggle(handle, { x, y, frames }) {
  const [costs, start] = [[], performance.now()];
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    const [begun, angle] = [performance.now(), frame / 10];
    const at = { clientX: x + 30 * Math.sin(angle), clientY: y + 30 * Math.sin(angle * 0.7) };
    handle.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1, bubbles: true, composed: true }));
    // A message is delivered once the frame has been painted.
    const channel = new MessageChannel();
    channel.port1.onmessage = () => costs.push(performance.now() - begun);
    channel.port2.postMessage(0);
  }
  return { costs, rate: (1000 * frames) / (performance.now() - start) };
}

const { server, url } = await serve(join(import.meta.dirname, "../../dist"), 0);
const browser = await chromium.launch({ executablePath: findChromium() });
const rows = [];
for (const [name, gesture] of DRAGS) {
  const page = await browser.newPage({ viewport: { width: 900, height: 900 } });
  const body = `<!doctype html><meta charset="utf-8"><script type="module" src="virtual-work.js"></script>
    <virtual-work><script type="text/virtual-work">${sourceOf(name)}</script></virtual-work>`;
  await page.route(`${url}drag.html`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${url}drag.html`, { waitUntil: "networkidle" });
  await page.locator('[part="gestures"] button').nth(gesture).click();
  const handle = page.locator('[part="figure"] [role="slider"]').first();
  await handle.hover({ force: true });
  const box = await handle.boundingBox();
  const before = await page.locator(".figure > svg").innerHTML();
  await page.mouse.down();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const { costs, rate } = await handle.evaluate(wiggle, {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    frames: FRAMES,
  });
  if (before === (await page.locator(".figure > svg").innerHTML())) throw new Error(`${name} did not move`);
  const [typical, slow] = [median(costs), costs.sort((a, b) => a - b)[Math.floor(costs.length * 0.95)]];
  const row = { "median ms": +typical.toFixed(1), "95% ms": +slow.toFixed(1), "frames a second": Math.round(rate) };
  rows.push({ drag: `${name}, ${gesture ? "virtual displacement" : "move"}`, ...row });
  await page.close();
}
await browser.close();
server.close();
console.table(rows);
console.log(`Load average: ${loadavg()[0].toFixed(1)}. The figures mean little unless the machine is otherwise idle.`);
process.exitCode = rows.every((row) => row["frames a second"] >= 58) ? 0 : 1;
