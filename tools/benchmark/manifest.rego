package main

deny contains "etcd does not ask its clients for a certificate" if {
	some container in input.spec.containers
	not "--client-cert-auth=true" in container.command
}
