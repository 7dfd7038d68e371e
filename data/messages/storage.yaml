# The disk, the write-ahead log, the database and snapshots.

- id: slow-disk
  meaning: A sync took over a second, or a heartbeat was late, which a slow sync usually causes.
  source: etcd, wal/wal.go and etcdserver/raft.go
  containers: [etcd]
  timeline: {kind: slow-disk}
  text: [slow fdatasync, sync duration of, failed to send out heartbeat]
  examples:
    - line: &slowSync '{"level":"warn","msg":"slow fdatasync","took":"1.9s","expected-duration":"1s"}'
    - line: "wal: sync duration of 1.4s, expected less than 1s"
    - line: "etcdserver: failed to send out heartbeat on time"
  nearMisses:
    - &slowRequest '{"level":"warn","msg":"apply request took too long","took":"101ms","expected-duration":"100ms"}'

- id: slow-request
  meaning: A request was slow. The cause may be the disk, the CPU or a large read.
  source: etcd, etcdserver/util.go and etcdserver/v3_server.go
  containers: [etcd]
  timeline: {kind: slow-request}
  text: [took too long]
  examples:
    - line: *slowRequest
  nearMisses:
    - *slowSync

- id: no-space-alarm
  meaning: A member's database reached its quota, so the cluster refuses writes.
  source: etcd, etcdserver/apply.go
  containers: [etcd, etcd-operator, client]
  json:
    - {msg: alarm raised, fields: {alarm: ^NOSPACE}}
  text:
    - 'alarm NOSPACE raised'
    - 'alarm raised\W+alarm\W+NOSPACE'
    - 'due to an alarm.*alarm:NOSPACE'
  examples:
    - line: "etcdserver: alarm NOSPACE raised by peer 1a"
    - line: '{"level":"warn","msg":"alarm raised","alarm":"NOSPACE","from":"1a"}'
    - line: '{"level":"warn","msg":"serving /health false due to an alarm","alarm":"memberID:1 alarm:NOSPACE "}'
  nearMisses:
    - '{"level":"warn","msg":"alarm raised","alarm":"CORRUPT","from":"1a"}'

- id: quota-exceeded
  meaning: A write was refused, because the database is at its quota.
  source: etcd, etcdserver.ErrNoSpace and api/v3rpc/rpctypes/error.go
  containers: [etcd, etcd-operator, client]
  text: ['etcdserver: no space', 'mvcc: database space exceeded']
  examples:
    - line: '{"level":"warn","msg":"message exceeded backend quota; raising alarm","error":"etcdserver: no space"}'
    - line: &quota "Error from server: etcdserver: mvcc: database space exceeded"
  nearMisses:
    - &diskFull "etcdserver: open /var/lib/etcd/member/wal/0.tmp: no space left on device"

- id: disk-full
  meaning: The file system that holds the data directory is full.
  source: The system's error ENOSPC, after the path of one of etcd's files
  containers: [etcd]
  cause: its disk has no space left
  fix: Free space on that file system, but delete nothing inside the data directory.
  text:
    - '(?:/member/|\.wal|\.snap|\.tmp|/db\b).*no space left on device'
    - '(?:"error":|[CEW] \| ).*no space left on device'
  examples:
    - line: *diskFull
    - line: '{"level":"fatal","msg":"failed to save Raft hard state and entries","error":"no space left on device"}'
  nearMisses:
    - "write /var/log/etcd.log: no space left on device"
    - *quota

- id: data-inconsistent
  meaning: The member's data differs from its peers' at the same revision.
  source: etcd, etcdserver/corrupt.go
  containers: [etcd]
  cause: its data differs from its peers'
  fix: Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
  text: [found data inconsistency with peers]
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"1a found data inconsistency with peers"}'
  nearMisses:
    - '{"level":"info","msg":"initial corruption checking passed; no corruption"}'

- id: crc-mismatch
  meaning: A record of the write-ahead log, or a snapshot file, fails its checksum.
  source: etcd, packages wal, walpb and snap
  containers: [etcd]
  cause: a record in its data directory fails its checksum
  fix: Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
  text: ['(?:wal|walpb|snap): crc mismatch']
  examples:
    - line: "read wal error (walpb: crc mismatch) and cannot be repaired"
  nearMisses:
    - "request cluster ID mismatch (got aa want bb)"

- id: snapshot-file-missing
  meaning: The database is older than the last raft snapshot, and the file that would replace it is missing.
  source: etcd, recoverSnapshotBackend
  containers: [etcd]
  cause: its database is older than its raft snapshot
  fix: Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
  text: [failed to find database snapshot file, recovering backend from snapshot error]
  examples:
    - line: '{"level":"panic","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot file (snap: snapshot file doesn''t exist)"}'
    - line: "etcdserver: recovering backend from snapshot error: database snapshot file path error"
  nearMisses:
    - '{"level":"info","msg":"recovered v3 backend from snapshot"}'

- id: wal-entry-too-large
  meaning: A record of the write-ahead log states an impossible length.
  source: etcd, package wal
  containers: [etcd]
  cause: its write-ahead log is damaged
  fix: Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
  text:
    - 'wal: max entry size limit exceeded'
    - '(?:"level":"fatal"| C \| ).*\[wal\] max entry size limit exceeded'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"wal: max entry size limit exceeded"}'
    - line: '{"level":"fatal","msg":"discovery failed","error":"unexpected EOF: [wal] max entry size limit exceeded when reading \"0.wal\""}'
  nearMisses:
    - "etcdserver: request is too large"

- id: database-damaged
  meaning: The database file cannot be opened, or its pages do not form a valid tree.
  source: bbolt; logged by etcd, backend/backend.go
  containers: [etcd]
  cause: its database is damaged
  fix: Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
  json:
    - {msg: failed to open database, fields: {error: '.*(?:invalid database|checksum error)'}}
  text:
    - 'freepages: failed to get all reachable pages'
    - '(?:failed to|cannot) open database.*(?:invalid database|checksum error)'
  examples:
    - line: "panic: freepages: failed to get all reachable pages (page 7: multiple references)"
    - line: '{"level":"panic","msg":"failed to open database","path":"/var/lib/etcd/member/snap/db","error":"invalid database"}'
  nearMisses:
    - '{"level":"panic","msg":"failed to open database","error":"open /var/lib/etcd/member/snap/db: permission denied"}'

- id: already-bootstrapped
  meaning: The member has no data, but its peers know that it has run before.
  source: etcd, package etcdserver
  containers: [etcd]
  cause: it has lost data that its peers know it had
  fix: Check that its data directory is mounted. If the data is gone, remove the member and add it again.
  text: ['member [0-9a-f]+ has already been bootstrapped']
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"member 1b has already been bootstrapped"}'
  nearMisses:
    - '{"level":"info","msg":"server has already been initialized"}'

- id: commit-out-of-range
  meaning: The leader refers to entries that the member had acknowledged, and no longer has.
  source: raft, log.go
  containers: [etcd]
  cause: it has lost data that its peers know it had
  fix: Check that its data directory is mounted. If the data is gone, remove the member and add it again.
  text: ['tocommit\(\d+\) is out of range \[lastIndex\(\d+\)\]']
  examples:
    - line: "panic: tocommit(13) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?"
  nearMisses:
    - "panic: runtime error: index out of range [1] with length 1"

- id: restore-refused-snapshot
  meaning: A restore refused its snapshot. With neither group, the snapshot has no hash.
  source: etcd, snapshot/v3_snapshot.go, as etcdctl and etcdutl print it
  containers: [etcd, client]
  groups: {changed: Set if the snapshot does not match its hash., empty: Set if the snapshot is empty.}
  text:
    - 'Error: +(?P<changed>expected sha256) \['
    - 'Error: +snapshot missing hash but --skip-hash-check=false'
    - 'Error: +seek \S+: (?P<empty>invalid argument)'
  examples:
    - {line: "Error: expected sha256 [1 2 3], got [4 5 6]", groups: {changed: expected sha256}}
    - line: "Error: snapshot missing hash but --skip-hash-check=false"
    - {line: "Error: seek snapshot.db: invalid argument", groups: {empty: invalid argument}}
  nearMisses:
    - 'Error: data-dir "/var/lib/etcd" not empty or could not be read'

- id: database-locked
  meaning: Another process has the database open, so the start waits.
  source: etcd, storage/backend.go
  containers: [etcd]
  cause: another process has its database open
  fix: Stop the other etcd or tool that uses this data directory. A large database on a slow disk can also take this long to open.
  text:
    - 'db file is flocked by another process'
    - 'another etcd process is using'
  examples:
    - line: '{"level":"info","msg":"db file is flocked by another process, or taking too long"}'
    - line: 'etcdserver: another etcd process is using "/data/member/snap/db" and holds the file lock'
  nearMisses:
    - '{"level":"info","msg":"opened backend db"}'

- id: v2-store-has-custom-keys
  meaning: The v2 store holds custom keys. 3.5 accepts them, and 3.6 does not start.
  source: etcd, etcdserver/server.go
  containers: [etcd]
  cause: its v2 store holds custom keys, with which etcd 3.6 does not start
  fix: Delete the custom v2 keys before you upgrade to 3.6. `etcdutl check v2store` shows whether any are left.
  text:
    - 'detected custom v2store content'
  examples:
    - line: '{"level":"warn","msg":"detected custom v2store content. Please remove the content."}'
  nearMisses:
    - '{"level":"info","msg":"recovered v2 store from snapshot"}'
