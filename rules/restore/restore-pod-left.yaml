formatVersion: 2
id: restore-pod-left
summary: A restore pod runs on several nodes, or still runs after the restore
severity: error
why: >-
  Each restore pod creates a one-member cluster. On several nodes they form separate clusters, and each looks
  healthy. A restore pod that is left in place either fails at its next restart, or removes the other members.
fix: |
  Choose one node to recover from. On every other node, move the manifest out of /etc/kubernetes/manifests, wait until `crictl ps` shows no etcd, and move /var/lib/etcd/member away.
  When the API answers, make the operator replace the last restore pod and add the other members:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"
explains: [restore-initial-cluster-mismatch, member-cluster-id-split, member-leader-disagreement, config-unsafe-flag, log-cluster-id-mismatch]
appliesTo: cluster.hasOperator
checks:
  - name: several
    forEach:
      instance: cluster.instances
    variables:
      otherNodes: cluster.restoringNodes.filter(n, n != instance.owner)
    unless: instance.source == 'template'
    assert: "!instance.isRestore || cluster.restoringNodes.size() == 1"
    node: instance.owner
    message: "a restore pod runs on {{ instance.owner }} as well as {{ otherNodes }}"
    fix: Keep the restore pod on one node. Stop etcd on the other nodes, and move their data away.
    evidence: &evidence
      - {at: instance, label: a restore pod}
  - name: left
    forEach:
      instance: cluster.instances
    variables:
      healthyVoters: present(cluster.voters).filter(m, isTrue(m.isHealthy))
    when: cluster.restoringNodes.size() == 1
    unless: instance.source == 'template'
    assert: "!instance.isRestore"
    transient: healthyVoters.size() <= 1 || cluster.rollingOut
    transientSeverity: warning
    gateSeverity: error
    node: instance.owner
    message:
      - when: healthyVoters.size() > 1
        text: "{{ instance.owner }} still runs the restore pod, although other members have joined"
      - text: "{{ instance.owner }} runs the restore pod: the restore is not finished"
    fix: Do not restart the pod. When the API answers, force a new revision.
    evidence: *evidence
tests:
  - name: restore pods run on two nodes
    fixture: restore-split
    expect: [{subject: master-0, message: as well as master-1}, master-1]
  - name: a restore pod runs on one node, which is normal during a restore
    fixture: restore-split
    edits: [{file: master-1/*, remove: true}]
    expect: [{subject: master-0, severity: warning}]
  - name: other members have joined again
    fixture: healthy
    edits: [{object: Pod/etcd-master-0, replace: "exec etcd ", with: "exec etcd --force-new-cluster "}]
    expect: [{subject: master-0, severity: error}]
  - name: the restore template is not a running pod
    fixture: healthy
    expect: []
