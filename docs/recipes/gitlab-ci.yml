# Add to .gitlab-ci.yml, and set the CI/CD variable OCR_HOOKS_TARBALL.
review:
  image: node:22
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0
  before_script:
    - npm install --global --ignore-scripts "${OCR_HOOKS_TARBALL:?set it to the URL of the tarball}"
  script:
    # In a merged results pipeline, HEAD also holds the target branch's newer commits.
    - ocr-hooks review --range "$CI_MERGE_REQUEST_DIFF_BASE_SHA...${CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:-HEAD}" --no-model --format gitlab > code-quality.json
  artifacts:
    when: always
    reports:
      codequality: code-quality.json
