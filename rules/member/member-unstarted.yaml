formatVersion: 2
id: member-unstarted
summary: A member was added but has never started
severity: error
outage: true
why: >-
  A voter counts toward the majority as soon as it is added. Until it starts, it is a voter that is down.
  A cluster that had only one member loses quorum, and then cannot even remove the new member.
fix: |
  Start etcd on the new machine with exactly the peer URL that was added, an empty data directory and --initial-cluster-state=existing.
  If it will never start and the cluster still has quorum, remove it:

      etcdctl member remove ID

  In future, add members with --learner. A learner that fails to start does not affect quorum.
explains: [member-quorum-lost, member-quorum-at-risk, member-pod-not-ready, member-count-unexpected, member-node-mismatch, member-leader-disagreement, upgrade-drain-blocked, upgrade-operator-unhealthy, endpoint-list-mismatch, env-endpoints-stale, endpoint-apiserver-stale]
gateSeverity: error
transientSeverity: note
signatures:
  added: member-added
  published: member-published
  connected: peer-active
  hasLearners: configuration-has-learners
  steppedDown: leader-lost-quorum
checks:
  - name: voter
    forEach:
      member: cluster.voters
    assert: member.isStarted || member.isDownOnPurpose
    transient: cluster.installing
    node: member.owner
    message: "the voter {{ member.hexId }} at {{ member.peerHost }} was added, but has never started"
    fix:
      - when: "!cluster.quorum.isHeld"
        text: Start etcd at {{ member.peerHost }}. Without quorum, the member cannot be removed.
      - text: &startOrRemove Start etcd at {{ member.peerHost }}, or else run `etcdctl member remove {{ member.hexId }}`.
    evidence: &evidence
      - {at: member.isStarted, label: it has no name yet}
      - {at: member.peerHost, label: its peer URL}
  - name: learner
    severity: warning
    forEach:
      member: cluster.members.filter(m, m.isLearner)
    assert: member.isStarted || member.isDownOnPurpose
    transient: cluster.installing || isTrue(member.node.isChanging)
    node: member.owner
    message: "the learner {{ member.hexId }} at {{ member.peerHost }} was added, but has never started"
    fix: *startOrRemove
    evidence: *evidence
  # From 3.5, etcd gives no member list without quorum, so the log may be the only evidence.
  - name: logged
    forEach:
      line: present(signatures.added).filter(s, s.last != null)
    variables:
      # At each launch, etcd logs its existing members as added. Only a line from a serving member is a real addition.
      wasServing: present(signatures.published).exists(s, s.log == line.log && s.count > 0 && !s.hasLaunchedSince)
      laterStepDowns: line.followedBy(signatures.steppedDown).filter(s, s.log == line.log)
      quorumLosses: laterStepDowns.filter(s, s.last != null && s.last - line.last < duration('1m'))
      hasConnected: present(signatures.connected).exists(s, s.group('memberId') == line.group('memberId'))
    when: wasServing
    unless:
      - known(cluster.members)
      - line.hasStartedSince
      - line.hasLaunchedSince
      # The new member is a learner.
      - signatures.hasLearners.exists(s, s.log == line.log && line.last - s.last < duration('1s'))
    assert: quorumLosses.isEmpty() || hasConnected
    subject: line.group('url')
    message: >-
      the voter {{ line.group('memberId') }} at {{ line.group('url') }} was added but has never connected,
      so {{ line.log.owner }} lost quorum
    fix: Start etcd at that URL. Without quorum, the member cannot be removed.
    evidence:
      - {at: line.group('url'), label: added here}
      - {at: "quorumLosses[0]", label: the leader steps down}
tests:
  - name: a voter has never started
    fixture: missing-variables
    expect: [{subject: master-2, severity: error}]
  - name: an unstarted learner is named by its peer URL
    files:
      members.txt: |
        1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false
        1b, unstarted, , https://10.0.0.2:2380, , true
    expect: [{subject: "https://10.0.0.2:2380", severity: warning}]
  - name: a learner that has started
    fixture: learner-endpoint
    expect: []
  - name: the only evidence is the log
    files: &added
      etcd.log: |
        {"level":"info","ts":"2025-06-02T09:00:00.000Z","caller":"etcdserver/server.go:1","msg":"published local member to cluster through raft","local-member-id":"1a"}
        {"level":"info","ts":"2025-06-02T09:27:00.000Z","caller":"membership/cluster.go:1","msg":"added member","local-member-id":"1a","added-peer-id":"2b","added-peer-peer-urls":["https://10.0.0.2:2380"]}
        {"level":"info","ts":"2025-06-02T09:27:00.500Z","caller":"rafthttp/peer_status.go:1","msg":"peer became active","peer-id":"3c"}
        {"level":"warn","ts":"2025-06-02T09:27:02.000Z","caller":"etcdserver/zap_raft.go:1","msg":"1a stepped down to follower since quorum is not active"}
    expect: [{check: logged, subject: "https://10.0.0.2:2380"}]
  - name: the new member connected
    files: *added
    edits: [{file: etcd.log, replace: '"peer-id":"3c"', with: '"peer-id":"2b"'}]
    expect: []
    status: skipped
  - name: the new member is a learner, so quorum was lost for another reason
    files: *added
    edits: [{file: etcd.log, replace: "peer became active", with: "1a switched to configuration voters=(26 60) learners=(43)"}]
    expect: []
    status: skipped
