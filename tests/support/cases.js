// The models with known answers. Each folder's expected.json was computed by free-body equilibrium, not by virtual work.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Every case, as { name, group, file, source, expected }. The chapter's models are the element's own examples. */
export const cases = readdirSync(path("../cases")).flatMap((group) =>
  Object.entries(JSON.parse(readFileSync(path(`../cases/${group}/expected.json`), "utf8"))).map(([name, expected]) => {
    const file = path(group === "chapter" ? `../../www/examples/${name}` : `../cases/${group}/${name}`);
    return { name: name.replace(/\.vw$/, ""), group, file, source: readFileSync(file, "utf8"), expected };
  }),
);

export const caseNamed = (name) => cases.find((each) => each.name === name);
