formatVersion: 2
id: endpoint-list-mismatch
summary: The addresses in etcd-endpoints are not those of the voters
severity: error
column: endpoints
transientSeverity: note
gateSeverity: error
why: >-
  The operator's own client, the etcd pods and all three API servers take their endpoints from this ConfigMap. An
  address with no member makes their requests slow or fail. A voter that is not listed cannot take over when another
  one is down.
fix: |
  The operator rewrites the ConfigMap from the member list. So it is stale only while the operator cannot reach etcd, or a member's address is wrong. Compare the two lists, and read the operator's log:

      oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl member list -w table
      oc get configmap etcd-endpoints -n openshift-etcd -o yaml
      oc logs -n openshift-etcd-operator deployment/etcd-operator

  If a node's address has changed, give it the old one back or replace its member. Edit the ConfigMap by hand only if it lists no voter, and then enter only the voters' addresses.
explains: [env-endpoints-stale, endpoint-apiserver-stale, endpoint-key-stale]
appliesTo: cluster.hasOperator && cluster.endpointConfigMap != null
variables:
  list: cluster.endpointConfigMap
checks:
  - name: not-a-member
    forEach:
      endpoint: list.endpoints
    # endpoint-is-learner reports a learner in the list.
    assert: endpoint.member != null || endpoint.isAwaitingMember
    transient: cluster.installing || cluster.scaling || endpoint.isBootstrap
    node: endpoint.owner
    message: etcd-endpoints lists {{ endpoint.writtenHost }}, but no member has that address
    fix: Read the etcd operator's log to find out why it does not update the ConfigMap.
    evidence:
      - {at: endpoint.url, label: listed here}
      - {at: cluster.members, label: "the members are at {{ cluster.members.map(m, m.peerHost) }}"}
  - name: voter-missing
    forEach:
      voter: cluster.voters
    # The bootstrap member is in an annotation, not in the data.
    when: "!voter.isBootstrap"
    # The previous check reports an entry that has a wrong address for the voter.
    assert: list.hasEntryFor(voter)
    transient: cluster.installing || cluster.scaling
    node: voter.node
    subject: voter.owner
    message: etcd-endpoints does not list the voter {{ voter.owner }}
    fix: Read the etcd operator's log to find out why it does not update the ConfigMap.
    evidence:
      - {at: list, label: "lists {{ list.endpoints.map(e, e.host) }}"}
      - {at: voter.peerHost, label: the voter's address}
tests:
  - name: an entry and its member have different addresses
    fixture: healthy
    edits: [{object: ConfigMap/etcd-endpoints, replace: 10.0.0.11, with: 10.0.0.44}]
    expect: [{subject: master-1, check: not-a-member, severity: error}]
  - name: a voter is left out
    fixture: healthy-ipv6
    edits: [{object: ConfigMap/etcd-endpoints, patch: {data: {c0ffee0ddba11ad: null}}}]
    expect: [{subject: master-2, check: voter-missing, severity: error}]
  - name: a learner does not need to be listed
    fixture: learner-endpoint
    edits: [{object: ConfigMap/etcd-endpoints, patch: {data: {c0ffee0ddba11ad: null}}}]
    expect: []
  - name: the bootstrap member is never in the data
    fixture: healthy
    edits:
      - file: etcd_info/member_list.json
        replace: '"members":['
        with: '"members":[{"ID":7,"name":"etcd-bootstrap","peerURLs":["https://10.0.0.5:2380"]},'
    expect: []
  - name: an old release lists a node that is not yet a member
    fixture: healthy
    files:
      cluster-scoped-resources/core/nodes/master-3.yaml:
        apiVersion: v1
        kind: Node
        metadata:
          name: master-3
          creationTimestamp: "2025-06-02T09:29:00Z"
          labels: {node-role.kubernetes.io/master: ""}
        status:
          addresses: [{type: InternalIP, address: 10.0.0.13}]
    edits:
      - {object: ClusterVersion/version, replace: 4.18.12, with: 4.7.12}
      - {object: ConfigMap/etcd-endpoints, patch: {data: {MTAuMC4wLjEz: 10.0.0.13}}}
    expect: []
