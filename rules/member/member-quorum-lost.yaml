formatVersion: 2
id: member-quorum-lost
summary: Fewer than a majority of the voters are healthy
severity: error
why: >-
  Without a majority, etcd cannot elect a leader or accept writes, so the API server cannot change anything.
  Learners do not count toward the majority. A voter that was added but never started does count.
fix: |
  First try to bring one more voter back. That restores quorum without losing data.
  If you cannot, copy /var/lib/etcd from a surviving member to a safe place. Then follow your release's disaster recovery procedure to restore quorum from that member or from a backup. Do this on one node only.
explains: [member-quorum-at-risk, member-leader-disagreement, upgrade-drain-blocked, upgrade-operator-unhealthy, upgrade-alert-firing, log-leader-churn]
variables:
  quorum: cluster.quorum
checks:
  - name: majority
    assert: quorum.isHeld
    message: "etcd has no quorum: it needs {{ quorum.needed }} of {{ quorum.voters }} voters, and at most {{ quorum.healthyAtMost }} can serve"
    fix: &fix Bring a voter back if you can. Restore the cluster only if you cannot.
    evidence:
      - {forEach: {voter: cluster.voters}, when: voter.isDown, at: voter.isHealthy, label: "{{ voter.owner }} {{ voter.trouble }}"}
      - {at: quorum, label: "{{ quorum.voters }} voters"}
  # From 3.5, etcd gives no member list without quorum, so the voters cannot be counted.
  - name: leaderless
    variables:
      answers: present(cluster.statuses)
      unreachable: present(cluster.members).filter(m, m.isDown && !known(m.status))
    when: "!answers.isEmpty() && unreachable.size() >= answers.size()"
    unless:
      - known(quorum.isHeld)
      - cluster.members.exists(m, m.isHealthy)
    assert: answers.exists(s, s.hasLeader)
    message: "etcd has no quorum: {{ answers.map(s, s.owner) }} cannot elect a leader without {{ unreachable.map(m, m.owner) }}"
    fix: *fix
    evidence:
      - {forEach: {status: answers}, at: status.hasLeader, label: "{{ status.owner }} has no leader"}
      - {forEach: {member: unreachable}, at: member.isHealthy, label: "{{ member.owner }} {{ member.trouble }}"}
tests:
  - name: two of three are down
    fixture: address-changed
    edits: [{file: etcd_info/endpoint_health.json, replace: '11:2379","health":true', with: '11:2379","health":false'}]
    expect: [{message: needs 2 of 3}]
  - name: the operator counts one of three
    files:
      operator.yaml:
        apiVersion: config.openshift.io/v1
        kind: ClusterOperator
        metadata: {name: etcd}
        status: {conditions: [{type: Available, message: "1 of 3 members are available, a is unhealthy, b is unhealthy"}]}
    expect: [cluster]
  - name: one of three is down
    fixture: address-changed
    expect: []
  - name: unix sockets that fail beside healthy endpoints are not members
    fixture: healthy
    edits:
      - file: etcd_info/endpoint_health.json
        replace: "[{"
        with: '[{"endpoint":"unixs://10.0.0.10:0","health":false},{"endpoint":"unixs://10.0.0.11:0","health":false},{'
    expect: []
  - name: one member is down and one was not checked
    files:
      paste.txt: |
        1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false
        1b, started, b, https://10.0.0.2:2380, https://10.0.0.2:2379, false
        1c, started, c, https://10.0.0.3:2380, https://10.0.0.3:2379, false
        https://10.0.0.1:2379 is healthy: successfully committed proposal: took = 9ms
        https://10.0.0.2:2379 is unhealthy: failed to commit proposal: context deadline exceeded
    expect: []
    status: skipped
  - name: there is no member list, and the only member that answers has no leader
    files: &leaderless
      paste.txt: |
        https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, false, false, 3, 8, 8, etcdserver: no leader
        https://10.0.0.1:2379 is unhealthy: failed to commit proposal: context deadline exceeded
        https://10.0.0.2:2379 is unhealthy: failed to commit proposal: context deadline exceeded
        https://10.0.0.3:2379 is unhealthy: failed to commit proposal: context deadline exceeded
    expect: [{check: leaderless}]
  - name: the member without a leader is isolated, and another is healthy
    files: *leaderless
    edits: [{file: paste.txt, replace: "3:2379 is unhealthy: failed to commit proposal: context deadline exceeded", with: "3:2379 is healthy: successfully committed proposal: took = 9ms"}]
    expect: []
    status: skipped
