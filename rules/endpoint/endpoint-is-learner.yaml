formatVersion: 2
id: endpoint-is-learner
summary: A client endpoint list names a learner
severity: error
column: endpoints
why: >-
  A learner refuses nearly every request, including the one that would promote it. Clients fail whenever they pick it.
  OpenShift's operator can then be unable to promote it or to add the next member.
fix: |
  If every voter is healthy, promote the learner. Send the request only to a voter. If the learner has not caught up, etcd refuses and changes nothing:

      ETCDCTL_ENDPOINTS=https://VOTER:2379 etcdctl member promote ID

  If the learner is behind or not running, remove its address from the lists that you maintain. On OpenShift, also restart the etcd operator, so that it drops its cached list.

  {{ cluster.advice.runEtcdctl }}
explains: [endpoint-list-mismatch, env-endpoints-stale, endpoint-apiserver-stale, member-learner-stuck, log-learner-refused, member-quorum-at-risk, member-count-unexpected, upgrade-operator-unhealthy]
checks:
  - name: listed
    forEach:
      endpoint: cluster.endpoints
    variables:
      list: endpoint.endpointList
      member: endpoint.member
      listNames: cluster.endpoints.filter(e, e.url == endpoint.url).map(e, e.list).distinct()
      mayBeANode: "!known(endpoint.node) || endpoint.node != null"
    when: member != null
    # On a joining node, the localhost entry leads to the node's own learner by design.
    unless: endpoint.isLoopback
    assert: "!member.isLearner"
    # In OpenShift 4.9 and earlier the lists follow the nodes, so they name a learner until it is promoted.
    transient: list.isNodeBased && mayBeANode
    transientSeverity: warning
    gateSeverity: error
    node: member.node
    subject: member.owner
    message: "{{ member.owner }} is a learner, but clients are sent to it at {{ endpoint.url }} by {{ listNames }}"
    fix: >-
      If it has caught up, run `ETCDCTL_ENDPOINTS={{ cluster.voterUrl }} etcdctl member promote {{ member.hexId }}`.
      Otherwise remove it from the lists.
    evidence:
      - {at: member.isLearner, label: the member is a learner}
      - {at: endpoint.url, label: "listed in {{ list.origin }}"}
tests:
  - name: every list names the learner
    fixture: learner-endpoint
    expect: [{subject: master-2, severity: error, at: "c0ffee0ddba11ad: 10.0.0.12"}]
  - name: the learner has an IPv6 address
    fixture: healthy-ipv6
    edits: [{file: etcd_info/member_list.json, replace: '"name":"master-1"', with: '"name":"master-1","isLearner":true'}]
    expect: [master-1]
  - name: up to 4.9 the lists follow the nodes
    fixture: learner-endpoint
    edits: [{object: ClusterVersion/version, replace: 4.18.12, with: 4.9.12}]
    expect: [{severity: warning}]
  - name: the learner is in no list, though the dump probed it
    fixture: learner-endpoint
    edits:
      - {object: ConfigMap/etcd-endpoints, patch: {data: {c0ffee0ddba11ad: null}}}
      - {object: "*", replace: ",https://10.0.0.12:2379", with: ""}
      - {object: ConfigMap/config-5, replace: "  - https://10.0.0.12:2379\n", with: ""}
    expect: []
  - name: without the member list, a status shows the learner
    fixture: learner-endpoint
    edits: [{file: etcd_info/member_list.json, remove: true}]
    expect: [master-2]
  - name: without etcdctl's output nothing is known
    fixture: learner-endpoint
    edits: [{file: etcd_info/*, remove: true}]
    expect: []
    status: skipped
