- id: correctness/self-assignment
  description: This assigns a value to itself, which changes nothing. One side probably should name something else.
  severity: medium
  category: bug
  languages: [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  keywords: [" = "]
  ast:
    regex: '^[\w.]+ = [\w.]+$'
    all: [{ has: { field: left, pattern: $VALUE } }, { has: { field: right, pattern: $VALUE } }]
    not:
      any:
        # These setters reload or reset something.
        - regex: '\.(href|src|location|width|height|innerHTML|value)$'
        # In a Python class or module it re-exports a name, and in a pattern it gives a default.
        - inside: { stopBy: end, regex: '^(class \w+[^{]*:\s)' }
          regex: '^\w+ ='
          not: { inside: { stopBy: end, regex: "^(async )?def " } }
        - not: { inside: { regex: '^[\w.]+ = [\w.]+;?$|^[\s\S]*[;\n]' } }
  examples:
    bad:
      - "function rename(name) { this.name = this.name; }"
      - "def rename(self, name):\n    name = name\n"
      - "func f() {\n  user.name = user.name\n}"
      - class A { A(String name) { name = name; } }
      - fn f() { self.size = self.size; }
    good:
      - this.name = name;
      - frame.src = frame.src;
      - "class Form:\n    Field = Field\n"
      - { path: a.rs, after: "fn f() { let size = size; }" }

- id: correctness/discarded-result
  description: This method returns a new value and changes nothing, and its result is discarded. Assign the result.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, python, go, java]
  in_tests: "off"
  keywords: [trim, case(, strip(, lower(, upper(, .replace, .concat(, .slice(, .substring(, sorted(, strings.]
  ast:
    kind: expression_statement
    has:
      any:
        - has:
            any: [{ nthChild: 1 }, { regex: '^\w+$', follows: { regex: ^\.$ } }]
            precedes: { regex: ^\( }
            regex: '(^|\.)(trimStart|trimEnd|toLowerCase|toUpperCase|toSorted|toFixed|substring|[lr]strip)$|^strings\.(Trim\w*|To\w+|Replace\w*)$|^sorted$'
        - regex: '^[\w.]+\.(trim|strip|lower|upper)\(\)$'
        - regex: '^[\w.]+\.replace(All)?\((/.+/[a-z]*|"[^"]*"|''[^'']*''), ("[^"]*"|''[^'']*'')\)$'
          not: { regex: '(?i)^[\w.]*(classList|router|history|location|map)\.' }
      not: { regex: '^(await|yield|void)\b' }
    # A call may be made only to see whether it throws.
    not: { inside: { inside: { regex: '^try\b' } } }
  examples:
    bad:
      - name.trim();
      - path.replace(/\/+$/, "");
      - { path: a.py, after: sorted(scores) }
      - func f() { strings.TrimSpace(name) }
      - class A { void f() { name.toLowerCase(); } }
    good:
      [name = name.trim();, 'box.classList.replace("off", "on");', "text.replace(/a/g, (found) => seen.push(found));"]

- id: correctness/mutable-default
  description: >-
    This default is made once and shared by all calls, so what one call puts in, the next one sees. Default to `None`,
    and make it inside.
  severity: medium
  category: bug
  languages: [python]
  in_tests: "off"
  keywords: ["[]", "{}", set(), list(), dict()]
  ast:
    any: [{ kind: default_parameter }, { kind: typed_default_parameter }]
    has: { field: value, regex: '^(\[\]|\{\}|(set|list|dict)\(\))$' }
    not: { regex: '^_|^(cache|memo)\b' }
  examples:
    bad: ["def add(item, items=[]):\n    items.append(item)\n", "def f(seen: set = set()): ...\n"]
    good: ["def add(item, items=None): ...\n", "add(item, items=[])"]

- id: correctness/duplicate-key
  description: This key comes again further down, which overwrites this value. Rename or remove one of them.
  severity: medium
  category: bug
  languages: [javascript, typescript, tsx, python]
  in_tests: "off"
  keywords: [":"]
  ast:
    kind: pair
    all:
      - has: { field: key, pattern: $KEY, not: { regex: '\(' } }
      - any:
          - precedes: &same-key { kind: pair, stopBy: end, has: { field: key, pattern: $KEY } }
          - follows: *same-key
  examples:
    bad: ["const limits = { read: 10, write: 5, read: 20 };", 'limits = {"read": 10, "read": 20}']
    good: ["const limits = { read: 10, admin: { read: 20 } };"]

- id: correctness/map-parse-int
  description: "`map` passes each index to `parseInt` as the radix, which gives NaN. Call it from an arrow function."
  severity: high
  category: bug
  languages: [javascript, typescript, tsx]
  keywords: [parseInt]
  ast: { any: [{ pattern: $LIST.map(parseInt) }, { pattern: $LIST.map(Number.parseInt) }] }
  fix: $LIST.map((text) => Number.parseInt(text, 10))
  examples:
    bad: ['const ids = text.split(",").map(parseInt);']
    good: ['const ids = text.split(",").map(Number);']

- id: correctness/shared-rows
  description: Every row is the same list, so setting one cell sets a whole column. Make each row anew.
  severity: medium
  category: bug
  languages: [javascript, typescript, tsx, python]
  in_tests: "off"
  keywords: [.fill(, "] *"]
  ast:
    regex: '^(new )?Array\([^()]+\)\.fill\((\[\]|(new )?Array\([^()]+\)(\.fill\(\w+\))?)\)$|^\[(\[\]|\[\w+\] \* [\w.]+)\] \* [\w.]+$'
    follows: { regex: ^=$ }
  examples:
    bad: ["const grid = Array(rows).fill([]);", "grid = [[0] * columns] * rows"]
    good: ["const grid = Array(rows).fill([]).map(() => []);", "grid = [[0] * columns for _ in range(rows)]"]

- id: correctness/in-place-result
  description: This method changes the list in place and returns `None`. Call it on its own line, or use `sorted`.
  severity: high
  category: bug
  languages: [python]
  keywords: [.sort(, .reverse(]
  ast:
    pattern: $LIST = $LIST.$METHOD($$$)
    regex: '^[\w.]+ = [\w.]+\.(sort\((key=.*|reverse=\w+)?\)|reverse\(\))$'
    # Data frames and query sets have methods of these names that do return.
    not: { inside: { kind: module, regex: "django|torch|polars|pyspark|mongo|[qQ]ueryset", stopBy: end } }
  examples:
    bad: [scores = scores.sort()]
    good: [scores = sorted(scores), 'cursor = cursor.sort("name")']
