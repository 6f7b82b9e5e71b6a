// A learning platform: scorm-again's SCORM 1.2 API, in a page that frames the lesson.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { open, site } from "./browser.js";

const API = readFileSync(new URL("../../node_modules/scorm-again/dist/scorm12.js", import.meta.url), "utf8");

/** Launches a package from its manifest, with what the platform kept of an earlier visit. */
export async function launch(t, zip, cmi = { core: { student_id: "s1" } }) {
  const files = unzipSync(readFileSync(zip));
  const before = (page) =>
    page.route(`${site}package/*`, (route) =>
      route.fulfill({ contentType: "text/html", body: strFromU8(files[route.request().url().split("/").at(-1)]) }),
    );
  const page = await open(t, '<iframe width="860" height="860"></iframe>', { before });
  await page.addScriptTag({ content: API });
  const title = await page.evaluate(
    ([text, cmi]) => {
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON({ cmi });
      window.calls = [];
      for (const name of ["LMSInitialize", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
        const own = API[name].bind(API);
        API[name] = (...values) => {
          const answer = own(...values);
          calls.push({ name, values, answer });
          return answer;
        };
      }
      const manifest = new DOMParser().parseFromString(text, "text/xml");
      document.querySelector("iframe").src = `package/${manifest.querySelector("resource").getAttribute("href")}`;
      return manifest.querySelector("title").textContent;
    },
    [strFromU8(files["imsmanifest.xml"]), cmi],
  );
  const lesson = page.frameLocator("iframe");
  await lesson.locator('[part="question"], [part="result"]').last().waitFor();

  /** What the platform has been told, all of which it must have taken and been asked to keep. */
  async function record() {
    const { calls, cmi } = await page.evaluate(() => ({ calls, cmi: API.renderCMIToJSONObject().cmi }));
    assert.deepEqual(
      calls.filter(({ answer }) => answer !== "true"),
      [],
    );
    assert.match(calls.at(-1).name, /LMSCommit|LMSFinish/);
    assert.ok(cmi.suspend_data.length <= 4096);
    const { student_id, lesson_status, score, exit } = cmi.core;
    return { suspend_data: cmi.suspend_data, core: { student_id, lesson_status, score, exit } };
  }

  async function leave() {
    await page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
    await page.waitForFunction(() => calls.at(-1).name === "LMSFinish");
    return record();
  }
  return { page, lesson, title, record, leave };
}
