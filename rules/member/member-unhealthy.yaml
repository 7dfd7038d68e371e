formatVersion: 1
id: member-unhealthy
summary: A voter does not answer, or is not healthy
severity: error
outage: true
why: >-
  Each voter that is down uses up the cluster's margin: three members survive the loss of one, and five of
  two. The next drain or reboot can then stop the whole control plane.
fix: |
  Do not drain or reboot another control-plane node. Give etcdlint the member's own log and a peer's, from OpenShift or from kubeadm:

      oc logs -n openshift-etcd etcd-NODE -c etcd --tail 200
      kubectl logs -n kube-system etcd-NODE --tail 200

  Without the API, run `sudo etcdlint /` on the node.
  If the machine is gone for good, take a backup and replace the member by your release's procedure for an unhealthy etcd member.
explains: [member-quorum-lost, member-quorum-at-risk, member-pod-not-ready, member-lagging, upgrade-drain-blocked, upgrade-operator-unhealthy, upgrade-alert-firing, upgrade-cluster-busy]
transientSeverity: note
gateSeverity: error
signatures:
  cutOff: [publish-timed-out, leader-lost-quorum, election-started]
  led: leader-elected
checks:
  - name: member
    forEach:
      member: cluster.voters
    # Without quorum, a member that answers and has no leader is a victim. One that never started is
    # member-unstarted's.
    when: >-
      !shown(!member.isStarted) && !member.isDownOnPurpose &&
      !(shown(!member.status.hasLeader) && !cluster.statuses.exists(s, shown(s.hasLeader)))
    assert: member.isHealthy
    transient: shown(member.node != null && member.node.isChanging) || (member.isBootstrap && cluster.installing)
    node: member.owner
    message: "{{ member.owner }} {{ member.trouble }}"
    fix: Read {{ member.owner }}'s etcd log for the reason, and touch no other control-plane node until it is back.
    evidence:
      - {at: member.isHealthy, label: not healthy}
  - name: crashing
    forEach:
      node: shown(cluster.nodes)
    when: "!node.isVacated && !shown(node.member != null) && shown(node.pod != null && node.pod.isCrashLooping)"
    assert: node.pod.isReady
    transient: cluster.installing
    node: node
    message: "{{ node }} is down: {{ node.pod.trouble }}"
    fix: Read that container's previous log for the reason, and touch no other control-plane node until it is back.
    evidence:
      - {at: node.pod.isCrashLooping, label: it keeps failing}
  - name: log
    forEach:
      line: shown(signatures.cutOff)
    variables:
      isProbed: shown(cluster.members.exists(m, m.owner == line.log.owner && (m.isHealthy || !m.isHealthy)))
      hasLeaderSince: >-
        shown(signatures.led).exists(s, s.log.owner == line.log.owner && s.count > 0 && !shown(s.last != null && line.last != null && s.last < line.last))
    # A healthy election takes a round or two.
    when: line.isCurrent && !isProbed && (line.group('campaign') == '' || line.count >= 5)
    assert: line.hasStartedSince || hasLeaderSince
    transient: shown(line.log.node != null && line.log.node.isChanging)
    node: line.log.owner
    message: "{{ line.log.owner }} cannot reach a majority of the voters, says its log"
    fix: Check that the other voters run and can be reached on port 2380, and that none was added and never started.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: addition
    forEach:
      added: shown(cluster.members).filter(m, m.isAdded && m.isDownOnPurpose && !m.isStarted)
      member: cluster.voters.filter(m, m != added)
    # From 3.7 a majority is enough. The loss of that is member-quorum-lost's to tell.
    when: >-
      !shown(!cluster.quorum.isHeld) &&
      !shown(cluster.etcdVersions.all(v, !v.matches('^3\\.[0-6]\\.'))) &&
      !shown(cluster.instances.exists(i, i.setting('strict-reconfig-check') == 'false'))
    assert: "!shown(!member.isHealthy)"
    node: member.owner
    message: "etcd adds no member while a voter is down, and {{ member.owner }} {{ member.trouble }}"
    fix: Bring {{ member.owner }} back, or remove its member first.
    evidence:
      - {at: member.isHealthy, label: not healthy}
tests:
  - name: a probe fails
    fixture: address-changed
    expect: [{subject: master-2, message: does not answer, at: '"health":false'}]
  - name: only the operator tells
    fixture: healthy
    edits:
      - {file: etcd_info/*, remove: true}
      - object: ClusterOperator/etcd
        patch: {status: {conditions: [{type: Available, status: "True", message: "EtcdMembersAvailable: 2 of 3 members are available, master-1 is unhealthy"}]}}
    expect: [{subject: master-1, severity: error}]
  - name: only a crash-looping container tells
    fixture: healthy
    edits:
      - {file: etcd_info/*, remove: true}
      - object: Pod/etcd-master-1
        patch: {status: {conditions: null, containerStatuses: [{name: etcd, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
    expect: [{subject: master-1, message: after 9 restarts}]
  - name: it is down for a new revision
    fixture: address-changed
    edits: [{object: Node/master-2, patch: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}]
    expect: [{severity: note}]
  - name: it has been down for that since the night
    fixture: address-changed
    edits:
      - {object: Node/master-2, patch: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
      - {object: Pod/etcd-master-2, patch: {status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2025-06-02T03:00:00Z"}]}}}
    expect: [{severity: error}]
  - name: a learner fails every probe
    fixture: learner-endpoint
    expect: []
  - name: an alarm fails the probe of a member that serves
    files:
      health.txt: "https://10.0.0.10:2379 is unhealthy: failed to commit proposal: Active Alarm(s): NOSPACE"
    expect: []
  - name: unprobed is not unhealthy
    fixture: healthy
    edits: [{file: etcd_info/endpoint_*, remove: true}]
    expect: []
    status: skipped
  - name: only its log tells
    files: &stepped
      etcd.log: |
        raft2025/06/02 09:20:00 INFO: raft.node: 1a elected leader 1a at term 2
        raft2025/06/02 09:27:00 WARN: 1a stepped down to follower since quorum is not active
    expect: [{check: log}]
  - name: it has had a leader since
    files: *stepped
    edits: [{file: etcd.log, replace: "09:20:00", with: "09:27:02"}]
    expect: []
    status: skipped
