- id: correctness/conflict-marker
  description: A merge conflict marker is left in the file. Resolve the conflict, and remove the markers.
  severity: critical
  category: bug
  exclude: &samples [fixtures, __fixtures__, testdata, "*.patch", "*.diff"]
  keywords: ["<<<<<<<", ">>>>>>>"]
  check: conflict-markers
  examples:
    bad: ["<<<<<<< HEAD\nlimit = 1\n=======\nlimit = 2\n>>>>>>> main\n", "limit = 2\n>>>>>>> main\n"]
    good: ["License\n=======\n", "<<<<<<< SEARCH\nold\n=======\nnew\n>>>>>>> REPLACE\n"]

- id: correctness/syntax-error
  description: This change leaves the file with a syntax error. Look for a missing or stray bracket, quote or comma.
  severity: critical
  category: bug
  languages: [javascript, typescript, tsx, python, go, java, rust]
  exclude: [fixtures, __fixtures__, testdata, template, templates]
  in_tests: medium
  check: syntax-error
  examples:
    bad:
      - { path: a.js, before: "if (a) {\n  b();\n}\n", after: "if (a) {\n  b();\n" }
      - { path: a.ts, after: "const total: number = add(1, 2;" }
      - { path: a.tsx, after: "const view = <p>{name</p>;" }
      - { path: a.py, after: "def f(a)\n    return a\n" }
      - { path: a.py, after: "def f(a):\n    b = a\n      return b\n" }
      - { path: a.go, after: "package a\nfunc f() {\n" }
      - { path: A.java, after: "class A { int f() { return 1 } }" }
      - { path: a.rs, after: "fn f( -> u8 { 1 }" }
    good:
      - { path: a.ts, after: "// 1) Types\nexport type * from './b';\n" }
      - { path: a.ts, after: "interface Get {\n  <T>(a: T): T\n  <T>(a: T, b: T): T\n}\n" }
      - { path: a.ts, after: "interface Box<in out T> {}" }
      - { path: a.ts, after: "declare module 'b' {\n  global {\n    var c: string;\n  }\n}\n" }
      - { path: a.tsx, after: "const view = <p>R&D & more</p>;" }
      - { path: a.js, after: "export * from './b.json' with { type: 'json' };" }
      - { path: a.py, after: "class Box[T = int]: pass\n" }
      - { path: a.go, after: "package a\nvar b = new(1 + 2)\n" }
      - { path: A.java, after: "class A { A() { check(); super(); } }" }
      - { path: a.js, before: "a b c\n", after: "a b c\nd();\n" }
      - { path: a.js, after: "function half(n: number): number { return n / 2; }" }
      - { path: a.py, after: "{% if use_cache %}\nimport cache\n{% endif %}\n" }
      - { path: a.go, after: "package a\nconst empty = ``\n" }
      - { path: a.rs, after: "///\nconst EMPTY: &str = r\"\";\n" }

- id: correctness/focused-test
  description: &focused A focused test makes the runner skip all the others. Remove the focus.
  severity: high
  category: test
  languages: [javascript, typescript, tsx]
  keywords: [.only]
  ast:
    rule: { pattern: $RUNNER.only, precedes: { regex: "^[(.]" } }
    constraints: { RUNNER: { regex: '^(describe|context|suite|it|test)(\.(describe|concurrent|serial))?$' } }
  fix: $RUNNER
  examples:
    bad: ['it.only("adds", () => {});', 'describe.only.each(cases)("adds", () => {});']
    good: ['it("adds", () => {});', 'query.only("name");', "if (test.only) run();", '// it.only("adds")']

- id: correctness/focused-spec
  description: *focused
  severity: high
  category: test
  languages: [javascript, typescript, tsx, ruby, go]
  paths: ["*[._]{spec,test}.*"]
  keywords: [fit, fdescribe, fcontext, focus]
  pattern: '^\s*(?:var _ = )?(?:fit|fdescribe|fcontext|FIt|FDescribe|FContext)[( ]["''`]|^\s*(?:it|describe|context) .*, (?::focus|focus: true)\b'
  examples:
    bad:
      - { path: a.spec.js, after: 'fit("adds", () => {});' }
      - { path: a.spec.ts, after: 'fdescribe("cart", () => {});' }
      - { path: a.test.tsx, after: 'fit("adds", () => {});' }
      - { path: cart_spec.rb, after: 'it "adds", :focus do' }
      - { path: cart_test.go, after: 'FIt("adds", func() {})' }
    good:
      - { path: a.spec.js, after: "fit(points);" }

- id: correctness/debugger
  description: &debugger A debugger statement is left in, and will stop the program there. Remove it.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx]
  exclude: *samples
  keywords: [debugger]
  ast:
    # A lone `if` goes with it, or it would take over the next statement.
    any:
      - { kind: debugger_statement, not: { inside: { any: [{ kind: if_statement }, { kind: else_clause }] } } }
      - { kind: if_statement, regex: '\)\s*debugger;?$', not: { inside: { kind: else_clause } } }
  fix: ""
  examples:
    bad: ["function f() { debugger; }", if (total < 0) debugger;]
    good: ['const tool = "debugger"; // debugger']

- id: correctness/breakpoint
  description: *debugger
  severity: high
  category: bug
  languages: [python]
  exclude: *samples
  keywords: [breakpoint, set_trace]
  ast: { kind: call, regex: '^(breakpoint|(i?pdb|pudb)\.set_trace)\(\)$' }
  examples:
    bad: [breakpoint(), import pdb; pdb.set_trace()]
    good: [layout.breakpoint(), "# breakpoint()"]

- id: correctness/debug-call
  description: A debugging call is left in. Remove it.
  severity: medium
  category: bug
  languages: [rust, ruby, php, vue, svelte]
  keywords: [dbg!, binding., byebug, dd(, var_dump, debugger]
  pattern: '^(?!\s*(?:#|//|\*))[^"]*?\bdbg!\(|^\s*(?:binding\.(?:pry|irb)|byebug|debugger;?)\s*$|^\s*(?:dd|var_dump)\(\$'
  examples:
    bad:
      - { path: a.rs, after: let total = dbg!(a + b); }
      - { path: a.rb, after: binding.pry }
      - { path: a.php, after: dd($user); }
      - { path: A.vue, after: debugger; }
      - { path: A.svelte, after: debugger }
    good: ["// dbg!(total)", add($user);]
