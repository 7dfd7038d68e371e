formatVersion: 1
id: config-insecure-url
summary: etcd listens on the network without TLS, or without asking for a certificate
severity: error
why: >-
  Whoever reaches such a port can read every Secret and write any object, or join as a peer. Metrics ports,
  loopback and unix sockets are exempt.
fix: |
  Use https URLs with cert-file, key-file and trusted-ca-file, and set client-cert-auth; for peers, the same with the peer- prefix.
checks:
  - name: plain
    forEach:
      instance: cluster.instances
      url: instance.urls
    when: url.setting in ['listen-client-urls', 'listen-client-http-urls', 'listen-peer-urls']
    assert: "!url.text.lowerAscii().startsWith('http://') || url.isLocal"
    node: instance.owner
    key: url.setting
    message: "etcd on {{ instance.owner }} listens at {{ url }} without TLS"
    fix: Use https, with client certificates.
    evidence:
      - {at: url, label: "{{ url.setting }} in {{ instance }}"}
  - name: anonymous
    forEach:
      instance: cluster.instances
      url: instance.urls
    variables:
      prefix: "url.setting == 'listen-peer-urls' ? 'peer-' : ''"
      authority: instance.setting(prefix + 'trusted-ca-file')
    when: url.setting in ['listen-client-urls', 'listen-peer-urls'] && url.text.lowerAscii().startsWith('https://')
    # An authority alone makes etcd ask for a certificate.
    assert: instance.isOn(prefix + 'client-cert-auth') || (authority != null && authority != '') || url.isLocal
    node: instance.owner
    key: url.setting
    message: "etcd on {{ instance.owner }} asks for no certificate at {{ url }}"
    fix: Set {{ prefix }}client-cert-auth and {{ prefix }}trusted-ca-file.
    evidence:
      - {at: url, label: "{{ url.setting }} in {{ instance }}"}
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
