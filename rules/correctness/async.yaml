- id: correctness/dropped-await
  description: >-
    This asynchronous call is not awaited, so the code goes on without its result or its error. Add `await`.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, python]
  in_tests: "off"
  check: dropped-await
  examples:
    bad:
      - async function allowed(user) {} function remove(user) { if (allowed(user)) erase(); }
      - async function f() { const response = fetch(url); return response.json(); }
      - path: a.ts
        before: "async function f() {\n  const user = await users.find(id);\n  return user.name;\n}\n"
        after: "async function f() {\n  const user = users.find(id);\n  return user.name;\n}\n"
      - path: a.js
        before: "async function f() {\n  await order.save();\n}\n"
        after: "async function f() {\n  order.save();\n}\n"
      - "class A:\n    async def save(self): ...\n    async def close(self):\n        self.save()\n"
    good:
      - async function load() {} async function f() { const a = load(); if (a) await a; return load(); }
      - async function main() {} main();
      - { path: a.js, after: "async function log() {} async function f() { void log(); log().catch(warn); }" }
      - path: a.js
        before: "async function read() {}\nasync function f() {\n  use((await read()).a);\n}\n"
        after: "function read() {}\nasync function f() {\n  use(read().a);\n}\n"
      - "async def save(): ...\nasync def f():\n    asyncio.create_task(save())\n    await save()\n"

- id: correctness/async-callback
  description: >-
    This array method does not wait for an async callback, and takes each promise for true. Use `for…of`, or
    `Promise.all` over `map`.
  severity: medium
  category: bug
  languages: [javascript, typescript, tsx]
  in_tests: "off"
  keywords: [async]
  ast:
    kind: call_expression
    all:
      - has: { field: function, regex: '\.(forEach|filter|some|every|find|findIndex)$' }
      - has: { field: arguments, regex: '^\(\s*async\b' }
    # Streams and promise libraries have methods of these names that do wait.
    not: { has: { field: function, regex: "(?i)stream|readable|bluebird|promise" } }
  examples:
    bad: ["orders.forEach(async (order) => { await save(order); });", "users.filter(async (u) => await isActive(u));"]
    good: ["await Promise.all(orders.map(async (order) => save(order)));"]

- id: correctness/blocking-sleep
  description: "`time.sleep` stops every task on the event loop. Use `await asyncio.sleep`."
  severity: medium
  category: performance
  languages: [python]
  in_tests: "off"
  keywords: [time.sleep]
  ast:
    pattern: time.sleep($SECONDS)
    inside:
      { kind: function_definition, regex: ^async, stopBy: { any: [{ kind: function_definition }, { kind: lambda }] } }
  examples:
    bad: ["async def poll():\n    time.sleep(1)\n"]
    good: ["def poll():\n    time.sleep(1)\n", "async def poll():\n    await asyncio.sleep(1)\n"]

- id: correctness/defer-in-loop
  description: >-
    A `defer` waits until the function returns, so the loop keeps every turn's file or lock. Move the loop's body into
    a function.
  severity: medium
  category: bug
  languages: [go]
  in_tests: "off"
  keywords: [defer]
  ast:
    kind: defer_statement
    regex: '\.(Close|R?Unlock)\(\)$'
    inside: { kind: for_statement, stopBy: { kind: func_literal } }
    not: { precedes: { regex: '^(return|break)\b', stopBy: end } }
  examples:
    bad: ["func f() { for _, job := range jobs { lock.Lock(); defer lock.Unlock(); run(job) } }"]
    good: ["func f() { for _, job := range jobs { func() { lock.Lock(); defer lock.Unlock(); run(job) }() } }"]

- id: correctness/lock-dropped
  description: "`let _` drops the guard at once, so nothing is locked. Bind it to a name, such as `_guard`."
  severity: high
  category: bug
  languages: [rust]
  in_tests: "off"
  keywords: [.lock()]
  ast:
    rule: { pattern: let _ = $GUARD; }
    constraints: { GUARD: { regex: '\.lock\(\)(\.await|\.unwrap\(\)|\?)?$' } }
  fix: let _guard = $GUARD;
  examples:
    bad: ["fn f() { let _ = state.lock().unwrap(); }"]
    good: ["fn f() { let _guard = state.lock().unwrap(); let _ = out.lock().unwrap().flush(); }"]
