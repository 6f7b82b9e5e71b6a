// What a user does to a widget, by the names that are on the screen.
import assert from "node:assert/strict";

export const tab = (scope, name) => scope.getByRole("tab", { name, exact: true }).click();
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Types a value into a slider's number field. */
export async function enter(scope, name, value) {
  const field = scope.getByRole("spinbutton", { name, exact: true });
  await field.fill(String(value));
  await field.press("Enter");
}

/** The figure's handles, one for each coordinate. */
export const handles = (scope) => scope.locator('[part="figure"] [role="slider"]');

/** The figure as it is drawn, to tell whether it has changed. */
export const drawing = (scope) => scope.locator('[part="figure"] svg').first().innerHTML();

/** The SI value of a given or a freedom, in the page's first widget or in the one given. */
export const valueIn = (scope, name) =>
  (scope.page ? scope : scope.locator("virtual-work").first()).evaluate((widget, name) => {
    const { givens, freedoms } = widget.model.outline();
    return [...givens, ...freedoms].find((each) => each.name === name).value;
  }, name);

export const numberIn = (text) => Number(text.replace("−", "-").match(/-?[\d.]+/)[0]);

/** The numbers shown as answers, in their own units. */
export const answers = async (scope) => (await scope.locator(".answer .value").allInnerTexts()).map(numberIn);

/** As near as four digits on the screen allow. */
export const assertNear = (got, want, share = 1e-3) =>
  assert.ok(Math.abs(got - want) <= share * Math.abs(want), `${got} is not ${want}`);

export const radians = (degrees) => (degrees * Math.PI) / 180;
