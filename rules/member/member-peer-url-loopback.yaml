formatVersion: 2
id: member-peer-url-loopback
summary: A member's stored peer URL is on loopback, in a cluster of several machines
severity: error
column: member
why: >-
  A first member that was started with etcd's defaults stores http://localhost:2380 as its peer URL. Every member
  that joins connects to that URL, and so reaches itself. Editing the manifest does not change the stored URL.
fix: |
  Make the member listen on its real address, and then update the stored URL:

      etcdctl member update ID --peer-urls=https://ADDRESS:2380
explains: [member-unstarted, member-unhealthy, member-duplicate, member-node-mismatch, log-startup-failed]
variables:
  registeredNodes: present(cluster.nodes).filter(n, isTrue(n.isRegistered))
  hasSeveralMachines: isTrue(cluster.desiredVoters > 1 || (cluster.hasStackedEtcd && registeredNodes.size() > 1))
# Otherwise, members that are all on loopback share one machine.
appliesTo: hasSeveralMachines || cluster.members.exists(m, !m.hasLoopbackPeerUrl)
checks:
  - name: stored
    forEach:
      member: cluster.members
    variables:
      realAddress:
        cases:
          - when: isIP(member.node.address) && !ip(member.node.address).isLoopback()
            value: member.node.address
          # For an empty host, peerUrlAt() gives a placeholder.
          - value: "''"
    assert: "!member.hasLoopbackPeerUrl"
    node: member.owner
    message: "{{ member.owner }}'s peer URL is {{ member.peerUrls }}, which no other machine can reach"
    fix: >-
      Make it listen on its real address, and run
      `etcdctl member update {{ member.hexId }} --peer-urls={{ member.peerUrlAt(realAddress) }}`.
    evidence:
      - {at: member.peerHost, label: the stored peer URL}
tests:
  - name: a second member is being added
    files:
      members.txt: |
        1a, started, a, http://localhost:2380, https://10.0.0.1:2379, false
        1b, unstarted, , https://10.0.0.2:2380, , true
    expect: [a]
  - name: every URL is a real address
    fixture: healthy
    expect: []
  - name: a test cluster on one machine
    files:
      members.txt: |
        1a, started, a, http://127.0.0.1:12380, http://127.0.0.1:2379, false
        1b, started, b, http://127.0.0.1:22380, http://127.0.0.1:22379, false
    expect: []
    status: not-applicable
