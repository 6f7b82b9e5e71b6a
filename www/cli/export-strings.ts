import type { Language } from "../text/language.js";

const en = {
  help: `Usage: virtual-work export FORM FILE... [OPTIONS]

Forms that hold one problem, and need --site. They are printed unless --out is given.
  link          An address that holds the model.
  qr            That address as a QR code, in SVG.
  iframe        An <iframe> to paste into a page.
  element       A <virtual-work> element, with its script.

Forms that hold one problem or a set. They are saved under the first model's name unless --out is given.
  html          One page that works offline.
  scorm         A SCORM 1.2 package (.zip) of the quiz.
  worksheet     A page of variants to print, and its key beside it (NAME-key.html).

Options:
  --site URL    Where dist/ is published.
  --out FILE    The file to write.
  --mode MODE   figure, explore (the default), steps or quiz.
  --lang LANG   en (the default) or zh.
  --theme NAME  light or dark.
  --method NAME geometric, analytical or one-at-a-time.
  --seed N      The variant; for a worksheet, the first to try. For scorm, "student" gives each their own.
  --variants N  How many a worksheet has: 4 by default.
  --title TEXT  The title of a set.`,
  whole: (option: string, most: number) => `--${option} takes a whole number from 1 to ${most}.`,
  noValue: (option: string) => `--${option} needs a value.`,
  site: "Say where dist/ is published, as in: --site https://example.edu/virtual-work/",
  tooMany: (form: string, most: number) => `The form “${form}” holds at most ${most} problem${most > 1 ? "s" : ""}.`,
  tooLong: "The link is too long for a QR code. Shorten the model, or export it as html.",
  unwritable: (file: string, code: string) => `${file}: the file could not be written (${code}).`,
};

const zh: typeof en = {
  help: `用法：virtual-work export 形式 文件... [选项]

以下形式只含一道题，需要 --site；未指定 --out 时直接输出。
  link          含有模型的链接。
  qr            该链接的二维码（SVG）。
  iframe        可粘贴到网页中的 <iframe>。
  element       <virtual-work> 元素及其脚本。

以下形式可含一道题或一组题；未指定 --out 时按第一个模型的文件名保存。
  html          可离线使用的单个网页。
  scorm         测验的 SCORM 1.2 课件包（.zip）。
  worksheet     可打印的多套练习卷，以及参考答案（文件名-key.html）。

选项：
  --site 网址   dist/ 的发布地址。
  --out 文件    要写入的文件。
  --mode 模式   figure、explore（默认）、steps 或 quiz。
  --lang 语言   en（默认）或 zh。
  --theme 主题  light 或 dark。
  --method 方法 geometric、analytical 或 one-at-a-time。
  --seed N      变式的编号；练习卷从该编号起选取。scorm 可取 student，使每个学生的数据各不相同。
  --variants N  练习卷的套数，默认为 4。
  --title 文字  题组的标题。`,
  whole: (option, most) => `--${option} 须为 1 至 ${most} 的整数。`,
  noValue: (option) => `--${option} 缺少取值。`,
  site: "请指明 dist/ 的发布地址，例如：--site https://example.edu/virtual-work/",
  tooMany: (form, most) => `“${form}”形式最多只能含 ${most} 道题。`,
  tooLong: "链接过长，无法生成二维码。请精简模型，或导出为 html。",
  unwritable: (file, code) => `${file}：无法写入文件（${code}）。`,
};

export const STRINGS: Record<Language, typeof en> = { en, zh };
