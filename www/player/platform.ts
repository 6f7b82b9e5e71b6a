// A SCORM 1.2 learning platform, as a lesson sees it.

type Api = Record<
  "LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue" | "LMSSetValue",
  (...values: string[]) => unknown
>;

/** A window of another origin throws when it is read, but its parent may still have the API. */
function apiAbove(start: Window | null | undefined): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as { API?: Api };
      if (API) return API;
    } catch {}
  }
  return undefined;
}

export class Platform {
  private readonly began = Date.now();

  private constructor(private readonly api: Api) {}

  static connect(): Platform | undefined {
    const api = apiAbove(window) ?? apiAbove(opener) ?? apiAbove(top?.opener);
    return String(api?.LMSInitialize("")) === "true" && api ? new Platform(api) : undefined;
  }

  get(name: string): string {
    return String(this.api.LMSGetValue(`cmi.${name}`) ?? "");
  }

  /** Commits at once, since a page may be closed without warning. Tells whether all was taken. */
  save(values: Record<string, string>): boolean {
    const seconds = Math.round((Date.now() - this.began) / 1000);
    const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) =>
      `${Math.floor(part)}`.padStart(2, "0"),
    );
    const all = Object.entries({ ...values, "core.session_time": time.join(":"), "core.exit": "suspend" });
    const answers = [...all.map(([name, value]) => this.api.LMSSetValue(`cmi.${name}`, value)), this.api.LMSCommit("")];
    return answers.every((answer) => String(answer) === "true");
  }

  finish(): void {
    this.save({});
    this.api.LMSFinish("");
  }
}
