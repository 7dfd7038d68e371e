# Both hooks run the etcdlint on your PATH.
- id: etcdlint
  name: etcdlint
  description: Check each changed etcd static-pod manifest separately.
  entry: etcdlint check --each
  language: system
  files: (^|/)etcd(-pod)?\.ya?ml$
- id: etcdlint-rules
  name: etcdlint rule tests
  description: Run the tests of each changed rule in etcdlint-rules/.
  entry: etcdlint test
  language: system
  files: ^etcdlint-rules/.*\.ya?ml$
  exclude: /fixtures/
  require_serial: true
