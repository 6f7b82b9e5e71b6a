// Beams, frames and trusses: [name, model, answers].
const { sqrt } = Math;

const line = (...xs) => xs.map((x, index) => `point ${"ABCDEFG"[index]} = (${x} m, 0)`).join("; ");
const warren = `${line(0, 4, 8)}; point D = (2 m, 2 m); point E = (6 m, 2 m)
 rod A B; rod B C; rod A D; rod D B; rod B E; rod E C; rod D E; pin A`;

export const problems = [
  [
    "sections beside a force and a couple",
    `${line(0, 2, 4, 6)}; beam A B C D; pin A; roller D; force 12 kN at B down; couple 6 kN·m at C ccw
 find R = reaction A up; find V1 = shear before B; find V2 = shear after B; find M1 = moment before C; find M2 = moment after C
 find M0 = moment after A; find V0 = shear after A; find V3 = shear before D`,
    { R: 9e3, V1: 9e3, V2: -3e3, M1: 12e3, M2: 6e3, M0: 0, V0: 9e3, V3: -3e3 },
  ],
  [
    "beam listed right to left",
    `${line(0, 2, 6)}; beam C B A; pin A; roller C; force 12 kN at B down; find M = moment before B; find V = shear before B`,
    { M: -16e3, V: -4e3 },
  ],
  [
    "overhang: sections beside a support",
    `${line(0, 4, 6)}; beam A B C; pin A; roller B; load 10 kN/m on A C down
 find R = reaction B up; find M = moment before B; find V1 = shear before B; find V2 = shear after B`,
    { R: 45e3, M: -20e3, V1: -25e3, V2: 20e3 },
  ],
  [
    "triangular load",
    `${line(0, 3, 6)}; beam A B C; pin A; roller C; load 0 .. 12 kN/m on A C down
 find R = reaction C up; find M = moment after B; find V = shear after B`,
    { R: 24e3, M: 27e3, V: 3e3 },
  ],
  [
    "a load that changes sign",
    `${line(0, 3, 6)}; beam A B C; clamp A; load 6 kN/m .. -6 kN/m on A C down
 find R = reaction A up; find M = reaction A ccw; find V = shear after B`,
    { R: 0, M: -36e3, V: -9e3 },
  ],
  [
    "compound beam, loaded across its hinge",
    `${line(0, 2, 4, 6, 8)}; beam A B C; beam C D E; clamp A; roller E; load 2 kN/m on B D down; force 5 kN at C down
 find R = reaction E up; find M_A = reaction A ccw; find V1 = shear before C; find V2 = shear after C; find M = moment before C
 find Y1 = hinge C on A C up; find Y2 = hinge C on C E up`,
    { R: 1e3, M_A: 44e3, V1: 8e3, V2: 3e3, M: 0, Y1: -8e3, Y2: 3e3 },
  ],
  [
    "couple beside a hinge",
    `${line(0, 2, 4)}; beam A B; beam B C; clamp A; roller C; couple 8 kN·m on B C cw
 find R = reaction C up; find M = moment after A`,
    { R: 4e3, M: 8e3 },
  ],
  [
    "three spans on a sloping roller",
    `${line(0, 4, 5, 9, 10, 14)}; beam A B C; beam C D E; beam E F; pin A; roller B; roller D; roller F angle 45 deg; load 1 kN/m on E F down
 find R_F = reaction F angle 135 deg; find R_D = reaction D up; find R_B = reaction B up; find X = reaction A right; find N = axial after B`,
    { R_F: 2e3 * sqrt(2), R_D: 2500, R_B: -625, X: 2e3, N: -2e3 },
  ],
  [
    "guided end",
    `${line(0, 2, 4)}; beam A B C; guide A C vertical; roller C; load 3 kN/m on A C down
 find R = reaction C up; find M = moment after A; find C_A = reaction A cw; find Y = reaction A up`,
    { R: 12e3, M: 24e3, C_A: 24e3, Y: 0 },
  ],
  [
    "sloping beam, load per plan",
    `point A = (0, 0); point C = (2 m, 1.5 m); point B = (4 m, 3 m); beam A C B; pin A; roller B; load 10 kN/m on A B down projected
 find M = moment after C; find V = shear after A; find N = axial after A`,
    { M: 20e3, V: 16e3, N: -12e3 },
  ],
  [
    "sloping beam, pressure across it",
    `point A = (0, 0); point C = (2 m, 1.5 m); point B = (4 m, 3 m); beam A C B; pin A; roller B; load 8 kN/m on A B along -perp(B - A)
 find M = moment after C; find R = reaction B up; find N = axial after A`,
    { M: 25e3, R: 25e3, N: 15e3 },
  ],
  [
    "three-hinged portal in the wind",
    `point A = (0, 0); point D = (0, 4 m); point C = (3 m, 4 m); point E = (6 m, 4 m); point B = (6 m, 0)
 beam A D C; beam C E B; pin A; pin B; load 3 kN/m on A D right
 find X = reaction B left; find Y = reaction B up; find M_D = moment before D; find M_E = moment after E; find N = axial after A; find H = hinge C on C B right`,
    { X: 3e3, Y: 4e3, M_D: 12e3, M_E: -12e3, N: 4e3, H: 3e3 },
  ],
  [
    "three-hinged arch with a tie",
    `point A = (0, 0); point C = (4 m, 2 m); point B = (8 m, 0); beam A C; beam C B; rod A B; pin A; roller B
 load 5 kN/m on A C down projected; load 5 kN/m on C B down projected; find H = tension A B`,
    { H: 20e3 },
  ],
  [
    "load along the chord of an arch",
    `point A = (0, 0); point C = (4 m, 2 m); point B = (8 m, 0); beam A C; beam C B; pin A; pin B
 load 5 kN/m on A B down; find H = reaction A right`,
    { errors: ["syntax"] },
  ],
  [
    "T frame",
    `point A = (0, 0); point D = (0, 3 m); point B = (-1 m, 3 m); point C = (2 m, 3 m); beam A D; beam B D C; weld D; clamp A
 force 4 kN at B down; force 3 kN at C down; load 2 kN/m .. 0 on A D right; couple 5 kN·m at D ccw
 find M_A = reaction A ccw; find M1 = moment before D on A D; find M2 = moment before D on B C; find M3 = moment after D; find N = axial after A`,
    { M_A: 0, M1: 3e3, M2: -4e3, M3: -6e3, N: -7e3 },
  ],
  [
    "three members welded at one joint",
    `point A = (0, 0); point D = (0, 3 m); point B = (-1 m, 3 m); point C = (2 m, 3 m); beam A D; beam B D; beam D C; weld D
 pin A; roller C; force 4 kN at B down; couple 2 kN·m on A C ccw; find R = reaction C up`,
    { R: -3e3 },
  ],
  [
    "beam with a strut",
    `${line(0, 2, 4)}; point D = (0, -2 m); beam A B C; rod D B; pin A; pin D; force 10 kN at C down
 find S = tension D B; find N = axial before B; find M = moment before B`,
    { S: -2e4 * sqrt(2), N: 2e4, M: -2e4 },
  ],
  [
    "trussed beam",
    `${line(0, 2, 4, 6, 8)}; point F = (2 m, -1 m); point G = (6 m, -1 m); beam A B C; beam C D E
 rod A F; rod B F; rod F G; rod D G; rod G E; pin A; roller E; load 1 kN/m on A E down
 find N = tension F G; find S = tension B F; find M = moment before B`,
    { N: 8e3, S: -4e3, M: -2e3 },
  ],
  [
    "beam on three links",
    `${line(0, 2, 4)}; point D = (0, -1 m); point E = (1 m, -1 m); point F = (4 m, -1 m); beam A B C; rod A D; rod B E; rod C F; pin D; pin E; pin F
 force 4 kN at C right; find S1 = tension A D; find S2 = tension B E; find S3 = tension C F`,
    { S1: -2e3, S2: 4e3 * sqrt(2), S3: -2e3 },
  ],
  [
    "Warren truss",
    `${warren}; roller C; force 10 kN at B down; find N1 = tension D E; find N2 = tension B D; find N3 = tension A B`,
    { N1: -1e4, N2: 5e3 * sqrt(2), N3: 5e3, dof: 0, redundant: 0 },
  ],
  [
    "truss on two pins",
    `${warren}; pin C; force 10 kN at B down; find N1 = tension D E; find N3 = tension A B; find Y = reaction C up`,
    { N1: -1e4, Y: 5e3, redundant: 1, errors: ["indeterminate"] },
  ],
  [
    "truss member with its own weight",
    `${warren}; roller C; weight 1 kN on D E; find N1 = tension D E; find N2 = axial after D on D E`,
    { N2: -500, errors: ["syntax"] },
  ],
  [
    "plate on a pin and a link",
    `point A = (0, 0); point B = (2 m, 0); point C = (2 m, 1 m); point D = (0, 1 m); point E = (2 m, 2 m); plate A B C D; rod C E; pin A; pin E
 weight 100 N on A C; load 30 N/m on A D right; find T = tension C E`,
    { T: 57.5 },
  ],
  [
    "beam on a spring",
    `${line(0, 1, 2)}; point D = (2 m, -1 m); beam A B C; pin A; pin D; spring C D stiffness 1 kN/m rest 1.1 m; force P at B down
 find P; find M = moment before B; find R = reaction D up`,
    { P: 200, M: 100, R: 100 },
  ],
  [
    "a closed frame",
    `point A = (0, 0); point B = (4 m, 0); point C = (4 m, 3 m); point D = (0, 3 m); beam A B C; beam C D A; weld A; weld C; pin A; roller B
 force 4 kN at D right; find R = reaction B up; find M = moment after D`,
    { R: 3e3, redundant: 3, errors: ["indeterminate"] },
  ],
  [
    "beam on two pins",
    `${line(0, 1, 4)}; beam A B C; pin A; pin C; force 8 kN at B down; find R = reaction A up; find M = moment before B; find X = reaction A right`,
    { R: 6e3, M: 6e3, errors: ["indeterminate"] },
  ],
  [
    "beam on rollers, loaded upright",
    `${line(0, 1, 4)}; beam A B C; roller A; roller C; force 8 kN at B down; find R = reaction A up; find N = axial after B`,
    { R: 6e3, N: 0, dof: 1 },
  ],
  [
    "three links through one point",
    `point A = (-1 m, 0); point B = (0, 0); point C = (1 m, 0); point D = (-2 m, -1 m); point E = (0, -1 m); point F = (2 m, -1 m)
 beam A B C; rod A D; rod B E; rod C F; pin D; pin E; pin F; force 1 kN at A down; find S = tension B E`,
    { dof: 1, redundant: 1, errors: ["no-equilibrium"] },
  ],
  [
    "where a support takes nothing",
    `let a = 1 m; point A = (0, 0); point B = (4 m, 0); point C = (4 m + a, 0); beam A B C; pin B; load 2 kN/m on A B down; force 8 kN at C down
 find a; find M = moment before B`,
    { a: 2, M: -16e3 },
  ],
  [
    "stepladder",
    `point A = (0, 0); point B = (2 m, 0); point C = (1 m, 3 m); point D = (A + C)/2; point E = (B + C)/2; point K = A + 0.75 (C - A)
 rod A D K C; rod B E C; cord D E; roller A; roller B; force 600 N at K down; find T = tension D E`,
    { T: 150 },
  ],
  [
    "section under a sleeve",
    `${line(0, 1, 3, 4)}; point S = (2 m, 0); beam A B C D; pin A; roller D; sleeve S on A D; force 4 kN at S down
 find V1 = shear after B; find V2 = shear before C; find M = moment after C`,
    { V1: 2e3, V2: -2e3, M: 2e3 },
  ],
  [
    "crank shaft section with the unknown",
    `point O = (0, 0); point K = (0, 1 m); point A = (0, 3 m); point B = (4 m, 0); rod O K A; rod A B; pin O; slider B horizontal
 force 10 N at B left; couple M at O cw; find M; find M_K = moment after K`,
    { M: 30, M_K: 20 },
  ],
  [
    "tripod",
    `point D = (0, 0, 4 m); point A = (3 m, 0, 0); point B = polar(3 m, 120 deg); point C = polar(3 m, 240 deg)
 rod A D; rod B D; rod C D; pin A; pin B; pin C; force 12 kN at D down; find S = tension B D; find Z = reaction A up; find X = reaction A along (1, 0, 0)`,
    { S: -5e3, Z: 4e3, X: -3e3 },
  ],
  [
    "boom in space",
    `point O = (0, 0, 0); point A = (0, 6 m, 0); point B = (2 m, 0, 3 m); point C = (-2 m, 0, 3 m); rod O A; pin O; pin B; pin C; cord A B; cord A C
 load 100 N/m on O A down; find T = tension A B; find Y = reaction O along (0, 1, 0)`,
    { T: 350, Y: 600 },
  ],
  [
    "trapdoor in space",
    `point A = (0, 0, 0); point B = (2 m, 0, 0); point C = (2 m, 1 m, 0); point D = (0, 1 m, 0); plate A B C D; pin A; slider B along (1, 0, 0)
 weight 200 N on A C; force P at C up; find P; find Z = reaction B up; find Z_A = reaction A up`,
    { P: 100, Z: 0, Z_A: 100 },
  ],
  [
    "two collars in space",
    `point A = (2 m, 0, 0); point B = (0, 3 m, 6 m); rod A B; slider A along (1, 0, 0); slider B vertical
 force 60 N at B down; force P at A left; find P; find S = tension A B`,
    { P: 20, S: -70 },
  ],
  [
    "a table on four legs",
    `point A = (0, 0, 0); point B = (2 m, 0, 0); point C = (2 m, 1 m, 0); point D = (0, 1 m, 0); plate A B C D
 constraint A.z = 0; constraint B.z = 0; constraint C.z = 0; constraint D.z = 0; weight 200 N on A C; find Z = reaction A up`,
    { errors: ["indeterminate"] },
  ],
  [
    "sloping beam typed to three digits",
    `point A = (0, 0); point C = (1.155 m, 0.667 m); point B = (3.464 m, 2 m); beam A C B; pin A; roller B; load 1 kN/m on A B down projected
    find M = moment after C`,
    { M: 500 * 1.155 * (3.464 - 1.155) },
  ],
];
