formatVersion: 2
id: upgrade-mixed-versions
summary: The members run different versions of etcd
severity: warning
gateSeverity: error
why: >-
  This is normal during an upgrade, and the cluster works at the lowest version until it ends. If it lasts, a member was
  not upgraded, and the next upgrade would leave that member two versions behind.
fix: |
  Finish the upgrade on the remaining members, one at a time.
checks:
  - name: same
    assert: cluster.etcdVersions.all(a, cluster.etcdVersions.all(b, a == b))
    transient: cluster.rollingOut || cluster.installing
    transientSeverity: note
    message: "the members run different versions: {{ cluster.etcdVersions }}"
    fix: Finish the upgrade on the remaining members.
    evidence:
      - {forEach: {version: cluster.etcdVersions}, at: version, label: "{{ version }}"}
tests:
  - name: one member was not upgraded
    files:
      status.txt: |
        https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 3, 8, 8,
        https://10.0.0.2:2379, 1b, 3.4.37, 20 kB, false, false, 3, 8, 8,
    expect: [{message: "3.4.37, 3.5.32"}]
  - name: the log gives the version of a member that does not answer
    fixture: address-changed
    expect: []
  - name: one member's status does not give the versions of the others
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 3, 8, 8,"}
    expect: []
    status: skipped
