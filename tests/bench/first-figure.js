// Navigation to the first painted figure, with a cold cache, and every gzipped byte fetched to show a whole solution.
// The slow link is 1.6 Mbit/s with a 150 ms round trip, and the processor is slowed fourfold.
import { existsSync, readFileSync } from "node:fs";
import http from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/setup/browser.js";
import { median, report } from "./table.js";

const OURS = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script>addEventListener('vw-ready', () => requestAnimationFrame(() => setTimeout(() => {
  window.timing = { figureMs: performance.now(), shapes: document.querySelector('virtual-work').shadowRoot.querySelectorAll('svg *').length };
})), { once: true });</script>
<script type="module" src="/dist/virtual-work.js"></script><virtual-work example="slider-crank"></virtual-work>`;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};
const SOLVED = OURS.replace("example=", 'mode="steps" step="all" example=');
const packed = new Map([
    ["/ours.html", gzipSync(OURS)],
    ["/solved.html", gzipSync(SOLVED)],
  ]),
  fetched = new Set();

const server = http.createServer((request, response) => {
  const url = new URL(request.url, "http://127.0.0.1").pathname;
  const file = join(url.startsWith("/dist/") ? process.cwd() : import.meta.dirname, url);
  if (!packed.has(url) && existsSync(file)) packed.set(url, gzipSync(readFileSync(file), { level: 9 }));
  if (!packed.has(url)) return response.writeHead(404).end();
  fetched.add(url);
  response
    .writeHead(200, { "content-type": TYPES[extname(url)] ?? "text/plain", "content-encoding": "gzip" })
    .end(packed.get(url));
});
await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
});

async function visit(url, slow, linger = 0) {
  const context = await browser.newContext(),
    page = await context.newPage(),
    cdp = await context.newCDPSession(page);
  if (slow) {
    await cdp.send("Network.enable");
    await cdp.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 1.6e6 / 8,
      uploadThroughput: 750e3 / 8,
    });
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  fetched.clear();
  await page.goto(`http://127.0.0.1:${server.address().port}${url}`, { waitUntil: "commit" });
  const { figureMs, shapes } = await (
    await page.waitForFunction(() => window.timing, null, { polling: 200, timeout: 15000 })
  ).jsonValue();
  if (!shapes) throw new Error(`${url} drew nothing`);
  if (url === "/solved.html") await page.locator("virtual-work math").nth(3).waitFor({ timeout: 5000 });
  await page.waitForTimeout(linger);
  await context.close();
  return { ms: figureMs, kB: [...fetched].reduce((sum, f) => sum + packed.get(f).length, 0) / 1000 };
}

try {
  const row = (name, unit, ours, peer) => ({ name, unit, ours, peer, peerName: "JSXGraph + KaTeX", target: 2 });
  const rows = [
    row(
      "download",
      "kB",
      (await visit("/solved.html", false, 1500)).kB,
      (await visit("/jsxgraph.html", false, 500)).kB,
    ),
  ];
  for (const slow of [false, true]) {
    const ours = [],
      peer = [];
    for (let run = 0; run < 5; run++) {
      ours.push((await visit("/ours.html", slow)).ms);
      peer.push((await visit("/jsxgraph.html", slow)).ms);
    }
    rows.push(row(`first figure, ${slow ? "slow" : "fast"} link`, "ms", median(ours), median(peer)));
  }
  report(rows);
} finally {
  await browser.close();
  server.close();
}
