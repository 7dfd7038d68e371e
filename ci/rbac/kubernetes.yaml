# The permissions that `etcdlint --live` and `etcdlint collect` need on kubeadm and RKE2. See docs/live.md.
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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: etcdlint}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: etcdlint}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: etcdlint, namespace: kube-system}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [list]}
  - {apiGroups: [""], resources: [pods/log], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: etcdlint, namespace: kube-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcdlint}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
---
# This role runs etcdctl. Anyone who can exec in an etcd pod controls the whole cluster, so add your etcd pods' names
# as resourceNames, or leave this role out and give --etcd-endpoints.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: etcdlint-exec, namespace: kube-system}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get]}
  - {apiGroups: [""], resources: [pods/exec], verbs: [get, create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: etcdlint-exec, namespace: kube-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: etcdlint-exec}
subjects: [{kind: ServiceAccount, name: etcdlint, namespace: etcdlint}]
