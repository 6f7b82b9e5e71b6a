// The link that holds a model. Links are printed and outlive releases, so a version, once released, is read for ever.
//
// Version 1:  view.html#model=DATA&mode=quiz&lang=zh&seed=7&v=1
// DATA is the model in UTF-8, compressed by zlib, in base64url without padding. Any of SETTINGS may follow.
// All of it stands after the #, so none of it reaches a server.

const VERSION = 1;

/** The attributes of the widget that an export can set. */
export const SETTINGS = ["mode", "lang", "theme", "seed", "method", "step"] as const;
export type Settings = { [Name in (typeof SETTINGS)[number]]?: string | undefined };

/** A short link can unpack to a huge text. This is far more than the engine reads. */
const MOST_BYTES = 4_000_000;

export class LinkFault extends Error {
  constructor(readonly reason: "damaged" | "newer") {
    super(reason);
  }
}

/** The settings that are given, and nothing else that the object holds. */
export const entriesOf = (settings: Settings) =>
  SETTINGS.flatMap((name): [string, string][] => (settings[name] ? [[name, settings[name]]] : []));

export async function writeLink(site: string, source: string, settings: Settings): Promise<string> {
  const packed = new Blob([source]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const model = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // The version ends the link, since chat programs leave a final - or _ out of one.
  const fields = new URLSearchParams([["model", model], ...entriesOf(settings), ["v", `${VERSION}`]]);
  return new URL(`view.html#${fields}`, site).href;
}

async function unpack(data: string): Promise<string> {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk: Uint8Array, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) stream.error(new RangeError());
      else stream.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
}

/** Reads the fragment of a link, with or without its #. */
export async function readLink(fragment: string): Promise<{ source: string; settings: Settings }> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const [data, version] = [fields.get("model"), Number(fields.get("v"))];
  if (version > VERSION) throw new LinkFault("newer");
  const source = data && version === VERSION ? await unpack(data).catch(() => undefined) : undefined;
  if (source === undefined) throw new LinkFault("damaged");
  return { source, settings: Object.fromEntries(entriesOf(Object.fromEntries(fields))) };
}
