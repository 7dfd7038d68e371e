formatVersion: 2
id: upgrade-path-unsupported
summary: The target is not one supported step from the running version
severity: error
why: >-
  OpenShift, Kubernetes and etcd each upgrade by one minor version at a time, and a restart cannot downgrade them.
  Before an upgrade to etcd 3.6, every member needs 3.5.26, or removed members can come back. Upstream's guide advises
  3.5.32. Before an upgrade to 3.7, every member needs 3.6.11. If the platform installs the new etcd, an older patch
  release is only a warning, because the vendor tests that path.
fix: |
  First move to the newest patch release of the running minor version. Then upgrade by one minor version.
params:
  # The patch release needed before an upgrade to each minor version, and the one that is advised. The source is
  # upgrade_3_6.md and upgrade_3_7.md in etcd-io/website.
  needed: {"6": 26, "7": 11}
  advised: {"6": 32, "7": 11}
appliesTo: target.version != null || target.etcdVersion != null || target.etcdMoves.size() > 0
variables:
  minorUpgrades: target.etcdMoves.filter(m, semver(m.to, true).minor() == semver(m.from).minor() + 1)
  upgradesWithMinimum: minorUpgrades.filter(m, string(semver(m.to, true).minor()) in params.needed)
checks:
  - name: platform
    when: target.version != null
    assert: target.isSupportedStep
    message: the cluster cannot move from {{ target.runningVersion }} to {{ target.version }} in one step
    fix: Upgrade by one minor version at a time.
    evidence:
      - {at: target.runningVersion, label: the running version}
  - name: step
    forEach:
      move: target.etcdMoves
    variables: &variables
      old: semver(move.from)
      new: semver(move.to, true)
      needed: params.needed[string(new.minor())]
      advised: params.advised[?string(new.minor())].orValue(needed)
    assert: new.major() == old.major() && new.minor() in [old.minor(), old.minor() + 1]
    message: etcd cannot move from {{ move.from }} to {{ move.to }} in one step
    fix: Upgrade by one minor version at a time.
    evidence: &evidence
      - {at: move.from, label: the running version}
      - {at: move.to, label: the target version}
  - name: patch
    forEach:
      move: upgradesWithMinimum
    variables: *variables
    unless: move.isBundled
    assert: old.patch() >= needed
    message: moving to {{ move.to }} needs 3.{{ old.minor() }}.{{ needed }} or later, but a member runs {{ move.from }}
    fix: &patchFirst Move to the newest patch release first.
    evidence: *evidence
  - name: bundled-patch
    severity: warning
    forEach:
      move: upgradesWithMinimum
    variables: *variables
    when: move.isBundled
    assert: old.patch() >= needed
    message: >-
      {{ target.version }} includes etcd {{ move.to }}, which upstream supports only from
      3.{{ old.minor() }}.{{ needed }} or later, but a member runs {{ move.from }}
    fix: *patchFirst
    evidence: *evidence
  - name: advice
    severity: warning
    forEach:
      move: upgradesWithMinimum
    variables: *variables
    unless:
      - move.isBundled
      # OpenShift tests its own upgrade path.
      - cluster.hasOperator
    # The check `patch` reports a release that is older than the needed one.
    assert: old.patch() >= advised || old.patch() < needed
    message: upstream advises 3.{{ old.minor() }}.{{ advised }} before {{ move.to }}, but a member runs {{ move.from }}
    fix: *patchFirst
    evidence: *evidence
  - name: newer-than-data
    severity: warning
    forEach:
      release: target.releases
    assert: release.isKnown
    key: "release.product == 'etcd' ? 'etcd ' : ''"
    message: >-
      {{ release.product }} {{ release.version }} is newer than this etcdlint's data, which ends at
      {{ release.newestKnown }}, so its requirements and removed settings are not checked
    fix: Use a newer etcdlint, or read that release's upgrade notes.
    evidence:
      - {at: release.newestKnown, label: the newest version in the data}
tests:
  - name: a minor version of etcd is skipped
    fixture: healthy
    target: {etcdVersion: 3.7.1}
    expect: [{check: step}]
  - name: the patch release is too old
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.5.25, 20 kB, true, false, 3, 8, 8,"}
    target: {etcdVersion: 3.6.5}
    expect: [{check: patch}]
  - name: the patch release is supported, but older than advised
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.5.26, 20 kB, true, false, 3, 8, 8,"}
    target: {etcdVersion: 3.6.5}
    expect: [{check: advice}]
  - name: an upgrade by one minor version
    fixture: healthy
    target: {version: 4.19.3, etcdVersion: 3.6.5}
    expect: []
  - name: a minor version of OpenShift is skipped
    fixture: healthy
    target: {version: "4.20"}
    expect: [{check: platform, at: 4.18.12}]
  - name: a downgrade to the previous minor version
    fixture: healthy
    target: {version: 4.17.30}
    expect: [{check: platform}]
  - name: OpenShift installs 3.6 on members whose patch release is too old
    fixture: healthy
    edits:
      - {object: ClusterVersion/version, replace: 4.18.12, with: 4.20.1}
      - {file: etcd_info/endpoint_status.json, replace: 3.5.32, with: 3.5.25}
    target: {version: 4.21.0}
    expect: [{check: bundled-patch, severity: warning}]
  - name: the API server's version is used, not that of an older kubelet
    files:
      node.yaml: {kind: Node, metadata: {name: a, labels: {node-role.kubernetes.io/control-plane: ""}}, status: {nodeInfo: {kubeletVersion: v1.30.2}}}
      api.yaml: {kind: Pod, metadata: {name: kube-apiserver-a, namespace: kube-system}, spec: {containers: [{name: kube-apiserver, image: "registry.example.com:5000/kube-apiserver:v1.32.4"}]}}
    target: {version: 1.33.1}
    expect: []
  - name: without an API server, a kubelet's version is used
    files:
      node.yaml: {kind: Node, metadata: {name: a, labels: {node-role.kubernetes.io/control-plane: ""}}, status: {nodeInfo: {kubeletVersion: v1.31.2+rke2r1}}}
    target: {version: 1.33.1}
    expect: [{check: platform, message: from 1.31}]
  - name: the target is newer than the data
    fixture: healthy
    edits: [{object: ClusterVersion/version, replace: 4.18.12, with: 4.99.1}]
    target: {version: 4.100.0}
    expect: [{check: newer-than-data, severity: warning}]
  - name: the target etcd is newer than the data
    files: {status.txt: "https://10.0.0.1:2379, 1a, 3.99.2, 20 kB, true, false, 3, 8, 8,"}
    target: {etcdVersion: 3.100.0}
    expect: [{check: newer-than-data, message: etcd 3.100.0}]
