formatVersion: 2
id: config-election-timeout
summary: The election timeout does not fit the heartbeat interval
severity: error
why: >-
  etcd starts only if the heartbeat interval is above 0, and the election timeout is at least five times as long
  and at most 50,000 ms. A common mistake is to raise only the heartbeat interval.
fix: |
  Set both, with the same values on every member. The defaults are 100 and 1000; slow platforms use 500 and 2500.
  {{ cluster.advice.changeSetting }}
explains: [log-startup-failed, member-unhealthy, member-pod-not-ready, config-differs-between-members]
checks:
  - name: ratio
    forEach:
      instance: cluster.instances
    variables:
      heartbeat: instance.number('heartbeat-interval')
      timeout: instance.number('election-timeout')
      areNumbers: heartbeat != null && timeout != null
    assert: areNumbers && heartbeat > 0 && timeout <= 50000 && timeout / 5 >= heartbeat
    node: instance.owner
    message: >-
      etcd on {{ instance.owner }} cannot start with a heartbeat of {{ instance.setting('heartbeat-interval') }}
      and an election timeout of {{ instance.setting('election-timeout') }}
    fix: Give both as numbers of milliseconds, with the timeout at least five times the heartbeat and at most 50000.
    evidence:
      - {at: heartbeat, label: "the heartbeat interval in {{ instance }}"}
      - {at: timeout, label: the election timeout}
tests:
  - name: the timeout is one millisecond too short
    files: {etcd.env: "ETCD_NAME=a\nETCD_HEARTBEAT_INTERVAL=100\nETCD_ELECTION_TIMEOUT=499"}
    expect: [a]
  - name: only the heartbeat was raised
    files:
      etcd.yaml: {kind: Pod, metadata: {name: etcd}, spec: {containers: [{name: etcd, command: [etcd, --name=a, --heartbeat-interval=250]}]}}
    expect: [{message: timeout of 1000}]
  - name: a value with a unit is not accepted
    files: {etcd.env: "ETCD_HEARTBEAT_INTERVAL=100ms\nETCD_ELECTION_TIMEOUT=1000"}
    expect: [{message: 100ms}]
  - name: the timeout is exactly five times the heartbeat
    files: {etcd.env: "ETCD_HEARTBEAT_INTERVAL=500\nETCD_ELECTION_TIMEOUT=2500"}
    expect: []
  - name: a pasted variable does not prove that the other is unset
    files: {etcd.env: ETCD_HEARTBEAT_INTERVAL=500}
    expect: []
    status: skipped
