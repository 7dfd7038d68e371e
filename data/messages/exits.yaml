# Other reasons for which etcd exits. They are searched only in the line of the exit, to give its cause and fix.

- id: io-error
  meaning: The kernel returned EIO for a read, a write or a sync.
  source: Go, syscall; etcd passes it on from its log and its database
  containers: [etcd]
  cause: its disk reports an I/O error
  fix: Read the kernel's log on that node, and repair or replace the disk before you start the member again.
  text:
    - 'input/output error'
  examples:
    - line: '{"level":"fatal","msg":"failed to save Raft hard state and entries","error":"input/output error"}'
  nearMisses:
    - '{"level":"warn","msg":"failed to dial","error":"i/o timeout"}'

- id: file-system-read-only
  meaning: The file system refuses writes. The kernel remounts it so after an error.
  source: Go, syscall
  containers: [etcd]
  cause: its file system is read-only
  fix: Read the kernel's log on that node. Repair the file system, or mount the volume for writing.
  text:
    - 'read-only file system'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"cannot access data directory: open /data/.touch: read-only file system"}'
  nearMisses:
    - '{"level":"warn","msg":"read-only range request took too long"}'

- id: data-directory-denied
  meaning: etcd may not write its data directory, or refuses its mode.
  source: etcd, etcdserver/bootstrap.go and client/pkg/fileutil
  containers: [etcd]
  cause: it may not write its data directory
  fix: Give the directory and everything in it to the user that runs etcd, with mode 700. With SELinux, restore its labels too.
  text:
    - 'cannot (?:access|write to) (?:data|member) directory: .*permission denied'
    - '(?:/member|directory)\b.*: permission denied'
    - 'exist without desired file permission'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"cannot access data directory: mkdir /data: permission denied"}'
    - line: '{"level":"fatal","msg":"failed to create snapshot directory","error":"open /data/member/snap/.touch: permission denied"}'
    - line: 'etcdmain: cannot access data directory: directory "/data","drwxr-xr-x" exist without desired file permission "-rwx------".'
  nearMisses:
    - '{"level":"fatal","msg":"discovery failed","error":"open /pki/peer.key: permission denied"}'

- id: data-directory-vanished
  meaning: A folder of the data directory went away while etcd ran.
  source: etcd, etcdserver/server.go
  containers: [etcd]
  cause: its data directory was moved or deleted while it ran
  fix: Put the directory back, or mount its volume again. If the data is gone, replace the member.
  text:
    - 'failed to purge (?:wal|snap|snap db) file.*no such file or directory'
  examples:
    - line: '{"level":"fatal","msg":"failed to purge wal file","error":"open /data/member/wal: no such file or directory"}'
  nearMisses:
    - '{"level":"info","msg":"purged"}'

- id: data-directory-of-proxy
  meaning: The data directory has a `proxy` folder, which an etcd in the v2 proxy mode left.
  source: etcd, etcdmain/etcd.go
  containers: [etcd]
  cause: its data directory belongs to the old v2 proxy
  fix: Move the folder `proxy` out of the data directory, or give this member another directory.
  text:
    - 'v2 http proxy has already been deprecated'
    - '[Bb]oth member and proxy directories exist'
  examples:
    - line: '{"level":"panic","msg":"v2 http proxy has already been deprecated in 3.6"}'
    - line: '{"level":"fatal","msg":"invalid datadir; both member and proxy directories exist"}'
  nearMisses:
    - '{"level":"info","msg":"server has been already initialized"}'

- id: wal-locked
  meaning: Another process holds the lock on the write-ahead log.
  source: etcd, client/pkg/fileutil
  containers: [etcd]
  cause: another etcd uses the same data directory
  fix: Stop the other etcd on that node, or give each its own data directory.
  text:
    - 'fileutil: file already locked'
  examples:
    - line: '{"level":"fatal","msg":"failed to open WAL","error":"fileutil: file already locked"}'
  nearMisses:
    - '{"level":"info","msg":"opened backend db"}'

- id: out-of-memory
  meaning: The kernel refused memory to etcd, or killed it to free memory.
  source: Go, runtime/mem_linux.go; Linux, mm/oom_kill.c
  containers: [etcd]
  cause: it ran out of memory
  fix: Raise the memory limit of the node or the container. etcd maps its whole quota, so also check `ulimit -v`.
  text:
    - 'cannot allocate memory'
    - 'runtime: out of memory'
    - 'Killed process \d+ \(etcd\)'
    - 'Failed with result ''oom-kill'''
  examples:
    - line: '{"level":"panic","msg":"failed to open database","error":"cannot allocate memory"}'
    - line: 'fatal error: runtime: out of memory'
    - line: 'Out of memory: Killed process 812 (etcd) total-vm:9kB'
    - line: 'etcd.service: Failed with result ''oom-kill''.'
  nearMisses:
    - 'Out of memory: Killed process 812 (java) total-vm:9kB'

- id: too-few-file-descriptors
  meaning: etcd's limit of open files is too low.
  source: etcd, embed/etcd.go; Go, syscall
  containers: [etcd]
  cause: its limit of open files is too low
  fix: Raise the limit, for example with LimitNOFILE=65536 in the unit.
  text:
    - 'too many open files'
    - 'of etcd process is too low'
  examples:
    - line: '{"level":"fatal","msg":"failed to purge wal file","error":"open /data/member/wal: too many open files"}'
    - line: '{"level":"fatal","msg":"file descriptor limit of etcd process is too low; please set higher"}'
  nearMisses:
    - '{"level":"warn","msg":"80% of file descriptors are used"}'

- id: no-peer-answers
  meaning: A joining member must fetch the member list from a peer, and reached none.
  source: etcd, etcdserver/bootstrap.go
  containers: [etcd]
  cause: it is joining a cluster, and reaches none of its peers
  fix: Check that the other members in initial-cluster are running, and that this node can reach their peer URLs. The warnings before this line give the reason for each.
  text:
    - 'cannot fetch cluster info from peer urls'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"cannot fetch cluster info from peer urls: could not retrieve cluster information from the given URLs"}'
  nearMisses:
    - '{"level":"warn","msg":"failed to get cluster response"}'

- id: own-name-unresolved
  meaning: A host name in initial-cluster or in the advertised peer URLs does not resolve.
  source: etcd, config/config.go
  containers: [etcd]
  cause: the host name in its peer URL does not resolve
  fix: Make the name resolve on that node, or use its address in both initial-cluster and initial-advertise-peer-urls.
  text:
    - 'failed to resolve \S+ to match --initial-cluster'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"failed to resolve https://a:2380 to match --initial-cluster=a=https://a:2380 (no such host)"}'
  nearMisses:
    - '{"level":"info","msg":"resolved URL Host"}'

- id: initial-cluster-repeats-url
  meaning: initial-cluster lists one URL for two members.
  source: etcd, config/config.go and membership/cluster.go
  containers: [etcd]
  cause: initial-cluster lists one peer URL twice
  fix: Give each member its own peer URL in initial-cluster.
  text:
    - 'has duplicate url'
    - 'member exists with identical ID'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"initial cluster a=https://x:2380,b=https://x:2380 has duplicate url"}'
    - line: '{"level":"fatal","msg":"discovery failed","error":"member exists with identical ID 1a"}'
  nearMisses:
    - '{"level":"info","msg":"added member"}'

- id: too-many-learners
  meaning: The cluster has more learners than this member allows.
  source: etcd, membership/errors.go
  containers: [etcd]
  cause: the cluster has more learners than its setting allows
  fix: Promote or remove a learner, or give every member the same max-learners.
  text:
    - 'too many learner members in cluster'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"membership: too many learner members in cluster"}'
  nearMisses:
    - '{"level":"info","msg":"promote member"}'

- id: binary-older-than-data
  meaning: The data or the cluster is at a newer minor version than this etcd.
  source: etcd, etcdserver/version/downgrade.go and storage/schema
  containers: [etcd]
  cause: its etcd is older than the cluster and its data
  fix: Run the newer version again. To go back, use `etcdctl downgrade` on a healthy cluster, or restore a backup from before the upgrade.
  text:
    - 'server version is lower than determined cluster version'
    - 'cluster cannot be downgraded'
    - 'is not supported, downgrades are not allowed'
    - 'cannot downgrade storage, WAL contains newer entries'
  examples:
    - line: '{"level":"panic","msg":"invalid downgrade; server version is lower than determined cluster version"}'
    - line: 'etcdserver/membership: cluster cannot be downgraded (current version: 3.3.9 is lower than determined cluster version: 3.4).'
    - line: '{"level":"fatal","msg":"discovery failed","error":"version \"3.7.0\" is not supported, downgrades are not allowed"}'
    - line: '{"level":"fatal","msg":"discovery failed","error":"cannot downgrade storage, WAL contains newer entries"}'
  nearMisses:
    - '{"level":"info","msg":"updated cluster version"}'

- id: binary-does-not-fit-downgrade
  meaning: A downgrade is enabled, and this etcd is not its target version.
  source: etcd, membership/downgrade.go
  containers: [etcd]
  cause: a downgrade is enabled, and its etcd is not the target version
  fix: Run the target version on this member, or cancel the downgrade with `etcdctl downgrade cancel`.
  text:
    - 'server version is not allowed to join when downgrade is enabled'
  examples:
    - line: '{"level":"fatal","msg":"invalid downgrade; server version is not allowed to join when downgrade is enabled"}'
  nearMisses:
    - '{"level":"info","msg":"The server is ready to downgrade"}'

- id: version-refused-by-cluster
  meaning: A joining member's version is more than one minor version from the cluster's.
  source: etcd, etcdserver/bootstrap.go
  containers: [etcd]
  cause: its etcd version does not fit the cluster's
  fix: Run the cluster's minor version on this member, or the next one.
  text:
    - 'incompatible with current running cluster'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"incompatible with current running cluster"}'
  nearMisses:
    - '{"level":"info","msg":"set initial cluster version"}'

- id: metrics-url-lacks-certificate
  meaning: An https URL is listened on, but no certificate is set for it.
  source: etcd, embed/etcd.go and client/pkg/transport
  containers: [etcd]
  cause: it listens on an https URL, but has no certificate for it
  fix: Set cert-file and key-file (for a peer URL, with the peer- prefix), or use an http URL for the metrics.
  text:
    - '\(--cert-file, --key-file\) must be provided'
    - 'KeyFile and CertFile (?:are not presented|must both be present)'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"client TLS key/cert (--cert-file, --key-file) must be provided for metrics secure url"}'
    - line: '{"level":"fatal","msg":"discovery failed","error":"cannot listen on TLS for [::]:2380: KeyFile and CertFile are not presented"}'
  nearMisses:
    - '{"level":"info","msg":"starting with client TLS"}'

- id: certificate-file-invalid
  meaning: A certificate or key file holds nothing that Go can parse.
  source: Go, crypto/tls/tls.go
  containers: [etcd]
  cause: a certificate or key file is empty or is not PEM
  fix: Check each file that the settings name with `openssl x509` or `openssl pkey`, and replace the one that fails.
  text:
    - 'tls: failed to (?:find any PEM data in \w+ input|parse private key)'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"tls: failed to find any PEM data in certificate input"}'
  nearMisses:
    - '{"level":"fatal","msg":"discovery failed","error":"tls: bad certificate"}'

- id: compaction-retention-invalid
  meaning: auto-compaction-retention is neither a number nor a duration.
  source: etcd, embed/etcd.go
  containers: [etcd]
  cause: auto-compaction-retention is not valid
  fix: Give a number, or a duration in hours or minutes such as 24h. Days are not a unit.
  text:
    - 'error parsing CompactionRetention'
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"error parsing CompactionRetention: time: unknown unit \"w\" in duration \"1w\""}'
  nearMisses:
    - '{"level":"info","msg":"starting auto periodic compaction"}'

- id: timeouts-invalid
  meaning: The election timeout and the heartbeat interval do not fit each other.
  source: etcd, embed/config.go
  containers: [etcd]
  cause: the timeouts do not fit
  fix: Make the election timeout at least five times the heartbeat and at most 50000.
  text:
    - '--election-timeout(?:\[\d+ms\])? (?:should be at least|is too long|must be >0)'
    - '--heartbeat-interval must be >0'
  examples:
    - line: 'error verifying flags, --election-timeout[499ms] should be at least as 5 times as --heartbeat-interval[100ms]'
    - line: '{"level":"warn","msg":"failed to verify flags","error":"--heartbeat-interval must be >0 (set to 0ms)"}'
  nearMisses:
    - 'etcd --election-timeout 1000'

- id: last-voter-removed
  meaning: The log holds a change that removes the cluster's only voter.
  source: raft, confchange/confchange.go
  containers: [etcd]
  cause: its log removes the last voter
  fix: Keep a copy of its data, and restore a backup, or a copy of its member/snap/db with --skip-hash-check.
  text:
    - 'removed all voters'
  examples:
    - line: 'panic: removed all voters'
  nearMisses:
    - '{"level":"info","msg":"removed member"}'

- id: membership-records-differ
  meaning: The member's stores disagree about who the members are.
  source: etcd, membership/cluster.go and rafthttp/transport.go
  containers: [etcd]
  cause: its records of the members contradict each other
  fix: If the other members have quorum, replace this member. Otherwise restore a backup.
  text:
    - 'unexpected removal of unknown remote peer'
    - 'failed to update; member unknown'
    - 'members in v2store doesn''t match v3store'
  examples:
    - line: '{"level":"panic","msg":"unexpected removal of unknown remote peer"}'
    - line: '{"level":"panic","msg":"failed to update; member unknown"}'
    - line: 'panic: members in v2store doesn''t match v3store'
  nearMisses:
    - '{"level":"warn","msg":"skipped attributes update of removed member"}'

- id: unit-start-timed-out
  meaning: etcd tells systemd that it is ready only once it has quorum.
  source: systemd, src/core/service.c
  containers: [etcd]
  cause: it did not reach a majority of the voters before systemd gave up
  fix: Start the other members at the same time, and check that they can reach each other on the peer port.
  text:
    - '[Ss]tart operation timed out'
    - 'Failed with result ''timeout'''
    - 'failed because a timeout was exceeded'
  examples:
    - line: 'etcd.service: start operation timed out. Terminating.'
    - line: 'etcd.service: Failed with result ''timeout''.'
    - line: 'Job for etcd.service failed because a timeout was exceeded.'
  nearMisses:
    - 'etcd.service: Failed with result ''exit-code''.'

- id: unit-cannot-execute
  meaning: systemd could not start the program at all.
  source: systemd, src/shared/exit-status.c
  containers: [etcd]
  cause: systemd cannot run the command of its unit
  fix: >-
    Check the unit's ExecStart, User and WorkingDirectory: the program, the user and the folder must exist.
  text:
    - 'code=exited, status=2\d\d/[A-Z_]+'
  examples:
    - line: 'etcd.service: Main process exited, code=exited, status=203/EXEC'
  nearMisses:
    - 'etcd.service: Main process exited, code=exited, status=1/FAILURE'
