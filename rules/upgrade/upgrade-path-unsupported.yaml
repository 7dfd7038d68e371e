formatVersion: 1
id: upgrade-path-unsupported
summary: The target is not one supported step from the etcd version that runs
severity: error
why: >-
  etcd moves one minor version at a time, and never back by a plain restart. Before 3.6 every member needs
  3.5.26, or removed members can come back; upstream's guide now asks for 3.5.32. Before 3.7 each needs 3.6.11.
fix: |
  First move every member to the newest patch release of its minor version, and then go up by one minor.
params:
  # The patch release needed before moving to each minor, and the one that is advised.
  needed: {"6": 26, "7": 11}
  advised: {"6": 32, "7": 11}
appliesTo: target.etcdVersion != null
variables:
  to: semver(target.etcdVersion, true)
checks:
  - name: step
    forEach:
      version: cluster.etcdVersions
    assert: to.major() == semver(version).major() && to.minor() - semver(version).minor() in [0, 1]
    message: "etcd cannot move from {{ version }} to {{ target.etcdVersion }} in one step"
    fix: Go up one minor version at a time.
    evidence: &evidence
      - {at: version, label: what runs}
  - name: patch
    forEach:
      version: cluster.etcdVersions
    variables: &variables
      minor: string(to.minor())
    when: &next "to.minor() == semver(version).minor() + 1 && minor in params.needed"
    assert: semver(version).patch() >= params.needed[minor]
    message: "moving to {{ target.etcdVersion }} needs 3.{{ to.minor() - 1 }}.{{ params.needed[minor] }} or later, and a member runs {{ version }}"
    fix: Take the newest patch release first.
    evidence: *evidence
  - name: advice
    severity: warning
    forEach:
      version: cluster.etcdVersions
    variables: *variables
    when: *next
    # OpenShift tests its own path.
    assert: >-
      semver(version).patch() >= params.advised[minor] || semver(version).patch() < params.needed[minor] ||
      shown(cluster.hasOperator)
    message: "upstream advises 3.{{ to.minor() - 1 }}.{{ params.advised[minor] }} before {{ target.etcdVersion }}, and a member runs {{ version }}"
    fix: Take the newest patch release first.
    evidence: *evidence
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
    target: {etcdVersion: 3.6.5}
    expect: []
