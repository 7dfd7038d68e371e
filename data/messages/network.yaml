# Connections between members. tls.yaml has the failures that concern certificates.

- id: peer-active
  meaning: The member is connected to a peer.
  source: etcd, rafthttp/peer_status.go
  containers: [etcd]
  groups: {memberId: The peer's ID.}
  json:
    - {msg: peer became active, fields: {peer-id: '^(?P<memberId>[0-9a-f]+)'}}
  text: ['"msg":"peer became active","peer-id":"(?P<memberId>[0-9a-f]+)']
  examples:
    - {line: '{"level":"info","msg":"peer became active","peer-id":"1b"}', groups: {memberId: 1b}}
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
