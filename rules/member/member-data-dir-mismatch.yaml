formatVersion: 2
id: member-data-dir-mismatch
summary: A started member has lost its data, or a node that is not a member still has data
severity: error
why: >-
  OpenShift's etcd pod compares its data directory with the member list before it starts. It waits forever if
  the member has started before and the data is gone, or if the data exists and the member does not.
  On other distributions, etcd exits or starts a new cluster.
fix: |
  Check that the other members are healthy, and take a backup.
  If the data is gone, follow `etcdlint explain log-data-lost`. If the member is gone, move /var/lib/etcd/member away on that node, so that the node can be added again.
explains: [member-unhealthy, member-pod-not-ready, member-node-mismatch]
signatures:
  stuck: data-dir-does-not-fit-membership
variables:
  # The nodes whose data directory is in the input.
  inspectedNodes: present(cluster.nodes).filter(n, known(n.files.data.hasData))
checks:
  - name: log
    forEach:
      # If there is a data directory to check, missing logs do not skip the rule.
      line: "inspectedNodes.isEmpty() ? signatures.stuck : present(signatures.stuck)"
    variables:
      isDataLost: line.group('lost') != ''
      hasRecovered: line.hasStartedSince || isTrue(line.log.node.pod.isReady)
    assert: "!line.isCurrent || hasRecovered"
    transient: cluster.installing
    transientSeverity: note
    node: line.log.owner
    message:
      - when: isDataLost
        text: "{{ line.log.owner }} cannot start: it is a started member, but its data is gone"
      - text: "{{ line.log.owner }} cannot start: it has data, but is not in the member list"
    fix:
      - when: isDataLost
        text: Remove the member, so that it is added again.
      - text: If its address has not changed, move its data directory away, so that it is added again.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: lost
    forEach:
      node: inspectedNodes
    variables:
      data: node.files.data
      isWalMissing: isTrue(!data.hasLog)
    when: node.member != null && node.member.isStarted
    unless:
      - node.member.isHealthy
      - node.member.isAdded
      - node.member.isDownOnPurpose
      - node.name in cluster.restoringNodes
    assert: data.hasData && !isWalMissing
    # A restore on one node moves the other nodes' data away.
    transient: &restoring cluster.restoringNodes.size() == 1
    transientSeverity: note
    node: node
    message: "{{ node }} is a started member, but {{ data }} holds no data"
    fix: If the data is elsewhere, move it there. If it is gone, run `etcdctl member remove {{ node.member.hexId }}` and add the member again.
    evidence:
      - {at: data, label: its data directory}
      - {at: node.member, label: its member}
  - name: unlisted
    forEach:
      node: inspectedNodes
    variables:
      data: node.files.data
    when: data.hasData && node.files.instance != null
    unless:
      - node.isVacated
      # Without a write-ahead log, etcd starts as a new member. Only the operator's pod refuses to start.
      - "!data.hasLog && !cluster.hasOperator"
    # A member that was added again has a different ID from the one in the old data.
    assert: "known(data.memberId) ? cluster.members.exists(m, m.hexId == data.memberId) : node.member != null"
    transient: *restoring
    transientSeverity: note
    node: node
    message: "{{ node }} has data in {{ data }}, but the member that it belongs to is not in the member list"
    fix: Move the data away, so that the node can be added again.
    evidence:
      - {at: data, label: its data directory}
      - {at: cluster.members, label: "the members are {{ cluster.members }}"}
tests:
  - name: the data is gone
    files:
      namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
        2025-06-02T09:20:00Z member "https://10.0.0.1:2380" dataDir has been destroyed and must be removed from the cluster
    expect: [{subject: a, message: its data is gone}]
  - name: the member started later
    files:
      namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
        2025-06-02T09:20:00Z member "https://10.0.0.1:2380" not found in member list but dataDir exists
        2025-06-02T09:21:00Z {"level":"info","msg":"ready to serve client requests"}
    expect: []
  - name: a new member waits to be added
    files:
      namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
        2025-06-02T09:20:00Z member "https://10.0.0.1:2380" not found in member list, check operator logs for possible scaling problems
    expect: []
  - name: on disk, one member has no data and one node has no member
    fixture: kubeadm
    files:
      members.json: '{"header":{"cluster_id":1},"members":[{"ID":1,"name":"cp-1","peerURLs":["https://10.0.0.11:2380"]},{"ID":2,"name":"cp-2","peerURLs":["https://10.0.0.12:2380"]}]}'
      cp-1/var/lib/etcd/member/snap/db: ""
      cp-2/var/lib/etcd/: ""
      cp-3/var/lib/etcd/member/snap/db: ""
    expect: [{subject: cp-2, check: lost}, {subject: cp-3, check: unlisted}]
  - name: a copy of only revision.json does not show whether the data exists
    fixture: openshift-nodes
    files: {members.json: '{"header":{"cluster_id":1},"members":[{"ID":1,"name":"master-0","peerURLs":["https://10.0.0.10:2380"]}]}'}
    expect: []
    status: skipped
