- id: security/hardcoded-key
  description: A secret is written into the code. Read it from the environment, and replace it if it was ever shared.
  severity: critical
  category: security
  check: secrets
