formatVersion: 2
id: config-flag-env-conflict
summary: A setting is given both as a flag and as an environment variable
severity: error
why: >-
  From 3.4 on, etcd refuses to start, even if the two values are equal or the variable is empty. 3.3 only
  logs a warning, so the fault often appears during an upgrade.
fix: |
  Remove either the flag or the ETCD_ variable.
  {{ cluster.advice.changeSetting }}
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready]
checks:
  - name: both
    forEach:
      instance: cluster.instances
      option: instance.options
    variables:
      onlyWarnsNow: isTrue(instance.version.matches('^(2|3\\.[0-3])\\.'))
      onlyWarnsAfterUpgrade: target.etcdVersion == null || target.etcdVersion.matches('^3\\.[0-3]\\b')
    when: option.isFlag
    # The next check reports that case.
    unless: instance.source == 'unit' && !known(instance.version) && target.etcdVersion == null
    assert: option.twin == null || (onlyWarnsNow && onlyWarnsAfterUpgrade)
    node: instance.owner
    key: option.name
    message: "etcd on {{ instance.owner }} cannot start with both {{ option }} and {{ option.twin }}"
    fix: Remove one of the two.
    evidence: &evidence
      - {at: option, label: "the flag in {{ instance }}"}
      - {at: option.twin, label: the variable}
  # Older packages set flags from their variables, and work, because they have etcd 3.3 at most.
  - name: version-unknown
    severity: warning
    forEach:
      instance: present(cluster.instances).filter(i, i.source == 'unit' && !known(i.version))
      option: instance.options
    when: option.isFlag && target.etcdVersion == null
    assert: option.twin == null
    node: instance.owner
    key: option.name
    fault: instance.owner
    message: "etcd on {{ instance.owner }} has both {{ option }} and {{ option.twin }}, and from 3.4 on does not start with both"
    fix: Run `etcd --version`. Remove one of the two before you run 3.4 or later.
    evidence: *evidence
tests:
  - name: a flag was added to OpenShift's script
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "exec etcd --data-dir=/var/lib/etcd"}]
    expect: [{subject: master-1, message: ETCD_DATA_DIR}]
  - name: 3.3 only warns
    files: &old
      etcd.yaml:
        kind: Pod
        metadata: {name: etcd}
        spec: {containers: [{name: etcd, image: "etcd:3.3.15", command: [etcd, --name=a], env: [{name: ETCD_NAME, value: ""}]}]}
    expect: []
  - name: 3.3 is about to be upgraded to 3.4
    files: *old
    target: {etcdVersion: 3.4.37}
    expect: [a]
  - name: the flag is given to a helper program
    fixture: healthy
    edits: [{object: "*", replace: "discover-etcd-initial-cluster", with: "discover-etcd-initial-cluster --data-dir=/var/lib/etcd"}]
    expect: []
  - name: Red Hat's unit, with an unknown version
    files:
      etcd.service: |
        [Service]
        Environment=ETCD_NAME=a ETCD_DATA_DIR=/d ETCD_LISTEN_CLIENT_URLS=http://localhost:2379
        ExecStart=/bin/bash -c "GOMAXPROCS=$(nproc) /usr/bin/etcd --name=\"${ETCD_NAME}\" --data-dir=\"${ETCD_DATA_DIR}\" --listen-client-urls=\"${ETCD_LISTEN_CLIENT_URLS}\""
    expect: [{check: version-unknown}, {check: version-unknown}, {check: version-unknown}]
