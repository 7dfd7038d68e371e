formatVersion: 1
id: env-endpoints-stale
summary: ALL_ETCD_ENDPOINTS does not match the voters
severity: error
column: env
why: >-
  A starting member asks these endpoints for the member list. If none is a voter, a new or replaced member
  cannot join. If only some are, it depends on fewer members than the cluster has.
fix: |
  The variable follows ConfigMap `etcd-endpoints` (the nodes, up to 4.9), so repair that first if `endpoint-list-mismatch` fires. Otherwise read why the operator makes or installs no new revision:

      oc get clusteroperator etcd
      oc logs -n openshift-etcd-operator deployment/etcd-operator
appliesTo: cluster.hasOperator
variables:
  endpointLists: cluster.endpointLists.filter(l, l.name == 'ALL_ETCD_ENDPOINTS')
checks:
  - name: unreachable
    forEach:
      list: endpointLists
    when: "!cluster.installing"
    assert: list.endpoints.exists(e, e.member != null && !e.member.isLearner)
    subject: list.name
    message: "{{ list.origin }} names no voter"
    fix: Find out from the etcd operator's log why the variable does not follow the members.
    evidence:
      - {at: list, label: "lists {{ list.endpoints.map(e, e.host) }}"}
      - {at: cluster.members, label: "the voters are at {{ cluster.voters.map(m, m.peerHost) }}"}
  - name: not-a-member
    severity: warning
    forEach:
      list: endpointLists
      endpoint: list.endpoints
    # A learner in the list is endpoint-is-learner's.
    when: "!endpoint.isLoopback && (cluster.installing || list.endpoints.exists(e, e.member != null))"
    assert: endpoint.member != null || (list.isNodeBased && endpoint.node != null && endpoint.node.member == null)
    transient: cluster.installing || cluster.scaling || !list.isLatest || endpoint.isBootstrap
    transientSeverity: note
    node: endpoint.owner
    key: list.name
    message: "{{ list.origin }} names {{ endpoint.host }}, where there is no member"
    fix: Find out from the etcd operator's log why the variable does not follow the members.
    evidence:
      - {at: endpoint.url, label: "in {{ list.origin }}"}
      - {at: cluster.members, label: "the members are at {{ cluster.members.map(m, m.peerHost) }}"}
  - name: voter-missing
    severity: warning
    forEach:
      list: endpointLists
      voter: cluster.voters
    # An entry with a wrong address for the voter's node is reported above.
    when: "!voter.isBootstrap && (cluster.installing || list.endpoints.exists(e, e.member != null))"
    assert: list.endpoints.exists(e, e.member == voter || e.owner == voter.owner)
    transient: cluster.installing || cluster.scaling || !list.isLatest
    transientSeverity: note
    node: voter.node
    subject: voter.owner
    key: list.name
    message: "{{ list.origin }} leaves out the voter {{ voter.owner }}"
    fix: Find out from the etcd operator's log why the variable does not follow the members.
    evidence:
      - {at: list, label: "{{ list.origin }} lists {{ list.endpoints.map(e, e.host) }}"}
      - {at: voter.peerHost, label: the voter's address}
tests:
  - name: the revision in use names only departed members
    fixture: healthy-single-node
    edits: [{object: ConfigMap/etcd-pod-5, replace: "https://10.0.0.10:2379", with: "https://10.0.0.99:2379"}]
    expect: [{check: unreachable, severity: error}]
  - name: a voter is left out
    fixture: healthy-ipv6
    edits: [{object: ConfigMap/etcd-pod-5, replace: ",https://[fd00:1::12]:2379", with: ""}]
    expect: [{subject: master-2, check: voter-missing, severity: warning}]
  - name: during installation the list names only the bootstrap member
    fixture: healthy-single-node
    edits:
      - {object: ConfigMap/etcd-pod-5, replace: "https://10.0.0.10:2379", with: "https://10.0.0.99:2379"}
      - {object: ClusterVersion/version, replace: Completed, with: Partial}
    expect: [{severity: note}, {severity: note}]
  - name: only a revision that nobody runs is stale
    fixture: healthy
    expect: []
