formatVersion: 1
id: cert-untrusted
summary: A certificate does not verify against a bundle that etcd's members trust
severity: error
why: >-
  Members refuse a peer or a client whose certificate no authority in their bundle has signed. A name proves
  nothing, because successive signers share one. The usual causes are a signer that was replaced by hand and
  a Secret restored from another cluster or an old backup.
fix: |
  Do not restart members or force a rollout: the running ones may still hold certificates that match.
  If the signer or the bundle was changed, put the old authority back into the bundle beside the new one. If only this certificate is foreign, have it issued again.
  On OpenShift, take a backup and check that the other members are healthy. Then delete the Secret; the operator issues a new certificate and rolls it out, one member at a time:

      oc delete secret -n openshift-etcd SECRET

  With kubeadm, every node needs the same pki/etcd/ca.crt and ca.key. Copy them from a node that works, and then:

      sudo kubeadm certs renew all
explains: [cert-apiserver-untrusted, log-peer-rejected, member-unhealthy]
checks:
  - name: chain
    forEach:
      bundle: cluster.bundles
      certificate: cluster.certificates
    # The API servers' copies are cert-apiserver-untrusted's.
    when: certificate.role in bundle.roles && certificate.isInUse && certificate.apiServer == null && !bundle.isOutvoted
    assert: bundle.trusts(certificate)
    transient: "!bundle.isLatest"
    transientSeverity: warning
    gateSeverity: error
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    message: "{{ certificate.name }} is not signed by any authority in {{ bundle }}"
    fix: Put its signer back in the bundle, or have it issued again by the current signer.
    evidence:
      - {at: certificate, label: "{{ certificate }}: issued by {{ certificate.issuer }}"}
      - {at: bundle, label: "trusts {{ bundle.certificates.map(c, c.commonName) }}"}
  - name: bundle
    forEach:
      bundle: shown(cluster.bundles).filter(b, b.isOutvoted)
    variables:
      refused: shown(cluster.certificates).filter(c, c.role in bundle.roles && c.isInUse && shown(!bundle.trusts(c)))
    assert: refused.size() == 0
    node: bundle.node
    key: bundle.roles[0]
    message: "{{ bundle }} does not trust the certificates of {{ refused.map(c, c.owner).distinct() }}, which other nodes do"
    fix: Give this node the same authority as the others.
    evidence:
      - {at: bundle, label: "trusts {{ bundle.certificates.map(c, c.commonName) }}"}
      - {at: "refused[0]", label: "{{ refused[0] }}: issued by {{ refused[0].issuer }}"}
tests:
  - name: another authority of the same name signed it
    fixture: healthy
    certificates:
      twin: {authority: true, commonName: openshift-etcd_etcd-signer@1735689600}
      peer: {issuer: twin}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: [{subject: master-1, severity: error}]
  - name: the signer that is appended to the leaf is no anchor
    fixture: healthy
    certificates: {foreign: {authority: true}, peer: {issuer: foreign}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}${foreign.crt}"}}}]
    expect: [master-1]
  - name: the metrics certificates have an authority of their own
    fixture: healthy
    expect: []
  - name: a second authority in the bundle signed it, through an intermediate
    fixture: healthy
    certificates: {root: {authority: true}, middle: {authority: true, issuer: root}, peer: {issuer: middle}}
    edits:
      - {object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}${middle.crt}"}}}
      - {object: ConfigMap/etcd-all-bundles*, replace: "END CERTIFICATE-----\n", with: "END CERTIFICATE-----\n${root.crt}"}
    expect: []
  - name: one kubeadm node made an authority of its own, with the usual name
    fixture: kubeadm
    certificates: {ca: {authority: true, commonName: etcd-ca}, peer: {issuer: ca}}
    files: {cp-2/etc/kubernetes/pki/etcd/ca.crt: "${ca.crt}", cp-2/etc/kubernetes/pki/etcd/peer.crt: "${peer.crt}"}
    expect: [{subject: cp-2, check: bundle}, {subject: cp-2, check: chain}]
