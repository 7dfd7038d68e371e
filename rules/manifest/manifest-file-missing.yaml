formatVersion: 2
id: manifest-file-missing
summary: A file that etcd or the API server is configured to use is not on the node
severity: error
why: >-
  Without its certificates, etcd exits at its next start. On OpenShift, a restore can also leave a manifest that mounts
  the folder of a revision that no longer exists.
fix: |
  Do not restart the member if it is still running. Put the file back from a backup, or correct the path or the mount.

  On OpenShift, copy the manifest of a revision that the node still has from /etc/kubernetes/static-pod-resources/etcd-pod-N. Once the API is back, force a new revision.

  If a certificate or a key is lost, replace both. That needs the CA's key.

  {{ cluster.advice.reissueCertificate }}
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready]
checks:
  - name: named
    forEach:
      files: cluster.nodeFiles
      file: files.namedFiles
    assert: file.fault.isEmpty()
    node: files.nodeName
    key: file.program + ' ' + file.purpose
    message: "{{ file.program }} on {{ files }} needs {{ file }}, which {{ file.fault }}"
    fix: Put the file back, or correct the path or the mount.
    evidence:
      - {at: file, label: "named as {{ file.purpose }}"}
tests:
  - name: a certificate is gone
    fixture: kubeadm
    edits: [{file: cp-2/*/peer.crt, remove: true}]
    expect: [{subject: cp-2, at: --peer-cert-file, message: does not exist}]
  - name: the revision's folder is gone
    fixture: restore-split
    expect: [{subject: master-2, at: etcd-pod-5}]
  - name: a copy with no key at all was scrubbed
    fixture: kubeadm
    expect: []
    status: skipped
  - name: a copy with no certificates at all
    fixture: kubeadm
    edits: [{file: "*/pki/*", remove: true}]
    expect: []
    status: skipped
  - name: one key is gone, and the others are there
    fixture: kubeadm
    certificates: {any: {}}
    files: {cp-2/etc/kubernetes/pki/etcd/server.key: "${any.key}", cp-2/etc/kubernetes/pki/apiserver-etcd-client.key: "${any.key}"}
    expect: [{subject: cp-2, message: peer.key}]
  - name: the volume leads to another folder of the node
    certificates: {any: {}}
    files:
      etc/kubernetes/manifests/etcd.yaml: &pod |
        apiVersion: v1
        kind: Pod
        metadata: {name: etcd}
        spec:
          containers:
          - {name: etcd, command: [etcd, --name=a, --cert-file=/tls/a.crt], volumeMounts: [{name: tls, mountPath: /tls}]}
          volumes: [{name: tls, hostPath: {path: /etc/ssl/etcd}}]
      etc/ssl/etcd/a.crt: ${any.crt}
    expect: []
  - name: the file is on the node, but outside the mounts
    certificates: {any: {}}
    files: {etc/kubernetes/manifests/etcd.yaml: *pod, etc/ssl/etcd/a.crt: "${any.crt}"}
    edits: [{file: "*.yaml", replace: /tls/a.crt, with: /etc/ssl/etcd/a.crt}]
    expect: [{subject: a, message: is not mounted}]
  - name: sos leaves certificates out
    fixture: kubeadm
    files: {cp-2/sos_commands/host/hostname: cp-2}
    edits: [{file: cp-2/*/peer.crt, remove: true}]
    expect: []
    status: skipped
