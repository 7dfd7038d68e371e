formatVersion: 2
id: config-url-invalid
summary: A URL in etcd's settings is invalid, or two members share a peer URL
severity: error
why: >-
  etcd starts only if each URL has the form scheme://host:port, with no path, and with an IPv6 address in
  brackets. A URL to listen on needs an IP address, not a host name.
fix: |
  Write each URL as https://10.0.0.1:2380 or https://[fd00::1]:2380, and give each member in initial-cluster its own URL.
  {{ cluster.advice.changeSetting }}
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready, config-initial-cluster-mismatch, member-peer-url-mismatch]
checks:
  - name: form
    forEach: &each
      instance: cluster.instances
      url: instance.urls
    assert: url.fault == ''
    node: instance.owner
    key: url.setting
    message: "etcd on {{ instance.owner }} cannot start: {{ url }} in {{ url.setting }} {{ url.fault }}"
    fix: Write it as scheme://host:port, with an IPv6 host in brackets.
    evidence:
      - {at: url, label: "in {{ instance }}"}
  - name: shared
    forEach: *each
    variables:
      duplicates: instance.urlsIn('initial-cluster').filter(u, u != url && u.canonical == url.canonical)
    when: url.setting == 'initial-cluster'
    assert: duplicates.isEmpty()
    node: instance.owner
    message: "etcd on {{ instance.owner }} cannot start: initial-cluster has {{ url }} more than once"
    fix: Give each member its own peer URL.
    evidence:
      - {at: url, label: "the entry for {{ url.memberName }}"}
tests:
  - name: IPv6 without brackets
    files: {etcd.env: "ETCD_NAME=a\nETCD_LISTEN_PEER_URLS=https://fd00::1:2380"}
    expect: [{subject: a, message: without brackets}]
  - name: no port, and a host name to listen on
    files: {etcd.env: "ETCD_ADVERTISE_CLIENT_URLS=https://10.0.0.1\nETCD_LISTEN_CLIENT_URLS=https://etcd.example.com:2379"}
    expect: [{message: no valid port}, {message: needs an address}]
  - name: one URL for two members
    files: {etcd.env: "ETCD_INITIAL_CLUSTER=a=https://10.0.0.1:2380,b=https://10.0.0.1:2380"}
    expect: [{check: shared}]
  - name: IPv6 with brackets
    fixture: healthy-ipv6
    expect: []
  - name: masked addresses are neither wrong nor equal
    files: {etcd.env: "ETCD_INITIAL_CLUSTER=a=https://***HIDDEN***:2380,b=https://***HIDDEN***:2380"}
    expect: []
    status: skipped
