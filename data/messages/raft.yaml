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
