formatVersion: 2
id: backup-stale
summary: The newest backup is old, is marked as dirty, or no longer matches the cluster
severity: warning
gateSeverity: error
why: >-
  A restore brings back the backup's data, manifests and certificates, and every later change is lost. A node
  cannot use its files from the backup if it has a new address, was replaced, or its signer was rotated.
fix: |
  If this is your only backup, restore it on a node that it still matches, with the release that it was taken on. If the cluster is running, take a new backup.
  {{ cluster.advice.takeBackup }}
params:
  maxAge: 168h
variables:
  newest: cluster.backups.filter(b, b.isNewest)
  withSnapshot: newest.filter(b, isTrue(b.snapshot != null))
  withManifest: newest.filter(b, isTrue(b.image != ''))
checks:
  - name: age
    forEach:
      backup: withSnapshot
    variables:
      age: now - backup.snapshot.takenAt
    assert: age <= duration(params.maxAge)
    subject: "'backup'"
    message: "the newest snapshot, {{ backup }}, is {{ age }} old"
    fix: Take a new backup, and find out why the scheduled backups have stopped.
    evidence:
      - {at: backup, label: "taken at {{ backup.snapshot.takenAt }}"}
  - name: dirty
    forEach:
      backup: withSnapshot
    assert: "!backup.snapshot.name.contains('POSSIBLY_DIRTY')"
    subject: "'backup'"
    message: "{{ backup }} was taken with --force, perhaps during a rollout, so its manifests may not match its data"
    fix: Take a backup without --force.
    evidence:
      - {at: backup, label: the snapshot}
  - name: etcd-version
    forEach:
      backup: withSnapshot
    variables:
      backupVersion: backup.snapshot.clusterVersion
      runningVersions: present(cluster.etcdVersions)
    when: known(backupVersion) && !runningVersions.isEmpty()
    assert: runningVersions.exists(v, v.startsWith(backupVersion + '.'))
    subject: "'backup'"
    message: "{{ backup }} is from etcd {{ backupVersion }}, and the cluster runs {{ runningVersions }}"
    fix: Take a new backup.
    evidence:
      - {at: backup, label: the snapshot}
      - {forEach: {version: runningVersions}, at: version, label: the running version}
  - name: release
    forEach:
      backup: withManifest
    variables:
      running: present(cluster.instances).filter(i, i.stage == 'current')
      containers: running.map(i, present(i.containers)).flatten()
      images: containers.filter(c, c.name == 'etcd' && c.image != null).map(c, c.image)
    when: "!images.isEmpty()"
    assert: backup.image in images
    subject: "'backup'"
    message: "{{ backup.archive }} is from a different release than the nodes run"
    fix: Take a new backup after every upgrade.
    evidence:
      - {at: backup.image, label: the backup's etcd image}
      - {at: "images[0]", label: the cluster's etcd image}
  - name: node
    forEach: &eachNode
      backup: withManifest
      node: present(cluster.nodes)
    variables:
      saved: backup.variables.of(node.name)
    # The rule is skipped if the address is unknown, because such a folder may not be a node at all.
    when: node.address != ''
    assert: saved != null && saved.address == node.address
    node: node
    message:
      - when: saved == null
        text: the backup is from before {{ node }} joined
      - text: the backup has {{ node }} at {{ saved.address }}, and it is now at {{ node.address }}
    fix: Take a new backup. Until then, do not restore on {{ node }}.
    evidence:
      - {when: saved == null, at: backup.variables, label: in the backup's manifest}
      - {when: saved != null, at: saved.ip, label: in the backup's manifest}
      - {at: node.address, label: the node's address}
  - name: certificate
    forEach: *eachNode
    variables:
      certificate: backup.peerCertificate(node.name)
      peerBundles: cluster.bundles.filter(b, 'peer' in b.roles && !b.isOutvoted)
      hasExpired: certificate.notAfter < now
      isRejected: isTrue(peerBundles.exists(b, !b.trusts(certificate)))
    when: certificate != null
    assert: "!hasExpired && !isRejected && certificate.covers(node.address)"
    node: node
    message:
      - when: hasExpired
        text: the backup's peer certificate for {{ node }} has expired
      - when: isRejected
        text: the backup's peer certificate for {{ node }} is from a signer that the cluster no longer trusts
      - text: the backup's peer certificate for {{ node }} does not cover {{ node.address }}
    fix: Take a new backup.
    evidence:
      - {at: certificate, label: "covers {{ certificate.hosts }}, valid until {{ certificate.notAfter }}"}
      - {at: node.address, label: the node's address}
tests:
  - name: last night's backup is beside an older one
    fixture: kubeadm
    snapshots: {old/etcd-20250101.db: 3.5.0, new/etcd-snapshot-cp-1-1748826000: 3.6.0}
    expect: []
  - name: the backup is eight days old
    fixture: kubeadm
    snapshots: {snapshot-2025-05-25T0100.db: 3.6.0}
    expect: [{check: age, message: 8 days old}]
  - name: the backup was taken with --force
    fixture: healthy
    snapshots: {snapshot_2025-06-02_010000__POSSIBLY_DIRTY__.db: 3.5.0}
    expect: [{check: dirty}]
  - name: the backup is from before an upgrade of etcd
    fixture: kubeadm
    snapshots: {etcd-2025-06-02.db: 3.5.0}
    expect: [{check: etcd-version, message: "from etcd 3.5, and the cluster runs 3.6.12"}]
  - name: the backup matches the node
    fixture: openshift-nodes
    files:
      static_kuberesources_2025-06-02_010000.tar.gz!static-pod-resources/etcd-pod-5/etcd-pod.yaml: &pod
        spec: {containers: [{name: etcd, image: "registry.example.com/etcd:3.5.32", env: [{name: NODE_master_0_IP, value: 10.0.0.10}]}]}
    edits: [{file: "master-[12]/*", remove: true}]
    expect: []
  - name: the cluster is known only from settings that name no image
    files:
      static_kuberesources_2025-06-02_010000.tar.gz!static-pod-resources/etcd-pod-5/etcd-pod.yaml: *pod
      paste.txt: "ETCD_NAME=master-0\nETCD_DATA_DIR=/var/lib/etcd"
    snapshots: {snapshot_2025-06-02_010000.db: 3.5.0}
    now: 2025-06-02T09:00:00Z
    expect: []
  - name: a node has moved, another is new, and the release has changed
    fixture: openshift-nodes
    files: {static_kuberesources_2025-06-02_010000.tar.gz!static-pod-resources/etcd-pod-5/etcd-pod.yaml: *pod}
    edits:
      - {file: master-2/*, remove: true}
      - {file: master-0/*.yaml, replace: 10.0.0.10, with: 10.0.0.66}
      - {file: "*.yaml", replace: "etcd:3.5.32", with: "etcd:3.5.33"}
    expect: [{subject: master-0, message: now at 10.0.0.66}, {subject: master-1, message: before master-1 joined}, {check: release}]
  - name: the signer has been replaced
    fixture: openshift-nodes
    certificates: {foreign: {hosts: [10.0.0.10]}}
    files:
      static_kuberesources_2025-06-02_010000.tar.gz!static-pod-resources/etcd-pod-5/etcd-pod.yaml: *pod
      static_kuberesources_2025-06-02_010000.tar.gz!static-pod-resources/etcd-pod-5/secrets/etcd-all-certs/etcd-peer-master-0.crt: ${foreign.crt}
    edits: [{file: "master-[12]/*", remove: true}]
    expect: [{subject: master-0, message: no longer trusts}]
