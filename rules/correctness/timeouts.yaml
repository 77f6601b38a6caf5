- id: correctness/http-timeout-python
  description: &timeout This HTTP call has no timeout, so a silent server can hold it for ever. Give it one.
  severity: medium
  category: bug
  languages: [python]
  in_tests: 'off'
  keywords: [requests., urlopen]
  ast:
    rule:
      pattern: $CALL($$$ARGUMENTS)
      has:
        field: arguments
        # The fix appends an argument, so the list must not end in a comma or a comment.
        regex: '[^,\s]\s*\)$'
        not: { has: { any: [{ regex: '^timeout\s*=' }, { kind: dictionary_splat }, { kind: list_splat }, { kind: comment }] } }
      not: { regex: 'urlopen\([^(),=]+,[^(),=]+,' }
    constraints:
      CALL: &python-call { regex: '^(requests\.(get|post|put|patch|delete|head|request)|(urllib\.)?(request\.)?urlopen)$' }
  fix: $CALL($$$ARGUMENTS, timeout=10)
  examples:
    bad: ['requests.post(url, json=order)', urllib.request.urlopen(url)]
    good: ['requests.get(url, timeout=5)', 'requests.get(url, **options)', self.requests.get(key)]

- id: correctness/http-timeout-fetch
  description: *timeout
  severity: low
  category: bug
  languages: [javascript, typescript, tsx]
  in_tests: 'off'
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
  fix: 'fetch($URL, { signal: AbortSignal.timeout(10_000), $$$OPTIONS })'
  examples:
    bad: ['await fetch("https://example.com/rates");', 'await fetch(url, { method: "POST", body });']
    good: ['await fetch(url, { signal });', 'await fetch(url, options);', await fetch(request);, 'fetch("/api/me");']

- id: correctness/http-timeout-axios
  description: *timeout
  severity: low
  category: bug
  languages: [javascript, typescript, tsx]
  in_tests: 'off'
  keywords: [axios.]
  ast:
    rule:
      any:
        - pattern: axios.$METHOD($$$ARGUMENTS)
          regex: '^axios\.(get|head|delete)\b'
          has: { field: arguments, not: { has: { nthChild: 2 } } }
        - pattern: axios.$METHOD($$$ARGUMENTS)
          regex: '^axios\.(post|put|patch)\b'
          has: { field: arguments, has: { nthChild: 2 }, not: { has: { nthChild: 3 } } }
      has: { field: arguments, regex: '(?i)^\(\s*(.https?:|`\$\{|[\w.]*(url|uri|endpoint)\b)(?s:.*[^,\s])?\s*\)$' }
      not: { inside: { kind: program, regex: 'axios\.defaults\.timeout', stopBy: end } }
  fix: 'axios.$METHOD($$$ARGUMENTS, { timeout: 10_000 })'
  examples:
    bad: [await axios.get(url);, 'await axios.post("https://example.com/orders", order);']
    good: ['await axios.get(url, { timeout: 5000 });', 'await axios.post(url, order, config);']

- id: correctness/http-timeout-go
  description: >-
    This HTTP client has no timeout, so a silent server can hold a call for ever. Use an `http.Client` with a
    `Timeout`.
  severity: medium
  category: bug
  languages: [go]
  in_tests: 'off'
  keywords: [http.Get, http.Post, http.Head, http.Client]
  ast:
    any:
      - { kind: call_expression, has: { field: function, regex: '^http\.(Get|Head|Post|PostForm)$' } }
      - kind: composite_literal
        regex: '^http\.Client\{\}$'
        not: { inside: { kind: source_file, regex: 'WithContext\(|\.Timeout =', stopBy: end } }
  examples:
    bad: ['func f() { http.Get(url) }', 'var client = &http.Client{}']
    good: ['var client = &http.Client{Timeout: 10 * time.Second}', 'func f() { client.Get(url) }']

- id: correctness/http-timeout-java
  description: *timeout
  severity: medium
  category: bug
  languages: [java]
  in_tests: 'off'
  keywords: [HttpRequest.newBuilder]
  ast:
    rule: { pattern: $BUILDER.build(), not: { regex: \.timeout\( } }
    constraints: { BUILDER: { regex: '^HttpRequest\s*\.newBuilder\(' } }
  fix: $BUILDER.timeout(java.time.Duration.ofSeconds(10)).build()
  examples:
    bad: ['class A { Object request = HttpRequest.newBuilder(uri).GET().build(); }']
    good: ['class A { Object request = HttpRequest.newBuilder(uri).timeout(limit).build(); }']

- id: correctness/http-timeout-rust
  description: *timeout
  severity: low
  category: bug
  languages: [rust]
  in_tests: 'off'
  keywords: ['reqwest::Client::new']
  ast:
    pattern: reqwest::Client::new()
    not: { inside: { kind: source_file, regex: timeout, stopBy: end } }
  fix: reqwest::Client::builder().timeout(std::time::Duration::from_secs(10)).build().expect("an HTTP client")
  examples:
    bad: ['fn f() { let client = reqwest::Client::new(); }']
    good: ['fn f() { reqwest::Client::new().get(url).timeout(limit); }']
