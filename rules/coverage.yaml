- id: coverage/uncovered-lines
  description: No test runs some of the lines that this change adds.
  severity: low
  category: test
  in_tests: "off"
  check: uncovered-lines
  examples:
    bad:
      - path: src/a.js
        before: &before "start();\nif (failed) stop();\n"
        after: &after "start();\nif (failed) stop();\nretry();\n"
        files: { lcov.info: "SF:src/a.js\nDA:1,1\nDA:2,1\nDA:3,0\nend_of_record\n" }
        config: &config { coverage: lcov.info }
    good:
      - &covered
        path: src/a.js
        before: *before
        after: *after
        files: { lcov.info: "SF:src/a.js\nDA:1,0\nDA:2,0\nDA:3,1\nend_of_record\n" }
        config: *config

- id: coverage/no-report
  description: The coverage of this change is unknown.
  severity: low
  category: test
  languages:
    [
      javascript,
      typescript,
      tsx,
      vue,
      svelte,
      python,
      go,
      java,
      kotlin,
      scala,
      rust,
      c,
      cpp,
      csharp,
      swift,
      ruby,
      php,
      dart,
      elixir,
    ]
  in_tests: "off"
  check: no-coverage-report
  examples:
    bad:
      - { path: src/a.js, after: *after, config: *config }
    good:
      - *covered
      - { path: src/a.js, after: *after }
