- id: regressions/argument-order
  description: Two arguments bear each other's parameter names, so they are probably swapped.
  severity: high
  category: bug
  languages: &parsed [javascript, typescript, tsx, python, go, java, rust]
  in_tests: medium
  check: argument-order
  examples:
    bad:
      - |
        function move(source, target) {}
        function archive(source, target) { move(target, source); }
      - path: archive.py
        files:
          disk.py: |
            def move(source, target): ...
        before: "disk.move(source, target)"
        after: "disk.move(target, source)"
    good:
      - |
        function move(source, target) {}
        function swap(source, target) { move(source, target); move(target, source); }

- id: regressions/shifted-arguments
  description: An argument was removed while the callee stayed the same, so those after it land on other parameters.
  severity: medium
  category: bug
  languages: &dynamic [javascript, python]
  in_tests: "off"
  check: shifted-arguments
  examples:
    bad:
      - before: "notify(channel, title, body);"
        after: "notify(title, body);"
    good:
      - before: |
          function notify(channel, title) {}
          notify(channel, title);
        after: |
          function notify(title) {}
          notify(title);

- id: regressions/lost-spread
  description: A list is no longer spread into the call, so the callee gets the list instead of its items.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, python, go]
  keywords: ["...", "*"]
  in_tests: medium
  check: lost-spread
  examples:
    bad:
      - before: "const top = Math.max(...scores);"
        after: "const top = Math.max(scores);"
      - path: say.go
        before: "func say(parts ...any) { fmt.Println(parts...) }"
        after: "func say(parts ...any) { fmt.Println(parts) }"
    good:
      - before: |
          function best(...scores) {}
          best(...scores);
        after: |
          function best(scores) {}
          best(scores);

- id: regressions/lost-call
  description: A call lost its brackets, so the function does not run, and as a condition it is always true.
  severity: high
  category: bug
  languages: *dynamic
  keywords: ["()"]
  in_tests: medium
  check: lost-call
  examples:
    bad:
      - before: "if (job.isDone()) finish();"
        after: "if (job.isDone) finish();"
    good:
      - before: "setTimeout(finish(), 10);"
        after: "setTimeout(finish, 10);"

- id: regressions/lost-result
  description: The result of this call is no longer kept, so the code after it reads the old value.
  severity: medium
  category: bug
  languages: *parsed
  in_tests: "off"
  check: lost-result
  examples:
    bad:
      - before: &tidy |
          name = tidy(name);
          save(name);
        after: |
          tidy(name);
          save(name);
    good:
      - before: *tidy
        after: "save(tidy(name));"
