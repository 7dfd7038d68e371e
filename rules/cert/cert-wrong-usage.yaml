formatVersion: 1
id: cert-wrong-usage
summary: A certificate's extended key usage does not allow what etcd uses it for
severity: error
why: >-
  A member both listens and dials with its peer certificate. With only one usage it works in one direction,
  which hides the fault until a second member fails and the rest cannot reach each other.
fix: |
  Issue it again with the usage that it lacks; a peer certificate needs both `serverAuth` and `clientAuth`. OpenShift and kubeadm get this right, so this one was made by hand.
  On OpenShift, take a backup and check that the other members are healthy. Then delete the Secret; the operator issues a new certificate and rolls it out, one member at a time:

      oc delete secret -n openshift-etcd SECRET

  With kubeadm, move the certificate and its key away on that node, and issue both again, with its address and name in the configuration:

      sudo kubeadm init phase certs NAME --config kubeadm-config.yaml
explains: [log-peer-rejected, member-unhealthy]
checks:
  - name: usage
    forEach:
      certificate: cluster.certificates
    variables:
      needsServer: certificate.role in ['peer', 'serving', 'metrics']
      dialsWithAnother: >-
        certificate.role == 'peer' && certificate.isOnNode &&
        shown(certificate.node.instance != null && certificate.node.instance.setting('peer-client-cert-file') != null)
      needsClient: certificate.role in ['peer', 'client', 'metrics-client'] && !dialsWithAnother
      lacksServer: needsServer && !certificate.allowsServer
    when: (needsServer || needsClient) && certificate.isInUse
    assert: "!lacksServer && !(needsClient && !certificate.allowsClient)"
    node: certificate.nodeName
    subject: certificate.owner
    key: certificate.name
    message: >-
      {{ certificate.name }} may not be used by a {{ lacksServer ? 'server' : 'client' }}, which a
      {{ certificate.role }} certificate must allow
    fix: "Have it issued again with {{ lacksServer ? 'serverAuth' : 'clientAuth' }}."
    evidence:
      - at: certificate
        label: "{{ certificate }}: lacks {{ lacksServer ? 'serverAuth' : 'clientAuth' }}"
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
  - name: no stated usage allows every one
    fixture: healthy
    certificates: {peer: {usage: unstated}}
    edits: [{object: Secret/etcd-peer-master-1, patch: {stringData: {tls.crt: "${peer.crt}"}}}]
    expect: []
