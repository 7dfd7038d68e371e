# Connections between members. tls.yaml has the failures that concern certificates.

- id: peer-active
  meaning: The member is connected to a peer.
  source: etcd, rafthttp/peer_status.go
  containers: [etcd]
  groups: {memberId: The peer's ID.}
  json:
    - {msg: peer became active, fields: {peer-id: '^(?P<memberId>[0-9a-f]+)'}}
  text:
    - '"msg":"peer became active","peer-id":"(?P<memberId>[0-9a-f]+)'
    - 'rafthttp: peer (?P<memberId>[0-9a-f]+) became active'
  examples:
    - {line: '{"level":"info","msg":"peer became active","peer-id":"1b"}', groups: {memberId: 1b}}
    - line: 'rafthttp: peer 1b became active'
      groups: {memberId: 1b}
  nearMisses:
    - '{"level":"warn","msg":"peer became inactive (message send to peer failed)","peer-id":"1b"}'

- id: peer-unreachable
  meaning: No machine answers at a peer's URL.
  source: etcd, rafthttp/probing_status.go
  containers: [etcd]
  groups: {memberId: The peer's ID.}
  json:
    - msg: prober detected unhealthy status
      fields:
        error: '.*dial tcp \S+ (?:i/o timeout|connect: no route to host)'
        remote-peer-id: '^(?P<memberId>[0-9a-f]+)'
  text:
    - 'health check for peer (?P<memberId>[0-9a-f]+) could not connect: dial tcp \S+ (?:i/o timeout|connect: no route to host)'
    - 'prober detected unhealthy status.*remote-peer-id\W+(?P<memberId>[0-9a-f]+).*dial tcp \S+ (?:i/o timeout|connect: no route to host)'
  examples:
    - line: "rafthttp: health check for peer 1b could not connect: dial tcp 10.0.0.2:2380: i/o timeout"
      groups: {memberId: 1b}
    - line: &noRoute '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"dial tcp 10.0.0.2:2380: connect: no route to host"}'
      groups: {memberId: 1b}
  nearMisses:
    - &refused '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"dial tcp 10.0.0.2:2380: connect: connection refused"}'

# Every reboot logs many of these. The pattern has no groups, because capturing is slow.
- id: peer-port-refused
  meaning: A peer's machine answers, but nothing listens on its peer port.
  source: Go, package net
  containers: [etcd]
  text: [':2380: connect: connection refused']
  examples:
    - line: *refused
  nearMisses:
    - "dial tcp 10.0.0.2:9978: connect: connection refused"

- id: peer-dialled-through-proxy
  meaning: The member dials a peer through an HTTP proxy, and cannot connect to that proxy.
  source: Go, net/http; logged by etcd, rafthttp and etcdserver/cluster_util.go
  containers: [etcd]
  groups: {error: The error.}
  json:
    - msg: [prober detected unhealthy status, failed to reach the peer URL]
      fields: {error: '.*(?P<error>proxyconnect tcp: [^")]*)'}
  text:
    - '(?:health check for peer|prober detected unhealthy status|failed to dial|failed to reach the peer).*(?P<error>proxyconnect tcp: [^")]*)'
  examples:
    - line: '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"proxyconnect tcp: EOF"}'
      groups: {error: "proxyconnect tcp: EOF"}
  nearMisses:
    - *noRoute

- id: clock-drift
  meaning: A peer's clock differs from this member's by more than a second.
  source: etcd, rafthttp/probing_status.go
  containers: [etcd]
  groups: {memberId: The peer's ID.}
  json:
    - {msg: prober found high clock drift, fields: {remote-peer-id: '^(?P<memberId>[0-9a-f]+)'}}
  text:
    - 'prober found high clock drift.*remote-peer-id\W+(?P<memberId>[0-9a-f]+)'
    - 'clock difference against peer (?P<memberId>[0-9a-f]+) is too high'
  examples:
    - line: '{"level":"warn","msg":"prober found high clock drift","remote-peer-id":"1b","clock-drift":"4.1s"}'
      groups: {memberId: 1b}
    - {line: "rafthttp: the clock difference against peer 1b is too high [4.1s > 1s]", groups: {memberId: 1b}}
  nearMisses:
    - *refused

- id: peer-not-answering
  meaning: The member cannot open a connection to a peer. Every restart of that peer causes these lines for a while.
  source: etcd, rafthttp/probing_status.go
  containers: [etcd]
  cause: nothing answers at its peer URL
  fix: Read that member's own log. If it is running, check its peer URL and the firewall between the nodes.
  groups:
    memberId: The peer's ID.
  json:
    - {msg: prober detected unhealthy status, fields: {error: ^dial tcp, remote-peer-id: '^(?P<memberId>[0-9a-f]+)'}}
  text:
    - 'prober detected unhealthy status.*remote-peer-id\W+(?P<memberId>[0-9a-f]+).*dial tcp'
    - 'health check for peer (?P<memberId>[0-9a-f]+) could not connect: dial tcp'
  examples:
    - line: '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"dial tcp 10.0.0.2:2380: connect: connection refused"}'
      groups: {memberId: '1b'}
    - line: 'rafthttp: health check for peer 1b could not connect: dial tcp 10.0.0.2:2380: i/o timeout'
      groups: {memberId: '1b'}
  nearMisses:
    - '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"EOF"}'

- id: name-unresolved
  meaning: A host name that the member dials does not resolve.
  source: Go, net/dnsclient_unix.go
  containers: [etcd]
  cause: its host name does not resolve
  fix: Repair that name in DNS or /etc/hosts, on every member's node.
  text:
    - 'dial tcp: lookup \S+(?: on \S+)? no such host'
  examples:
    - line: '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"dial tcp: lookup cp-2 on 10.0.0.2:53: no such host"}'
  nearMisses:
    - '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"dial tcp 10.0.0.2:2380: i/o timeout"}'

- id: peer-version-incompatible
  meaning: The versions of this member and a peer are more than one minor version apart.
  source: etcd, etcdserver/cluster_util.go and rafthttp/stream.go
  containers: [etcd]
  cause: its etcd version does not fit a peer's
  fix: Run the same minor version on every member, and then upgrade by one minor version at a time.
  text:
    - 'cluster version of remote member is not compatible'
    - 'due to server version incompatibility'
  examples:
    - line: '{"level":"warn","msg":"cluster version of remote member is not compatible; too low"}'
    - line: '{"level":"warn","msg":"request sent was ignored by remote peer due to server version incompatibility"}'
  nearMisses:
    - '{"level":"info","msg":"cluster version differs from storage version"}'
