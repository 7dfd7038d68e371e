formatVersion: 2
id: env-endpoints-stale
summary: ALL_ETCD_ENDPOINTS does not match the voters
severity: error
column: env
why: >-
  A member that is starting asks these endpoints for the member list. If none of them is a voter, a new or replaced
  member cannot join. If some voters are missing, joining depends on fewer members than the cluster has.
fix: |
  The variable follows the ConfigMap `etcd-endpoints`, or the nodes in 4.9 and earlier. Repair the ConfigMap first if `endpoint-list-mismatch` reports it. Otherwise find out why the operator does not create or install a new revision:

      oc get clusteroperator etcd
      oc logs -n openshift-etcd-operator deployment/etcd-operator
appliesTo: cluster.hasOperator
variables:
  endpointLists: cluster.endpointLists.filter(l, l.name == 'ALL_ETCD_ENDPOINTS')
checks:
  - name: unreachable
    forEach:
      list: endpointLists
    unless: cluster.installing
    assert: list.endpoints.exists(e, e.isVoter)
    subject: list.name
    message: "{{ list.origin }} lists no voter"
    fix: &readLog Read the etcd operator's log to find out why it does not update the variable.
    evidence:
      - {at: list, label: "lists {{ list.endpoints.map(e, e.host) }}"}
      - {at: cluster.members, label: "the voters are at {{ cluster.voters.map(m, m.peerHost) }}"}
  - name: not-a-member
    severity: warning
    forEach:
      list: endpointLists
      endpoint: list.endpoints
    # The first check reports a list that has no member at all, except during the installation.
    when: cluster.installing || list.endpoints.exists(e, e.member != null)
    unless: endpoint.isLoopback
    # endpoint-is-learner reports a learner in the list.
    assert: endpoint.member != null || endpoint.isAwaitingMember
    transient: cluster.installing || cluster.scaling || !list.isLatest || endpoint.isBootstrap
    transientSeverity: note
    node: endpoint.owner
    key: list.name
    message: "{{ list.origin }} lists {{ endpoint.host }}, but no member has that address"
    fix: *readLog
    evidence:
      - {at: endpoint.url, label: "in {{ list.origin }}"}
      - {at: cluster.members, label: "the members are at {{ cluster.members.map(m, m.peerHost) }}"}
  - name: voter-missing
    severity: warning
    forEach:
      list: endpointLists
      voter: cluster.voters
    when: "!voter.isBootstrap && (cluster.installing || list.endpoints.exists(e, e.member != null))"
    # The previous check reports an entry that has a wrong address for the voter.
    assert: list.hasEntryFor(voter)
    transient: cluster.installing || cluster.scaling || !list.isLatest
    transientSeverity: note
    node: voter.node
    subject: voter.owner
    key: list.name
    message: "{{ list.origin }} does not list the voter {{ voter.owner }}"
    fix: *readLog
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
  - name: only a revision that no node runs is stale
    fixture: healthy
    expect: []
