formatVersion: 2
id: env-missing-for-node
summary: The revision that a node runs or is installing has no variables for that node
severity: error
column: env
why: >-
  Every revision has `NODE_<name>_IP`, `_ETCD_NAME` and `_ETCD_URL_HOST` for the nodes that existed when it was
  created. A node that gets an older revision cannot start etcd. If its member was already added as a voter, the
  cluster can survive one failure fewer, or has lost quorum.
fix: |
  Leave the other members running, and do not drain or reboot their nodes.
  Check that the latest revision names the node:

      oc get configmap etcd-pod -n openshift-etcd -o yaml | grep _ETCD_NAME

  If it does, make the operator install a new revision on every node:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"

  If the API is down, first take a backup of a surviving member's data. Then follow the disaster recovery procedure of your OpenShift release.
explains: [env-undefined, manifest-file-missing, env-inconsistent, env-template-omits-node, env-endpoints-stale, endpoint-list-mismatch, endpoint-apiserver-stale, log-startup-failed, member-unstarted, member-unhealthy, member-pod-not-ready, revision-behind]
appliesTo: cluster.hasOperator
checks:
  - name: variables
    forEach:
      instance: cluster.instances
    variables:
      own: instance.ownVariables
      others: instance.variables.nodes.filter(v, v != own)
      infix: instance.nodeName.replace('-', '_').replace('.', '_')
      revision:
        cases:
          - {when: instance.revision != null, text: "revision {{ instance.revision }}"}
          - {value: instance.origin}
      absent:
        cases:
          - {when: own != null, text: "{{ own.absent }}"}
          - {text: "its NODE_{{ infix }}_* variables"}
    when: instance.stage != 'latest'
    assert: own != null && own.absent.size() == 0
    node: instance.owner
    message:
      - when: instance.stage == 'target'
        text: "{{ instance.owner }} is installing {{ revision }}, which lacks {{ absent }}"
      - text: "{{ instance.owner }} runs {{ revision }}, which lacks {{ absent }}"
    fix: Make the operator install a revision that names {{ instance.owner }}. Leave the other members running.
    evidence:
      - when: instance.node != null && instance.stage == 'target'
        at: instance.node.targetRevision
        label: "{{ instance.owner }}'s target revision"
      - when: instance.node != null && instance.stage != 'target'
        at: instance.node.currentRevision
        label: "{{ instance.owner }}'s current revision"
      - at: instance.variables
        label: "{{ instance.origin }} has variables for {{ others.map(v, v.infix) }}"
tests:
  - name: a new node targets an old revision
    fixture: missing-variables
    expect: [{subject: master-2, message: is installing revision 3, at: "targetRevision: 3"}]
  - name: the installer has not yet written the pod
    fixture: missing-variables
    edits: [{object: Pod/etcd-master-2, remove: true}]
    expect: [master-2]
  - name: one of the three variables is missing
    fixture: healthy-ipv6
    edits: [{object: ConfigMap/etcd-pod-5, replace: "name: NODE_master_1_IP", with: "name: UNUSED"}]
    expect: [{subject: master-1, message: NODE_master_1_IP}]
  - name: a revision that no node runs lacks the node
    fixture: healthy
    expect: []
  - name: a new node has no revision and no target yet
    fixture: missing-variables
    edits:
      - {object: Pod/etcd-master-2, remove: true}
      - {file: "*/etcds/cluster.yaml", replace: "targetRevision: 3", with: "targetRevision: 0"}
    expect: []
  - name: the targeted revision was not collected
    fixture: missing-variables
    edits: [{object: Pod/etcd-master-2, remove: true}, {object: ConfigMap/etcd-pod-3, remove: true}]
    expect: []
    status: skipped
