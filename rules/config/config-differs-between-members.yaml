formatVersion: 1
id: config-differs-between-members
summary: The members differ in their timing or their quota
severity: warning
why: >-
  A member with a shorter election timeout than the leader's heartbeat allows for starts needless elections.
  The smallest quota is the cluster's, since one member's alarm stops them all.
fix: |
  Give every member the same heartbeat-interval, election-timeout and quota-backend-bytes, restarting one at a time.
explains: [log-leader-churn]
variables:
  running: shown(cluster.nodes.map(n, n.instance)).filter(i, shown(i != null))
checks:
  - name: setting
    forEach:
      name: "['heartbeat-interval', 'election-timeout', 'quota-backend-bytes']"
    variables:
      stating: running.filter(i, shown(i.setting(name) != null))
    when: stating.size() > 1 || cluster.nodes.filter(n, n.instance != null && n.instance.setting(name) != null).size() > 1
    assert: stating.all(i, i.setting(name) == stating[0].setting(name))
    transient: cluster.rollingOut || cluster.installing
    transientSeverity: note
    key: name
    message: "{{ name }} differs: {{ stating.map(i, i.setting(name) + ' on ' + i.owner) }}"
    fix: Give every member the same value.
    evidence:
      - {forEach: {instance: stating}, at: instance.setting(name), label: "on {{ instance.owner }}"}
tests:
  - name: one was tuned by hand
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "8589934592", with: "2147483648"}]
    expect: [{message: 2147483648 on master-1}]
  - name: a default equals what the others set
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: ETCD_HEARTBEAT_INTERVAL, with: UNUSED}]
    expect: []
  - name: a single node has no other
    fixture: healthy-single-node
    expect: []
    status: not-applicable
