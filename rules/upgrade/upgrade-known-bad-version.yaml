formatVersion: 2
id: upgrade-known-bad-version
summary: The etcd version has a known fault
severity: error
why: >-
  In 3.5.0 to 3.5.2, a crash under load can silently leave a member with different data from the others. The other
  known faults occur only during a particular operation, so they are notes, and are reported only
  when that operation is planned or under way. A vendor may have backported a fix.
fix: |
  Move to the newest patch release of the same minor version. From 3.5.0 to 3.5.2, first compare the members:

      etcdctl endpoint hashkv --cluster
explains: [db-diverged]
params:
  # Each fault affects the versions from `from` up to, but not including, `fixed`. With `during`, it is reported only
  # if that operation is planned or under way.
  faults:
    - {from: 3.3.0, fixed: 3.4.22, text: it is below upstream's minimum for production, during: upgrade}
    - {from: 3.5.3, fixed: 3.5.6, text: it is below upstream's minimum for production, during: upgrade}
    - {from: 3.5.1, fixed: 3.5.20, text: promoted members can turn back into learners on 3.6, during: upgrade-to-3.6}
    - {from: 3.5.0, fixed: 3.5.25, text: force-new-cluster can leave members or learners behind, during: force-new-cluster}
    - {from: 3.6.0, fixed: 3.6.6, text: force-new-cluster can leave members or learners behind, during: force-new-cluster}
    - {from: 3.5.0, fixed: 3.5.23, text: defragmenting while a snapshot is applied can corrupt a member, during: defragmentation}
    - {from: 3.6.0, fixed: 3.6.5, text: defragmenting while a snapshot is applied can corrupt a member, during: defragmentation}
    - {from: 3.5.0, fixed: 3.5.31, text: a member update can promote a learner, during: learner}
    - {from: 3.6.0, fixed: 3.6.12, text: a member update can promote a learner, during: learner}
variables:
  # These releases can lose writes.
  badRunning: present(cluster.etcdVersions).filter(v, v in ['3.5.0', '3.5.1', '3.5.2'])
  badTargets: present(target.etcdMoves).map(m, m.to).filter(v, v in ['3.5.0', '3.5.1', '3.5.2'])
  badVersions: badRunning + badTargets
  # A bad version must not block the upgrade that replaces it.
  isUpgradingAway: (target.etcdVersion != null || target.version != null) && badTargets.isEmpty()
  operations: >-
    (target.isUpgrade && !isUpgradingAway ? ['upgrade'] : []) +
    (present(target.etcdMoves).exists(m, m.to.startsWith('3.6')) ? ['upgrade-to-3.6'] : []) +
    (isTrue(cluster.instances.exists(i, i.isOn('force-new-cluster'))) ? ['force-new-cluster'] : []) +
    (isTrue(cluster.alarms.exists(a, a.name == 'NOSPACE')) ? ['defragmentation'] : []) +
    (isTrue(cluster.members.exists(m, m.isLearner)) ? ['learner'] : [])
checks:
  - name: diverges
    when: "!cluster.etcdVersions.isEmpty()"
    unless: isUpgradingAway
    assert: badVersions.isEmpty()
    message: "etcd {{ badVersions[0] }} can silently lose writes on a member that crashes under load"
    fix: Move to the newest 3.5 release.
    evidence:
      - {forEach: {version: badVersions}, at: version, label: the etcd version}
  - name: operations
    severity: note
    forEach:
      version: cluster.etcdVersions
    variables:
      release: semver(version)
      relevant: params.faults.filter(f, !has(f.during) || f.during in operations)
      introduced: relevant.filter(f, release.compareTo(semver(f.from)) >= 0)
      unfixed: introduced.filter(f, release.isLessThan(semver(f.fixed)))
    when: badRunning.isEmpty() || isUpgradingAway
    assert: unfixed.isEmpty()
    message: >-
      etcd {{ version }} has known faults, unless its vendor backported the fixes:
      {{ unfixed.map(f, f.text).join('; ') }}
    fix: Move to a newer patch release when one is available.
    evidence:
      - {at: version, label: the etcd version}
tests:
  - name: one finding for the cluster, from an image's tag
    files: &kubeadm
      etcd.yaml: {kind: Pod, metadata: {name: etcd, namespace: kube-system}, spec: {containers: [{name: etcd, image: "registry.example.com:5000/etcd:3.5.1-0"}]}}
    expect: [{subject: cluster, severity: error, at: 3.5.1-0}]
  - name: the upgrade that replaces the bad version is not blocked
    files: *kubeadm
    target: {etcdVersion: 3.5.32}
    expect: []
  - name: no operation that a fault concerns is under way
    fixture: healthy
    edits: &older [{file: etcd_info/endpoint_status.json, replace: 3.5.32, with: 3.5.19}]
    expect: []
  - name: a fault of the planned upgrade
    fixture: healthy
    edits: *older
    target: {etcdVersion: 3.6.14}
    expect: [{severity: note, message: "fixes: promoted members can turn back into learners on 3.6"}]
  - name: a fault of one minor version does not apply to another
    fixture: healthy
    edits: [{file: etcd_info/endpoint_status.json, replace: 3.5.32, with: 3.4.23}]
    expect: []
