formatVersion: 1
id: manifest-file-missing
summary: A file that etcd or the API server is told to use is not on the node
severity: error
why: >-
  etcd exits at its next start without its certificates. On OpenShift a restore can also leave a manifest that
  mounts a revision's folder which is no longer there.
fix: |
  Do not restart the member if it still runs. Put the file back from a backup, or correct the path or the mount. kubeadm can issue its certificates again, given the CA's key:

      sudo kubeadm init phase certs etcd-peer

  On OpenShift, copy the manifest of a revision that the node still has from /etc/kubernetes/static-pod-resources/etcd-pod-N, and once the API is back, force a new revision.
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready]
checks:
  - name: named
    forEach:
      files: cluster.nodeFiles
      file: files.namedFiles
    assert: file.fault == ''
    node: files.nodeName
    key: file.program + ' ' + file.purpose
    message: "{{ file.program }} on {{ files }} needs {{ file }}, which {{ file.fault }}"
    fix: Put it back, or correct the path or the mount.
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
