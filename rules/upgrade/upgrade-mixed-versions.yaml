formatVersion: 1
id: upgrade-mixed-versions
summary: The members run different versions of etcd
severity: warning
gateSeverity: error
why: >-
  That is how an upgrade looks half-way, and the cluster works at the lowest version meanwhile. If it lasts,
  a member was forgotten, and the next upgrade would put it two versions behind.
fix: |
  Finish the upgrade on the remaining members, one at a time.
checks:
  - name: same
    assert: shown(cluster.etcdVersions).size() <= 1 && cluster.etcdVersions.size() <= 1
    transient: cluster.rollingOut || cluster.installing
    transientSeverity: note
    message: "the members run different versions: {{ cluster.etcdVersions }}"
    fix: Finish the upgrade on the remaining members.
    evidence:
      - {forEach: {version: cluster.etcdVersions}, at: version, label: "{{ version }}"}
tests:
  - name: one was forgotten
    files:
      status.txt: |
        https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 3, 8, 8,
        https://10.0.0.2:2379, 1b, 3.4.37, 20 kB, false, false, 3, 8, 8,
    expect: [{message: "3.4.37, 3.5.32"}]
  - name: a silent member's log gives its version
    fixture: address-changed
    expect: []
  - name: one status says nothing of the others
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 3, 8, 8,"}
    expect: []
    status: skipped
