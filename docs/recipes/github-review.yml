# Save as .github/workflows/review.yml, and set the repository variable OCR_HOOKS_TARBALL.
name: Review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]

permissions:
  contents: read
  pull-requests: write

# Two runs at once would each post a first review.
concurrency:
  group: review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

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
        env:
          GITHUB_TOKEN: ${{ github.token }}
          PULL_URL: ${{ github.event.pull_request.html_url }}
          # The token cannot write when the pull request comes from a fork.
          POST: ${{ github.event.pull_request.head.repo.full_name == github.repository && 'yes' || '' }}
        run: ocr-hooks review --pr "$PULL_URL" ${POST:+--post} --no-model --format markdown >> "$GITHUB_STEP_SUMMARY"
