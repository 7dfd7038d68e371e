formatVersion: 2
id: config-differs-between-members
summary: The members have different timing or quota settings
severity: warning
why: >-
  A member whose election timeout is too short for the leader's heartbeat interval starts needless elections.
  The smallest quota limits the whole cluster, because one member's alarm stops writes on all of them.
fix: |
  Give every member the same heartbeat-interval, election-timeout and quota-backend-bytes. Restart one member at a time.
  {{ cluster.advice.changeSetting }}
explains: [log-leader-churn]
variables:
  instances: cluster.nodes.map(n, n.instance).filter(i, i != null)
checks:
  - name: setting
    forEach:
      name: "['heartbeat-interval', 'election-timeout', 'quota-backend-bytes']"
    variables:
      compared: present(instances).filter(i, isTrue(i.setting(name) != null))
      # This is unknown if a node's setting is missing from the input, which skips the rule.
      allWithSetting: cluster.nodes.filter(n, n.instance != null && n.instance.setting(name) != null)
    when: compared.size() > 1 || allWithSetting.size() > 1
    assert: compared.all(i, i.setting(name) == compared[0].setting(name))
    transient: cluster.rollingOut || cluster.installing
    transientSeverity: note
    key: name
    message: "{{ name }} differs: {{ compared.map(i, i.setting(name) + ' on ' + i.owner) }}"
    fix: Give every member the same value.
    evidence:
      - {forEach: {instance: compared}, at: instance.setting(name), label: "on {{ instance.owner }}"}
tests:
  - name: one member was tuned by hand
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: "8589934592", with: "2147483648"}]
    expect: [{message: 2147483648 on master-1}]
  - name: a default equals what the others set
    fixture: healthy
    edits: [{object: Pod/etcd-master-1, replace: ETCD_HEARTBEAT_INTERVAL, with: UNUSED}]
    expect: []
  - name: a single node has nothing to compare with
    fixture: healthy-single-node
    expect: []
    status: not-applicable
