formatVersion: 2
id: log-clock-drift
summary: The members' clocks differ by more than a second
severity: warning
why: >-
  Raft does not depend on the clocks, but certificates and Kubernetes' leader leases do. etcd measures the drift
  over the network, so an overloaded member can also cause this message.
fix: |
  Check time synchronisation on the node that the finding names. If all members name each other, check every node:

      chronyc tracking
params:
  minutes: 3
signatures:
  drift: clock-drift
variables:
  lasting: present(signatures.drift).filter(s, s.isCurrent && s.minutes.size() >= params.minutes)
checks:
  - name: drift
    forEach:
      line: signatures.drift
    variables:
      # The member with the wrong clock differs from every peer. Each peer differs only from that member.
      differsFromSeveral: lasting.exists(s, s.log.owner == line.log.owner && s.peer != line.peer)
      suspect: "differsFromSeveral ? line.log.owner : line.peer"
      other: "differsFromSeveral ? line.peer : line.log.owner"
    assert: "!(line in lasting)"
    node: suspect
    message: "{{ suspect }}'s clock differs from {{ other }}'s by more than a second"
    fix: Check time synchronisation on both nodes.
    evidence:
      - {at: line, label: "{{ line.log.owner }}, {{ line.tally }}"}
tests:
  - name: a peer's clock is wrong
    fixture: healthy
    files: &drift
      master-0.log: |
        2025-06-02 09:25:00.000000 W | rafthttp: the clock difference against peer c0ffee0ddba11ad is too high [4.1s > 1s]
        2025-06-02 09:26:00.000000 W | rafthttp: the clock difference against peer c0ffee0ddba11ad is too high [4.1s > 1s]
        2025-06-02 09:27:00.000000 W | rafthttp: the clock difference against peer c0ffee0ddba11ad is too high [4.1s > 1s]
    expect: [master-2]
  - name: the drift is logged in only two minutes
    fixture: healthy
    files: *drift
    edits: [{file: master-0.log, replace: "09:25:00", with: "09:26:30"}]
    expect: []
