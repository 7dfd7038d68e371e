formatVersion: 1
id: cert-expired
summary: A certificate in use has expired or is not yet valid
severity: error
why: >-
  Open connections outlive the certificate, so the cluster can look healthy until the next restart. Then the
  member cannot rejoin, or the client cannot connect.
fix: |
  Do not restart anything that still works, and check the clocks first: a certificate that is not yet valid usually means a wrong clock.
  With kubeadm, renew it on the node, and then restart the pod that uses it:

      sudo kubeadm certs renew all

  On OpenShift, take a backup, and check that the other members are healthy. Then delete the Secret; the operator issues a new certificate and rolls it out, one member at a time:

      oc delete secret -n openshift-etcd SECRET

  Before 4.16 the operator does not issue the client certificates, and before 4.17 not the signers: do not delete those. For them, and whenever the API is down, follow your release's procedure for expired certificates.
explains: [log-peer-rejected, member-unhealthy, member-pod-not-ready, upgrade-operator-unhealthy]
params:
  # A dump's capture time can be a node's last heartbeat, which is up to five minutes old.
  clockSlack: 10m
checks:
  - name: expired
    forEach:
      certificate: cluster.certificates
    when: certificate.isInUse
    assert: now <= certificate.notAfter
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    message: "{{ certificate.name }} expired {{ now - certificate.notAfter }} ago, at {{ certificate.notAfter }}"
    fix: Have it issued again; until then, restart nothing that depends on it.
    evidence:
      - {at: certificate.notAfter, label: "{{ certificate }}: valid until {{ certificate.notAfter }}"}
  - name: not-yet-valid
    forEach:
      certificate: cluster.certificates
    when: certificate.isInUse
    assert: now + duration(params.clockSlack) >= certificate.notBefore
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    message: "{{ certificate.name }} is not valid until {{ certificate.notBefore }}"
    fix: Check the clocks of the nodes and of whatever issued it.
    evidence:
      - {at: certificate.notBefore, label: "{{ certificate }}: valid from {{ certificate.notBefore }}"}
tests:
  - name: a peer certificate has expired
    fixture: healthy
    certificates: {peer: {notAfter: 2025-06-01}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: [{subject: master-1, check: expired}]
  - name: the API server's client certificate is from the future
    fixture: healthy
    certificates: {client: {notBefore: 2025-07-01}}
    edits: [{object: Secret/etcd-client-5, patch: {stringData: {tls.crt: "${client.crt}"}}}]
    expect: [{subject: etcd-client, check: not-yet-valid}]
  - name: a leaf outlives the authority that it depends on
    certificates:
      signer: {authority: true, notAfter: 2025-06-01}
      leaf: {issuer: signer}
    files: {ca.crt: "${signer.crt}", peer.crt: "${leaf.crt}"}
    now: 2025-06-02
    expect: [ca.crt]
  - name: a bundle keeps a spare expired authority
    fixture: healthy
    certificates: {spare: {authority: true, notAfter: 2025-01-01}}
    edits:
      - {object: ConfigMap/etcd-all-bundles, replace: "END CERTIFICATE-----\n", with: "END CERTIFICATE-----\n${spare.crt}"}
    expect: []
  - name: a departed node's certificate has expired
    fixture: healthy
    certificates: {peer: {notAfter: 2025-06-01}}
    edits:
      - {object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}
      - {object: Secret/etcd-peer-master-1, patch: {metadata: {name: etcd-peer-master-old}}}
    expect: []
