title: RKE2
source: pkg/etcd and pkg/cli/cert of k3s-io/k3s, which RKE2 builds on
priority: 60
markers:
  - setting: {name: peer-cert-file, value: "*/rke2/server/tls/etcd/*"}
  - podVolume: "*/rancher/rke2/*"
  - nodeAnnotation: etcd.rke2.cattle.io/node-name
  - kubeletVersion: "*+rke2*"
paths:
  home: /var/lib/rancher/rke2
  certificates: /var/lib/rancher/rke2/server/tls/etcd
  generatedConfigs: [/var/lib/rancher/rke2/server/db/etcd/config]
  manifestFolders: [/var/lib/rancher/rke2/agent/pod-manifests]
memberName:
  nodeAnnotation: etcd.rke2.cattle.io/node-name
  suffix: -[0-9a-f]{8}
etcdctlFlags:
  - --cacert=/var/lib/rancher/rke2/server/tls/etcd/server-ca.crt
  - --cert=/var/lib/rancher/rke2/server/tls/etcd/server-client.crt
  - --key=/var/lib/rancher/rke2/server/tls/etcd/server-client.key
collect:
  node-files: run `sudo etcdlint /` on each server, or give a copy of each one's /var/lib/rancher/rke2/server
  static-pods: run `sudo etcdlint /` on each server
advice:
  renewCommand: sudo rke2 certificate rotate
  renewCertificate: &rotate |
    On one server at a time, stop the service, rotate its certificates, and start it again:

        sudo systemctl stop rke2-server
        sudo rke2 certificate rotate
        sudo systemctl start rke2-server
  reissueCertificate: *rotate
  reissuePeerCertificate: *rotate
  reissueServingCertificate: *rotate
  changeSetting: |
    Correct `etcd-arg` in /etc/rancher/rke2/config.yaml, and restart rke2-server on one server at a time. The file db/etcd/config is written again at each start.
  takeBackup: |
    Save a snapshot on a server:

        sudo rke2 etcd-snapshot save
  restore: |
    Stop rke2-server on every server. Restore on one of them, and start the service there. On each other server, move /var/lib/rancher/rke2/server/db away and start the service, so that it joins again:

        sudo rke2 server --cluster-reset --cluster-reset-restore-path=SNAPSHOT
