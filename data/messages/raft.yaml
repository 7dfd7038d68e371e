# Elections. raft formats its own text, so these stand inside the `msg` of a structured line.

- id: leader-elected
  meaning: The member learned of a new leader.
  source: raft, node.go
  containers: [etcd]
  timeline: {kind: election}
  text:
    - 'raft\.node: \w+ elected leader \w+ at term(?: \d+)?'
    - 'raft\.node: \w+ changed leader from \w+ to(?: \w+ at term \d+)?'
  examples:
    - line: '{"level":"info","logger":"raft","msg":"raft.node: 1a elected leader 1b at term 8"}'
    - line: "raft2025/06/02 09:00:00 INFO: raft.node: 1a changed leader from 1b to 1c at term 9"
  nearMisses:
    - "raft.node: 1a lost leader 1b at term 8"

- id: election-started
  meaning: The member has heard from no leader, and asks for votes.
  source: raft, raft.go
  containers: [etcd]
  groups: {campaign: Always set. It marks this message in a signature that has several.}
  text: ['(?P<campaign>is starting a new election) at term']
  examples:
    - {line: 1a is starting a new election at term 8, groups: {campaign: is starting a new election}}
  nearMisses:
    - 1a became follower at term 8

- id: leader-lost-quorum
  meaning: The leader stepped down, because it no longer hears from a majority.
  source: raft, raft.go
  containers: [etcd]
  text: [stepped down to follower since quorum is not active]
  examples:
    - line: '{"level":"warn","logger":"raft","msg":"1a stepped down to follower since quorum is not active"}'
  nearMisses:
    - 1a became follower at term 8

- id: no-leader
  meaning: The member fails its health probe, because it has no leader.
  source: etcd, etcdhttp/health.go
  containers: [etcd]
  text:
    - 'serving /health false; no leader'
    - '/health error; no leader'
  examples:
    - line: '{"level":"warn","msg":"serving /health false; no leader"}'
    - line: 'etcdserver/api/etcdhttp: /health error; no leader (status code 503)'
  nearMisses:
    - '{"level":"debug","msg":"serving /health true"}'

- id: read-index-timed-out
  meaning: A linearizable read got no answer from a majority in time.
  source: etcd, etcdserver/v3_server.go
  containers: [etcd]
  cause: its reads wait in vain for a majority of the voters
  fix: Check that the cluster has a leader. Then check the leader's disk, and the network between the members.
  text:
    - 'timed out waiting for read index response'
  examples:
    - line: '{"level":"warn","msg":"timed out waiting for read index response (local node might have slow network)"}'
  nearMisses:
    - '{"level":"warn","msg":"waiting for ReadIndex response took too long, retrying"}'
