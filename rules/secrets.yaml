# The examples spell one letter of each value as an escape, so that no scanner takes this file for a leak.
- id: security/hardcoded-key
  description: A secret is written into the code. Read it from the environment, and replace it if it was ever shared.
  severity: critical
  category: security
  check: secrets
  examples:
    bad:
      - "const token = 'ghp_\x77WPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx';"
      - "const maps = 'AIza\x53yD8q7Zk2LmP9xVb4NcR8tYw3HsJ6dFg1Ae';"
      - "const apiKe\x79 = 'f3a9c1d27b6e48059ad2c7e1b4f60839';"
      - "const passwor\x64 = 'Wint3r!sComing';"
      - "connect('redis:/\x2f:s3cr3tPw9@cache.acme.io/0');"
    good:
      - const token = process.env.GITHUB_TOKEN;
      - const apiKey = 'your-api-key-here';
      - const token = 'ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx';
      - const password = 'current-password';
      - connect('postgres://postgres:postgres@localhost/shop');

- id: security/key-file
  description: This file is made to hold private keys. Keep it out of the repository, and add it to .gitignore.
  severity: critical
  category: security
  paths: [id_rsa, id_dsa, id_ecdsa, id_ed25519, "*.ppk"]
  in_tests: low
  check: secret-file
  examples:
    bad: [{ path: deploy/id_ed25519, after: key }]
    good: [{ path: deploy/id_ed25519.pub, after: key }]

- id: security/key-store
  description: A key store usually holds private keys. Unless it has only public certificates, add it to .gitignore.
  severity: high
  category: security
  paths: ["*.{p12,pfx,jks,keystore,kdbx}"]
  exclude: [debug.keystore, "*[Tt]rust*"]
  in_tests: low
  check: secret-file
  examples:
    bad: [{ path: android/release.jks, after: key }]
    good: [{ path: android/debug.keystore, after: key }]

- id: security/env-file
  description: Secrets end up in this kind of file. Add it to .gitignore, and commit a .env.example without values.
  severity: high
  category: security
  paths: [.env, .env.local, ".env.*.local", .env.prod, .env.production]
  in_tests: "off"
  check: secret-file
  examples:
    bad: [{ path: .env, after: PORT=3000 }]
    good:
      - { path: .env.example, after: PORT=3000 }
      - { path: .env, before: PORT=3000, after: PORT=4000 }
