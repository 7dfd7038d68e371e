# Damage to a member's files that makes it exit, and data that differs between members.

- id: database-page-damaged
  meaning: bbolt found a page that is not what its parent or the free list says.
  source: bbolt, internal/common/page.go, internal/freelist, db.go and cursor.go
  containers: [etcd]
  cause: a page of its database is damaged
  fix: Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
  text:
    - 'Page expected to be: \d+, but self identifies as \d+'
    - 'invalid freelist page: \d+'
    - 'invalid page type: \d+: \w+'
    - 'has unexpected type/flags: \w+'
    - 'page \d+ already freed'
    - 'cannot free page 0 or 1'
    - '\) above high water mark \(\d+\)'
    - 'invalid meta pages'
  examples:
    - line: 'panic: assertion failed: Page expected to be: 7, but self identifies as 0'
    - line: 'panic: invalid freelist page: 9, page type is leaf'
    - line: 'panic: invalid page type: 12: 10'
    - line: 'panic: assertion failed: page 4: has unexpected type/flags: 0'
    - line: 'panic: page 31 already freed'
    - line: 'panic: cannot free page 0 or 1: 0'
    - line: 'panic: pgid (90) above high water mark (40)'
    - line: 'panic: bolt.DB.meta(): invalid meta pages'
  nearMisses:
    - '{"level":"info","msg":"finished defragmenting directory"}'

- id: database-cut-off
  meaning: Reading the mapped database raised SIGBUS. The file is shorter than its pages say, or the disk failed.
  source: Go, runtime/signal_unix.go, while bbolt reads a page
  containers: [etcd]
  cause: its database is cut off, or the disk cannot read it
  fix: Check the kernel's log for disk errors. Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
  text:
    - 'SIGBUS: bus error'
    - 'file size too small'
  examples:
    - line: '[signal SIGBUS: bus error code=0x2 addr=0x7f00 pc=0x9d]'
    - line: 'panic: cannot open database at /var/lib/etcd/member/snap/db (file size too small)'
  nearMisses:
    - '[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x9d]'

- id: database-missing
  meaning: The write-ahead log is there, but the database file is not.
  source: etcd, etcdserver/bootstrap.go
  containers: [etcd]
  cause: its database file is missing
  fix: If the file was moved, put it back. Otherwise replace the member, or restore a backup if there is no quorum.
  text:
    - 'database file \(\S+\) of the backend is missing'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"database file (/data/member/snap/db) of the backend is missing"}'
  nearMisses:
    - '{"level":"info","msg":"opened backend db"}'

- id: database-content-damaged
  meaning: A value in the database cannot be decoded, or does not agree with the index of keys.
  source: etcd, storage/mvcc, storage/schema and membership/cluster.go
  containers: [etcd]
  cause: its database holds a record that is not valid
  fix: Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
  text:
    - 'failed to unmarshal (?:mvccpb\.KeyValue|lease proto item|member|''authpb\.\w+'')'
    - 'range failed to find revision pair'
    - ''' with an unexpected smaller revision'
    - 'got an unexpected empty keyIndex'
    - 'failed to find local ID in cluster members'
    - 'consistent_index\(\d+\) is older than snapshot index'
  examples:
    - line: '{"level":"fatal","msg":"failed to unmarshal mvccpb.KeyValue","error":"unexpected EOF"}'
    - line: '{"level":"fatal","msg":"range failed to find revision pair"}'
    - line: '{"level":"panic","msg":"''put'' with an unexpected smaller revision"}'
    - line: '{"level":"panic","msg":"''tombstone'' got an unexpected empty keyIndex"}'
    - line: '{"level":"panic","msg":"failed to find local ID in cluster members"}'
    - line: 'panic: consistent_index(4) is older than snapshot index (9)'
  nearMisses:
    - '{"level":"warn","msg":"failed to unmarshal request"}'

- id: wal-unreadable
  meaning: The write-ahead log has a gap, lacks its snapshot record, or holds a record that cannot be decoded.
  source: etcd, storage/wal and etcdserver/bootstrap.go
  containers: [etcd]
  cause: its write-ahead log is damaged or incomplete
  fix: Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
  text:
    - 'failed to read WAL, cannot be repaired'
    - 'failed to repair WAL'
    - 'file sequence numbers .*do not increase continuously'
    - '(?:failed to open WAL|open wal error).*wal: file not found'
    - 'read wal error \(.*\) and cannot be repaired'
    - 'discovery failed\W+error\W+proto: '
  examples:
    - line: '{"level":"fatal","msg":"failed to read WAL, cannot be repaired","error":"wal: snapshot not found"}'
    - line: '{"level":"fatal","msg":"failed to repair WAL","error":"unexpected EOF"}'
    - line: '{"level":"fatal","msg":"failed to open WAL","error":"wal: file sequence numbers (starting from 0) do not increase continuously"}'
    - line: 'etcdserver: open wal error: wal: file not found'
    - line: 'etcdserver: read wal error (unexpected EOF) and cannot be repaired'
    - line: '{"level":"fatal","msg":"discovery failed","error":"proto: illegal wireType 7"}'
  nearMisses:
    - '{"level":"info","msg":"repaired WAL","error":"unexpected EOF"}'

- id: raft-snapshot-damaged
  meaning: A raft snapshot file in member/snap cannot be decoded.
  source: etcd, etcdserver/bootstrap.go
  containers: [etcd]
  cause: a raft snapshot in its data directory is damaged
  fix: Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
  text:
    - 'failed to recover from snapshot'
  examples:
    - line: '{"level":"panic","msg":"failed to recover from snapshot","error":"unexpected end of JSON input"}'
  nearMisses:
    - '{"level":"info","msg":"recovered v2 store from snapshot"}'

- id: raft-log-inconsistent
  meaning: The member's raft log contradicts its own state or its leader's log.
  source: raft, log.go and raft.go
  containers: [etcd]
  cause: its raft log contradicts its own state or the leader's log
  fix: Keep a copy of its data. Then replace the member, or restore a backup if there is no quorum.
  text:
    - 'conflict with committed entry \[committed\(\d+\)\]'
    - 'state\.commit \d+ is out of range \[\d+, \d+\]'
    - 'missing log entry \[last: \d+'
    - 'unexpected committed entry index'
  examples:
    - line: 'panic: entry 8 conflict with committed entry [committed(9)]'
    - line: 'panic: 1a state.commit 9 is out of range [1, 4]'
    - line: 'panic: missing log entry [last: 4, append at: 9]'
    - line: '{"level":"panic","msg":"unexpected committed entry index"}'
  nearMisses:
    - 'found conflict at index 8 [existing term: 2, conflicting term: 3]'

- id: corruption-detected
  meaning: A hash check found that members hold different data, or the CORRUPT alarm is active.
  source: etcd, etcdserver/corrupt.go, etcdserver/apply and etcdhttp/health.go
  containers: [etcd, etcd-operator, client]
  cause: the members hold different data
  fix: Find the member that differs with `etcdctl endpoint hashkv --cluster`. Take a backup from another member, replace that one, and disarm the alarm.
  text:
    - 'alarm raised\W+alarm\W+CORRUPT'
    - 'alarm CORRUPT raised'
    - 'due to an alarm.*alarm:CORRUPT'
    - 'Detected compaction hash mismatch'
    - 'same compact revision then hashes must match'
    - 'found different hash values from remote peer'
    - 'etcdserver: corrupt cluster'
  examples:
    - line: '{"level":"warn","msg":"alarm raised","alarm":"CORRUPT"}'
    - line: 'etcdserver: alarm CORRUPT raised by peer 1b'
    - line: '{"level":"warn","msg":"serving /health false due to an alarm","alarm":"alarm:CORRUPT "}'
    - line: '{"level":"error","msg":"Detected compaction hash mismatch"}'
    - line: '{"level":"warn","msg":"same compact revision then hashes must match"}'
    - line: '{"level":"warn","msg":"found different hash values from remote peer"}'
    - line: '{"level":"warn","msg":"failed to apply request","error":"etcdserver: corrupt cluster"}'
  nearMisses:
    - '{"level":"info","msg":"initial corruption checking passed; no corruption"}'
