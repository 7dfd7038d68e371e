formatVersion: 1
id: node-csr-pending
summary: A control-plane kubelet waits for a certificate
severity: warning
why: >-
  Without its client certificate a kubelet cannot report, so its pods' states go stale. Without its serving
  certificate, logs and exec fail on that node, and with them every etcdctl command that a repair needs.
  Both are common after an address change or a long shutdown.
fix: |
  Check that the request comes from that machine and names its real addresses, and then:

      oc adm certificate approve NAME
explains: [upgrade-drain-blocked]
params:
  # An approver needs a moment.
  graceMinutes: 5
checks:
  - name: pending
    forEach:
      node: cluster.nodes
    variables:
      own: cluster.signingRequests.filter(r, r.nodeName == node.name)
      # A kubelet asks again and again, and only its last request matters.
      waiting: >-
        own.filter(r, r.isPending && int(now) - int(r.created) >= 60 * params.graceMinutes &&
        !shown(own.exists(o, !o.isPending && o.signer == r.signer && o.created >= r.created)))
    assert: "!waiting.exists(r, true)"
    node: node
    message: "{{ node }}'s kubelet has waited {{ now - shown(waiting).map(r, r.created).min() }} for a certificate"
    fix: Check and approve {{ shown(waiting).sortBy(r, r.created).reverse()[0] }}.
    evidence:
      - {forEach: {request: waiting}, at: request, label: neither approved nor denied}
tests:
  - name: nobody has approved it
    fixture: healthy
    files: &requests
      csr.json:
        apiVersion: certificates.k8s.io/v1
        kind: CertificateSigningRequestList
        items:
          - metadata: {name: csr-old, creationTimestamp: "2025-06-02T08:00:00Z"}
            spec: {username: "system:node:master-1", signerName: kubernetes.io/kubelet-serving}
          - metadata: {name: csr-new, creationTimestamp: "2025-06-02T08:15:00Z"}
            spec: {username: "system:node:master-1", signerName: kubernetes.io/kubelet-serving}
          - metadata: {name: csr-worker, creationTimestamp: "2025-06-02T08:00:00Z"}
            spec: {username: "system:node:worker-0", signerName: kubernetes.io/kubelet-serving}
    expect: [{subject: master-1, message: 90 minutes}]
  - name: its later request was approved
    fixture: healthy
    files: *requests
    edits: [{object: CertificateSigningRequest/csr-new, patch: {status: {conditions: [{type: Approved}]}}}]
    expect: []
