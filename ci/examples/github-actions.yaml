# Copy to .github/workflows/etcdlint.yaml. The runner needs etcdlint, and oc or kubectl, on its PATH and a route
# to the cluster. The secret KUBECONFIG_DATA holds a kubeconfig for the account in ci/rbac.
name: etcdlint
on:
  pull_request:
    paths: ["cluster/**"]
  workflow_dispatch:
    inputs:
      version:
        description: The version to upgrade to
        required: true
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  admit:
    if: github.event_name == 'pull_request'
    runs-on: self-hosted
    steps:
      - uses: actions/checkout@v4
      - name: Check the manifests
        env:
          KUBECONFIG_DATA: ${{ secrets.KUBECONFIG_DATA }}
        run: |
          export KUBECONFIG="$RUNNER_TEMP/kubeconfig"
          (umask 077 && printf '%s\n' "$KUBECONFIG_DATA" >"$KUBECONFIG")
          kubectl kustomize cluster |
            etcdlint admit --live --apply - --format github --output markdown="$GITHUB_STEP_SUMMARY"
  gate:
    if: github.event_name == 'workflow_dispatch'
    runs-on: self-hosted
    steps:
      - uses: actions/checkout@v4
      - name: Is it safe to upgrade?
        env:
          KUBECONFIG_DATA: ${{ secrets.KUBECONFIG_DATA }}
          TARGET: ${{ inputs.version }}
        run: |
          export KUBECONFIG="$RUNNER_TEMP/kubeconfig"
          (umask 077 && printf '%s\n' "$KUBECONFIG_DATA" >"$KUBECONFIG")
          etcdlint gate --live --to "$TARGET" --format github --output markdown="$GITHUB_STEP_SUMMARY"
