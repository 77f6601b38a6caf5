import { posix } from 'node:path';

/** Named as ast-grep names them, where it has a name. */
const EXTENSIONS: Record<string, string> = {
  javascript: 'js jsx mjs cjs',
  typescript: 'ts mts cts',
  tsx: 'tsx',
  python: 'py pyi',
  go: 'go',
  java: 'java',
  rust: 'rs',
  c: 'c h',
  cpp: 'cc cpp cxx hpp hh',
  csharp: 'cs',
  kotlin: 'kt kts',
  scala: 'scala',
  swift: 'swift',
  ruby: 'rb',
  php: 'php',
  lua: 'lua',
  dart: 'dart',
  elixir: 'ex exs',
  haskell: 'hs',
  bash: 'sh bash zsh',
  powershell: 'ps1 psm1',
  sql: 'sql',
  html: 'html htm',
  vue: 'vue',
  svelte: 'svelte',
  css: 'css scss sass less',
  json: 'json jsonc',
  yaml: 'yaml yml',
  toml: 'toml',
  xml: 'xml',
  hcl: 'tf hcl',
  markdown: 'md mdx markdown',
  text: 'txt rst adoc csv tsv log svg po',
};

const LANGUAGE_BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([language, list]) => list.split(' ').map((name) => [`.${name}`, language])),
);

export const LANGUAGES: string[] = [...Object.keys(EXTENSIONS), 'dockerfile', 'other'];

const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__|__mocks__|testdata|fixtures?|e2e)\//i;
const TEST_FILE = /(^|\/)(test_[^/]*|conftest\.py|tests?\.\w+)$|[._-](test|spec)\.\w+$|[a-z]Tests?\.(java|kt|cs)$/;
const CREDENTIAL_FILE =
  /(^|\/)(\.env(\.[^/]*)?|\.netrc|\.npmrc|\.pypirc|id_(rsa|dsa|ecdsa|ed25519))$|\.(env|pem|key|ppk|p12|pfx|jks|keystore|kdbx)$/i;

export function languageOf(path: string): string {
  const name = posix.basename(path).toLowerCase();
  if (name.startsWith('dockerfile')) return 'dockerfile';
  if (/^(licen[cs]e|notice|authors|readme|changelog|copying)$/.test(name)) return 'text';
  return LANGUAGE_BY_EXTENSION.get(posix.extname(name)) ?? 'other';
}

export function isTestPath(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_FILE.test(path);
}

export function isProse(language: string): boolean {
  return language === 'markdown' || language === 'text';
}

/** Files made to hold secrets. No model is shown them, masked or not. */
export function isCredentialFile(path: string): boolean {
  return CREDENTIAL_FILE.test(path);
}
