# Copy to .gitcode/workflows/cann-tidy.yml, and set the repository variable
# CANN_TIDY_URL to where you keep cann-tidy's .tar.gz. Use the runner and image
# of your compile job: its toolkit is found through ASCEND_HOME_PATH.
name: cann-tidy
on:
  pull_request:
    branches: ['*']
stages:
  check:
    name: cann-tidy
    jobs:
      budget:
        name: Warning budget
        runs-on: [self-hosted, arch=x64, spec=small]
        steps:
          - name: Checkout
            identifier: checkout
            uses: checkout
            with:
              ref: ${{ atomgit.event.pull_request.merge_commit_sha || atomgit.sha }}
          - name: Fail on new findings
            env:
              CANN_TIDY_URL: ${{ vars.CANN_TIDY_URL }}
              TARGET_BRANCH: ${{ atomgit.ref_name }}
              WORK_TREE: ${{ steps.checkout.outputs.path }}
            run: |
              tool=$(mktemp -d)
              curl --fail --location "$CANN_TIDY_URL" | tar -xz --strip-components=1 -C "$tool"
              cd "$WORK_TREE"
              # The merge base must be in the clone.
              if [ "$(git rev-parse --is-shallow-repository)" = true ]; then git fetch --unshallow origin; fi
              git fetch origin "$TARGET_BRANCH:refs/remotes/origin/$TARGET_BRANCH"
              "$tool/bin/cann-tidy" budget --against "origin/$TARGET_BRANCH" \
                --format markdown -o "$ATOMGIT_STEP_SUMMARY"
