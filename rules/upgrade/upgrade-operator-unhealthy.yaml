formatVersion: 1
id: upgrade-operator-unhealthy
summary: The etcd operator is unavailable, degraded, unmanaged or overridden
severity: error
why: >-
  The operator is what replaces members, renews certificates and carries etcd through an upgrade. The
  upgrade waits for it, and with its quorum guard overridden it may restart a member that cannot be spared.
fix: |
  The condition's message names the controller that fails, and the operator's log has the rest:

      oc logs -n openshift-etcd-operator deployment/etcd-operator

  Set managementState back to Managed, and remove unsupportedConfigOverrides once a recovery is over.
explains: [upgrade-cluster-busy]
appliesTo: cluster.hasOperator
transientSeverity: note
gateSeverity: error
variables:
  operator: cluster.operator
checks:
  - name: condition
    forEach:
      condition: operator.conditions.filter(c, c.type in ['Available', 'Degraded'])
    assert: "condition.status != (condition.type == 'Degraded' ? 'True' : 'False')"
    transient: cluster.installing
    subject: "'etcd-operator'"
    key: condition.type
    message: "the etcd operator is {{ condition.type == 'Degraded' ? 'degraded' : 'not available' }}: {{ condition.detail }}"
    fix: Read the operator's log for the controller that is named.
    evidence:
      - {at: condition.status, label: "{{ condition.type }}"}
  - name: upgradeable
    severity: warning
    forEach:
      condition: operator.conditions.filter(c, c.type == 'Upgradeable')
    assert: condition.status != 'False'
    transient: cluster.installing
    subject: "'etcd-operator'"
    message: "the etcd operator blocks a minor upgrade: {{ condition.detail }}"
    fix: Remove the reason that it gives.
    evidence:
      - {at: condition.status, label: Upgradeable}
  - name: controller
    forEach:
      # An Insights archive has only the ClusterOperator's.
      condition: shown(operator.controllerConditions).filter(c, c.type.endsWith('Degraded'))
    # The ClusterOperator says the same, once it has lasted.
    when: "!shown(operator.conditions.exists(c, c.type == 'Degraded' && c.status == 'True'))"
    assert: condition.status != 'True'
    transient: cluster.installing || shown(cluster.nodes.exists(n, n.isChanging))
    subject: "'etcd-operator'"
    key: condition.type
    message: "the etcd operator reports {{ condition.type }}: {{ condition.detail }}"
    fix: Read the operator's log for that controller.
    evidence:
      - {at: condition.status, label: "{{ condition.type }}"}
  - name: unmanaged
    assert: operator.managementState == 'Managed'
    subject: "'etcd-operator'"
    message: "the etcd operator is {{ operator.managementState }}, and repairs nothing"
    fix: Set managementState back to Managed.
    evidence:
      - {at: operator.managementState, label: set here}
  - name: overridden
    when: "!cluster.isSingleNode"
    assert: "!operator.isQuorumGuardOff"
    transient: cluster.installing
    subject: "'etcd-operator'"
    message: the etcd operator's quorum guard is switched off
    fix: Once the recovery is over, set unsupportedConfigOverrides to null.
    evidence:
      - {at: operator.isQuorumGuardOff, label: the override}
tests:
  - name: degraded
    fixture: healthy
    edits:
      - {object: ClusterOperator/etcd, patch: {status: {conditions: [{type: Degraded, status: "True", message: "NodeInstallerDegraded: 1 node is failing"}]}}}
      - {object: Etcd/cluster, patch: {status: {conditions: [{type: NodeInstallerDegraded, status: "True"}]}}}
    expect: [{check: condition, message: 1 node is failing}]
  - name: a controller is degraded, and the sum has yet to follow
    fixture: healthy
    edits: [{object: Etcd/cluster, patch: {status: {conditions: [{type: EtcdCertSignerControllerDegraded, status: "True", reason: Error}]}}}]
    expect: [{check: controller, severity: error}]
  - name: left unmanaged and overridden after a recovery
    fixture: healthy
    edits:
      - {object: Etcd/cluster, patch: {spec: {managementState: Unmanaged, unsupportedConfigOverrides: {useUnsupportedUnsafeNonHANonProductionUnstableEtcd: "true"}}}}
    expect: [{check: unmanaged}, {check: overridden}]
  - name: conditions that only look bad
    fixture: healthy
    edits:
      - object: Etcd/cluster
        patch:
          status:
            conditions:
              - {type: EtcdMembersDegraded, status: "False", message: No unhealthy members found}
              - {type: RecentBackup, status: Unknown}
              - {type: DefragControllerDisabled, status: "True"}
    expect: []
