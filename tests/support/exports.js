// Models to export, and the command that exports them.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/node/cli.js", import.meta.url));

/** P = W/3 = 20 N. */
export const LEVER = `title en "Lever" zh "杠杆"
let W = 60 N

point O = (0, 0)
point A = (-0.2 m, 0)
point B = (0.6 m, 0)
rod A O B
pin O
force W at A down
force P at B down
find P
`;

/** If any of it became markup, the page would throw or hold an image. */
export const HOSTILE_TITLE = `<!--<script></script></title>'"><img src=x onerror="throw 1"><script>throw 2</script>&lt;`;
const quoted = JSON.stringify(HOSTILE_TITLE);
export const HOSTILE = LEVER.replace(/.*/, `title ${quoted}\nstatement ${quoted}\n# ${HOSTILE_TITLE}`);

/** A folder that lasts as long as test `t`, with these files in it. */
export function folderWith(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "virtual-work-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** What `virtual-work export` prints. */
export const exported = (folder, ...words) =>
  execFileSync("node", [COMMAND, "export", ...words], { cwd: folder, encoding: "utf8" }).trim();
