formatVersion: 1
id: cert-key-mismatch
summary: A private key does not belong to the certificate beside it
severity: error
why: >-
  etcd exits at its next start with `private key does not match public key`, and names no file. If the pair
  reaches a running member, its open connections go on and every new one fails.
fix: |
  Do not restart the member. If you have the matching half, put it back. Otherwise both must be issued again.
  On OpenShift, take a backup and check that the other members are healthy. Then delete the Secret; the operator issues a new certificate and rolls it out, one member at a time:

      oc delete secret -n openshift-etcd SECRET

  Do not delete a signer, or before 4.16 a client certificate: restore those from a backup.
  With kubeadm, move the certificate and its key away on that node, and issue both again, with its address and name in the configuration:

      sudo kubeadm init phase certs NAME --config kubeadm-config.yaml
explains: [log-startup-failed, log-peer-rejected, member-unhealthy, member-pod-not-ready]
checks:
  - name: key
    forEach:
      certificate: cluster.certificates
    when: certificate.isInUse && !certificate.isFromBundle
    assert: certificate.keyMatches
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    message: the private key of {{ certificate.name }} does not match its certificate
    fix: Put the matching key back, or have both issued again; do not restart the member first.
    evidence:
      - {at: certificate, label: "{{ certificate }}"}
      - {at: certificate.keyMatches, label: "another certificate's key, or no readable key at all"}
tests:
  - name: the key is another certificate's
    certificates: {peer: {}, other: {}}
    files:
      secret.yaml:
        kind: Secret
        metadata: {name: etcd-peer-master-0, namespace: openshift-etcd}
        stringData: {tls.crt: "${peer.crt}", tls.key: "${other.key}"}
    expect: [master-0]
  - name: the key is its own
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
  - name: loose files of one name
    certificates: {peer: {}, other: {}}
    files: {a.crt: "${peer.crt}", a.key: "${peer.key}", b.pem: "${peer.crt}", b-key.pem: "${other.key}"}
    expect: [b.pem]
