formatVersion: 1
id: env-missing-for-node
summary: The revision that a node runs or is being given has no variables for that node
severity: error
column: env
why: >-
  Every revision carries `NODE_<name>_IP`, `_ETCD_NAME` and `_ETCD_URL_HOST` for the nodes that existed
  when it was made. A node that is given an older one cannot start etcd. If its member was already
  added as a voter, the cluster has one failure less to spare, or has lost quorum.
fix: |
  Leave the other members running, and do not drain or reboot their nodes.
  Check that the latest revision names the node:

      oc get configmap etcd-pod -n openshift-etcd -o yaml | grep _ETCD_NAME

  If it does, have the operator install a new revision everywhere:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"

  If the API is down, take a backup of a surviving member's data first, then follow the disaster recovery procedure of your OpenShift release.
explains: [env-undefined, manifest-file-missing, env-inconsistent, env-template-omits-node, env-endpoints-stale, endpoint-list-mismatch, endpoint-apiserver-stale, log-startup-failed, member-unstarted, member-unhealthy, member-pod-not-ready, revision-behind]
appliesTo: cluster.hasOperator
checks:
  - name: variables
    forEach:
      instance: cluster.instances
    variables:
      own: instance.ownVariables
      others: instance.variables.nodes.filter(v, v != own)
    when: instance.stage != 'latest'
    assert: own != null && own.absent.size() == 0
    node: instance.owner
    message: >-
      {{ instance.owner }} {{ instance.stage == 'target' ? 'is being given' : 'runs' }}
      {{ instance.revision == null ? instance.origin : 'revision ' + string(instance.revision) }}, which lacks
      {{ own == null ? ['its NODE_' + instance.nodeName.replace('-', '_').replace('.', '_') + '_* variables'] : own.absent }}
    fix: Have the operator install a revision that names {{ instance.owner }}; leave the other members running.
    evidence:
      - forEach:
          number: >-
            instance.node == null ? []
            : [instance.stage == 'target' ? instance.node.targetRevision : instance.node.currentRevision]
        at: number
        label: "{{ instance.owner }}'s {{ instance.stage }} revision"
      - at: instance.variables
        label: "{{ instance.origin }} has variables for {{ others.map(v, v.infix) }}"
tests:
  - name: a new node targets an old revision
    fixture: missing-variables
    expect: [{subject: master-2, message: is being given revision 3, at: "targetRevision: 3"}]
  - name: the installer has not yet written the pod
    fixture: missing-variables
    edits: [{object: Pod/etcd-master-2, remove: true}]
    expect: [master-2]
  - name: one of the three is missing
    fixture: healthy-ipv6
    edits: [{object: ConfigMap/etcd-pod-5, replace: "name: NODE_master_1_IP", with: "name: UNUSED"}]
    expect: [{subject: master-1, message: NODE_master_1_IP}]
  - name: a revision that nobody runs lacks the node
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
