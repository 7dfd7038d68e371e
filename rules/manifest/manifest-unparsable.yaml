formatVersion: 2
id: manifest-unparsable
summary: A file in a static-pod folder is not a valid Pod
severity: error
why: >-
  The kubelet logs one line and ignores the file. The pod is gone by the kubelet's next restart, and no API object
  says why.
fix: |
  Correct the line in a copy outside the folder, and then move the copy into the folder. YAML does not allow tabs. A number or `true` needs quotes in a command or in `env`.
  To see the kubelet's own error:

      journalctl -u kubelet | grep -i manifest
explains: [member-unhealthy, member-pod-not-ready]
checks:
  - name: pod
    forEach: &each
      files: cluster.nodeFiles
      manifest: files.manifests
    variables: &variables
      isNeeded: manifest.isMeantAsPod && !manifest.hasDuplicate
    when: isNeeded
    assert: manifest.isValid
    node: files.nodeName
    key: manifest.name
    message: "the kubelet on {{ files }} ignores {{ manifest }}: it {{ manifest.fault }}"
    fix: Correct a copy outside the folder, and then move the copy into the folder.
    evidence:
      - {at: manifest.fault, label: the error is here}
  - name: stray
    severity: note
    forEach: *each
    variables: *variables
    unless: isNeeded
    assert: manifest.isValid
    node: files.nodeName
    key: manifest.name
    message: "{{ manifest }} is in the static-pod folder of {{ files }}, but is not a valid pod"
    fix: It does no harm, but move it out of the folder.
    evidence:
      - {at: manifest, label: the kubelet ignores this file}
tests:
  - name: a line is indented with a tab
    fixture: kubeadm
    edits: [{file: cp-2/*/etcd.yaml, replace: "    - --name=", with: "\t- --name="}]
    expect: [{subject: cp-2, severity: error, at: "--name=cp-2"}]
  - name: a space after a colon makes an argument a map
    fixture: kubeadm
    edits: [{file: cp-2/*/etcd.yaml, replace: "--name=cp-2", with: "--name: cp-2"}]
    expect: [{subject: cp-2, message: not a string}]
  - name: a number without quotes
    fixture: kubeadm
    edits: [{file: cp-2/*/etcd.yaml, replace: "    volumeMounts:", with: "    env: [{name: ETCD_ELECTION_TIMEOUT, value: 2500}]\n    volumeMounts:"}]
    expect: [{subject: cp-2, message: needs quotes}]
  - name: a volume was renamed, and its mount was not
    fixture: kubeadm
    edits: [{file: cp-2/*/etcd.yaml, replace: "{name: data, hostPath", with: "{name: restored, hostPath"}]
    expect: [{subject: cp-2, message: "volume named 'data'"}]
  - name: a full disk left it empty
    fixture: kubeadm
    files: {cp-2/etc/kubernetes/manifests/etcd.yaml: ""}
    expect: [{subject: cp-2, severity: error, message: is empty}]
  - name: a file that was never a pod, and a broken copy of a valid manifest
    fixture: kubeadm
    files:
      cp-2/etc/kubernetes/manifests/notes.txt: restarted on Monday
      cp-2/etc/kubernetes/manifests/etcd.yaml.save: "kind: Pod\n\tspec:"
    expect: [{severity: note}, {severity: note}]
  - name: the kubelet reads no dotfile and no subfolder
    fixture: kubeadm
    files: {cp-2/etc/kubernetes/manifests/.etcd.yaml.swp: "{", cp-2/etc/kubernetes/manifests/old/etcd.yaml: "{"}
    expect: []
  - name: a repository's folder of other objects
    files:
      deploy/manifests/etcd.yaml: "apiVersion: v1\nkind: Pod\nmetadata: {name: etcd}\nspec: {containers: [{name: etcd}]}\n"
      deploy/manifests/service.yaml: "apiVersion: v1\nkind: Service\nmetadata: {name: etcd}\n"
    expect: []
    status: skipped
