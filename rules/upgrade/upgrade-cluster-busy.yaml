formatVersion: 1
id: upgrade-cluster-busy
summary: The cluster is being updated, or cannot be
severity: note
gateSeverity: error
why: >-
  An update that is under way reboots control-plane nodes by itself. A master pool that is paused or
  degraded never finishes one. Upgradeable=False stops only a move to the next minor version.
fix: |
  Wait for the update to end, or remove the reason that the condition gives:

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
    message: "the cluster is {{ cluster.installing ? 'being installed' : 'updating' }}: {{ condition.detail }}"
    fix: Let it finish.
    evidence:
      - {at: condition.status, label: Progressing}
  - name: upgradeable
    forEach:
      condition: operator.versionConditions.filter(c, c.type == 'Upgradeable')
    when: "!cluster.installing && (target.version == null || target.version.find('\\\\d+\\\\.\\\\d+') != cluster.version.find('\\\\d+\\\\.\\\\d+'))"
    assert: condition.status != 'False'
    message: "the cluster cannot move to the next minor version: {{ condition.detail }}"
    fix: Remove the reason that it gives.
    evidence:
      - {at: condition.status, label: Upgradeable}
  - name: pool
    forEach:
      condition: operator.poolConditions.filter(c, c.type in ['Updating', 'Degraded'])
    assert: condition.status != 'True'
    transient: condition.type == 'Updating'
    subject: "'master'"
    key: condition.type
    message: "the master pool is {{ condition.type.lowerAscii() }}{{ condition.detail == '' ? '' : ': ' + condition.detail }}"
    fix: "{{ condition.type == 'Updating' ? 'Let it finish.' : 'Describe the pool to see which node fails.' }}"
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
  - name: that does not stop a patch release
    fixture: healthy
    edits: *blocked
    target: {version: 4.18.20}
    expect: []
