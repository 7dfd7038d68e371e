formatVersion: 1
id: manifest-unparsable
summary: A file in a static-pod folder is not a valid Pod
severity: error
why: >-
  The kubelet logs one line and goes on without the file. The pod is gone at its next restart at the latest,
  and no API object says why.
fix: |
  Correct the line, in a copy outside the folder, and then move the copy in. YAML takes no tabs, and a number or `true` in a command or in `env` needs quotes.
  The kubelet's own words are in:

      journalctl -u kubelet | grep -i manifest
explains: [member-unhealthy, member-pod-not-ready]
checks:
  - name: pod
    forEach: &each
      files: cluster.nodeFiles
      manifest: files.manifests
    variables: &variables
      isNeeded: >-
        manifest.isMeantAsPod &&
        !shown(files.manifests).exists(m, m != manifest && m.fault == '' && m.defines == manifest.defines)
    when: isNeeded
    assert: manifest.fault == ''
    node: files.nodeName
    key: manifest.name
    message: "the kubelet on {{ files }} ignores {{ manifest }}: it {{ manifest.fault }}"
    fix: Correct it in a copy outside the folder, and move that in.
    evidence:
      - {at: manifest.fault, label: here}
  - name: stray
    severity: note
    forEach: *each
    variables: *variables
    when: "!isNeeded"
    assert: manifest.fault == ''
    node: files.nodeName
    key: manifest.name
    message: "{{ manifest }} lies among {{ files }}'s static pods, and is none"
    fix: It does no harm, but move it out of the folder.
    evidence:
      - {at: manifest, label: the kubelet passes over this file}
tests:
  - name: a tab
    fixture: kubeadm
    edits: [{file: cp-2/*/etcd.yaml, replace: "    - --name=", with: "\t- --name="}]
    expect: [{subject: cp-2, severity: error, at: "--name=cp-2"}]
  - name: a blank after a colon makes an argument a map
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
  - name: a file that was never a pod, and a broken copy of one that is whole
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
