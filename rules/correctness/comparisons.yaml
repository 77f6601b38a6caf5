- id: correctness/nan-comparison
  description: Nothing equals NaN, not even NaN, so this comparison has a fixed result. Use the language's `isNaN`.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  keywords: [nan]
  ast:
    regex: '^((Number\.|Double\.|Float\.)?NaN|(math|np|numpy)\.nan|float\(.nan.\)|math\.NaN\(\)|f(32|64)::NAN)$'
    any: [{ follows: { regex: "^[=!]==?$" } }, { precedes: { regex: "^[=!]==?$" } }]
  examples:
    bad:
      - if (price === NaN) reject();
      - missing = price == np.nan
      - func f() bool { return price == math.NaN() }
      - class A { boolean f() { return price != Double.NaN; } }
      - fn f() -> bool { price == f64::NAN }
    good: ["if (Number.isNaN(price)) price = NaN;", 'if (text === "NaN") reject();']

- id: correctness/index-past-end
  description: The last index is the length less one, so this loop reads past the end. Use `<` instead of `<=`.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, go, java]
  keywords: ["<="]
  ast:
    rule:
      any: [{ pattern: $INDEX <= $LIST.length }, { pattern: $INDEX <= $LIST.size() }, { pattern: $INDEX <= len($LIST) }]
      inside:
        kind: for_statement
        stopBy: { kind: for_statement }
        has:
          field: body
          all:
            - has:
                stopBy: end
                regex: '^[\w.]+(\[\w+\]|\.(get|charAt)\(\w+\))$'
                all:
                  - has: { stopBy: end, pattern: $LIST }
                  - has: { stopBy: end, pattern: $INDEX }
            # A body that compares the index knows about the extra turn.
            - not: { has: { stopBy: end, pattern: $INDEX, precedes: { regex: "^(<|>=|[=!]==?)$" } } }
  examples:
    bad:
      - for (let i = 0; i <= items.length; i++) total += items[i].price;
      - func f() { for i := 0; i <= len(items); i++ { use(items[i]) } }
      - class A { void f() { for (int i = 0; i <= items.size(); i++) { use(items.get(i)); } } }
    good:
      - for (let i = 0; i < items.length; i++) total += items[i].price;
      - for (let i = 1; i <= items.length; i++) total += items[i - 1].price;
      - for (let i = 0; i <= text.length; i++) { if (i === text.length || text[i] === ",") cut(i); }

- id: correctness/range-past-end
  description: The last index is the length less one, so this loop reads past the end. End the range at the length.
  severity: high
  category: bug
  languages: [python, rust]
  keywords: [range(, ..=]
  ast:
    regex: '^range\((\d+, )?len\([\w.]+\) \+ 1\)$|^\d+\.\.=[\w.]+\.len\(\)$'
    has: { stopBy: end, any: [{ pattern: len($LIST) }, { pattern: $LIST.len() }] }
    inside:
      regex: "^for "
      all:
        - has: { nthChild: 1, pattern: $INDEX }
        - has:
            field: body
            has: { stopBy: end, pattern: "$LIST[$INDEX]" }
            not: { has: { stopBy: end, pattern: $INDEX, precedes: { regex: "^(<|>=|[=!]=)$" } } }
  examples:
    bad:
      [
        "for i in range(len(items) + 1):\n    use(items[i])\n",
        "fn f() { for i in 0..=items.len() { take(items[i]); } }",
      ]
    good:
      [
        "for i in range(len(items) + 1):\n    use(items[:i])\n",
        "fn f() { for i in 0..items.len() { take(items[i]); } }",
      ]

- id: correctness/element-at-length
  description: The last index is the length less one, so this reads past the end. Subtract 1.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  keywords: [".length]", "[len(", ".len()]", ".size())"]
  ast:
    regex: '^[\w.]+(\[([\w.]+\.(length|len\(\))|len\([\w.]+\))\]|\.get\([\w.]+\.size\(\)\))$'
    all:
      - has: { nthChild: 1, pattern: $LIST }
      - has: { nthChild: { position: 1, reverse: true }, has: { stopBy: end, pattern: $LIST } }
    # Writing there appends in JavaScript, and a map may be keyed by its size.
    not: { any: [{ precedes: { regex: ^=$ } }, { inside: { precedes: { regex: ^=$ } } }] }
  examples:
    bad:
      - const last = items[items.length];
      - last = items[len(items)]
      - func f() int { return items[len(items)] }
      - class A { int f() { return items.get(items.size()); } }
      - fn f() -> u8 { items[items.len()] }
    good: ["const last = items[items.length - 1];", "items[items.length] = item;", "const next = names[items.length];"]

- id: correctness/negative-length
  description: A length is never negative, so this comparison has a fixed result. Compare with `> 0` or `== 0`.
  severity: medium
  category: bug
  languages: [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  keywords: ["< 0", ">= 0"]
  ast:
    regex: '^(len\([\w.]+\)|[\w.]+\.(len\(\)|size\(\))|[\w.]*\w\w\.length) (<|>=) 0$'
    has: { nthChild: 2, regex: ^0$ }
    # `length` may be any object's own field, and `value.length >= 0` tests that it has one.
    not: { regex: '^(this|self|options|opts)\.length' }
  examples:
    bad:
      - if (items.length < 0) return;
      - empty = len(items) < 0
      - func f() bool { return len(items) >= 0 }
      - class A { boolean f() { return items.size() < 0; } }
      - fn f() -> bool { items.len() < 0 }
    good: ["if (items.length > 0) use(items);", "if (items.length - 1 < 0) return;"]

- id: correctness/impossible-typeof
  description: "`typeof` never gives this value, so the comparison has a fixed result. Check its spelling and its quotes."
  severity: high
  category: bug
  languages: [javascript, typescript, tsx]
  keywords: [typeof]
  ast:
    kind: binary_expression
    all:
      - has: { field: left, kind: unary_expression, regex: '^typeof\b' }
      - has:
          field: right
          any: [{ kind: string }, { kind: undefined }, { kind: "null" }]
          not: { regex: "^.(undefined|object|boolean|number|string|function|symbol|bigint|unknown).$" }
          follows: { regex: "^[=!]==?$" }
  examples:
    bad: ['if (typeof list === "array") use(list);', "if (typeof window !== undefined) draw();"]
    good: ['if (typeof window !== "undefined") draw();', "if (typeof a === typeof b) merge();"]

- id: correctness/fresh-object-comparison
  description: A new array or object equals nothing else, so this comparison has a fixed result. Test its contents.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx]
  in_tests: "off"
  keywords: ["= [", "= {"]
  ast:
    kind: binary_expression
    has: { field: right, any: [{ kind: array }, { kind: object }], follows: { regex: "^[=!]==$" } }
  examples:
    bad: ["if (items === []) return;"]
    good: ["if (items.length === 0) return;", "const list = items || [];"]

- id: correctness/string-identity-java
  description: "`==` tests whether two strings are the same object, not whether they read the same. Use `equals`."
  severity: high
  category: bug
  languages: [java]
  in_tests: "off"
  keywords: ['= "', '" ==', '" !=']
  ast:
    kind: binary_expression
    all: [{ has: { field: operator, regex: "^[=!]=$" } }, { has: { kind: string_literal } }]
  examples:
    bad: ['class A { boolean f() { return role == "admin"; } }']
    good: ['class A { boolean f() { return "admin".equals(role) && grade == ''A''; } }']

- id: correctness/literal-identity
  description: "`is` tests for the same object, not an equal value, so it fails at random on a literal. Use `==`."
  severity: high
  category: bug
  languages: [python]
  keywords: [" is "]
  ast:
    kind: comparison_operator
    has:
      any: [{ kind: string }, { kind: integer }, { kind: float }, { kind: list }, { kind: dictionary }]
      follows: { regex: "^is( not)?$" }
  examples:
    bad: [ok = status is 200, busy = state is not "idle"]
    good: [ok = status == 200, missing = status is None]

- id: correctness/assert-tuple
  description: A tuple is always true, so this assertion never fails. Remove the outer brackets.
  severity: high
  category: bug
  languages: [python]
  keywords: [assert]
  ast: { kind: assert_statement, has: { nthChild: 1, kind: tuple, regex: "," } }
  examples:
    bad: ['assert (total > 0, "empty order")']
    good: ['assert total > 0, "empty order"', "assert (x, y) == origin"]
