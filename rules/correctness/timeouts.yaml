- id: correctness/http-timeout-python
  description: &timeout This HTTP call has no timeout, so a silent server can hold it for ever. Give it one.
  severity: medium
  category: bug
  languages: [python]
  in_tests: "off"
  keywords: [get(, post(, put(, patch(, delete(, head(, request(, urlopen(]
  ast:
    rule:
      pattern: $CALL($$$ARGUMENTS)
      all:
        - has: { field: function, regex: '\b(get|post|put|patch|delete|head|request|urlopen)$' }
        - has: { field: function, matches: http-function }
        - has:
            field: arguments
            regex: '^\(\s*[^\s)]'
            not: { has: { regex: '^(timeout\s*=|\*)' } }
      # The third argument of urlopen is its timeout.
      not: { regex: 'urlopen\([^(),=]+,[^(),=]+,\s*[^\s(),=]+\s*[,)]' }
    utils:
      http-function:
        any:
          - regex: '^(requests\.\w+|(urllib\.)?(request\.)?urlopen)$'
          - has: { field: object, pattern: $CLIENT }
            inside:
              kind: module
              stopBy: end
              regex: 'import requests as|requests\.Session\(\)'
              # An adapter can give a session its timeout.
              not: { regex: '\.mount\(' }
              has:
                stopBy: end
                any:
                  - pattern: import requests as $CLIENT
                  - pattern: $CLIENT = requests.Session()
                  - {
                      kind: as_pattern_target,
                      has: { pattern: $CLIENT },
                      inside: { regex: '^requests\.Session\(\) as ' },
                    }
          - pattern: $NAME
            kind: identifier
            inside:
              kind: module
              stopBy: end
              has: { regex: "^from requests import", has: { has: { pattern: $NAME } } }
  fix: $CALL($$$ARGUMENTS, timeout=10)
  examples:
    bad:
      - requests.post(url, json=order)
      - "requests.post(\n    url,\n    json=order,  # As sent.\n)\n"
      - urllib.request.urlopen(url)
      - "import requests as http\nhttp.get(url)\n"
      - "from requests import get, post\npost(url)\n"
      - "session = requests.Session()\nsession.get(url)\n"
      - "with requests.Session() as session:\n    session.get(url)\n"
    good:
      - requests.get(url, timeout=5)
      - requests.get(url, **options)
      - self.requests.get(key)
      - urlopen(url, None, 5)
      - "session = requests.Session()\nsettings.get(key)\nsession.headers.get(name)\n"

- id: correctness/http-timeout-fetch
  description: *timeout
  severity: low
  category: bug
  languages: [javascript, typescript, tsx]
  in_tests: "off"
  keywords: [fetch(]
  ast:
    rule:
      any:
        - pattern: fetch($URL, { $$$OPTIONS })
        - pattern: fetch($URL)
          has: { field: arguments, not: { has: { nthChild: 2 } } }
      not: { regex: '\bsignal\b|\.\.\.' }
    # A Request carries its own signal, and a page's call to its own site ends when the person leaves.
    constraints: { URL: { regex: '(?i)^.https?:|^`\$\{|(url|uri|endpoint)$' } }
  fix: "fetch($URL, { signal: AbortSignal.timeout(10_000), $$$OPTIONS })"
  examples:
    bad: ['await fetch("https://example.com/rates");', 'await fetch(url, { method: "POST", body });']
    good: ["await fetch(url, { signal });", "await fetch(url, options);", await fetch(request);, 'fetch("/api/me");']

- id: correctness/http-timeout-axios
  description: *timeout
  severity: low
  category: bug
  languages: [javascript, typescript, tsx]
  in_tests: "off"
  keywords: [axios.]
  ast:
    rule:
      regex: '(?i)^axios\.(get|head|delete)\(\s*(.https?:|`\$\{|[\w.]*(url|uri|endpoint)\b)'
      any:
        - pattern: axios.$METHOD($URL, { $$$OPTIONS })
        - { pattern: axios.$METHOD($URL), has: { field: arguments, not: { has: { nthChild: 2 } } } }
      not: &axios-limited
        any:
          - regex: '\b(timeout|signal)\b|\.\.\.'
          - inside: { kind: program, regex: 'axios\.defaults\.timeout', stopBy: end }
  fix: "axios.$METHOD($URL, { timeout: 10_000, $$$OPTIONS })"
  examples:
    bad: [await axios.get(url);, 'await axios.get("https://example.com/rates", { headers });']
    good: ["await axios.get(url, { timeout: 5000 });", "await axios.get(url, config);", 'axios.get("/api/me");']

- id: correctness/http-timeout-axios-body
  description: *timeout
  severity: low
  category: bug
  languages: [javascript, typescript, tsx]
  in_tests: "off"
  keywords: [axios.]
  ast:
    rule:
      regex: '(?i)^axios\.(post|put|patch)\(\s*(.https?:|`\$\{|[\w.]*(url|uri|endpoint)\b)'
      any:
        - pattern: axios.$METHOD($URL, $BODY, { $$$OPTIONS })
        - { pattern: "axios.$METHOD($URL, $BODY)", has: { field: arguments, not: { has: { nthChild: 3 } } } }
      not: *axios-limited
  fix: "axios.$METHOD($URL, $BODY, { timeout: 10_000, $$$OPTIONS })"
  examples:
    bad: ["await axios.post(\n  url,\n  order,\n);", "await axios.put(url, order, { headers });"]
    good: ["await axios.post(url, order, { signal });", "await axios.post(url, order, config);"]

- id: correctness/http-timeout-go
  description: >-
    This HTTP client has no timeout, so a silent server can hold a call for ever. Use an `http.Client` with a
    `Timeout`.
  severity: medium
  category: bug
  languages: [go]
  in_tests: "off"
  keywords: [http.Get, http.Post, http.Head, http.Client]
  ast:
    any:
      - { kind: call_expression, has: { field: function, regex: '^http\.(Get|Head|Post|PostForm)$' } }
      - kind: composite_literal
        regex: '^http\.Client\{\}$'
        not: { inside: { kind: source_file, regex: 'WithContext\(|\.Timeout =', stopBy: end } }
  examples:
    bad: ["func f() { http.Get(url) }", "var client = &http.Client{}"]
    good: ["var client = &http.Client{Timeout: 10 * time.Second}", "func f() { client.Get(url) }"]

- id: correctness/http-timeout-java
  description: *timeout
  severity: medium
  category: bug
  languages: [java]
  in_tests: "off"
  keywords: [HttpRequest.newBuilder]
  ast:
    rule: { pattern: $BUILDER.build(), not: { regex: \.timeout\( } }
    constraints: { BUILDER: { regex: '^HttpRequest\s*\.newBuilder\(' } }
  fix: $BUILDER.timeout(java.time.Duration.ofSeconds(10)).build()
  examples:
    bad: ["class A { Object request = HttpRequest.newBuilder(uri).GET().build(); }"]
    good: ["class A { Object request = HttpRequest.newBuilder(uri).timeout(limit).build(); }"]

- id: correctness/http-timeout-rust
  description: *timeout
  severity: low
  category: bug
  languages: [rust]
  in_tests: "off"
  keywords: ["reqwest::Client::new"]
  ast:
    pattern: reqwest::Client::new()
    not: { inside: { kind: source_file, regex: timeout, stopBy: end } }
  fix: reqwest::Client::builder().timeout(std::time::Duration::from_secs(10)).build().expect("an HTTP client")
  examples:
    bad: ["fn f() { let client = reqwest::Client::new(); }"]
    good: ["fn f() { reqwest::Client::new().get(url).timeout(limit); }"]
