formatVersion: 1
id: restore-pod-left
summary: A restore pod runs on several nodes, or still runs after the restore
severity: error
why: >-
  Each restore pod makes a cluster of one. On several nodes they are several clusters, each of which looks
  healthy. One that is left in place cannot survive a restart, or throws the other members out when it does.
fix: |
  Choose one node to recover from. On every other, move the manifest out of /etc/kubernetes/manifests, wait until `crictl ps` shows no etcd, and move /var/lib/etcd/member away.
  Once the API answers, have the operator replace the last restore pod and add the other members:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"
explains: [restore-initial-cluster-mismatch, member-cluster-id-split, member-leader-disagreement, config-unsafe-flag, log-cluster-id-mismatch]
appliesTo: cluster.hasOperator
checks:
  - name: several
    forEach:
      instance: cluster.instances
    when: instance.source != 'template'
    assert: "!instance.isRestore || cluster.restoringNodes.size() == 1"
    node: instance.owner
    message: "{{ instance.owner }} runs a restore pod, as well as {{ cluster.restoringNodes.filter(n, n != instance.owner) }}"
    fix: Keep the restore on one node; stop etcd on the others and move their data away.
    evidence: &evidence
      - {at: instance, label: a restore pod}
  - name: left
    forEach:
      instance: shown(cluster.instances)
    variables:
      hasGrown: shown(cluster.voters).filter(m, shown(m.isHealthy)).size() > 1
    when: instance.source != 'template' && cluster.restoringNodes.size() == 1
    assert: "!instance.isRestore"
    transient: "!hasGrown || cluster.rollingOut"
    transientSeverity: warning
    gateSeverity: error
    node: instance.owner
    message: "{{ instance.owner }} {{ hasGrown ? 'still runs the restore pod, although other members have joined' : 'runs the restore pod: the restore is not finished' }}"
    fix: Do not restart it; once the API answers, force a new revision.
    evidence: *evidence
tests:
  - name: on two nodes
    fixture: restore-split
    expect: [{subject: master-0, message: as well as master-1}, master-1]
  - name: on one, as it should be for a while
    fixture: restore-split
    edits: [{file: master-1/*, remove: true}]
    expect: [{subject: master-0, severity: warning}]
  - name: the cluster has grown again
    fixture: healthy
    edits: [{object: Pod/etcd-master-0, replace: "exec etcd ", with: "exec etcd --force-new-cluster "}]
    expect: [{subject: master-0, severity: error}]
  - name: every cluster has the template
    fixture: healthy
    expect: []
