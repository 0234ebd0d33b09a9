# A self-hosted runner executes whatever it checks out. So no pull request starts this workflow:
# only code that someone with write access has pushed.
name: GPU

on:
  push:
    branches: [main]
    paths: [recipes/**, danfang/**, .github/workflows/gpu.yml, "!recipes/**/record.json"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: gpu-${{ github.ref }}

jobs:
  gpu:
    # Without runners the jobs would wait in the queue for a day.
    if: vars.GPU_RUNNERS == 'true'
    strategy:
      fail-fast: false
      matrix:
        framework: [torch, tensorflow, paddle]
    runs-on: [self-hosted, linux, gpu, "${{ matrix.framework }}"]
    timeout-minutes: 180
    env:
      FRAMEWORK: ${{ matrix.framework }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Use this framework's own environment
        run: |
          test -x "$HOME/danfang-$FRAMEWORK/bin/python" || { echo "Set up ~/danfang-$FRAMEWORK: see docs/en/runners.md"; exit 1; }
          echo "$HOME/danfang-$FRAMEWORK/bin" >> "$GITHUB_PATH"
      - name: Check and record
        run: pytest recipes -m gpu --require "$FRAMEWORK" --write-records
      - name: Export, after a second try of what failed
        if: ${{ !cancelled() }}
        run: python -m danfang record --device gpu -f "$FRAMEWORK" --resume --export "gpu-$FRAMEWORK.json"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: gpu-${{ matrix.framework }}
          path: gpu-${{ matrix.framework }}.json
