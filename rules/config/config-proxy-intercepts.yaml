formatVersion: 2
id: config-proxy-intercepts
summary: etcd would connect to a peer through an HTTP proxy
severity: error
why: >-
  etcd uses HTTPS_PROXY for its peers too, and kubeadm copies that variable into the manifest. The proxy can
  rarely reach the peer. If it can, the peer sees the proxy's address and refuses the certificate.
fix: |
  Add every peer's address, or their network as a CIDR, to NO_PROXY. Or remove the proxy variables from etcd's environment.
explains: [log-peer-rejected, member-unhealthy, member-pod-not-ready, member-unstarted]
signatures:
  proxied: peer-dialled-through-proxy
checks:
  - name: peers
    forEach:
      instance: cluster.instances
    variables:
      proxied: instance.otherPeerUrls.filter(url, instance.proxyFor(url) != null)
    when: "!instance.otherPeerUrls.isEmpty() || cluster.members.size() > 1"
    assert: proxied.isEmpty()
    node: instance.owner
    message: "etcd on {{ instance.owner }} would connect to {{ proxied.distinct() }} through a proxy"
    fix: Add the peers to NO_PROXY.
    evidence:
      - {at: "instance.proxyFor(proxied[0])", label: "the proxy in {{ instance }}"}
      - {forEach: {url: proxied}, at: url, label: a peer that NO_PROXY does not cover}
  - name: logged
    forEach:
      line: present(signatures.proxied).filter(s, s.count > 0)
    variables:
      instances: cluster.instances.filter(i, i.owner == line.log.owner)
    # The check above reports a proxy that is in the member's settings.
    unless: instances.exists(i, cluster.members.exists(m, m.peerUrls.exists(url, i.proxyFor(url) != null)))
    # etcd can start and serve in spite of these errors, so only a later launch clears them.
    assert: "!line.isCurrent || line.hasLaunchedSince"
    node: line.log.owner
    message: "etcd on {{ line.log.owner }} fails to connect to its peers through a proxy: {{ line.group('error') }}"
    fix: Add the peers to NO_PROXY.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: NO_PROXY has one peer, and Go accepts no wildcard in an address
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "export https_proxy=http://proxy:3128 NO_PROXY='10.0.0.10,10.0.*'\nexec etcd"}]
    expect: [{subject: master-1, message: "connect to https://10.0.0.12:2380 through"}]
  - name: a CIDR covers the peers
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "export HTTPS_PROXY=http://proxy:3128 no_proxy='.svc, 10.0.0.0/16'\nexec etcd"}]
    expect: []
  - name: a domain covers its subdomains, but not a longer name
    files:
      etcd.env: |
        HTTPS_PROXY=http://proxy:3128
        NO_PROXY=example.com
        ETCD_INITIAL_CLUSTER=b=https://b.example.com:2380,c=https://c.myexample.com:2380
    expect: [{message: "connect to https://c.myexample.com:2380 through"}]
  - name: a proxy for plain HTTP only
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "export HTTP_PROXY=http://proxy:3128\nexec etcd"}]
    expect: []
  - name: only the log shows the proxy
    fixture: healthy
    files: {master-1.log: "2025-06-02 09:26:00.000000 I | etcdmain: etcd Version: 3.4.23\n2025-06-02 09:27:00.000000 W | rafthttp: health check for peer 2 could not connect: proxyconnect tcp: dial tcp 10.0.0.1:3128: i/o timeout\n2025-06-02 09:27:01.000000 I | embed: ready to serve client requests"}
    expect: [{subject: master-1, check: logged}]
  - name: etcd was launched again after the error
    fixture: healthy
    files:
      master-1.log: |
        2025-06-02 09:27:00.000000 W | rafthttp: health check for peer 2 could not connect: proxyconnect tcp: dial tcp 10.0.0.1:3128: i/o timeout
        2025-06-02 09:28:00.000000 I | etcdmain: etcd Version: 3.4.23
    expect: []
