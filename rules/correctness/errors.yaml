- id: correctness/swallowed-error
  description: &swallowed >-
    This error is swallowed, so a failure will look like success. Handle it, or say in a comment why it is safe to
    ignore.
  severity: medium
  category: bug
  languages: [javascript, typescript, tsx, java]
  in_tests: "off"
  keywords: [catch]
  ast:
    kind: catch_clause
    has: { field: body, regex: '^\{\s*\}$' }
    # Such a name says that it is meant.
    not: { regex: '\b(_\w*|ignored?|expected|unused)\s*\)' }
  examples:
    bad: ["try { save(); } catch (error) {}", "class A { void f() { try { save(); } catch (IOException e) { } } }"]
    good:
      - try { save(); } catch { /* The cache is optional. */ }
      - class A { void f() { try { close(); } catch (IOException ignored) {} } }

- id: correctness/swallowed-error-python
  description: *swallowed
  severity: medium
  category: bug
  languages: [python]
  in_tests: "off"
  keywords: [except]
  ast: { kind: except_clause, regex: '^except(\s+(Base)?Exception(\s+as \w+)?)?:\s*(pass|\.\.\.)$' }
  examples:
    bad: ["try:\n    save()\nexcept:\n    pass\n", "try:\n    save()\nexcept Exception as error:\n    pass\n"]
    good:
      - "try:\n    os.remove(path)\nexcept FileNotFoundError:\n    pass\n"
      - "try:\n    save()\nexcept Exception:\n    pass  # The cache is optional.\n"

- id: correctness/swallowed-error-go
  description: *swallowed
  severity: medium
  category: bug
  languages: [go]
  in_tests: "off"
  keywords: [err != nil]
  ast:
    kind: if_statement
    regex: 'err != nil \{\s*\}$'
    not: { has: { field: alternative, regex: . } }
  examples:
    bad: ["func f() { if err := save(); err != nil {} }"]
    good: ["func f() { if err := save(); err != nil { log.Print(err) } }"]

- id: correctness/nil-for-error
  description: >-
    This returns a nil error although `err` is set, so the caller sees success. Return `err`, or say in a comment why
    not.
  severity: medium
  category: bug
  languages: [go]
  in_tests: "off"
  keywords: [err != nil]
  ast:
    kind: if_statement
    all:
      - has: { field: condition, regex: "^err != nil$" }
      - has: { field: consequence, regex: '^\{\s*return ((nil|0|""), )*nil\s*\}$' }
    inside:
      stopBy:
        &go-function { any: [{ kind: function_declaration }, { kind: method_declaration }, { kind: func_literal }] }
      has: { field: result, regex: '\berror\)?$' }
    not: { follows: { kind: comment } }
  examples:
    bad: ["func f() (*User, error) { u, err := load(); if err != nil { return nil, nil }; return u, nil }"]
    good:
      - func f() error { if err := save(); err != nil { return err }; return nil }
      - func f() *User { u, err := load(); if err != nil { return nil }; return u }

- id: correctness/inverted-error-check
  description: This returns `err` as a failure where it is nil. The test probably should be `err != nil`.
  severity: high
  category: bug
  languages: [go]
  keywords: [err == nil]
  ast:
    kind: if_statement
    all:
      - has: { field: condition, regex: "^err == nil$" }
      - has:
          field: consequence
          regex: '^\{\s*(return ((nil|0|""|false), )+err|(return .*Errorf\(.*%w.*, |panic\(|log\.Fatal\()err\))\s*\}$'
  examples:
    bad: ["func f() (*User, error) { u, err := load(); if err == nil { return nil, err }; return u, nil }"]
    good: ["func f() (*User, error) { u, err := load(); if err == nil { return u, nil }; return nil, err }"]

- id: correctness/defer-before-check
  description: If the call failed, this value is nil and closing it can panic. Check `err` before the `defer`.
  severity: high
  category: bug
  languages: [go]
  keywords: [defer]
  ast:
    kind: defer_statement
    regex: '^defer (\w+\.Body|rows|stmt|conn)\.Close\(\)$'
    follows: { regex: '^\w+, err :?= ' }
    precedes: { kind: if_statement, regex: "^if err != nil" }
  examples:
    bad: ["func f() error {\n  res, err := client.Do(req)\n  defer res.Body.Close()\n  if err != nil { return err }\n}"]
    good:
      ["func f() error {\n  res, err := client.Do(req)\n  if err != nil { return err }\n  defer res.Body.Close()\n}"]

- id: correctness/error-not-thrown
  description: This error is created but never thrown, so the code runs on. Add `throw`.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, java]
  in_tests: "off"
  keywords: [Error, Exception]
  ast:
    pattern: $ERROR
    regex: '^new [\w.]*(Error|Exception)\('
    has: { field: arguments, regex: . }
    inside: { kind: expression_statement }
    not: { has: { regex: "^new ", field: arguments } }
    all: [{ has: { regex: ^new$ } }]
  fix: throw $ERROR
  examples:
    bad: ['if (!user) { new Error("No user"); }', 'class A { void f() { new IllegalStateException("closed"); } }']
    good: ['if (!user) { throw new Error("No user"); }', "class A { void f() { new Exception().printStackTrace(); } }"]

- id: correctness/error-not-raised
  description: This exception is created but never raised, so the code runs on. Add `raise`.
  severity: high
  category: bug
  languages: [python]
  in_tests: "off"
  keywords: [Error, Exception]
  ast:
    pattern: $ERROR
    kind: call
    has: { field: function, regex: '^([a-z_]+\.)*([A-Z]\w*(Error|Exception)|Exception)$' }
    inside: { kind: expression_statement }
  fix: raise $ERROR
  examples:
    bad: ["if age < 0:\n    ValueError('negative age')\n"]
    good: ["if age < 0:\n    raise ValueError('negative age')\n", self.addError(test)]

- id: correctness/return-in-finally
  description: A `return` in `finally` discards any error from the `try` block. Move it after the block.
  severity: medium
  category: bug
  languages: [javascript, typescript, tsx, python, java]
  keywords: [finally]
  ast: { kind: return_statement, inside: { inside: { kind: finally_clause } } }
  examples:
    bad:
      - function f() { try { save(); } finally { return true; } }
      - "def f():\n    try:\n        save()\n    finally:\n        return True\n"
      - class A { int f() { try { save(); } finally { return 1; } } }
    good: ["function f() { try { return save(); } finally { close(() => { return 1; }); } }"]
