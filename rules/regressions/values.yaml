- id: regressions/lost-escaping
  description: A value is no longer escaped, so its text can be read as markup, a path or a command.
  severity: high
  category: security
  languages: &parsed [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  check: lost-escaping
  examples:
    bad:
      - before: 'const link = (term) => "/find?q=" + encodeURIComponent(term);'
        after: 'const link = (term) => "/find?q=" + term;'
    good:
      - before: 'const link = (term) => "/find?q=" + escape(term);'
        after: 'const link = (term) => "/find?q=" + encodeURIComponent(term);'

- id: regressions/lost-copy
  description: A value is no longer copied before it is changed, so whoever else holds it sees the change.
  severity: high
  category: bug
  languages: *parsed
  in_tests: "off"
  check: lost-copy
  examples:
    bad:
      - before: "const ranked = (scores) => [...scores].sort();"
        after: "const ranked = (scores) => scores.sort();"
    good:
      - before: "const ranked = (scores) => [...scores].map(round);"
        after: "const ranked = (scores) => scores.map(round);"

- id: regressions/lost-normalising
  description: A text is no longer trimmed or put in one letter case before it is compared, so equal texts can differ.
  severity: medium
  category: bug
  languages: *parsed
  in_tests: "off"
  check: lost-normalising
  examples:
    bad:
      - path: ask.py
        before: 'agreed = answer.lower() == "yes"'
        after: 'agreed = answer == "yes"'
    good:
      - path: ask.py
        before: "print(answer.lower())"
        after: "print(answer)"

- id: regressions/lost-clamp
  description: A position or size is no longer kept within its bounds.
  severity: high
  category: bug
  languages: *parsed
  in_tests: "off"
  check: lost-clamp
  examples:
    bad:
      - path: page.go
        before: "func page(rows []Row, n int) []Row { return rows[:min(n, len(rows))] }"
        after: "func page(rows []Row, n int) []Row { return rows[:n] }"
    good:
      - path: page.go
        before: "func page(rows []Row, n int) { log(min(n, 9)) }"
        after: "func page(rows []Row, n int) { log(n) }"

- id: regressions/falsy-as-missing
  description: A test for a missing value became a test for truth, so 0, false and empty now count as missing too.
  severity: medium
  category: bug
  languages: [javascript, typescript, tsx, python]
  in_tests: "off"
  check: falsy-as-missing
  examples:
    bad:
      - before: "const volume = saved ?? 50;"
        after: "const volume = saved || 50;"
      - path: wait.py
        before: |
          if delay is None:
              delay = 5
        after: |
          if not delay:
              delay = 5
    good:
      - before: "const volume = saved ?? 0;"
        after: "const volume = saved || 0;"

- id: regressions/identity-comparison
  description: "`equals` became `==`, which is true only for the very same object, not for an equal one."
  severity: high
  category: bug
  languages: [java]
  keywords: [equals]
  check: identity-comparison
  examples:
    bad:
      - before: "class Seat { boolean is(String code) { return row.equals(code); } }"
        after: "class Seat { boolean is(String code) { return row == code; } }"
    good:
      - before: "class Seat { boolean free() { return state.equals(State.FREE); } }"
        after: "class Seat { boolean free() { return state == State.FREE; } }"

- id: regressions/lost-grouping
  description: Brackets were removed, and the operators now bind in another order, which changes the result.
  severity: medium
  category: bug
  languages: *parsed
  keywords: ["("]
  check: lost-grouping
  examples:
    bad:
      - before: "const mean = (low + high) / 2;"
        after: "const mean = low + high / 2;"
      - before: "const closed = !(open || ajar);"
        after: "const closed = !open || ajar;"
    good:
      - before: "const cost = base + (rate * hours);"
        after: "const cost = base + rate * hours;"
      - before: "const cost = base + (tax - rebate);"
        after: "const cost = base + tax - rebate;"
