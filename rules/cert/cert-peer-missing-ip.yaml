formatVersion: 2
id: cert-peer-missing-ip
summary: A node's peer certificate does not cover its address
severity: error
column: peerCertificate
why: >-
  Peers compare a member's certificate with the source address of its connections, and with the address that
  they connect to. If it covers neither, they refuse the member, although its pod can stay Ready and its
  variables match the node. One more failure can then cost the quorum, and an upgrade stalls at the next drain.
fix: |
  Do not drain or reboot another control-plane node.
  If the node's address has changed, follow `etcdlint explain member-peer-url-mismatch`. Otherwise only the certificate is wrong.
  {{ cluster.advice.reissuePeerCertificate }}
explains: [cert-serving-missing-host, cert-missing-secondary-ip, log-peer-rejected, member-unhealthy]
# A single node has no peers.
unless: cluster.isSingleNode
checks:
  - name: host
    forEach:
      node: cluster.nodes
      certificate: node.certificates('peer')
    variables:
      coveredAddresses: certificate.hosts.filter(h, isIP(h) && !ip(h).isLoopback())
    unless: node.isLeaving
    assert: certificate.covers(node.peerHost)
    node: node
    message: "{{ node }}'s peer certificate does not cover its address {{ node.peerHost }}"
    fix:
      - when: node.member.peerHost == node.peerHost
        text: &reissue Have the certificate issued again for this address.
      - when: coveredAddresses.size() > 0
        text: Move the node back to {{ coveredAddresses[0] }}, or replace the member.
      - text: *reissue
    evidence:
      - {at: node.peerHost, label: the node's address}
      - {at: certificate.hosts, label: "{{ certificate }}: covers {{ certificate.hosts }}"}
  - name: unowned
    forEach:
      certificate: present(cluster.certificates)
    variables:
      coversNode: isTrue(cluster.nodes.exists(n, certificate.covers(n.peerHost)))
      coversMember: cluster.members.exists(m, certificate.covers(m.peerHost))
    when: certificate.role == 'peer' && certificate.nodeName == null
    assert: coversNode || coversMember
    subject: certificate.name
    message: "the peer certificate {{ certificate }} covers no member's address"
    fix: Have it issued again for its member's address.
    evidence:
      - {at: certificate.hosts, label: "covers {{ certificate.hosts }}"}
      - {at: cluster.members, label: "the members are at {{ cluster.members.map(m, m.peerHost) }}"}
tests:
  - name: a certificate of no known node covers no member
    certificates: {peer: {hosts: [10.0.0.99, localhost]}}
    files:
      members.txt: 1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false
      peer.crt: "${peer.crt}"
    expect: [{check: unowned}]
  - name: only a refusal in a peer's log shows the certificate
    fixture: address-changed
    edits: [{file: "*/secrets.yaml", remove: true}]
    expect: [{subject: master-2, at: ip-addresses}]
  - name: the node, its pod and its variables moved
    fixture: address-changed
    expect: [{subject: master-2, at: "address: 10.0.0.66"}]
  - name: an IPv6 node moved
    fixture: healthy-ipv6
    edits: [{object: Node/master-1, replace: "fd00:1::11", with: "fd00:1::66"}]
    expect: [master-1]
  - name: the address is only a DNS name in the certificate
    fixture: healthy
    certificates: {peer: {hosts: ["DNS:10.0.0.11", localhost]}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: [master-1]
  - name: the certificate was scrubbed, but its annotation lists the hosts
    fixture: address-changed
    edits: [{object: Secret/etcd-peer-*, patch: {data: {tls.crt: ""}}}]
    expect: [{subject: master-2, at: certificate-hostnames}]
  - name: without the Nodes, the pod gives the address
    fixture: address-changed
    edits: [{file: cluster-scoped-resources/*, remove: true}]
    expect: [{subject: master-2, at: "podIP: 10.0.0.66"}]
  - name: the peer URL is a name under a wildcard
    fixture: healthy
    certificates: {peer: {hosts: ["*.etcd.example.com"]}}
    edits:
      - {object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}
      - {file: etcd_info/member_list.json, replace: "10.0.0.11:2380", with: "etcd-1.etcd.example.com:2380"}
    expect: []
  - name: on dual stack only the other family is not covered
    fixture: healthy-dual-stack
    edits: [{object: Node/master-1, replace: "fd00:1::11", with: "fd00:1::66"}]
    expect: []
  - name: a single node has no peers
    fixture: healthy-single-node
    edits: [{object: Node/master-0, replace: 10.0.0.10, with: 10.0.0.66}]
    expect: []
    status: not-applicable
  - name: a kubeadm node's manifest has a new address
    fixture: kubeadm
    edits: [{file: cp-2/*.yaml, replace: 10.0.0.12, with: 10.0.0.66}]
    expect: [{subject: cp-2, at: initial-advertise-peer-urls}]
  - name: a sosreport shows that the machine has moved
    fixture: kubeadm
    files:
      cp-2/sos_commands/networking/ip_-o_addr: "2: eth0    inet 10.0.0.66/24 brd 10.0.0.255 scope global dynamic eth0\n"
    expect: [{subject: cp-2, message: 10.0.0.66}]
  - name: etcd has a network of its own
    fixture: kubeadm
    files:
      node.yaml:
        apiVersion: v1
        kind: Node
        metadata: {name: cp-2, labels: {node-role.kubernetes.io/control-plane: ""}}
        status: {addresses: [{type: InternalIP, address: 192.168.0.12}]}
    expect: []
  - name: the member has the node's new address, so only the certificate must change
    fixture: address-changed
    edits: [{file: etcd_info/member_list.json, replace: 10.0.0.12, with: 10.0.0.66}]
    expect: [{subject: master-2, fix: issued again}]
