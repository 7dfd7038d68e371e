formatVersion: 1
id: member-peer-url-mismatch
summary: A member's peer URL is not where its node is
severity: error
column: member
why: >-
  etcd stores each member's peer URL and never changes it by itself. After a node's address changes, its
  peers keep dialling the old one. The member may limp on over the connections that it opens itself, until
  its certificate is refused or the cluster needs it.
fix: |
  Do not drain or reboot another control-plane node.
  The safest repair is to give the node its old address back, with a static address or a DHCP reservation.
  If the new address must stay, take a backup. On OpenShift, replace the member by your release's procedure for an unhealthy etcd member, which also has its certificates issued again.
  Elsewhere, issue certificates for the new address, correct the manifest, and then:

      etcdctl member update ID --peer-urls=https://ADDRESS:2380
explains: [cert-peer-missing-ip, cert-serving-missing-host, cert-missing-secondary-ip, env-ip-mismatch, env-restore-stale, env-endpoints-stale, endpoint-list-mismatch, endpoint-apiserver-stale, log-peer-rejected, log-startup-failed, member-data-dir-mismatch, member-unhealthy]
signatures:
  undialled: peer-unreachable
  stranger: caller-address-not-certified
checks:
  - name: address
    forEach:
      member: cluster.members
    variables:
      node: member.node
      host: member.peerHost
      advertised: node.instance.urls.filter(u, u.setting == 'initial-advertise-peer-urls')
      placed: shown(cluster.members).filter(m, shown(m.node != null && m.node.address != ''))
      # Outside OpenShift, etcd may be set up on another network than the kubelet.
      isElsewhereOnPurpose: >-
        !shown(cluster.hasOperator) && !shown(!member.isHealthy && !member.isDownOnPurpose) &&
        (shown(node.instance != null && advertised.exists(u, u.host == host)) ||
        (placed.size() > 1 && placed.all(m, m.peerHost != m.node.address)))
    when: node != null && member.peerFamily != 0 && !member.hasLoopbackPeerUrl
    # A list of addresses that is cut short proves nothing about the other family.
    assert: >-
      host == node.address || shown(host in node.addresses) || isElsewhereOnPurpose ||
      (host.contains(':') != node.address.contains(':') && host in node.addresses)
    node: node
    message: "{{ node }}'s address is {{ node.address }}, but etcd knows its member at {{ host }}"
    fix: >-
      Give the node {{ host }} back, or {{ shown(cluster.hasOperator) ? 'replace the member'
      : (shown(node.peerCertificate != null && node.peerCertificate.covers(node.address)) ? '' : 'issue its certificates for the new address and ') +
      'run `etcdctl member update ' + member.hexId + ' --peer-urls=' + member.peerUrlAt(node.address) + '`' }}.
    evidence:
      - {at: node.address, label: the node's address}
      - {at: host, label: the member's peer URL}
  - name: manifest
    forEach:
      member: cluster.members
    variables:
      node: member.node
      advertised: node.instance.urls.filter(u, u.setting == 'initial-advertise-peer-urls')
    # Where the node has moved too, that is the finding.
    when: >-
      shown(node != null && node.instance != null && advertised.exists(u, true)) && !member.hasLoopbackPeerUrl &&
      !shown(member.peerFamily != 0 && member.peerHost != node.address && !shown(member.peerHost in node.addresses))
    # A name may resolve to the address.
    assert: shown(advertised).exists(u, u.host == member.peerHost || isIP(u.host) != isIP(member.peerHost))
    node: node
    message: "{{ node }} advertises {{ advertised }}, but etcd knows its member at {{ member.peerHost }}"
    fix: Correct the manifest; or, if it has moved, run `etcdctl member update {{ member.hexId }} --peer-urls={{ member.peerUrlAt(shown(advertised)[0].host) }}`.
    evidence:
      - {forEach: {url: advertised}, at: url, label: "in {{ node.instance }}"}
      - {at: member.peerHost, label: the member's peer URL}
  - name: undialled
    forEach:
      line: shown(signatures.undialled)
      member: shown(cluster.members).filter(m, shown(m.hexId == line.group('memberId') && m.isHealthy))
    variables:
      elsewhere: member.hosts.filter(h, h != member.peerHost)
    when: "!shown(member.node != null && member.peerHost != member.node.address)"
    # Every reboot brings these lines, so they must reach the log's end, with the member serving elsewhere.
    assert: >-
      !line.isCurrent || (line.last != null && line.log.end - line.last > duration('1m')) || !shown(elsewhere.size() > 0)
    node: member.owner
    message: "{{ member.owner }} serves at {{ elsewhere }}, but its peers cannot reach its peer URL at {{ member.peerHost }}"
    fix: If it has moved, run `etcdctl member update {{ member.hexId }} --peer-urls={{ member.peerUrlAt(shown(elsewhere)[0]) }}`.
    evidence:
      - {at: member.peerHost, label: the member's peer URL}
      - {at: line, label: "{{ line.log.owner }}'s log, {{ line.tally }}"}
  - name: calling
    forEach:
      call: shown(signatures.stranger).filter(s, s.isCurrent)
      member: shown(cluster.members).filter(m, shown(m.owner == call.peer && m.peerHost != call.group('address')))
    variables:
      unanswered: shown(signatures.undialled).filter(s, s.isCurrent && s.group('memberId') == member.hexId)
    # A member that can still be dialled has a second address, and has not moved.
    when: "!shown(member.isHealthy) && !shown(member.node != null && member.node.address != member.peerHost)"
    assert: unanswered.size() == 0
    node: member.owner
    message: "{{ member.owner }} calls from {{ call.group('address') }}, and nothing answers at its peer URL's {{ member.peerHost }}"
    fix: Give the node {{ member.peerHost }} back; a new address needs new certificates and a new peer URL.
    evidence:
      - {at: member.peerHost, label: the member's peer URL}
      - {at: call.group('address'), label: "a caller with its certificate, in {{ call.log.owner }}'s log"}
      - {at: "unanswered[0]", label: "{{ unanswered[0].tally }}"}
tests:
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
  - name: the table shows only the other family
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
  - name: the manifest has a name for the address
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "peer_url=https://${NODE_master_1_ETCD_URL_HOST}", with: "peer_url=https://etcd-1.example.com"}]
    expect: []
  - name: IPv6 in another spelling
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
  - name: every member is on another network than its node
    files:
      paste.txt: |
        a   Ready   control-plane   9d   v1.34.1   10.0.2.1
        b   Ready   control-plane   9d   v1.34.1   10.0.2.2
        1a, started, a, https://192.168.56.1:2380, https://192.168.56.1:2379, false
        1b, started, b, https://192.168.56.2:2380, https://192.168.56.2:2379, false
    expect: []
  - name: it moved with new certificates, and only its peers' logs tell
    files: &moved
      paste.txt: |
        1a, started, a, https://10.0.0.1:2380, https://10.0.0.66:2379, false
        https://10.0.0.66:2379 is healthy: successfully committed proposal: took = 9ms
        2025-06-02 09:27:00.000000 W | rafthttp: health check for peer 1a could not connect: dial tcp 10.0.0.1:2380: i/o timeout
        2025-06-02 09:27:30.000000 I | mvcc: store.index: compact 9
    expect: [{subject: a, check: undialled}]
  - name: that was a reboot, and is over
    files: *moved
    edits: [{file: paste.txt, replace: "09:27:30", with: "09:29:00"}]
    expect: []
    status: skipped
  - name: a host that a shell would run is kept out of the command
    files: *moved
    edits: [{file: paste.txt, replace: "10.0.0.66", with: "a;reboot"}]
    expect: [{fix: "--peer-urls=https://ADDRESS:2380`"}]
  - name: it moved with its old certificate, and only its peers' logs tell
    files: &calling
      members.txt: 1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false
      b.log: |
        2025-06-02 09:27:00.000000 I | embed: rejected connection from "10.0.0.66:4000" (error "tls: \"10.0.0.66\" does not match any of DNSNames [\"a\"]", ServerName "", IPAddresses ["10.0.0.1"], DNSNames ["a"])
        2025-06-02 09:27:01.000000 W | rafthttp: health check for peer 1a could not connect: dial tcp 10.0.0.1:2380: i/o timeout
    expect: [{subject: a, check: calling}]
  - name: it calls from a second address, and can be dialled
    files: *calling
    edits: [{file: b.log, replace: "peer 1a", with: "peer 1b"}]
    expect: []
    status: skipped
