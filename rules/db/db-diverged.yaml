formatVersion: 2
id: db-diverged
summary: Members that have applied the same log hold different data
severity: error
why: >-
  Every member applies the same entries, and each entry raises the revision by at most one. If two members'
  revisions differ by more than their applied entries do, one of them has lost or gained writes.
  Clients then see objects appear and disappear.
fix: |
  Confirm it by comparing hashes at one revision:

      etcdctl endpoint hashkv --cluster --rev REVISION

  Back up the member whose data you want to keep. Then remove the other member, move its data away, and add it again.
params:
  # A status reads its revision and its index at slightly different moments.
  slack: 20
checks:
  - name: revision
    forEach:
      status: cluster.statuses
    variables:
      peers: cluster.statuses.filter(s, s != status && s.clusterId == status.clusterId)
      differing: peers.filter(s, s.unexplainedRevisionGap(status) > params.slack)
    when: "!peers.isEmpty()"
    # The smaller side is at fault. In a tie, both sides are.
    assert: 2 * differing.size() <= peers.size()
    node: status.owner
    message: "{{ status.owner }}'s data has diverged from that of {{ differing.map(s, s.owner) }}"
    fix: Confirm it with `etcdctl endpoint hashkv`, take a backup, and replace the member that differs.
    evidence:
      - forEach: {each: "[status] + differing"}
        at: each.revision
        label: "{{ each.owner }} is at revision {{ each.revision }} after {{ each.appliedIndex }} entries"
tests:
  - name: one member has lost writes
    fixture: healthy
    edits: [{file: etcd_info/endpoint_status.json, replace: '869193494851883437,"revision":70000', with: '869193494851883437,"revision":69900'}]
    expect: [master-2]
  - name: one member is only behind
    files:
      status.json:
        - {Endpoint: "https://10.0.0.1:2379", Status: {header: {cluster_id: 1, member_id: 1, revision: 900}, raftAppliedIndex: 1000}}
        - {Endpoint: "https://10.0.0.2:2379", Status: {header: {cluster_id: 1, member_id: 2, revision: 500}, raftAppliedIndex: 550}}
        - {Endpoint: "https://10.0.0.3:2379", Status: {header: {cluster_id: 1, member_id: 3, revision: 903}, raftAppliedIndex: 1000}}
    expect: []
