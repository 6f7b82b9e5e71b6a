// Random beams, frames, trusses and linkages, as data and as model text. Their points lie on a
// coarse grid, so that joints in line, parallel links and other special positions come up often.
import { deg, randomFrom, shuffled } from "./models.js";

class Structure {
  points = [];
  /** Each is a list of points. */
  bodies = [];
  joints = [];
  loads = [];
  questions = [];

  constructor(seed) {
    this.random = randomFrom(seed);
  }

  integer = (low, high) => Math.floor(this.random(low, high + 1));
  pick = (items) => items[this.integer(0, items.length - 1)];
  chance = (probability) => this.random() < probability;
  angle = () => this.pick([0, 90, 180, 270, 45, this.integer(0, 359)]);
  size = () => this.pick([-1, 1]) * this.integer(1, 20);
  anyPoint = (...others) => this.pick([...this.points.keys()].filter((point) => !others.includes(point)));
  through = (point) => [...this.bodies.keys()].filter((body) => this.bodies[body].includes(point));
  add = (place) => this.points.push(place) - 1;

  freshPoint() {
    const place = [this.integer(0, 6), this.integer(0, 4)];
    return this.points.some((other) => `${other}` === `${place}`) ? this.freshPoint() : this.add(place);
  }

  /** A body, unless two of its points are on one already: a question could not tell the two apart. */
  join(...own) {
    const [a, b, c] = own.map((point) => this.points[point]);
    // A beam that doubles back on itself has no one piece under a load, so it is bent a little.
    const doubles =
      c &&
      (b[0] - a[0]) * (c[1] - b[1]) === (b[1] - a[1]) * (c[0] - b[0]) &&
      a.some((at, axis) => (b[axis] - at) * (c[axis] - b[axis]) < 0);
    if (doubles) [c[0], c[1]] = [c[0] + 0.25, c[1] + 0.625];
    if (this.bodies.every((other) => own.filter((point) => other.includes(point)).length < 2)) this.bodies.push(own);
  }

  /** Supports at different points, which remove about this many freedoms. */
  support(freedoms, clamps = true) {
    let left = freedoms;
    for (const point of shuffled([...this.points.keys()], this.random)) {
      const [body, second] = this.through(point);
      const most = Math.min(left, clamps && body !== undefined && second === undefined ? 3 : 2);
      if (most <= 0) return;
      const count = this.integer(1, most);
      this.joints.push({
        kind: ["roller", "pin", "clamp"][count - 1],
        point,
        body,
        angle: this.pick([0, this.angle()]),
      });
      left -= count;
    }
  }

  /** One load of each kind, or none. `stretch` is [body, station] for each segment under a distributed load. */
  loadBodies(stretch) {
    const body = this.integer(0, this.bodies.length - 1);
    const own = this.bodies[body];
    const lone = own.filter((point) => this.through(point).length === 1);
    const [[first, start], [last, end]] = [stretch[0], stretch.at(-1)];
    const ends = [this.bodies[first][start], this.bodies[last][end + 1]];
    const [segments, projected, point] = [stretch, this.chance(0.3), this.anyPoint()];
    const loads = [
      { kind: "force", point: this.anyPoint(), angle: this.angle() },
      { kind: "weight", body, ends: own.slice(0, 2) },
      { kind: "load", ends, segments, projected, angle: this.angle(), last: this.pick([0, this.size()]) },
      { kind: "spring", ends: [point, this.anyPoint(point)], rest: this.integer(0, 3), size: this.integer(1, 5) },
      ...(lone.length ? [{ kind: "couple", body, point: this.pick(lone) }] : []),
    ];
    for (const load of loads) if (this.chance(0.7)) this.loads.push({ size: this.size(), ...load });
  }

  ask(question) {
    this.questions.push({ name: `X${this.questions.length}`, ...question });
  }

  askReactions() {
    for (const { kind, point } of this.joints.filter(({ kind }) => kind !== "weld" && kind !== "sleeve")) {
      this.ask({ kind: "reaction", point, angle: this.angle() });
      if (kind === "clamp") this.ask({ kind: "couple", point });
    }
  }

  askInside() {
    for (const [body, own] of this.bodies.entries()) {
      this.ask({ kind: "hinge", body, point: this.pick(own), angle: this.angle() });
      for (const kind of ["moment", "shear", "axial"]) {
        const [station, after] = [this.integer(0, own.length - 2), this.chance(0.5)];
        this.ask({ kind, body, after, point: own[after ? station : station + 1] });
      }
    }
  }

  /** Mostly none; otherwise a constraint too few or too many. */
  surplus = () => this.pick([0, 0, 0, 0, -1, 1]);
}

function beam(s) {
  const slope = s.pick([0, 0, 0.5, -2]);
  const segments = [];
  let x = 0;
  s.add([0, 0]);
  for (let spans = s.integer(1, 4); spans > 0; spans--) {
    const own = [s.points.length - 1];
    for (let count = s.integer(1, 3); count > 0; count--) {
      x += s.integer(1, 3);
      segments.push([s.bodies.length, own.length - 1]);
      own.push(s.add([x, slope * x]));
    }
    s.bodies.push(own);
  }
  s.support(s.bodies.length + 2 + s.surplus());
  const first = s.integer(0, segments.length - 1);
  s.loadBodies(segments.slice(first, s.integer(first + 1, segments.length)));
  s.askReactions();
  s.askInside();
}

function frame(s) {
  s.join(s.freshPoint(), s.freshPoint(), s.freshPoint());
  for (let count = s.integer(1, 3); count > 0; count--) {
    const [from, closes] = [s.anyPoint(), s.chance(0.3)];
    const to = closes ? s.anyPoint(from) : s.freshPoint();
    s.join(...shuffled([from, to, ...(closes ? [] : [s.freshPoint()])], s.random));
  }
  let freedoms = 3 * s.bodies.length;
  for (const point of s.points.keys()) {
    const [others, welded] = [s.through(point).length - 1, s.chance(0.4)];
    if (others > 0 && welded) s.joints.push({ kind: "weld", point });
    freedoms -= others * (welded ? 3 : 2);
  }
  s.support(freedoms + s.surplus());
  s.loadBodies([[0, s.integer(0, 1)]]);
  s.askReactions();
  s.askInside();
}

function truss(s) {
  s.join(s.freshPoint(), s.freshPoint());
  for (let count = s.integer(1, 7); count > 0; count--) {
    const first = s.anyPoint();
    const [second, joint] = [s.anyPoint(first), s.freshPoint()];
    s.join(first, joint);
    s.join(joint, second);
  }
  const [surplus, point] = [s.surplus(), s.anyPoint()];
  if (surplus > 0) s.join(point, s.anyPoint(point));
  if (surplus < 0) s.bodies.shift();
  s.support(3 + s.surplus(), false);
  for (const _ of [1, 2]) s.loads.push({ kind: "force", point: s.anyPoint(), angle: s.angle(), size: s.size() });
  s.askReactions();
  for (const [body, [point]] of s.bodies.entries()) s.ask({ kind: "tension", body, point, after: true });
}

/** A crank, then groups that add no freedom: two links, a link to a slider, or a rocker through a sleeve. */
function linkage(s) {
  const pinned = () => {
    const point = s.freshPoint();
    s.joints.push({ kind: "pin", point });
    return point;
  };
  s.join(pinned(), s.freshPoint(), s.freshPoint());
  for (let count = s.integer(1, 3); count > 0; count--) {
    const [from, group] = [s.anyPoint(0), s.integer(0, 2)];
    if (group === 0) {
      const elbow = s.freshPoint();
      s.join(from, elbow, s.freshPoint());
      s.join(pinned(), elbow);
    } else if (group === 1) {
      const point = s.freshPoint();
      s.join(from, point);
      s.joints.push({ kind: "roller", point, angle: s.angle() });
    } else {
      const pivot = pinned();
      const line = [pivot, s.add(s.points[from].map((at, axis) => at + 0.37 * (at - s.points[pivot][axis])))];
      s.joints.push({ kind: "sleeve", point: from, line, body: s.bodies.push(line) - 1 });
    }
  }
  s.loadBodies([[0, 0]]);
  const held =
    s.through(0).length === 1 && s.chance(0.5)
      ? { kind: "couple", body: 0, point: 0 }
      : { kind: "force", point: s.anyPoint(0) };
  s.loads.push({ ...held, angle: s.angle(), unknown: "U" });
  s.ask({ kind: "unknown", name: "U" });
  s.askReactions();
  s.askInside();
}

export const families = { beam, frame, truss, linkage };

export function structure(family, seed) {
  const made = new Structure(seed);
  families[family](made);
  return made;
}

const SIZES = { m: 1, mm: 0.001, ft: 0.3048, N: 1, kN: 1000, lb: 4.4482216152605 };

/**
 * The model's text. It may be turned by some degrees, shifted, scaled with its forces kept, written
 * in other units, and have its statements in a random order.
 */
export function textOf(made, { turn = 0, shift = [0, 0], scale = 1, length = "m", force = "N", order } = {}) {
  const [l, f] = [scale / SIZES[length], 1 / SIZES[force]];
  const [cos, sin] = [Math.cos(turn * deg), Math.sin(turn * deg)];
  const names = (points) => points.map((point) => `P${point}`).join(" ");
  const body = (index) => names(made.bodies[index].slice(0, 2));
  const towards = (angle) => `angle ${angle + turn} deg`;
  const perLength = (size) => `${(size * f) / l} ${force}/${length}`;
  const point = ([x, y], index) => {
    const place = [x * cos - y * sin + shift[0], x * sin + y * cos + shift[1]];
    return `point P${index} = (${place.map((at) => `${at * l} ${length}`).join(", ")})`;
  };
  const joint = ({ kind, point, angle, line }) =>
    `${kind} P${point} ${kind === "roller" ? towards(angle) : kind === "sleeve" ? `on ${names(line)}` : ""}`;
  const load = ({ kind, point, angle, size, last, ends = [], rest, projected, unknown }) =>
    ({
      force: `force ${unknown ?? `${size * f} ${force}`} at P${point} ${towards(angle)}`,
      couple: `couple ${unknown ?? `${size * f * l} ${force}*${length}`} at P${point} ccw`,
      weight: `weight ${size * f} ${force} on ${names(ends)}`,
      spring: `spring ${names(ends)} stiffness ${perLength(size)} rest ${rest * l} ${length}`,
      load: `load ${perLength(size)} .. ${perLength(last)} on ${names(ends)} ${towards(angle)} ${projected ? "projected" : ""}`,
    })[kind];
  const question = ({ kind, name, point, angle, after, body: index }) => {
    if (kind === "unknown") return `find ${name}`;
    if (kind === "reaction" || kind === "couple")
      return `find ${name} = reaction P${point} ${kind === "couple" ? "ccw" : towards(angle)}`;
    if (kind === "tension") return `find ${name} = tension ${body(index)}`;
    if (kind === "hinge") return `find ${name} = hinge P${point} on ${body(index)} ${towards(angle)}`;
    return `find ${name} = ${kind} ${after ? "after" : "before"} P${point} on ${body(index)}`;
  };
  const arranged = (lines) => (order ? shuffled(lines, order) : lines);
  const bodies = made.bodies.map((own) => `beam ${names(own)}`);
  return [
    ...arranged(made.points.map(point)),
    ...arranged([...bodies, ...made.joints.map(joint), ...made.loads.map(load), ...made.questions.map(question)]),
  ].join("\n");
}
