formatVersion: 1
id: member-duplicate
summary: Two members share an ID, a name or a peer URL
severity: error
why: >-
  The operator, kubeadm and etcd's own start-up find a member by its name or its peer URL. With two that
  match, they pick the wrong one, and the one that is a leftover counts against quorum.
fix: |
  Find out from `etcdctl endpoint status --cluster` which ID answers. Remove the other:

      etcdctl member remove ID
explains: [member-unhealthy, member-count-unexpected, member-node-mismatch]
checks:
  - name: unique
    forEach:
      member: cluster.members
    variables:
      twins: >-
        cluster.members.filter(m, m != member && (m.id == member.id || (m.name != '' && m.name == member.name) ||
        (m.peerHost == member.peerHost && sets.intersects(m.peerUrls, member.peerUrls))))
    assert: "!twins.exists(m, true)"
    node: member.owner
    message: "{{ member }} is in the member list more than once, as {{ (shown(twins) + [member]).map(m, m.hexId).sort() }}"
    fix: Remove the member that does not answer.
    evidence:
      - {at: member.hexId, label: one member}
      - {forEach: {twin: twins}, at: twin.hexId, label: another}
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
