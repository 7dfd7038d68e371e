formatVersion: 2
id: env-restore-stale
summary: The restore scripts do not have a node's current address
severity: error
column: env
transientSeverity: note
gateSeverity: error
why: >-
  A restore takes the node's name and address from `etcd.env` and the restore pods. If they are missing or out of date,
  the restore fails on that node. By then the old data has been moved away, and there is no API to repair them with.
fix: |
  The operator updates the ConfigMaps `etcd-scripts` and `restore-etcd-pod` by itself, and they reach the nodes with the next revision. Find out why it has not done so:

      oc logs -n openshift-etcd-operator deployment/etcd-operator

  Until then, do not choose this node for a restore.
appliesTo: cluster.hasOperator
checks:
  - name: variables
    forEach:
      set: cluster.restoreVariables
      node: cluster.nodes
    variables:
      own: set.of(node.name)
    # A file on a node's disk is used only on that node.
    when: set.nodeName == null || set.nodeName == node.name
    unless: node.isLeaving
    assert: own != null && own.absent.size() == 0 && own.address in node.addresses && own.address == node.address
    transient: node.isJoining || cluster.installing || cluster.rollingOut
    node: node
    message:
      - when: own == null || !own.absent.isEmpty()
        text: "a restore on {{ node }} would fail: {{ set.origin }} lacks its variables"
      - text: "a restore on {{ node }} would fail: {{ set.origin }} gives it the address {{ own.address }}"
    fix: Read the etcd operator's log to find out why it does not update the variables. Until then, restore on another node.
    evidence:
      - {when: own == null, at: set, label: "in {{ set.origin }}"}
      - {when: own != null, at: own.ip, label: "in {{ set.origin }}"}
      - {at: node.address, label: the node's address}
tests:
  - name: etcd.env has an old address
    fixture: healthy
    edits: [{object: ConfigMap/etcd-scripts, replace: '"10.0.0.11"', with: '"10.0.0.99"'}]
    expect: [{subject: master-1, severity: error, at: NODE_master_1_IP}]
  - name: the restore pod lacks the node
    fixture: healthy-ipv6
    edits: [{object: ConfigMap/restore-etcd-pod, replace: NODE_master_1_, with: NODE_master_9_}]
    expect: [{subject: master-1, message: lacks its variables}]
  - name: the scripts have the node's new address
    fixture: address-changed
    expect: []
  - name: on disk, only the node's own entry counts
    fixture: openshift-nodes
    edits: [{file: "*/etcd.env", replace: 10.0.0.11, with: 10.0.0.9}]
    expect: [{subject: master-1, message: etcd.env on master-1}]
