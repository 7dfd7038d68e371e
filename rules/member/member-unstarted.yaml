formatVersion: 1
id: member-unstarted
summary: A member was added but has never started
severity: error
outage: true
why: >-
  A voter counts toward the majority from the moment that it is added. Until it starts, the cluster has one
  member less to spare, and if it had only one, it has lost quorum and cannot even remove the newcomer.
fix: |
  Start etcd on the new machine with exactly the peer URL that was added, an empty data directory and --initial-cluster-state=existing.
  If it is not coming and the cluster still has quorum, take it out:

      etcdctl member remove ID

  Add members with --learner in future: a learner that fails to start costs nothing.
explains: [member-quorum-lost, member-quorum-at-risk, member-pod-not-ready, member-count-unexpected, member-node-mismatch, member-leader-disagreement, upgrade-drain-blocked, upgrade-operator-unhealthy, endpoint-list-mismatch, env-endpoints-stale, endpoint-apiserver-stale]
gateSeverity: error
transientSeverity: note
signatures:
  added: member-added
  serving: member-published
  active: peer-active
  learning: configuration-has-learners
  steppedDown: leader-lost-quorum
checks:
  - name: voter
    forEach:
      member: cluster.voters
    assert: member.isStarted || member.isDownOnPurpose
    transient: cluster.installing
    node: member.owner
    message: "the voter {{ member.hexId }} at {{ member.peerHost }} was added, but has never started"
    fix: >-
      Start etcd at {{ member.peerHost }}{{ shown(!cluster.quorum.isHeld) ? '; without quorum, the member cannot be removed'
      : ', or else run `etcdctl member remove ' + member.hexId + '`' }}.
    evidence:
      - {at: member.isStarted, label: it has no name yet}
      - {at: member.peerHost, label: it is expected here}
  - name: learner
    severity: warning
    forEach:
      member: cluster.members.filter(m, m.isLearner)
    assert: member.isStarted || member.isDownOnPurpose
    transient: cluster.installing || shown(member.node != null && member.node.isChanging)
    node: member.owner
    message: "the learner {{ member.hexId }} at {{ member.peerHost }} was added, but has never started"
    fix: Start etcd at {{ member.peerHost }}, or else run `etcdctl member remove {{ member.hexId }}`.
    evidence:
      - {at: member.isStarted, label: it has no name yet}
      - {at: member.peerHost, label: it is expected here}
  # From 3.5, etcd gives no member list without quorum.
  - name: logged
    forEach:
      line: shown(signatures.added).filter(s, s.count > 0 && s.last != null)
    variables:
      losses: >-
        shown(signatures.steppedDown).filter(s, s.log == line.log && s.last != null && s.last >= line.last && s.last - line.last < duration('1m'))
    # At each launch etcd logs its old members again, before it serves.
    when: >-
      !shown(cluster.members.size() > 0) && !line.hasStartedSince && !line.hasLaunchedSince &&
      shown(signatures.serving).exists(s, s.log == line.log && s.count > 0 && !s.hasLaunchedSince) &&
      !shown(signatures.learning).exists(s, s.log == line.log && s.last != null && line.last - s.last < duration('1s'))
    assert: losses.size() == 0 || shown(signatures.active).exists(s, s.group('memberId') == line.group('memberId'))
    subject: line.group('url')
    message: "the voter {{ line.group('memberId') }} at {{ line.group('url') }} was added and has never connected, which cost {{ line.log.owner }} its quorum"
    fix: Start etcd there; without quorum, the member cannot be removed.
    evidence:
      - {at: line.group('url'), label: added here}
      - {at: "losses[0]", label: the leader gives up}
tests:
  - name: a voter
    fixture: missing-variables
    expect: [{subject: master-2, severity: error}]
  - name: a learner, known by its peer URL
    files:
      members.txt: |
        1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false
        1b, unstarted, , https://10.0.0.2:2380, , true
    expect: [{subject: "https://10.0.0.2:2380", severity: warning}]
  - name: a learner that has started
    fixture: learner-endpoint
    expect: []
  - name: only the log is left to tell
    files: &added
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00.000Z","caller":"etcdserver/server.go:1","msg":"published local member to cluster through raft","local-member-id":"1a"}
        {"level":"info","ts":"2025-06-02T09:27:00.000Z","caller":"membership/cluster.go:1","msg":"added member","local-member-id":"1a","added-peer-id":"2b","added-peer-peer-urls":["https://10.0.0.2:2380"]}
        {"level":"info","ts":"2025-06-02T09:27:00.500Z","caller":"rafthttp/peer_status.go:1","msg":"peer became active","peer-id":"3c"}
        {"level":"warn","ts":"2025-06-02T09:27:02.000Z","caller":"etcdserver/zap_raft.go:1","msg":"1a stepped down to follower since quorum is not active"}
    expect: [{check: logged, subject: "https://10.0.0.2:2380"}]
  - name: it did connect
    files: *added
    edits: [{file: etcd.log, replace: '"peer-id":"3c"', with: '"peer-id":"2b"'}]
    expect: []
    status: skipped
  - name: it is a learner, so the quorum went for another reason
    files: *added
    edits: [{file: etcd.log, replace: "peer became active", with: "1a switched to configuration voters=(26 60) learners=(43)"}]
    expect: []
    status: skipped
