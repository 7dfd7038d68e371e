formatVersion: 2
id: member-unhealthy
summary: A voter does not answer, or is not healthy
severity: error
outage: true
why: >-
  Three members survive one failure, and five survive two. While a voter is down, the cluster survives one failure
  fewer, so the next drain or reboot can stop the whole control plane.
fix: |
  Do not drain or reboot another control-plane node. Give etcdlint the log of the member and the log of one peer.
  {{ cluster.advice.readEtcdLog }}

  If the Kubernetes API is down, run `sudo etcdlint /` on the node.
  If the machine is permanently gone, take a backup. Then replace the member by your release's procedure for an unhealthy etcd member.
explains: [member-quorum-lost, member-quorum-at-risk, member-pod-not-ready, member-lagging, upgrade-drain-blocked, upgrade-operator-unhealthy, upgrade-alert-firing, upgrade-cluster-busy]
transientSeverity: note
gateSeverity: error
signatures:
  noMajority: [publish-timed-out, leader-lost-quorum, no-leader, election-started]
  dialFailed: peer-not-answering
  connected: peer-active
  elected: leader-elected
variables:
  anyMemberHasLeader: isTrue(cluster.statuses.exists(s, s.hasLeader))
checks:
  - name: member
    forEach:
      member: cluster.voters
    unless:
      - member.isDownOnPurpose
      # member-unstarted reports that.
      - "!member.isStarted"
      # If the whole cluster has no leader, a member that still answers is not the cause.
      - "!member.status.hasLeader && !anyMemberHasLeader"
    assert: member.isHealthy
    transient: isTrue(member.node.isChanging) || (member.isBootstrap && cluster.installing)
    node: member.owner
    message: "{{ member.owner }} {{ member.trouble }}"
    fix: Read {{ member.owner }}'s etcd log for the reason. Do not change another control-plane node until this member is back.
    evidence:
      - {at: member.isHealthy, label: not healthy}
  - name: crashing
    forEach:
      node: present(cluster.nodes)
    when: isTrue(node.pod.isCrashLooping)
    unless:
      - node.isVacated
      # The check above covers a node whose member is known.
      - node.member != null
    assert: node.pod.isReady
    transient: cluster.installing
    node: node
    message: "{{ node }} is down: {{ node.pod.trouble }}"
    fix: Read that container's previous log for the reason. Do not change another control-plane node until this member is back.
    evidence:
      - {at: node.pod.isCrashLooping, label: the container keeps failing}
  - name: log
    forEach:
      line: present(signatures.noMajority)
    variables:
      elections: present(signatures.elected).filter(s, s.count > 0 && s.log.owner == line.log.owner)
      hasLeaderSince: elections.exists(s, s.last == null || line.last == null || s.last >= line.last)
    when: line.isCurrent
    unless:
      # A normal election takes one or two rounds.
      - line.group('campaign') != '' && line.count < 5
      # Direct evidence of the member's health is better than its log.
      - cluster.members.exists(m, m.owner == line.log.owner && known(m.isHealthy))
    assert: line.hasStartedSince || hasLeaderSince
    transient: isTrue(line.log.node.isChanging)
    node: line.log.owner
    message: "{{ line.log.owner }} cannot reach a majority of the voters, according to its log"
    fix: Check that the other voters are running and reachable on port 2380, and that no voter was added but never started.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: peer
    forEach:
      line: present(signatures.dialFailed)
    variables:
      connections: present(signatures.connected).filter(s, s.log == line.log && s.group('memberId') == line.group('memberId'))
    when: line.lastsToEnd
    unless:
      - cluster.members.exists(m, m.owner == line.peer && known(m.isHealthy))
      # The peer has been removed.
      - cluster.members.all(m, m.hexId != line.group('memberId'))
      - cluster.nodes.exists(n, n.name == line.peer && n.pod.isReady)
    # The probe repeats its last error for a few seconds after the peer is back.
    assert: connections.exists(s, s.last == null || line.last == null || s.last + duration('10s') >= line.last)
    transient: cluster.installing || cluster.rollingOut
    node: line.peer
    message: "{{ line.log.owner }} cannot reach {{ line.peer }}, because {{ line.cause }}: {{ line.words }}"
    fix: "{{ line.fix }}"
    evidence:
      - {at: line, label: "{{ line.log.owner }}'s log, {{ line.tally }}"}
  - name: addition
    forEach:
      # These are the members that the last step of `admit` added.
      added: present(cluster.members).filter(m, m.isAdded && m.isDownOnPurpose && !m.isStarted)
      member: cluster.voters.filter(m, m != added)
    variables:
      voters: cluster.voters.filter(m, m != added)
      # Before 3.5.30 and 3.6.11, etcd needs every voter.
      needsEveryVoter: cluster.etcdVersions.exists(v, v.matches('^3\\.([0-4]\\.\\d+|5\\.[12]?\\d|6\\.(\\d|10))\\b'))
    unless:
      # member-quorum-lost reports that.
      - "!cluster.quorum.isHeld"
      # Later releases need a majority of the enlarged cluster, and count the new member, even a learner, as down.
      - "!needsEveryVoter && voters.filter(m, !m.isDown).size() > (voters.size() + 1) / 2"
      - cluster.instances.exists(i, i.setting('strict-reconfig-check') == 'false')
    assert: "!member.isDown"
    node: member.owner
    message: "etcd refuses to add a member while a voter is down, and {{ member.owner }} {{ member.trouble }}"
    fix: Bring {{ member.owner }} back, or remove its member first.
    evidence:
      - {at: member.isHealthy, label: not healthy}
tests:
  - name: a health check fails
    fixture: address-changed
    expect: [{subject: master-2, message: does not answer, at: '"health":false'}]
  - name: only the operator reports the failure
    fixture: healthy
    edits:
      - {file: etcd_info/*, remove: true}
      - object: ClusterOperator/etcd
        patch: {status: {conditions: [{type: Available, status: "True", message: "EtcdMembersAvailable: 2 of 3 members are available, master-1 is unhealthy"}]}}
    expect: [{subject: master-1, severity: error}]
  - name: the only evidence is a crash-looping container
    fixture: healthy
    edits:
      - {file: etcd_info/*, remove: true}
      - object: Pod/etcd-master-1
        patch: {status: {conditions: null, containerStatuses: [{name: etcd, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}}
    expect: [{subject: master-1, message: after 9 restarts}]
  - name: the member is down for a node update
    fixture: address-changed
    edits: [{object: Node/master-2, patch: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}]
    expect: [{severity: note}]
  - name: the member has been down for a node update for hours
    fixture: address-changed
    edits:
      - {object: Node/master-2, patch: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
      - {object: Pod/etcd-master-2, patch: {status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2025-06-02T03:00:00Z"}]}}}
    expect: [{severity: error}]
  - name: a learner fails every health check
    fixture: learner-endpoint
    expect: []
  - name: an alarm fails the health check of a working member
    files:
      health.txt: "https://10.0.0.10:2379 is unhealthy: failed to commit proposal: Active Alarm(s): NOSPACE"
    expect: []
  - name: a member that was not checked is not reported
    fixture: healthy
    edits: [{file: etcd_info/endpoint_*, remove: true}]
    expect: []
    status: skipped
  - name: the only evidence is the member's log
    files: &stepped
      etcd.log: |
        raft2025/06/02 09:20:00 INFO: raft.node: 1a elected leader 1a at term 2
        raft2025/06/02 09:27:00 WARN: 1a stepped down to follower since quorum is not active
    expect: [{check: log}]
  - name: the member has had a leader since then
    files: *stepped
    edits: [{file: etcd.log, replace: "09:20:00", with: "09:27:02"}]
    expect: []
    status: skipped
  - name: a peer does not resolve
    files:
      etcd.log: |
        {"level":"warn","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"dial tcp: lookup cp-2: no such host"}
    expect: [{subject: member 1b, message: its host name does not resolve}]
  - name: a peer has come back
    status: skipped
    files:
      etcd.log: |
        {"level":"warn","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"dial tcp 10.0.0.2:2380: connect: connection refused"}
        {"level":"info","ts":"2025-06-02T09:00:02Z","caller":"etcdmain/etcd.go:183","msg":"peer became active","peer-id":"1b"}
    expect: []
  - name: no leader, in the words of 3.6
    files:
      etcd.log: |
        {"level":"warn","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"failed to publish local member to cluster through raft","error":"context deadline exceeded"}
    expect: [{check: log}]
