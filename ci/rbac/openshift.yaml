# The permissions that `etcdlint --live` and `etcdlint collect` need on OpenShift 4. See docs/live.md.
apiVersion: v1
kind: Namespace
metadata: {name: etcdlint}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: etcdlint, namespace: etcdlint}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: etcdlint}
rules:
  - {apiGroups: [""], resources: [nodes], verbs: [list]}
  - {apiGroups: [certificates.k8s.io], resources: [certificatesigningrequests], verbs: [list]}
  - {apiGroups: [config.openshift.io], resources: [clusterversions, clusteroperators, infrastructures, networks], verbs: [list]}
  - {apiGroups: [operator.openshift.io], resources: [etcds, kubeapiservers], verbs: [list]}
  - {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: etcdlint}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: etcdlint}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: etcdlint, namespace: openshift-etcd}
rules:
  - {apiGroups: [""], resources: [pods, configmaps], verbs: [list]}
  - {apiGroups: [""], resources: [pods/log], verbs: [get]}
  - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: etcdlint, namespace: openshift-etcd}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcdlint}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
---
# The gate needs this role: etcdctl runs in an etcd pod, and the certificates share their Secrets with the keys.
# Either right is enough to take over the cluster, so guard this account's token as you would an administrator's.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: etcdlint-privileged, namespace: openshift-etcd}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get]}
  - {apiGroups: [""], resources: [pods/exec], verbs: [get, create]}
  - {apiGroups: [""], resources: [secrets], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: etcdlint-privileged, namespace: openshift-etcd}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcdlint-privileged}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: etcdlint, namespace: openshift-etcd-operator}
rules:
  - {apiGroups: [""], resources: [pods, events], verbs: [list]}
  - {apiGroups: [""], resources: [pods/log], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: etcdlint, namespace: openshift-etcd-operator}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcdlint}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: etcdlint, namespace: kube-system}
rules:
  - {apiGroups: [""], resources: [configmaps], resourceNames: [bootstrap, cluster-config-v1], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: etcdlint, namespace: kube-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcdlint}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
---
# The remaining roles are needed only by the rules about signers and API servers, which are skipped without them.
# These Secrets also contain private keys, including the signers' keys.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: etcdlint, namespace: openshift-config}
rules:
  - {apiGroups: [""], resources: [secrets], resourceNames: [etcd-signer, etcd-metric-signer, etcd-client, etcd-metric-client], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: etcdlint, namespace: openshift-config}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcdlint}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
---
# These names end in a revision, so they cannot be listed here.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: etcdlint, namespace: openshift-kube-apiserver}
rules:
  - {apiGroups: [""], resources: [configmaps, secrets], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: etcdlint, namespace: openshift-kube-apiserver}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcdlint}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: etcdlint, namespace: openshift-apiserver}
rules:
  - {apiGroups: [""], resources: [configmaps], resourceNames: [config, etcd-serving-ca], verbs: [get]}
  - {apiGroups: [""], resources: [secrets], resourceNames: [etcd-client], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: etcdlint, namespace: openshift-apiserver}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcdlint}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: etcdlint, namespace: openshift-oauth-apiserver}
rules:
  - {apiGroups: [apps], resources: [deployments], resourceNames: [apiserver], verbs: [get]}
  - {apiGroups: [""], resources: [configmaps], resourceNames: [etcd-serving-ca], verbs: [get]}
  - {apiGroups: [""], resources: [secrets], resourceNames: [etcd-client], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: etcdlint, namespace: openshift-oauth-apiserver}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcdlint}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
