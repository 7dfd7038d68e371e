formatVersion: 1
id: revision-install-failed
summary: A node fails to install the revision that it is meant to get
severity: error
why: >-
  The operator retries on that node and touches no other, so the rollout stands still, and so does any
  upgrade that waits for it. A failure that a later revision has overtaken is only history.
fix: |
  Read the log of the last installer pod on that node:

      oc get pods -n openshift-etcd -l app=installer -o wide

  For kube-apiserver the namespace is openshift-kube-apiserver. Once the cause is gone, the operator retries by itself.
explains: [revision-behind, revision-pod-mismatch, upgrade-operator-unhealthy, upgrade-cluster-busy, member-pod-not-ready]
appliesTo: cluster.hasOperator
checks:
  - name: failed
    forEach:
      rollout: cluster.operator.rollouts
      node: rollout.nodes
    variables:
      failed: node.lastFailedRevision
    assert: failed <= node.currentRevision || (failed != node.targetRevision && failed != rollout.latestRevision)
    # Installers often lose the API server while the control plane first comes up.
    transient: cluster.installing
    transientSeverity: note
    node: node.nodeName
    key: rollout.name
    message: "{{ node }} failed to install {{ rollout.name }} revision {{ failed }}{{ node.lastError == '' ? '' : ': ' + node.lastError }}"
    fix: Read the log of the last installer pod on {{ node }}.
    evidence:
      - {at: failed, label: the revision that failed}
      - {at: node.currentRevision, label: the one that it runs}
tests:
  - name: it fails on its target
    fixture: healthy
    edits:
      - object: Etcd/cluster
        patch: {status: {nodeStatuses: [{nodeName: master-0, currentRevision: 3, targetRevision: 5, lastFailedRevision: 5, lastFailedRevisionErrors: ["installer: retrying\nno space left on device\n"]}]}}
    expect: [{subject: master-0, message: "5: no space left"}]
  - name: an old failure, and one that a newer target has replaced
    fixture: healthy
    edits:
      - object: Etcd/cluster
        patch:
          status:
            nodeStatuses:
              - {nodeName: master-0, currentRevision: 5, lastFailedRevision: 2}
              - {nodeName: master-1, currentRevision: 3, targetRevision: 5, lastFailedRevision: 4}
    expect: []
