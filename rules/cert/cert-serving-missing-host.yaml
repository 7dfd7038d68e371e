formatVersion: 2
id: cert-serving-missing-host
summary: A node's serving certificate does not cover the host that clients connect to
severity: error
why: >-
  Clients verify the certificate against the host in their URL. That is the node's address, or `localhost` for
  the API server and the probes on the same node. The clients report only a timeout, while the member itself
  stays in the cluster.
fix: |
  If the node's address has changed, follow `etcdlint explain member-peer-url-mismatch`. Otherwise only the certificate is wrong.
  {{ cluster.advice.reissueServingCertificate }}
explains: [cert-missing-secondary-ip, member-unhealthy]
checks:
  - name: host
    forEach:
      node: cluster.nodes
      host: node.clientHosts + node.localHosts
      certificate: node.certificates('serving')
    unless: node.isLeaving
    assert: certificate.covers(host)
    node: node
    # A node has one finding for its loopback hosts, and one for its other hosts.
    key: isTrue(host in node.localHosts)
    message: "{{ node }}'s serving certificate does not cover {{ host }}"
    fix: Have the certificate issued again, or move the node back to the address that the certificate covers.
    evidence:
      - {at: host, label: clients connect to this host}
      - {at: certificate.hosts, label: "{{ certificate }}: covers {{ certificate.hosts }}"}
tests:
  - name: a single node moved
    fixture: healthy-single-node
    edits: [{object: Node/master-0, replace: 10.0.0.10, with: 10.0.0.66}]
    expect: [{subject: master-0, message: 10.0.0.66}]
  - name: localhost is not covered
    fixture: healthy
    certificates: {serving: {hosts: [10.0.0.11]}}
    edits: [{object: Secret/etcd-serving-master-1, patch: {stringData: {tls.crt: "${serving.crt}"}}}]
    expect: [{subject: master-1, message: localhost}]
  - name: only the metrics certificate, whose name has the same prefix, lacks the host
    fixture: healthy-ipv6
    certificates: {metrics: {hosts: [other.example.com]}}
    edits: [{object: Secret/etcd-serving-metrics-master-1, patch: {stringData: {tls.crt: "${metrics.crt}"}}}]
    expect: []
  - name: the API server on the node connects to 127.0.0.1
    fixture: kubeadm
    certificates: {server: {hosts: [10.0.0.12, localhost]}}
    files: {cp-2/etc/kubernetes/pki/etcd/server.crt: "${server.crt}"}
    expect: [{subject: cp-2, message: 127.0.0.1, at: etcd-servers}]
  - name: a standalone member needs no loopback name
    certificates: {server: {hosts: [10.0.0.12]}}
    files:
      etc/etcd/etcd.conf: "ETCD_NAME=a\nETCD_ADVERTISE_CLIENT_URLS=https://10.0.0.12:2379\nETCD_CERT_FILE=/etc/etcd/server.crt\n"
      etc/etcd/server.crt: ${server.crt}
    expect: []
