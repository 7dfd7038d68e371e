formatVersion: 2
id: db-near-quota
summary: A database is close to its quota
severity: error
why: >-
  When a member's database file reaches the quota, the whole cluster stops accepting writes. The file never
  shrinks by itself, and an upgrade writes a lot of data.
fix: |
  If etcd already refuses writes, follow `etcdlint explain db-alarm`.
  If much of the file is unused, defragment one member at a time, and the leader last:

      ETCDCTL_ENDPOINTS=https://MEMBER:2379 etcdctl defrag --command-timeout=5m

  Otherwise find the resources that fill it (often Events, Secrets or ConfigMaps) and delete what is not needed.
explains: [db-fragmented, log-no-space, upgrade-alert-firing]
params:
  warningPercent: 75
  errorPercent: 85
checks:
  - name: nearly-full
    forEach: &each
      status: cluster.statuses
    variables: &variables
      percent: int(100.0 * double(status.dbSize) / double(status.quota))
    # db-alarm reports that, with the sizes.
    unless: &hasAlarm cluster.alarms.exists(a, a.name == 'NOSPACE')
    assert: percent < params.errorPercent
    node: status.owner
    fault: "'size'"
    message: &message "{{ status.owner }}'s database is {{ formatBytes(status.dbSize) }}, {{ percent }}% of its quota of {{ formatBytes(status.quota) }}"
    fix: &fix
      - when: status.dbSizeInUse < status.dbSize / 10 * 8
        text: Defragment one member at a time. Only {{ formatBytes(status.dbSizeInUse) }} is in use.
      - text: Delete what is not needed, then compact and defragment.
    evidence: &evidence
      - {at: status.dbSize, label: its size}
      - {at: status.quota, label: its quota}
  - name: filling
    severity: warning
    forEach: *each
    variables: *variables
    when: percent < params.errorPercent
    unless: *hasAlarm
    assert: percent < params.warningPercent
    node: status.owner
    fault: "'size'"
    message: *message
    fix: *fix
    evidence: *evidence
tests:
  - name: at 85% of 8 GiB
    fixture: healthy-single-node
    edits: [{file: etcd_info/endpoint_status.json, replace: "94371840", with: "7301444404"}]
    expect: [{subject: master-0, severity: error, at: "8589934592"}]
  - name: at 75% of the default quota
    fixture: healthy-single-node
    edits:
      - {file: etcd_info/endpoint_status.json, replace: "94371840", with: "1610612736"}
      - {object: "*", replace: "8589934592", with: "0"}
    expect: [{severity: warning}]
  - name: etcd 3.6 reports its quota
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.6.5, 3.6.0, 2.0 GB, 1.0 GB, 50%, 2.1 GB, true, false, 3, 8, 8, , , false"}
    expect: [{severity: error, message: 95%}]
  - name: over the default quota, but well within the configured one
    fixture: healthy-single-node
    edits: [{file: etcd_info/endpoint_status.json, replace: "94371840", with: "3000000000"}]
    expect: []
  - name: much of the file is unused
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.6.5, 3.6.0, 2.0 GB, 1.0 GB, 50%, 2.1 GB, true, false, 3, 8, 8, , , false"}
    expect: [{fix: Only 1.0 GB is in use}]
  - name: the data itself fills the file
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.6.5, 3.6.0, 2.0 GB, 1.9 GB, 5%, 2.1 GB, true, false, 3, 8, 8, , , false"}
    expect: [{fix: Delete what is not needed}]
  - name: the alarm is already raised
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.6.5, 3.6.0, 2.1 GB, 1.0 GB, 52%, 2.1 GB, true, false, 3, 8, 8, memberID:26 alarm:NOSPACE , , false"}
    expect: []
    status: not-applicable
  - name: the quota is not known
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.5.32, 2.1 GB, true, false, 3, 8, 8,"}
    expect: []
    status: skipped
