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
checks:
  - name: one-cluster
    forEach:
      status: cluster.statuses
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
