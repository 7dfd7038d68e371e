formatVersion: 1
id: restore-initial-cluster-mismatch
summary: The nodes of a restore disagree on the members, or a member is not where its node is
severity: error
why: >-
  A restored or new cluster's ID follows from the peer URLs in initial-cluster. Nodes that were given different
  lists found different clusters, and refuse each other. Without the flag, each restores a cluster of one on
  localhost.
fix: |
  Stop etcd on every node, move the restored data away, and restore the same snapshot on each with the same list:

      etcdutl snapshot restore snapshot.db --name NAME --initial-advertise-peer-urls https://ADDRESS:2380 --initial-cluster a=https://A:2380,b=https://B:2380,c=https://C:2380

  On OpenShift 4.4 and later, restore on one node only, with cluster-restore.sh, and let the operator add the others.
explains: [member-cluster-id-split, log-cluster-id-mismatch, member-peer-url-mismatch, member-peer-url-loopback, log-startup-failed, member-unhealthy]
checks:
  - name: lists
    forEach:
      founding: cluster.foundings
    variables:
      entries: founding.members.map(u, string(u.memberName) + '=' + u.canonical)
      others: shown(cluster.foundings).filter(f, f != founding)
      differing: others.filter(f, !sets.equivalent(f.members.map(u, string(u.memberName) + '=' + u.canonical), entries))
      # etcd ignores the setting once it has data.
      isMoot: >-
        !founding.isRestore && founding.node != null &&
        (shown(founding.node.files.data.hasData) || shown(founding.node.member != null && founding.node.member.isHealthy) ||
        shown(founding.node.pod != null && founding.node.pod.isReady))
    when: others.size() > 0 && !shown(isMoot) && founding.members.all(u, u.memberName != null)
    # The smaller side is at fault; in a tie, both are.
    assert: 2 * differing.size() <= others.size() && founding.members.size() > 1
    node: founding.owner
    message: >-
      {{ founding.owner }} starts {{ founding.members.size() == 1 ? 'a cluster of its own' : 'with other members' }}, apart from
      {{ (differing.size() > 0 ? differing : others).map(f, f.owner) }}
    fix: Give every node the same list of all members.
    evidence:
      - {at: founding.members, label: "{{ founding.owner }}'s members, in {{ founding }}"}
      - {forEach: {other: differing}, at: other.members, label: "{{ other.owner }}'s"}
  - name: own-entry
    forEach:
      founding: cluster.foundings
    variables:
      own: founding.members.filter(u, u.memberName == founding.name)
    # For settings, this is config-initial-cluster-mismatch.
    when: founding.instance == null && shown(founding.name != '')
    assert: own.exists(u, founding.peerUrls.exists(p, p.canonical == u.canonical || isIP(p.host) != isIP(u.host) && !p.isLocal))
    node: founding.owner
    message: "the restore on {{ founding.owner }} does not list {{ founding.name }} at {{ founding.peerUrls }}"
    fix: Make --name, --initial-advertise-peer-urls and the entry agree.
    evidence:
      - {at: founding.members, label: the members}
      - {at: founding.peerUrls, label: what it says of itself}
  - name: node
    forEach:
      founding: cluster.foundings
      entry: founding.members
    variables:
      # The restore script from before the operator named members so.
      isOldName: entry.memberName.startsWith('etcd-member-')
      named: shown(cluster.nodes).filter(n, [n.name, 'etcd-member-' + n.name].exists(name, name == entry.memberName || entry.memberName.startsWith(name + '.')))
      node: named[0]
    when: founding.isRestore && entry.memberName != null && named.size() > 0
    assert: >-
      !(isOldName && shown(cluster.hasOperator)) &&
      (!isIP(entry.host) || !isIP(node.peerHost) || entry.host == node.peerHost || shown(entry.host in node.addresses))
    node: node
    message: >-
      the restore on {{ founding.owner }} {{ isOldName && shown(cluster.hasOperator)
      ? 'names the member ' + entry.memberName + ', where the operator expects ' + node.name
      : 'puts ' + node.name + ' at ' + entry.host + ', but it is at ' + node.peerHost }}
    fix: Restore again with each node's own name and address.
    evidence:
      - {at: entry, label: "in {{ founding }}"}
      - {at: node.peerHost, label: the node's address}
tests:
  - name: restore pods on two nodes
    fixture: restore-split
    expect: [{subject: master-0, message: a cluster of its own}, master-1]
  - name: the same list on each, in any order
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
  - name: one node's list has a slip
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
  - name: the list without the node's own URL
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
  - name: kubeadm's lists differ as the nodes joined
    fixture: kubeadm
    expect: []
    status: not-applicable
