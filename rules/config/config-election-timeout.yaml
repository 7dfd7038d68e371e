formatVersion: 1
id: config-election-timeout
summary: The election timeout does not fit the heartbeat interval
severity: error
why: >-
  etcd refuses to start unless the heartbeat interval is above 0, and the election timeout is at least five
  times as long and at most 50,000 ms. Raising only the heartbeat is the usual slip.
fix: |
  Set both, to the same values on every member. 100 and 1000 are the defaults; slow platforms use 500 and 2500.
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready, config-differs-between-members]
checks:
  - name: ratio
    forEach:
      instance: cluster.instances
    variables:
      heartbeat: instance.number('heartbeat-interval')
      election: instance.number('election-timeout')
    assert: heartbeat != null && election != null && heartbeat > 0 && election <= 50000 && election / 5 >= heartbeat
    node: instance.owner
    message: >-
      etcd on {{ instance.owner }} cannot start with a heartbeat of {{ instance.setting('heartbeat-interval') }}
      and an election timeout of {{ instance.setting('election-timeout') }}
    fix: Give both in milliseconds, with the timeout at least five times the heartbeat and at most 50000.
    evidence:
      - {at: heartbeat, label: "the heartbeat in {{ instance }}"}
      - {at: election, label: the election timeout}
tests:
  - name: one millisecond short
    files: {etcd.env: "ETCD_NAME=a\nETCD_HEARTBEAT_INTERVAL=100\nETCD_ELECTION_TIMEOUT=499"}
    expect: [a]
  - name: only the heartbeat was raised
    files:
      etcd.yaml: {kind: Pod, metadata: {name: etcd}, spec: {containers: [{name: etcd, command: [etcd, --name=a, --heartbeat-interval=250]}]}}
    expect: [{message: timeout of 1000}]
  - name: a unit is not taken
    files: {etcd.env: "ETCD_HEARTBEAT_INTERVAL=100ms\nETCD_ELECTION_TIMEOUT=1000"}
    expect: [{message: 100ms}]
  - name: exactly five times
    files: {etcd.env: "ETCD_HEARTBEAT_INTERVAL=500\nETCD_ELECTION_TIMEOUT=2500"}
    expect: []
  - name: a pasted variable does not show that the other is unset
    files: {etcd.env: ETCD_HEARTBEAT_INTERVAL=500}
    expect: []
    status: skipped
