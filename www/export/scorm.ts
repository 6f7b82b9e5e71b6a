// A SCORM 1.2 package. It is one lesson however many problems it has, since some platforms take no more.
import { strToU8, zip } from "fflate";
import type { Assignment, Site } from "./assignment.js";
import { escaped } from "./markup.js";
import { offlinePage } from "./pages.js";

/** The longest title that the standard asks a platform to keep. */
const TITLE_LENGTH = 200;

const manifest = (title: string) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="virtual-work" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="quiz" identifierref="page">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;

export async function scormPackage(assignment: Assignment, site: Site): Promise<Uint8Array<ArrayBuffer>> {
  const quiz = { ...assignment, settings: { ...assignment.settings, mode: "quiz" } };
  const title = escaped([...assignment.title].slice(0, TITLE_LENGTH).join(""));
  const files = {
    "imsmanifest.xml": strToU8(manifest(title)),
    "index.html": strToU8(await offlinePage(quiz, site, "scorm")),
  };
  // In a worker: the page holds the whole engine.
  return new Promise((done, fail) =>
    zip(files, (error, zipped) => (error ? fail(error) : done(zipped as Uint8Array<ArrayBuffer>))),
  );
}
