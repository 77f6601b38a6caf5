- id: regressions/lost-definition
  description: The import or declaration of a name was removed while the name is in use, so that code will fail.
  severity: critical
  category: bug
  languages: &parsed [javascript, typescript, tsx, python, go, java, rust]
  in_tests: high
  check: lost-definition
  examples:
    bad:
      - path: clock.py
        before: |
          import time
          def now():
              return time.time()
        after: |
          def now():
              return time.time()
      - before: |
          import { join } from 'node:path';
          export const inside = (name) => join('data', name);
        after: |
          export const inside = (name) => join('data', name);
    good:
      - path: clock.py
        before: |
          import time
          def now():
              return time.time()
        after: |
          def now():
              import time
              return time.time()

- id: regressions/undefined-name
  description: This name is not defined, so the line will fail when it runs. Check its spelling, or import it.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, python]
  in_tests: "off"
  check: undefined-name
  examples:
    bad:
      - path: area.py
        after: |
          def area(width, height):
              return width * heigth
      - "export const area = (width, height) => width * heigth;"
    good:
      - "export const area = () => innerWidth * innerHeight;"

- id: regressions/unused-value
  description: The function still takes or computes a value that it has stopped using, so that value has no effect.
  severity: medium
  category: bug
  languages: *parsed
  in_tests: "off"
  check: unused-value
  examples:
    bad:
      - path: client.py
        before: |
          def call(url, timeout):
              return send(url, timeout=timeout)
        after: |
          def call(url, timeout):
              return send(url)
    good:
      - path: client.py
        before: |
          def call(url, timeout):
              return send(url, timeout=timeout)
        after: |
          def call(url):
              return send(url)

- id: regressions/undefined-member
  description: This object has no such member now. Check its spelling, or restore the code that set it.
  severity: high
  category: bug
  languages: [javascript, typescript, tsx, python]
  in_tests: "off"
  check: undefined-member
  examples:
    bad:
      - path: cart.py
        before: &cart |
          class Cart:
              def __init__(self):
                  self.owner = None
                  self.goods = []
              def size(self):
                  return len(self.goods)
        after: &bare-cart |
          class Cart:
              def __init__(self):
                  self.owner = None
              def size(self):
                  return len(self.goods)
      - before: "class Cart { goods = []; size() { return this.goods.length; } }"
        after: "class Cart { goods = []; size() { return this.good.length; } }"
    good:
      - path: cart.py
        files: { shop.py: "cart.goods = []" }
        before: *cart
        after: *bare-cart
