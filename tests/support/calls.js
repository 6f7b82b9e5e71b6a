// Every call that a page makes to a model.

/** What a student might type for a question: right and wrong, as a number, a formula and an equation. */
function typed(model, name, { text, expr, value }) {
  const { points, freedoms } = model.outline();
  const [first, last] = [points[0], points.at(-1)];
  const symbol = model.vocabulary(name).known.at(-1) ?? "2";
  const shift = freedoms.length ? `δ${freedoms[0].name}` : `δr_${last}`;
  return {
    "right number": [text],
    "wrong number": ["12.3"],
    "wrong sign": [`${-value}`],
    "right formula": [expr ?? text, "formula"],
    "wrong formula": [`1.37 (${expr ?? symbol})`],
    "formula of the wrong sign": [`-(${expr ?? symbol})`],
    "number for a formula": [text, "formula"],
    "wrong equation": [`${name} δr_${last} - 1.37 ${symbol} ${shift} = 0`, "equation"],
    "wrong ratio": [`1.37 ${symbol}`, `δr_${last}/δr_${first}`],
  };
}

/** Makes each call through `call(name, action)`, which returns the action's result. */
export function callEverything(model, call) {
  const { answers } = call("solve", () => model.solve());
  const outline = call("outline", () => model.outline());
  if (!outline) return;
  const { questions, freedoms, givens, points, size } = outline;
  call("jacobian", () => model.jacobian());
  call("survey", () => model.survey());
  call("passages", () => model.passages());
  call("gradeArrows", () => model.gradeArrows([points.length - 1], [1, 0.5]));
  for (const { name } of freedoms.slice(0, 2)) call("potential", () => model.potential(name));
  for (const { name, released } of questions.slice(0, 2)) {
    const release = released ? name : undefined;
    call("virtualWork", () => model.virtualWork([1], release));
    call("scene", () => model.scene([1], release));
    call("formula", () => model.formula(name));
    call("influence", () => model.influence(name));
    if (freedoms.length) call("curve", () => model.curve(name, freedoms[0].name));
    for (const method of ["geometric", "analytical", "one-at-a-time"])
      call(`steps, ${method}`, () => model.steps("en", method, name));
    if (!answers[name]) continue;
    call("vocabulary", () => model.vocabulary(name));
    for (const [kind, [text, form]] of Object.entries(typed(model, name, answers[name]))) {
      call("preview", () => model.preview(name, text, form));
      call(`grade, ${kind}`, () => model.grade(name, text, form));
    }
  }
  const change = (name, action) => {
    call(name, action);
    call("solve after a change", () => model.solve());
  };
  change("vary", () => model.vary(7));
  // New givens may have changed which freedoms the engine picks.
  for (const { name, range } of model.outline().freedoms.slice(0, 1))
    change("set a freedom", () => model.set(name, range[1]));
  for (const { name, range } of givens.slice(0, 1)) change("set a given", () => model.set(name, range[1]));
  call("reset", () => model.reset());
  change("drag", () => model.drag(points.length - 1, 0.3 * size, -0.2 * size));
  call("ask", () => model.ask(`reaction ${points[0]} up`));
  call("letGo", () => model.letGo());
  for (let frame = 0; frame < 5; frame++) call("advance", () => model.advance(1 / 60));
}
