- id: correctness/identical-operands
  description: Both sides of this operator are the same, so one is probably a slip. Name the other value.
  severity: high
  category: bug
  languages: &parsed [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  keywords: ["==", "!=", "&&", "||", " < ", " > ", "<=", ">=", " - ", " and ", " or "]
  ast:
    # A call may give another value each time, and `x != x` on a plain name is the test for NaN.
    regex: "^[a-zA-Z_!][^()]*$"
    not: { regex: '^\w+ (!==?|===?) \w+$|\+\+|--' }
    all:
      - has: { nthChild: 1, pattern: $SIDE }
      - has: { nthChild: 2, pattern: $SIDE, follows: { regex: '^([=!]==?|[<>]=?|&&|\|\||and|or|-)$' } }
  examples:
    bad:
      - if (a.id === a.id) {}
      - "if ready and ready:\n    pass\n"
      - func f() bool { return a.size < a.size }
      - class A { boolean f() { return left == null || left == null; } }
      - fn f() -> u32 { span.end - span.end }
    good: ["if (a.id === b.id) {}", "if (value !== value) {}", "if (next() && next()) {}", "area = side * side"]

- id: correctness/identical-branches
  description: Both branches do the same, so the condition has no effect. Change one, or drop the condition.
  severity: medium
  category: bug
  languages: *parsed
  in_tests: "off"
  keywords: [else, " ? "]
  ast:
    all:
      - has: { field: consequence, pattern: $BRANCH, regex: \w, not: { regex: '(?m)^\s*(//|#)|/\*' } }
      - has: { field: alternative, any: [{ pattern: $BRANCH }, { regex: '^else\b', has: { pattern: $BRANCH } }] }
    # The end of a chain may repeat its last case for the reader's sake.
    not: { any: [{ follows: { regex: ^else$ } }, { has: { regex: '^elif\b' } }] }
  examples:
    bad:
      - "const price = member ? base : base;"
      - if (member) { charge(base); } else { charge(base); }
      - "if member:\n    charge(base)\nelse:\n    charge(base)\n"
      - func f() { if member { charge(base) } else { charge(base) } }
      - class A { void f() { if (member) { charge(base); } else { charge(base); } } }
      - fn f() -> u32 { if member { base } else { base } }
    good:
      [
        "if (member) { charge(reduced); } else { charge(base); }",
        "if (member) { charge(base); } else { charge(base); log(); }",
      ]

- id: correctness/repeated-condition
  description: This `else if` repeats the condition before it, so its branch never runs. Test the other case.
  severity: high
  category: bug
  languages: *parsed
  keywords: [else if, elif]
  ast:
    all:
      - has: { field: condition, pattern: $TEST, not: { regex: '\w\(|\+\+|--|[^=!<>]=[^=]' } }
      - has:
          regex: '^(else\s+if|elif|if)\b'
          not: { regex: "^if [^{]*;" }
          any:
            - has: { field: condition, pattern: $TEST }
              follows: { regex: ^else$ }
            - { regex: ^elif, has: { field: condition, pattern: $TEST } }
            - { regex: ^else, has: { has: { field: condition, pattern: $TEST } } }
  examples:
    bad:
      - if (size > 9) { a(); } else if (size > 9) { b(); }
      - "if size > 9:\n    a()\nelif size > 9:\n    b()\n"
      - func f() { if size > 9 { a() } else if size > 9 { b() } }
      - class A { void f() { if (size > 9) { a(); } else if (size > 9) { b(); } } }
      - fn f() { if size > 9 { a() } else if size > 9 { b() } }
    good:
      - if (size > 9) { a(); } else if (size > 5) { b(); }
      - func f() { if v, ok := a[k]; ok { use(v) } else if v, ok := b[k]; ok { use(v) } }

- id: correctness/always-true-choice
  description: >-
    No value equals two different constants, so this condition is always true or always false. Swap its "and" and
    "or".
  severity: high
  category: bug
  languages: *parsed
  keywords: ["||", "&&", " or ", " and "]
  ast:
    any:
      - regex: '^[\w.]+ !==? ("[^"]*"|''[^'']*''|\d+)\s+(\|\||or)\s+[\w.]+ !==? ("[^"]*"|''[^'']*''|\d+)$'
      - regex: '^[\w.]+ ===? ("[^"]*"|''[^'']*''|\d+)\s+(&&|and)\s+[\w.]+ ===? ("[^"]*"|''[^'']*''|\d+)$'
    all:
      - has: { field: left, has: { nthChild: 1, pattern: $VALUE } }
      - has: { field: right, has: { nthChild: 1, pattern: $VALUE } }
  examples:
    bad:
      - if (role !== "admin" || role !== "owner") deny();
      - "if code != 200 or code != 204:\n    fail()\n"
      - func f() bool { return code == 200 && code == 204 }
      - class A { boolean f() { return code != 200 || code != 204; } }
      - fn f() -> bool { code != 200 || code != 204 }
    good: ['if (role !== "admin" && role !== "owner") deny();', "if (x !== 0 || y !== 0) move();"]

- id: correctness/bare-alternative
  description: The text after "or" is always true, so the whole condition is. Compare the value with it too.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, python]
  keywords: ["||", " or "]
  ast:
    regex: '^[\w.]+ ===? ("[^"]*"|''[^'']*'')\s+(\|\||or)\s+("[^"]+"|''[^'']+'')$'
    has: { field: right, kind: string }
    inside: { any: [{ kind: if_statement }, { kind: parenthesized_expression, inside: { kind: if_statement } }] }
  examples:
    bad: ['if (role === "admin" || "owner") allow();', "if role == 'admin' or 'owner':\n    allow()\n"]
    good: ['if (role === "admin" || role === "owner") allow();', 'assert(role === "admin" || "Not an admin");']

- id: correctness/assignment-in-condition
  description: This condition assigns instead of comparing. Use `===` or `==`, or add brackets if it is meant.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, java]
  keywords: [if (, if(]
  ast:
    kind: assignment_expression
    # Storing a call's or a lookup's result while testing it is an idiom.
    has: { field: right, regex: '^(-?[\w.]+|"[^"]*"|''[^'']*'')$' }
    inside: { kind: parenthesized_expression, inside: { kind: if_statement, field: condition } }
  examples:
    bad: ['if (user.role = "admin") allow();', "class A { void f() { if (done = true) stop(); } }"]
    good: ['if (user.role === "admin") allow();', "if (match = pattern.exec(text)) use(match);", "if ((a = b)) use(a);"]

- id: correctness/empty-if
  description: The semicolon ends this `if`, so the block after it always runs. Remove the semicolon.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, java]
  keywords: [if (, if(]
  ast: { kind: if_statement, has: { field: consequence, regex: "^;$" }, regex: '\)\s*;$' }
  examples:
    bad: ["if (isAdmin); { allow(); }", "class A { void f() { if (isAdmin); { allow(); } } }"]
    good: ["if (isAdmin) allow();"]

- id: correctness/misplaced-not
  description: The `!` applies to the left side alone, so this is always false. Put brackets around the whole test.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx]
  keywords: [" in ", instanceof]
  ast:
    pattern: "!$VALUE"
    precedes: { regex: "^(in|instanceof)$" }
    inside: { kind: binary_expression }
  examples:
    bad: ["if (!key in cache) load();", "if (!error instanceof HttpError) throw error;"]
    good: ["if (!(key in cache)) load();"]

- id: correctness/index-as-condition
  description: "`indexOf` gives -1, which is true, for a missing item, and 0, which is false, for the first. Use `includes`."
  severity: high
  category: bug
  languages: [javascript, typescript, tsx]
  keywords: [indexOf]
  ast:
    pattern: $LIST.indexOf($ITEM)
    has: { field: arguments, not: { has: { nthChild: 2 } } }
    inside: { kind: parenthesized_expression, inside: { kind: if_statement, field: condition } }
  fix: $LIST.includes($ITEM)
  examples:
    bad: ["if (admins.indexOf(user)) allow();"]
    good: ["if (admins.indexOf(user) >= 0) allow();", "if (~admins.indexOf(user)) allow();"]
