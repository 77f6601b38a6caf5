- id: regressions/removed-guard
  description: A check was removed, but the code that relied on it stays and can now fail.
  severity: high
  category: bug
  languages: &parsed [javascript, typescript, tsx, python, go, java, rust]
  in_tests: "off"
  check: removed-guard
  examples:
    bad:
      - before: |
          function label(order) {
            if (!order.buyer) return '';
            return order.buyer.name;
          }
        after: |
          function label(order) {
            return order.buyer.name;
          }
      - path: basket.ts
        before: "const total = (basket?: Basket) => basket?.items.length;"
        after: "const total = (basket?: Basket) => basket.items.length;"
      - path: stats.py
        before: |
          def mean(marks):
              if len(marks) == 0:
                  return 0
              return sum(marks) / len(marks)
        after: |
          def mean(marks):
              return sum(marks) / len(marks)
      - path: shelf.go
        before: |
          func top(books []Book) bool {
            return len(books) > 0 && books[0].Open
          }
        after: |
          func top(books []Book) bool {
            return books[0].Open
          }
      - path: Till.java
        before: |
          class Till {
            void shut() {
              if (drawer != null) drawer.close();
            }
          }
        after: |
          class Till {
            void shut() {
              drawer.close();
            }
          }
      - path: queue.rs
        before: |
          fn head(jobs: &[u32]) -> u32 {
              if jobs.is_empty() { return 0; }
              jobs[0]
          }
        after: |
          fn head(jobs: &[u32]) -> u32 {
              jobs[0]
          }
    good:
      - path: shelf.go
        before: |
          func open(books []Book) {
            for i := 0; i < len(books); i++ {
              books[i].Open()
            }
          }
        after: |
          func open(books []Book) {
            for i := range len(books) {
              books[i].Open()
            }
          }
      - path: shelf.py
        before: |
          def show(books, i):
              while i < len(books):
                  print(books[i])
                  i += 1
        after: |
          def show(books, start):
              for i in range(start, len(books)):
                  print(books[i])
      - before: |
          function label(order) {
            if (!order.buyer) return undefined;
            return order.buyer.name;
          }
        after: |
          function label(order) {
            return order.buyer?.name;
          }
      - before: |
          function label(order) {
            log(order.id);
            if (!order) return '';
            return order.name;
          }
        after: |
          function label(order) {
            log(order.id);
            return order.name;
          }
      - path: stats.py
        before: |
          def mean(marks):
              if len(marks) == 0:
                  return 0
              return sum(marks) / len(marks)
        after: |
          def mean(marks):
              return sum(marks) / len(marks) if marks else 0

- id: regressions/lost-fallback
  description: A form that coped with a missing value was replaced by one that fails on it.
  severity: high
  category: bug
  languages: *parsed
  in_tests: "off"
  check: lost-fallback
  examples:
    bad:
      - before: "const count = (post) => (post.tags || []).length;"
        after: "const count = (post) => post.tags.length;"
      - before: "function draw(style = {}) { return style.width; }"
        after: "function draw(style) { return style.width; }"
      - path: prices.py
        before: "price = prices.get(sku)"
        after: "price = prices[sku]"
      - path: stock.rs
        before: "fn left(a: u32, b: u32) -> u32 { a.saturating_sub(b) }"
        after: "fn left(a: u32, b: u32) -> u32 { a - b }"
      - path: Seat.java
        before: 'class Seat { boolean free() { return "free".equals(state); } }'
        after: 'class Seat { boolean free() { return state.equals("free"); } }'
    good:
      - before: "const count = (post) => (post.tags || []).length;"
        after: "const count = (post) => post.tags ? post.tags.length : 0;"

- id: regressions/wrong-guard
  description: This test lets through the very value that the code under it cannot take.
  severity: high
  category: bug
  languages: *parsed
  check: wrong-guard
  examples:
    bad:
      - "function name(pet) { if (pet === null) { return pet.name; } }"
      - path: Row.java
        after: "class Row { int at(int i) { return i <= cells.length ? cells[i] : 0; } }"
    good:
      - path: Row.java
        after: "class Row { int size() { if (cells == null) { load(); return cells.length; } return 0; } }"
      - path: Row.java
        after: "class Row { void put(int[] a) { for (int i = 0; i < a.length; i += 2) set(a[i], a[i + 1]); } }"
      - "function name(pet) { if (pet === null) { pet = stray(); return pet.name; } }"
