title: OpenShift 4
source: openshift/cluster-etcd-operator, and the chapter on backup and restore in openshift/openshift-docs
priority: 90
markers:
  - objects: {group: operator.openshift.io, kind: Etcd}
  - objects: {group: core, kind: ConfigMap, namespace: openshift-etcd}
  - objects: {group: core, kind: Pod, namespace: openshift-etcd, namePrefix: etcd}
  - objects: {group: core, kind: Secret, namespace: openshift-etcd}
  - objects: {group: config.openshift.io, kind: ClusterOperator, namePrefix: etcd}
  - variable: ALL_ETCD_ENDPOINTS
  - variable: "*_ETCD_URL_HOST"
  - nodeFile: /etc/kubernetes/static-pod-resources/etcd-certs
  - nodeFile: /etc/kubernetes/static-pod-resources/etcd-pod-*
  - staticPod: openshift-etcd/etcd
traits: [hasOperator, usesNodeAddress, apiServersDialAllMembers, alwaysUsesTls, backportsFlags, backupsHoldResources]
etcdNamespace: openshift-etcd
paths:
  manifestFolders: [/etc/kubernetes/manifests]
extraFlags:
  [enable-log-rotation, experimental-max-learners, force-new-cluster-bump-amount, log-rotation-config-json,
   socket-reuse-address, socket-reuse-port]
releases:
  product: OpenShift
  source: the version at the tips of openshift/etcd's release branches
  etcd: {"4.4": "3.3", "4.5": "3.4", "4.9": "3.5", "4.21": "3.6"}
collect:
  nodes: oc get nodes -o yaml > nodes.yaml
  network: oc get network.config cluster -o yaml > network.yaml
  cluster-version: oc get clusterversion -o yaml > version.yaml
  infrastructure: oc get infrastructure cluster -o yaml > infrastructure.yaml
  operator-status: oc get etcd cluster -o yaml > etcd.yaml
  etcd-pods: oc adm inspect ns/openshift-etcd
  etcd-config-maps: oc adm inspect ns/openshift-etcd
  etcd-secrets: oc adm inspect ns/openshift-etcd
  config-secrets: oc adm inspect ns/openshift-config
  api-servers: oc adm inspect clusteroperator/kube-apiserver
  member-list: oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl member list -w json > member_list.json
  endpoint-status: oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl endpoint status --cluster -w json > endpoint_status.json
  endpoint-health: oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl endpoint health --cluster -w json > endpoint_health.json
  alarm-list: oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl alarm list -w json > alarm_list.json
  private-keys: "no dump holds them; run `sudo etcdlint /` on a node, or: oc get secrets -n openshift-etcd -o yaml | etcdlint -"
  certificates: check the dump as it was before it was scrubbed
  real-addresses: check the dump as it was before it was obfuscated
  container-logs: oc logs -n openshift-etcd etcd-NODE -c etcd > NODE.log
  status-json: oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl endpoint status --cluster -w json > endpoint_status.json
  etcd-version: oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl endpoint status --cluster -w json > endpoint_status.json
  other-settings: oc get pods -n openshift-etcd -l app=etcd -o yaml > pods.yaml
  cluster-operator: oc get clusteroperator etcd -o yaml > operator.yaml
  events: oc get events -n openshift-etcd-operator -o yaml > events.yaml
  guard-budget: oc get pdb -n openshift-etcd -o yaml > budget.yaml
  master-pool: oc get machineconfigpool master -o yaml > pool.yaml
  signing-requests: oc get --raw /apis/certificates.k8s.io/v1/certificatesigningrequests > csr.json
  install-config: oc get configmap -n kube-system cluster-config-v1 -o yaml > install.yaml
  alerts: oc adm must-gather
  backup: give the folder that cluster-backup.sh wrote
  everything: run `oc adm must-gather`
  objects: oc get {kind} -A -o yaml > {kind}.yaml
advice:
  renewCertificate: |
    Take a backup, and check that the other members are healthy. Then delete the Secret. The operator issues a new certificate and rolls it out, one member at a time:

        oc delete secret -n openshift-etcd SECRET

    Before 4.16 the operator does not issue the client certificates, and before 4.17 it does not issue the signers, so do not delete those. For them, and whenever the API is down, follow your release's procedure for expired certificates.
  reissueCertificate: |
    Take a backup, and check that the other members are healthy. Then delete the Secret. The operator issues a new certificate and rolls it out, one member at a time:

        oc delete secret -n openshift-etcd SECRET

    Do not delete a signer. Before 4.16, do not delete a client certificate either: the operator does not issue it again.
  reissuePeerCertificate: |
    Take a backup, and check that the other members are healthy. Then delete the Secret. The operator issues a new certificate and rolls it out, one member at a time:

        oc delete secret -n openshift-etcd etcd-peer-NODE
  reissueServingCertificate: |
    Take a backup, and check that the other members are healthy. Then delete the Secret. The operator issues a new certificate and rolls it out, one member at a time:

        oc delete secret -n openshift-etcd etcd-serving-NODE
  repairApiServerTrust: |
    The API servers' copies come from the namespace `openshift-config`. Find out which operator has stopped copying them:

        oc get clusteroperator etcd kube-apiserver openshift-apiserver authentication
  repairApiServerEndpoints: |
    The API servers follow the ConfigMap `etcd-endpoints`, so repair that first if `endpoint-list-mismatch` reports it. Otherwise find out why their operators have not rolled out the change:

        oc get clusteroperator kube-apiserver openshift-apiserver authentication
  changeSetting: |
    The etcd operator writes the settings and reverts manual edits. Find out from its log why it wrote this one:

        oc logs -n openshift-etcd-operator deployment/etcd-operator
  addMember: |
    The etcd operator adds the member. If it does not, its log says why:

        oc logs -n openshift-etcd-operator deployment/etcd-operator
  changeMemberAddress: |
    Replace the member by your release's procedure for an unhealthy etcd member. That also issues its certificates again.
  readEtcdLog: |
    Read the log of the member's container, and add --previous for its last run:

        oc logs -n openshift-etcd etcd-NODE -c etcd --tail 200
  runEtcdctl: |
    Run etcdctl in a voter's pod:

        oc rsh -n openshift-etcd -c etcdctl etcd-VOTER
  approveSigningRequest: |
    Approve the request:

        oc adm certificate approve NAME
  takeBackup: |
    Run the backup script on a control-plane node:

        sudo /usr/local/bin/cluster-backup.sh /home/core/assets/backup
  restore: |
    From 4.4 on, restore on one node only, with cluster-restore.sh, and let the operator add the other members.
