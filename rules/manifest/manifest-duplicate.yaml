formatVersion: 2
id: manifest-duplicate
summary: A node's static-pod folder defines etcd twice, or not at all
severity: error
why: >-
  The kubelet loads every file in the folder whose name does not start with a dot, whatever its extension. If two pods
  have the same name, it may run either one. An edit then seems to have no effect, or is undone at the next restart.
  Two pods with different names compete for the ports and the data.
fix: |
  Keep the manifest that should run, and move the other out of the folder. Renaming it is not enough:

      sudo mv /etc/kubernetes/manifests/etcd.yaml.bak /root/

  If there is no manifest, it was probably moved away to stop etcd. Put it back once the node's data is correct. OpenShift keeps a copy in /etc/kubernetes/static-pod-resources/etcd-pod-N.
explains: [member-unhealthy, member-pod-not-ready, log-startup-failed, revision-pod-mismatch]
checks:
  - name: twice
    forEach: &each
      files: cluster.nodeFiles
      manifest: files.manifests
    variables: &variables
      copies: files.manifests.filter(m, m.isValid && m.defines == manifest.defines)
    when: manifest.isValid && manifest.definesEtcd
    # Unlike hasDuplicate, this is unknown if a file in the folder could not be read.
    assert: copies.all(copy, copy == manifest)
    node: files.nodeName
    key: manifest.defines
    message: "{{ files }} has more than one etcd manifest: {{ copies }}"
    fix: Move all but one out of the folder.
    evidence: &evidence
      - {forEach: {copy: copies}, at: copy, label: the kubelet loads this file}
  - name: other-pod
    severity: note
    forEach: *each
    variables: *variables
    when: manifest.isValid && !manifest.definesEtcd
    assert: "!manifest.hasDuplicate"
    node: files.nodeName
    key: manifest.defines
    message: "{{ files }} has more than one manifest for {{ manifest.defines }}: {{ copies }}"
    fix: Move all but one out of the folder.
    evidence: *evidence
  - name: absent
    forEach:
      files: cluster.nodeFiles
    when: files.expectsEtcdPod
    unless: files.node.isVacated
    assert: files.manifests.exists(m, m.defines == 'etcd')
    # A restore stops etcd on the other nodes, and the operator starts it again.
    transient: cluster.restoringNodes.size() == 1 || cluster.installing
    transientSeverity: note
    gateSeverity: error
    node: files.nodeName
    message: "{{ files }} has no etcd manifest, so its member is stopped"
    fix: Put the manifest back once the node's data is correct.
    evidence:
      - {at: files.expectsEtcdPod, label: the node was set up to run etcd}
tests:
  - name: a backup copy
    fixture: kubeadm
    files:
      cp-2/etc/kubernetes/manifests/etcd.yaml.bak: "apiVersion: v1\nkind: Pod\nmetadata: {name: etcd}\nspec: {containers: [{name: etcd}]}\n"
    expect: [{subject: cp-2, message: "etcd.yaml, etcd.yaml.bak"}]
  - name: a restore brought back the manifest of a release without the operator
    fixture: restore-split
    expect: [{subject: master-1, message: etcd-member.yaml}]
  - name: a second etcd whose pod has another name
    fixture: kubeadm
    files:
      cp-2/etc/kubernetes/manifests/store.yaml: |
        apiVersion: v1
        kind: Pod
        metadata: {name: store}
        spec: {containers: [{name: etcd, command: [etcd, "--listen-peer-urls=https://10.0.0.12:2380"]}]}
    expect: [{subject: cp-2, message: "etcd.yaml, store.yaml"}]
  - name: a second etcd has its own ports
    fixture: kubeadm
    files:
      cp-2/etc/kubernetes/manifests/etcd-events.yaml: |
        apiVersion: v1
        kind: Pod
        metadata: {name: etcd-events}
        spec: {containers: [{name: etcd, command: [etcd, "--listen-peer-urls=https://10.0.0.12:2382"]}]}
    expect: []
  - name: a static pod that backs etcd up
    fixture: kubeadm
    files:
      cp-2/etc/kubernetes/manifests/etcd-backup.yaml: |
        apiVersion: v1
        kind: Pod
        metadata: {name: etcd-backup}
        spec: {containers: [{name: etcd, command: [etcdctl, snapshot, save, /backup/snapshot.db]}]}
    expect: []
  - name: it was moved away
    fixture: kubeadm
    edits: [{file: cp-2/*/etcd.yaml, remove: true}]
    expect: [{subject: cp-2, check: absent, severity: error, at: "127.0.0.1"}]
  - name: external etcd
    fixture: kubeadm
    edits:
      - {file: cp-2/*/etcd.yaml, remove: true}
      - {file: cp-2/*/kube-apiserver.yaml, replace: 127.0.0.1, with: 10.0.0.11}
    expect: []
  - name: it is stopped while another node restores
    fixture: restore-split
    files: {master-1/etc/kubernetes/manifests/: ""}
    edits: [{file: master-1/*/manifests/*.yaml, remove: true}]
    expect: [{subject: master-1, severity: note}]
