// The shared words, in the page's language.
import { languageOf } from "../shared/language.js";
import { wordsIn } from "../shared/words.js";
import { catalogue } from "./language.js";

export const words = wordsIn(catalogue);

export const { t, tc, tn, inLanguage, sideName, reasonText, resultText, goalText, lengthText, recordName } = words;

export const { turnText, turnPrompt, hintWait, retryText, failureText } = words;

/** For dates and numbers. It has the browser's region, if the browser speaks the page's language. */
export const LOCALE = navigator.languages.find((tag) => languageOf(tag) === words.lang) ?? words.lang;
