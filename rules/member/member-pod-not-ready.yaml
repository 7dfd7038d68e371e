formatVersion: 2
id: member-pod-not-ready
summary: A control-plane node has no ready etcd pod
severity: error
why: >-
  If the pod is missing or not ready, its member is down or soon will be. A ready pod does not prove that the
  member is healthy: the pod can stay Ready while the peers reject its member.
fix: |
  If there is no pod, log in to the node. Check that the kubelet is running, and that the manifest is in its static pod folder, usually /etc/kubernetes/manifests.
  Otherwise find the container that is not ready. If it is not `etcd`, select it with `-c CONTAINER` when you read the log.
  {{ cluster.advice.readEtcdLog }}
explains: [upgrade-drain-blocked, upgrade-operator-unhealthy]
appliesTo: cluster.hasStackedEtcd
# With two-node fencing, Pacemaker runs etcd.
unless: cluster.topology == 'DualReplica'
transientSeverity: note
gateSeverity: error
checks:
  - name: ready
    forEach:
      node: cluster.nodes
    assert: node.pod != null && node.pod.isReady
    transient: node.isChanging
    node: node
    message:
      - when: node.pod == null
        text: "{{ node }} has no etcd pod"
      - text: "pod {{ node.pod.name }} is not ready: {{ node.pod.trouble }}"
    fix:
      - when: node.pod == null
        text: Check the manifest and the kubelet on the node.
      - text: Read the log of that container.
    evidence:
      - {when: node.pod == null, at: node.name, label: a control-plane node}
      - {when: node.pod != null, at: node.pod.trouble, label: not ready}
tests:
  - name: an init container fails
    fixture: healthy
    edits:
      - object: Pod/etcd-master-1
        patch:
          status:
            conditions: [{type: Ready, status: "False"}]
            initContainerStatuses: [{name: etcd-ensure-env-vars, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]
    expect: [{subject: master-1, message: etcd-ensure-env-vars, severity: error}]
  - name: the pod is gone, but its guard pod remains
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, remove: true}]
    expect: [{subject: master-1, message: has no etcd pod}]
  - name: the node is joining
    fixture: missing-variables
    expect: [{severity: note}]
  - name: a guard pod is not an etcd pod
    fixture: address-changed
    expect: []
  - name: a hosted control plane has no etcd pods
    fixture: healthy
    edits: [{object: Infrastructure/cluster, replace: HighlyAvailable, with: External}]
    expect: []
    status: not-applicable
