# Which members a cluster has, and the members that do not belong to it.

- id: member-url
  meaning: A member, which may be any, has this peer URL.
  source: etcd, membership/cluster.go, rafthttp/transport.go and etcdserver/cluster_util.go
  containers: [etcd]
  groups: {memberId: The member's ID., url: Its peer URL.}
  json:
    - msg: failed to reach the peer URL
      fields: {address: '^(?P<url>[^"]+)', remote-member-id: '^(?P<memberId>[0-9a-f]+)'}
  text:
    - 'added member (?P<memberId>[0-9a-f]+) \[(?P<url>\w+://[^ ]+?)(?:\] | )'
    - '-peer-id":"(?P<memberId>[0-9a-f]+)","[a-z-]+-peer-urls":\["(?P<url>[^"]+)'
    - 'failed to reach the peerURL\((?P<url>[^)]+)\) of member (?P<memberId>[0-9a-f]+)'
    - 'failed to reach the peer URL","address":"(?P<url>[^"]+)","remote-member-id":"(?P<memberId>[0-9a-f]+)'
  examples:
    - line: "etcdserver/membership: added member 1b [https://10.0.0.2:2380] to cluster 9f"
      groups: &member {memberId: 1b, url: "https://10.0.0.2:2380"}
    - line: &added '{"level":"info","msg":"added member","local-member-id":"1a","added-peer-id":"1b","added-peer-peer-urls":["https://10.0.0.2:2380"]}'
      groups: *member
    - {line: "etcdserver: failed to reach the peerURL(https://10.0.0.2:2380) of member 1b (EOF)", groups: *member}
    - line: '{"level":"warn","msg":"failed to reach the peer URL","address":"https://10.0.0.2:2380/version","remote-member-id":"1b"}'
      groups: {memberId: 1b, url: "https://10.0.0.2:2380/version"}
  nearMisses:
    - '{"level":"info","msg":"starting remote peer","remote-peer-id":"1b"}'

- id: member-added
  meaning: A member was added. etcd logs this again at a launch, when it replays its log.
  source: etcd, membership/cluster.go
  containers: [etcd]
  groups: {memberId: The new member's ID., url: Its peer URL.}
  json:
    - msg: added member
      fields: {added-peer-id: '^(?P<memberId>[0-9a-f]+)$', added-peer-peer-urls: '^\["(?P<url>[^"]+)'}
  text:
    - '"msg":"added member".*"added-peer-id":"(?P<memberId>[0-9a-f]+)","added-peer-peer-urls":\["(?P<url>[^"]+)'
  examples:
    - {line: *added, groups: *member}
  nearMisses:
    - '{"level":"info","msg":"recovered/added member from store","recovered-remote-peer-id":"1b"}'

- id: configuration-has-learners
  meaning: The membership changed, and includes a learner.
  source: raft, raft.go
  containers: [etcd]
  text: ['switched to configuration voters=.* learners=']
  examples:
    - line: '{"level":"info","logger":"raft","msg":"1a switched to configuration voters=(26) learners=(27)"}'
  nearMisses:
    - '{"level":"info","logger":"raft","msg":"1a switched to configuration voters=(26 27)"}'

- id: learner-refused-call
  meaning: A client's call reached a learner, which serves almost none.
  source: etcd, api/v3rpc/rpctypes/error.go
  containers: [etcd-operator, client, etcd]
  text: [rpc not supported for learner]
  examples:
    - line: "Error: etcdserver: rpc not supported for learner"
  nearMisses:
    - "etcdserver: can only promote a learner member which is in sync with leader"

- id: own-member-removed
  meaning: The member that writes the log was removed from the cluster, and stops.
  source: etcd, rafthttp and etcdserver/server.go
  containers: [etcd]
  text: [the member has been permanently removed from the cluster]
  examples:
    - line: '{"level":"warn","msg":"server error","error":"the member has been permanently removed from the cluster"}'
  nearMisses:
    - '{"level":"info","msg":"removed member","removed-remote-peer-id":"1b"}'

- id: removed-peer-rejected
  meaning: A member that was removed is still running, and tried to connect.
  source: etcd, rafthttp/http.go
  containers: [etcd]
  groups: {memberId: The removed member's ID.}
  json:
    - msg: rejected stream from remote peer because it was removed
      fields: {remote-peer-id-from: '^(?P<memberId>[0-9a-f]+)'}
  text:
    - 'rejected the stream from peer (?P<memberId>[0-9a-f]+) since it was removed'
    - 'rejected stream from remote peer because it was removed.*remote-peer-id-from\W+(?P<memberId>[0-9a-f]+)'
  examples:
    - {line: "rafthttp: rejected the stream from peer 1b since it was removed", groups: {memberId: 1b}}
    - line: '{"level":"warn","msg":"rejected stream from remote peer because it was removed","local-member-id":"1a","remote-peer-id-from":"1b"}'
      groups: {memberId: 1b}
  nearMisses:
    - '{"level":"warn","msg":"failed to find remote peer in cluster","remote-peer-id-from":"1b"}'

- id: new-cluster-forced
  meaning: The member was started with force-new-cluster, which removes every other member.
  source: etcd, etcdserver/raft.go
  containers: [etcd]
  text: ['forcing restart (?:of )?member']
  examples:
    - line: '{"level":"info","msg":"forcing restart member","cluster-id":"9f","local-member-id":"1a"}'
    - line: "etcdserver: forcing restart of member 1a in cluster 9f at commit index 13"
  nearMisses:
    - "etcdserver: restarting member 1a in cluster 9f at commit index 13"

- id: cluster-id-mismatch
  meaning: A peer belongs to another cluster. Both sides log it.
  source: etcd, rafthttp/http.go and rafthttp/stream.go
  containers: [etcd]
  groups:
    memberId: The peer's ID. Only the side that dialled logs it.
    ours: The cluster ID of the member that writes the log.
    theirs: The peer's cluster ID.
  json:
    - msg: request sent was ignored by remote peer due to cluster ID mismatch
      fields:
        msg: due to cluster ID mismatch
        remote-peer-id: '^(?P<memberId>\w+)'
        remote-peer-cluster-id: '^(?P<theirs>\w+)'
        local-member-cluster-id: '^(?P<ours>\w+)'
    - msg: request cluster ID mismatch
      fields: {local-member-cluster-id: '^(?P<ours>\w+)', remote-peer-cluster-id: '^(?P<theirs>\w+)'}
  text:
    - 'cluster ID mismatch: (?:peer|remote)\[(?P<memberId>\w+)\]=(?P<theirs>\w+), local=(?P<ours>\w+)'
    - 'due to cluster ID mismatch\W+remote-peer-id\W+(?P<memberId>\w+)\W+remote-peer-cluster-id\W+(?P<theirs>\w+).*local-member-cluster-id\W+(?P<ours>\w+)'
    - 'request cluster ID mismatch \(got (?P<theirs>\w+) want (?P<ours>\w+)'
    - 'request cluster ID mismatch.*local-member-cluster-id\W+(?P<ours>\w+).*remote-peer-cluster-id\W+(?P<theirs>\w+)'
  examples:
    - line: "rafthttp: request sent was ignored (cluster ID mismatch: peer[1b]=bb, local=aa)"
      groups: {memberId: 1b, ours: aa, theirs: bb}
    - line: '{"level":"warn","msg":"request sent was ignored by remote peer due to cluster ID mismatch","remote-peer-id":"1b","remote-peer-cluster-id":"bb","local-member-id":"1a","local-member-cluster-id":"aa"}'
      groups: {memberId: 1b, ours: aa, theirs: bb}
    - {line: "rafthttp: request cluster ID mismatch (got bb want aa)", groups: {ours: aa, theirs: bb}}
    - line: '{"level":"warn","msg":"request cluster ID mismatch","local-member-cluster-id":"aa","remote-peer-cluster-id":"bb"}'
      groups: {ours: aa, theirs: bb}
  nearMisses:
    - '{"level":"info","msg":"starting local member","cluster-id":"aa"}'

- id: server-not-a-member
  meaning: k3s or RKE2 does not find this server's name and address in the member list.
  source: k3s, pkg/etcd/etcd.go
  containers: [etcd]
  groups:
    found: The members' names and peer URLs.
    expected: This server's name and peer URL.
  text:
    - 'not a member of the etcd cluster\. Found \[(?P<found>[^\]]*(?:\]:[^\]]*)*)\], expect: (?P<expected>[^\s"]+)'
  examples:
    - line: 'level=info msg="Failed to test data store connection: this server is a not a member of the etcd cluster. Found [a-1=https://10.0.0.1:2380], expect: a-1=https://10.0.0.9:2380"'
      groups: {found: 'a-1=https://10.0.0.1:2380', expected: 'a-1=https://10.0.0.9:2380'}
  nearMisses:
    - 'level=info msg="Starting etcd to join cluster with members [a-1=https://10.0.0.1:2380]"'
