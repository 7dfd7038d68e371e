# etcd as a service of the host, from a package or installed by hand.
title: etcd as a system service
source: systemd.unit(5), and the etcd packages of Debian and Fedora
priority: 20
markers:
  - found: hostEtcd
paths:
  # These are in systemd's order of precedence.
  unitFolders:
    [/etc/systemd/system, /run/systemd/system, /usr/local/lib/systemd/system, /usr/lib/systemd/system, /lib/systemd/system]
  envFiles: [/etc/etcd/etcd.conf, /etc/etcd.env, /etc/etcd/etcd.env, /etc/default/etcd, /etc/sysconfig/etcd]
  configFiles:
    [/etc/etcd/etcd.conf.yml, /etc/etcd/etcd.conf.yaml, /etc/etcd/etcd.yml, /etc/etcd/etcd.yaml, /etc/etcd/etcd.conf]
collect:
  node-files: &onNodes run `sudo etcdlint /` on each node
  etcd-pods: *onNodes
  other-settings: *onNodes
  container-logs: sudo journalctl -u etcd > NODE.log
  everything: *onNodes
advice:
  readEtcdLog: |
    Read the service's journal on the node:

        sudo journalctl -u etcd -n 200
