formatVersion: 1
id: config-listen-mismatch
summary: etcd does not listen where its peers dial it
severity: error
why: >-
  A member that listens elsewhere can still look healthy, over the connections that it opens itself. Two such
  members cannot reach each other, so quorum goes with the third. One that is told to listen on another
  machine's address does not start at all.
fix: |
  Make listen-peer-urls cover the member's peer URL, with the same scheme and port. If the peer URL is meant to change, store the new one first:

      etcdctl member update ID --peer-urls=URL
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready, member-unstarted, member-quorum-lost, member-leader-disagreement]
signatures:
  listening: listening-for-peers
  refused: peer-port-refused
variables:
  instances: shown(cluster.instances).filter(i, i.source != 'log')
checks:
  - name: peer
    forEach:
      instance: cluster.instances
    variables:
      listens: instance.urls.filter(u, u.setting == 'listen-peer-urls')
      advertised: shown(instance.urls).filter(u, u.setting == 'initial-advertise-peer-urls' && shown(u.fault == '' && !u.isLocal && isIP(u.host)))
      # The stored URL is the one that peers dial. One on another host is member-peer-url-mismatch's.
      stored: >-
        shown(cluster.members).filter(m, m.owner == instance.owner && shown(advertised.exists(u, u.host == m.peerHost)))
        .map(m, m.peerUrls).flatten()
      dialled: "stored.size() > 0 ? stored : advertised.map(u, u.text)"
      # Any other address may be the inner side of a NAT.
      near: shown(listens).filter(l, shown(l.fault == '' && (l.isLocal || l.host in ['0.0.0.0', '::'] || advertised.exists(u, u.host == l.host))))
      hasPeers: >-
        shown(cluster.members).size() > 1 || shown(cluster.nodes).size() > 1 ||
        shown(instance.urls).filter(u, u.setting == 'initial-cluster').map(u, u.memberName).distinct().size() > 1
    when: instance.source != 'log' && hasPeers && shown(dialled.size() > 0 && near.size() > 0 && near.size() == shown(listens).size())
    assert: >-
      near.exists(l, !l.isLocal && dialled.exists(d, d.startsWith(l.canonical.split(':')[0] + ':') &&
      d.endsWith(':' + l.canonical.split(':').last().value())))
    node: instance.owner
    message: "{{ instance.owner }} listens for peers at {{ near }}, but they dial it at {{ dialled }}"
    fix: Make listen-peer-urls cover {{ dialled[0] }}.
    evidence:
      - {at: "near[0]", label: "listen-peer-urls in {{ instance }}"}
      - {at: "dialled[0]", label: its peer URL}
  - name: foreign
    forEach:
      instance: instances
      url: shown(instance.urls).filter(u, shown(u.setting.startsWith('listen-') && !u.isLocal && isIP(u.host)))
    variables:
      own: shown(instance.urls).filter(u, u.setting.contains('advertise-'))
      holders: shown(cluster.members).filter(m, m.owner != instance.owner && shown(m.peerHost == url.host))
    when: own.size() > 0 && !shown(instance.node != null && url.host in instance.node.addresses)
    assert: holders.size() == 0 || own.exists(u, u.host == url.host)
    node: instance.owner
    key: url.setting
    message: "etcd on {{ instance.owner }} cannot start: {{ url.setting }} has {{ url.host }}, which is {{ holders[0].owner }}'s address"
    fix: Put this node's own address there.
    evidence:
      - {at: url, label: "in {{ instance }}"}
      - {at: "holders[0].peerHost", label: "{{ holders[0].owner }}'s peer URL"}
  # A log cannot tell a mistake from a forwarded port, so it takes the usual port, and a peer that was refused.
  - name: logged
    forEach:
      member: shown(cluster.members).filter(m, shown(m.peerUrls.size() == 1 && m.peerUrls[0].endsWith(':2380')))
    variables:
      refusals: shown(signatures.refused).filter(s, s.isCurrent && s.log.owner != member.owner)
      listens: shown(signatures.listening).filter(s, s.log.owner == member.owner && s.count > 0 && !s.hasLaunchedSince)
    when: "!instances.exists(i, i.owner == member.owner) && refusals.size() > 0 && listens.size() > 0"
    assert: listens.exists(s, s.group('at').endsWith(':2380') && !s.group('at').matches('^(127\\.|localhost|\\[::1\\])'))
    node: member.owner
    message: "{{ member.owner }} listens for peers at {{ listens.map(s, s.group('at')) }}, but they dial it at {{ member.peerUrls }}"
    fix: Make listen-peer-urls cover {{ member.peerUrls[0] }}.
    evidence:
      - {at: "listens[0].group('at')", label: at its last start}
      - {at: "refusals[0]", label: "{{ refusals[0].log.owner }}'s log, {{ refusals[0].tally }}"}
tests:
  - name: another port
    fixture: kubeadm
    edits: [{file: "cp-2/*/etcd.yaml", replace: "listen-peer-urls=https://10.0.0.12:2380", with: "listen-peer-urls=https://0.0.0.0:12380"}]
    expect: [{subject: cp-2, check: peer}]
  - name: only loopback
    fixture: kubeadm
    edits: [{file: "cp-2/*/etcd.yaml", replace: "listen-peer-urls=https://10.0.0.12", with: "listen-peer-urls=https://127.0.0.1"}]
    expect: [{subject: cp-2, check: peer}]
  - name: another scheme
    fixture: kubeadm
    edits: [{file: "cp-2/*/etcd.yaml", replace: "listen-peer-urls=https:", with: "listen-peer-urls=http:"}]
    expect: [{subject: cp-2, check: peer}]
  - name: the whole manifest has a new port, which the member list does not
    fixture: kubeadm
    files: &members
      members.json: '{"header":{"cluster_id":1},"members":[{"ID":1,"name":"cp-1","peerURLs":["https://10.0.0.11:2380"]},{"ID":2,"name":"cp-2","peerURLs":["https://10.0.0.12:2380"]}]}'
    edits: [{file: "cp-2/*/etcd.yaml", replace: "10.0.0.12:2380", with: "10.0.0.12:2381"}]
    expect: [{subject: cp-2, check: peer, message: "dial it at https://10.0.0.12:2380"}]
  - name: a line copied from another node
    fixture: kubeadm
    files: *members
    edits: [{file: "cp-2/*/etcd.yaml", replace: "listen-client-urls=https://127.0.0.1:2379,https://10.0.0.12", with: "listen-client-urls=https://127.0.0.1:2379,https://10.0.0.11"}]
    expect: [{subject: cp-2, check: foreign}]
  - name: the inner address of a NAT
    fixture: kubeadm
    files: *members
    edits: [{file: "cp-2/*/etcd.yaml", replace: "listen-peer-urls=https://10.0.0.12", with: "listen-peer-urls=https://172.16.0.12"}]
    expect: []
  - name: a lone member has no peers to listen for
    files: {etcd.env: "ETCD_NAME=a\nETCD_INITIAL_ADVERTISE_PEER_URLS=https://10.0.0.1:2380\n"}
    expect: []
    status: skipped
  - name: every address
    fixture: healthy
    expect: []
  - name: a peer is refused, and the last start shows why
    files:
      <<: *members
      cp-1.log: &refusal "2025-06-02 09:27:00.000000 W | rafthttp: health check for peer 2 could not connect: dial tcp 10.0.0.12:2380: connect: connection refused"
      cp-2.log: |
        2025-06-02 09:00:00.000000 I | etcdmain: etcd Version: 3.4.23
        2025-06-02 09:00:00.100000 I | embed: listening for peers on 10.0.0.12:2380
        2025-06-02 09:26:00.000000 I | etcdmain: etcd Version: 3.4.23
        2025-06-02 09:26:00.100000 I | embed: listening for peers on 10.0.0.12:2381
    expect: [{subject: cp-2, check: logged}]
  - name: a peer was refused during a restart that put it right
    files:
      <<: *members
      cp-1.log: *refusal
      cp-2.log: |
        2025-06-02 09:26:00.000000 I | etcdmain: etcd Version: 3.4.23
        2025-06-02 09:26:00.100000 I | embed: listening for peers on 10.0.0.12:2381
        2025-06-02 09:27:10.000000 I | etcdmain: etcd Version: 3.4.23
        2025-06-02 09:27:10.100000 I | embed: listening for peers on [::]:2380
    expect: []
