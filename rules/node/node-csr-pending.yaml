formatVersion: 2
id: node-csr-pending
summary: A control-plane kubelet is waiting for a certificate
severity: warning
why: >-
  Without its client certificate, a kubelet cannot report, so the status of its pods becomes stale. Without its
  serving certificate, logs and exec fail on that node, and so does every etcdctl command that runs in a pod there.
  Both are common after an address change or a long shutdown.
fix: |
  Check that the request comes from that machine and names its real addresses.
  {{ cluster.advice.approveSigningRequest }}
explains: [upgrade-drain-blocked]
params:
  # Automatic approval takes a moment.
  graceMinutes: 5
checks:
  - name: pending
    forEach:
      node: cluster.nodes
    variables:
      requests: cluster.signingRequests.filter(r, r.nodeName == node.name)
      decided: present(requests).filter(r, !r.isPending)
      lastDecisions: >-
        decided.map(d, d.signer).distinct().map(signer,
        {'signer': signer, 'time': decided.filter(d, d.signer == signer).map(d, d.created).max()})
      overdue: requests.filter(r, r.isPending && int(now) - int(r.created) >= 60 * params.graceMinutes)
      # A kubelet repeats its request, so a pending one does not matter if a later one was decided.
      waiting: overdue.filter(r, !lastDecisions.exists(d, d.signer == r.signer && d.time >= r.created))
      newestFirst: present(waiting).sortBy(r, r.created).reverse()
    assert: waiting.isEmpty()
    node: node
    message: "{{ node }}'s kubelet has waited {{ now - newestFirst.map(r, r.created).min() }} for a certificate"
    fix: Check and approve the CertificateSigningRequest {{ newestFirst[0] }}.
    evidence:
      - forEach: {request: "newestFirst.slice(0, [newestFirst.size(), 5].min())"}
        at: request
        label: neither approved nor denied
tests:
  - name: nobody has approved the request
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
  - name: a later request was approved
    fixture: healthy
    files: *requests
    edits: [{object: CertificateSigningRequest/csr-new, patch: {status: {conditions: [{type: Approved}]}}}]
    expect: []
