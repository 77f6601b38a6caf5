- id: regressions/lost-interpolation
  description: A text keeps its placeholders, but nothing fills them any more.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, python, go, java]
  keywords: ["{", "%"]
  in_tests: "off"
  check: lost-interpolation
  examples:
    bad:
      - path: greet.py
        before: 'text = f"Hello, {name}"'
        after: 'text = "Hello, {name}"'
      - path: greet.py
        before: 'text = "Hello, %s" % name'
        after: 'text = "Hello, %s"'
      - before: "const text = `Hello, ${name}`;"
        after: 'const text = "Hello, ${name}";'
    good:
      - path: greet.py
        before: 'log.info("Hello, %s" % name)'
        after: 'log.info("Hello, %s", name)'

- id: regressions/format-arguments
  description: This format and its values do not match, so the call fails or gives a garbled text.
  severity: high
  category: bug
  languages: [python, go, java]
  in_tests: medium
  check: format-arguments
  examples:
    bad:
      - path: greet.py
        after: 'text = "%s of %s" % (page,)'
      - path: greet.py
        after: 'text = "{page} of {pages}".format(page=1)'
      - path: greet.go
        after: 'func show(page int) { fmt.Printf("%d of %d", page) }'
      - path: Page.java
        after: 'class Page { String text = String.format("Page %d", page, pages); }'
    good:
      - path: greet.py
        after: 'text = "{0} of {1}, {0:>{width}} {{x}}".format(page, pages, width=3)'
      - path: greet.go
        after: 'func show(parts []any) { fmt.Printf("%d%% of %d", parts...) }'

- id: regressions/weaker-pattern
  description: A regular expression lost an anchor or a flag, so it no longer matches the same texts.
  severity: medium
  category: bug
  languages: [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  check: weaker-pattern
  examples:
    bad:
      - before: 'const slug = title.replace(/ /g, "-");'
        after: 'const slug = title.replace(/ /, "-");'
      - path: code.py
        before: 'CODE = re.compile(r"^\d+$")'
        after: 'CODE = re.compile(r"^\d+")'
    good:
      - before: "const hasSpace = / /g.test(title);"
        after: "const hasSpace = / /.test(title);"
