formatVersion: 2
id: storage-restart-before-config
summary: An OpenShift 3 master has been running since before its configuration last changed
severity: error
why: >-
  A master reads its configuration only when it starts. If it started between the migration and the change to etcd3,
  it keeps writing to v2 although every file says v3. Those writes disappear at its next restart.
fix: |
  Do not restart the master yet. Back up etcd's data directory, and export the objects created since the migration, which only this master can see. Then restart it:

      systemctl restart atomic-openshift-master-api atomic-openshift-master-controllers

  If the last change was to another setting, and the master has restarted since the migration, only that change is pending.
checks:
  - name: start
    forEach:
      master: cluster.masters
    when: master.storageBackend == 'etcd3'
    assert: "!master.startedBeforeChange"
    node: master.name
    message: >-
      {{ master }} started {{ master.changedAt - master.startedAt }} before its configuration changed, so it still
      runs on v2
    fix: Save what it has written since the migration, and then restart it.
    evidence:
      - {at: master.startedAt, label: "started at {{ master.startedAt }}"}
      - {at: master.changedAt, label: "master-config.yaml changed at {{ master.changedAt }}"}
tests:
  - name: only one of two masters was restarted after the change
    fixture: storage-migration
    expect: [{subject: master-2, message: 7 minutes, at: "11:12:40 CEST"}]
  - name: both masters were restarted after the change
    fixture: storage-migration
    edits: [{file: status.txt, replace: "11:12:40", with: "11:20:16"}]
    expect: []
  - name: the same time of day in a zone further west is later
    fixture: storage-migration
    edits: [{file: status.txt, replace: "11:12:40 CEST", with: "11:12:40 UTC"}]
    expect: []
  - name: the time zone's name is ambiguous
    fixture: storage-migration
    edits: [{file: status.txt, replace: "11:12:40 CEST", with: "11:12:40 CST"}]
    expect: []
    status: skipped
  - name: the time of the change is unknown
    fixture: storage-migration
    edits: [{file: status.txt, replace: master-config.yaml, with: scheduler.json}]
    expect: []
    status: skipped
  - name: another service's status
    fixture: storage-migration
    edits: [{file: status.txt, replace: atomic-openshift-master-api, with: atomic-openshift-node}]
    expect: []
    status: skipped
