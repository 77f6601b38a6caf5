import { testImpact } from './support.ts';

const GO = {
  'shop/a.go':
    'package shop\n\ntype Store struct {\n\tURL string\n}\n\nfunc New() *Store { return nil }\n\nfunc (s *Store) Get(key string) {}\n',
  'go.mod': 'module example.com/m\n',
  'main.go':
    'package main\n\nimport "example.com/m/shop"\n\nfunc main() {\n\ts := shop.New()\n\ts.Get("k")\n\t_ = shop.Store{URL: "u"}\n}\n',
};
const JAVA = {
  'src/main/java/shop/Store.java':
    'package shop;\npublic class Store {\n  public static int SIZE = 1;\n  public void get(String key) {}\n}\n',
  'src/test/java/app/Main.java':
    'package app;\nimport shop.Store;\nclass Main {\n  void run(Store store) {\n    store.get("k");\n    int n = Store.SIZE;\n  }\n}\n',
};
const RUST = {
  'src/store.rs':
    'pub struct Store {\n    pub url: u8,\n}\nimpl Store {\n    pub fn get(&self, key: u8) {}\n}\npub fn open() {}\n',
  'src/main.rs': 'mod store;\nmod run;\n',
  'src/run.rs':
    'use crate::store::{open, Store};\nfn run(s: &Store) {\n    s.get(1);\n    let t = Store { url: 1 };\n}\n',
};

testImpact([
  ['Go: a renamed function', GO, ['func New', 'func Open'], ['main.go:6']],
  ["Go: a method of a function's result", GO, ['key string', 'key, fallback string'], ['main.go:7']],
  ['Go: a renamed field in a literal', GO, ['URL', 'Address'], ['main.go:8']],
  ['Go: not a new field', GO, ['\tURL', '\tSize int\n\tURL'], []],
  ['Go: not a new variadic parameter', GO, ['key string', 'key string, more ...string'], []],
  [
    'Go: not what a sibling file still defines',
    { ...GO, 'shop/a_windows.go': 'package shop\n\nfunc New() *Store { return nil }\n' },
    ['func New', 'func Open'],
    [],
  ],

  ['Java: a new parameter', JAVA, ['String key', 'String key, int limit'], ['src/test/java/app/Main.java:5']],
  ['Java: a renamed constant', JAVA, ['SIZE', 'LIMIT'], ['src/test/java/app/Main.java:6']],
  [
    'Java: not where an overload fits',
    JAVA,
    ['key) {}', 'key, int limit) {}\n  public void get(Object... keys) {}'],
    [],
  ],
  [
    'Java: not a method that moved to a superclass',
    JAVA,
    ['Store {\n  public static int SIZE = 1;\n  public void get(String key) {}', 'Store extends Base {'],
    [],
  ],
  [
    'Java: not a method that an annotation may generate',
    JAVA,
    [
      'public class Store {\n  public static int SIZE = 1;\n  public void get(String key) {}',
      '@Data\npublic class Store {',
    ],
    [],
  ],

  ['Rust: a renamed function', RUST, ['fn open', 'fn connect'], ['src/run.rs:1']],
  ['Rust: a new parameter', RUST, ['key: u8', 'key: u8, limit: u8'], ['src/run.rs:3']],
  ['Rust: a new field', RUST, ['url: u8,', 'url: u8,\n    pub size: u8,'], ['src/run.rs:4']],
  ['Rust: not what a macro may define', RUST, ['pub fn open() {}', 'opener!(open);'], []],
  ['Rust: not what is re-exported', RUST, ['pub fn open() {}', 'pub use other::open;'], []],
]);
