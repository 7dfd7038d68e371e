formatVersion: 2
id: env-template-omits-node
summary: The latest pod template has no variables for a control-plane node
severity: error
column: env
transientSeverity: note
gateSeverity: error
why: >-
  The next rollout installs this template on every node. etcd will not start on the node that has no variables.
fix: |
  Do not force a rollout yet. The operator writes variables for each node that is in its `nodeStatuses` and has an InternalIP. Check both, and find out why it has stopped:

      oc get etcd cluster -o jsonpath='{.status.nodeStatuses[*].nodeName}'
      oc get node NODE -o jsonpath='{.status.addresses}'
      oc logs -n openshift-etcd-operator deployment/etcd-operator
explains: [env-restore-stale, member-pod-not-ready, member-node-mismatch]
appliesTo: cluster.hasOperator
checks:
  - name: template
    forEach:
      revision: cluster.latestRevisions
      node: cluster.nodes
    unless: node.isLeaving
    assert: revision.variables.of(node.name) != null
    transient: node.isJoining || cluster.installing
    node: node
    message: "{{ revision.origin }}, which nodes get next, has no variables for {{ node }}"
    fix: Read the etcd operator's log to find out why it omits {{ node }}. Do not force a rollout until that is fixed.
    evidence:
      - {at: node, label: a control-plane node}
      - at: revision.variables
        label: "{{ revision.origin }} has variables for {{ revision.variables.nodes.map(v, v.infix) }}"
tests:
  - name: the template names another node instead of this one
    fixture: healthy
    edits: [{object: ConfigMap/etcd-pod, replace: NODE_master_2_, with: NODE_master_9_}]
    expect: [{subject: master-2, severity: error}]
  - name: an arbiter is a member too
    fixture: healthy
    files:
      cluster-scoped-resources/core/nodes/master-3.yaml:
        apiVersion: v1
        kind: Node
        metadata:
          name: master-3
          creationTimestamp: "2025-05-01T00:00:00Z"
          labels: {node-role.kubernetes.io/arbiter: ""}
        status:
          addresses: [{type: InternalIP, address: 10.0.0.13}]
    expect: [{subject: master-3, severity: error}]
  - name: a node that joined a minute ago gives only a note
    fixture: healthy
    files:
      cluster-scoped-resources/core/nodes/master-3.yaml:
        apiVersion: v1
        kind: Node
        metadata:
          name: master-3
          creationTimestamp: "2025-06-02T09:29:00Z"
          labels: {node-role.kubernetes.io/master: ""}
        status:
          addresses: [{type: InternalIP, address: 10.0.0.13}]
    expect: [{subject: master-3, severity: note}]
  - name: a worker needs no variables
    fixture: healthy
    files:
      cluster-scoped-resources/core/nodes/master-3.yaml:
        apiVersion: v1
        kind: Node
        metadata:
          name: master-3
          creationTimestamp: "2025-05-01T00:00:00Z"
          labels: {node-role.kubernetes.io/worker: ""}
        status:
          addresses: [{type: InternalIP, address: 10.0.0.13}]
    expect: []
