formatVersion: 2
id: cert-untrusted
summary: A certificate does not verify against a CA bundle that etcd's members trust
severity: error
why: >-
  Members refuse a peer or a client whose certificate was not signed by a CA in their bundle. The issuer's name
  proves nothing, because successive signers can have the same name. The usual causes are a signer that was
  replaced by hand, and a Secret that was restored from another cluster or an old backup.
fix: |
  Do not restart members or force a rollout: the running members may still hold certificates that match.
  If the signer or the bundle was changed, put the old CA back into the bundle beside the new one. If one node has a CA of its own, copy the CA from a node that works. Then replace each certificate that comes from the wrong CA.
  {{ cluster.advice.reissueCertificate }}
explains: [cert-apiserver-untrusted, log-peer-rejected, member-unhealthy]
checks:
  - name: chain
    forEach:
      bundle: cluster.bundles
      certificate: cluster.certificates
    when: certificate.role in bundle.roles && certificate.isInUse
    unless:
      # cert-apiserver-untrusted checks the API servers' copies.
      - certificate.apiServer != null
      # The next check reports that the bundle itself is wrong.
      - bundle.isOutvoted
    assert: bundle.trusts(certificate)
    transient: "!bundle.isLatest"
    transientSeverity: warning
    gateSeverity: error
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    message: "{{ certificate.name }} is not signed by any CA in {{ bundle }}"
    fix: Put its signer back in the bundle, or have it issued again by the current signer.
    evidence:
      - {at: certificate, label: "{{ certificate }}: issued by {{ certificate.issuer }}"}
      - {at: bundle, label: "trusts {{ bundle.certificates.map(c, c.commonName) }}"}
  - name: bundle
    forEach:
      bundle: cluster.bundles
    when: bundle.isOutvoted
    assert: bundle.rejected.isEmpty()
    node: bundle.node
    key: bundle.roles[0]
    message: >-
      {{ bundle }} does not trust the certificates of {{ bundle.rejected.map(c, c.owner).distinct() }}, but other
      nodes do
    fix: Give this node the same CA as the other nodes.
    evidence:
      - {at: bundle, label: "trusts {{ bundle.certificates.map(c, c.commonName) }}"}
      - {at: "bundle.rejected[0]", label: "{{ bundle.rejected[0] }}: issued by {{ bundle.rejected[0].issuer }}"}
tests:
  - name: another CA with the same name signed it
    fixture: healthy
    certificates:
      twin: {authority: true, commonName: openshift-etcd_etcd-signer@1735689600}
      peer: {issuer: twin}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: [{subject: master-1, severity: error}]
  - name: a signer that is appended to the certificate is not trusted
    fixture: healthy
    certificates: {foreign: {authority: true}, peer: {issuer: foreign}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}${foreign.crt}"}}}]
    expect: [master-1]
  - name: the metrics certificates have a CA of their own
    fixture: healthy
    expect: []
  - name: a second CA in the bundle signed it, through an intermediate
    fixture: healthy
    certificates: {root: {authority: true}, middle: {authority: true, issuer: root}, peer: {issuer: middle}}
    edits:
      - {object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}${middle.crt}"}}}
      - {object: ConfigMap/etcd-all-bundles*, replace: "END CERTIFICATE-----\n", with: "END CERTIFICATE-----\n${root.crt}"}
    expect: []
  - name: one kubeadm node made a CA of its own, with the usual name
    fixture: kubeadm
    certificates: {ca: {authority: true, commonName: etcd-ca}, peer: {issuer: ca}}
    files: {cp-2/etc/kubernetes/pki/etcd/ca.crt: "${ca.crt}", cp-2/etc/kubernetes/pki/etcd/peer.crt: "${peer.crt}"}
    expect: [{subject: cp-2, check: bundle}, {subject: cp-2, check: chain}]
