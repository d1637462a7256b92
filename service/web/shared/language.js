// Fetching a language's catalogue, and looking messages up in it. A message's id is its English text, as in gettext.
import { capitalised } from "./text.js";

/** `plurals` has the index of the plural form for each count from 0 to 199. Later hundreds repeat the second. */
export const ENGLISH = { lang: "en", messages: {}, plurals: [] };

const FETCH_MS = 8000;
const fetched = new Map();

/** `pt` for `pt-BR`. */
export const languageOf = (tag) => /^[a-z]{2,3}(?![a-z])/.exec(tag?.trim().toLowerCase())?.[0] ?? "en";

/** The catalogue for a language, or English if there is none or it cannot be had. */
export async function catalogueOf(server, lang) {
  if (lang === "en") return ENGLISH;
  const url = `${server}/assets/languages/${lang}.json`;
  if (!fetched.has(url)) fetched.set(url, fetchCatalogue(url));
  return fetched.get(url);
}

async function fetchCatalogue(url) {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(FETCH_MS) });
    return response.ok ? await response.json() : ENGLISH;
  } catch {
    fetched.delete(url);
    return ENGLISH;
  }
}

/** gettext, pgettext and ngettext. Each fills in `{name}` from its values, and `tn` adds `{count}` to them. */
export function translator({ lang, messages, plurals }) {
  const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  // A side's name may open a sentence.
  const sentence = (text, values) => (/^\{(side|loser)\}/.test(text) ? capitalised : String)(filled(text, values));
  const found = (id) => (Object.hasOwn(messages, id) ? messages[id] : null);
  return {
    t: (id, values) => sentence(found(id) ?? id, values),
    tc: (context, id, values) => sentence(found(`${context}\x04${id}`) ?? id, values),
    tn(one, many, count, values) {
      const form = found(one)?.[plurals[count < 100 ? count : 100 + (count % 100)]] ?? (count === 1 ? one : many);
      return sentence(form, { ...values, count: count.toLocaleString(lang) });
    },
  };
}
