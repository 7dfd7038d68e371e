formatVersion: 2
id: cert-expired
summary: A certificate in use has expired or is not yet valid
severity: error
why: >-
  Open connections keep working after the certificate expires, so the cluster can look healthy until the next
  restart. Then the member cannot rejoin, or the client cannot connect.
fix: |
  Do not restart anything that still works. Check the clocks first: a certificate that is not yet valid usually means a wrong clock.
  {{ cluster.advice.renewCertificate }}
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
    fault: "certificate.isSigner ? certificate.name : 'renewal'"
    message: "{{ certificate.name }} expired {{ now - certificate.notAfter }} ago, at {{ certificate.notAfter }}"
    fix:
      - when: "!certificate.isSigner && cluster.advice.renewCommand != ''"
        text: Renew it with `{{ cluster.advice.renewCommand }}`, on one node at a time. Until then, do not restart anything that uses it.
      - text: Renew the certificate. Until then, do not restart anything that uses it.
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
    fault: "certificate.isSigner ? certificate.name : 'renewal'"
    message: "{{ certificate.name }} is not valid until {{ certificate.notBefore }}"
    fix: Check the clocks of the nodes, and of the machine that issued the certificate.
    evidence:
      - {at: certificate.notBefore, label: "{{ certificate }}: valid from {{ certificate.notBefore }}"}
tests:
  - name: a peer certificate has expired
    fixture: healthy
    certificates: {peer: {notAfter: 2025-06-01}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: [{subject: master-1, check: expired}]
  - name: the API server's client certificate is not yet valid
    fixture: healthy
    certificates: {client: {notBefore: 2025-07-01}}
    edits: [{object: Secret/etcd-client-5, patch: {stringData: {tls.crt: "${client.crt}"}}}]
    expect: [{subject: etcd-client, check: not-yet-valid}]
  - name: the CA of a valid certificate has expired
    certificates:
      signer: {authority: true, notAfter: 2025-06-01}
      leaf: {issuer: signer}
    files: {ca.crt: "${signer.crt}", peer.crt: "${leaf.crt}"}
    now: 2025-06-02
    expect: [ca.crt]
  - name: a bundle keeps an expired CA that is not used
    fixture: healthy
    certificates: {spare: {authority: true, notAfter: 2025-01-01}}
    edits:
      - {object: ConfigMap/etcd-all-bundles, replace: "END CERTIFICATE-----\n", with: "END CERTIFICATE-----\n${spare.crt}"}
    expect: []
  - name: a removed node's certificate has expired
    fixture: healthy
    certificates: {peer: {notAfter: 2025-06-01}}
    edits:
      - {object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}
      - {object: Secret/etcd-peer-master-1, patch: {metadata: {name: etcd-peer-master-old}}}
    expect: []
