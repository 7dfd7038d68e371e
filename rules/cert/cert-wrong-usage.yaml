formatVersion: 2
id: cert-wrong-usage
summary: A certificate's extended key usage does not allow what etcd uses it for
severity: error
why: >-
  A member uses its peer certificate both as a server and as a client. With only one usage, connections work in
  one direction. That hides the fault until a second member fails and the rest cannot reach each other.
fix: |
  Issue the certificate again with the usage that it lacks. A peer certificate needs both `serverAuth` and `clientAuth`. OpenShift and kubeadm set both, so there this certificate was made by hand.
  {{ cluster.advice.reissueCertificate }}
explains: [log-peer-rejected, member-unhealthy]
checks:
  - name: usage
    forEach:
      certificate: cluster.certificates
    variables:
      lacksServerAuth: certificate.isUsedByServer && !certificate.allowsServer
      lacksClientAuth: certificate.isUsedByClient && !certificate.allowsClient
      missingUsage:
        cases:
          - {when: lacksServerAuth, text: serverAuth}
          - {text: clientAuth}
    when: certificate.isInUse && (certificate.isUsedByServer || certificate.isUsedByClient)
    assert: "!lacksServerAuth && !lacksClientAuth"
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    message:
      - when: lacksServerAuth
        text: "{{ certificate.name }} does not allow use by a server, which a {{ certificate.role }} certificate needs"
      - text: "{{ certificate.name }} does not allow use by a client, which a {{ certificate.role }} certificate needs"
    fix: Have it issued again with {{ missingUsage }}.
    evidence:
      - {at: certificate, label: "{{ certificate }}: lacks {{ missingUsage }}"}
tests:
  - name: a peer certificate is for servers only
    fixture: healthy
    certificates: {peer: {usage: server}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: [{subject: master-1, message: by a client}]
  - name: a serving certificate is for clients only
    fixture: healthy
    certificates: {serving: {usage: client}}
    edits: [{object: Secret/etcd-serving-master-1, patch: {stringData: {tls.crt: "${serving.crt}"}}}]
    expect: [{subject: master-1, message: by a server}]
  - name: a certificate that states no usage allows every usage
    fixture: healthy
    certificates: {peer: {usage: unstated}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: []
