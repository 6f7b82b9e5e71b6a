// Builds the site (build.js has the options) and serves it, on $PORT or 8080.
import { join } from "node:path";
import { serve } from "./serve.js";
import { fail, root } from "./shell.js";

await import("./build.js");
const port = Number(process.env.PORT ?? 8080);
const { url } = await serve(join(root, "dist"), port).catch((error) =>
  fail(`Cannot serve on port ${port} (${error.code}). Choose another, as in: PORT=8081 npm start`),
);
console.log(`\nVirtual Work is at ${url}  (Ctrl+C stops it)`);
