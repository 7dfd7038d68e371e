formatVersion: 2
id: storage-backend-not-etcd3
summary: An OpenShift 3 master is not set to etcd3, although the data was migrated or the upgrade needs it
severity: error
why: >-
  The migration copies the data to etcd's v3 store, and leaves the v2 store readable. A master without the setting
  keeps using that old copy with no error, and the other masters never see what it writes. The upgrade to 3.7 refuses
  to start.
fix: |
  If the data has not been migrated, migrate it first, and do not change this setting by hand. If it has been migrated, stop this master, back up both stores, and put this under kubernetesMasterConfig.apiServerArguments:

      storage-backend: [etcd3]
      storage-media-type: [application/vnd.kubernetes.protobuf]

  Then start the master. What it wrote to v2 after the migration is not copied to v3.
explains: [storage-masters-disagree]
variables:
  # OpenShift 3.7 and later need etcd3.
  targetNeedsEtcd3: target.version != null && target.version.matches(r'^v?(3\.([7-9]|1\d)|4)\b')
checks:
  - name: backend
    forEach:
      master: cluster.masters
    variables:
      setting:
        cases:
          - {when: master.storageBackend.isEmpty(), text: no storage-backend}
          - {text: "the storage-backend {{ master.storageBackend }}"}
    when: cluster.isMigrated || targetNeedsEtcd3
    assert: master.storageBackend == 'etcd3'
    node: master.name
    message:
      - when: cluster.isMigrated
        text: "{{ master }} has {{ setting }}, so it uses the old v2 copy of the data"
      - text: "{{ master }} has {{ setting }}, but {{ target.version }} needs etcd3"
    fix:
      - when: cluster.isMigrated
        text: Stop the master, set storage-backend to [etcd3], and start it again.
      - text: Migrate the data to v3 first.
    evidence:
      - {at: master.storageBackend, label: not etcd3}
      - {at: cluster.isMigrated, label: the data has been migrated}
tests:
  - name: one master lacks the setting
    fixture: storage-migration
    expect: [{subject: master-3, message: has no storage-backend, at: apiServerArguments}]
  - name: every master in the input has etcd3
    fixture: storage-migration
    edits: [{file: master-3/*, remove: true}]
    expect: []
  - name: nothing shows a migration
    fixture: storage-migration
    edits: &unmigrated [{file: "master-[12]/*", remove: true}]
    expect: []
    status: skipped
  - name: the target is 3.7
    fixture: storage-migration
    edits: *unmigrated
    target: {version: 3.7.23}
    expect: [{subject: master-3, message: 3.7.23 needs etcd3}]
  - name: it runs 3.7 already
    fixture: storage-migration
    files: {version.txt: "$ oc version\noc v3.7.23\n\nServer https://master.example.com:8443\nopenshift v3.7.23\n"}
    edits: *unmigrated
    expect: [master-3]
  - name: a snapshot has v3 keys
    fixture: storage-migration
    snapshots: {snapshot.db: 3.2.0}
    edits: *unmigrated
    expect: [master-3]
  - name: the v3 store has never been written to
    fixture: storage-migration
    files: {status.json: '[{"Endpoint":"https://10.0.0.11:2379","Status":{"header":{"cluster_id":1,"member_id":2,"revision":1},"leader":2}}]'}
    edits: [{file: "master-[12]/*", remove: true}, {file: "*.yaml", replace: "masterCount: 3", with: "masterCount: 1"}]
    expect: []
    status: not-applicable
  - name: Kubernetes' API servers need no such flag
    fixture: kubeadm
    expect: []
    status: not-applicable
