title: OpenShift 3
source: the roles etcd and openshift_control_plane of openshift/openshift-ansible
priority: 70
markers:
  - found: masterConfig
paths:
  manifestFolders: [/etc/origin/node/pods]
advice:
  repairApiServerEndpoints: Correct etcdClientInfo.urls in master-config.yaml, on one master at a time.
  approveSigningRequest: |
    Approve the request:

        oc adm certificate approve NAME
