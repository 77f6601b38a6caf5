- id: security/hardcoded-key
  description: A secret is written into the code. Read it from the environment, and replace it if it was ever shared.
  severity: critical
  category: security
  check: secrets
  examples:
    bad: ["const token = 'ghp_\x77WPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx';"]
    good: ["const token = process.env.GITHUB_TOKEN;"]
