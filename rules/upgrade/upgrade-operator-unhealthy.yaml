formatVersion: 2
id: upgrade-operator-unhealthy
summary: The etcd operator is unavailable, degraded, unmanaged or overridden
severity: error
why: >-
  The operator replaces members, renews certificates and upgrades etcd. An upgrade waits until the operator is healthy.
  If its quorum guard is overridden, it may restart a member that is needed for quorum.
fix: |
  The condition's message names the controller that fails, and the operator's log has the details:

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
    variables:
      isDegraded: condition.type == 'Degraded' && condition.status == 'True'
      isUnavailable: condition.type == 'Available' && condition.status == 'False'
    assert: "!isDegraded && !isUnavailable"
    transient: cluster.installing
    subject: "'etcd-operator'"
    key: condition.type
    message:
      - when: isDegraded
        text: "the etcd operator is degraded: {{ condition.detail }}"
      - text: "the etcd operator is not available: {{ condition.detail }}"
    fix: Search the operator's log for the controller that the message names.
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
    fix: Fix the problem that the condition describes.
    evidence:
      - {at: condition.status, label: Upgradeable}
  - name: controller
    forEach:
      # An Insights archive lacks these conditions, and the ClusterOperator's are enough for the rule to pass.
      condition: present(operator.controllerConditions).filter(c, c.type.endsWith('Degraded'))
    # If a controller stays degraded, the ClusterOperator reports it too, and the first check finds that.
    unless: operator.conditions.exists(c, c.type == 'Degraded' && c.status == 'True')
    assert: condition.status != 'True'
    transient: cluster.installing || cluster.nodes.exists(n, n.isChanging)
    subject: "'etcd-operator'"
    key: condition.type
    message: "the etcd operator reports {{ condition.type }}: {{ condition.detail }}"
    fix: Search the operator's log for that controller.
    evidence:
      - {at: condition.status, label: "{{ condition.type }}"}
  - name: unmanaged
    assert: operator.managementState == 'Managed'
    subject: "'etcd-operator'"
    message: "the etcd operator is {{ operator.managementState }}, so it does not repair anything"
    fix: Set managementState back to Managed.
    evidence:
      - {at: operator.managementState, label: set here}
  - name: overridden
    unless: cluster.isSingleNode
    assert: "!operator.isQuorumGuardOff"
    transient: cluster.installing
    subject: "'etcd-operator'"
    message: the etcd operator's quorum guard is switched off
    fix: Once the recovery is over, set unsupportedConfigOverrides to null.
    evidence:
      - {at: operator.isQuorumGuardOff, label: overridden here}
tests:
  - name: degraded
    fixture: healthy
    edits:
      - {object: ClusterOperator/etcd, patch: {status: {conditions: [{type: Degraded, status: "True", message: "NodeInstallerDegraded: 1 node is failing"}]}}}
      - {object: Etcd/cluster, patch: {status: {conditions: [{type: NodeInstallerDegraded, status: "True"}]}}}
    expect: [{check: condition, message: 1 node is failing}]
  - name: a controller is degraded, and the ClusterOperator does not show it yet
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
