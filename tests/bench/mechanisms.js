// Solver-neutral test mechanisms. Each has a closed-form pose, used as the reference.
//   pose(deg)  -> [[x,y], ...]      fixed: ground points      tip: driven crank tip (pivot is point 0)
//   bars: [i,j,length]              mids: [m,i,j] (m is the midpoint of i-j)
//   sliders: points kept on y = 0   angle(k): crank angle in degrees at frame k
const RAD = Math.PI / 180;
const STEP = Math.PI / 3; // about a degree, and irrational, so that no pose comes twice
const dist = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);

/** The point r from p and s from q, left (+1) or right (-1) of the ray p->q. */
function dyad(p, r, q, s, side) {
  const d = dist(p, q),
    ux = (q[0] - p[0]) / d,
    uy = (q[1] - p[1]) / d;
  const along = (r * r - s * s + d * d) / (2 * d),
    off = side * Math.sqrt(r * r - along * along);
  return [p[0] + along * ux - off * uy, p[1] + along * uy + off * ux];
}

/** A unit crank about the origin, a second ground pivot, then a list of dyads. */
function dyadChain(ground, dyads) {
  return {
    fixed: [0, 1],
    tip: 2,
    crank: 1,
    mids: [],
    sliders: [],
    angle: (k) => 45 + k * STEP,
    bars: dyads.flatMap(([i, r, j, s], n) => [
      [i, n + 3, r],
      [j, n + 3, s],
    ]),
    pose(deg) {
      const p = [[0, 0], [...ground], [Math.cos(deg * RAD), Math.sin(deg * RAD)]];
      for (const [i, r, j, s, side] of dyads) p.push(dyad(p[i], r, p[j], s, side));
      return p;
    },
  };
}

const fourBar = () => dyadChain([4, 0], [[2, 4, 1, 3, 1]]);

/** Jansen's published lengths, divided by 15 so that the crank is 1. */
const jansen = () =>
  dyadChain(
    [-38 / 15, -7.8 / 15],
    [
      [2, 50, 1, 41.5, -1],
      [2, 61.9, 1, 39.3, 1],
      [1, 40.1, 3, 55.8, 1],
      [5, 39.4, 4, 36.7, -1],
      [6, 65.7, 4, 49, -1],
    ].map(([i, r, j, s, side]) => [i, r / 15, j, s / 15, side]),
  );

/** n cells of two crossed bars of length 2; one foot pinned, one sliding; sweeps 30..60 degrees. */
function scissor(n) {
  const left = (i) => (i ? 3 * i - 1 : 0),
    right = (i) => (i ? 3 * i : 1),
    centre = (i) => 3 * i + 1;
  const bars = [],
    mids = [];
  for (let i = 1; i <= n; i++) {
    if (i > 1) bars.push([left(i - 1), right(i), 2]); // in cell 1 this bar is the crank
    bars.push([right(i - 1), left(i), 2]);
    mids.push([centre(i), left(i - 1), right(i)], [centre(i), right(i - 1), left(i)]);
  }
  return {
    fixed: [0],
    tip: right(1),
    crank: 2,
    bars,
    mids,
    sliders: [1],
    angle: (k) => 30 + Math.abs(((k * STEP + 45) % 60) - 30),
    pose(deg) {
      const w = 2 * Math.cos(deg * RAD),
        h = 2 * Math.sin(deg * RAD),
        p = [
          [0, 0],
          [w, 0],
        ];
      for (let i = 1; i <= n; i++) p.push([0, i * h], [w, i * h], [w / 2, (i - 0.5) * h]);
      return p;
    },
  };
}

export function model(name) {
  if (name === "fourbar") return fourBar();
  if (name === "jansen") return jansen();
  const m = /^scissor(\d+)$/.exec(name);
  if (!m) throw new Error(`unknown model ${name}`);
  return scissor(Number(m[1]));
}

export const tipAt = (m, deg) => [m.crank * Math.cos(deg * RAD), m.crank * Math.sin(deg * RAD)];

/** Largest distance from the closed-form pose. It catches branch jumps, which a residual cannot. */
export const poseError = (m, p, deg) => m.pose(deg).reduce((e, q, i) => Math.max(e, dist(p[i], q)), 0);

/** The mechanism in the model language. Only the crank is explicit: the rest has to be solved. */
export function source(m) {
  const place = ([x, y], i) =>
    i === m.tip
      ? `= polar(${m.crank}, phi)`
      : `${m.fixed.includes(i) ? "=" : "near"} (${x.toFixed(16)}, ${y.toFixed(16)})`;
  const centres = new Map(m.mids.map(([c, i, j]) => [`${i} ${j}`, `P${c} `]));
  return [
    `coord phi = ${m.angle(0)} deg`,
    ...m.pose(m.angle(0)).map((p, i) => `point P${i} ${place(p, i)}`),
    ...[[0, m.tip], ...m.bars].map(([i, j]) => `rod P${i} ${centres.get(`${i} ${j}`) ?? ""}P${j}`),
    ...m.fixed.map((i) => `pin P${i}`),
    ...m.sliders.map((i) => `slider P${i} horizontal`),
  ].join("\n");
}
