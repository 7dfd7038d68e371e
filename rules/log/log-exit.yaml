formatVersion: 2
id: log-exit
summary: The last thing in a member's log is that etcd exited
severity: error
why: >-
  A member whose log ends with a fatal line, a panic, a signal or a failed unit is not running. This rule finds
  such an end from its form, so it also reports errors that etcdlint does not know. Other log rules report the
  exits that they have a fuller answer for.
fix: |
  The finding quotes the line. If it gives no cause, read the lines before it, and the kernel's log on that node. Do not change another control-plane node until this member is back.
  {{ cluster.advice.readEtcdLog }}
explains: [member-unhealthy, member-pod-not-ready, member-unstarted, revision-install-failed]
signatures:
  reportedElsewhere:
    # log-corruption
    - data-inconsistent
    - crc-mismatch
    - snapshot-file-missing
    - wal-entry-too-large
    - wal-unreadable
    - raft-snapshot-damaged
    - raft-log-inconsistent
    - database-damaged
    - database-page-damaged
    - database-content-damaged
    - database-cut-off
    - database-missing
    # log-data-lost
    - already-bootstrapped
    - commit-out-of-range
    # log-member-removed
    - own-member-removed
    # log-no-space
    - disk-full
    # log-startup-failed
    - flag-shadows-variable
    - flag-unknown
    - flag-value-invalid
    - flags-invalid
    - key-mismatch-at-start
    - listen-address-missing
    - listen-port-in-use
    - initial-cluster-mismatch
    - url-invalid
    - file-unreadable
    - v2-store-not-empty
checks:
  - name: failure
    forEach: &each
      log: cluster.logs.filter(l, l.container == 'etcd')
    variables:
      exit: log.exit
    unless:
      - signatures.reportedElsewhere.exists(s, s.isOngoing && s.log.owner == log.owner && s.log.container == 'etcd')
      # Without its current log, a member's health shows whether it has started again.
      - log.isPrevious && log.node.member.isHealthy
      - log.isPrevious && log.node.pod.isReady
    assert: exit == null || exit.kind == 'stop'
    node: log.owner
    message:
      - when: exit.cause != null
        text: "etcd on {{ log.owner }} exited, because {{ exit.cause }}: {{ exit.text }}"
      - when: exit.kind == 'unit'
        text: "etcd on {{ log.owner }} failed: {{ exit.text }}"
      - text: "etcd on {{ log.owner }} exited with an error that etcdlint does not know: {{ exit.text }}"
    fix:
      - when: exit.fix != null
        text: "{{ exit.fix }}"
      - when: exit.kind == 'unit'
        text: Read etcd's own lines before this one, and the kernel's log on that node.
      - text: Read the lines before this one, and search etcd's issues for the error. Keep a copy of the member's data before you change it.
    evidence:
      - {at: exit, label: no start follows this line}
  - name: stop
    severity: warning
    gateSeverity: error
    forEach: *each
    variables:
      exit: log.exit
    when: exit != null && exit.kind == 'stop'
    unless:
      - log.isPrevious
      - log.node.member.isHealthy
    assert: "false"
    transient: isTrue(log.node.isChanging)
    transientSeverity: note
    node: log.owner
    message: "etcd on {{ log.owner }} was told to stop, and has not started since: {{ exit.text }}"
    fix: If nobody stopped it, read the kubelet's log. A failed liveness probe or a restarted sandbox also stops it this way.
    evidence:
      - {at: exit, label: no start follows this line}
tests:
  - name: an error that the catalogue does not have
    files:
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"fatal","ts":"2025-06-02T09:00:01Z","caller":"etcdmain/etcd.go:183","msg":"failed to do something new","error":"a reason"}
    expect: [{subject: cp-1, message: "does not know: failed to do something new: a reason"}]
  - name: the logged panic says more than the runtime's
    files:
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"panic","ts":"2025-06-02T09:00:01Z","caller":"etcdmain/etcd.go:183","msg":"failed to commit tx","error":"input/output error"}
        panic: failed to commit tx
    expect: [{message: "I/O error: failed to commit tx: input/output error", fix: kernel}]
  - name: a panic by itself, with its stack
    files:
      etcd.log: |
        panic: runtime error: index out of range [3]
        go.etcd.io/etcd/server/v3/etcdserver.(*EtcdServer).run()
    expect: [{message: index out of range}]
  - name: a critical line of capnslog
    files:
      etcd.log: |
        2025-06-02 09:00:00.000000 C | etcdserver: something new
    expect: [{message: ": etcdserver: something new"}]
  - name: a failed unit, long before the journal ends
    files:
      etcd.log: |
        Jun  2 09:00:00 cp-1 systemd[1]: etcd.service: Main process exited, code=killed, status=9/KILL
        Jun  2 09:00:00 cp-1 systemd[1]: etcd.service: Failed with result 'signal'.
        Jun  2 09:25:00 cp-1 sshd[7]: Accepted publickey for core
    expect: [{subject: cp-1, message: status=9/KILL}]
  - name: the next start has only just begun
    files:
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"fatal","ts":"2025-06-02T09:00:01Z","caller":"etcdmain/etcd.go:183","msg":"failed to do something new","error":"a reason"}
        {"level":"info","ts":"2025-06-02T09:05:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
    expect: [cp-1]
  - name: a later start succeeded
    files:
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"fatal","ts":"2025-06-02T09:00:01Z","caller":"etcdmain/etcd.go:183","msg":"failed to do something new","error":"a reason"}
        {"level":"info","ts":"2025-06-02T09:00:05Z","caller":"etcdmain/etcd.go:183","msg":"ready to serve client requests"}
    expect: []
  - name: a later run lasts
    files:
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"fatal","ts":"2025-06-02T09:00:01Z","caller":"etcdmain/etcd.go:183","msg":"failed to do something new","error":"a reason"}
        {"level":"info","ts":"2025-06-02T09:00:05Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"warn","ts":"2025-06-02T09:01:00Z","caller":"etcdmain/etcd.go:183","msg":"waiting"}
    expect: []
  - name: other programs and units fail
    files:
      etcd.log: |
        Jun  2 09:00:00 cp-1 etcd[8]: {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        Jun  2 09:00:01 cp-1 containerd[9]: panic: close of closed channel
        Jun  2 09:00:02 cp-1 systemd[1]: etcd-backup.service: Failed with result 'exit-code'.
    expect: []
  - name: a panic after a client's lines
    files:
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        I0602 09:00:01.000000 1 server.go:1] Version: v1.33.0
        panic: close of closed channel
    expect: []
  - name: another rule has the answer
    status: skipped
    files:
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"fatal","ts":"2025-06-02T09:00:01Z","caller":"etcdmain/etcd.go:183","msg":"discovery failed","error":"walpb: crc mismatch"}
    expect: []
  - name: a stop on request
    files:
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"info","ts":"2025-06-02T09:00:01Z","caller":"etcdmain/etcd.go:183","msg":"received signal; shutting down","signal":"terminated"}
    expect: [{check: stop, severity: warning}]
  - name: every previous run ends with a stop
    files:
      previous.log: |
        {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"starting an etcd server","name":"cp-1"}
        {"level":"info","ts":"2025-06-02T09:00:01Z","caller":"etcdmain/etcd.go:183","msg":"received signal; shutting down"}
    expect: []
  - name: the journal is in a zone behind UTC
    files:
      etcd.log: |
        Jun  2 01:00:00 cp-1 etcd[8]: {"level":"info","ts":"2025-06-02T09:00:00Z","caller":"embed/etcd.go:1","msg":"starting an etcd server"}
        Jun  2 01:05:00 cp-1 etcd[8]: {"level":"info","ts":"2025-06-02T09:05:00Z","caller":"mvcc/kvstore.go:1","msg":"compacted"}
        Jun  2 01:05:01 cp-1 etcd[8]: panic: close of closed channel
    expect: [cp-1]
