import type { Language } from "../text/language.js";

const en = {
  help: `Solves problems in statics by the principle of virtual work.

Usage: virtual-work COMMAND FILE [OPTIONS]

FILE is a model (.vw, in UTF-8), or - for standard input.

Commands:
  solve         Print the degrees of freedom and the answers.
  steps         Print the worked solution.
  export        Write a link, a page, a SCORM package or a worksheet. Run it alone for its usage.

Options:
  --json        Print the whole report as JSON, in SI units.
  --method M    For steps: geometric (the default), analytical or one-at-a-time.
  --format F    For steps: text (the default), markdown or latex.
  --lang LANG   en (the default) or zh.
  -h, --help    Print this text.

Exit status: 0 if solved, 1 if the model has an error, 2 for a wrong command line or an unreadable file.`,
  noCommand: (name: string) => `There is no command "${name}". See virtual-work --help.`,
  noOption: (name: string) => `There is no option ${name}. See virtual-work --help.`,
  noChoice: (option: string, choices: string) => `--${option} takes one of: ${choices}.`,
  noLanguage: "--lang takes en or zh.",
  oneFile: (command: string) => `Name one model file, as in: virtual-work ${command} beam.vw`,
  /** By Node's error code. */
  fileFaults: {
    ENOENT: (file) => `${file}: there is no such file.`,
    EISDIR: (file) => `${file}: this is a folder. Name a .vw file in it.`,
    ERR_ENCODING_INVALID_ENCODED_DATA: (file) =>
      `${file}: this is not UTF-8 text. Save it again with the UTF-8 encoding.`,
  } as Record<string, (file: string) => string>,
  unreadable: (file: string, code: string) => `${file}: the file could not be read (${code}).`,
  severity: { error: "error", warning: "warning" },
};

const zh: typeof en = {
  help: `用虚位移原理求解静力学问题。

用法：virtual-work 命令 文件 [选项]

文件为 UTF-8 编码的模型（.vw）；写 - 则从标准输入读取。

命令：
  solve         输出自由度和答案。
  steps         输出解题过程。
  export        导出链接、网页、SCORM 课件包或练习卷。单独运行可查看用法。

选项：
  --json        以 JSON 输出完整报告，采用国际单位制。
  --method 解法 用于 steps：geometric（几何法，默认）、analytical（解析法）或 one-at-a-time（逐个变分）。
  --format 格式 用于 steps：text（默认）、markdown 或 latex。
  --lang 语言   en（默认）或 zh。
  -h, --help    显示本说明。

退出状态：0 表示已解出，1 表示模型有错误，2 表示命令行有误或文件无法读取。`,
  noCommand: (name) => `没有“${name}”这条命令。用法见 virtual-work --help --lang zh。`,
  noOption: (name) => `没有 ${name} 这个选项。用法见 virtual-work --help --lang zh。`,
  noChoice: (option, choices) => `--${option} 只能取下列之一：${choices}。`,
  noLanguage: "--lang 只能取 en 或 zh。",
  oneFile: (command) => `请指定一个模型文件，例如：virtual-work ${command} beam.vw`,
  fileFaults: {
    ENOENT: (file) => `${file}：文件不存在。`,
    EISDIR: (file) => `${file}：这是文件夹，请指定其中的 .vw 文件。`,
    ERR_ENCODING_INVALID_ENCODED_DATA: (file) => `${file}：不是 UTF-8 文本，请以 UTF-8 编码重新保存。`,
  },
  unreadable: (file, code) => `${file}：无法读取文件（${code}）。`,
  severity: { error: "错误", warning: "警告" },
};

export const STRINGS: Record<Language, typeof en> = { en, zh };
