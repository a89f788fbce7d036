# Copy to .github/workflows/cann-tidy.yml, and set the repository variable
# CANN_TIDY_URL to where you keep cann-tidy's .tar.gz.
name: cann-tidy
on: pull_request
permissions:
  contents: read
  security-events: write
jobs:
  budget:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The merge base must be in the clone.
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/cann-tidy
            ~/.local/share/cann-tidy
          key: cann-tidy-${{ github.sha }}
          restore-keys: cann-tidy-
      - name: Install cann-tidy and the toolkit's headers
        env:
          CANN_TIDY_URL: ${{ vars.CANN_TIDY_URL }}
        run: |
          sudo apt-get update && sudo apt-get install --yes nlohmann-json3-dev
          curl --fail --location "$CANN_TIDY_URL" | sudo tar -xz --strip-components=1 -C /usr/local
          test -d ~/.local/share/cann-tidy/sdk || cann-tidy sdk fetch
      - name: Fail on new findings
        run: |
          cann-tidy budget --against "origin/$GITHUB_BASE_REF" --format sarif -o cann-tidy.sarif || test $? = 1
          cann-tidy budget --against "origin/$GITHUB_BASE_REF" --format markdown -o "$GITHUB_STEP_SUMMARY"
      - uses: github/codeql-action/upload-sarif@v3
        if: ${{ !cancelled() && hashFiles('cann-tidy.sarif') != '' }}
        with:
          sarif_file: cann-tidy.sarif
