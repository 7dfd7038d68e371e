formatVersion: 2
id: env-names-departed-node
summary: The latest pod template has variables for a node that no longer exists
severity: warning
column: env
transientSeverity: note
why: >-
  The operator removes a node's variables soon after the node is deleted. If they remain, it has stopped creating
  revisions, often to protect quorum. A replacement node will then get no variables.
fix: |
  Check whether the deleted node is still a member, and find out why the operator is waiting:

      oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl member list -w table
      oc logs -n openshift-etcd-operator deployment/etcd-operator

  If its machine is permanently gone and the other members are healthy, remove its member. Follow your release's procedure for an unhealthy etcd member.
appliesTo: cluster.hasOperator
checks:
  - name: template
    forEach:
      revision: cluster.latestRevisions
      entry: revision.variables.nodes
    assert: entry.node != null && entry.node.isRegistered
    transient: cluster.scaling || cluster.installing
    node: entry.owner
    message: "{{ revision.origin }} still has variables for {{ entry.owner }}, which is not a control-plane node"
    fix: Read the etcd operator's log to find out why it does not create a new revision.
    evidence:
      - {at: entry.infix, label: "in {{ revision.origin }}; the nodes are {{ cluster.nodes }}"}
tests:
  - name: the node and its pod are gone
    fixture: healthy
    edits: [{object: Node/master-2, remove: true}, {object: Pod/etcd-master-2, remove: true}]
    expect: [{subject: master-2, severity: warning}]
  - name: only an old revision names a departed node
    fixture: healthy
    expect: []
  - name: a Node's file is missing, but its pod is there
    fixture: healthy
    edits: [{object: Node/master-2, remove: true}]
    expect: []
    status: skipped
