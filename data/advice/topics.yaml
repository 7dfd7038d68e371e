# The advice that depends on the distribution. A rule reads a topic as `cluster.advice.NAME`. `text` is used unless
# the distribution has its own.
renewCertificate:
  description: How to renew a certificate that has expired or soon will.
  text: Issue the certificate again from the same CA, with the same names and addresses. Then restart the program that uses it, on one node at a time.
renewCommand:
  description: The one command that renews a node's certificates. It is empty if there is none.
  text: ""
reissueCertificate:
  description: How to replace a certificate and its key.
  text: Issue a new certificate and key from the CA that the other members use. Then restart the program that uses them, on one node at a time.
reissuePeerCertificate:
  description: How to replace a node's peer certificate.
  text: Issue a new peer certificate from the CA that the other members use, with the node's address and name. Then restart that member.
reissueServingCertificate:
  description: How to replace a node's serving certificate.
  text: Issue a new serving certificate from the CA that the clients trust, with every address and name that they connect to. Then restart that member.
repairApiServerTrust:
  description: How to make an API server and etcd trust each other again.
  text: --etcd-cafile must be etcd's own CA, and a CA that etcd trusts must have signed --etcd-certfile.
repairApiServerEndpoints:
  description: How to correct an API server's list of etcd endpoints.
  text: Correct --etcd-servers, on one node at a time.
changeSetting:
  description: Where to correct one of etcd's settings.
  text: Correct the setting in the manifest or the unit on that node.
addMember:
  description: How to add a member on a node that has none.
  text: |
    Add the member as a learner. Start it with an empty data directory and the settings that the first command prints, and then promote it:

        etcdctl member add NAME --learner --peer-urls=https://ADDRESS:2380
        ETCDCTL_ENDPOINTS=https://VOTER:2379 etcdctl member promote NEW-ID
changeMemberAddress:
  description: How to move a member to its node's new address.
  text: |
    Issue certificates for the new address, correct the node's settings, and then update the member:

        etcdctl member update ID --peer-urls=https://ADDRESS:2380
readEtcdLog:
  description: How to read a member's log.
  text: |
    Read the log of the member's pod, and add --previous for its last run. If etcd is a service, use `journalctl -u etcd` on its node.

        kubectl logs -n kube-system etcd-NODE --tail 200
runEtcdctl:
  description: Where to run etcdctl.
  text: Run etcdctl on a voter's node or in its pod, with the client certificate that etcd requires.
approveSigningRequest:
  description: How to approve a CertificateSigningRequest.
  text: |
    Approve the request:

        kubectl certificate approve NAME
takeBackup:
  description: How to take a backup.
  text: |
    Save a snapshot from one member:

        etcdctl snapshot save snapshot.db
restore:
  description: How to restore all members from one backup.
  text: |
    Stop the API servers, stop etcd on every node, and move each data directory away. Then restore the same snapshot on each node, with the same list of members. DATA-DIR is the node's own data-dir, which must not exist:

        etcdutl snapshot restore snapshot.db --data-dir DATA-DIR --name NAME --initial-advertise-peer-urls https://ADDRESS:2380 --initial-cluster a=https://A:2380,b=https://B:2380,c=https://C:2380 --bump-revision 1000000000 --mark-compacted

    The last two flags make Kubernetes' controllers drop their caches, which are newer than the snapshot. etcd 3.4 has no etcdutl, so use `etcdctl snapshot restore` there. If your release does not know those two flags, leave them out, and restart every controller and kubelet afterwards.
