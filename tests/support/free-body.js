// Plane statics by free bodies: three equations for each body and two for each pin. It uses no
// displacement and no part of the engine. Structures are described as in structures.js.

const plus = (a, b, factor = 1) => a.map((value, axis) => value + factor * b[axis]);
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
const scaled = (a, factor) => a.map((value) => factor * value);
const heading = (degrees) => [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
const unit = (a) => scaled(a, 1 / Math.hypot(...a));

/** The amount of an action that is known. Others are multiplied by the unknown with that index. */
const KNOWN = -1;

/** Every force and couple, with the body or pin that it acts on and its station along a body. */
function actionsOf({ points, bodies, joints, loads }) {
  const actions = [];
  const onPin = (point, force, amount, tag) => actions.push({ pin: point, force, amount, ...tag });
  const onBody = (body, point, action) =>
    actions.push({
      body,
      station: bodies[body].indexOf(point),
      at: points[point],
      force: [0, 0],
      couple: 0,
      ...action,
    });
  let count = 0;

  for (const [body, own] of bodies.entries())
    for (const point of own)
      for (const force of [heading(0), heading(90)]) {
        onBody(body, point, { force, amount: count, hinge: point });
        onPin(point, scaled(force, -1), count++);
      }
  for (const { kind, point, angle, body, line } of joints) {
    const normals = { pin: [0, 90], clamp: [0, 90], roller: [angle + 90] }[kind] ?? [];
    for (const normal of normals) onPin(point, heading(normal), count++, { support: point });
    if (kind === "clamp") onBody(body, point, { couple: 1, amount: count++, support: point });
    if (kind === "weld") {
      const [first, ...others] = [...bodies.keys()].filter((each) => bodies[each].includes(point));
      for (const other of others) {
        onBody(first, point, { couple: 1, amount: count });
        onBody(other, point, { couple: -1, amount: count++ });
      }
    }
    if (kind === "sleeve") {
      const [x, y] = unit(plus(points[line[1]], points[line[0]], -1));
      onPin(point, [-y, x], count);
      onBody(body, point, { force: [y, -x], amount: count++, station: 0.5 });
    }
  }
  const constraints = count;

  for (const load of loads) {
    const { kind, point, body, angle, ends } = load;
    const [size, amount] = load.unknown ? [1, count++] : [load.size, KNOWN];
    if (kind === "force") onPin(point, scaled(heading(angle), size), amount, { unknown: load.unknown });
    if (kind === "couple") onBody(body, point, { couple: size, amount, unknown: load.unknown });
    if (!ends) continue;
    const [from, to] = ends.map((end) => points[end]);
    const span = plus(to, from, -1);
    if (kind === "weight") {
      const station = bodies[body].indexOf(ends[0]) + 0.5;
      actions.push({ body, station, at: plus(from, span, 0.5), force: [0, -size], couple: 0, amount });
    }
    if (kind === "spring") {
      const pull = scaled(unit(span), size * (Math.hypot(...span) - load.rest));
      onPin(ends[0], pull, amount);
      onPin(ends[1], scaled(pull, -1), amount);
    }
    // Two Gauss points on each segment integrate a linear load, and its moment, exactly.
    for (const [carrier, station] of load.segments ?? []) {
      const [a, b] = [0, 1].map((next) => points[bodies[carrier][station + next]]);
      const piece = plus(b, a, -1);
      const width = load.projected ? Math.abs(cross(piece, heading(angle))) : Math.hypot(...piece);
      for (const fraction of [0.5 - Math.sqrt(1 / 12), 0.5 + Math.sqrt(1 / 12)]) {
        const at = plus(a, piece, fraction);
        const intensity = size + ((load.last - size) * dot(plus(at, from, -1), span)) / dot(span, span);
        const force = scaled(heading(angle), (intensity * width) / 2);
        actions.push({ body: carrier, station: station + fraction, at, force, couple: 0, amount });
      }
    }
  }
  return { actions, constraints, count };
}

/** Linear forms, each [...coefficients, constant] and equal to zero, made orthonormal in their first `count` places. */
function orthonormal(forms, count) {
  const basis = [];
  const inner = (a, b) => dot(a.slice(0, count), b);
  const reduce = (form) => [...basis, ...basis].reduce((rest, row) => plus(rest, row, -inner(rest, row)), form);
  const size = (form) => Math.sqrt(inner(form, form));
  let consistent = true;
  for (const form of forms) {
    const rest = reduce(form);
    if (size(rest) > 1e-8) basis.push(scaled(rest, 1 / size(rest)));
    else if (Math.abs(rest.at(-1)) > 1e-6) consistent = false;
  }
  const fixedValue = (form) => (size(reduce(form)) < 1e-7 ? reduce(form).at(-1) : undefined);
  return { rank: basis.length, consistent, fixedValue };
}

/** Returns { dof, redundant, balanced, answers }. An answer that statics leaves open is undefined. */
export function freeBody(structure) {
  const { points, bodies, questions } = structure;
  const { actions, constraints, count } = actionsOf(structure);
  const total = (chosen, measure) => {
    const form = new Array(count + 1).fill(0);
    for (const action of actions.filter(chosen))
      form[action.amount === KNOWN ? count : action.amount] += measure(action);
    return form;
  };
  const along = (direction) => (action) => dot(action.force, direction);
  const about = (centre) => (action) => action.couple + cross(plus(action.at, centre, -1), action.force);
  const forces = [along([1, 0]), along([0, 1])];
  const equations = [
    ...points.flatMap((_, point) => forces.map((force) => total((action) => action.pin === point, force))),
    ...bodies.flatMap((own, body) =>
      [...forces, about(points[own[0]])].map((measure) => total((action) => action.body === body, measure)),
    ),
  ];

  const asked = ({ kind, point, body, angle, after, name }) => {
    if (kind === "unknown")
      return total(
        (action) => action.unknown === name,
        () => 1,
      );
    if (kind === "reaction") return total((action) => action.support === point, along(heading(angle)));
    if (kind === "couple")
      return total(
        (action) => action.support === point,
        (action) => action.couple ?? 0,
      );
    if (kind === "hinge")
      return total((action) => action.body === body && action.hinge === point, along(heading(angle)));
    // The part of the body that comes before the section, as a free body.
    const station = bodies[body].indexOf(point);
    const first = after ? station : station - 1;
    const [x, y] = unit(plus(points[bodies[body][first + 1]], points[bodies[body][first]], -1));
    const behind = (action) => action.body === body && (after ? action.station <= station : action.station < station);
    if (kind === "moment") return scaled(total(behind, about(points[point])), -1);
    return total(behind, along(kind === "shear" ? [-y, x] : [-x, -y]));
  };

  const { rank } = orthonormal(equations, constraints);
  const { consistent, fixedValue } = orthonormal(equations, count);
  return {
    dof: equations.length - rank,
    redundant: constraints - rank,
    balanced: consistent,
    answers: Object.fromEntries(questions.map((question) => [question.name, fixedValue(asked(question))])),
  };
}
