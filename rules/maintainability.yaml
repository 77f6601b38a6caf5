- id: maintainability/complexity
  description: This change gives a function too many paths to follow and test. Move some of its branches out.
  severity: medium
  category: maintainability
  languages: &measured [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  check: complexity
  examples:
    bad:
      - path: a.js
        after: "function any() {\n  return a || b || c || d || e || f || g || h || i || j || k;\n}\n"
      - path: a.py
        before: "def sign(n):\n    if n < 0:\n        return -1\n    return 1\n"
        after: "def sign(n):\n    if n < 0:\n        return -1\n    return 1 if n else 0\n"
        config: &two_paths { thresholds: { complexity: 2 } }
    good:
      - path: a.js
        after: "function any() {\n  return a || b || c || d || e || f || g || h || i || j;\n}\n"
      - path: a.py
        before: "def ready(job):\n    return job and job.input and job.output\n"
        after: "def ready(job):\n    return job and job.input and job.output and job.owner\n"
        config: *two_paths

- id: maintainability/function-length
  description: This change makes a function too long to take in at once. Split it.
  severity: low
  category: maintainability
  languages: *measured
  in_tests: "off"
  check: function-length
  examples:
    bad:
      - path: a.go
        before: &short "package a\nfunc run() {\n\tload()\n\tsave()\n}\n"
        after: "package a\nfunc run() {\n\tload()\n\tcheck()\n\tsave()\n}\n"
        config: &four_lines { thresholds: { function_lines: 4 } }
    good:
      - path: a.go
        before: *short
        after: "package a\nfunc run() {\n\tload()\n\n\t// Saving twice is safe.\n\tsave()\n}\n"
        config: *four_lines

- id: maintainability/duplicate-block
  description: This change repeats a block of code, so a fix to one copy will miss the other. Share it as a function.
  severity: low
  category: maintainability
  languages: *measured
  in_tests: "off"
  check: duplicate-block
  examples:
    bad:
      - path: a.py
        before: &once "def add(user):\n    lock()\n    check(user)\n    save(user)\n"
        after: "def add(user):\n    lock()\n    check(user)\n    save(user)\ndef edit(user):\n    lock()\n    check(user)\n    save(user)\n"
        config: &three_lines { thresholds: { duplicate_lines: 3 } }
    good:
      - path: a.py
        before: *once
        after: "def add(user):\n    store(user)\ndef store(user):\n    lock()\n    check(user)\n    save(user)\n"
        config: *three_lines
