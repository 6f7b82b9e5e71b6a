// The page's language switch, and the listing of its typed model. The widgets follow the page's `lang` by themselves.
import { languageOf } from "../text/language.js";

const buttons = document.querySelectorAll<HTMLButtonElement>(".languages button");

function speak(tag: string): void {
  document.documentElement.lang = languageOf(tag);
  for (const button of buttons) button.ariaPressed = String(button.value === document.documentElement.lang);
}

// The choice is kept in the address, so that it survives a reload and can be shared.
speak(new URLSearchParams(location.search).get("lang") ?? navigator.language);
for (const button of buttons)
  button.addEventListener("click", () => {
    speak(button.value);
    history.replaceState(null, "", `?lang=${button.value}${location.hash}`);
  });

const typed = document.querySelector("#your-own virtual-work")?.outerHTML;
document.querySelector("#your-own code")?.append(`<script type="module" src="virtual-work.js"></script>\n\n${typed}`);
