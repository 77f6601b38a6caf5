- id: frontend/missing-alt
  description: &alt This image has no alt text, so screen readers cannot describe it. Add `alt`, empty if it is decoration.
  severity: medium
  category: other
  languages: [javascript, tsx]
  in_tests: "off"
  keywords: [<img]
  ast:
    any: [{ kind: jsx_self_closing_element }, { kind: jsx_opening_element }]
    has: { field: name, regex: ^img$ }
    not: { has: { regex: '^(alt|aria-label(ledby)?|aria-hidden|role)\b|^\{\s*\.\.\.' } }
  examples:
    bad: ['const logo = <img src="logo.png" />;']
    good: ['const logo = <img src="logo.png" alt="" />;', "const logo = <img {...props} />;"]

- id: frontend/missing-alt-html
  description: *alt
  severity: medium
  category: other
  languages: [html, vue, svelte]
  in_tests: "off"
  keywords: [<img, alt=]
  check: missing-alt
  examples:
    bad: ['<img src="logo.png">', "<img\n  v-if=\"size > 0\"\n  :src=\"logo\"\n/>"]
    good:
      - "<img\n  v-if=\"size > 0\"\n  :alt=\"name\"\n/>"
      - '<img {src} {alt}> <img v-bind="$attrs"> <!-- <img src="old.png"> -->'
      - '<img src="<%= logo %>" alt="Shop">'

- id: frontend/colour-not-token
  description: This colour is not one of the design tokens. Use a token, or add it to them.
  severity: medium
  category: style
  languages: &styled [css, html, vue, svelte, javascript, typescript, tsx]
  in_tests: "off"
  keywords: ["#", rgb, hsl, oklch]
  check: token-colours
  examples:
    bad:
      - after: "a { color: #ff0001; }"
        files: &tokens
          tokens.json: '{ "color": { "brand": "#0055FF", "paper": "#fff" }, "space": { "s": 8, "m": "1rem" } }'
        config: &config { design_tokens: tokens.json }
      - { path: a.tsx, after: 'const a = <p className="bg-[#123456]" />;', files: *tokens, config: *config }
    good:
      - { after: "#bad { color: #05f; background: rgba(255, 255, 255, 0.5); }", files: *tokens, config: *config }
      - { after: '<a href="#facade">See #123</a>', files: *tokens, config: *config }
      - "a { color: #ff0001; }"

- id: frontend/spacing-not-token
  description: This spacing is not one of the design tokens. Use a token, or add it to them.
  severity: medium
  category: style
  languages: *styled
  in_tests: "off"
  keywords: [margin, padding, gap, "-["]
  check: token-spacing
  examples:
    bad:
      - { after: "a { padding: 8px 13px; }", files: *tokens, config: *config }
      - { path: a.tsx, after: "const a = <p style={{ marginTop: 13 }} />;", files: *tokens, config: *config }
    good:
      - { after: "a { margin: 0 auto -0.5rem; gap: 16px; width: 13px; }", files: *tokens, config: *config }
