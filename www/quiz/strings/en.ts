import type { Language } from "../../text/language.js";

type Table = Record<string, (detail: string) => string>;

const SENSES: Record<string, string> = {
  up: "upwards",
  vertical: "upwards",
  down: "downwards",
  left: "to the left",
  right: "to the right",
  horizontal: "to the right",
  ccw: "counter-clockwise",
  cw: "clockwise",
};
const WAYS = ["horizontally", "vertically", "along the force that is asked for", "across the force that is asked for"];

export const en = {
  lang: "en" as Language,
  space: " ",
  quiz: "Quiz",
  given: "Given",
  counter: (index: number, total: number) => `Question ${index} of ${total}`,
  questions: "Questions",
  steps: {
    system: "The system",
    forces: "The active forces",
    displacements: "The virtual displacements",
    equation: "The equation of virtual work",
    solution: "The solution",
    concept: "Concepts",
  },
  step: (index: number, name: string) => `Step ${index} · ${name}`,
  statuses: {
    open: "not answered",
    wrong: "not right yet",
    right: "right",
    helped: "right, with help",
    shown: "shown",
  },
  check: "Check",
  next: "Next",
  finish: "See the result",
  hint: "Hint",
  anotherHint: "Another hint",
  reveal: "Show the answer",
  verdicts: { correct: "Right.", wrong: "Not yet.", unreadable: "" },
  tryAgain: "Look it over and try again.",
  revealed: "The answer is now shown.",
  goal: (names: string[]) => `Find ${names.join(", ")}.`,
  answer: "Your answer",
  readAs: "Read as",
  palette: "Symbols",
  direction: "direction",
  length: "length",
  mark: "Position of the mark",

  result: "Result",
  score: (score: number) => `${score} out of 100`,
  faultless: "Every answer was right at the first try.",
  scoring: "An answer that needs a hint or a second try earns half.",
  another: "Another one",
  again: "Start again",
  worked: "The worked solution",
  export: "Export my progress",
  clear: "Clear this quiz",
  private: "Your progress stays in this browser.",

  choose: (rows: number): string => (rows > 1 ? "Choose one in each row." : "Choose an answer first."),
  tickAll: "Tick all that apply.",
  oneIsMissing: "All that you ticked is right, but something is missing.",

  constraint: (name: string) => `Classify this constraint: the ${name}.`,
  constraintEquation: (equation: string) => `Its equation is \`${equation}\`.`,
  classes: {
    geometric: {
      names: ["geometric", "kinematic"],
      test: "Geometric or kinematic: is it stated as a condition on positions, or on velocities?",
    },
    steady: { names: ["steady", "unsteady"], test: "Steady or unsteady: does the time appear in its equation?" },
    holonomic: {
      names: ["holonomic", "nonholonomic"],
      test: "Holonomic or not: can it be written without velocities, if need be by integrating it?",
    },
    bilateral: {
      names: ["bilateral", "unilateral"],
      test: "Bilateral or unilateral: does it resist both ways, or is it an inequality?",
    },
  },

  freedom: (released: boolean) =>
    `How many degrees of freedom does the system have${released ? ", before anything is released" : ""}?`,
  freedomIs: (dof: number, redundant: number) =>
    (dof
      ? `It has ${dof === 1 ? "one independent virtual displacement" : `${dof} independent virtual displacements`}.`
      : "Nothing can move until a constraint is released.") +
    (redundant ? " Some constraints repeat others, so counting them would mislead." : ""),
  tooFree: "That is too many. Some of those motions are tied to one another, or prevented, by a constraint.",
  tooHeld: "That is too few. Hold that many coordinates still, and something can move yet.",

  release: (name: string) => `To find ${name}, what do you release?`,
  ways: {
    remove: (name: string) => `Take away the ${name}`,
    removeAll: "Take away all the supports",
    nothing: "Nothing: keep every constraint",
    slide: (at: string, axis: number) => `Let the support at ${at} move ${WAYS[axis]}, and no other way`,
    turn: (at: string) => `Let the support at ${at} turn, but not move`,
    cut: (name: string) => `Cut the ${name}`,
    section: "Cut the whole truss in two",
    part: (at: string, axis: number) => `Let the two sides of the hinge ${at} part ${WAYS[axis]} only`,
    unpin: (at: string) => `Take the pin out of the hinge ${at}`,
    moment: (at: string) => `Put in a hinge at ${at}`,
    shear: (at: string) => `Cut at ${at}, and let the faces slide across the beam without turning`,
    axial: (at: string) => `Cut at ${at}, and let the faces part along the beam without turning`,
    sever: (at: string) => `Cut right through at ${at}`,
  },
  released: {
    right: (name: string) => `That frees one motion, and ${name} is the only unknown to do work in it.`,
    "too-much": (name: string) => `That frees too much: other unknown forces would do work beside ${name}.`,
    "wrong-release": (name: string) => `Then ${name} would still do no work, and stay out of the equation.`,
  },

  forces: (released: boolean) =>
    `Which forces do work in a virtual displacement of the ${released ? "released " : ""}system?`,
  releasedForce: (name: string) => `${name}, in place of the released constraint`,
  reaction: (name: string, rough: boolean) => `the ${rough ? "normal reaction" : "constraint force"} of the ${name}`,
  friction: (name: string) => `friction at the ${name}`,
  idleLoad: "This load does no work: what it acts on stays still, or moves only across it.",
  idealReaction: "That constraint is ideal, so its forces do no work in any displacement that it allows.",

  displacement: (count: number) =>
    `Is this a virtual displacement? Drag the ${count > 1 ? "arrows until the constraints allow them together" : "arrow until the constraints allow it"}.`,
  anyScale: "Any scale will do, and either sense.",
  compatible: "The constraints allow this, and any multiple of it.",
  arrowFaults: {
    "no-motion": () => "Nothing moves. Give the arrows some length.",
    direction: (point: string) => `The constraints do not let ${point} move in that direction.`,
    proportion: (point: string) =>
      `Each direction is possible, but the arrow at ${point} does not fit the others in length or sense: something would stretch or bend.`,
  },
  centre: (name: string) => `Where is the instantaneous centre of the ${name}?`,
  dragTheMark: "Drag the mark, or tap the place.",
  centreFound: "Every point of the body moves at right angles to its line from there.",
  offPerpendicular: (point: string) =>
    `The centre lies on the line through ${point} at right angles to its displacement.`,
  offCentre: "That is on the right line. Which point along it would stay still?",

  holding: (name: string) => `Vary ${name} alone, and hold the other coordinates. `,
  ratio: (above: string, below: string) => `What is the ratio of ${above} to ${below}?`,
  ratioNote: (length: boolean) => `Compare their sizes. Give a formula, or a number${length ? " with its unit" : ""}.`,
  equation: (dynamic: boolean) => `Write the equation of virtual work${dynamic ? ", with the inertial forces" : ""}.`,
  equationNote: "$δr$ and $δθ$ are sizes, as drawn. $δx$ and $δy$ have signs.",
  opening: (gap: string, name: string) => `${gap} is how far the release opens in the sense of ${name}.`,
  formula: (name: string) => `Find ${name} as a formula.`,
  relationWillDo: (name: string) => `An equation that fixes ${name} will do.`,
  number: (name: string) => `Find the value of ${name}.`,
  position: (name: string) => `Find ${name} at the equilibrium nearest to the figure.`,
  range: (name: string) => `For which values of ${name} is there equilibrium?`,
  withUnit: "Give the unit too.",
  rangeNote: "Write it as 10 N … 20 N, or as ≥ 10 N.",
  /** What the words of a `find` ask for. */
  meaning(kind: string, [, first, second, ...rest]: string[]): string {
    const sense = SENSES[[second, ...rest].find((word) => word && word in SENSES) ?? ""];
    const positive = sense ? `, positive ${sense}.` : ".";
    const texts: Record<string, string> = {
      reaction: `It is the reaction at $${first}$${positive}`,
      hinge: `It is the force of the pin $${first}$ on $${rest[0]}${rest[1]}$${positive}`,
      tension: `It is the force in $${first}${second}$, positive in tension.`,
      moment: `It is the bending moment just ${first} $${second}$, positive if it stretches the right-hand side (sagging).`,
      shear: `It is the shear force just ${first} $${second}$, positive clockwise.`,
      axial: `It is the axial force just ${first} $${second}$, positive in tension.`,
      delta: `It is the displacement of $${first === "wheel" ? second : first}$ for a unit $δ${rest.at(-1)}$${positive}`,
      generalized: `It is the generalized force of $${first}$.`,
      acceleration: `It is the acceleration of $${first === "wheel" ? second : first}$${positive}`,
    };
    return texts[kind] ?? "";
  },

  stability: (places: string[]) => `There is an equilibrium at ${places.join(", ")}. Is it stable?`,
  stabilities: { stable: "stable", unstable: "unstable", neutral: "neutral" },
  stabilityIs: {
    stable: "After any small disturbance, the forces bring it back.",
    unstable: "Some small disturbance makes the forces drive it further away.",
    neutral: "It is in equilibrium in the positions next to this one too.",
  },
  stabilityTest: "Move it a little. Do the forces push it back, or further away?",

  /** The first hint of each kind. The rest come from the worked solution. */
  nudges: {
    constraint: "Write the constraint as an equation, and look at what appears in it.",
    freedom: "Hold one coordinate after another, until nothing can move.",
    release: "Free only the motion that this force prevents.",
    forces: "A force does work only if the point that it acts on moves along it.",
    displacement: "Start from the supports. Two points of one rigid body move equally along the line between them.",
    centre: "Draw a line through each of two points of the body, at right angles to the way that it can move.",
    ratio: "On one rigid body, displacements are as the distances from its instantaneous centre.",
    equation: "Add up each force times the displacement along it, and each couple times its rotation.",
    formula: "Write every displacement through one of them. That one then cancels.",
    number: "Put the givens into the formula, all in the same units.",
    stability: "An equilibrium is stable where the potential energy has a minimum.",
  } as Record<string, string>,

  reasons: {
    empty: () => "Type an answer first.",
    incomplete: () => "Something is missing at the end, such as a closing bracket.",
    character: (text) => `“${text}” cannot stand there.`,
    "unknown-name": (text) => `“${text}” is not a symbol of this problem.`,
    comma: (text) => `Is the comma in “${text}” a decimal point? Use a point, or leave the comma out.`,
    "too-long": () => "That is too long to read.",
    "no-unit": () => "Add the unit.",
    unsolved: () => "Solve for the unknown, and give what it comes to.",
    "not-a-formula": () => "Use the problem's symbols here, not their values.",
    "not-a-number": () => "Put in the values, and give a number.",
    "not-an-equation": () => "Write it with the virtual displacements, as a sum that equals 0.",
    "other-equilibrium": () => "That is an equilibrium too. Give the one nearest to the figure.",
    "no-answer": () => "Statics gives no answer to this question.",
  } as Table,
  mistakes: {
    "only-here": () => "That holds for the present values, but not for others.",
    dimension: () => "The dimensions do not agree. Check what each term is measured in.",
    sign: () => "The sign is wrong. Check the positive sense, and that no sign was applied twice.",
    "omitted-load": (load) =>
      `That is what you would get without ${/^[a-z]{4,} /.test(load) ? `the ${load}` : `$${load}$`}. It counts too.`,
    "load-sign": (load) => `The work of ${/^[a-z]{4,} /.test(load) ? `the ${load}` : `$${load}$`} has the wrong sign.`,
    "sin-cos": (angle) =>
      `Sine and cosine have changed places.${angle ? ` Check which line $${angle}$ is measured from.` : ""}`,
    "one-resultant": (load) =>
      `$${load}$ was replaced by one resultant, but the pieces under it move differently. Take one resultant on each.`,
    "inverted-ratio": () => "The ratio of the displacements is upside down.",
    degrees: () => "Degrees and radians are mixed up.",
    unit: () => "The digits are right, but not the power of ten. Check the units.",
    rounding: () => "Close, but not within 0.5%. Keep more digits along the way.",
    range: () => "With friction there is a range of values. Give both its ends.",
    "idle-equation": () => "This equation does not decide the unknown: its work must appear in it.",
  } as Table,
};
