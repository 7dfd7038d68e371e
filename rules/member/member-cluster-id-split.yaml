formatVersion: 2
id: member-cluster-id-split
summary: The endpoints belong to different clusters
severity: error
why: >-
  A member that was restored or bootstrapped alone forms its own cluster. Every endpoint can look healthy
  while the API servers read and write two different sets of data.
fix: |
  Stop the API servers that use the smaller cluster, and back up both clusters. Decide which data to keep.
  On each member of the other cluster, stop etcd and move its data directory away. Then add it to the cluster that you keep.
explains: [log-cluster-id-mismatch, member-leader-disagreement, member-unhealthy, member-lagging, log-member-removed]
variables:
  # The nodes whose data directory gives a cluster ID.
  disks: present(cluster.nodeFiles).filter(f, known(f.data.clusterId) && !isTrue(f.node.isVacated))
checks:
  - name: one-cluster
    forEach:
      # If there are data directories to compare, missing statuses do not skip the rule.
      status: "disks.size() > 1 ? present(cluster.statuses) : cluster.statuses"
    variables:
      same: cluster.statuses.filter(s, s.clusterId == status.clusterId)
      others: cluster.statuses.filter(s, s.clusterId != status.clusterId)
    when: cluster.statuses.size() > 1
    # The smaller side is at fault. In a tie, both sides are.
    assert: same.size() > others.size()
    node: status.owner
    message: >-
      {{ status.owner }} is in cluster {{ status.clusterId }}, but the cluster ID of {{ others.map(s, s.owner) }}
      is {{ others.map(s, s.clusterId).distinct() }}
    fix: &fix Back up both clusters and keep one. Add the other members to it with empty data directories.
    evidence:
      - {at: status.clusterId, label: "{{ status.owner }}'s cluster ID"}
      - {forEach: {other: others}, at: other.clusterId, label: "{{ other.owner }}'s cluster ID"}
  - name: on-disk
    forEach:
      files: disks
    variables:
      id: files.data.clusterId
      # A status may be from before a restore, so it counts only for a node whose files are not given.
      statuses: present(cluster.statuses).filter(s, known(s.clusterId) && !disks.exists(f, f.nodeName == s.owner))
      otherDisks: disks.filter(f, f.data.clusterId != id)
      otherStatuses: statuses.filter(s, s.clusterId != id)
      otherNodes: otherDisks.map(f, f.nodeName) + otherStatuses.map(s, s.owner)
      otherIds: otherDisks.map(f, f.data.clusterId) + otherStatuses.map(s, s.clusterId)
      nodeCount: disks.size() + statuses.size()
      ownStatuses: cluster.statuses.filter(s, s.owner == files.nodeName)
    when: nodeCount > 1
    # The check above covers a node whose status already differs from another.
    unless: ownStatuses.exists(own, cluster.statuses.exists(s, s.clusterId != own.clusterId))
    assert: 2 * otherNodes.size() < nodeCount
    # During a restore, the other nodes keep their old data until their pods move it away.
    transient: cluster.restoringNodes.size() == 1
    transientSeverity: note
    gateSeverity: error
    node: files.nodeName
    message: "{{ files }}'s data belongs to cluster {{ id }}, but the cluster ID of {{ otherNodes }} is {{ otherIds.distinct() }}"
    fix: *fix
    evidence:
      - {at: id, label: "{{ files }}'s cluster ID"}
      - {forEach: {other: otherDisks}, at: other.data.clusterId, label: "{{ other.nodeName }}'s cluster ID"}
      - {forEach: {other: otherStatuses}, at: other.clusterId, label: "{{ other.owner }}'s cluster ID"}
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
  - name: the nodes' data belongs to one cluster
    fixture: openshift-nodes
    expect: []
  - name: one node's data belongs to another cluster
    fixture: openshift-nodes
    files: {master-2/var/lib/etcd/revision.json: '{"clusterId":18446744073709551614}'}
    expect: [{subject: master-2, severity: error, message: fffffffffffffffe}]
  - name: a restore is running on one node
    fixture: restore-split
    edits: [{file: master-1/*/manifests/*, remove: true}]
    expect: [{subject: master-0, severity: note}, {subject: master-1, severity: note}]
