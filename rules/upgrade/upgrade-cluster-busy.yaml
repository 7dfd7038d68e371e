formatVersion: 2
id: upgrade-cluster-busy
summary: The cluster is being updated, or cannot be updated
severity: note
gateSeverity: error
why: >-
  An update that is in progress reboots control-plane nodes by itself. An update never finishes while the master
  MachineConfigPool is paused or degraded. Upgradeable=False blocks only an update to the next minor version.
fix: |
  Wait for the update to finish, or fix the problem that the condition describes:

      oc adm upgrade
      oc describe machineconfigpool master
appliesTo: cluster.hasOperator
variables:
  operator: cluster.operator
checks:
  - name: updating
    forEach:
      condition: operator.versionConditions.filter(c, c.type == 'Progressing')
    assert: condition.status != 'True'
    transient: true
    message:
      - when: cluster.installing
        text: "the cluster is being installed: {{ condition.detail }}"
      - text: "the cluster is updating: {{ condition.detail }}"
    fix: Wait for it to finish.
    evidence:
      - {at: condition.status, label: Progressing}
  - name: upgradeable
    forEach:
      condition: operator.versionConditions.filter(c, c.type == 'Upgradeable')
    variables:
      runningMinor: cluster.version.find(r'\d+\.\d+')
      targetMinor: target.version.find(r'\d+\.\d+')
    when: target.version == null || targetMinor != runningMinor
    unless: cluster.installing
    assert: condition.status != 'False'
    message: "the cluster cannot move to the next minor version: {{ condition.detail }}"
    fix: Fix the problem that the condition describes.
    evidence:
      - {at: condition.status, label: Upgradeable}
  - name: pool
    forEach:
      condition: operator.poolConditions.filter(c, c.type in ['Updating', 'Degraded'])
    assert: condition.status != 'True'
    transient: condition.type == 'Updating'
    subject: "'master'"
    key: condition.type
    message:
      - when: condition.detail.isEmpty()
        text: the master pool is {{ condition.type.lowerAscii() }}
      - text: "the master pool is {{ condition.type.lowerAscii() }}: {{ condition.detail }}"
    fix:
      - when: condition.type == 'Updating'
        text: Wait for it to finish.
      - text: Run `oc describe machineconfigpool master` to see which node fails.
    evidence:
      - {at: condition.status, label: "{{ condition.type }}"}
  - name: paused
    assert: "!operator.isPoolPaused"
    subject: "'master'"
    message: the master pool is paused
    fix: Unpause it before an upgrade.
    evidence:
      - {at: operator.isPoolPaused, label: set here}
tests:
  - name: an update, with the pool paused
    fixture: healthy
    edits:
      - {object: ClusterVersion/version, patch: {status: {conditions: [{type: Progressing, status: "True"}]}}}
      - {object: MachineConfigPool/master, patch: {spec: {paused: true}}}
    expect: [{check: updating}, {check: paused}]
  - name: not upgradeable to the next minor
    fixture: healthy
    edits: &blocked [{object: ClusterVersion/version, patch: {status: {conditions: [{type: Upgradeable, status: "False", reason: AdminAckRequired}]}}}]
    target: {version: 4.19.1}
    expect: [{message: AdminAckRequired}]
  - name: Upgradeable=False does not block a patch release
    fixture: healthy
    edits: *blocked
    target: {version: 4.18.20}
    expect: []
