// The built site, as the studio reaches it from its bundle in dist/site/.
import type { Title } from "../engine/index.js";

export const SITE = new URL("..", import.meta.url).href;

export async function fetchFile(path: string): Promise<string> {
  const response = await fetch(SITE + path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

export interface GalleryEntry {
  name: string;
  title: Title;
}

export const galleryIndex = async (): Promise<GalleryEntry[]> => JSON.parse(await fetchFile("gallery/index.json"));

export const galleryModel = (name: string) => fetchFile(`gallery/${encodeURIComponent(name)}.vw`);
