// The page's modules word their labels as they load, so the language comes first.
import { loadLanguage } from "./language.js";

loadLanguage().then(() => import("./main.js"));
