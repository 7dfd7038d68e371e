formatVersion: 1
id: member-cluster-id-split
summary: The endpoints belong to different clusters
severity: error
why: >-
  A member that was restored or bootstrapped by itself is a cluster of its own. Every endpoint can look
  healthy while API servers read and write two different sets of data.
fix: |
  Stop the API servers that reach the smaller side, and back up both sides. Decide which data to keep.
  On the other side stop etcd, move its data directory away, and add the member to the kept cluster again.
explains: [log-cluster-id-mismatch, member-leader-disagreement, member-unhealthy, member-lagging, log-member-removed]
variables:
  onDisk: shown(cluster.nodeFiles).filter(f, shown(f.data.clusterId != '') && !shown(f.node != null && f.node.isVacated))
checks:
  - name: one-cluster
    forEach:
      status: "onDisk.size() > 1 ? shown(cluster.statuses) : cluster.statuses"
    variables:
      allies: cluster.statuses.filter(s, s.clusterId == status.clusterId)
      others: cluster.statuses.filter(s, s.clusterId != status.clusterId)
    when: cluster.statuses.size() > 1
    # The smaller side is at fault; in a tie, both are.
    assert: allies.size() > others.size()
    node: status.owner
    message: "{{ status.owner }} is in cluster {{ status.clusterId }}, and {{ others.map(s, s.owner) }} in {{ others.map(s, s.clusterId).distinct() }}"
    fix: Back up both sides, keep one, and join the other's members to it with empty data directories.
    evidence:
      - {at: status.clusterId, label: "{{ status.owner }}'s cluster"}
      - {forEach: {other: others}, at: other.clusterId, label: "{{ other.owner }}'s cluster"}
  - name: on-disk
    forEach:
      files: onDisk
    variables:
      id: files.data.clusterId
      # A status may be from before a restore, so it counts only for a node whose files are not given.
      claims: >-
        onDisk.map(f, [f.nodeName, f.data.clusterId]) +
        shown(cluster.statuses).filter(s, shown(s.clusterId != '') && !onDisk.exists(f, f.nodeName == s.owner)).map(s, [s.owner, s.clusterId])
      others: claims.filter(c, c[1] != id)
    when: claims.size() > 1 && !shown(cluster.statuses.exists(s, s.owner == files.nodeName && cluster.statuses.exists(t, t.clusterId != s.clusterId)))
    assert: claims.size() > 2 * others.size()
    # During a restore the other nodes keep their old data, until their pods put it aside.
    transient: cluster.restoringNodes.size() == 1
    transientSeverity: note
    gateSeverity: error
    node: files.nodeName
    message: "{{ files }}'s data is of cluster {{ id }}, and that of {{ others.map(c, c[0]) }} of {{ others.map(c, c[1]).distinct() }}"
    fix: Back up both sides, keep one, and join the other's members to it with empty data directories.
    evidence:
      - {at: id, label: "{{ files }}'s cluster"}
      - {forEach: {other: others}, at: "other[1]", label: "{{ other[0] }}'s cluster"}
tests:
  - name: one member was restored alone
    fixture: healthy
    edits: [{file: etcd_info/endpoint_status.json, replace: '12:2379","Status":{"header":{"cluster_id":8', with: '12:2379","Status":{"header":{"cluster_id":7'}]
    expect: [master-2]
  - name: one cluster
    fixture: healthy
    expect: []
  - name: a table has no cluster ID
    files:
      status.txt: |
        https://10.0.0.1:2379, 1a, 3.5.32, 20 kB, true, false, 2, 8, 8,
        https://10.0.0.2:2379, 1b, 3.5.32, 20 kB, false, false, 2, 8, 8,
    expect: []
    status: skipped
  - name: the nodes' data is of one cluster
    fixture: openshift-nodes
    expect: []
  - name: one node's data is of another
    fixture: openshift-nodes
    files: {master-2/var/lib/etcd/revision.json: '{"clusterId":18446744073709551614}'}
    expect: [{subject: master-2, severity: error, message: fffffffffffffffe}]
  - name: a restore is under way on that node
    fixture: restore-split
    edits: [{file: master-1/*/manifests/*, remove: true}]
    expect: [{subject: master-0, severity: note}, {subject: master-1, severity: note}]
