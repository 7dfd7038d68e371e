formatVersion: 2
id: member-duplicate
summary: Two members share an ID, a name or a peer URL
severity: error
why: >-
  The operator, kubeadm and etcd itself look up a member by its name or its peer URL. If two members match,
  they can pick the wrong one. The leftover member also counts toward the size of the quorum.
fix: |
  Run `etcdctl endpoint status --cluster` to see which ID answers. Remove the other one:

      etcdctl member remove ID
explains: [member-unhealthy, member-count-unexpected, member-node-mismatch]
checks:
  - name: unique
    forEach:
      member: cluster.members
    variables:
      duplicates: cluster.members.filter(m, m.isDuplicateOf(member))
      ids: (present(duplicates) + [member]).map(m, m.hexId).sort()
    assert: duplicates.isEmpty()
    node: member.owner
    message: "{{ member }} is in the member list more than once, with the IDs {{ ids }}"
    fix: Remove the member that does not answer.
    evidence:
      - {at: member.hexId, label: one member}
      - {forEach: {duplicate: duplicates}, at: duplicate.hexId, label: its duplicate}
tests:
  - name: a node joined again without its old member being removed
    files:
      members.txt: |
        1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false
        2a, started, a, https://10.0.0.9:2380, https://10.0.0.9:2379, false
    expect: [{subject: a, message: "1a, 2a"}]
  - name: unstarted members have no name to share
    files:
      members.txt: |
        1a, unstarted, , https://10.0.0.1:2380, , true
        1b, unstarted, , https://10.0.0.2:2380, , true
    expect: []
