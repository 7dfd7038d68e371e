# The kinds of evidence that a rule can lack, by stable id.
#   name             What reports call it. Programs compare it, and collections of etcdlint 0.1.0 hold it in place of
#                    the id, so do not change it.
#   collect          How to get it. A distribution can replace this.
#   withoutOperator  The kind to ask for instead, where OpenShift's etcd operator does not run.
#   collectAs        The kind whose command collects this one too.
#   isSubject        It is one subject that is known to exist, so a check over a list that lacks it cannot pass.
# An id with a slash, such as `objects/Node`, uses the entry before the slash. {Kind} stands for the rest.
nodes:
  name: the Node objects
  collect: kubectl get nodes -o yaml > nodes.yaml
network:
  name: the cluster's Network object
  collect: kubectl get network.config cluster -o yaml > network.yaml
cluster-version:
  name: the ClusterVersion
  collect: kubectl get clusterversion -o yaml > version.yaml
infrastructure:
  name: the Infrastructure object
  collect: kubectl get infrastructure cluster -o yaml > infrastructure.yaml
operator-status:
  name: the etcd operator's status
  collect: kubectl get etcd cluster -o yaml > etcd.yaml
etcd-pods:
  name: the etcd pods
  collect: kubectl get pods -n kube-system -l component=etcd -o yaml > pods.yaml
etcd-config-maps:
  name: the ConfigMaps of openshift-etcd
  withoutOperator: node-files
etcd-secrets:
  name: the Secrets of openshift-etcd
  withoutOperator: node-files
config-secrets:
  name: the Secrets of openshift-config
  withoutOperator: node-files
api-servers:
  name: the API servers' configuration
  withoutOperator: node-files
member-list:
  name: the etcd member list
  collect: etcdctl member list -w json > member_list.json
endpoint-status:
  name: etcd's endpoint status
  collect: etcdctl endpoint status --cluster -w json > endpoint_status.json
endpoint-health:
  name: etcd's endpoint health
  collect: etcdctl endpoint health --cluster -w json > endpoint_health.json
alarm-list:
  name: etcd's alarm list
  collect: etcdctl alarm list -w json > alarm_list.json
private-keys:
  name: private keys
  collect: run `sudo etcdlint /` on each node
certificates:
  name: certificates that are not redacted
secret-values:
  name: Secret values, which rules never see
real-addresses:
  name: addresses that are not masked
config-file:
  name: etcd's configuration file
  collect: run `sudo etcdlint /` on the node
container-logs:
  name: container logs
  collect: kubectl logs -n kube-system etcd-NODE > NODE.log
member-log:
  name: the etcd log of {Kind}
  collectAs: container-logs
  isSubject: true
node-of-file:
  name: the node that a file came from (give it as NODE=PATH)
status-json:
  name: etcd's endpoint status as JSON, from 3.4 on
  collect: etcdctl endpoint status --cluster -w json > endpoint_status.json
etcd-version:
  name: etcd's version
  collect: etcdctl endpoint status --cluster -w json > endpoint_status.json
image-version:
  name: a version in the new etcd image's tag
flag-table:
  name: a table of flags for this etcd version (3.3 to 3.7 have one)
other-settings:
  name: the rest of etcd's flags and variables
  collect: kubectl get pods -n kube-system -l component=etcd -o yaml > pods.yaml
whole-certificates:
  name: certificates as PEM, not as text
cluster-operator:
  name: the ClusterOperator etcd
  collect: kubectl get clusteroperator etcd -o yaml > operator.yaml
events:
  name: the etcd operator's events
guard-budget:
  name: the disruption budget of etcd's guards
master-pool:
  name: the master MachineConfigPool
  collect: kubectl get machineconfigpool master -o yaml > pool.yaml
signing-requests:
  name: the CertificateSigningRequests
  collect: kubectl get --raw /apis/certificates.k8s.io/v1/certificatesigningrequests > csr.json
install-config:
  name: the intended size of the control plane
  collect: kubectl get configmap -n kube-system cluster-config-v1 -o yaml > install.yaml
alerts:
  name: Prometheus' alerts
node-files:
  name: the nodes' own files
  collect: run `sudo etcdlint /` on each node, or give a copy of each one's /etc/kubernetes
static-pods:
  name: the nodes' static-pod folders
  collect: run `sudo etcdlint /` on each node, or give a copy of each one's /etc/kubernetes
data-directory:
  name: etcd's data directory
  collect: run `sudo etcdlint /` on the node
permission:
  name: permission to read a node's files
  collect: run etcdlint with sudo
observed-address:
  name: the node's address from another source than etcd's settings
  collect: give the Node objects, or run `sudo etcdlint /` on the node
backup:
  name: a backup
  collect: give the snapshot, or the folder that holds it
backup-folder:
  name: the whole folder of a backup
backup-time:
  name: a date in the snapshot's name
master-configs:
  name: every master-config.yaml, if this is OpenShift 3
  collect: give each master's /etc/origin/master, as NODE=PATH
openshift3-version:
  name: the version of OpenShift 3
  collect: oc version > version.txt
master-starts:
  name: the start times of the masters' services
  collect: ansible masters -m shell -a 'systemctl status "*-master*"' > status.txt
start-in-utc:
  name: those start times in an unambiguous time zone
  collect: ansible masters -m shell -a 'TZ=UTC systemctl status "*-master*"' > status.txt
config-time:
  name: the time of master-config.yaml's last change, which a copy can lose
  collect: ansible masters -a 'stat /etc/origin/master/master-config.yaml' > times.txt
rest-of-etcdctl-output:
  name: the rest of etcdctl's output, which is cut or filtered
run-time-values:
  name: values that a script computes at run time
rule-repair:
  name: a repair of the rule
  collect: the rule has an error; correct it at the place that the report names
valid-input:
  name: a value of the right type, at the place that the report names
distribution:
  name: a file or object that identifies the distribution
  collect: give --distribution NAME, or the manifest or unit that runs etcd
everything:
  name: all of the evidence
  collect: run `sudo etcdlint /` on a node, or use --live
objects:
  name: objects of kind {Kind}
  collect: kubectl get {kind} -A -o yaml > {kind}.yaml
