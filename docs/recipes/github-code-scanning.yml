# Save as .github/workflows/code-scanning.yml, and set the repository variable OCR_HOOKS_TARBALL.
name: Code scanning

on: pull_request

permissions:
  actions: read
  contents: read
  security-events: write

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install ocr-hooks
        env:
          OCR_HOOKS_TARBALL: ${{ vars.OCR_HOOKS_TARBALL }}
        run: npm install --global --ignore-scripts "${OCR_HOOKS_TARBALL:?set it to the URL of the tarball}"
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Review
        run: ocr-hooks review --branch "origin/$GITHUB_BASE_REF" --no-model --format sarif > ocr-hooks.sarif
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() }}
        with:
          sarif_file: ocr-hooks.sarif
          category: ocr-hooks
