formatVersion: 2
id: cert-key-mismatch
summary: A private key does not match its certificate
severity: error
why: >-
  etcd exits at its next start with `private key does not match public key`, and does not name the file. If a
  running member gets the pair, its open connections keep working and every new one fails.
fix: |
  Do not restart the member. If you have the matching key or certificate, put it back. Restore a signer from a backup, and also any certificate that cannot be issued again. Otherwise replace both the certificate and the key.
  {{ cluster.advice.reissueCertificate }}
explains: [log-startup-failed, log-peer-rejected, member-unhealthy, member-pod-not-ready]
checks:
  - name: key
    forEach:
      certificate: cluster.certificates
    when: certificate.isInUse
    unless: certificate.isFromBundle
    assert: certificate.keyMatches
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    message: the private key of {{ certificate.name }} does not match its certificate
    fix: Put the matching key back, or issue a new certificate and key. Do not restart the member before that.
    evidence:
      - {at: certificate, label: "{{ certificate }}"}
      - {at: certificate.keyMatches, label: "this key belongs to another certificate, or cannot be read"}
tests:
  - name: the key is another certificate's
    certificates: {peer: {}, other: {}}
    files:
      secret.yaml:
        kind: Secret
        metadata: {name: etcd-peer-master-0, namespace: openshift-etcd}
        stringData: {tls.crt: "${peer.crt}", tls.key: "${other.key}"}
    expect: [master-0]
  - name: the key matches
    certificates: {peer: {}}
    files:
      secret.yaml:
        kind: Secret
        metadata: {name: etcd-peer-master-0, namespace: openshift-etcd}
        stringData: {tls.crt: "${peer.crt}", tls.key: "${peer.key}"}
    expect: []
  - name: a must-gather has no keys
    fixture: healthy
    expect: []
    status: skipped
  - name: on a node, the peer key is the server's
    fixture: kubeadm
    certificates: {peer: {}, server: {}}
    files: {cp-2/etc/kubernetes/pki/etcd/peer.crt: "${peer.crt}", cp-2/etc/kubernetes/pki/etcd/peer.key: "${server.key}"}
    expect: [{subject: cp-2, message: etcd/peer.crt}]
  - name: a key whose body was scrubbed
    fixture: kubeadm
    files: {cp-2/etc/kubernetes/pki/etcd/peer.key: REDACTED}
    expect: []
    status: skipped
  - name: loose files are paired by name
    certificates: {peer: {}, other: {}}
    files: {a.crt: "${peer.crt}", a.key: "${peer.key}", b.pem: "${peer.crt}", b-key.pem: "${other.key}"}
    expect: [b.pem]
