formatVersion: 2
id: log-no-space
summary: Writes fail for lack of space
severity: error
why: >-
  Once the database reaches its quota, the whole cluster refuses writes until the alarm is disarmed. A full
  disk stops the member itself.
fix: |
  For the quota: compact, defragment and disarm. `etcdlint explain db-alarm` has the commands.
  For the disk: free space on the file system that holds the data directory, but delete nothing inside that directory.
explains: [member-unhealthy, member-pod-not-ready, upgrade-operator-unhealthy]
signatures:
  quota: [no-space-alarm, quota-exceeded]
  disk: disk-full
variables:
  # The alarm list is newer than the logs.
  isDisarmed: isTrue(cluster.alarms.all(a, a.name != 'NOSPACE'))
checks:
  - name: quota
    forEach:
      line: signatures.quota
    # db-alarm reports that.
    unless: cluster.alarms.exists(a, a.name == 'NOSPACE')
    assert: "!line.isCurrent || isDisarmed"
    message: the database has reached its quota, and writes are refused
    fix: Run {{ cluster.noSpaceCommands.join(', then ') }}.
    evidence:
      - {at: line, label: "{{ line.log.owner }}, {{ line.tally }}"}
  - name: disk
    forEach:
      line: signatures.disk
    assert: "!line.isOngoing"
    node: line.log.owner
    message: "{{ line.log.owner }}'s disk is full: {{ line.words }}"
    fix: Free space on that file system, but delete nothing inside the data directory.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: a client's error
    files: &error {paste.txt: "Error from server: etcdserver: mvcc: database space exceeded"}
    expect: [{check: quota}]
  - name: the alarm has since been disarmed
    fixture: healthy
    files: *error
    expect: []
  - name: the disk is full
    files: {etcd.log: "2025-06-02 09:27:00.000000 C | etcdserver: open /var/lib/etcd/member/wal/0.tmp: no space left on device"}
    expect: [{check: disk}]
