formatVersion: 1
id: config-url-invalid
summary: A URL in etcd's settings does not parse, or two members share a peer URL
severity: error
why: >-
  etcd refuses to start unless each URL is scheme://host:port, with an IPv6 host in brackets, no path, and
  an address where it is to listen.
fix: |
  Write each URL as https://10.0.0.1:2380 or https://[fd00::1]:2380, and give each member in initial-cluster its own.
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready, config-initial-cluster-mismatch, member-peer-url-mismatch]
checks:
  - name: form
    forEach:
      instance: cluster.instances
      url: instance.urls
    assert: url.fault == ''
    node: instance.owner
    message: "etcd on {{ instance.owner }} cannot start: {{ url }} in {{ url.setting }} {{ url.fault }}"
    key: url.setting
    fix: Write it as scheme://host:port, with an IPv6 host in brackets.
    evidence:
      - {at: url, label: "in {{ instance }}"}
  - name: shared
    forEach:
      instance: cluster.instances
      url: instance.urls
    variables:
      twins: shown(instance.urls).filter(u, u.setting == url.setting && u != url && u.canonical == url.canonical)
    when: url.setting == 'initial-cluster'
    assert: "!twins.exists(u, true)"
    node: instance.owner
    message: "etcd on {{ instance.owner }} cannot start: initial-cluster has {{ url }} more than once"
    fix: Give each member its own peer URL.
    evidence:
      - {at: url, label: "{{ url.memberName }}'s"}
tests:
  - name: IPv6 without brackets
    files: {etcd.env: "ETCD_NAME=a\nETCD_LISTEN_PEER_URLS=https://fd00::1:2380"}
    expect: [{subject: a, message: without brackets}]
  - name: no port, and a name to listen on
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
