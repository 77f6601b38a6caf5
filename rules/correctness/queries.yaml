- id: correctness/query-in-loop
  description: &loop >-
    This runs one database query for each item (N+1). Fetch or write them together, with `IN`, a join or a batch.
  severity: medium
  category: performance
  languages: [javascript, typescript, tsx]
  exclude: &one-off ["*migrat*/**", "**/*migrat*/**", seeds, seeders]
  in_tests: "off"
  keywords: [select, find, query]
  ast:
    kind: call_expression
    any:
      - all:
          - has: { field: function, regex: '\.(query|execute|get|all|raw)$' }
          - has:
              &select { field: arguments, regex: '(?is)^\(\s*(ctx, |text\(|&format!\()?f?["''`]+\s*select\s.*\sfrom\s' }
      - has:
          {
            field: function,
            regex: '\.(findOne|findByPk|findUnique|findFirst|findMany|findOneBy)$|^[A-Z]\w+\.findById$',
          }
      - { regex: '^[A-Z][a-z]\w*\.(find|findAll)\(\{', has: { field: function, regex: '\.find\w*$' } }
      - has: { field: function, regex: '^(this\.)?(db|pool|connection)\.query$' }
        not: { has: { field: arguments, regex: '^\(\s*\w+\s*\)$' } }
    inside:
      stopBy: { any: [{ kind: arrow_function }, { kind: function_expression }, { kind: function_declaration }] }
      any:
        - { kind: statement_block, inside: { kind: for_in_statement } }
        - { kind: statement_block, inside: { kind: for_statement, has: { field: condition, regex: \.length } } }
        - { kind: expression_statement, inside: { kind: for_in_statement } }
        - kind: arrow_function
          inside: { kind: arguments, follows: { regex: '\.(map|forEach)$' } }
  examples:
    bad:
      - for (const user of users) { user.orders = await db.query("SELECT * FROM orders WHERE user = ?", [user.id]); }
      - for (const user of users) await Order.find({ user });
      - await Promise.all(ids.map((id) => User.findByPk(id)));
    good:
      - for (const row of await db.query("SELECT * FROM orders")) { show(row); }
      - for (const id of ids) { handlers.push(() => User.findByPk(id)); cache.get(id); }

- id: correctness/query-in-loop-python
  description: *loop
  severity: medium
  category: performance
  languages: [python]
  exclude: *one-off
  in_tests: "off"
  keywords: [select, .objects., .query]
  ast:
    kind: call
    any:
      - all: [{ has: { field: function, regex: '\.(execute|fetch\w*|query)$' } }, { has: *select }]
      - has: { field: function, regex: '^\w+\.(objects|query)\.(get|filter|filter_by)$|session\.query$' }
    inside:
      stopBy: { any: [{ kind: function_definition }, { kind: lambda }, { kind: for_in_clause }] }
      any: [{ kind: block, inside: { kind: for_statement } }, { kind: list_comprehension }]
  examples:
    bad:
      - "for user in users:\n    cursor.execute('SELECT * FROM orders WHERE user = %s', (user.id,))\n"
      - "authors = [Author.objects.get(id=book.author_id) for book in books]"
    good:
      - "for row in cursor.execute('SELECT * FROM orders'):\n    show(row)\n"
      - "names = [user.name for user in User.objects.filter(active=True)]"

- id: correctness/query-in-loop-go
  description: *loop
  severity: medium
  category: performance
  languages: [go]
  exclude: *one-off
  in_tests: "off"
  keywords: [select]
  ast:
    kind: call_expression
    all: [{ has: { field: function, regex: '\.Query\w*$' } }, { has: *select }]
    inside:
      kind: block
      stopBy: { kind: func_literal }
      inside: { kind: for_statement, regex: '^for [^{]*(range |len\(|\.Next\(\))' }
  examples:
    bad: ['func f() { for _, id := range ids { db.QueryRowContext(ctx, "SELECT name FROM users WHERE id = $1", id) } }']
    good: ['func f() { rows, _ := db.Query("SELECT name FROM users"); for rows.Next() { rows.Scan(&name) } }']

- id: correctness/query-in-loop-java
  description: *loop
  severity: medium
  category: performance
  languages: [java]
  exclude: *one-off
  in_tests: "off"
  keywords: [query, find]
  ast:
    kind: method_invocation
    any:
      - has: { field: name, regex: '^(executeQuery|queryFor\w+|create(Native)?Query)$' }
      - all:
          - has: { field: object, regex: "(?i)(repository|repo|dao)$" }
          - has: { field: name, regex: "^find(All)?By" }
    inside: { kind: block, stopBy: { kind: lambda_expression }, inside: { kind: enhanced_for_statement } }
  examples:
    bad: ["class A { void f() { for (long id : ids) { users.add(userRepository.findById(id)); } } }"]
    good: ["class A { void f() { for (User user : userRepository.findAllById(ids)) { show(user); } } }"]

- id: correctness/query-in-loop-rust
  description: *loop
  severity: medium
  category: performance
  languages: [rust]
  exclude: *one-off
  in_tests: "off"
  keywords: [select]
  ast:
    kind: call_expression
    all: [{ has: { field: function, regex: '(\.|::)query\w*$' } }, { has: *select }]
    inside: { kind: block, stopBy: { kind: closure_expression }, inside: { kind: for_expression } }
  examples:
    bad: ['fn f() { for id in ids { sqlx::query("SELECT name FROM users WHERE id = $1").bind(id); } }']
    good: ['fn f() { for row in client.query("SELECT name FROM users", &[]) { show(row); } }']
