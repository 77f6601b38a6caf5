- id: security/unsafe-pickle
  description: Unpickling runs any code that the data names. Use JSON for data that someone else could have written.
  severity: high
  category: security
  languages: [python]
  in_tests: 'off'
  keywords: [pickle, marshal, dill]
  ast:
    kind: call
    has: { field: function, regex: '^((c?[pP]ickle|marshal|dill)\.loads?|jsonpickle\.decode)$' }
    not: { regex: '^\w+\.loads\(\w+\.dumps\(' }
  examples:
    bad: [session = pickle.loads(cookie)]
    good: [session = json.loads(cookie), twin = pickle.loads(pickle.dumps(node))]

- id: security/unsafe-yaml-load
  description: This YAML loader can build any Python object, and so run code. Use `yaml.safe_load`.
  severity: high
  category: security
  languages: [python]
  in_tests: 'off'
  keywords: [yaml.load, yaml.unsafe_load]
  ast:
    any:
      - pattern: yaml.unsafe_load($TEXT)
      - pattern: yaml.load($TEXT, $LOADER)
        regex: '\b(C?Loader|C?UnsafeLoader)\s*,?\s*\)$'
      - pattern: yaml.load($TEXT)
        has: { field: arguments, not: { has: { nthChild: 2 } } }
    # ruamel's YAML() object has a safe method of the same name.
    not: { inside: { kind: module, regex: 'ruamel', stopBy: end } }
  fix: yaml.safe_load($TEXT)
  examples:
    bad: [yaml.load(text), 'yaml.load(text, Loader=yaml.Loader)', yaml.unsafe_load(text)]
    good: [yaml.safe_load(text), 'yaml.load(text, Loader=yaml.SafeLoader)']

- id: security/unsafe-deserialisation-java
  description: >-
    Java deserialisation can run code that the data chooses. Use a data format such as JSON, or set an
    ObjectInputFilter.
  severity: high
  category: security
  languages: [java]
  in_tests: 'off'
  keywords: [ObjectInputStream, XMLDecoder]
  ast:
    kind: object_creation_expression
    has: { field: type, regex: '^(java\.\w+\.)?(ObjectInputStream|XMLDecoder)$' }
    not: { inside: { kind: method_declaration, regex: setObjectInputFilter|resolveClass, stopBy: end } }
  examples:
    bad: ['class A { Object read() { return new ObjectInputStream(socket.getInputStream()).readObject(); } }']
    good: ['class A { void read() { var in = new ObjectInputStream(raw); in.setObjectInputFilter(filter); } }']

- id: security/unsafe-deserialisation
  description: This deserialiser can run code that the data chooses. Use a data format such as JSON.
  severity: high
  category: security
  languages: [javascript, typescript, php, ruby, csharp]
  in_tests: 'off'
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
