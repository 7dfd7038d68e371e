formatVersion: 2
id: config-ciphers-with-tls13
summary: Cipher suites are listed although only TLS 1.3 is allowed
severity: error
why: >-
  Go does not allow the cipher suites of TLS 1.3 to be configured, so etcd refuses to start with both settings.
fix: |
  Remove cipher-suites, or allow TLS 1.2 again.
  {{ cluster.advice.changeSetting }}
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready]
checks:
  - name: both
    forEach:
      instance: cluster.instances
    variables:
      minimumVersion: instance.setting('tls-min-version')
      ciphers: instance.setting('cipher-suites')
    assert: minimumVersion != 'TLS1.3' || ciphers == null || ciphers == ''
    node: instance.owner
    message: "etcd on {{ instance.owner }} cannot start with cipher suites and a minimum of TLS 1.3"
    fix: Remove cipher-suites.
    evidence:
      - {at: ciphers, label: "in {{ instance }}"}
      - {at: minimumVersion, label: the minimum TLS version}
tests:
  - name: both settings are given
    files: {etcd.env: "ETCD_NAME=a\nETCD_TLS_MIN_VERSION=TLS1.3\nETCD_CIPHER_SUITES=TLS_AES_128_GCM_SHA256"}
    expect: [a]
  - name: the operator's variable without the ETCD_ prefix has no effect
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "export CIPHER_SUITES=TLS_AES_128_GCM_SHA256\nexec etcd --tls-min-version=TLS1.3"}]
    expect: []
