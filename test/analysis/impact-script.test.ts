import { testImpact } from './support.ts';

const PAY = 'export function pay(amount) {\n  return amount.cents;\n}\n';
const TYPED = 'export function pay(amount: number) {}\n';
const RENAME: [string, string] = ['function pay', 'function charge'];
const STORE = 'export class Store {\n  constructor(url: string) {}\n  get(key: string) {}\n}\n';

testImpact([
  [
    'an import and its use',
    { 'a.js': PAY, 'b.js': "import { pay } from './a.js';\npay(1);\n" },
    RENAME,
    ['b.js:1', 'b.js:2'],
  ],
  ['a namespace import', { 'a.js': PAY, 'b.js': "import * as a from './a';\na.pay(1);\n" }, RENAME, ['b.js:2']],
  [
    'a function that is no longer exported',
    { 'a.js': PAY, 'b.js': "import { pay } from './a';\n" },
    ['export ', ''],
    ['b.js:1'],
  ],
  [
    'a default export',
    { 'a.js': 'export default function () {}\n', 'b.js': "import run from './a';\n" },
    ['default function ', 'function run'],
    ['b.js:1'],
  ],
  [
    'through `export *`',
    { 'lib/a.ts': TYPED, 'lib/index.ts': "export * from './a.js';\n", 'b.ts': "import { pay } from './lib';\n" },
    RENAME,
    ['b.ts:1'],
  ],
  [
    'a lost `export *`',
    {
      'index.ts': "export * from './a';\nexport const v = 1;\n",
      'a.ts': TYPED,
      'b.ts': "import { pay } from './index';\n",
    },
    ["export * from './a';\n", ''],
    ['b.ts:1'],
  ],
  [
    'through a tsconfig alias',
    {
      'src/a.ts': TYPED,
      'tsconfig.json': '{ // ours\n"compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
      'b.tsx': "import { pay } from '@/a';\n",
    },
    RENAME,
    ['b.tsx:1'],
  ],
  [
    'a type',
    { 'a.ts': 'export interface Job {}\n', 'b.ts': "import type { Job } from './a';\n" },
    ['Job', 'Task'],
    ['b.ts:1'],
  ],
  [
    'CommonJS, by object',
    { 'a.js': 'function pay() {}\nmodule.exports = { pay };\n', 'b.js': "const { pay } = require('./a');\n" },
    ['{ pay }', '{}'],
    ['b.js:1'],
  ],
  [
    'CommonJS, by property',
    { 'a.js': 'exports.pay = () => 1;\n', 'b.js': "const a = require('./a');\na.pay();\n" },
    ['pay', 'charge'],
    ['b.js:2'],
  ],
  [
    'a file saved with CRLF',
    { 'a.js': PAY.replaceAll('\n', '\r\n'), 'b.js': "// b\r\nimport { pay } from './a';\r\n" },
    RENAME,
    ['b.js:2'],
  ],
  [
    'not a namesake from another module',
    { 'a.js': PAY, 'c.js': PAY, 'b.js': "import { pay } from './c';\n" },
    RENAME,
    [],
  ],
  [
    'not a comment or a string',
    { 'a.js': PAY, 'b.js': "// import { pay } from './a';\nlog(\"import { pay } from './a'\");\n" },
    RENAME,
    [],
  ],
  [
    'not what another project may now supply',
    { 'a.js': PAY, 'b.js': "import { pay } from './a';\n" },
    [PAY, "export * from 'payments';\n"],
    [],
  ],
  [
    'not exports made at run time',
    { 'a.js': 'exports.pay = () => 1;\n', 'b.js': "require('./a').pay();\n" },
    ['exports.pay = () => 1', 'Object.assign(exports, more)'],
    [],
  ],
  ['not an import that was broken before', { 'a.js': PAY, 'b.js': "import { refund } from './a';\n" }, RENAME, []],
  ['not vendored code', { 'a.js': PAY, 'vendor/b.js': "import { pay } from '../a';\n" }, RENAME, []],

  [
    'a new required parameter',
    { 'a.ts': TYPED, 'b.ts': "import { pay as p } from './a';\np(1);\np(1, 2);\n" },
    ['number', 'number, fee: number'],
    ['b.ts:2'],
  ],
  ['a call in the same file', { 'a.ts': 'function pay(a: number) {}\npay(1);\n' }, ['a: number', ''], ['a.ts:2']],
  [
    'a renamed re-export',
    {
      'a.ts': TYPED,
      'c.ts': "export { pay as settle } from './a';\n",
      'b.ts': "import { settle } from './c';\nsettle(1);\n",
    },
    ['amount: number', ''],
    ['b.ts:2'],
  ],
  [
    'a constructor',
    { 'a.ts': STORE, 'b.ts': "import { Store } from './a';\nnew Store('u');\n" },
    ['url: string', 'url: string, size: number'],
    ['b.ts:2'],
  ],
  [
    'a method, by the declared type',
    {
      'a.ts': STORE,
      'b.ts': "import { Store } from './a';\nfunction f(s: Store, m) {\n  s.get('k');\n  m.get('k');\n}\n",
    },
    ['key: string', ''],
    ['b.ts:3'],
  ],
  [
    'a removed method',
    { 'a.ts': STORE, 'b.ts': "import { Store } from './a';\nconst s = new Store('u');\ns.get('k');\n" },
    ['get(', 'read('],
    ['b.ts:3'],
  ],
  [
    'a JavaScript parameter that the body needs',
    { 'a.js': PAY, 'b.js': "import { pay } from './a';\npay(1);\n" },
    ['amount) {', 'amount, card) {\n  card.charge();'],
    ['b.js:2'],
  ],
  [
    'not one that the body tests',
    { 'a.js': PAY, 'b.js': "import { pay } from './a';\npay(1);\n" },
    ['amount) {', 'amount, card) {\n  if (card) card.charge();'],
    [],
  ],
  [
    'not a local that hides the import',
    { 'a.ts': TYPED, 'b.ts': "import { pay } from './a';\nconst f = (pay) => pay(1);\n" },
    ['amount: number', ''],
    [],
  ],
  [
    'not spread arguments',
    { 'a.ts': TYPED, 'b.ts': "import { pay } from './a';\npay(...all);\n" },
    ['amount: number', ''],
    [],
  ],
  [
    'not a call that is meant to fail',
    { 'a.ts': TYPED, 'b.ts': "import { pay } from './a';\n// @ts-expect-error\npay(1);\n" },
    ['amount: number', ''],
    [],
  ],
]);
