formatVersion: 1
id: storage-restart-before-config
summary: An OpenShift 3 master has been running since before its configuration last changed
severity: error
why: >-
  A master reads its configuration once. If it was started between the migration and the change to etcd3, every
  file says v3 while it goes on writing to v2, and all of that vanishes at its next restart.
fix: |
  Do not restart it yet: back up etcd's data directory, and export what has been created since the migration, which only this master can see. Then:

      systemctl restart atomic-openshift-master-api atomic-openshift-master-controllers

  If the last change was to something else, and the master has been restarted since the migration, only that change is pending.
checks:
  - name: start
    forEach:
      master: cluster.masters
    when: master.storageBackend == 'etcd3'
    assert: "!master.startedBeforeChange"
    node: master.name
    message: "{{ master }} started {{ master.changedAt - master.startedAt }} before its configuration changed, so it still runs on v2"
    fix: Save what it has written since the migration, and then restart it.
    evidence:
      - {at: master.startedAt, label: "started at {{ master.startedAt }}"}
      - {at: master.changedAt, label: "master-config.yaml changed at {{ master.changedAt }}"}
tests:
  - name: one of two was restarted afterwards
    fixture: storage-migration
    expect: [{subject: master-2, message: 7 minutes, at: "11:12:40 CEST"}]
  - name: both were
    fixture: storage-migration
    edits: [{file: status.txt, replace: "11:12:40", with: "11:20:16"}]
    expect: []
  - name: the same time of day in a zone further west is later
    fixture: storage-migration
    edits: [{file: status.txt, replace: "11:12:40 CEST", with: "11:12:40 UTC"}]
    expect: []
  - name: the zone's name could mean either
    fixture: storage-migration
    edits: [{file: status.txt, replace: "11:12:40 CEST", with: "11:12:40 CST"}]
    expect: []
    status: skipped
  - name: no time of the change is known
    fixture: storage-migration
    edits: [{file: status.txt, replace: master-config.yaml, with: scheduler.json}]
    expect: []
    status: skipped
  - name: another service's status
    fixture: storage-migration
    edits: [{file: status.txt, replace: atomic-openshift-master-api, with: atomic-openshift-node}]
    expect: []
    status: skipped
