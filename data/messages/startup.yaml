# What a member prints while it starts, and what identifies it. docs/messages.md describes the format.

- id: server-starting
  meaning: etcd was launched. The structured line holds its settings.
  source: etcd, embed/etcd.go and etcdmain/etcd.go
  containers: [etcd]
  timeline: {kind: restart}
  json:
    - {msg: starting an etcd server, quotesObject: true}
  text:
    - '\{.*"msg":"starting an etcd server".*\}'
    - 'etcd Version: '
  examples:
    - line: &starting '{"level":"info","msg":"starting an etcd server","etcd-version":"3.5.21","name":"cp-1","initial-advertise-peer-urls":["https://10.0.0.1:2380"]}'
    - line: &version '2025-06-02 09:00:00.000000 I | etcdmain: etcd Version: 3.4.37'
  nearMisses:
    - '{"level":"info","msg":"starting etcd server","local-server-version":"3.5.21"}'
    - '{"level":"info","msg":"starting an etcd server","etcd-vers'

- id: command-line
  meaning: The arguments that etcd was launched with, from 3.5 on.
  source: etcd, etcdmain/etcd.go
  containers: [etcd]
  json:
    - {msg: "Running: ", fields: {args: '^'}, quotesObject: true}
  text:
    - '\{.*"msg":"Running: ","args":.*\}'
  examples:
    - line: '{"level":"info","msg":"Running: ","args":["etcd","--name=cp-1"]}'
  nearMisses:
    - '{"level":"warn","msg":"Running http and grpc server on single port. This is not recommended for production."}'

- id: server-version
  meaning: The version of etcd that was launched.
  source: etcd, embed/etcd.go and etcdmain/etcd.go
  containers: [etcd]
  groups: {version: The version.}
  json:
    - {msg: starting an etcd server, fields: {etcd-version: '^\W*(?P<version>\d[\w.]*)'}}
  text:
    - 'starting an etcd server.*?etcd-version\W+(?P<version>\d[\w.]*)'
    - 'etcd Version: (?P<version>\d[\w.]*)'
  examples:
    - {line: *starting, groups: {version: 3.5.21}}
    - {line: *version, groups: {version: 3.4.37}}
  nearMisses:
    - '2025-06-02 09:00:00.000000 I | etcdmain: Go Version: go1.22.2'

- id: own-name
  meaning: The name of the member that writes the log.
  source: etcd, embed/etcd.go and etcdserver/server.go
  containers: [etcd]
  groups: {name: The member's name.}
  json:
    - {msg: starting an etcd server, fields: {name: '^(?P<name>[^"]+)'}}
  text:
    - 'starting an etcd server.*?"name":"(?P<name>[^"]+)'
    - '(?:local-member-attributes\W+|published \{)Name:(?P<name>\S+) ClientURLs:\['
    - 'etcdserver: name = (?P<name>\S+)'
    - 'embed: name = (?P<name>\S+)'
  examples:
    - {line: *starting, groups: {name: cp-1}}
    - line: &published '{"level":"info","msg":"published local member to cluster through raft","local-member-id":"1a","local-member-attributes":"{Name:cp-1 ClientURLs:[https://10.0.0.1:2379]}"}'
      groups: {name: cp-1}
    - {line: "etcdserver: name = cp-1", groups: {name: cp-1}}
    - {line: "embed: name = cp-1", groups: {name: cp-1}}
  nearMisses:
    - '{"level":"info","msg":"starting an etcd server","name":""}'

- id: own-id
  meaning: The ID of the member that writes the log.
  source: etcd, most structured lines and etcdserver/raft.go; raft, node.go
  containers: [etcd]
  groups: {memberId: The member's ID.}
  text:
    - '"local-member-id":"(?P<memberId>[0-9a-f]{2,16})"'
    - 'starting member (?P<memberId>[0-9a-f]+) in cluster'
    - 'raft\.node: (?P<memberId>[0-9a-f]+) elected leader'
  examples:
    - {line: *published, groups: {memberId: 1a}}
    - {line: "etcdserver: restarting member 1a in cluster 9f at commit index 13", groups: {memberId: 1a}}
    - {line: "raft.node: 1a elected leader 1b at term 8", groups: {memberId: 1a}}
  nearMisses:
    - '{"level":"info","msg":"starting remote peer","remote-peer-id":"1b"}'

- id: own-url
  meaning: A URL of the member that writes the log.
  source: etcd, embed/etcd.go and etcdserver/server.go
  containers: [etcd]
  groups: {url: Its first client URL or peer URL.}
  text:
    - '(?:local-member-attributes\W+|published \{)Name:\S+ ClientURLs:\[(?P<url>\w+://\S+?)(?:\]\}| )'
    - '"initial-advertise-peer-urls":\["(?P<url>[^"]+)'
    - 'initial advertise peer URLs = (?P<url>[^,\s]+)'
  examples:
    - {line: *published, groups: {url: "https://10.0.0.1:2379"}}
    - {line: *starting, groups: {url: "https://10.0.0.1:2380"}}
    - {line: "embed: initial advertise peer URLs = https://10.0.0.1:2380", groups: {url: "https://10.0.0.1:2380"}}
  nearMisses:
    - '{"level":"info","msg":"configuring peer listeners","listen-peer-urls":["https://0.0.0.0:2380"]}'

- id: listening-for-peers
  meaning: The member listens for its peers at this address.
  source: etcd, embed/etcd.go
  containers: [etcd]
  groups: {at: The host and port.}
  json:
    - {msg: serving peer traffic, fields: {address: '^(?P<at>[^"]+)'}}
  text:
    - 'listening for peers on (?:\w+://)?(?P<at>\S+:\d+)'
    - '"msg":"serving peer traffic","address":"(?P<at>[^"]+)'
  examples:
    - {line: '{"level":"info","msg":"serving peer traffic","address":"[::]:2380"}', groups: {at: "[::]:2380"}}
    - {line: "embed: listening for peers on https://10.0.0.1:2380", groups: {at: "10.0.0.1:2380"}}
  nearMisses:
    - '{"level":"info","msg":"stopped serving peer traffic","address":"10.0.0.1:2380"}'

- id: member-published
  meaning: The member has announced its name and client URLs to the cluster, which needs quorum.
  source: etcd, etcdserver/server.go
  containers: [etcd]
  text: [published local member to cluster through raft]
  examples:
    - line: *published
  nearMisses:
    - &unpublished '{"level":"warn","msg":"failed to publish local member to cluster through raft","publish-timeout":"7s","error":"etcdserver: request timed out"}'

- id: publish-timed-out
  meaning: The member could not announce itself, because it reaches no quorum.
  source: etcd, etcdserver/server.go
  containers: [etcd]
  json:
    - {msg: failed to publish local member to cluster through raft, fields: {error: '.*(?:request timed out|context deadline exceeded)'}}
  text:
    - 'publish error: etcdserver: request timed out'
    - 'failed to publish local member to cluster through raft.*(?:request timed out|context deadline exceeded)'
  examples:
    - line: *unpublished
    - line: "etcdserver: publish error: etcdserver: request timed out"
  nearMisses:
    - '{"level":"warn","msg":"failed to publish local member to cluster through raft","error":"etcdserver: server stopped"}'

- id: ready-to-serve
  meaning: The member has started, and serves clients.
  source: etcd, embed/serve.go
  containers: [etcd]
  text: [ready to serve client requests]
  examples:
    - line: '{"level":"info","msg":"ready to serve client requests"}'
  nearMisses:
    - '{"level":"info","msg":"serving metrics","address":"https://0.0.0.0:9978"}'

- id: server-stopping
  meaning: etcd got SIGTERM or SIGINT, and shuts down.
  source: etcd, pkg/osutil/interrupt_unix.go
  containers: [etcd]
  text:
    - 'received signal; shutting down'
    - 'received \w+ signal, shutting down'
  examples:
    - line: '{"level":"info","msg":"received signal; shutting down","signal":"terminated"}'
    - line: 'pkg/osutil: received terminated signal, shutting down...'
  nearMisses:
    - '{"level":"info","msg":"closing etcd server"}'
