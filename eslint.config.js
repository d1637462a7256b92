import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["service/web/dist/"] },
  {
    ...js.configs.recommended,
    files: ["service/web/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-nested-ternary": "error",
      "no-shadow": "error",
      "prefer-const": "error",
    },
  },
];
