formatVersion: 2
id: cert-missing-for-node
summary: The Secret from which nodes get their certificates lacks a node's files
severity: error
explains: [log-startup-failed, member-unhealthy, member-unstarted, member-pod-not-ready, revision-install-failed]
transientSeverity: note
gateSeverity: error
why: >-
  The installer copies this Secret to every node. If it lacks a node's three certificates and three keys, etcd
  on that node exits as soon as it starts.
fix: |
  Do not force a rollout. The operator fills this Secret from three Secrets for each node. Check that those exist, and read the operator's log to learn why it has stopped:

      oc get secrets -n openshift-etcd | grep NODE
      oc logs -n openshift-etcd-operator deployment/etcd-operator
appliesTo: cluster.hasOperator
checks:
  - name: files
    forEach:
      store: cluster.certificateStores
      node: cluster.nodes
    variables:
      missingFiles: store.lacks(node.name)
    when: store.revision == null || store.revision == node.currentRevision || store.revision == node.targetRevision
    unless: node.isLeaving
    assert: missingFiles.isEmpty()
    transient: (node.isJoining && node.targetRevision == 0) || (cluster.installing && node.currentRevision == 0)
    node: node
    message: Secret {{ store }} lacks {{ missingFiles }}
    fix: Find out from the etcd operator's log why it issues no certificates for {{ node }}.
    evidence:
      - {at: node, label: a control-plane node}
      - {at: missingFiles, label: "not among the keys of {{ store }}"}
tests:
  - name: one key is missing
    fixture: healthy
    edits: [{object: Secret/etcd-all-certs, patch: {data: {etcd-serving-master-1.key: null}}}]
    expect: [{subject: master-1, severity: error, message: etcd-serving-master-1.key}]
  - name: up to 4.7 there are three Secrets
    fixture: healthy
    edits:
      - {object: Secret/etcd-all-certs-5, remove: true}
      - {object: Secret/etcd-all-certs, patch: {metadata: {name: etcd-all-peer}, data: {etcd-peer-master-1.crt: null}}}
    expect: [{subject: master-1, message: etcd-all-peer}]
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
    expect: [{severity: note}]
  - name: a revision that no node runs lacks the node
    fixture: healthy
    files:
      old.yaml: {kind: Secret, metadata: {name: etcd-all-certs-3}, data: {etcd-peer-master-old.crt: ""}}
    expect: []
