# Copy to .github/workflows/cann-tidy.yml, and set the repository variable
# CANN_TIDY_URL to where you keep cann-tidy's .tar.gz for x86_64.
name: cann-tidy
on: pull_request
permissions:
  actions: read # A private repository needs this to upload SARIF.
  contents: read
  security-events: write
defaults:
  run:
    shell: bash # With pipefail.
jobs:
  budget:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The merge base must be in the clone.
          persist-credentials: false
      - uses: actions/cache@v4
        with:
          path: ~/.cache/cann-tidy
          key: cann-tidy-${{ github.base_ref }}-${{ github.sha }}
          restore-keys: cann-tidy-${{ github.base_ref }}-
      - name: Install cann-tidy and the toolkit's headers
        env:
          CANN_TIDY_URL: ${{ vars.CANN_TIDY_URL }}
        run: |
          curl --fail --location "$CANN_TIDY_URL" | sudo tar -xz --strip-components=1 -C /usr/local
          # A release branch, such as 9.0.0, needs the headers of that release.
          if [[ $GITHUB_BASE_REF == [0-9]*.[0-9]*.[0-9]* ]]; then
            cann-tidy sdk fetch --branch "$GITHUB_BASE_REF"
          else
            cann-tidy sdk fetch
          fi
      - name: Fail on new findings
        run: |
          cann-tidy budget --against "origin/$GITHUB_BASE_REF" --format sarif -o "$RUNNER_TEMP/cann-tidy.sarif" || test $? = 1
          echo "SARIF=$RUNNER_TEMP/cann-tidy.sarif" >> "$GITHUB_ENV"
          cann-tidy budget --against "origin/$GITHUB_BASE_REF" --format markdown -o "$GITHUB_STEP_SUMMARY"
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && env.SARIF != '' }}
        with:
          sarif_file: ${{ env.SARIF }}
