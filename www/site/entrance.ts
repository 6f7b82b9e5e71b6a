import { preferredLanguage } from "./language.js";

location.replace(`${preferredLanguage()}/index.html${location.hash}`);
