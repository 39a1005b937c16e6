import { systemLanguage, type Wording } from "../backend";
import { en, type Catalogue } from "./en";
import { formats } from "./formats";
import { pickLocale } from "./locale";
import { zh } from "./zh";

export const locale = pickLocale(systemLanguage ?? navigator.language);
export const t: Catalogue = locale.startsWith("zh") ? zh : en;
export const format = formats(locale, t);

/** A format's own words. */
export function worded(wording: Wording): string {
  return t === zh ? wording.zh : wording.en;
}
