import type { Language } from "../text/language.js";

const en = {
  damaged: "This link is incomplete or damaged. Copy the whole of it again, or ask for a new one.",
  newer: "This link was made by a newer version of Virtual Work than this site has.",
  noPlatform: "No learning platform was found, so your score is not being recorded.",
  notSaved:
    "The learning platform did not take your last answer. Check the connection; the next answer sends it again.",
  variant: (number: string) => `Variant ${number}`,
  key: "Key",
  blanks: ["Name", "Class", "Date"],
  given: "Given",
  find: "Find",
  stop: ". ",
  print: "Print, or save as PDF",
};

const zh: typeof en = {
  damaged: "链接不完整或已损坏。请重新复制完整的链接，或索取新的链接。",
  newer: "此链接由较新版本生成，本站的版本无法打开。",
  noPlatform: "未找到教学平台，成绩不会被记录。",
  notSaved: "教学平台未能保存刚才的作答。请检查网络；下次作答时会重新提交。",
  variant: (number) => `第 ${number} 套`,
  key: "参考答案",
  blanks: ["姓名", "班级", "日期"],
  given: "已知",
  find: "求",
  stop: "。",
  print: "打印或另存为 PDF",
};

export const STRINGS: Record<Language, typeof en> = { en, zh };
