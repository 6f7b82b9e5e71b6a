import type { Language } from "../text/language.js";

const en = {
  method: "Method",
  geometric: "Geometric",
  analytical: "Analytical",
  variations: "Variations",
  together: "All at once",
  singly: "One at a time",
  previous: "Previous",
  next: "Next",
  showAll: "Show all",
  stepByStep: "Step by step",
  copy: "Copy as LaTeX",
  copied: "Copied",
  notCopied: "Could not copy",
  progress: (step: number, count: number) => `Step ${step} of ${count}`,
  find: (names: string[]) => `Find ${names.join(", ")}`,
};

const zh: typeof en = {
  method: "解法",
  geometric: "几何法",
  analytical: "解析法",
  variations: "变分",
  together: "同时变分",
  singly: "逐个变分",
  previous: "上一步",
  next: "下一步",
  showAll: "显示全部",
  stepByStep: "逐步显示",
  copy: "复制为 LaTeX",
  copied: "已复制",
  notCopied: "未能复制",
  progress: (step, count) => `第 ${step} 步，共 ${count} 步`,
  find: (names) => `求 ${names.join("、")}`,
};

export const STRINGS: Record<Language, typeof en> = { en, zh };
