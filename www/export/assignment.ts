import type { Language } from "../text/language.js";
import type { Settings } from "./link.js";

/** What is exported: one problem or a set, and how it is shown. */
export interface Assignment {
  title: string;
  /** The text of each model. */
  sources: readonly [string, ...string[]];
  settings: Settings & { lang: Language };
  /** How many variants a worksheet has. */
  variants: number;
}

/** The built site. The studio fetches its files, and the command reads them from the package. */
export interface Site {
  /** Where it is published, ending in a slash. */
  address: string;
  read(path: string): Promise<string>;
}

export const STANDALONE = "virtual-work.standalone.js";

/** A folder's address as a person types it, made fit to join paths to; none if it is not a web address. */
export function siteAddress(text: string): string | undefined {
  if (!/^https?:\/\//i.test(text.trim())) return undefined;
  try {
    const { origin, pathname } = new URL(text.trim());
    return origin + pathname.replace(/(\/[^/]*\.html|\/)?$/, "/");
  } catch {
    return undefined;
  }
}

/** As the seed of a SCORM package, this gives each student numbers of their own. */
export const PER_STUDENT = "student";
