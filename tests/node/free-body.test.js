// Virtual work against free bodies, on random structures, however they are placed and written.
import assert from "node:assert/strict";
import { test } from "node:test";
import { freeBody } from "../support/free-body.js";
import { assertNear, errorsOf, model, randomFrom } from "../support/models.js";
import { families, structure, textOf } from "../support/structures.js";

const COUNT = Number(process.env.STRUCTURES ?? 40);
const seeds = [...Array(COUNT).keys()];

/** Returns what statics makes of the structure. */
async function compare(made, options = {}) {
  const text = textOf(made, options);
  const [loaded, { dof, redundant, balanced, answers }] = [await model(text), freeBody(made)];
  const report = loaded.solve();
  loaded.free();
  const open = Object.values(answers).includes(undefined);
  const errors = balanced ? (open ? ["indeterminate"] : []) : ["no-equilibrium"];
  assert.deepEqual([errorsOf(report), report.dof, report.redundant], [errors, dof, redundant], text);
  const tolerance = 1e-8 * Math.max(100, ...Object.values(answers).map((value) => Math.abs(value ?? 0)));
  for (const { name, kind } of made.questions) {
    const moment = ["moment", "couple"].includes(kind === "unknown" ? made.loads.at(-1).kind : kind);
    const got = report.answers[name]?.value;
    if (!balanced || answers[name] === undefined) assert.equal(got, undefined, `${text}\n${name}`);
    else assertNear(got / (moment ? (options.scale ?? 1) : 1), answers[name], `${text}\n${name}`, tolerance);
  }
  return errors[0] ?? "determinate";
}

const changes = {
  turned: (random) => ({ turn: random(0, 360) }),
  "moved far away": (random) => ({ shift: [random(-1e4, 1e4), random(-1e4, 1e4)] }),
  "a million times larger": () => ({ scale: 1e6 }),
  "a million times smaller": () => ({ scale: 1e-6 }),
  "in kN and mm": () => ({ length: "mm", force: "kN" }),
  "in pounds and feet": () => ({ length: "ft", force: "lb" }),
  "in another order": (order) => ({ order }),
};

for (const family of Object.keys(families)) {
  test(`a random ${family} has the forces of its free bodies`, async () => {
    const verdicts = new Set();
    for (const seed of seeds) verdicts.add(await compare(structure(family, seed)));
    assert.deepEqual([...verdicts].sort(), ["determinate", "indeterminate", "no-equilibrium"]);
  });

  for (const [index, [name, change]] of Object.entries(changes).entries())
    test(`a random ${family} has the same answers ${name}`, async () => {
      for (const seed of seeds.filter((seed) => seed % 7 === index)) {
        const [made, options] = [structure(family, seed), change(randomFrom(seed))];
        // A weight would not turn with the rest.
        if (options.turn) made.loads = made.loads.filter(({ kind }) => kind !== "weight");
        await compare(made, options);
      }
    });
}

for (const family of ["beam", "frame"])
  test(`the influence lines of a random ${family} are its answers to a moving unit load`, async () => {
    let compared = 0;
    for (const seed of seeds) {
      const made = structure(family, seed);
      const unloaded = freeBody({ ...made, loads: [] });
      if (unloaded.dof > 0) continue;
      const loaded = await model(textOf(made));
      const under = (body, ends) => freeBody({ ...made, loads: [{ kind: "weight", body, ends, size: 1 }] }).answers;
      // Midway along each segment, where no section makes the line jump.
      const segments = made.bodies.flatMap((own, body) =>
        own.slice(1).map((to, station) => ({ ends: [own[station], to], answers: under(body, [own[station], to]) })),
      );
      for (const { name } of made.questions) {
        const lines = loaded.influence(name);
        if (unloaded.answers[name] === undefined) {
          assert.deepEqual(lines, []);
          continue;
        }
        const drawn = lines.flatMap((line) => line.slice(1).map((to, index) => [line[index], to]));
        for (const { ends, answers } of segments) {
          const spans = (pair) => pair.every(({ at }, end) => `${at.slice(0, 2)}` === `${made.points[ends[end]]}`);
          const [from, to] = drawn.find(spans);
          assertNear((from.value + to.value) / 2, answers[name], `${textOf(made)}\n${name} on ${ends}`, 1e-7);
          compared++;
        }
      }
      loaded.free();
    }
    assert.ok(compared > 10 * COUNT);
  });
