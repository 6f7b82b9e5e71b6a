import { inLanguage } from "../text/language.js";
import { quantity, stated } from "../text/quantity.js";
import { STRINGS as WIDGET_STRINGS } from "../text/strings.js";
import type { Command } from "./command.js";

export const solve: Command = ({ model, report, lang, options }) => {
  if (options.json) return JSON.stringify(report, null, 2);
  const outline = model.outline();
  if (!outline) return "";
  const strings = WIDGET_STRINGS[lang];
  const answers = Object.entries(report.answers).map(
    ([name, answer]) => `${name}${answer.expr ? ` = ${answer.expr}` : ""} ${stated(answer)}`,
  );
  const equilibria = report.equilibria.map(({ coords, stability }) => {
    const place = outline.freedoms.flatMap(({ name, unit }) => {
      const value = coords[name];
      return value === undefined ? [] : `${name} = ${quantity(value, unit)}`;
    });
    return `  ${place.join(", ")}  ${strings.stability[stability]}`;
  });
  const title = inLanguage(outline.title, lang);
  const counts = strings.freedoms(report.dof ?? 0, report.redundant ?? 0);
  const positions = equilibria.length ? [strings.equilibria, ...equilibria] : [];
  return [...(title ? [title] : []), counts, ...answers, ...positions].join("\n").replaceAll("\u00a0", " ");
};
