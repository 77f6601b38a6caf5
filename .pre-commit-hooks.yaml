# `verbose`, because the framework hides the output of a hook that passes, and with it all advice.
- id: ocr-hooks
  name: ocr-hooks
  description: Review the staged change with exact rules and a local model.
  entry: ocr-hooks hook pre-commit
  language: node
  stages: [pre-commit]
  pass_filenames: false
  always_run: true
  verbose: true
  minimum_pre_commit_version: 3.2.0

# The framework keeps git's list of refs to itself, so the line for the one ref that it names is rebuilt.
- id: ocr-hooks-push
  name: ocr-hooks (the first ref of the push only)
  description: Review the commits being pushed. `ocr-hooks install` adds a hook that sees every ref.
  entry: >-
    sh -c 'pushed=$(git rev-parse --verify "${PRE_COMMIT_TO_REF:-$PRE_COMMIT_LOCAL_BRANCH}") &&
    echo "$PRE_COMMIT_LOCAL_BRANCH $pushed $PRE_COMMIT_REMOTE_BRANCH ${PRE_COMMIT_FROM_REF:-$(echo $pushed | tr 1-9a-f 0)}" |
    ocr-hooks hook pre-push "$PRE_COMMIT_REMOTE_NAME" "$PRE_COMMIT_REMOTE_URL"'
  language: node
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  verbose: true
  minimum_pre_commit_version: 3.2.0
