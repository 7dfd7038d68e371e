title: kubeadm
source: cmd/kubeadm of kubernetes/kubernetes
priority: 80
markers:
  - setting: {name: peer-cert-file, value: "*/pki/etcd/peer.crt"}
  - nodeFile: /etc/kubernetes/pki/etcd/peer.crt
paths:
  manifestFolders: [/etc/kubernetes/manifests]
releases:
  product: Kubernetes
  source: SupportedEtcdVersion in cmd/kubeadm/app/constants/constants.go
  etcd: {"1.14": "3.3", "1.17": "3.4", "1.22": "3.5", "1.34": "3.6"}
advice:
  renewCommand: sudo kubeadm certs renew all
  renewCertificate: |
    Renew the certificates on the node, and then restart the pods that use them:

        sudo kubeadm certs renew all
  reissueCertificate: |
    Every node needs the same pki/etcd/ca.crt and ca.key. Move the certificate and its key away on that node. Then issue both again, with the node's address and name in the configuration:

        sudo kubeadm init phase certs NAME --config kubeadm-config.yaml
  reissuePeerCertificate: |
    Move the certificate and its key away on that node. Then issue both again, with the node's address and name in the configuration:

        sudo kubeadm init phase certs etcd-peer --config kubeadm-config.yaml
  reissueServingCertificate: |
    Move the certificate and its key away on that node. Then issue both again, with the node's address and name in the configuration:

        sudo kubeadm init phase certs etcd-server --config kubeadm-config.yaml
  repairApiServerTrust: |
    --etcd-cafile must be etcd's own CA, and that CA must have signed the client certificate. To issue the client certificate again:

        sudo kubeadm certs renew apiserver-etcd-client
