# Copy to .gitcode/workflows/cann-tidy.yml, and set these for the repository:
#   CANN_TIDY_URL    variable: where you keep cann-tidy's .tar.gz for x86_64
#   CANN_TIDY_IMAGE  variable: the image of your compile job, which has the toolkit and g++
#   GIT_TOKEN        secret: the token that your other jobs check out with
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
        container:
          image: ${{ vars.CANN_TIDY_IMAGE }}
        steps:
          - name: Checkout
            identifier: checkout
            uses: checkout
            with:
              ref: ${{ atomgit.event.pull_request.merge_commit_sha || atomgit.sha }}
              token: ${{ secrets.GIT_TOKEN }}
          - name: Fail on new findings
            env:
              CANN_TIDY_URL: ${{ vars.CANN_TIDY_URL }}
              TARGET_BRANCH: ${{ atomgit.base_ref }}
              WORK_TREE: ${{ steps.checkout.outputs.path }}
            run: |
              # The images leave it to each job to set the toolkit's variables.
              for setup in /home/*/Ascend/cann/bin/setenv.bash /usr/local/Ascend/cann/bin/setenv.bash; do
                if [ -f "$setup" ]; then . "$setup" || true; break; fi
              done
              set -e
              tool=$(mktemp -d)
              curl --fail --location --output "$tool/package" "$CANN_TIDY_URL"
              tar -xzf "$tool/package" --strip-components=1 -C "$tool"
              cd "$WORK_TREE"
              # The merge base must be in the clone.
              if [ "$(git rev-parse --is-shallow-repository)" = true ]; then git fetch --unshallow origin; fi
              git fetch origin "+refs/heads/$TARGET_BRANCH:refs/remotes/origin/$TARGET_BRANCH"
              "$tool/bin/cann-tidy" sdk show
              "$tool/bin/cann-tidy" budget --against "origin/$TARGET_BRANCH" \
                --format markdown -o "$ATOMGIT_STEP_SUMMARY"
