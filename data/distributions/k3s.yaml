title: k3s
source: pkg/etcd and pkg/cli/cert of k3s-io/k3s
priority: 50
markers:
  - setting: {name: peer-cert-file, value: "*/k3s/server/tls/etcd/*"}
  - nodeAnnotation: etcd.k3s.cattle.io/node-name
  - kubeletVersion: "*+k3s*"
paths:
  home: /var/lib/rancher/k3s
  certificates: /var/lib/rancher/k3s/server/tls/etcd
  generatedConfigs: [/var/lib/rancher/k3s/server/db/etcd/config]
memberName:
  nodeAnnotation: etcd.k3s.cattle.io/node-name
  suffix: -[0-9a-f]{8}
collect:
  node-files: &onServers run `sudo etcdlint /` on each server, or give a copy of each one's /var/lib/rancher/k3s/server
  etcd-pods: *onServers
  other-settings: *onServers
  static-pods: k3s runs etcd in its own process, and has no static pods
  everything: run `sudo etcdlint /` on a server, and give it the output of `sudo journalctl -u k3s`
  container-logs: sudo journalctl -u k3s > NODE.log
advice:
  renewCommand: sudo k3s certificate rotate
  renewCertificate: &rotate |
    On one server at a time, stop the service, rotate its certificates, and start it again:

        sudo systemctl stop k3s
        sudo k3s certificate rotate
        sudo systemctl start k3s
  reissueCertificate: *rotate
  reissuePeerCertificate: *rotate
  reissueServingCertificate: *rotate
  changeSetting: |
    Correct `etcd-arg` in /etc/rancher/k3s/config.yaml, and restart k3s on one server at a time. The file db/etcd/config is written again at each start.
  takeBackup: |
    Save a snapshot on a server:

        sudo k3s etcd-snapshot save
  readEtcdLog: |
    etcd runs inside k3s and has no pod. Read the service's journal on the node:

        sudo journalctl -u k3s -n 500
  restore: |
    Stop k3s on every server. Restore on one of them, and start the service there. On each other server, move /var/lib/rancher/k3s/server/db away and start the service, so that it joins again:

        sudo k3s server --cluster-reset --cluster-reset-restore-path=SNAPSHOT
