- id: impact/removed-export
  description: This change removes or renames something that other code uses. Update that code, or keep the old name.
  severity: critical
  category: bug
  languages: &analysed [javascript, typescript, tsx, python, go, java, rust]
  in_tests: high
  check: removed-export
  examples:
    bad:
      - path: price.js
        before: "export function price(item) {}\n"
        after: "export function priceOf(item) {}\n"
        files: { cart.js: "import { price } from './price.js';\n" }
      - path: shop/price.py
        before: "RATE = 2\nFEE = 1\n"
        after: "RATE = 2\n"
        files: { shop/cart.py: "from .price import FEE\n" }
      - path: price.go
        before: "package shop\n\nfunc price() int { return 1 }\n"
        after: "package shop\n"
        files: { cart.go: "package shop\n\nvar total = price()\n" }
    good:
      - path: price.js
        before: "export function price(item) {}\n"
        after: "function priceOf(item) {}\nexport { priceOf as price };\n"
        files: { cart.js: "import { price } from './price.js';\n" }
      - path: price.js
        before: "export function price(item) {}\n"
        after: "export function priceOf(item) {}\n"
        files: { cart.js: "import { price } from 'prices';\n" }
      - path: shop/price.py
        before: "RATE = 2\nFEE = 1\n"
        after: "RATE = 2\n"
        files: { shop/cart.py: "try:\n    from .price import FEE\nexcept ImportError:\n    FEE = 0\n" }

- id: impact/call-mismatch
  description: A call no longer fits this signature. Update the call, or keep the old form working.
  severity: critical
  category: bug
  languages: *analysed
  in_tests: high
  check: call-mismatch
  examples:
    bad:
      - path: price.ts
        before: "export function price(item: Item) {}\n"
        after: "export function price(item: Item, currency: string) {}\n"
        files: &cart { cart.ts: "import { price } from './price';\nprice(book);\n" }
      - path: price.py
        before: "def price(item, tax=0):\n    pass\n"
        after: "def price(item, vat=0):\n    pass\n"
        files: { cart.py: "from price import price\nprice(book, tax=7)\n" }
      - path: Price.java
        before: "class Price {\n  Price(int cents) {}\n}\n"
        after: "class Price {\n  Price(int cents, String currency) {}\n}\n"
        files: { Cart.java: "class Cart {\n  Object total = new Price(1);\n}\n" }
      - path: src/price.rs
        before: "pub fn price(item: u8, tax: u8) {}\n"
        after: "pub fn price(item: u8) {}\n"
        files: { src/main.rs: "mod price;\nfn main() {\n    price::price(1, 2);\n}\n" }
    good:
      - path: price.ts
        before: "export function price(item: Item) {}\n"
        after: "export function price(item: Item, currency = 'EUR') {}\n"
        files: *cart
      - path: price.py
        before: "def price(item):\n    pass\n"
        after: "def price(item, tax):\n    pass\n"
        files: { cart.py: "from price import price\nprice(*row)\n" }
