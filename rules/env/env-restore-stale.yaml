formatVersion: 1
id: env-restore-stale
summary: The restore scripts do not know a node's current address
severity: error
column: env
transientSeverity: note
gateSeverity: error
why: >-
  A restore takes the node's name and address from `etcd.env` and the restore pods. If they are missing or
  old, it fails on that node after the old data has been moved away, when there is no API left to repair them.
fix: |
  The operator rewrites ConfigMaps `etcd-scripts` and `restore-etcd-pod` by itself, and they reach the nodes with the next revision. Read why it has not:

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
    when: "!node.isLeaving && (set.nodeName == null || set.nodeName == node.name)"
    assert: own != null && own.absent.size() == 0 && own.address in node.addresses && own.address == node.address
    transient: node.isJoining || cluster.installing || cluster.rollingOut
    node: node
    message: >-
      a restore on {{ node }} would fail: {{ set.origin }}
      {{ own == null || own.absent.size() > 0 ? 'lacks its variables' : 'gives it the address ' + own.address }}
    fix: Find out from the etcd operator's log why it does not update them; until then, restore on another node.
    evidence:
      - at: "own == null ? set : own.ip"
        label: in {{ set.origin }}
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
  - name: the scripts followed the node to its new address
    fixture: address-changed
    expect: []
  - name: on disk, only the node's own entry counts
    fixture: openshift-nodes
    edits: [{file: "*/etcd.env", replace: 10.0.0.11, with: 10.0.0.9}]
    expect: [{subject: master-1, message: etcd.env on master-1}]
