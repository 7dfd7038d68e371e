formatVersion: 2
id: cert-apiserver-untrusted
summary: An API server and etcd do not trust each other's certificates
severity: error
transientSeverity: warning
gateSeverity: error
why: >-
  Each API server has its own copies of etcd's client certificate and CA bundle. If they are not updated after a
  rotation, its next connection to etcd fails. The cluster then loses the API that you need for the repair.
fix: |
  Do not restart the API servers or etcd. If a CA was removed from a bundle by hand, put it back until every rollout has finished.
  {{ cluster.advice.repairApiServerTrust }}
explains: [log-peer-rejected]
appliesTo: cluster.hasOperator || !cluster.apiServers.isEmpty()
checks:
  - name: client
    forEach:
      server: cluster.apiServers
      bundle: cluster.bundles.filter(b, 'client' in b.roles)
    when: server.clientCertificate != null && (bundle.node == null || server.dials(bundle.node))
    assert: bundle.trusts(server.clientCertificate)
    transient: "!server.isLatest || !bundle.isLatest"
    node: server.nodeName
    subject: "server.nodeName == null ? server.name : server.nodeName"
    message: etcd does not trust the client certificate of {{ server }}
    fix: Find out why {{ server.name }} does not have the current client certificate.
    evidence:
      - at: server.clientCertificate
        label: "{{ server.clientCertificate }}: issued by {{ server.clientCertificate.issuer }}"
      - {at: bundle, label: "etcd trusts {{ bundle.certificates.map(c, c.commonName) }}"}
  - name: serving
    forEach:
      server: cluster.apiServers
      node: cluster.nodes
    when: server.dials(node) && server.bundle != null && node.servingCertificate != null
    unless: node.isLeaving
    assert: server.bundle.trusts(node.servingCertificate)
    transient: "!server.isLatest"
    node: node
    key: server.name
    message: "{{ server }} does not trust {{ node }}'s serving certificate"
    fix: Find out why {{ server.name }} does not have the current CA bundle.
    evidence:
      - at: node.servingCertificate
        label: "{{ node.servingCertificate }}: issued by {{ node.servingCertificate.issuer }}"
      - {at: server.bundle, label: "{{ server }} trusts {{ server.bundle.certificates.map(c, c.commonName) }}"}
tests:
  - name: the client certificate is from another CA
    fixture: healthy
    certificates: {foreign: {authority: true}, client: {issuer: foreign}}
    edits: [{object: Secret/etcd-client-5, patch: {stringData: {tls.crt: "${client.crt}"}}}]
    expect: [{subject: kube-apiserver, check: client, severity: error}]
  - name: the API server's bundle is from another CA
    fixture: healthy-single-node
    certificates: {foreign: {authority: true}}
    edits: [{object: ConfigMap/etcd-serving-ca-5, patch: {data: {ca-bundle.crt: "${foreign.crt}"}}}]
    expect: [{subject: master-0, check: serving}]
  - name: a revision that no API server runs has an old bundle
    fixture: healthy
    certificates: {foreign: {authority: true}}
    files:
      old.yaml:
        kind: ConfigMap
        metadata: {name: etcd-serving-ca-4, namespace: openshift-kube-apiserver}
        data: {ca-bundle.crt: "${foreign.crt}"}
    expect: []
  - name: a kubeadm node's client certificate is from another CA
    fixture: kubeadm
    certificates: {client: {}}
    files: {cp-2/etc/kubernetes/pki/apiserver-etcd-client.crt: "${client.crt}"}
    expect: [{subject: cp-2, check: client}]
  - name: a kubeadm API server verifies etcd with the Kubernetes CA
    fixture: kubeadm
    certificates: {kubernetes: {authority: true}}
    files: {cp-2/etc/kubernetes/pki/ca.crt: "${kubernetes.crt}"}
    edits: [{file: cp-2/*/kube-apiserver.yaml, replace: etcd/ca.crt, with: ca.crt}]
    expect: [{subject: cp-2, check: serving}]
