formatVersion: 2
id: revision-pod-mismatch
summary: A node's etcd pod is not at the revision that the operator recorded
severity: error
why: >-
  The pod's label, the folder that it mounts and the operator's status should name the same revision. If they differ,
  a manifest was copied or edited by hand, and etcd runs with different settings or files than the API shows.
fix: |
  When every member is healthy, make the operator write all manifests again:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"
appliesTo: cluster.hasOperator
checks:
  - name: status
    forEach:
      node: cluster.nodes
    when: node.pod != null && node.pod.revision != null
    unless: node.instance.isRestore
    assert: node.pod.revision in [node.currentRevision, node.targetRevision]
    # The pod and the status are collected at different moments.
    transient: cluster.rollingOut || cluster.installing
    transientSeverity: note
    node: node
    message: "{{ node }} runs revision {{ node.pod.revision }}, but the operator's status says {{ node.currentRevision }}"
    fix: &forceRevision When every member is healthy, force a new revision.
    evidence:
      - {at: node.pod.revision, label: the pod's label}
      - {at: node.currentRevision, label: the operator's status}
  - name: folder
    forEach:
      node: cluster.nodes
    when: node.pod != null && node.pod.revision != null && node.pod.mountedRevision != null
    assert: node.pod.mountedRevision == node.pod.revision
    node: node
    message: >-
      {{ node }}'s pod is labelled revision {{ node.pod.revision }}, but mounts the files of revision
      {{ node.pod.mountedRevision }}
    fix: *forceRevision
    evidence:
      - {at: node.pod.revision, label: the pod's label}
      - {at: node.pod.mountedRevision, label: the folder that it mounts}
  - name: manifest
    # The pods are enough for this rule to pass, so it is not skipped without the nodes' files.
    forEach:
      files: present(cluster.nodeFiles)
      manifest: present(files.manifests)
    when: manifest.revision != null && manifest.mountedRevision != null
    assert: manifest.mountedRevision == manifest.revision
    node: files.nodeName
    message: >-
      {{ files }}'s manifest is labelled revision {{ manifest.revision }}, but mounts the files of revision
      {{ manifest.mountedRevision }}
    fix: *forceRevision
    evidence:
      - {at: manifest.revision, label: the manifest's label}
      - {at: manifest.mountedRevision, label: the folder that it mounts}
tests:
  - name: an old manifest was copied back
    fixture: healthy
    edits:
      - {object: Pod/etcd-master-1, patch: {metadata: {labels: {revision: "3"}}}}
    expect: [{subject: master-1, check: status}, {subject: master-1, check: folder}]
  - name: the pod already has the target revision
    fixture: missing-variables
    expect: []
  - name: a manifest was pointed at another folder by hand
    fixture: openshift-nodes
    edits: [{file: master-1/*/manifests/*, replace: etcd-pod-5, with: etcd-pod-4}]
    expect: [{subject: master-1, check: manifest}]
