formatVersion: 1
id: config-proxy-intercepts
summary: etcd would dial a peer through an HTTP proxy
severity: error
why: >-
  etcd honours HTTPS_PROXY for its peers too, and kubeadm copies that variable into the manifest. The proxy
  rarely reaches the peer, and if it does, the peer sees the proxy's address and refuses the certificate.
fix: |
  Add every peer's address, or their network as a CIDR, to NO_PROXY; or take the proxy variables out of etcd's manifest.
explains: [log-peer-rejected, member-unhealthy, member-pod-not-ready, member-unstarted]
checks:
  - name: peers
    forEach:
      instance: cluster.instances
    variables:
      others: shown(cluster.members).filter(m, m.owner != instance.owner && shown(m.peerUrls.size() > 0))
      listed: shown(instance.urls).filter(u, u.setting == 'initial-cluster' && !shown(u.memberName == instance.setting('name')))
      peers: others.map(m, m.peerUrls).flatten() + listed.map(u, u.text)
      proxied: peers.filter(u, instance.proxyFor(u) != null)
    when: peers.size() > 0 || cluster.members.size() > 1
    assert: "!proxied.exists(u, true)"
    node: instance.owner
    message: "etcd on {{ instance.owner }} would dial {{ shown(proxied).distinct() }} through a proxy"
    fix: Add the peers to NO_PROXY.
    evidence:
      - {at: "instance.proxyFor(shown(proxied)[0])", label: "the proxy in {{ instance }}"}
      - {forEach: {url: proxied}, at: url, label: a peer that NO_PROXY does not cover}
tests:
  - name: NO_PROXY has one peer, and Go takes no wildcard in an address
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "export https_proxy=http://proxy:3128 NO_PROXY='10.0.0.10,10.0.*'\nexec etcd"}]
    expect: [{subject: master-1, message: "dial https://10.0.0.12:2380 through"}]
  - name: a CIDR covers them
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "export HTTPS_PROXY=http://proxy:3128 no_proxy='.svc, 10.0.0.0/16'\nexec etcd"}]
    expect: []
  - name: a domain covers its subdomains, but not a longer name
    files:
      etcd.env: |
        HTTPS_PROXY=http://proxy:3128
        NO_PROXY=example.com
        ETCD_INITIAL_CLUSTER=b=https://b.example.com:2380,c=https://c.myexample.com:2380
    expect: [{message: "dial https://c.myexample.com:2380 through"}]
  - name: a proxy for plain HTTP only
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "exec etcd", with: "export HTTP_PROXY=http://proxy:3128\nexec etcd"}]
    expect: []
