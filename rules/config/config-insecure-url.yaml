formatVersion: 2
id: config-insecure-url
summary: etcd listens on the network without TLS, or without requiring a client certificate
severity: error
why: >-
  Anyone who can reach such a port can read every Secret and write any object, or join as a peer. Metrics ports,
  loopback addresses and unix sockets are exempt.
fix: |
  Use https URLs, and set cert-file, key-file, trusted-ca-file and client-cert-auth. For peers, set the same settings with the peer- prefix.
  {{ cluster.advice.changeSetting }}
checks:
  - name: plain
    forEach: &each
      instance: cluster.instances
      url: instance.urls
    when: url.setting in ['listen-client-urls', 'listen-client-http-urls', 'listen-peer-urls']
    assert: url.scheme != 'http' || url.isLocal
    node: instance.owner
    key: url.setting
    message: "etcd on {{ instance.owner }} listens at {{ url }} without TLS"
    fix: Use https, with client certificates.
    evidence: &evidence
      - {at: url, label: "{{ url.setting }} in {{ instance }}"}
  - name: anonymous
    forEach: *each
    variables:
      prefix: "url.setting == 'listen-peer-urls' ? 'peer-' : ''"
      caFile: instance.setting(prefix + 'trusted-ca-file')
      # A CA file alone also makes etcd require a certificate.
      requiresCertificate: instance.isOn(prefix + 'client-cert-auth') || (caFile != null && caFile != '')
    when: url.setting in ['listen-client-urls', 'listen-peer-urls'] && url.scheme == 'https'
    assert: requiresCertificate || url.isLocal
    node: instance.owner
    key: url.setting
    message: "etcd on {{ instance.owner }} does not require a client certificate at {{ url }}"
    fix: Set {{ prefix }}client-cert-auth and {{ prefix }}trusted-ca-file.
    evidence: *evidence
tests:
  - name: plain HTTP on every address
    files: {etcd.env: "ETCD_NAME=a\nETCD_LISTEN_CLIENT_URLS=http://127.0.0.1:2379,http://0.0.0.0:2379"}
    expect: [{subject: a, message: "0.0.0.0"}]
  - name: TLS with no client authentication
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "--peer-client-cert-auth=true", with: ""}]
    expect: [{subject: master-1, check: anonymous}]
  - name: metrics, loopback and a socket
    files: {etcd.env: "ETCD_LISTEN_METRICS_URLS=http://0.0.0.0:2381\nETCD_LISTEN_CLIENT_URLS=http://[::1]:2379,unixs://10.0.0.1:0"}
    expect: []
  - name: a masked address may be loopback
    files: {etcd.env: "ETCD_LISTEN_CLIENT_URLS=http://***HIDDEN***:2379"}
    expect: []
    status: skipped
