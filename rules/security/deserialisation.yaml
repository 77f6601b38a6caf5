- id: security/unsafe-pickle
  description: Unpickling runs any code that the data names. Use JSON for data that someone else could have written.
  severity: high
  category: security
  languages: [python]
  in_tests: "off"
  keywords: [load, jsonpickle]
  ast:
    kind: call
    has:
      field: function
      regex: '\b(loads?|decode)$'
      any:
        - regex: '^((c?[pP]ickle|cloudpickle|marshal|dill)\.loads?|jsonpickle\.decode)$'
        - has: { field: object, pattern: $ALIAS }
          inside: { kind: module, stopBy: end, has: { pattern: import pickle as $ALIAS } }
        - pattern: $NAME
          inside: { kind: module, stopBy: end, has: { regex: "^from pickle import", has: { has: { pattern: $NAME } } } }
    not: { regex: '^(\w+\.)?loads\((\w+\.)?dumps\(' }
  examples:
    bad:
      [session = pickle.loads(cookie), "import pickle as pk\npk.load(file)", "from pickle import loads\nloads(cookie)"]
    good: ["import pickle as pk\njson.loads(cookie)", twin = pickle.loads(pickle.dumps(node))]

- id: security/unsafe-yaml-load
  description: This YAML loader can build any Python object, and so run code. Use `yaml.safe_load`.
  severity: high
  category: security
  languages: [python]
  in_tests: "off"
  keywords: [load]
  ast:
    rule:
      kind: call
      all:
        - has:
            field: function
            pattern: $LOAD
            regex: '^(yaml\.)?(unsafe_)?load(_all)?$'
            any:
              - regex: ^yaml
              - inside:
                  { kind: module, stopBy: end, has: { regex: "^from yaml import", has: { has: { pattern: $LOAD } } } }
        - has:
            field: arguments
            has: { nthChild: 1, pattern: $TEXT }
            any: [{ not: { has: { nthChild: 2 } } }, { regex: '\bC?(Unsafe)?Loader\s*,?\s*\)$' }]
      # ruamel's YAML() object has a safe method of the same name.
      not: { inside: { kind: module, regex: ruamel, stopBy: end } }
    transform:
      SAFE_LOAD: { replace: { source: $LOAD, replace: '^(yaml\.)?(unsafe_)?', by: yaml.safe_ } }
  fix: $SAFE_LOAD($TEXT)
  examples:
    bad:
      - yaml.load(text, Loader=yaml.Loader)
      - yaml.unsafe_load(text)
      - yaml.load_all(text)
      - "from yaml import load\nload(text)"
    good: [yaml.safe_load(text), load(text), "yaml.load(text, Loader=yaml.SafeLoader)"]

- id: security/unsafe-deserialisation-java
  description: >-
    Java deserialisation can run code that the data chooses. Use a data format such as JSON, or set an
    ObjectInputFilter.
  severity: high
  category: security
  languages: [java]
  in_tests: "off"
  keywords: [ObjectInputStream, XMLDecoder]
  ast:
    kind: object_creation_expression
    has: { field: type, regex: '^(java\.\w+\.)?(ObjectInputStream|XMLDecoder)$' }
    not: { inside: { kind: method_declaration, regex: setObjectInputFilter|resolveClass, stopBy: end } }
  examples:
    bad: ["class A { Object read() { return new ObjectInputStream(socket.getInputStream()).readObject(); } }"]
    good: ["class A { void read() { var in = new ObjectInputStream(raw); in.setObjectInputFilter(filter); } }"]

- id: security/unsafe-deserialisation
  description: This deserialiser can run code that the data chooses. Use a data format such as JSON.
  severity: high
  category: security
  languages: [javascript, typescript, php, ruby, csharp]
  in_tests: "off"
  keywords: [unserialize, Marshal.load, unsafe_load, BinaryFormatter]
  pattern: >-
    ^(?!\s*(?:#|//|\*)).*?(?:\bserialize\.unserialize\(|(?<![\w>:]|function )unserialize\((?!.*allowed_classes)(?:base64_decode\()?\$|\bMarshal\.load\((?!Marshal)|\bYAML\.unsafe_load\b|\bnew BinaryFormatter\()
  examples:
    bad:
      - { path: a.js, after: const profile = serialize.unserialize(cookie); }
      - { path: a.ts, after: const profile = serialize.unserialize(cookie); }
      - { path: a.php, after: '$cart = unserialize($_COOKIE["cart"]);' }
      - { path: a.rb, after: cart = Marshal.load(cookie) }
      - { path: A.cs, after: var cart = new BinaryFormatter().Deserialize(stream); }
    good: ['unserialize($text, ["allowed_classes" => false]);', twin = Marshal.load(Marshal.dump(cart))]
