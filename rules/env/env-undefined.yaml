formatVersion: 2
id: env-undefined
summary: An etcd pod's script reads a variable that its container does not define
severity: error
column: env
why: >-
  OpenShift's scripts use `set -u`, so one unset variable ends the container before etcd starts. Without `set -u`, etcd
  gets an incomplete setting. The member stays down, and if it was just added as a voter, the cluster can lose quorum.
fix: |
  Leave the other members running, and do not drain or reboot their nodes. Define the variable in that container, or undo the edit that made the script read it.
  On OpenShift, a variable that starts with `NODE_` means that the node was given a revision without its variables: follow `etcdlint explain env-missing-for-node`. For any other variable, make the operator write a new revision:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"
explains: [log-startup-failed, config-url-invalid, member-unstarted, member-unhealthy, member-pod-not-ready]
checks:
  - name: undefined
    forEach:
      instance: cluster.instances + cluster.restoreInstances
    variables:
      undefined: instance.reads.filter(r, !r.isDefined)
    unless: instance.runsOnHost
    assert: instance.reads.all(r, r.isDefined)
    node: instance.owner
    key: instance.stage == 'restore'
    message: >-
      on {{ instance.owner }}, {{ instance.origin }} reads {{ undefined.map(r, r.name).distinct() }},
      which it does not define
    fix: Define the variable in that container, or undo the edit that made the script read it.
    evidence:
      - forEach: {read: undefined}
        at: read.name
        label: read here, in container {{ read.container }}
      - {at: instance.variables, label: not defined here}
tests:
  - name: a node gets a revision that is older than the node
    fixture: missing-variables
    expect: [{subject: master-2, message: NODE_master_2_IP, at: "${NODE_master_2_ETCD_NAME}"}]
  - name: the next revision would break every node
    fixture: healthy
    edits: [{object: ConfigMap/etcd-pod, replace: "${peer_url}", with: "${peerurl}"}]
    expect: [master-0, master-1, master-2]
  - name: the restore pod reads a variable that nothing sets
    fixture: healthy-single-node
    edits: [{object: ConfigMap/restore-etcd-pod, replace: /var/lib/etcd-backup, with: $BACKUP_DIR}]
    expect: [{message: restore-etcd-pod/pod.yaml reads BACKUP_DIR}]
  - name: a default, an assignment and a command are not reads
    fixture: healthy
    edits:
      - object: Pod/etcd-master-0
        replace: exec etcd
        with: 'level=${LEVEL:-info}; id=$(uuidgen); exec etcd --log-level=$level --initial-cluster-token=$id'
    expect: []
  - name: a sourced file may define anything
    fixture: healthy
    edits: [{object: Pod/etcd-master-0, replace: exec etcd, with: "source /run/etcd/environment; exec etcd $EXTRA"}]
    expect: []
    status: skipped
