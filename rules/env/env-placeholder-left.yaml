formatVersion: 2
id: env-placeholder-left
summary: A pod or template still contains a placeholder that should have been replaced
severity: error
column: env
why: >-
  The operator replaces placeholders such as `${IMAGE}` when it saves a template. The installer replaces `REVISION`,
  `NODE_NAME` and `NODE_ENVVAR_NAME` when it writes the manifest. A placeholder that remains refers to an image, a
  folder, a certificate or a variable that does not exist. The usual cause is a template copied to a node by hand.
fix: |
  On the node, replace the manifest with the one that the installer wrote for its current revision N. Keep the old one outside the `manifests` folder:

      sudo mv /etc/kubernetes/manifests/etcd-pod.yaml /root/etcd-pod.yaml.broken
      sudo cp /etc/kubernetes/static-pod-resources/etcd-pod-N/etcd-pod.yaml /etc/kubernetes/manifests/

  If a ConfigMap contains the placeholder, undo the edit that put it there.
explains: [env-undefined, manifest-file-missing, env-missing-for-node, config-url-invalid, log-startup-failed]
appliesTo: cluster.hasOperator
checks:
  - name: pod
    forEach:
      instance: cluster.instances
    when: instance.source != 'template'
    assert: instance.placeholders.isEmpty()
    node: instance.owner
    message: "{{ instance.origin }} still contains {{ instance.placeholders }}"
    fix: Put back the manifest that the installer wrote.
    evidence:
      - forEach: {placeholder: instance.placeholders}
        at: placeholder
        label: not replaced
  - name: template
    forEach:
      revision: cluster.revisions
    when: revision.isInUse
    assert: revision.placeholders.isEmpty()
    subject: "'etcd-pod'"
    message: "{{ revision.origin }} still contains {{ revision.placeholders }}"
    fix: Undo the edit to the ConfigMap. Only the operator can replace these placeholders.
    evidence:
      - forEach: {placeholder: revision.placeholders}
        at: placeholder
        label: not replaced in {{ revision.origin }}
tests:
  - name: a template was copied to a node by hand
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: etcd-peer-master-1, with: etcd-peer-NODE_NAME}]
    expect: [{subject: master-1, at: NODE_NAME}]
  - name: the operator's placeholder is in a revision
    fixture: healthy
    edits: [{object: ConfigMap/etcd-pod-5, replace: "registry.example.com/etcd:3.5.32", with: "${IMAGE}"}]
    expect: [{check: template}]
  - name: the installer's placeholders belong in templates
    fixture: healthy
    expect: []
