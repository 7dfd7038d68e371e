formatVersion: 2
id: cert-stale-on-disk
summary: A node's certificate file differs from the certificate in its Secret
severity: warning
transientSeverity: note
why: >-
  etcd reads its certificates from the node's disk, and only an installer pod copies them there. Until one runs,
  the API shows a renewed or corrected certificate that the member does not have.
fix: |
  When every member is healthy, make the operator install a new revision:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"

  If the files and the Secrets were collected at different times, collect both again first.
appliesTo: cluster.hasOperator
checks:
  - name: copy
    forEach:
      files: cluster.nodeFiles
      onDisk: cluster.certificates.filter(c, c.isOnNode && c.nodeName == files.nodeName && c.apiServer == null)
    variables:
      inSecrets: cluster.certificates.filter(c, !c.isOnNode && c.name == onDisk.name)
    when: "!inSecrets.isEmpty()"
    assert: present(inSecrets).exists(c, c.fingerprint == onDisk.fingerprint)
    transient: cluster.rollingOut || cluster.installing
    node: files.nodeName
    key: onDisk.name
    message: "{{ onDisk }} is not the certificate in its Secret"
    fix: When every member is healthy, force a new revision.
    evidence:
      - {at: onDisk, label: "on disk, valid until {{ onDisk.notAfter }}"}
      - {forEach: {secret: inSecrets}, at: secret, label: "{{ secret }}: valid until {{ secret.notAfter }}"}
tests:
  - name: the Secret has another certificate
    fixture: openshift-nodes
    certificates: {old: {}, new: {}}
    files:
      secret.yaml: &secret {apiVersion: v1, kind: Secret, metadata: {name: etcd-peer-master-1, namespace: openshift-etcd}, stringData: {tls.crt: "${new.crt}"}}
      master-1/etc/kubernetes/static-pod-resources/etcd-certs/secrets/etcd-all-certs/etcd-peer-master-1.crt: ${old.crt}
    expect: [master-1]
  - name: the file and the Secret are the same
    fixture: openshift-nodes
    certificates: {new: {}}
    files:
      secret.yaml: *secret
      master-1/etc/kubernetes/static-pod-resources/etcd-certs/secrets/etcd-all-certs/etcd-peer-master-1.crt: ${new.crt}
    edits: [{file: "master-[02]/*", remove: true}, {file: "*/etcd-serving-*", remove: true}]
    expect: []
  - name: without the Secrets
    fixture: openshift-nodes
    expect: []
    status: skipped
