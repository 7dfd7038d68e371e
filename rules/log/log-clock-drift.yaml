formatVersion: 1
id: log-clock-drift
summary: The members' clocks differ by more than a second
severity: warning
why: >-
  Raft does not need the clocks, but certificates and Kubernetes' leader leases do. etcd measures the drift
  over the network, so an overloaded member can show it too.
fix: |
  Check time synchronisation on the node that is named, and on the others if all name each other:

      chronyc tracking
params:
  minutes: 3
signatures:
  drift: clock-drift
variables:
  lasting: shown(signatures.drift).filter(s, s.isCurrent && s.minutes.size() >= params.minutes)
  # The member whose clock is off differs from every peer, and each of them only from it.
  loners: lasting.map(s, s.log.owner).filter(owner, lasting.filter(s, s.log.owner == owner).map(s, s.peer).distinct().size() > 1)
checks:
  - name: drift
    forEach:
      line: signatures.drift
    variables:
      suspect: "line.log.owner in loners ? line.log.owner : line.peer"
    assert: "!(line in lasting)"
    node: suspect
    message: "{{ suspect }}'s clock differs from {{ suspect == line.peer ? line.log.owner : line.peer }}'s by more than a second"
    fix: Check time synchronisation on both.
    evidence:
      - {at: line, label: "{{ line.log.owner }}, {{ line.tally }}"}
tests:
  - name: a peer is off
    fixture: healthy
    files: &drift
      master-0.log: |
        2025-06-02 09:25:00.000000 W | rafthttp: the clock difference against peer c0ffee0ddba11ad is too high [4.1s > 1s]
        2025-06-02 09:26:00.000000 W | rafthttp: the clock difference against peer c0ffee0ddba11ad is too high [4.1s > 1s]
        2025-06-02 09:27:00.000000 W | rafthttp: the clock difference against peer c0ffee0ddba11ad is too high [4.1s > 1s]
    expect: [master-2]
  - name: a moment of it
    fixture: healthy
    files: *drift
    edits: [{file: master-0.log, replace: "09:25:00", with: "09:26:30"}]
    expect: []
