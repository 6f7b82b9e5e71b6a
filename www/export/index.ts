// The ways out, for the studio and for `virtual-work export` alike. Nothing here needs a browser or Node in particular.
import type { Assignment, Site } from "./assignment.js";
import { offlinePage, worksheet } from "./pages.js";
import { qrCode } from "./qr.js";
import { scormPackage } from "./scorm.js";
import { element, iframe, link } from "./snippets.js";

export { type Assignment, PER_STUDENT, type Site, siteAddress } from "./assignment.js";

export const MODES = ["figure", "explore", "steps", "quiz"] as const;

export const MOST = {
  /** So that each has its share of the 4,096 characters that a SCORM platform keeps. */
  problems: 20,
  /** Every figure of a worksheet is drawn at once, so that it prints. */
  variants: 60,
  seed: 999_999,
};

export interface ExportedFile {
  /** What follows the problem's name in the file's. */
  ending: string;
  content: string | Uint8Array<ArrayBuffer>;
}

type Export<Result> = (assignment: Assignment, site: Site) => Promise<Result>;

/** Texts that hold one problem, and name the published site. There is no QR code for a very long link. */
export const SNIPPETS = {
  link,
  qr: async (assignment, site) => qrCode(await link(assignment, site)),
  iframe,
  element: async (assignment, site) => element(assignment, site),
} satisfies Record<string, Export<string | undefined>>;

/** Files that hold one problem or a set, and need no site once they are written. */
export const FILES = {
  html: async (assignment, site) => [{ ending: ".html", content: await offlinePage(assignment, site) }],
  scorm: async (assignment, site) => [{ ending: "-scorm.zip", content: await scormPackage(assignment, site) }],
  worksheet: async (assignment, site) => [
    { ending: "-worksheet.html", content: await worksheet(assignment, site, "questions") },
    { ending: "-worksheet-key.html", content: await worksheet(assignment, site, "key") },
  ],
} satisfies Record<string, Export<ExportedFile[]>>;
