formatVersion: 2
id: db-alarm
summary: etcd has raised a NOSPACE or CORRUPT alarm
severity: error
why: >-
  While an alarm is active, the whole cluster refuses writes, although every endpoint may still look healthy.
  The alarm stays until someone disarms it, even after its cause is gone.
fix: |
  For NOSPACE, compact the old revisions, defragment one member at a time, and only then disarm the alarm. REVISION is the "revision" in the first command's output:

      etcdctl endpoint status -w json
      etcdctl compact --physical REVISION
      etcdctl defrag --cluster --command-timeout=5m
      etcdctl alarm disarm

  If the alarm comes back, the data itself fills the quota. Delete what is not needed, or raise quota-backend-bytes on every member.
  For CORRUPT, back up a member that is not corrupt, replace the corrupt member, and then disarm the alarm.
explains: [db-fragmented, log-no-space, upgrade-alert-firing, upgrade-operator-unhealthy]
checks:
  - name: raised
    forEach:
      kind: "['NOSPACE', 'CORRUPT']"
    variables:
      alarms: cluster.alarms.filter(a, a.name == kind)
      owners: present(alarms).map(a, a.owner).distinct().sort()
    assert: alarms.isEmpty()
    subject: "owners.size() == 1 ? owners[0] : 'cluster'"
    key: kind
    message: "etcd refuses writes: {{ owners }} raised the alarm {{ kind }}"
    fix:
      - when: kind == 'CORRUPT'
        text: Replace the corrupt member, and then disarm the alarm.
      - text: Run {{ cluster.noSpaceCommands.join(', then ') }}.
    evidence:
      - {forEach: {alarm: alarms}, at: alarm, label: "raised by {{ alarm.owner }}"}
      - forEach: {status: present(cluster.statuses)}
        when: kind == 'NOSPACE' && status.dbSize >= 0
        at: status.dbSize
        label:
          - when: status.quota > 0
            text: "{{ status.owner }}'s database is {{ formatBytes(status.dbSize) }}, with a quota of {{ formatBytes(status.quota) }}"
          - text: "{{ status.owner }}'s database is {{ formatBytes(status.dbSize) }}"
tests:
  - name: the alarm is in the alarm list
    fixture: healthy
    files: {etcd_info/alarm_list.json: {alarms: [{memberID: 1885667171979194497, alarm: 2}]}}
    expect: [{subject: master-0, message: CORRUPT}]
  - name: the alarm is in a status, and there is no alarm list
    files:
      status.txt: "https://10.0.0.1:2379, 1a, 3.5.32, 2.1 GB, true, false, 3, 8, 8, memberID:26 alarm:NOSPACE , memberID:27 alarm:NOSPACE"
    expect: [{subject: cluster, message: NOSPACE, fix: 'compact --physical "$(etcdctl get'}]
  - name: a status gives the revision to compact at
    files:
      status.json: '[{"Endpoint":"https://10.0.0.1:2379","Status":{"header":{"cluster_id":1,"member_id":26,"revision":4711},"version":"3.5.32","leader":26,"errors":["memberID:26 alarm:NOSPACE "]}}]'
    expect: [{fix: "compact --physical 4711`"}]
  - name: an empty object means that there is no alarm
    fixture: healthy
    files: {etcd_info/alarm_list.json: "{}"}
    expect: []
  - name: an empty file proves nothing
    fixture: healthy
    files: {etcd_info/alarm_list.json: ""}
    expect: []
    status: skipped
  - name: a hash check names no member
    files: {alarms.txt: "alarm:CORRUPT \n"}
    expect: [{message: a member raised the alarm CORRUPT}]
  - name: the same as JSON
    files: {alarms.json: '{"alarms":[{"alarm":2}]}'}
    expect: [{message: CORRUPT}]
  - name: the size of the database is evidence of NOSPACE
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.6.5, 3.6.0, 2.1 GB, 1.0 GB, 52%, 2.1 GB, true, false, 3, 8, 8, memberID:26 alarm:NOSPACE , , false"}
    expect: [{fix: etcdctl alarm disarm, at: 2.1 GB}]
