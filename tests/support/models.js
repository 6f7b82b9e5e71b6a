// Short models for tests, and the comparison of their reports with what is expected.
import assert from "node:assert/strict";
import { load } from "virtual-work/engine";

export const deg = Math.PI / 180;

/** Loads a model in which a semicolon also ends a line. */
export const model = (text) => load(text.replaceAll(/; */g, "\n"));

export const solve = async (text, lang) => (await model(text)).solve(lang);

/** The codes of a report's errors, each once. */
export const errorsOf = ({ diagnostics }) => [
  ...new Set(diagnostics.filter(({ severity }) => severity === "error").map(({ code }) => code)),
];

export function assertNear(got, want, what = "value", tolerance = 1e-7 * Math.abs(want) + 1e-9) {
  assert.ok(typeof got === "number" && Math.abs(got - want) <= tolerance, `${what} = ${got}, expected ${want}`);
}

export function assertAllNear(got, want, what, tolerance) {
  assert.equal(got.length, want.length, what);
  for (const [index, value] of want.entries()) assertNear(got[index], value, `${what}[${index}]`, tolerance);
}

/**
 * `expected` has every answer: a number, or a range with null for no bound. It may also have `errors`, `dof`,
 * `redundant`, and `equilibria` as [...coords, stability] in ascending order.
 */
export function assertReport(report, { errors = [], dof, redundant, equilibria, ...answers }) {
  assert.deepEqual(errorsOf(report), errors, report.diagnostics.map(({ message }) => message).join("\n") || undefined);
  if (dof !== undefined) assert.equal(report.dof, dof, "dof");
  if (redundant !== undefined) assert.equal(report.redundant, redundant, "redundant");
  if (equilibria) {
    const found = report.equilibria.map(({ coords, stability }) => [...Object.values(coords), stability]);
    const what = `equilibria ${JSON.stringify(found)}`;
    assert.equal(found.length, equilibria.length, what);
    for (const [index, want] of equilibria.entries()) {
      assertAllNear(found[index].slice(0, -1), want.slice(0, -1), what, 1e-6);
      assert.equal(found[index].at(-1), want.at(-1), what);
    }
  } else assert.deepEqual(Object.keys(report.answers).sort(), Object.keys(answers).sort());
  for (const [name, want] of Object.entries(answers)) {
    const { value, range } = report.answers[name] ?? {};
    if (!Array.isArray(want)) assertNear(value, want, name);
    else
      for (const [end, bound] of want.entries())
        if (bound === null) assert.equal(range?.[end], null, `${name} is in ${range}`);
        else assertNear(range?.[end], bound, `${name}[${end}]`, 1e-6 * Math.abs(bound) + 1e-9);
  }
}

/** Numbers between two bounds, the same for a seed on every machine. */
export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0)) / 2 ** 32;
  };
}

export function shuffled(items, random) {
  const keyed = items.map((item) => [random(), item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}

const place = (loaded, point) => loaded.positions().slice(2 * point, 2 * point + 2);

/** Between two points of a plane model, by their indices. */
export function distance(loaded, from, to) {
  const [[x0, y0], [x1, y1]] = [place(loaded, from), place(loaded, to)];
  return Math.hypot(x1 - x0, y1 - y0);
}

/** Positive if `point` is to the left of the line through the other two. */
export function side(loaded, from, to, point) {
  const [[x0, y0], [x1, y1], [x, y]] = [from, to, point].map((each) => place(loaded, each));
  return (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0);
}
