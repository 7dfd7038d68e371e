formatVersion: 1
id: db-alarm
summary: etcd has raised a NOSPACE or CORRUPT alarm
severity: error
why: >-
  Under an alarm the whole cluster refuses writes, while every endpoint may still look healthy. The alarm
  stays until someone disarms it, even after its cause is gone.
fix: |
  For NOSPACE, drop the old revisions, give the space back one member at a time, and only then disarm. REVISION is the "revision" in the first command's output:

      etcdctl endpoint status -w json
      etcdctl compact --physical REVISION
      etcdctl defrag --cluster --command-timeout=5m
      etcdctl alarm disarm

  If the alarm comes back, the data itself fills the quota: delete what is not needed, or raise quota-backend-bytes on every member.
  For CORRUPT, back up a sound member, replace the corrupt one, and then disarm.
explains: [log-no-space, log-corruption, upgrade-alert-firing, upgrade-operator-unhealthy]
checks:
  - name: raised
    forEach:
      kind: "['NOSPACE', 'CORRUPT']"
    variables:
      alarms: cluster.alarms.filter(a, a.name == kind)
      owners: shown(alarms).map(a, a.owner).distinct().sort()
    assert: "!alarms.exists(a, true)"
    subject: "owners.size() == 1 ? owners[0] : 'cluster'"
    key: kind
    message: "etcd refuses writes: {{ owners }} raised the alarm {{ kind }}"
    fix: >-
      {{ kind == 'CORRUPT' ? 'Replace the corrupt member, and then disarm the alarm.'
      : 'Run ' + cluster.noSpaceCommands.join(', then ') + '.' }}
    evidence:
      - {forEach: {alarm: alarms}, at: alarm, label: "raised by {{ alarm.owner }}"}
tests:
  - name: in the alarm list
    fixture: healthy
    files: {etcd_info/alarm_list.json: {alarms: [{memberID: 1885667171979194497, alarm: 2}]}}
    expect: [{subject: master-0, message: CORRUPT}]
  - name: in a status, with no alarm list
    files:
      status.txt: "https://10.0.0.1:2379, 1a, 3.5.32, 2.1 GB, true, false, 3, 8, 8, memberID:26 alarm:NOSPACE , memberID:27 alarm:NOSPACE"
    expect: [{subject: cluster, message: NOSPACE, fix: 'compact --physical "$(etcdctl get'}]
  - name: a status gives the revision to compact at
    files:
      status.json: '[{"Endpoint":"https://10.0.0.1:2379","Status":{"header":{"cluster_id":1,"member_id":26,"revision":4711},"version":"3.5.32","leader":26,"errors":["memberID:26 alarm:NOSPACE "]}}]'
    expect: [{fix: "compact --physical 4711`"}]
  - name: an empty object is no alarm
    fixture: healthy
    files: {etcd_info/alarm_list.json: "{}"}
    expect: []
  - name: an empty file is no evidence
    fixture: healthy
    files: {etcd_info/alarm_list.json: ""}
    expect: []
    status: skipped
