formatVersion: 2
id: backup-incomplete
summary: A backup's archive lacks a control-plane manifest, or is damaged
severity: error
why: >-
  A restore unpacks one revision each of etcd, kube-apiserver, kube-controller-manager and kube-scheduler from
  the archive. It notices a missing one only after it has stopped the control plane.
fix: |
  Use an earlier backup, or take a new one while the cluster is running.
  {{ cluster.advice.takeBackup }}
checks:
  - name: archive
    forEach:
      backup: cluster.backups
    when: backup.hasArchive
    assert: backup.archiveFault == '' && backup.absentManifests.isEmpty()
    subject: backup.archive
    message:
      - when: backup.archiveFault != ''
        text: "{{ backup.archive }} {{ backup.archiveFault }}"
      - text: "{{ backup.archive }} lacks {{ backup.absentManifests }}"
    fix: Take a new backup, or use an earlier one.
    evidence:
      - {at: backup.archive, label: the archive that a restore would use}
tests:
  - name: all four manifests, each at its own revision
    files: &whole
      static_kuberesources_2025-06-02_010000.tar.gz!static-pod-resources/etcd-pod-5/etcd-pod.yaml: ""
      static_kuberesources_2025-06-02_010000.tar.gz!static-pod-resources/kube-apiserver-pod-17/kube-apiserver-pod.yaml: ""
      static_kuberesources_2025-06-02_010000.tar.gz!static-pod-resources/kube-controller-manager-pod-8/kube-controller-manager-pod.yaml: ""
      static_kuberesources_2025-06-02_010000.tar.gz!static-pod-resources/kube-scheduler-pod-6/kube-scheduler-pod.yaml: ""
    expect: []
  - name: a revision's folder without its manifest
    files:
      static_kuberesources_2025-06-02_010000.tar.gz!static-pod-resources/etcd-pod-5/configmaps/etcd-pod/pod.yaml: ""
    expect: [{message: "lacks etcd-pod.yaml, kube-apiserver-pod.yaml"}]
  - name: the archive is truncated
    files: *whole
    edits: [{file: "*.tar.gz", cut: 30}]
    expect: [{message: is cut off or damaged}]
  - name: a plain snapshot has no archive
    snapshots: {snapshot.db: 3.5.0}
    expect: []
    status: not-applicable
