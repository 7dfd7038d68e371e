formatVersion: 2
id: revision-install-failed
summary: A node fails to install the revision that it should get
severity: error
why: >-
  The operator retries on that node and does not continue to the others. So the rollout stops, and so does any upgrade
  that waits for it. A failure does not matter once a later revision has replaced the failed one.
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
      isStillWanted: failed == node.targetRevision || failed == rollout.latestRevision
    assert: node.currentRevision >= failed || !isStillWanted
    # Installers often lose their connection to the API server while the control plane first starts.
    transient: cluster.installing
    transientSeverity: note
    node: node.nodeName
    key: rollout.name
    message:
      - when: node.lastError.isEmpty()
        text: "{{ node }} failed to install {{ rollout.name }} revision {{ failed }}"
      - text: "{{ node }} failed to install {{ rollout.name }} revision {{ failed }}: {{ node.lastError }}"
    fix: Read the log of the last installer pod on {{ node }}.
    evidence:
      - {at: failed, label: the revision that failed}
      - {at: node.currentRevision, label: the revision that the node runs}
tests:
  - name: the target revision fails to install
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
