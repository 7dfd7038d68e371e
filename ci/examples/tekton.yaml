# Run it in the cluster that is to be upgraded, as the account in ci/rbac:
#   tkn task start etcd-gate -n etcdlint -s etcdlint -p image=IMAGE -p version=4.19.3
apiVersion: tekton.dev/v1
kind: Task
metadata:
  name: etcd-gate
  namespace: etcdlint
spec:
  description: Fails unless it is safe to upgrade. While every blocker is transient, it waits and asks again.
  params:
    - {name: image, type: string, description: "An image with etcdlint, and oc or kubectl"}
    - {name: version, type: string, description: The version to upgrade to}
    - {name: attempts, type: string, default: "30", description: "How many times to try, one minute apart"}
  steps:
    - name: gate
      image: $(params.image)
      # Parameters are passed as variables, so that they cannot inject code into the script.
      env:
        - {name: TARGET, value: $(params.version)}
        - {name: ATTEMPTS, value: $(params.attempts)}
      script: |
        #!/bin/sh
        while :; do
          status=0
          report=$(etcdlint gate --live --to "$TARGET") || status=$?
          printf '%s\n' "$report"
          ATTEMPTS=$((ATTEMPTS - 1))
          [ "$ATTEMPTS" -gt 0 ] || exit "$status"
          case $report in
            wait:*) sleep 60 ;;
            *) exit "$status" ;;
          esac
        done
