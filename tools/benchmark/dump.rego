# What env-missing-for-node, cert-peer-missing-ip and endpoint-is-learner check, in their simplest form.
package main

documents := [file.contents | some file in input]

listed(kind) := {item.metadata.name: item |
	some document in documents
	some item in document.items
	item.kind == kind
}

address_of[name] := entry.address if {
	some node in documents
	node.kind == "Node"
	"node-role.kubernetes.io/master" in object.keys(node.metadata.labels)
	name := node.metadata.name
	entry := [a | some a in node.status.addresses; a.type == "InternalIP"][0]
}

etcd_config := {item.metadata.name: item.data |
	some document in documents
	some item in document.items
	item.kind == "ConfigMap"
	item.metadata.namespace == "openshift-etcd"
}

deny contains concat(" ", [name, "has no variables"]) if {
	some name, _ in address_of
	spelt := replace(replace(name, "-", "_"), ".", "_")
	indexof(etcd_config["etcd-pod"]["pod.yaml"], concat("_", ["NODE", spelt, "IP"])) < 0
}

deny contains concat(" ", [name, "is not in its peer certificate"]) if {
	some name, address in address_of
	chain := crypto.x509.parse_certificates(listed("Secret")[concat("-", ["etcd-peer", name])].data["tls.crt"])
	count([ip | some ip in chain[0].IPAddresses; ip == address]) == 0
}

deny contains concat(" ", [learner.name, "is a learner and an endpoint"]) if {
	some document in documents
	some learner in document.members
	learner.isLearner
	some address in etcd_config["etcd-endpoints"]
	contains(learner.peerURLs[0], concat("", ["//", address, ":"]))
}
