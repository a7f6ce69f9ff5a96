import { builtinModules } from "node:module";
import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { noCircles } from "./scripts/no-circles.js";

const TESTS = ["**/*.test.ts", "**/test/**"];

/** The controller's folders. Each may import only from the rows below its own, types included. */
const CONTROLLER_LAYERS = [
  ["shell"],
  ["train", "files", "help"],
  ["history", "playbook"],
  ["share"],
  ["review"],
  ["play"],
  ["coaching"],
  ["model"],
  ["store"],
  ["base"],
];

/**
 * Lets a package's source import only the named packages of ours, and only by their names.
 * A portable package may also use nothing of Node's or the browser's.
 */
function layer(folder, allowed, { portable, libraries = [], files = "**", also = [] }) {
  const ours = allowed
    .map((name) => `@poker-dice/${name}(/table\\.bin.*|/reports|/teaching|/bonus)?$|`)
    .join("");
  const patterns = [
    ...also,
    {
      regex: "(^|/)\\.\\./(packages|apps|core|coach|controller|web|tui)/",
      message: "Import a package by its name.",
    },
    portable
      ? {
          regex: `^(?!${ours}${libraries.map((name) => `${name}/|`).join("")}\\.)`,
          message: `This package may import only: ${allowed.join(", ") || "itself"}.`,
        }
      : {
          regex: `^(?!${ours}$)@poker-dice/`,
          message: `This app may import only: ${allowed.join(", ")}.`,
        },
  ];
  const hostGlobals = Object.keys({ ...globals.node, ...globals.browser }).filter(
    (name) => !(name in globals.builtin) && name !== "URLSearchParams",
  );
  return {
    files: [`${folder}/src/${files}`],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns,
          paths:
            folder === "apps/web" ? builtinModules.flatMap((name) => [name, `node:${name}`]) : [],
        },
      ],
      ...(portable && {
        "no-restricted-globals": ["error", "globalThis", ...hostGlobals],
        // no-restricted-imports does not see import(), and only the controller's coach and pages need one.
        "no-restricted-syntax": [
          "error",
          'ImportExpression:not([source.value="./coach-api.js"], [source.value="./pages.js"])',
        ],
      }),
    },
  };
}

/** Lets the controller's files import from no other folders of it than those named. */
function controllerLayer(files, below) {
  const also = [
    {
      regex: `^\\.\\./(?!(${below.join("|")})/)`,
      message: `This folder may import only from: ${below.join(", ") || "itself"}.`,
    },
    {
      regex: "/(coach-api|pages)\\.js$",
      allowTypeImports: true,
      message: "That file loads on demand.",
    },
  ];
  return layer("packages/controller", ["core", "coach"], {
    portable: true,
    libraries: ["@exodus/bytes"],
    files,
    also,
  });
}

export default defineConfig(
  globalIgnores(["**/dist", "**/build", "**/.svelte-kit", "**/test-results"]),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    plugins: { local: { rules: { "no-circles": noCircles } } },
    rules: { "local/no-circles": "error" },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  // Parts of these run in the page.
  {
    files: ["scripts/bench/*.js", "scripts/moving-picture.js", "apps/web/test/other-browsers/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },
  {
    files: ["**/*.ts", "**/*.svelte"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  layer("packages/core", [], { portable: true, libraries: ["@noble/hashes", "@exodus/bytes"] }),
  layer("packages/coach", ["core"], { portable: true }),
  controllerLayer("**", []),
  CONTROLLER_LAYERS.flatMap((row, depth) =>
    row.map((name) => controllerLayer(`${name}/**`, CONTROLLER_LAYERS.slice(depth + 1).flat())),
  ),
  layer("apps/web", ["controller", "coach"], {
    portable: false,
    also: [
      {
        regex: "^@poker-dice/coach(?!/table\\.bin)",
        message: "The web app takes only its solution from the coach.",
      },
    ],
  }),
  layer("apps/tui", ["controller", "core", "coach"], { portable: false }),
);
