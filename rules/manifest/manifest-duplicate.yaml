formatVersion: 1
id: manifest-duplicate
summary: A node's static-pod folder defines etcd twice, or not at all
severity: error
why: >-
  The kubelet loads every file in the folder whose name does not start with a dot, whatever its ending. Of two
  pods with one name it runs either, so an edit seems to do nothing, or is undone at the next restart. Two with
  different names fight over the ports and the data.
fix: |
  Keep the one that should run, and move the other out of the folder; renaming it is not enough:

      sudo mv /etc/kubernetes/manifests/etcd.yaml.bak /root/

  If there is none, it was probably moved away to stop etcd. Put it back once the node's data is what it should be. OpenShift keeps a copy in /etc/kubernetes/static-pod-resources/etcd-pod-N.
explains: [member-unhealthy, member-pod-not-ready, log-startup-failed, revision-pod-mismatch]
checks:
  - name: twice
    forEach:
      files: cluster.nodeFiles
      manifest: files.manifests
    variables: &variables
      twins: files.manifests.filter(m, m.fault == '' && m.defines == manifest.defines)
    when: manifest.fault == '' && manifest.defines.matches('^etcd( |$)')
    assert: twins.all(m, m == manifest)
    node: files.nodeName
    key: manifest.defines
    message: "{{ files }} has more than one etcd manifest: {{ shown(twins) }}"
    fix: Move all but one out of the folder.
    evidence: &evidence
      - {forEach: {twin: twins}, at: twin, label: the kubelet loads this}
  - name: other-pod
    severity: note
    forEach:
      files: shown(cluster.nodeFiles)
      manifest: shown(files.manifests)
    variables: *variables
    when: manifest.fault == '' && !manifest.defines.matches('^etcd( |$)')
    assert: shown(twins).all(m, m == manifest)
    node: files.nodeName
    key: manifest.defines
    message: "{{ files }} has more than one manifest for {{ manifest.defines }}: {{ shown(twins) }}"
    fix: Move all but one out of the folder.
    evidence: *evidence
  - name: absent
    forEach:
      files: cluster.nodeFiles
    when: files.expectsEtcdPod && !shown(files.node != null && files.node.isVacated)
    assert: files.manifests.exists(m, m.defines == 'etcd')
    # A restore stops etcd on the other nodes, and the operator starts it again.
    transient: cluster.restoringNodes.size() == 1 || cluster.installing
    transientSeverity: note
    gateSeverity: error
    node: files.nodeName
    message: "{{ files }} has no etcd manifest, so its member is stopped"
    fix: Put the manifest back, once the node's data is what it should be.
    evidence:
      - {at: files.expectsEtcdPod, label: the node was set up to run etcd}
tests:
  - name: a backup copy
    fixture: kubeadm
    files:
      cp-2/etc/kubernetes/manifests/etcd.yaml.bak: "apiVersion: v1\nkind: Pod\nmetadata: {name: etcd}\nspec: {containers: [{name: etcd}]}\n"
    expect: [{subject: cp-2, message: "etcd.yaml, etcd.yaml.bak"}]
  - name: the manifest from before the operator came back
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
  - name: a second etcd at ports of its own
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
