formatVersion: 1
id: backup-stale
summary: The newest backup is old, marked as dirty, or no longer fits the cluster
severity: warning
gateSeverity: error
why: >-
  A restore brings back the backup's data, manifests and certificates. What has changed since is lost, and a
  node that has moved, been replaced or had its signer rotated cannot use what the backup holds for it.
fix: |
  Take a new backup while the cluster runs. On OpenShift:

      sudo /usr/local/bin/cluster-backup.sh /home/core/assets/backup

  Elsewhere:

      etcdctl snapshot save snapshot.db

  If this one is all that you have, restore on a node that it still fits, with the release that it was taken on.
params:
  maxAge: 168h
variables:
  newest: cluster.backups.filter(b, b.isNewest)
  withSnapshot: newest.filter(b, shown(b.snapshot != null))
  withManifest: shown(newest).filter(b, shown(b.image != ''))
checks:
  - name: age
    forEach:
      backup: withSnapshot
    assert: now - backup.snapshot.takenAt <= duration(params.maxAge)
    subject: "'backup'"
    message: "the newest snapshot, {{ backup }}, is {{ now - backup.snapshot.takenAt }} old"
    fix: Take a new one, and find out why the schedule has stopped.
    evidence:
      - {at: backup, label: "taken at {{ backup.snapshot.takenAt }}"}
  - name: dirty
    forEach:
      backup: withSnapshot
    assert: "!backup.snapshot.name.contains('POSSIBLY_DIRTY')"
    subject: "'backup'"
    message: "{{ backup }} was forced, perhaps during a rollout, so its manifests may not fit its data"
    fix: Take one without --force.
    evidence:
      - {at: backup, label: the snapshot}
  - name: etcd-version
    forEach:
      backup: withSnapshot
    variables:
      running: shown(cluster.etcdVersions)
    when: running.size() > 0 && shown(backup.snapshot.clusterVersion != '')
    assert: running.exists(v, v.startsWith(backup.snapshot.clusterVersion + '.'))
    subject: "'backup'"
    message: "{{ backup }} is from etcd {{ backup.snapshot.clusterVersion }}, and the cluster runs {{ running }}"
    fix: Take a new one.
    evidence:
      - {at: backup, label: the snapshot}
      - {forEach: {version: running}, at: version, label: what runs}
  - name: release
    forEach:
      backup: withManifest
    variables:
      images: shown(shown(cluster.instances).filter(i, i.stage == 'current').map(i, shown(i.containers).filter(c, c.name == 'etcd').map(c, c.image)).flatten())
    when: images.size() > 0
    assert: backup.image in images
    subject: "'backup'"
    message: "{{ backup.archive }} is from another release than the nodes run"
    fix: Take a new backup after every upgrade.
    evidence:
      - {at: backup.image, label: the backup's etcd image}
      - {at: "images[0]", label: the cluster's}
  - name: node
    forEach:
      backup: withManifest
      node: shown(cluster.nodes)
    variables:
      own: backup.variables.of(node.name)
    # A folder that says nothing of its node may be no node at all.
    when: node.address != ''
    assert: own != null && own.address == node.address
    node: node
    message: "{{ own == null ? 'the backup is from before ' + node.name + ' joined' : 'the backup has ' + node.name + ' at ' + own.address + ', and it is now at ' + node.address }}"
    fix: Take a new backup; until then, do not restore on {{ node }}.
    evidence:
      - {at: "own == null ? backup.variables : own.ip", label: in the backup's manifest}
      - {at: node.address, label: the node's address}
  - name: certificate
    forEach:
      backup: withManifest
      node: shown(cluster.nodes)
    variables:
      certificate: backup.peerCertificate(node.name)
      fault: >-
        certificate.notAfter < now ? 'has expired'
        : shown(cluster.bundles.exists(b, 'peer' in b.roles && !b.isOutvoted && !b.trusts(certificate))) ? 'is from a signer that the cluster no longer trusts'
        : !certificate.covers(node.address) ? 'does not cover ' + node.address : ''
    when: certificate != null
    assert: fault == ''
    node: node
    message: "the backup's peer certificate for {{ node }} {{ fault }}"
    fix: Take a new backup.
    evidence:
      - {at: certificate, label: "covers {{ certificate.hosts }}, valid until {{ certificate.notAfter }}"}
      - {at: node.address, label: the node's address}
tests:
  - name: last night's, beside older ones
    fixture: kubeadm
    snapshots: {old/etcd-20250101.db: 3.5.0, new/etcd-snapshot-cp-1-1748826000: 3.6.0}
    expect: []
  - name: eight days old
    fixture: kubeadm
    snapshots: {snapshot-2025-05-25T0100.db: 3.6.0}
    expect: [{check: age, message: 8 days old}]
  - name: forced
    fixture: healthy
    snapshots: {snapshot_2025-06-02_010000__POSSIBLY_DIRTY__.db: 3.5.0}
    expect: [{check: dirty}]
  - name: from before an upgrade of etcd
    fixture: kubeadm
    snapshots: {etcd-2025-06-02.db: 3.5.0}
    expect: [{check: etcd-version, message: "from etcd 3.5, and the cluster runs 3.6.12"}]
  - name: it fits the node
    fixture: openshift-nodes
    files:
      static_kuberesources_2025-06-02_010000.tar.gz!static-pod-resources/etcd-pod-5/etcd-pod.yaml: &pod
        spec: {containers: [{name: etcd, image: "registry.example.com/etcd:3.5.32", env: [{name: NODE_master_0_IP, value: 10.0.0.10}]}]}
    edits: [{file: "master-[12]/*", remove: true}]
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
