- id: regressions/lost-exit
  description: A `return`, `throw`, `break` or `continue` was removed, so control no longer leaves here.
  severity: high
  category: bug
  languages: &parsed [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  check: lost-exit
  examples:
    bad:
      - before: |
          function show(page, reply) {
            if (!page) return reply.send(404);
            reply.send(page);
          }
        after: |
          function show(page, reply) {
            if (!page) reply.send(404);
            reply.send(page);
          }
      - path: serve.go
        before: |
          func show(w Writer, err error) {
            if err != nil {
              fail(w, err)
              return
            }
            render(w)
          }
        after: |
          func show(w Writer, err error) {
            if err != nil {
              fail(w, err)
            }
            render(w)
          }
    good:
      - before: |
          function show(page, reply) {
            if (!page) return reply.send(404);
            reply.send(page);
          }
        after: |
          function show(page, reply) {
            if (!page) reply.send(404);
            else reply.send(page);
          }

- id: regressions/unreachable-code
  description: This change leaves code that can never run. Move it before the exit, or delete it.
  severity: high
  category: bug
  languages: *parsed
  in_tests: medium
  check: unreachable-code
  examples:
    bad:
      - path: save.py
        before: |
          def save(note):
              store(note)
        after: |
          def save(note):
              return
              store(note)
    good:
      - |
        function total(lines) {
          return lines.map(cost);
          function cost(line) { return line.price; }
        }

- id: regressions/lost-await
  description: An `await` was removed from a call that still needs it.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, python, rust]
  keywords: [await]
  in_tests: medium
  check: lost-await
  examples:
    bad:
      - before: |
          async function title(id) {
            const film = await lookUp(id);
            return film.title;
          }
        after: |
          async function title(id) {
            const film = lookUp(id);
            return film.title;
          }
    good:
      - before: "async function film(id) { return await lookUp(id); }"
        after: "async function film(id) { return lookUp(id); }"

- id: regressions/lost-cleanup
  description: Something is still opened, locked or started here, but no longer let go, so it leaks or stays held.
  severity: high
  category: bug
  languages: *parsed
  in_tests: "off"
  check: lost-cleanup
  examples:
    bad:
      - path: tally.go
        before: |
          func (t *Tally) Add() {
            t.mu.Lock()
            defer t.mu.Unlock()
            t.n++
          }
        after: |
          func (t *Tally) Add() {
            t.mu.Lock()
            t.n++
          }
      - path: notes.py
        before: |
          def read(path):
              with open(path) as source:
                  return source.read()
        after: |
          def read(path):
              source = open(path)
              return source.read()
    good:
      - path: tally.go
        before: |
          func (t *Tally) Add() {
            t.mu.Lock()
            t.n++
            t.mu.Unlock()
          }
        after: |
          func (t *Tally) Add() {
            t.mu.Lock()
            defer t.mu.Unlock()
            t.n++
          }

- id: regressions/lost-error
  description: The handling of an error was removed, but the call that can fail stays.
  severity: high
  category: bug
  languages: *parsed
  in_tests: "off"
  check: lost-error
  examples:
    bad:
      - path: save.go
        before: |
          func save(note Note) error {
            if err := store(note); err != nil {
              return err
            }
            return nil
          }
        after: |
          func save(note Note) error {
            store(note)
            return nil
          }
      - before: |
          function read(text) {
            try {
              return JSON.parse(text);
            } catch {
              return {};
            }
          }
        after: |
          function read(text) {
            return JSON.parse(text);
          }
    good:
      - path: save.go
        before: |
          func save(note Note) error {
            if err := store(note); err != nil {
              return err
            }
            return nil
          }
        after: |
          func save(note Note) error {
            return store(note)
          }

- id: regressions/lost-else
  description: An `else` was removed, so what were two alternatives now run one after the other.
  severity: high
  category: bug
  languages: *parsed
  keywords: [else]
  in_tests: "off"
  check: lost-else
  examples:
    bad:
      - path: fare.py
        before: |
          if child:
              fare = 2
          else:
              fare = 5
        after: |
          if child:
              fare = 2
          fare = 5
    good:
      - path: fare.py
        before: |
          if child:
              return 2
          else:
              return 5
        after: |
          if child:
              return 2
          return 5

- id: regressions/lost-lock
  description: A lock was removed from code that stays, so two threads can now run it at once.
  severity: high
  category: bug
  languages: [python, go, java]
  keywords: [lock, mutex, acquire, synchronized]
  in_tests: "off"
  check: lost-lock
  examples:
    bad:
      - path: tally.go
        before: &locked |
          func (t *Tally) Add() {
            t.mu.Lock()
            defer t.mu.Unlock()
            t.n++
          }
        after: |
          func (t *Tally) Add() {
            t.n++
          }
      - path: Tally.java
        before: |
          class Tally {
            synchronized void add() {
              count++;
            }
          }
        after: |
          class Tally {
            void add() {
              count++;
            }
          }
      - path: tally.py
        before: |
          def add(self):
              with self.lock:
                  self.count += 1
        after: |
          def add(self):
              self.count += 1
    good:
      - path: tally.go
        before: *locked
        after: |
          func (t *Tally) Add() {
            atomic.AddInt64(&t.n, 1)
          }

- id: regressions/lost-progress
  description: This loop no longer changes what its condition reads, so it may never end.
  severity: high
  category: bug
  languages: *parsed
  in_tests: medium
  check: lost-progress
  examples:
    bad:
      - path: walk.py
        before: &walk |
          while step < last:
              show(step)
              step += 1
        after: |
          while step < last:
              show(step)
    good:
      - path: walk.py
        before: *walk
        after: |
          while step < last:
              step = show(step)
