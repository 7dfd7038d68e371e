formatVersion: 1
id: upgrade-path-unsupported
summary: The target is not one supported step from the version that runs
severity: error
why: >-
  OpenShift, Kubernetes and etcd each move one minor version at a time, and never back by a plain restart. Before
  etcd 3.6 every member needs 3.5.26, or removed members can come back; upstream's guide now asks for 3.5.32. Before
  3.7 each needs 3.6.11. Where the platform brings the new etcd, too low a patch release is a warning, since its
  vendor tests that path.
fix: |
  First move to the newest patch release of the minor version that runs, and then go up by one minor.
params:
  # The patch release needed before moving to each minor, and the one that is advised. The source is
  # upgrade_3_6.md and upgrade_3_7.md in etcd-io/website.
  needed: {"6": 26, "7": 11}
  advised: {"6": 32, "7": 11}
appliesTo: target.version != null || target.etcdVersion != null || target.etcdMoves.size() > 0
variables:
  moves: "target.etcdMoves.map(m, {'from': m.from, 'to': m.to, 'isBundled': m.isBundled, 'old': semver(m.from), 'new': semver(m.to, true)})"
  rises: moves.filter(m, m.new.minor() == m.old.minor() + 1 && string(m.new.minor()) in params.needed)
checks:
  - name: platform
    variables:
      old: semver(target.runningVersion.find('\\d+\\.\\d+'), true)
      new: semver(target.version, true)
      # Which release leads to the next major is not in the data.
      isNextMajor: new.major() == old.major() + 1 && new.minor() == 0 && !old.isLessThan(semver(target.newestKnown, true))
    when: target.version != null
    assert: (new.major() == old.major() && new.minor() - old.minor() in [0, 1]) || isNextMajor
    message: "the cluster cannot move from {{ old.major() }}.{{ old.minor() }} to {{ target.version }} in one step"
    fix: Go up one minor version at a time.
    evidence:
      - {at: target.runningVersion, label: what runs}
  - name: step
    forEach:
      move: moves
    assert: move.new.major() == move.old.major() && move.new.minor() - move.old.minor() in [0, 1]
    message: "etcd cannot move from {{ move.from }} to {{ move.to }} in one step"
    fix: Go up one minor version at a time.
    evidence: &evidence
      - {at: move.from, label: what runs}
      - {at: move.to, label: the target}
  - name: patch
    forEach:
      move: rises
    variables: &variables
      needed: params.needed[string(move.new.minor())]
      advised: params.advised[?string(move.new.minor())].orValue(needed)
    when: "!move.isBundled"
    assert: move.old.patch() >= needed
    message: "moving to {{ move.to }} needs 3.{{ move.old.minor() }}.{{ needed }} or later, and a member runs {{ move.from }}"
    fix: Take the newest patch release first.
    evidence: *evidence
  - name: bundled-patch
    severity: warning
    forEach:
      move: rises
    variables: *variables
    when: move.isBundled
    assert: move.old.patch() >= needed
    message: "{{ target.version }} brings etcd {{ move.to }}, before which upstream asks for 3.{{ move.old.minor() }}.{{ needed }}, and a member runs {{ move.from }}"
    fix: Take the newest patch release first.
    evidence: *evidence
  - name: advice
    severity: warning
    forEach:
      move: rises
    variables: *variables
    # OpenShift tests its own path.
    when: "!move.isBundled && !shown(cluster.hasOperator)"
    assert: move.old.patch() >= advised || move.old.patch() < needed
    message: "upstream advises 3.{{ move.old.minor() }}.{{ advised }} before {{ move.to }}, and a member runs {{ move.from }}"
    fix: Take the newest patch release first.
    evidence: *evidence
  - name: newer-than-data
    severity: warning
    forEach:
      pair: >-
        [[target.version, target.newestKnown, ''], [target.etcdVersion, target.newestKnownEtcd, 'etcd ']] +
        shown(moves).map(m, [m.to, target.newestKnownEtcd, 'etcd '])
    when: pair[0] != null
    assert: "!semver(pair[0].find('\\\\d+\\\\.\\\\d+'), true).isGreaterThan(semver(pair[1], true))"
    key: pair[2]
    message: "{{ pair[2] }}{{ pair[0] }} is newer than this etcdlint's data, which ends at {{ pair[1] }}: what it removes or requires is not checked"
    fix: Take a newer etcdlint, or read that release's upgrade notes.
    evidence:
      - {at: "pair[1]", label: the newest known}
tests:
  - name: a minor is skipped
    fixture: healthy
    target: {etcdVersion: 3.7.1}
    expect: [{check: step}]
  - name: too early a patch release
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.5.25, 20 kB, true, false, 3, 8, 8,"}
    target: {etcdVersion: 3.6.5}
    expect: [{check: patch}]
  - name: enough, but less than is advised
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.5.26, 20 kB, true, false, 3, 8, 8,"}
    target: {etcdVersion: 3.6.5}
    expect: [{check: advice}]
  - name: one step
    fixture: healthy
    target: {version: 4.19.3, etcdVersion: 3.6.5}
    expect: []
  - name: a minor of OpenShift is skipped
    fixture: healthy
    target: {version: "4.20"}
    expect: [{check: platform, at: 4.18.12}]
  - name: back to the minor before
    fixture: healthy
    target: {version: 4.17.30}
    expect: [{check: platform}]
  - name: OpenShift brings 3.6 to members below the floor
    fixture: healthy
    edits:
      - {object: ClusterVersion/version, replace: 4.18.12, with: 4.20.1}
      - {file: etcd_info/endpoint_status.json, replace: 3.5.32, with: 3.5.25}
    target: {version: 4.21.0}
    expect: [{check: bundled-patch, severity: warning}]
  - name: the API server counts, not a kubelet that lags
    files:
      node.yaml: {kind: Node, metadata: {name: a, labels: {node-role.kubernetes.io/control-plane: ""}}, status: {nodeInfo: {kubeletVersion: v1.30.2}}}
      api.yaml: {kind: Pod, metadata: {name: kube-apiserver-a, namespace: kube-system}, spec: {containers: [{name: kube-apiserver, image: "registry.example.com:5000/kube-apiserver:v1.32.4"}]}}
    target: {version: 1.33.1}
    expect: []
  - name: a kubelet's version stands in
    files:
      node.yaml: {kind: Node, metadata: {name: a, labels: {node-role.kubernetes.io/control-plane: ""}}, status: {nodeInfo: {kubeletVersion: v1.31.2+rke2r1}}}
    target: {version: 1.33.1}
    expect: [{check: platform, message: from 1.31}]
  - name: the target is newer than the data
    fixture: healthy
    edits: [{object: ClusterVersion/version, replace: 4.18.12, with: 4.99.1}]
    target: {version: 4.100.0}
    expect: [{check: newer-than-data, severity: warning}]
  - name: so is the etcd
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.99.2, 20 kB, true, false, 3, 8, 8,"}
    target: {etcdVersion: 3.100.0}
    expect: [{check: newer-than-data, message: etcd 3.100.0}]
