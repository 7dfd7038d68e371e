# Include from .gitlab-ci.yml. ETCDLINT_IMAGE names an image with etcdlint, and oc or kubectl. KUBECONFIG is a
# variable of type File, for the account in ci/rbac. To run the gate, start a pipeline with TARGET set.
.etcdlint:
  image: $ETCDLINT_IMAGE
  artifacts:
    when: always
    paths: [etcdlint.html]
    reports:
      junit: etcdlint.xml

etcd-admit:
  extends: .etcdlint
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
      changes: ["cluster/**/*"]
  script:
    - kubectl kustomize cluster >rendered.yaml
    - etcdlint admit --live --apply rendered.yaml --output junit=etcdlint.xml --output html=etcdlint.html

etcd-gate:
  extends: .etcdlint
  rules:
    - if: $TARGET
  script:
    - etcdlint gate --live --to "$TARGET" --output junit=etcdlint.xml --output html=etcdlint.html
