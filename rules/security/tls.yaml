- id: security/tls-off
  description: &tls >-
    TLS certificates are not checked, so anyone on the network can read and alter the traffic. Turn the check on, and
    trust your own authority's certificate if you need to.
  severity: high
  category: security
  languages: [javascript, typescript, tsx]
  in_tests: "off"
  keywords: [rejectUnauthorized, REJECT_UNAUTHORIZED, strictSSL]
  ast:
    any: [{ kind: pair }, { kind: assignment_expression }]
    regex: '^[\w.\["'']*\b((rejectUnauthorized|strictSSL)["''\]]*\s*[:=]\s*false|NODE_TLS_REJECT_UNAUTHORIZED["''\]]*\s*[:=]\s*.?0.?)$'
    # An option that the user must ask for is their choice.
    not: &if-asked
      inside:
        kind: if_statement
        stopBy: end
        has: { field: condition, regex: "(?i)insecure|ignore|skip|verif|self.?signed|unauthori[sz]ed" }
  examples:
    bad: ["new https.Agent({ rejectUnauthorized: false });", 'process.env["NODE_TLS_REJECT_UNAUTHORIZED"] = "0";']
    good:
      - "new https.Agent({ rejectUnauthorized: !monitor.ignoreTls });"
      - if (options.insecure) agent.rejectUnauthorized = false;

- id: security/tls-off-python
  description: *tls
  severity: high
  category: security
  languages: [python]
  in_tests: "off"
  keywords: [verif, CERT_NONE, ssl=]
  ast:
    any:
      - kind: keyword_argument
        regex: '^verify(_ssl|_certs)?\s*=\s*False$|^cert_reqs\s*=\s*(ssl\.CERT_NONE|.CERT_NONE.)$'
        not: { inside: { kind: argument_list, follows: { regex: "decode$" } } }
      - { kind: keyword_argument, regex: "^ssl=False$", inside: { inside: { regex: '^(aiohttp\.)?TCPConnector' } } }
      - pattern: $SESSION.verify = False
      - pattern: $CONTEXT.verify_mode = ssl.CERT_NONE
      - { kind: attribute, regex: '^ssl\._create_unverified_context$' }
    not: *if-asked
  examples:
    bad:
      - requests.get(url, verify=False)
      - aiohttp.TCPConnector(ssl=False)
      - context.verify_mode = ssl.CERT_NONE
      - ssl._create_unverified_context()
    good: ['requests.get(url, verify="/etc/ssl/company.pem")', 'hint = "never pass verify=False"']

- id: security/tls-off-go
  description: *tls
  severity: high
  category: security
  languages: [go]
  in_tests: "off"
  keywords: [InsecureSkipVerify]
  ast:
    any: [{ kind: keyed_element }, { kind: assignment_statement }]
    regex: '^([\w.]+\.)?InsecureSkipVerify\s*[:=]\s*true$'
    all: [{ not: *if-asked }, { not: { inside: { regex: Verify(Connection|PeerCertificate) } } }]
  examples:
    bad: ["var config = &tls.Config{InsecureSkipVerify: true}"]
    good: ["var config = &tls.Config{InsecureSkipVerify: options.Insecure}"]

- id: security/tls-off-java
  description: *tls
  severity: high
  category: security
  languages: [java]
  in_tests: "off"
  keywords: [HostnameVerifier, HOSTNAME_VERIFIER, checkServerTrusted]
  ast:
    any:
      - kind: method_invocation
        all:
          - has: { field: name, regex: "[hH]ostnameVerifier$" }
          - has: { field: arguments, regex: '->\s*true\)$|NoopHostnameVerifier|ALLOW_ALL_HOSTNAME_VERIFIER' }
      - kind: method_declaration
        all:
          - has: { field: name, regex: ^checkServerTrusted$ }
          - has: { field: body, regex: '^\{\s*\}$' }
    not: *if-asked
  examples:
    bad:
      - class A { void f() { connection.setHostnameVerifier((host, session) -> true); } }
      - class A { public void checkServerTrusted(X509Certificate[] chain, String type) {} }
    good: ["class A { void f() { connection.setHostnameVerifier((host, session) -> host.equals(expected)); } }"]

- id: security/tls-off-option
  description: *tls
  severity: high
  category: security
  languages: [rust, bash, dockerfile, php, ruby, csharp]
  in_tests: "off"
  keywords: [danger_accept, curl, no-check-certificate, VERIFY_NONE, ServerCertificate]
  pattern: >-
    ^(?!\s*(?:#|//)|.*(?:localhost|127\.0\.0\.1)).*?(?:danger_accept_invalid_(?:certs|hostnames)\(true\)|\bcurl\s(?:[^|;&]*\s)?(?:-[fsSL]*k[fsSL]*|--insecure)(?:\s|$)|--no-check-certificate|CURLOPT_SSL_VERIFYPEER\s*(?:,|=>)\s*(?:false|0)|=\s*OpenSSL::SSL::VERIFY_NONE|ServerCertificate\w*Callback\s*\+?=.*=>\s*true)
  examples:
    bad:
      - { path: a.rs, after: "let client = Client::builder().danger_accept_invalid_certs(true);" }
      - { path: a.sh, after: "curl -sk https://example.com/setup" }
      - { path: Dockerfile, after: "RUN wget --no-check-certificate https://example.com/tool" }
      - { path: a.php, after: "curl_setopt($handle, CURLOPT_SSL_VERIFYPEER, false);" }
      - { path: a.rb, after: "http.verify_mode = OpenSSL::SSL::VERIFY_NONE" }
      - { path: A.cs, after: "handler.ServerCertificateCustomValidationCallback = (a, b, c, d) => true;" }
    good: ["curl -fsSL https://example.com/list | sort -k 2", "builder.danger_accept_invalid_certs(options.insecure)"]
