formatVersion: 2
id: restore-initial-cluster-mismatch
summary: The nodes of a restore list different members, or list a member at the wrong address
severity: error
why: >-
  The ID of a restored or new cluster is computed from the peer URLs in initial-cluster. Nodes that were given
  different lists form different clusters, and refuse each other. Without the flag, each node restores a
  one-member cluster on localhost.
fix: |
  {{ cluster.advice.restore }}
explains: [member-cluster-id-split, log-cluster-id-mismatch, member-peer-url-mismatch, member-peer-url-loopback, log-startup-failed, member-unhealthy]
checks:
  - name: lists
    forEach:
      founding: cluster.foundings
    variables:
      others: present(cluster.foundings).filter(f, f != founding)
      differing: others.filter(f, !f.hasSameMembers(founding))
      # The smaller side is at fault. In a tie, both sides are.
      isInMajority: 2 * differing.size() <= others.size()
      separateFrom:
        cases:
          - {when: "!differing.isEmpty()", value: "differing.map(f, f.owner)"}
          - {value: "others.map(f, f.owner)"}
    when: "!others.isEmpty() && founding.members.all(u, u.memberName != null)"
    unless: founding.isIgnored
    assert: isInMajority && founding.members.size() > 1
    node: founding.owner
    message:
      - when: founding.members.size() == 1
        text: "{{ founding.owner }} starts a cluster of its own, separate from {{ separateFrom }}"
      - text: "{{ founding.owner }} starts with a different list of members than {{ separateFrom }}"
    fix: Give every node the same list of all members.
    evidence:
      - {at: founding.members, label: "{{ founding.owner }}'s members, in {{ founding }}"}
      - {forEach: {other: differing}, at: other.members, label: "{{ other.owner }}'s members"}
  - name: own-entry
    forEach:
      founding: cluster.foundings
    variables:
      ownEntries: founding.members.filter(u, u.memberName == founding.name)
    when: known(founding.name) && founding.name != ''
    # config-initial-cluster-mismatch checks an instance's settings.
    unless: founding.instance != null
    assert: ownEntries.exists(entry, founding.peerUrls.exists(url, url.mayResolveTo(entry)))
    node: founding.owner
    message: "the restore on {{ founding.owner }} does not list {{ founding.name }} at {{ founding.peerUrls }}"
    fix: Make --name and --initial-advertise-peer-urls match the member's entry in --initial-cluster.
    evidence:
      - {at: founding.members, label: the members}
      - {at: founding.peerUrls, label: the advertised peer URL}
  - name: node
    forEach:
      founding: cluster.foundings
      entry: founding.members
    variables:
      node: entry.node
      # The restore script from before the operator gave members this prefix.
      hasOldName: isTrue(cluster.hasOperator && entry.memberName.startsWith('etcd-member-'))
      areAddresses: isIP(entry.host) && isIP(node.peerHost)
      isAtNode: entry.host == node.peerHost || isTrue(entry.host in node.addresses)
    when: founding.isRestore && known(node) && node != null
    assert: "!hasOldName && (isAtNode || !areAddresses)"
    node: node
    message:
      - when: hasOldName
        text: the restore on {{ founding.owner }} names the member {{ entry.memberName }}, but the operator expects {{ node }}
      - text: the restore on {{ founding.owner }} puts {{ node }} at {{ entry.host }}, but it is at {{ node.peerHost }}
    fix: Restore again with each node's own name and address.
    evidence:
      - {at: entry, label: "in {{ founding }}"}
      - {at: node.peerHost, label: the node's address}
tests:
  - name: restore pods on two nodes
    fixture: restore-split
    expect: [{subject: master-0, message: a cluster of its own}, master-1]
  - name: the same list on each node, in any order
    fixture: kubeadm
    files:
      restore.txt: &transcript |
        root@cp-1:~# LIST="cp-1=https://10.0.0.11:2380,cp-2=https://10.0.0.12:2380,cp-3=https://10.0.0.13:2380"
        root@cp-1:~# etcdutl snapshot restore s.db --name cp-1 --initial-cluster $LIST --initial-advertise-peer-urls https://10.0.0.11:2380
        root@cp-2:~# ETCDCTL_API=3 etcdctl snapshot restore s.db --name=cp-2 \
          --initial-cluster=cp-2=https://10.0.0.12:2380,cp-1=https://10.0.0.11:2380,cp-3=https://10.0.0.13:2380 \
          --initial-advertise-peer-urls=https://10.0.0.12:2380
        root@cp-3:~# etcdutl snapshot restore s.db --name cp-3 --initial-cluster "${LIST}" --initial-advertise-peer-urls https://10.0.0.13:2380
    expect: []
  - name: one node's list has a wrong address
    fixture: kubeadm
    files: {restore.txt: *transcript}
    edits: [{file: restore.txt, replace: "2380,cp-1=https://10.0.0.11", with: "2380,cp-1=https://10.0.0.1"}]
    expect: [{check: lists, subject: cp-2}, {check: node, subject: cp-1, message: "at 10.0.0.1, but"}]
  - name: no flags at all, on two nodes
    files:
      restore.txt: |
        [root@a ~]# etcdctl snapshot restore s.db --data-dir /var/lib/etcd
        [root@b ~]# etcdctl snapshot restore s.db --data-dir /var/lib/etcd
    expect: [{subject: a, message: a cluster of its own}, b]
  - name: no flags, on the only node
    files: {restore.txt: "$ etcdctl snapshot restore s.db --data-dir /var/lib/etcd"}
    expect: []
  - name: the command does not advertise the URL in its list
    files: {restore.txt: "$ etcdctl snapshot restore s.db --name a --initial-cluster a=https://10.0.0.1:2380"}
    expect: [{check: own-entry, subject: a}]
  - name: the script from before the operator
    fixture: openshift-nodes
    files:
      restore.txt: |
        [core@master-0 ~]$ export INITIAL_CLUSTER="etcd-member-master-0=https://etcd-0.example.com:2380"
        [core@master-0 ~]$ sudo /usr/local/bin/etcd-snapshot-restore.sh /home/core/snapshot.db $INITIAL_CLUSTER
    expect: [{subject: master-0, message: the operator expects master-0}]
  - name: two manifests each start a new cluster
    fixture: kubeadm
    edits: [{file: cp-2/*/etcd.yaml, replace: state=existing, with: state=new}]
    expect: [cp-1, cp-2]
  - name: kubeadm's lists differ because the nodes joined one by one
    fixture: kubeadm
    expect: []
    status: not-applicable
