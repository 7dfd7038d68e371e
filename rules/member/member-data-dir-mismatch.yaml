formatVersion: 1
id: member-data-dir-mismatch
summary: A started member has lost its data, or a machine that is no member still has some
severity: error
why: >-
  OpenShift's etcd pod compares its data directory with the member list before it starts. If the member has
  started before and the data is gone, or the data is there and the member is not, it waits for ever.
  Elsewhere etcd exits, or starts a cluster of its own.
fix: |
  Check that the other members are healthy, and take a backup.
  If the data is gone, follow `etcdlint explain log-data-lost`. If the member is gone, move /var/lib/etcd/member away on that node, so that it can be added anew.
explains: [member-unhealthy, member-pod-not-ready, member-node-mismatch]
signatures:
  stuck: data-dir-does-not-fit-membership
variables:
  seen: shown(cluster.nodes).filter(n, shown(n.files.data.hasData) || shown(!n.files.data.hasData))
checks:
  - name: log
    forEach:
      line: "seen.size() > 0 ? shown(signatures.stuck) : signatures.stuck"
    variables:
      node: line.log.node
      isLost: line.group('lost') != ''
    assert: "!line.isCurrent || line.hasStartedSince || shown(node != null && node.pod != null && node.pod.isReady)"
    transient: cluster.installing
    transientSeverity: note
    node: line.log.owner
    message: "{{ line.log.owner }} cannot start: {{ isLost ? 'it is a started member, but its data is gone' : 'it has data, but is not in the member list' }}"
    fix: "{{ isLost ? 'Remove the member, so that it is added anew.' : 'If its address has not changed, move its data directory away, so that it is added anew.' }}"
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: lost
    forEach:
      node: seen
    when: node.member != null && node.member.isStarted && !node.member.isAdded && !node.member.isDownOnPurpose && !shown(node.member.isHealthy) && !(node.name in cluster.restoringNodes)
    assert: node.files.data.hasData && !shown(!node.files.data.hasLog)
    # A restore has the other nodes' data moved away.
    transient: &restoring cluster.restoringNodes.size() == 1
    transientSeverity: note
    node: node
    message: "{{ node }} is a started member, but {{ node.files.data }} holds no data"
    fix: If the data is elsewhere, put it there. If it is gone, run `etcdctl member remove {{ node.member.hexId }}` and add the member anew.
    evidence:
      - {at: node.files.data, label: its data directory}
      - {at: node.member, label: its member}
  - name: unlisted
    forEach:
      node: seen
    variables:
      data: node.files.data
    when: data.hasData && !shown(!data.hasLog && !cluster.hasOperator) && !node.isVacated && node.files.instance != null
    # A member that was added anew has another ID than the old data.
    assert: >-
      shown(data.memberId != '') ? cluster.members.exists(m, m.hexId == data.memberId) : node.member != null
    transient: *restoring
    transientSeverity: note
    node: node
    message: "{{ node }} has data in {{ data }}, but the member that it belongs to is not in the member list"
    fix: Move the data away, so that the node can be added anew.
    evidence:
      - {at: data, label: its data directory}
      - {at: cluster.members, label: "the members are {{ cluster.members }}"}
tests:
  - name: the data is gone
    files:
      namespaces/openshift-etcd/pods/etcd-a/etcd/etcd/logs/current.log: |
        2025-06-02T09:20:00Z member "https://10.0.0.1:2380" dataDir has been destroyed and must be removed from the cluster
    expect: [{subject: a, message: its data is gone}]
  - name: it started later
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
  - name: a copy of revision.json alone says nothing of the data
    fixture: openshift-nodes
    files: {members.json: '{"header":{"cluster_id":1},"members":[{"ID":1,"name":"master-0","peerURLs":["https://10.0.0.10:2380"]}]}'}
    expect: []
    status: skipped
