formatVersion: 2
id: config-listen-mismatch
summary: etcd does not listen at the URL that its peers connect to
severity: error
why: >-
  A member that listens at the wrong URL can still look healthy, through the connections that it opens itself.
  Two such members cannot reach each other, so quorum is lost when the third member stops. A member that is
  configured to listen on another machine's address does not start at all.
fix: |
  Make listen-peer-urls cover the member's peer URL, with the same scheme and port. If the peer URL is meant to change, update the member first:

      etcdctl member update ID --peer-urls=URL

  {{ cluster.advice.changeSetting }}
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready, member-unstarted, member-quorum-lost, member-leader-disagreement]
signatures:
  listening: listening-for-peers
  refused: peer-port-refused
variables:
  configured: present(cluster.instances).filter(i, i.source != 'log')
checks:
  - name: peer
    forEach:
      instance: cluster.instances
    variables:
      listeners: instance.urlsIn('listen-peer-urls')
      peerUrls: instance.ownPeerUrls
    when: instance.source != 'log' && instance.hasPeers && instance.listensDirectly && !peerUrls.isEmpty()
    assert: listeners.exists(listener, peerUrls.exists(url, listener.accepts(url)))
    node: instance.owner
    message: "{{ instance.owner }} listens for peers at {{ listeners }}, but they connect to {{ peerUrls }}"
    fix: Make listen-peer-urls cover {{ peerUrls[0] }}.
    evidence:
      - {at: "listeners[0]", label: "listen-peer-urls in {{ instance }}"}
      - {at: "peerUrls[0]", label: its peer URL}
  - name: foreign
    forEach:
      instance: configured
      url: present(instance.urls).filter(u, u.setting.startsWith('listen-'))
    variables:
      advertised: present(instance.urls).filter(u, u.setting.contains('advertise-'))
      othersAtAddress: instance.otherMembers.filter(m, isTrue(m.peerHost == url.host))
    when: known(url.host) && isIP(url.host) && !advertised.isEmpty()
    unless:
      - url.isLocal
      - url.host in instance.node.addresses
    assert: othersAtAddress.isEmpty() || advertised.exists(u, u.host == url.host)
    node: instance.owner
    key: url.setting
    message: >-
      etcd on {{ instance.owner }} cannot start: {{ url.setting }} has {{ url.host }}, which is
      {{ othersAtAddress[0].owner }}'s address
    fix: Use this node's own address in {{ url.setting }}.
    evidence:
      - {at: url, label: "in {{ instance }}"}
      - {at: "othersAtAddress[0].peerHost", label: "{{ othersAtAddress[0].owner }}'s peer URL"}
  # In a log, a forwarded port looks like a mistake. So this check needs the standard port and a refused peer.
  - name: logged
    forEach:
      member: present(cluster.members)
    variables:
      usesStandardPort: isTrue(member.peerUrls.size() == 1 && member.peerUrls[0].endsWith(':2380'))
      refusals: present(signatures.refused).filter(s, s.isCurrent && s.log.owner != member.owner)
      listeners: present(signatures.listening).filter(s, s.log.owner == member.owner && s.count > 0 && !s.hasLaunchedSince)
      addresses: listeners.map(s, s.group('at'))
    when: usesStandardPort && !refusals.isEmpty() && !listeners.isEmpty()
    # The checks above use the member's settings.
    unless: configured.exists(i, i.owner == member.owner)
    assert: addresses.exists(a, a.endsWith(':2380') && !a.matches('^(127\\.|localhost|\\[::1\\])'))
    node: member.owner
    message: "{{ member.owner }} listens for peers at {{ addresses }}, but they connect to {{ member.peerUrls }}"
    fix: Make listen-peer-urls cover {{ member.peerUrls[0] }}.
    evidence:
      - {at: "addresses[0]", label: logged at its last start}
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
  - name: the whole manifest has a new port, but the member list has the old one
    fixture: kubeadm
    files: &members
      members.json: '{"header":{"cluster_id":1},"members":[{"ID":1,"name":"cp-1","peerURLs":["https://10.0.0.11:2380"]},{"ID":2,"name":"cp-2","peerURLs":["https://10.0.0.12:2380"]}]}'
    edits: [{file: "cp-2/*/etcd.yaml", replace: "10.0.0.12:2380", with: "10.0.0.12:2381"}]
    expect: [{subject: cp-2, check: peer, message: "connect to https://10.0.0.12:2380"}]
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
  - name: etcd listens on every address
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
  - name: a peer was refused during a restart that corrected the port
    files:
      <<: *members
      cp-1.log: *refusal
      cp-2.log: |
        2025-06-02 09:26:00.000000 I | etcdmain: etcd Version: 3.4.23
        2025-06-02 09:26:00.100000 I | embed: listening for peers on 10.0.0.12:2381
        2025-06-02 09:27:10.000000 I | etcdmain: etcd Version: 3.4.23
        2025-06-02 09:27:10.100000 I | embed: listening for peers on [::]:2380
    expect: []
