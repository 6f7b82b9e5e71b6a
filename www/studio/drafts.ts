// The teacher's problems, kept in the browser. Each has a key of its own, so that two tabs do not undo each other.
const PREFIX = "virtual-work:draft:1:";

export interface Draft {
  id: string;
  source: string;
  title: { en?: string; zh?: string };
  /** When it was last changed or opened, in milliseconds. */
  time: number;
}

export const newDraft = (source: string): Draft => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  source,
  title: {},
  time: Date.now(),
});

/** Storage may be refused or full. */
function stored<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function drafts(): Draft[] {
  const keys = stored((storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX))) ?? [];
  return keys
    .map((key) => stored((storage): Draft => JSON.parse(storage.getItem(key) ?? "")))
    .filter((draft): draft is Draft => typeof draft?.source === "string" && !!draft.title)
    .sort((a, b) => b.time - a.time);
}

/** Tells whether it was kept. An empty one is not worth keeping. */
export const keep = (draft: Draft): boolean =>
  stored((storage) => {
    if (!draft.source.trim()) storage.removeItem(PREFIX + draft.id);
    else storage.setItem(PREFIX + draft.id, JSON.stringify({ ...draft, time: Date.now() }));
    return true;
  }) ?? false;

export const discard = ({ id }: Draft) => stored((storage) => storage.removeItem(PREFIX + id));
