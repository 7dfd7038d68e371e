formatVersion: 1
id: member-pod-not-ready
summary: A control-plane node has no ready etcd pod
severity: error
why: >-
  A pod that is missing or not ready is a member that is down, or about to be. The reverse does not hold: a
  member that its peers refuse can stay Ready.
fix: |
  Look at the container that is not ready, and at its last run. Outside OpenShift, use kubectl and the namespace kube-system:

      oc logs -n openshift-etcd etcd-NODE -c CONTAINER --previous

  If there is no pod, check on the node that the manifest is in /etc/kubernetes/manifests and that the kubelet runs.
explains: [upgrade-drain-blocked, upgrade-operator-unhealthy]
# With two-node fencing, Pacemaker runs etcd.
appliesTo: cluster.hasStackedEtcd && !shown(cluster.topology == 'DualReplica')
transientSeverity: note
gateSeverity: error
checks:
  - name: ready
    forEach:
      node: cluster.nodes
    assert: node.pod != null && node.pod.isReady
    transient: node.isChanging
    node: node
    message: "{{ node.pod == null ? node.name + ' has no etcd pod' : 'pod ' + node.pod.name + ' is not ready: ' + node.pod.trouble }}"
    fix: "{{ node.pod == null ? 'Check the manifest and the kubelet on the node.' : 'Read the log of that container.' }}"
    evidence:
      - {at: "node.pod == null ? node.name : node.pod.trouble", label: "{{ node.pod == null ? 'a control-plane node' : 'not ready' }}"}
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
  - name: the pod is gone, though its guard is there
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, remove: true}]
    expect: [{subject: master-1, message: has no etcd pod}]
  - name: the node is joining
    fixture: missing-variables
    expect: [{severity: note}]
  - name: a guard is not an etcd pod
    fixture: address-changed
    expect: []
  - name: a hosted control plane has no such pods
    fixture: healthy
    edits: [{object: Infrastructure/cluster, replace: HighlyAvailable, with: External}]
    expect: []
    status: not-applicable
