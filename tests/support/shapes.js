// Large models of many shapes. Each takes a size of up to 1, which is about the stated limits.
import { beam, count, scrambled, truss } from "./large.js";

const text = (...parts) => parts.flat(3).join("\n");
const round = (radius, turns) => `(${[Math.cos, Math.sin].map((f) => (radius * f(2 * Math.PI * turns)).toFixed(9))})`;
const model = (points, parts, ...questions) => text(scrambled(points.flat(3)), scrambled(parts.flat(3)), questions);

/** Squares on a pinned foot. With `braced` false, only the first row and column have diagonals. */
function grid(wide, high, braced) {
  const each = (line) => count(wide, (i) => count(high, (j) => line(i, j, `P${i}_${j}`)));
  const rods = (i, j, own) => [
    i && j ? [`rod P${i - 1}_${j} ${own}`] : [],
    j ? [`rod P${i}_${j - 1} ${own}`] : [`pin ${own}`],
    i && j && (braced || i === 1) ? [`rod P${i - 1}_${j - 1} ${own}`] : [],
  ];
  const top = `P${wide - 1}_${high - 1}`;
  return model(
    each((i, j, own) => `point ${own} = (${i}, ${j})`),
    [each(rods).flat(2), `force 1 at ${top} right`],
    "find R = reaction P0_0 up",
  );
}

/** Spokes from a hub to a rim, which is closed or open. */
function wheel(spokes, closed) {
  const rim = count(spokes - (closed ? 0 : 1), (i) => `rod P${i} P${(i + 1) % spokes}`);
  return model(
    ["point O = (0, 0)", count(spokes, (i) => `point P${i} = ${round(10, i / spokes)}`)],
    [count(spokes, (i) => `rod O P${i}`), rim, "pin O", "roller P0", `force 1 at P${spokes >> 1} down`],
    "find R = reaction P0 up",
    "find N = tension O P1",
  );
}

const line = (points) => count(points, (i) => `point P${i} = (${i}, 0)`);
const simpleBeam = (points) => [
  line(points),
  `beam ${count(points, (i) => `P${i}`).join(" ")}`,
  "pin P0",
  `roller P${points - 1}`,
];

const SHAPES = {
  truss: [2400, (n) => truss(n, scrambled)],
  "hinged beam": [2400, (n) => beam(n, scrambled)],
  "truss, every bar asked": [
    2000,
    (n) =>
      text(
        truss(n >> 1),
        count(n >> 1, (i) => `find N${i} = tension B${i} B${i + 1}`),
      ),
  ],
  "redundant truss, many asked": [
    2000,
    (n) =>
      text(
        truss(n, scrambled),
        count(n - 2, (i) => `rod B${i + 1} T${i + 2}`),
        count(n >> 1, (i) => `find N${i} = tension B${i} B${i + 1}`),
      ),
  ],
  "determinate grid": [4900, (n) => grid(Math.round(n ** 0.5), Math.round(n ** 0.5), false)],
  "braced grid": [3300, (n) => grid(Math.round(n ** 0.5), Math.round(n ** 0.5), true)],
  tower: [1100, (n) => grid(3, n, true)],
  fan: [4900, (n) => wheel(n, false)],
  "wheel with spokes": [4900, (n) => wheel(n, true)],
  "rods from one point to the ground": [
    4900,
    (n) =>
      model(
        ["point O = (0, 5)", line(n)],
        [count(n, (i) => [`rod O P${i}`, `pin P${i}`]), "force 1 at O down"],
        "find N = tension O P1",
      ),
  ],
  "complete graph": [
    9800,
    (n) => {
      const k = Math.round((2 * n) ** 0.5);
      return model(
        count(k, (i) => `point P${i} = ${round(10, i / k)}`),
        [count(k, (i) => count(i, (j) => `rod P${i} P${j}`)), "pin P0", "roller P9", "force 1 at P5 down"],
        "find R = reaction P9 up",
        "find N = tension P0 P1",
      );
    },
  ],
  "space mast": [
    3300,
    (n) =>
      model(
        count(n, (i) => `point P${i} = ${round(1, i / 2.73).replace(")", `, ${(i * 0.3).toFixed(1)})`)}`),
        [
          count(n, (i) => (i < 3 ? `pin P${i}` : count(3, (j) => `rod P${i - 1 - j} P${i}`))),
          `force 1 at P${n - 1} down`,
        ],
        "find N = tension P2 P3",
      ),
  ],
  "hanging chain": [
    490,
    (n) =>
      model(
        count(n + 1, (i) => `point P${i} = (0, ${-i})`),
        ["pin P0", count(n, (i) => [`rod P${i} P${i + 1}`, `force 1 at P${i + 1} down`])],
        "find N = tension P0 P1",
      ),
  ],
  "chain with a coordinate for each link": [
    490,
    (n) =>
      text(
        "point P0 = (0, 0)\npin P0",
        count(n, (i) => [
          `coord q${i} = ${i % 50} deg`,
          `point P${i + 1} = P${i} + polar(1, q${i})`,
          `rod P${i} P${i + 1}`,
        ]),
        `force 1 at P${n} down\nfind Q = generalized q0`,
      ),
  ],
  "scissor lift": [
    1600,
    (n) =>
      text(
        "coord q = 40 deg\npoint L0 = (0, 0)\npoint R0 = (2 cos(q), 0)\npin L0\nroller R0",
        count(n, (i) => [
          `point L${i + 1} = (0, ${2 * i + 2} sin(q))\npoint R${i + 1} = (R0.x, L${i + 1}.y)`,
          `point C${i} = (L${i} + R${i + 1})/2\nrod L${i} C${i} R${i + 1}\nrod R${i} C${i} L${i + 1}`,
        ]),
        `force 1 at L${n} down\nforce P at R0 left\nfind P`,
      ),
  ],
  "truss placed by its lengths": [
    4900,
    (n) =>
      text(
        "point P0 = (0, 0)\npoint P1 = (1, 1)\nrod P0 P1\npin P0\npin P1",
        count(n, (i) => [
          `point P${i + 2} near (${i + 2}.01, ${i % 2}.02)`,
          `rod P${i} P${i + 2} length 2\nrod P${i + 1} P${i + 2} length sqrt(2)`,
        ]),
        `force 1 at P${n} down\nfind N = tension P0 P2`,
      ),
  ],
  "gear train": [
    2400,
    (n) =>
      text(
        line(n),
        count(n, (i) => [`wheel P${i} radius 0.5\npin P${i}`, i ? `mesh P${i - 1} P${i}` : []]),
        `couple 1 on wheel P0 cw\ncouple M on wheel P${n - 1} cw\nfind M`,
      ),
  ],
  "many forces": [
    4900,
    (n) =>
      text(
        simpleBeam(n),
        count(2 * n, (i) => `force ${i + 1} at P${i >> 1} down`),
        "find M = moment after P3",
      ),
  ],
  "many couples and weights": [
    4900,
    (n) =>
      text(
        simpleBeam(n),
        count(n - 1, (i) => [`couple 1 at P${i} cw`, `weight 1 on P${i} P${i + 1}`]),
        "find R = reaction P0 up",
      ),
  ],
  "many distributed loads": [
    4900,
    (n) =>
      text(
        simpleBeam(n),
        count(n - 1, (i) => `load 1 .. 2 on P${i} P${i + 1} down`),
        "find R = reaction P0 up",
      ),
  ],
  "a load on each span": [
    2400,
    (n) =>
      text(
        beam(n),
        count(n, (i) => `load q on H${i} H${i + 1} down`),
      ),
  ],
  "many loads over every span": [
    2000,
    (n) =>
      text(
        beam(n >> 1),
        count(n, (i) => `load ${i + 1} q on H0 H${n >> 1} down`),
      ),
  ],
  "many sections": [
    1900,
    (n) =>
      text(
        simpleBeam(10),
        count(n, (i) => [`force 1 at P${i % 10} down`, `find M${i} = moment after P${i % 9}`]),
      ),
  ],
  "many springs": [
    4900,
    (n) =>
      text(
        simpleBeam(n >> 1),
        count(n >> 1, (i) => `point G${i} = (${i}, 1)\npin G${i}\nspring G${i} P${i} stiffness 1 rest 0.5`),
        "find R = reaction P0 up",
      ),
  ],
  "many cords": [
    2400,
    (n) =>
      text(
        simpleBeam(n).slice(0, -1),
        count(n - 1, (i) => `point G${i} = (${i + 1}, 1)\npin G${i}\ncord G${i} P${i + 1}`),
        "force 1 at P2 down\nfind R = reaction P0 right",
      ),
  ],
  "many unknown loads": [
    200,
    (n) =>
      text(
        count(
          n,
          (i) => `point P${i} = (${i}, 0)\nslider P${i} vertical\nforce ${i} at P${i} down\nforce F${i} at P${i} up`,
        ),
        count(n, (i) => `find F${i}`),
      ),
  ],
  "chain let go": [
    490,
    (n) =>
      text(
        line(n + 1),
        count(n, (i) => `rod P${i} P${i + 1}\nmass 1 at P${i + 1}\nforce 1 at P${i + 1} down`),
        "pin P0\nfind a = acceleration P1 down",
      ),
  ],
  "a position sought for a truss on a spring": [
    2400,
    (n) =>
      text(
        "coord q = 10 deg\npoint O = (0, 0)\npin O",
        count(n, (i) => `point P${i} = polar(${i + 1}, q)\nforce 1 at P${i} down`),
        `rod O ${count(n, (i) => `P${i}`).join(" ")}\nforce ${n} at P${n - 1} right\nfind q`,
      ),
  ],
  "a load sought by its given": [
    2400,
    (n) =>
      text(
        "let b = 2\npoint O = (-1, 0)\npoint B = (-b, 0)",
        line(n),
        `beam B O ${count(n, (i) => `P${i}`).join(" ")}\npin O\nforce 1 at P${n - 1} down\nforce ${n} at B down\nfind b`,
      ),
  ],
};

export const shapes = Object.fromEntries(
  Object.entries(SHAPES).map(([name, [most, make]]) => [name, (size) => make(Math.round(most * size))]),
);
