formatVersion: 1
id: env-names-departed-node
summary: The latest pod template has variables for a node that no longer exists
severity: warning
column: env
transientSeverity: note
why: >-
  The operator drops a node's variables soon after the node is deleted. If they stay, it has stopped
  making revisions, often because it will not risk quorum, and a replacement node will get none.
fix: |
  Check whether the departed node is still a member, and read why the operator waits:

      oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl member list -w table
      oc logs -n openshift-etcd-operator deployment/etcd-operator

  If its machine is gone for good and the other members are healthy, remove its member by your release's procedure for an unhealthy etcd member.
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
    fix: Find out from the etcd operator's log why it makes no new revision.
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
