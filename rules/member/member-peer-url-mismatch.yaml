formatVersion: 2
id: member-peer-url-mismatch
summary: A member's peer URL does not match its node's address
severity: error
column: member
why: >-
  etcd stores each member's peer URL and never changes it by itself. After a node's address changes, its
  peers keep connecting to the old address. The member may keep working over the connections that it opens itself,
  until its certificate is rejected or the cluster depends on it.
fix: |
  Do not drain or reboot another control-plane node.
  The safest repair is to give the node its old address back, with a static address or a DHCP reservation.
  If the new address must stay, take a backup first.
  {{ cluster.advice.changeMemberAddress }}
explains: [cert-peer-missing-ip, cert-serving-missing-host, cert-missing-secondary-ip, env-ip-mismatch, env-restore-stale, env-endpoints-stale, endpoint-list-mismatch, endpoint-apiserver-stale, log-peer-rejected, log-startup-failed, member-data-dir-mismatch, member-unhealthy]
signatures:
  unreachable: peer-unreachable
  rejected: caller-address-not-certified
  notAMember: server-not-a-member
checks:
  - name: address
    forEach:
      member: cluster.members
    variables:
      node: member.node
    when: node != null && member.peerFamily != 0 && !member.hasLoopbackPeerUrl
    assert: node.hasAddress(member.peerHost) || member.isOnSeparateNetwork
    node: node
    message: "{{ node }}'s address is {{ node.address }}, but its peer URL in the member list has {{ member.peerHost }}"
    fix:
      - when: cluster.hasOperator
        text: Give the node its old address {{ member.peerHost }} back, or replace the member.
      - when: node.peerCertificate.covers(node.address)
        text: >-
          Give the node its old address {{ member.peerHost }} back, or run
          `etcdctl member update {{ member.hexId }} --peer-urls={{ member.peerUrlAt(node.address) }}`.
      - text: >-
          Give the node its old address {{ member.peerHost }} back, or issue certificates for the new address and run
          `etcdctl member update {{ member.hexId }} --peer-urls={{ member.peerUrlAt(node.address) }}`.
    evidence:
      - {at: node.address, label: the node's address}
      - {at: member.peerHost, label: the member's peer URL}
  - name: manifest
    forEach:
      member: cluster.members
    variables:
      node: member.node
      advertised: node.advertisedPeerUrls
      isOnNodeAddress: isTrue(member.peerHost in node.addresses)
    when: isTrue(!node.advertisedPeerUrls.isEmpty()) && !member.hasLoopbackPeerUrl
    # If the node's address differs too, the check above reports that.
    unless: member.peerFamily != 0 && known(node.address) && !isOnNodeAddress
    # A DNS name may resolve to the address, so a name and an address are not compared.
    assert: advertised.exists(u, u.host == member.peerHost || isIP(u.host) != isIP(member.peerHost))
    node: node
    message: "{{ node }} advertises {{ advertised }}, but its peer URL in the member list has {{ member.peerHost }}"
    fix: >-
      Correct the manifest. If the member has moved, run
      `etcdctl member update {{ member.hexId }} --peer-urls={{ member.peerUrlAt(advertised[0].host) }}` instead.
    evidence:
      - {forEach: {url: advertised}, at: url, label: "in {{ node.instance }}"}
      - {at: member.peerHost, label: the member's peer URL}
  - name: undialled
    forEach:
      line: present(signatures.unreachable)
      member: present(cluster.members).filter(m, isTrue(m.hexId == line.group('memberId') && m.isHealthy))
    variables:
      otherHosts: present(member.hosts.filter(h, h != member.peerHost))
      # Every reboot causes these lines, so they count only if they continue to the end of the log.
      hasStopped: "!line.isCurrent || isTrue(line.log.end - line.last > duration('1m'))"
    unless: member.peerHost != member.node.address
    assert: hasStopped || otherHosts.isEmpty()
    node: member.owner
    message: "{{ member.owner }} serves clients at {{ otherHosts }}, but its peers cannot reach its peer URL at {{ member.peerHost }}"
    fix: If it has moved, run `etcdctl member update {{ member.hexId }} --peer-urls={{ member.peerUrlAt(otherHosts[0]) }}`.
    evidence:
      - {at: member.peerHost, label: the member's peer URL}
      - {at: line, label: "{{ line.log.owner }}'s log, {{ line.tally }}"}
  - name: calling
    forEach:
      line: present(signatures.rejected).filter(s, s.isCurrent)
      member: present(cluster.members).filter(m, isTrue(m.owner == line.peer && m.peerHost != line.group('address')))
    variables:
      timeouts: present(signatures.unreachable).filter(s, s.isCurrent && s.group('memberId') == member.hexId)
    unless:
      - member.isHealthy
      - member.peerHost != member.node.address
    # If its peers can still reach it, the member has a second address and has not moved.
    assert: timeouts.isEmpty()
    node: member.owner
    message: "{{ member.owner }} connects from {{ line.group('address') }}, and nothing answers at its peer URL's address {{ member.peerHost }}"
    fix: Give the node its old address {{ member.peerHost }} back. A new address needs new certificates and a new peer URL.
    evidence:
      - {at: member.peerHost, label: the member's peer URL}
      - {at: line.group('address'), label: "a connection with its certificate, in {{ line.log.owner }}'s log"}
      - {at: "timeouts[0]", label: "{{ timeouts[0].tally }}"}
  - name: server
    forEach:
      line: present(signatures.notAMember)
    when: line.count > 0
    assert: "!line.lastsToEnd"
    node: line.log.owner
    message: "{{ line.log.owner }} expects the member {{ line.group('expected') }}, but the members are {{ line.group('found') }}"
    fix: Give the server its old address and name back. Otherwise remove it and join it again; a single server needs --cluster-reset.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: k3s has another address
    files:
      etcd.log: |
        Jun  2 09:00:00 cp-1 k3s[9]: time="2025-06-02T09:00:00Z" level=info msg="this server is a not a member of the etcd cluster. Found [cp-1-ab=https://10.0.0.1:2380], expect: cp-1-ab=https://10.0.0.9:2380"
    expect: [{subject: cp-1, check: server}]
  - name: the node moved
    fixture: address-changed
    expect: [{subject: master-2, check: address, at: "address: 10.0.0.66"}]
  - name: a table of nodes and a member list
    files:
      paste.txt: |
        NAME   STATUS   ROLES    AGE   VERSION   INTERNAL-IP   EXTERNAL-IP
        a      Ready    master   9d    v1.31.1   10.0.0.66     <none>
        1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false
    expect: [{subject: a, fix: "and run `etcdctl member update 1a --peer-urls=https://10.0.0.66:2380`"}]
  - name: an IPv6 URL is quoted for the shell
    files:
      paste.txt: |
        a   Ready   master   9d   v1.31.1   fd00::66
        1a, started, a, https://[fd00::1]:12380, https://[fd00::1]:2379, false
    expect: [{fix: "--peer-urls='https://[fd00::66]:12380'`"}]
  - name: the table shows only the other IP family
    files:
      paste.txt: |
        a   Ready   master   9d   v1.31.1   10.0.0.1
        1a, started, a, https://[fd00::1]:2380, https://[fd00::1]:2379, false
    expect: []
    status: skipped
  - name: only the manifest differs
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "peer_url=https://${NODE_master_1_ETCD_URL_HOST}", with: "peer_url=https://10.0.0.77"}]
    expect: [{subject: master-1, check: manifest}]
  - name: the manifest has a DNS name in place of the address
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "peer_url=https://${NODE_master_1_ETCD_URL_HOST}", with: "peer_url=https://etcd-1.example.com"}]
    expect: []
  - name: the same IPv6 address is written differently
    fixture: healthy-ipv6
    edits: [{file: etcd_info/member_list.json, replace: "fd00:1::11", with: "FD00:1:0::0011"}]
    expect: []
  - name: etcd is on a second network on purpose
    files:
      nodes.txt: a   Ready   control-plane   9d   v1.34.1   10.0.2.15
      members.txt: 1a, started, a, https://192.168.56.2:2380, https://192.168.56.2:2379, false
      etcd.yaml:
        kind: Pod
        metadata: {name: etcd-a, namespace: kube-system, labels: {component: etcd}}
        spec: {nodeName: a, containers: [{name: etcd, command: [etcd, "--initial-advertise-peer-urls=https://192.168.56.2:2380"]}]}
    expect: []
  - name: every member is on a different network from its node
    files:
      paste.txt: |
        a   Ready   control-plane   9d   v1.34.1   10.0.2.1
        b   Ready   control-plane   9d   v1.34.1   10.0.2.2
        1a, started, a, https://192.168.56.1:2380, https://192.168.56.1:2379, false
        1b, started, b, https://192.168.56.2:2380, https://192.168.56.2:2379, false
    expect: []
  - name: only the peers' logs show a move with new certificates
    files: &moved
      paste.txt: |
        1a, started, a, https://10.0.0.1:2380, https://10.0.0.66:2379, false
        https://10.0.0.66:2379 is healthy: successfully committed proposal: took = 9ms
        2025-06-02 09:27:00.000000 W | rafthttp: health check for peer 1a could not connect: dial tcp 10.0.0.1:2380: i/o timeout
        2025-06-02 09:27:30.000000 I | mvcc: store.index: compact 9
    expect: [{subject: a, check: undialled}]
  - name: the timeouts came from a reboot, and have stopped
    files: *moved
    edits: [{file: paste.txt, replace: "09:27:30", with: "09:29:00"}]
    expect: []
    status: skipped
  - name: a host that a shell would run is kept out of the command
    files: *moved
    edits: [{file: paste.txt, replace: "10.0.0.66", with: "a;reboot"}]
    expect: [{fix: "--peer-urls=https://ADDRESS:2380`"}]
  - name: only the peers' logs show a move with the old certificate
    files: &calling
      members.txt: 1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false
      b.log: |
        2025-06-02 09:27:00.000000 I | embed: rejected connection from "10.0.0.66:4000" (error "tls: \"10.0.0.66\" does not match any of DNSNames [\"a\"]", ServerName "", IPAddresses ["10.0.0.1"], DNSNames ["a"])
        2025-06-02 09:27:01.000000 W | rafthttp: health check for peer 1a could not connect: dial tcp 10.0.0.1:2380: i/o timeout
    expect: [{subject: a, check: calling}]
  - name: the member connects from a second address, and is still reachable
    files: *calling
    edits: [{file: b.log, replace: "peer 1a", with: "peer 1b"}]
    expect: []
    status: skipped
