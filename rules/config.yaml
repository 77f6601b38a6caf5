- id: config/invalid-json
  description: This change makes the file invalid JSON, so whatever reads it will fail. Mend the syntax.
  severity: critical
  category: bug
  languages: [json]
  exclude: &samples [fixtures, __fixtures__, testdata, "*{invalid,malformed,broken}*"]
  in_tests: low
  check: data-syntax
  examples:
    bad:
      - '{ "name": "shop", }'
      - { path: tsconfig.json, after: '{ "strict": true "noEmit": true }' }
      - { path: a.json, before: "{\n  \"a\": 1\n}\n", after: "{\n  \"a\": 1\n" }
    good:
      - '{ "name": "shop" }'
      - "{\"id\": 1}\n{\"id\": 2}\n"
      - '{ "port": {{ port }} }'
      - { path: tsconfig.build.json, after: "{\n  // Ship no tests.\n  \"exclude\": [\"test\"],\n}\n" }
      - { path: a.json, before: "// Ours\n{}\n", after: "// Ours\n{ \"a\": 1, }\n" }

- id: config/invalid-yaml
  description: This change makes the file invalid YAML, so whatever reads it will fail. Mend the syntax.
  severity: critical
  category: bug
  languages: [yaml]
  exclude: *samples
  in_tests: low
  check: data-syntax
  examples:
    bad: ["server:\n  port: 80\n host: a\n", "ports: [80, 443\n", "a: 1\na: 2\n", "a: *missing\n", "a:\n\tb: 1\n"]
    good:
      - "kind: Service\n---\nkind: Pod\n"
      - "bucket: !Ref Uploads\nname: !!python/name:shop.main\n"
      - "{{- if .Values.enabled }}\nreplicas: {{ .Values.count }}\n{{- end }}\n"
      - "version: @project.version@\n"
      - "a: &a { x: 1 }\nb: &b { y: 1 }\nc:\n  <<: *a\n  <<: *b\n"

- id: config/schema
  description: This change breaks the file's JSON Schema. Correct the value, or the schema.
  severity: high
  category: bug
  languages: [json, yaml]
  exclude: *samples
  in_tests: low
  check: data-schema
  examples:
    bad:
      - path: app.json
        after: '{ "$schema": "./app.schema.json", "port": "80" }'
        files: &schema
          app.schema.json: '{ "required": ["port"], "properties": { "port": { "type": "integer" } } }'
      - path: deploy/app.yaml
        before: "host: a\nport: 80\n"
        after: "host: a\n"
        files: *schema
        config: { schemas: [{ paths: [deploy], schema: app.schema.json }] }
    good:
      - { path: app.yaml, after: "# yaml-language-server: $schema=app.schema.json\nport: 80\n", files: *schema }
      - { path: app.json, after: '{ "$schema": "https://example.com/app.schema.json", "port": "80" }' }
