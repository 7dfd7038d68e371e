formatVersion: 1
id: upgrade-known-bad-version
summary: The etcd version has a known fault
severity: error
why: >-
  In 3.5.0 to 3.5.2 a crash under load can leave a member with different data from the others, silently. The
  other known faults need a particular operation, so they are notes. A vendor may have backported a fix.
fix: |
  Move to the newest patch release of the same minor version. From 3.5.0 to 3.5.2, first compare the members:

      etcdctl endpoint hashkv --cluster
explains: [db-diverged]
params:
  # Each holds from `from` up to, but not including, `fixed`.
  faults:
    - {from: 3.3.0, fixed: 3.4.22, text: it is below upstream's minimum for production}
    - {from: 3.5.3, fixed: 3.5.6, text: it is below upstream's minimum for production}
    - {from: 3.5.1, fixed: 3.5.20, text: promoted members can turn back into learners on 3.6}
    - {from: 3.5.0, fixed: 3.5.25, text: force-new-cluster can leave members or learners behind}
    - {from: 3.6.0, fixed: 3.6.6, text: force-new-cluster can leave members or learners behind}
    - {from: 3.5.0, fixed: 3.5.23, text: defragmenting while a snapshot is applied can corrupt a member}
    - {from: 3.6.0, fixed: 3.6.5, text: defragmenting while a snapshot is applied can corrupt a member}
    - {from: 3.5.0, fixed: 3.5.31, text: a member update can promote a learner}
    - {from: 3.6.0, fixed: 3.6.12, text: a member update can promote a learner}
variables:
  versions: shown(cluster.etcdVersions)
  diverging: versions.filter(v, v.matches('^3\\.5\\.[012]$'))
  affected: versions.filter(v, params.faults.exists(f, !semver(v).isLessThan(semver(f.from)) && semver(v).isLessThan(semver(f.fixed))))
  divergingTargets: shown(target.etcdMoves).map(m, m.to).filter(v, v.matches('^3\\.5\\.[012]$'))
  isTargetDiverging: divergingTargets.size() > 0
  # The upgrade that leaves the bad version must not be blocked by it.
  isBeingLeft: (target.etcdVersion != null || target.version != null) && !isTargetDiverging
checks:
  - name: diverges
    when: cluster.etcdVersions.exists(v, true) && !isBeingLeft
    assert: diverging.size() == 0 && !isTargetDiverging
    message: "etcd {{ diverging.size() > 0 ? diverging[0] : divergingTargets[0] }} can silently lose writes on a member that crashes under load"
    fix: Move to the newest 3.5 release.
    evidence:
      - {forEach: {version: diverging + divergingTargets}, at: version, label: the version}
  - name: operations
    severity: note
    when: cluster.etcdVersions.exists(v, true) && (diverging.size() == 0 || isBeingLeft)
    assert: affected.size() == 0
    message: >-
      etcd {{ affected[0] }} has known faults, unless its vendor backported the fixes: {{ params.faults.filter(f,
      !semver(affected[0]).isLessThan(semver(f.from)) && semver(affected[0]).isLessThan(semver(f.fixed))).map(f, f.text).join('; ') }}
    fix: Take a newer patch release when one is offered.
    evidence:
      - {forEach: {version: affected}, at: version, label: the version}
tests:
  - name: one finding for the cluster, from an image's tag
    files: &kubeadm
      etcd.yaml: {kind: Pod, metadata: {name: etcd, namespace: kube-system}, spec: {containers: [{name: etcd, image: "registry.example.com:5000/etcd:3.5.1-0"}]}}
    expect: [{subject: cluster, severity: error, at: 3.5.1-0}]
  - name: the upgrade that leaves it
    files: *kubeadm
    target: {etcdVersion: 3.5.32}
    expect: [{severity: note}]
  - name: faults that need an operation
    fixture: healthy
    edits: [{file: etcd_info/endpoint_status.json, replace: 3.5.32, with: 3.5.23}]
    expect: [{severity: note, message: "force-new-cluster can leave members or learners behind; a member update"}]
  - name: a range stays within its minor
    fixture: healthy
    edits: [{file: etcd_info/endpoint_status.json, replace: 3.5.32, with: 3.4.23}]
    expect: []
